# %% [markdown]
# # Puzzles
#
# All hands are face up, and both opponents play against you as well as it can be done. Every line has been searched to the end, so luck will not get you through. In each puzzle, only one first card works.
#
# Count before you play: your sure [tricks](#glossary-trick), then the [trumps](#glossary-trump) in each hand. If you go wrong, you will be shown how the defence beats you.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("puzzles")

# %% [markdown]
# <span id="mushka"></span>
#
# ## Mushka
#
# Remember [rule 5](mushka.ipynb#rule-5): the trump ace of diamonds or clubs is not safe while the mushka plays after it.

# %%
lesson.exercises("mushka")

# %% [markdown]
# <span id="mistigri"></span>
#
# ## Mistigri
#
# The king of clubs stands above the ace, and [brings 5 more](mistigri.ipynb#mistigri-bonus) with any trick.

# %%
lesson.exercises("mistigri")

# %% [markdown]
# <span id="pamphile"></span>
#
# ## Pamphile
#
# The jack of clubs may join any trick, and when led he [calls for trumps](pamphile.ipynb#pamphile-lead).

# %%
lesson.exercises("pamphile")

# %% [markdown]
# <span id="vertushka"></span>
#
# ## Vertushka
#
# King, queen, jack, ace, 10. The queen of spades is [worth 8](vertushka.ipynb#vertushka-eight) if she takes a trick.

# %%
lesson.exercises("vertushka")

# %% [markdown]
# In a real deal you cannot see the other hands, but the same plans work. Try them against [the coach](play.ipynb).
