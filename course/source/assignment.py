# %% [markdown]
# # Class work

# %% tags=["stage"]
from mushka_widgets import Assigned, begin

begin()
Assigned()

# %% [markdown]
# This browser saves each answer at once, and the page warns you if it cannot. Unless you have seen that warning, you can close the page and come back with your code. If you are stuck, [the lessons](start.ipynb) explain every rule.
