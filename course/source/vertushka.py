# %% [markdown]
# # Vertushka
#
# Vertushka is [Mushka](mushka.ipynb) with one card at the centre of every deal, and a way to win the whole match at a stroke. This is what changes:
#
# - **Spades are always trumps**, and every suit runs **king, queen, jack, ace, 10**.
# - The [favourite](#glossary-favourite) is the **queen of spades**, the vertushka. Her trick is worth **8**, and she brings **4** even when she is caught.
# - If nobody holds her, the dealer **searches the stock** for her.
# - **Five spades** with the queen win the match at once.
# - The ace of spades has no powers, so rules 3 and 5 to 8 are gone.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("vertushka")

# %% [markdown]
# ## One hand, two games
#
# Watch the last trick of one deal twice. First it is Mushka.

# %%
lesson.worked("changes")

# %% [markdown]
# Now the very same cards, as Vertushka.

# %%
lesson.worked("changes", 2)

# %% [markdown]
# ## Spades are always trumps
#
# There is no [turn-up](#glossary-turn-up), so the favourite is a trump in every deal. Judging a hand is easy: count the spades.

# %%
lesson.rule("spades-trump")

# %%
lesson.worked("spades-trump")

# %%
lesson.exercises("spades-trump")

# %% [markdown]
# ## The French order
#
# Old French games put the royal family above the ace. Here are the spades from high to low.

# %%
from mushka import Hand

Hand("KS QS JS AS 10S 9S")

# %%
lesson.rule("french-order")

# %% [markdown]
# This is the rule that Mushka players trip over. For your first few deals, say it aloud: king, queen, jack, *then* ace.

# %%
lesson.worked("french-order")

# %%
lesson.exercises("french-order")

# %% [markdown]
# ## Her trick is worth 8
#
# She is the second-highest trump, so she has just one enemy. Get her past the king, and a third of the match is won.

# %%
lesson.rule("vertushka-eight")

# %% [markdown]
# There are two safe moments: when you play last and the king is not in the trick, and when he has already gone.

# %%
lesson.worked("vertushka-eight")

# %%
lesson.exercises("vertushka-eight")

# %% [markdown]
# ## Caught by the king
#
# Her holder may not pass, so it would be harsh to punish them for bad luck. They get a consolation.

# %%
lesson.rule("vertushka-four")

# %%
lesson.worked("vertushka-four")

# %%
lesson.exercises("vertushka-four")

# %% [markdown]
# ## The search for the queen
#
# The other favourites may sleep in the [stock](#glossary-stock) all through a deal. The vertushka always plays.

# %%
lesson.rule("queen-search")

# %% [markdown]
# This gives a weak hand a reason to stay in: the queen may yet come to you, with 4 points at the least. Watch the cards turn, one by one.

# %%
lesson.worked("queen-search")

# %%
lesson.exercises("queen-search")

# %% [markdown]
# ## Five spades
#
# However far behind you are, you are never out of a match of Vertushka.

# %%
lesson.rule("five-spades")

# %% [markdown]
# Five spades are seldom dealt. But everybody keeps their spades and buys more, deal after deal, so a good many matches end this way. [The laboratory](laboratory.ipynb) counts them.

# %%
lesson.worked("five-spades")

# %%
lesson.exercises("five-spades")

# %% [markdown]
# ## What you know now
#
# - Spades are trumps. Every suit runs K Q J A 10 9 and on down.
# - The queen of spades writes off 8 for her trick, or 4 if the king takes her. Her holder cannot pass, and has no remise.
# - If she is in the stock after the buying, it is dealt round until she turns up.
# - Five spades with her end the match, and everybody pays the points that they have left.
#
# **[Play Vertushka](play.ipynb?game=vertushka)**, [practise and take the test](practice.ipynb?game=vertushka), or [print a summary](summary.ipynb?game=vertushka). You now know all four trick games: see them [side by side](compare.ipynb). Then comes something quite different, [Lenturlu](lenturlu.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# Move the queen up or down the stock, and see who gets her.

# %% tags=["lab-only"]
from mushka import Vertushka

hands = ["KH JS 9D 8C QH", "KD 10S JC 7H 9S", "KC QD 7S AH 8D"]
Vertushka(hands, stock="10C 7D AD 9H QS").play("keep", "keep", "keep")
