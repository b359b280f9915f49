# %% [markdown]
# # Mistigri
#
# Mistigri is [Mushka](mushka.ipynb) with a riskier [favourite](#glossary-favourite). The deal, the buying and the play are the same. This is what changes:
#
# - The favourite is the **king of clubs**, the Mistigri. He is the top club, and no more.
# - His holder writes off **5 extra** for taking any trick, and has a **remise of 10** for none.
# - **Five cards of one suit** are paid in chips, and end the deal.
# - The ace of spades is an ordinary card, so rules 3 and 5 to 8 are gone.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("mistigri")

# %% [markdown]
# ## One hand, two games
#
# Watch the end of one deal twice. First it is Mushka.

# %%
lesson.worked("changes")

# %% [markdown]
# Now the very same cards, as Mistigri.

# %%
lesson.worked("changes", 2)

# %% [markdown]
# Eleven points turned on one card. Let us take the differences one at a time.

# %% [markdown]
# ## The king of clubs
#
# In clubs, and only in clubs, the king and the ace change places.

# %%
lesson.rule("mistigri-top")

# %% [markdown]
# That makes him a good card, but not a sure one. Unless clubs are trumps, he lives only as long as everybody can follow suit.

# %%
lesson.worked("mistigri-top")

# %%
lesson.exercises("mistigri-top")

# %% [markdown]
# ## Five more
#
# Here is the reward for holding him. Notice that the king himself need not take anything.

# %%
lesson.rule("mistigri-bonus")

# %%
lesson.worked("mistigri-bonus")

# %% [markdown]
# When you score a deal, count the tricks first, and then ask who held the king.

# %%
lesson.exercises("mistigri-bonus")

# %% [markdown]
# ## A remise of 10
#
# And here is the risk. In Mushka the favourite spared you the [remise](#glossary-remise). In Mistigri it doubles it.

# %%
lesson.rule("mistigri-remise")

# %% [markdown]
# Between no trick and one trick there are now 16 points: 10 not added, and 6 written off. Nothing else in the deal matters as much.

# %%
lesson.worked("mistigri-remise")

# %%
lesson.exercises("mistigri-remise")

# %% [markdown]
# ## No way out
#
# With that much at stake, you might like to sit a poor hand out. Rule 4 does not let you, and that is what makes the king a gamble.

# %%
lesson.rule("rule-4")

# %%
lesson.worked("rule-4")

# %%
lesson.exercises("rule-4")

# %% [markdown]
# ## Five of a suit
#
# A [flush](#glossary-flush) gives a weak hand something to hope for. It brings [chips](#glossary-chips), which are counted apart from the score.

# %%
lesson.rule("flush")

# %% [markdown]
# With four cards of a suit it is worth swapping the fifth. With three, you will seldom get there.

# %%
lesson.worked("flush")

# %%
lesson.exercises("flush")

# %% [markdown]
# ## What you know now
#
# - The king of clubs beats the ace of clubs, and loses to any trump of another suit.
# - His holder cannot pass or discard him: 5 extra for any trick, a remise of 10 for none.
# - Five of a suit: a chip from everybody, and a new deal.
#
# **[Play Mistigri](play.ipynb?game=mistigri)**, [practise and take the test](practice.ipynb?game=mistigri), or [print a summary](summary.ipynb?game=mistigri). The next variant is [Pamphile](pamphile.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# A fuller text of these rules ranks every suit K Q J A 10. Here a queen is led to an ace under that house rule. Set it to `False`, and see who takes the trick then.

# %% tags=["lab-only"]
from mushka import Mistigri

hands = ["QH KD 7C 8C 9S", "AH 8D 10S JS 7S", "7H KC QS 10C 9D"]
Mistigri(hands, house={"french_order": True}).play("keep", "keep", "keep", "QH", "AH", "7H")
