# %% [markdown]
# # Practice
#
# Every question is dealt afresh. The rules that you miss come back more often.

# %% tags=["stage"]
from mushka_widgets import Practice, begin

begin()
Practice()

# %% [markdown]
# ## How it works
#
# Help fades as you learn. At first the rule stands above the question. After one right answer, you have to ask for it. After three in a row, there are no hints.
#
# **The test** is ten questions on one game, with one try at each and no hints. Eight right means that you are ready for a real table.
#
# To show somebody a position, send them this page's address. It opens the very same cards.
