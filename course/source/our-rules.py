# %% [markdown]
# # Our rules

# %% tags=["stage"]
from mushka_widgets import OurRulesPage, begin

begin()
OurRulesPage()
