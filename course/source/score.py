# %% [markdown]
# # Keep the score
#
# Play with real cards, and leave the sums to the phone. After each deal a few taps say what happened, and the sheet says what it is worth and why.

# %% tags=["stage"]
from mushka_widgets import ScoreKeeper, begin

begin()
ScoreKeeper()
