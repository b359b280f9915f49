# %% [markdown]
# # Side by side
#
# Mushka, Mistigri, Pamphile and Vertushka are played with the same cards, and disagree about them. Here is one deal with all four [favourites](#glossary-favourite) in it. Everybody stays in, and you play the first trick for all three.

# %% tags=["stage"]
from mushka_widgets import SideBySide, begin

begin()
SideBySide()

# %% [markdown]
# Once the trick is complete, bots play the other four, and each game scores the deal in its own way.
#
# ## Things to try
#
# - Lead the 8 of clubs, and follow with the ace and the king. In which games does the king win?
# - Lead the queen of spades, and follow with the 9 and the ace. What is her fate in Vertushka?
# - Lead the 10 of hearts, and answer with the jack of clubs. Only one game lets you.
#
# The lessons give the reasons: [Mushka](mushka.ipynb), [Mistigri](mistigri.ipynb), [Pamphile](pamphile.ipynb) and [Vertushka](vertushka.ipynb).

# %% [markdown] tags=["lab-only"]
# ## The differences as a table
#
# The engine works out every cell. Change the hands or the trick, and run it again.

# %% tags=["lab-only"]
from mushka.teaching.laboratory import shown
from mushka.teaching.tabletop.comparison import differences

table = differences(["AD QS 10H 8C 7S", "JC 8D KH 9S AC", "AS KC JS QH 9D"], "8C AC KC")
shown(table)

# %% [markdown] tags=["lab-only"]
# Keep only the rows on which the games disagree.

# %% tags=["lab-only"]
shown(table[table.nunique(axis="columns") > 1])
