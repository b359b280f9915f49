# %% [markdown]
# # First steps with cards
#
# Never held cards? Start here.
#
# The sign in a card's corner is its [suit](#glossary-suit).

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"7S": "Spades", "7H": "Hearts", "7C": "Clubs", "7D": "Diamonds"})

# %% [markdown]
# One player [leads](#glossary-lead): plays any card from their [hand](#glossary-hand). The others [follow suit](#glossary-follow): they play that same suit if they can.

# %%
MarkLegal(
    prepared(Mushka, "9C 7H 8D JS QS / 8C KC AH 10S 7D / 7C 10H JD 9S 8H", "keep, keep, keep, 9C"),
    id="basics/begin/mark",
    rule="follow-suit",
    prompt="Owl has led a club ♣︎. Tap both cards that follow suit, then check.",
    hints=("A club has three round leaves. The black spade is another suit.",),
)

# %% [markdown]
# ### The highest card takes the trick
#
# One card from each player makes a [trick](#glossary-trick). Usually the highest card of the suit led takes it.

# %%
Show({"7H 8H 9H 10H JH QH KH AH": "From low to high"})

# %% [markdown]
# The [ranks](#glossary-rank) climb through the numbers to jack (J), queen (Q), king (K) and ace (A).

# %% [markdown]
# ### One suit is trumps
#
# In each [deal](#glossary-deal) of five tricks, one suit is [trumps](#glossary-trump). Any trump beats every card of the other suits.

# %%
Show({"7H": "The smallest trump", "AC": "Even an ace loses to it"})

# %% [markdown]
# But you may trump only when you cannot follow suit.

# %%
Guided(
    prepared(
        Mushka,
        "AC 9S 8D 8H KH / 9C KS QD AD 7H / 7C 10S JD 10D 9H",
        "keep, keep, keep, AC, 9C, 7C, 9S, KS, 10S, AD, 10D, 8D, QD, JD, 8H, KH, 7H, 9H",
    ),
    id="basics/begin/play",
    offer=("keep",),
    notes={
        "keep": "Now a real deal. These five cards are good, so keep them.",
        "AC": "You lead. Tap your ace: no club is higher.",
        "9S": "Whoever takes a trick leads next. Try your spade.",
        "8D": "Fox leads a diamond. You have one, so you must follow.",
        "8H": "Diamonds again, and you have none. Trump with a heart!",
        "KH": "One card left. Play it.",
    },
)

# %% [markdown]
# ✓ You can play a whole deal. Next, try each of the three ideas by yourself, or [go straight on to Mushka](mushka.ipynb).

# %% [markdown]
# <span id="suits"></span>
#
# ## Suits
#
# Two suits are black and two are red, but colour plays no part in the game. Go by the shape.

# %%
Show({"9H QH": "A heart follows a heart", "QD": "A diamond does not"})

# %%
Rules("follow-suit", source="Follow suit if you can. If you cannot, play any card.")

# %% [markdown]
# We teach from an old description of the game, [the source](#glossary-source). Where it has a gap, you will see [our ruling](#glossary-ruling). Tap any dotted word to have it explained.

# %%
Decide(
    prepared(Mushka, "9H 7S 8D JC QC / 7H 10S JD 9C 8C / KH KS QD AC 7C", "keep, keep, keep, 9H, 7H"),
    id="basics/suits/follow",
    rule="follow-suit",
    prompt="Fox and Owl have each played a heart ♥︎. Tap your heart.",
    hints=("Look for the red ♥︎ in the corner of a card. The red ♦︎ is another suit.",),
    moral="Playing the same suit as the first card is called following suit.",
)

# %%
MarkLegal(
    prepared(Mushka, "10S 7H 8D JC QC / 8S QS 9C KC JH / 7S KH QD AC 7D", "keep, keep, keep, 10S"),
    id="basics/suits/mark-spades",
    rule="follow-suit",
    prompt="Owl has led a spade ♠︎. Mark every card that you may play.",
    hints=("Spades ♠︎ and clubs ♣︎ are both black, but only a spade follows a spade.",),
    moral="High or low, any card of the suit will do.",
)

