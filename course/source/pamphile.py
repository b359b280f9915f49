# %% [markdown]
# # Pamphile
#
# Pamphile is [Mushka](mushka.ipynb) with a [favourite](#glossary-favourite) that cannot lose. The question is no longer whether he will take a trick, but which one. This is what changes:
#
# - The favourite is the **jack of clubs**, Pamphile. Nothing beats him.
# - You may play him **to any trick**, and you never have to.
# - If you are dealt him, you may **announce** it and collect chips.
# - A dealer who turns him up **names the trumps**.
# - The ace of spades is an ordinary card, so rules 3 and 5 to 8 are gone.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("pamphile")

# %% [markdown]
# ## One hand, two games
#
# Watch the last trick of one deal twice. First it is Mushka.

# %%
lesson.worked("changes")

# %% [markdown]
# Now the very same cards, as Pamphile.

# %%
lesson.worked("changes", 2)

# %% [markdown]
# ## The jack that nothing beats
#
# The mushka needed the right ace and the right moment. Pamphile needs nothing.

# %%
lesson.rule("pamphile-top")

# %% [markdown]
# No special rule spares his holder the [remise](#glossary-remise). There is no need for one: he always brings a trick.

# %%
lesson.worked("pamphile-top")

# %%
lesson.exercises("pamphile-top")

# %% [markdown]
# ## When to play him
#
# The source does not say whether Pamphile must follow suit. We took the answer from Pam-loo, an old relative of this game, in which he comes and goes as he likes.

# %%
lesson.rule("pamphile-free")

# %% [markdown]
# He is worth exactly one trick whenever you play him. So spend him where he does the most besides: on a rival's best card, or to win the [lead](#glossary-lead) when you need it.

# %%
lesson.worked("pamphile-free")

# %%
lesson.exercises("pamphile-free")

# %% [markdown]
# ## Leading Pamphile
#
# He does not count as a club when clubs are led. So what does he count as when he is led himself?

# %%
lesson.rule("pamphile-lead")

# %% [markdown]
# This is his best trick of all: he wins, and he takes a trump from everybody who has one.

# %%
lesson.worked("pamphile-lead")

# %%
lesson.exercises("pamphile-lead")

# %% [markdown]
# ## Announcing
#
# If you are dealt Pamphile, you can sell the secret. The others pay you in [chips](#glossary-chips), and in return they know that one trick is spoken for.

# %%
lesson.rule("announce")

# %%
lesson.worked("announce")

# %% [markdown]
# The offer is only for a Pamphile that was dealt. Here he arrives a moment too late.

# %%
lesson.worked("announce", 2)

# %% [markdown]
# Keep two counts in your head, or better, in two places: points on the sheet, and chips on the table.

# %%
lesson.exercises("announce")

# %% [markdown]
# ## The dealer names trumps
#
# Pamphile belongs to no suit, so as a [turn-up](#glossary-turn-up) he names none. The lucky dealer chooses.

# %%
lesson.rule("name-trumps")

# %%
lesson.worked("name-trumps")

# %%
lesson.exercises("name-trumps")

# %% [markdown]
# ## What you know now
#
# - The jack of clubs takes any trick. Play him when you like; led, he calls for trumps.
# - His holder cannot pass or discard him.
# - Announce him before the buying, and everybody pays you a chip. The score does not change.
# - A dealer who turns him up names any suit as trumps.
#
# **[Play Pamphile](play.ipynb?game=pamphile)**, [practise and take the test](practice.ipynb?game=pamphile), or [print a summary](summary.ipynb?game=pamphile). The next variant is [Vertushka](vertushka.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# The dealer has turned up Pamphile. On this table you move for everybody. Name different trumps, and see how the same cards fare.

# %% tags=["lab-only"]
from mushka import Pamphile
from mushka_widgets import Table

Table(Pamphile(["AC KC 9C 7S 8D", "QS 10C 8C 9H JD", "AH QH 10H 7D JC"], stock="KS 8H AD 9S 7C"))
