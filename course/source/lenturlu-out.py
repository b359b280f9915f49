# %% [markdown]
# # Lenturlu, second kind
#
# The board, the deal, the runs and the buying are those of [Lenturlu](lenturlu.ipynb). But a deal now has many runs, and the aim is to empty your hand. This is what changes:
#
# - The first player **out of cards** wins.
# - A **king** only ends a run. Its player leads to the next.
# - A card of the **[board](#glossary-board)** ends a run too, and takes the chips that lie on it.
# - If nobody can go on, the **last to lay** leads.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("lenturlu-out")

# %% [markdown]
# ## One deal, two kinds
#
# First, the kind that you know.

# %%
lesson.worked("changes")

# %% [markdown]
# Now the same cards in the second kind.

# %%
lesson.worked("changes", 2)

# %% [markdown]
# ## Going out
#
# In the first kind, low cards were simply left in your hand. Now they are your whole problem. A run only climbs, so you can be rid of them only if somebody starts low.

# %%
lesson.rule("first-out")

# %%
lesson.worked("first-out")

# %%
lesson.exercises("first-out")

# %% [markdown]
# ## A king ends the run
#
# A king no longer wins, but he is still the best of cards: he gives you the [lead](#glossary-lead), and the lead is how low cards leave your hand.

# %%
lesson.rule("king-ends-run")

# %%
lesson.worked("king-ends-run")

# %%
lesson.exercises("king-ends-run")

# %% [markdown]
# ## A board card ends the run
#
# Five cards of the pack have twins on the board. Learn them by heart, since each is as good as a king.

# %%
from mushka import Hand

Hand("7D KH JC AS QS")

# %%
lesson.rule("board-card")

# %%
lesson.worked("board-card")

# %%
lesson.exercises("board-card")

# %% [markdown]
# ## Taking a pool, and staking it again
#
# A board card is better than a king, in fact, because it pays. Its player takes the chips on its twin, and at once everybody stakes that card again.
#
# At a real table there is a short cut: leave the board alone, and let every other player hand over that card's stake. It comes to the same.

# %%
lesson.rule("restaking")

# %%
lesson.worked("restaking")

# %%
lesson.exercises("restaking")

# %% [markdown]
# ## Dead ends
#
# As cards are used up, more and more runs stop short of a king. The source does not say what happens then, so we borrowed the answer that such games usually give.

# %%
lesson.rule("dead-end")

# %% [markdown]
# This rewards a good memory. Once all four cards of a rank are gone, the rank below it keeps the lead as surely as a king.

# %%
lesson.worked("dead-end")

# %%
lesson.exercises("dead-end")

# %% [markdown]
# ## What you know now
#
# - The first out takes the board, and 5 chips from each player.
# - A king, a board card or a dead end stops the run, and its player leads any card.
# - A board card also collects its stake from every other player.
# - Lead the runs that keep the lead first, and the one that gives it away last.
#
# That is all six games. **[Play this one](play.ipynb?game=lenturlu-out)**, [practise and take the test](practice.ipynb?game=lenturlu-out), or [print a summary](summary.ipynb?game=lenturlu-out). For something harder, try the [puzzles](puzzles.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# Let the book bot play a whole deal, and step through it. Change the seed or the number of players.

# %% tags=["lab-only"]
from mushka import LenturluOut
from mushka.coach import play_out
from mushka_widgets import Replay

Replay(play_out(LenturluOut.deal(players=6, seed=2), "book"))
