# %% [markdown]
# # A challenge by link

# %% tags=["stage"]
from mushka_widgets import ChallengePage, begin

begin()
ChallengePage()
