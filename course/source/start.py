# %% [markdown]
# # Learn Mushka

# %% tags=["stage"]
from mushka_widgets import CoursePath, Keeper, begin, first_card

begin()
first_card()

# %% [markdown]
# <span id="learn"></span>
#
# ## Learn

# %%
CoursePath()

# %% [markdown]
# **[Practise](practice.ipynb)** what you have learnt, or [compare the games](compare.ipynb). If you like to tinker, [test the old advice](laboratory.ipynb), [build Mushka in Python](from-scratch.ipynb) or [make a variant](variant.ipynb).
#
# ## Play
#
# - **[Play a match](play.ipynb)** with bots, by the standard rules or [your own](our-rules.ipynb).
# - **[Play with friends](together.ipynb)**, each on a phone, or [send a challenge](challenge.ipynb).
# - **[Keep the score](score.ipynb)** of real cards, with [the rules to print](summary.ipynb) and [a referee](referee.ipynb).
#
# ## Teach
#
# **[Set work for a class](teacher.ipynb)** with one link, and mark it. [The guide](guide.ipynb) has four weeks of lessons.
#
# ## Your progress
#
# It is saved in this browser. There is no account.

# %%
Keeper()