# %%
MarkLegal(
    prepared(Mushka, "JD 7H 8D JC QC / 8S QS 9C KH 10H / 7S QH QD AC 7C", "keep, keep, keep, JD"),
    id="basics/suits/mark-any",
    rule="follow-suit",
    prompt="Owl has led a diamond ♦︎. Mark every card that you may play.",
    hints=(
        "Count your diamonds.",
        "You have none, so you cannot follow suit. What does the rule allow then?",
    ),
)

# %%
FindFoul(
    prepared(Mushka, "AH 7S 8D JC QC / 8H QS 9C KD 10D / 7H KS 9D AC 7C", "keep, keep, keep"),
    "AH, 8H, 7H, 8D, KD, KS, QS",
    id="basics/suits/foul",
    rule="follow-suit",
    prompt="Somebody did not follow suit, although they could. Find that move.",
    hints=("Watch the second trick. Who plays a card that is not a diamond, and what else is in that hand?",),
)

# %% [markdown]
# ✓ You can tell the four suits apart, and you know which cards you may play.

# %% [markdown]
# <span id="tricks"></span>
#
# ## Tricks
#
# Tricks are what you play for. Trumps apart, a card of another suit cannot take one, however high it is.

# %%
Show({"9D": "Led, and takes it", "AS": "Another suit", "7D": "Too low"})

# %%
Rules(
    "highest-card",
    ruling="Unless trumped, the highest card of the suit led wins. Its player leads next.",
)

# %%
Worked(
    prepared(
        Mushka,
        "9H 7S 8D QD 10S / KH 10D JD 9S 8C / 7H QS KS AH 7C",
        "keep, keep, keep, 9H, KH, AH, KS, 7S, 9S",
    ),
    start=3,
    notes={
        3: "All hands are face up, so that you can watch. You play first.",
        4: "The first card is the lead. It is a heart, so this trick is about hearts.",
        5: "A king is higher than a 9, so Fox is ahead for now.",
        6: "The ace is higher still. Whoever takes a trick leads to the next.",
        8: "You had to follow with a spade, and none of yours beats the king. So you played the lowest.",
        9: "Two tricks for Owl. With five cards each, a deal has five tricks.",
    },
)

# %%
WhoTakes(
    prepared(Mushka, "8D 7S 9H JC QC / QD 10S JH 9C 8C / 10D KS QH AC 7C", "keep, keep, keep, 8D, QD, 10D"),
    id="basics/tricks/who-takes",
    rule="highest-card",
    hints=("All three are diamonds. A picture card is higher than any number.",),
)

# %%
WhoTakes(
    prepared(Mushka, "9D 7S 9H JC QC / AH 10S JH 9C 8C / 7D KS QH AC 7C", "keep, keep, keep, 9D, AH, 7D"),
    id="basics/tricks/who-takes-other-suit",
    rule="highest-card",
    hints=("Which suit was led? Nobody has trumped, so that suit wins.",),
    moral="Unless it is a trump, even an ace loses in a trick of another suit.",
)

# %%
Decide(
    prepared(Mushka, "10H 7S 8D JC QC / QH 10S JD 9C 8C / 8H JH KH AD 7C", "keep, keep, keep, 10H, QH"),
    TakeTrick(),
    id="basics/tricks/take",
    rule="highest-card",
    hints=("The picture cards climb from jack (J) through queen (Q) to king (K).",),
)

# %%
Ask(
    prepared(Mushka, "JS 7H 8D JC QC / 8S 10H JD 9C 8C / KS KH QD AC 7C", "keep, keep, keep, JS, 8S, KS"),
    NextToMove(),
    id="basics/tricks/next-to-move",
    rule="highest-card",
    prompt="The trick is over. Who leads to the next one?",
    hints=("Who took this trick?",),
)

# %% [markdown]
# ✓ You can say who takes a trick, and who leads to the next.

# %% [markdown]
# <span id="trumps"></span>
#
# ## Trumps
#
# To judge any trick, ask two questions. Is there a trump in it? Then the highest trump takes it. If not, which is the highest card of the suit led?

# %%
Show({"AH": "Led", "7C": "A trump takes it", "KH": "Follows suit"})

# %%
Rules("highest-trump")

# %%
Worked(
    prepared(Mushka, "AH KD 8S 10S 9H / 7C 10D JD 9S QS / 7H QH KS 8D JC", "keep, keep, keep, AH, 7C, 7H"),
    start=3,
    notes={
        3: "Clubs are trumps: it says so at the top of the table. You are about to lead your best card.",
        4: "No heart beats the ace of hearts. But look at Fox's hand: no hearts at all.",
        5: "Fox may play anything, and chooses a trump.",
        6: "Owl has a higher trump, but also has hearts, and so had to follow suit.",
    },
)

