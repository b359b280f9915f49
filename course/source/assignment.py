# %% [markdown]
# # Class work

# %% tags=["stage"]
from mushka_widgets import Assigned, begin

begin()
Assigned()

# %% [markdown]
# Each answer is saved at once, so it is safe to close this page and come back with your code. If you are stuck, [the lessons](start.ipynb) explain every rule.
