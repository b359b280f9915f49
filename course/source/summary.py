# %% [markdown]
# # A summary for the table
#
# Choose the game, the number of players and your house rules. The rules and a blank score sheet fit on one sheet of paper.

# %% tags=["stage"]
from mushka_widgets import Summary, begin

begin()
Summary()
