# %% [markdown]
# # Play a match
#
# Any of the six games, against opponents who see only their own cards.

# %% tags=["stage"]
from mushka_widgets import Play, begin

begin()
Play()

# %% [markdown]
# ## The coach
#
# After each of your moves the coach says a line about it. **The book** is the way of playing that the old advice teaches. It is sound, but it is not always best.
#
# **Hint** puts a number on every move. The coach deals the cards that you cannot see, many times over, and plays each of your moves to the end. It never looks at the real hands, so a good move can still turn out badly.
#
# When a [deal](#glossary-deal) is over, **Review** finds the decisions that cost you most and lets you try them again.
#
# ## Not sure of a rule?
#
# Go back to [Mushka](mushka.ipynb), [Mistigri](mistigri.ipynb), [Pamphile](pamphile.ipynb), [Vertushka](vertushka.ipynb), [Lenturlu](lenturlu.ipynb) or [its second kind](lenturlu-out.ipynb). Your match will wait here.
