# %% [markdown]
# # The live table

# %% tags=["stage"]
from mushka_widgets import LiveTable, begin

begin()
LiveTable()

# %% [markdown]
# Every move is kept at once. If your phone locks or the page loses its connection, open this page again in the same browser, and you are back at the same move.
