# %% [markdown]
# # Learn Mushka
#
# Mushka is an old card game for three to seven players. Learn it here by playing, with every move checked and explained.

# %%
from mushka_widgets import CoursePath, Keeper, begin, first_card

begin()
first_card()

# %% [markdown]
# ## Your path
#
# Each lesson is a few short steps: a rule, a deal to watch, and then your turn. Mushka comes first. Then take the variants in any order, with Lenturlu before its second kind.

# %%
CoursePath()

# %% [markdown]
# ## Play and practise
#
# - **[Play](play.ipynb)** a whole match of any of the six games, with a coach at your side.
# - **[Practice](practice.ipynb)** deals fresh exercises on the rules that you miss most, and ends each game with a short test.
# - **[Side by side](compare.ipynb)** judges one deal under all four trick games at once.
#
# ## At a real table
#
# - **[Print a summary](summary.ipynb)**: one page with the cards to take out, their order and the scoring.
# - **[Ask the referee](referee.ipynb)** who takes a disputed trick.
#
# ## For a class
#
# - **[The teacher's page](teacher.ipynb)** sets work with one link and marks what comes back.
# - **[The laboratory](laboratory.ipynb)** tests the old advice with probability and simulation.
#
# ## Your progress
#
# Every answer is saved in this browser at once. There is no account.

# %%
Keeper()
