# %% [markdown]
# # Lenturlu
#
# The source files Lenturlu under Mushka, but it is another game altogether, a close relative of the French Nain Jaune. The source also ties it to a court dwarf of Louis XIV; we could not confirm that tale. This is what changes:
#
# - There are **no tricks, no trumps and no points**, only chips. Suits hardly matter.
# - Everybody stakes [chips](#glossary-chips) on a **[board](#glossary-board)** of five cards.
# - All players build one **[run](#glossary-run)**, a rank at a time. The ace is low.
# - Whoever lays a **king** takes the whole board.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("lenturlu")

# %% [markdown]
# ## The same cards in another game
#
# Take a 2, a 3, a 4, a queen and a king, none of them a trump. In Mushka that is a sorry hand.

# %%
lesson.worked("changes")

# %% [markdown]
# In Lenturlu it is a treasure.

# %%
lesson.worked("changes", 2)

# %% [markdown]
# ## The board
#
# Lay five cards from an old pack in the middle of the table. They are never played. They are only places to put the chips.

# %%
lesson.rule("board")

# %% [markdown]
# The source counts in coins. With five players it puts 7 coins on the 7 of diamonds, then 6, 5, 4 and 3 on the others. Call a coin five chips, and our stakes come to just that, while every table from three to seven gets whole numbers.

# %%
lesson.worked("board")

# %%
lesson.exercises("board")

# %% [markdown]
# ## The deal
#
# Nearly the whole pack is dealt. A few cards stay in the [stock](#glossary-stock), so that nobody can be sure where a run will stick.
#
# | Players | 3 | 4 | 5 | 6 | 7 |
# |---|---|---|---|---|---|
# | Cards each | 15 | 12 | 9 | 8 | 7 |
# | Stock | 7 | 4 | 7 | 4 | 3 |

# %%
lesson.rule("lenturlu-deal")

# %%
lesson.worked("lenturlu-deal")

# %%
lesson.exercises("lenturlu-deal")

# %% [markdown]
# ## Runs
#
# Think of a ladder with thirteen rungs, from the ace up to the king. The leader may step on anywhere. After that, nobody skips a rung.

# %%
lesson.rule("next-rank")

# %%
lesson.worked("next-rank")

# %%
lesson.exercises("next-rank")

# %% [markdown]
# ## The duty to lay
#
# Every card that you lay brings somebody nearer to a king, so you would often rather hold it back. You may not. Otherwise nobody would ever lay a queen for somebody else.

# %%
lesson.rule("must-lay")

# %%
lesson.worked("must-lay")

# %%
lesson.exercises("must-lay")

# %% [markdown]
# ## Buying
#
# If your hand has a gap just where the run stands, you may try your luck with the stock. Unlike in Mushka, you give nothing up.
#
# The source is at its least clear here, so most of this box is our reading.

# %%
lesson.rule("lenturlu-buy")

# %% [markdown]
# In short: buy before you lay, only if you lack the next two cards, at most twice in a deal, and never for a queen or a king.

# %%
lesson.worked("lenturlu-buy")

# %%
lesson.exercises("lenturlu-buy")

# %% [markdown]
# ## The first king wins
#
# The top of the ladder is all that counts. It does not matter how many cards you have laid, or how many you still hold.

# %%
lesson.rule("first-king")

# %%
lesson.worked("first-king")

# %% [markdown]
# Very rarely, a run sticks for good.

# %%
lesson.worked("first-king", 2)

# %%
lesson.exercises("first-king")

# %% [markdown]
# ## Why we bar the opening king
#
# The source says that the leader may lead any card, and that the first king wins. Put the two together, and watch.

# %%
lesson.worked("opening-king")

# %% [markdown]
# With three players the leader holds a king in about three deals out of four. That is no game, so here we go against the letter of the source. [The laboratory](laboratory.ipynb) works the figure out.

# %%
lesson.rule("opening-king")

# %%
lesson.worked("opening-king", 2)

# %%
lesson.exercises("opening-king")

# %% [markdown]
# ## Choosing the opening lead
#
# Nearly every move in Lenturlu is forced. The lead is the great exception, and the skill of the game lies there.
#
# The source says to start a run. Go one step further, and ask where your run will **stop**. Stop on a queen, and the next king wins. Stop lower, and somebody may have to lay a queen for *your* king.

# %%
lesson.worked("opening-lead")

# %% [markdown]
# Now take that lead back.

# %%
lesson.worked("opening-lead", 2)

# %%
lesson.exercises("opening-lead")

# %% [markdown]
# ## What you know now
#
# - Everybody stakes 25 chips on the board.
# - Each card is one rank above the last, in any suit. Lay all that you can, up to three cards.
# - You may buy twice in a deal, but not for a queen or a king.
# - The first king takes the board, and 5 chips from each player. The leader may not lay one in the opening turn.
#
# **[Play Lenturlu](play.ipynb?game=lenturlu)**, [practise and take the test](practice.ipynb?game=lenturlu), or [print a summary](summary.ipynb?game=lenturlu). Its [second kind](lenturlu-out.ipynb) is longer, and puts the board to real use.

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# Here is a fresh deal, with all hands face up. Try one lead, undo, and try another. Change the seed for other cards.

# %% tags=["lab-only"]
from mushka import Lenturlu
from mushka_widgets import Table

Table(Lenturlu.deal(players=5, seed=1))
