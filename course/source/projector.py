# %% [markdown]
# # Projector

# %% tags=["stage"]
from mushka_widgets import Projector, begin

begin()
Projector()

# %% [markdown]
# After one click on a button, the arrow keys or a presenter's clicker step back and forward. The menu at the top has the lessons' deals, and takes one of your own. Stop before the last card of a trick, and ask the room who will take it.
