# %% [markdown]
# # First steps with cards
#
# Never held cards? Three words are all that you need before Mushka: *suit*, *trick* and *trump*. If you know them already, go straight to [the Mushka lesson](mushka.ipynb).
#
# A word with a dotted line under it, like [hand](#glossary-hand), explains itself when you tap it.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("basics")

# %% [markdown]
# ## Suits
#
# Look at the top left corner of a card. The little sign there is its [suit](#glossary-suit), and there are four. Here is the 7 of each.

# %%
from mushka import Hand

Hand("7S 7H 7C 7D")

# %% [markdown]
# From the left: **spades** ♠, **hearts** ♥, **clubs** ♣ and **diamonds** ♦. Two are black and two are red, but colour plays no part in the game. Go by the shape.
#
# Players take turns to put down one card each. The first card is the [lead](#glossary-lead), and it may be any card. Everybody after that must play the same suit if they can.

# %%
lesson.rule("suits")

# %% [markdown]
# Each rule in this course comes in a box like that one. We teach from an old description of the game, [the source](#glossary-source), which has gaps. Where we had to fill one, the box says [our ruling](#glossary-ruling).
#
# Now try it. Your cards are at the bottom of the table. You cannot break anything: a card that is not allowed comes back to you with the reason.

# %%
lesson.exercises("suits")

# %% [markdown]
# ## Tricks
#
# Above the suit stands the card's [rank](#glossary-rank). These hearts climb from low to high.

# %%
Hand("7H 8H 9H 10H JH QH KH AH")

# %% [markdown]
# After the numbers come the **jack** (J), the **queen** (Q) and the **king** (K). The **ace** (A) has a single sign in the middle, and it is the highest of all.
#
# When everybody has played one card, those cards make a [trick](#glossary-trick). One player takes it, and tricks are what you play for.

# %%
lesson.rule("tricks")

# %% [markdown]
# Watch two tricks being played.

# %%
lesson.worked("tricks")

# %% [markdown]
# A card of another suit cannot take the trick, however high it is. Keep that in mind here.

# %%
lesson.exercises("tricks")

# %% [markdown]
# ## Trumps
#
# There is one exception. In every [deal](#glossary-deal), one suit is stronger than the other three. It is called [trumps](#glossary-trump), and its smallest card beats even the ace of another suit.

# %%
lesson.rule("trumps")

# %% [markdown]
# You still have to follow suit. So your chance to trump comes when you have no card of the suit led.

# %%
lesson.worked("trumps")

# %% [markdown]
# To judge any trick, ask two questions. Is there a trump in it? Then the highest trump takes it. If not, which is the highest card of the suit led?

# %%
lesson.exercises("trumps")

# %% [markdown]
# ## What you know now
#
# - Follow suit if you can. If you cannot, play any card.
# - The highest trump takes the trick. With no trump in it, the highest card of the suit led does.
# - Whoever takes a trick leads to the next.
#
# That much is true of dozens of card games. **[Go on to Mushka](mushka.ipynb)** to see what makes this one special.

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# A hand is made from text, in almost any spelling. Change the cards and run the cell again.

# %% tags=["lab-only"]
Hand("ace of spades, 10♥, qd")
