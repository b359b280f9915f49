# %% [markdown]
# # Play a match
#
# Any of the six games, against bots who see only their own cards, or with the family on one phone.

# %% tags=["stage"]
from mushka_widgets import Play, begin

begin()
Play()

# %% [markdown] tags=["lab-only"]
# ## Your own opponent
#
# A bot is a function `bot(view, chance)` that returns one of `view.legal_moves`. Write one in a new cell, and face it with `Play("mushka", bot=my_bot)`. A variant of your own goes in place of the game's name.
