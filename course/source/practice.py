# %% [markdown]
# # Practice
#
# Every question is dealt afresh. A rule comes back just before you would forget it, and sooner if you miss it.

# %% tags=["stage"]
from mushka_widgets import Practice, begin

begin()
Practice()

# %% [markdown] tags=["lab-only"]
# In JupyterLab a link cannot choose the game or the rule. Choose them in the menu at the top left of the table.

# %% [markdown]
# ## How it works
#
# **Today** takes about five minutes: the rules that are due, your own mistakes from recent matches, and the day’s puzzle. Then it tells you when to come back. If you miss a day, you lose nothing.
#
# Help fades as you learn. At first the rule stands above the question. After one right answer, you have to ask for it. After three in a row, there are no hints.
#
# **The test** is ten questions on one game, with one try at each and no hints. Eight right means that you are ready for a real table.
#
# Outside Today, you can show somebody a position by sending them this page's address. It opens the very same cards.
