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
# ## Play
#
# - **[Play a match](play.ipynb)** with bots, or pass the phone round.
# - [Play together](together.ipynb), each on your own phone, or [send a challenge](challenge.ipynb).
# - **[Practise](practice.ipynb)**, and take a test.
# - With real cards: **[keep the score](score.ipynb)**, [print the rules](summary.ipynb) or [ask the referee](referee.ipynb).
# - [Compare the games](compare.ipynb) side by side, or [set your own house rules](our-rules.ipynb).
#
# ## Teach
#
# - **[Set work for a class](teacher.ipynb)** with one link, and mark it.
# - [Test the old advice](laboratory.ipynb) in the laboratory. In Python, [build Mushka from nothing](from-scratch.ipynb) or [make your own variant](variant.ipynb).
#
# ## Your progress
#
# It is saved in this browser. There is no account.

# %%
Keeper()