# %% [markdown]
# ### Which suit is trumps?
#
# The [dealer](#glossary-dealer) hands out five cards each, and shows the very last one to everybody. That card is the [turn-up](#glossary-turn-up). The cards left over are the [stock](#glossary-stock).

# %%
Show({"9C": "If this is the turn-up, clubs are trumps"})

# %%
Rules("turn-up", source="The suit of the dealer's last card is trumps.")

# %%
Ask(
    prepared(Mushka, "AH KH 8S 10S 9C / 7C 10D JD 9S QS / 7H QH KS JC 9D"),
    Trumps(),
    id="basics/trumps/trumps",
    rule="turn-up",
    hints=("Find the turn-up, and look at the sign in its corner.",),
)

# %%
WhoTakes(
    prepared(Mushka, "KS 7H 9H JC QC / 8D 10H JH 9C 8C / QS 7S QH AC 9D", "keep, keep, keep, KS, 8D, QS"),
    id="basics/trumps/who-takes",
    rule="highest-trump",
    hints=("The top of the table says which suit is trumps. Has anybody played one?",),
)

# %%
Decide(
    prepared(Mushka, "KC 7S 8D JD QC / 9C 10S QD 9D 8C / AD KS QS 10D 7H", "keep, keep, keep, KC, 9C"),
    TakeTrick(),
    id="basics/trumps/take",
    rule="highest-trump",
    hints=("You have no clubs, so you may play any card. Which suit is trumps?",),
)

# %%
PlayOut(
    prepared(
        Mushka,
        "AD KD QH AC 7S / 8D 9D 7H 9S 10S / 7D 10D 8C KS 9H",
        "keep, keep, keep, AD, 8D, 7D, KD, 9D, 10D",
    ),
    Tricks(4),
    id="basics/trumps/play-out",
    rule="highest-trump",
    prompt="You have two tricks. Take two more, whatever the others do.",
    hints=(
        "Fox has no clubs. What would happen to your ace if you led it now?",
        "Lead a trump first. The others must follow, and then Fox has none left.",
    ),
    moral="This is called drawing trumps: you lead yours, so that the others must spend theirs.",
)

# %% [markdown]
# ✓ You can find the trumps, take a trick with one, and draw the other players' trumps out.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - Follow suit if you can. If you cannot, play any card.
# - The highest trump takes the trick. With no trump in it, the highest card of the suit led does.
# - Whoever takes a trick leads to the next.
#
# Now put it all to work, in one more deal.

# %%
Guided(
    prepared(
        Mushka,
        "AC KC AH QH 7D / 8C 10C 9S KD JS / KH 8H QS AD 9C",
        "keep, keep, keep, AC, 8C, 9C, KC, 10C, QS, AH, 9S, 8H, QH, JS, KH, AD, 7D, KD",
    ),
    id="basics/whole-deal/play",
    offer=("keep",),
    notes={
        "keep": "Clubs are trumps, and you hold the top two. Keep these cards.",
        "AC": "Somebody might trump your hearts. Draw the trumps first.",
        "KC": "Both had to follow. Lead trumps once more.",
        "AH": "Owl has no trumps left. Now try the ace of hearts.",
        "QH": "Only one heart beats your queen. Who has the king?",
        "7D": "Nobody takes them all. Play your last card.",
    },
)

# %% [markdown]
# ✓ You can plan a deal, and play it. Dozens of card games go just like this: now see what makes Mushka special.

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Every verdict above came from a small Python engine, and you can ask it yourself. A hand is made from text, in almost any spelling. Change the cards, and run the cell again.

# %% tags=["lab-only"]
hand = Hand("ace of spades, 10♥, qd, 7h")
hand

# %% [markdown] tags=["lab-only"]
# Each card has a `suit` and a `rank`, so a question about a hand is one line.

# %% tags=["lab-only"]
[card for card in hand if card.suit is Suit.HEARTS]

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Write the rule of following suit. `hand` is a list of cards, and `lead` is the card led. `check` tries your function on real deals, and shows the first that it gets wrong.


# %% tags=["lab-only"]
def following(hand, lead):
    """Return the list of cards that may be played."""


check(following)
