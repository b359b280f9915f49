# %% [markdown]
# # Worksheets
#
# For the day when nothing works. Every sheet has the same rules on different cards, and the key is printed apart. A printer's "Save as PDF" keeps them for next time.

# %%
from mushka_widgets import Worksheets, begin

begin()
Worksheets()
