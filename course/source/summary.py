# %% [markdown]
# # A summary for the table
#
# Choose the game, the number of players and your house rules. It all fits on one sheet of paper.

# %%
from mushka_widgets import Summary, begin

begin()
Summary()

# %% [markdown]
# If the table still cannot agree on a trick, [ask the referee](referee.ipynb).
