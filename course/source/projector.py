# %% [markdown]
# # Projector

# %% tags=["stage"]
from mushka_widgets import Projector, begin

begin()
Projector()

# %% [markdown]
# After one click on a button, the arrow keys or a presenter's clicker step back and forward. Stop before the last card of a trick, and ask the room who will take it.
