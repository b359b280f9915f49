# %% [markdown]
# # Ask the referee
#
# ## A disputed trick

# %% tags=["stage"]
from mushka_widgets import DealChecker, Referee, begin

begin()
Referee()

# %% [markdown]
# ## A whole deal
#
# For a score, a buy or a game of Lenturlu, write the deal down. Give the hands from the dealer's left, with the [turn-up](#glossary-turn-up) last, and then every move in order.
#
# A card is its rank and the first letter of its suit: `AS`, `10H`, `7D`, `QC`. Words such as `ace of spades` will do too. The other moves are `pass`, `keep`, and `buy 7C 8C` with the cards given up. If anybody buys, add the top of the stock: `stock = "JD QD"`.

# %%
DealChecker()
