# %% [markdown]
# # Mistigri
#
# The king of clubs brings 5 points or costs 10, and five of a suit win chips.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"KC": "The Mistigri"})

# %% [markdown]
# It is [Mushka](mushka.ipynb) with a riskier [favourite](#glossary-favourite).
#
# ### What changes
#
# - The favourite is the **king of clubs**, the Mistigri. He is the top club, and no more.
# - His holder writes off **5 extra** for taking any trick, and has a **remise of 10** for none.
# - **Five cards of one suit** win chips, and end the deal.
# - The ace of spades is an ordinary card, so rules 3 and 5 to 8 are gone.

# %% [markdown]
# <span id="changes"></span>
#
# ## One hand, two games

# %%
Worked(
    prepared(
        Mushka,
        "KC 7D 8D 7S 8S / AC AD KD 9S 8H / 9C QD 10D QS 10H",
        "keep, keep, keep, 7D, AD, 10D, KD, QD, 8D, 9S, QS, 7S, 10H, 8S, 8H, 9C, KC, AC",
    ),
    start=12,
    notes={
        12: "This is Mushka. Two tricks are left, and you have taken none. Owl leads.",
        14: "You have no trumps. You throw the spade and pin your hopes on the king.",
        17: "A club at last, and here is your king. But Fox's last card is the ace.",
        18: "An ace beats a king, as it always has. You go up from 25 to 30.",
    },
)

# %%
Worked(
    prepared(
        Mistigri,
        "KC 7D 8D 7S 8S / AC AD KD 9S 8H / 9C QD 10D QS 10H",
        "keep, keep, keep, 7D, AD, 10D, KD, QD, 8D, 9S, QS, 7S, 10H, 8S, 8H, 9C, KC, AC",
    ),
    rule="mistigri-top",
    start=12,
    notes={
        12: "Now it is Mistigri. The cards are the same, and so is every move.",
        17: "Your king again, and Fox's ace to come. Who will take it this time?",
        18: "The same last trick takes you down to 19, not up to 30.",
    },
)

# %% [markdown]
# ✓ You know how much can turn on the king of clubs. Let us take the differences one at a time.

# %% [markdown]
# <span id="mistigri-top"></span>
#
# ## The king of clubs
#
# In clubs, and only in clubs, the king and the ace change places.

# %%
Show({"QC AC KC": "Clubs, from low to high"})

# %%
Rules(
    "mistigri-top",
    source="The favourite is the king of clubs. A player who has no clubs can trump him.",
    ruling="He beats the ace of clubs, and that is all his power.",
)

# %%
Worked(
    prepared(
        Mistigri,
        "AC 10C 9S JD 8H / KC QS 7D 9D 10H / 7C QC KS AD 8S / AS 10S KD 8D 6H",
        "keep, keep, keep, keep, AC, KC, 7C, 6H",
    ),
    seat=1,
    start=4,
    notes={
        4: "Hearts are trumps. Bear is to lead, and you hold the Mistigri.",
        6: "Your king stands above the ace, so the trick is yours so far.",
        7: "Fox has clubs and must follow. Now look for a club in Owl's hand.",
        8: "The lowest trump in the pack is enough. The Mistigri rules only his own suit.",
    },
)

# %%
WhatIfTrick(
    Mistigri,
    "AC KC 7C",
    trumps="H",
    prompt="Change one card so that the king of clubs loses.",
)

# %%
WhoTakes(
    prepared(
        Mistigri,
        "QC 7S 8H JD 9S / AC 10S 9H 6D KH / KC 8S QH 7D 6S / 9C JS AH 10H 8D",
        "keep, keep, keep, keep, QC, AC, KC, 9C",
    ),
    id="mistigri/mistigri-top/who-takes-clubs",
    rule="mistigri-top",
    hints=("All four cards are clubs. Which club is the highest in this game?",),
)

# %%
Decide(
    prepared(Mistigri, "AH 7C 9S JD 10C / 10H QS 8C KD 9D / KC AS 9C JS 7D", "keep, keep, keep, AH, 10H"),
    TakeTrick(),
    id="mistigri/mistigri-top/take",
    rule="mistigri-top",
    hints=(
        "You have no hearts, so any card is allowed. But only one of them beats a heart.",
        "The king of clubs is not a trump in this deal. What is?",
    ),
    moral="Unless clubs are led or are trumps, the Mistigri takes nothing.",
)

# %%
MarkLegal(
    prepared(
        Mistigri,
        "10C 7S QH JD 9S / 8S 10D 9H 6D KH / KC AS JH 7D 6S / 9C JS AH 10H QS",
        "keep, keep, keep, keep, 10C, 8S",
    ),
    id="mistigri/mistigri-top/mark",
    rule="mistigri-top",
    prompt="Owl has led a club, and Bear has trumped it. Mark every card that you may play.",
    hints=("The Mistigri is a club like any other when it comes to following suit.",),
    moral="He is your only club, so he has to go, even into a trick that is lost.",
)

# %%
WhoTakes(
    prepared(
        Mistigri,
        "9D 3S 8H JC 2H / AD 10S 9H 6C KH / AS 8S QH 7C 6S / KC JS AH 10H 4C / 5S 2C 3H QC KD",
        "keep, keep, keep, keep, keep, 9D, AD, AS, KC, KD",
    ),
    id="mistigri/mistigri-top/who-takes-no-rule-5",
    rule="mistigri-top",
    seat=3,
    hints=(
        "Diamonds are trumps. Does the ace of spades have any power in Mistigri?",
        "Only in clubs does the king stand above the ace.",
    ),
    moral="In Mushka the ace of spades would have taken it. Here there is no rule 5.",
)

# %%
WhoTakes(
    prepared(
        Mistigri,
        "AH 7S 8D JD 9S / KC 10S 9D 6D QS / KH 8S QH 7D 6S / AC JS AD 10D 8C",
        "keep, keep, keep, keep, AH, KC, KH, AC",
    ),
    id="mistigri/mistigri-top/who-takes-top-trump",
    rule="mistigri-top",
    seat=2,
    hints=("Clubs are trumps, and two players have trumped. Which trump is higher?",),
    moral="When clubs are trumps, the top club is the top trump, and nothing can beat him.",
)

# %% [markdown]
# ✓ You can say when the king of clubs takes a trick, and when he falls.

# %% [markdown]
# <span id="mistigri-bonus"></span>
#
# ## Five more
#
# Here is the reward for holding him. Notice that the king himself need not take anything.

# %%
Show({"KC": "You hold him", "8H": "Any trick: 1 + 5"})

# %%
Rules("mistigri-bonus")

# %% [markdown]
# When you score a deal, count the tricks first, and then ask who held the king.

# %%
Worked(
    prepared(
        Mistigri,
        "KC AD 7S 8S 9D / 8H KS QS 7D 10D / 9C 10C JS QD JH",
        "keep, keep, keep, KC, 8H, 9C, 7D, QD, AD, 7S, KS, JS, QS, JH, 8S, 10C, 9D, 10D",
    ),
    start=3,
    notes={
        3: "You hold the Mistigri and need one trick. You try the king himself.",
        6: "Fox had no clubs, and the king is gone. Are the 5 points gone with him?",
        9: "They are not. You held the king, and now you have a trick. Any trick will do.",
        12: "The rest of the deal is between Fox and Owl.",
        18: "Your one trick is worth 6. The others get 2 for two tricks.",
    },
)

# %%
WhatIfDeal(
    Mistigri,
    "KC AD 7S 8S 9D / 8H KS QS 7D 10D / 9C 10C JS QD JH",
    trumps="H",
    prompt="Each column is a trick. Give the king to another player.",
)

# %%
FillScore(
    prepared(
        Mistigri,
        "AH KH 9C 7S 8D / KC AS 7H 8H 9S / AC 10H QS 10S JD",
        "keep, keep, keep, AH, 7H, 10H, 9C, KC, AC, AS, 10S, 7S, 9S, QS, 8D, KH, 8H, JD",
    ),
    id="mistigri/mistigri-bonus/score",
    rule="mistigri-bonus",
    seat=1,
    hints=(
        "First write off a point for every trick. Then look for the holder of the king of clubs.",
        "You write off your two tricks, and 5 more.",
    ),
    moral="The 5 counts once, however many tricks you take.",
)

# %%
FillScore(
    prepared(
        Mistigri,
        "AS 9S 8H 7D 6D / KC AH 9H 8D 7C / 6H 7H 9D 6C 8C / QC KD QD 10H JS",
        "keep, keep, pass, keep, AS, 7C, JS, 8H, AH, 10H, KC, QC, 9S, 7D, 8D, QD, KD, 6D, 9H",
        scores=(18, 21, 14, 23),
    ),
    id="mistigri/mistigri-bonus/score-trumped",
    rule="mistigri-bonus",
    hints=(
        "Spades are trumps, but this is not Mushka: nothing is doubled, and nothing counts 10.",
        "The 5 goes to the player who held the king, not to the one who trumped him.",
    ),
    moral="Capturing the Mistigri earns nothing extra. Holding him does.",
)

# %%
PlayOut(
    prepared(
        Mistigri,
        "7D AS KC QH 7S / AD 8S JH 8D 9D / 9S AC 10S KS 7H",
        "keep, keep, keep, 7D, AD, 7H, 9S, AS, 8S",
        scores=(8, 12, 10),
    ),
    WriteOff(8),
    id="mistigri/mistigri-bonus/play-out",
    rule="mistigri-bonus",
    prompt="You have 8 points left, the Mistigri and one trick. Win the match in this deal.",
    hints=(
        "The king brings 5, so you need three tricks in all.",
        "Fox has no clubs, and one trump. Take that trump away before you show the king.",
    ),
    moral="Draw the trumps, then lead the Mistigri: a sure trick.",
)

# %% [markdown]
# ✓ You can score the Mistigri's 5 extra points.

# %% [markdown]
# <span id="mistigri-remise"></span>
#
# ## A remise of 10
#
# And here is the risk. In Mushka the favourite spared you the [remise](#glossary-remise). In Mistigri he doubles it.

# %%
Rules("mistigri-remise")

# %% [markdown]
# Between no trick and one trick there are now 16 points: 10 not added, and 6 written off. Nothing else in the deal matters as much.

# %%
Worked(
    prepared(
        Mistigri,
        "AD KD AH 9C 7S / QD 8D 7D KS 9H / 10C JC 8H 6S 7H / KC 6H 8S 9S 6D",
        "keep, keep, keep, keep, AD, 7D, 6S, 6D, KD, 8D, 7H, 8S, AH, 9H, 8H, 6H, 9C, QD, 10C, KC, KS, JC, 9S, 7S",
    ),
    seat=3,
    start=16,
    notes={
        16: "Fox has taken the first three tricks. You are waiting for somebody to lead a club.",
        18: "Here is the club, but Owl has none, and trumps it.",
        20: "You had to follow suit. Your best card has fallen for nothing.",
        24: "Neither you nor Bear took a trick. It costs Bear 5, and you twice as much.",
    },
)

# %%
WhatIfDeal(
    Mistigri,
    "KC 7D 8D 7S 8S / 8H AD KD 9S QH / 9C QD 10D QS 10H",
    trumps="H",
    prompt="Your king is trumped. Change trumps, and save 16 points.",
)

# %%
Decide(
    prepared(
        Mistigri,
        "AH KS AS KD QH / 9H 8S 9S 10H JC / 7H 7S KC 8H 7D",
        "keep, keep, keep, AH, 9H, 7H, KS, 8S, 7S, AS, 9S",
    ),
    WriteOff(0),
    id="mistigri/mistigri-remise/write-off",
    rule="mistigri-remise",
    prompt="You hold the Mistigri and have no trick yet. Escape the remise.",
    hints=(
        "Fox has no club to lead to your king.",
        "Your trump can take this trick. Will it ever take another?",
    ),
    moral="With the Mistigri in hand, take the first sure trick that comes.",
)

# %%
FillScore(
    prepared(
        Mistigri,
        "AH KH AD 4C 3D / 2S 3S 5D 2C 6D / AS 5S 7D 8C 2H / KC 9D 4D 6S 3H / KD QD 9H 5H QH",
        "keep, pass, keep, keep, keep, AH, 2H, 3H, 5H, KH, 5S, 6S, 9H, AD, 7D, 4D, QD, 4C, 8C, KC, QH, KD, 3D, AS, 9D",
        scores=(20, 25, 17, 12, 22),
    ),
    id="mistigri/mistigri-remise/score",
    rule="mistigri-remise",
    seat=2,
    hints=(
        "Two players stayed in and took nothing. Their remises are not the same.",
        "Your ace of spades spares you nothing in this game.",
    ),
    moral="Taking no trick costs you 5, but it costs the king's holder 10.",
)

# %%
PlayOut(
    prepared(
        Mistigri,
        "AD JH AH KH 9D / 7D 7H KC AS 10D / 8D 7C 8S 9S 8H",
        "keep, keep, keep, AD, 7D, 8D, JH, 7H, 8H, AH",
    ),
    WriteOff(0),
    id="mistigri/mistigri-remise/play-out",
    rule="mistigri-remise",
    prompt="Owl is playing out the trumps, and you have no trick. Choose well what to keep.",
    hints=(
        "What will Owl have to lead when the trumps are gone?",
        "Keep the card that beats the 9 of diamonds, whatever it costs.",
    ),
    moral="A humble 10 was worth more than the Mistigri. Thrown away, he still brings his 5.",
)

# %% [markdown]
# ✓ You know what the king costs when you take nothing, and how to fight for that one trick.

# %% [markdown]
# <span id="rule-4"></span>
#
# ## No way out
#
# With that much at stake, you might like to sit a poor hand out. Rule 4 does not let you, and that is what makes the king a risk.

# %%
Show({"KC": "Must stay in", "AS": "May pass now"})

# %%
Rules(
    "rule-4",
    "keep-favourite",
    source="Whoever holds the king of clubs may not pass.",
    ruling="Nor may he be discarded.",
)

# %%
Worked(
    prepared(
        Mistigri,
        "AS 6H 7D 8D 6C / KC 7S 8S 6D 9D / AH QH KS 10D 9C / KH AD QS JC 10H",
        "pass, buy 7S 8S 6D 9D, keep, keep",
        stock="JH AC 7H 9S",
    ),
    seat=1,
    notes={
        0: "Two poor hands: Bear's has the ace of spades, and yours the king of clubs.",
        1: "In Mushka that would be a foul. Here the ace of spades binds nobody.",
        2: "You may not pass, and the king must stay. So you swap everything else.",
        4: "With two trumps and the two top clubs, you now have real hope of a trick.",
    },
)

# %%
WhatIfBuying(
    Mistigri,
    "KC 7S 8S 7D 9D",
    trumps="H",
    prompt="Change the king for the ace of spades. May you pass now?",
)

# %%
Decide(
    prepared(
        Mistigri,
        "AH JH 9S 5C KD / QS 8D 7C 2H 6S / KC 2S 4S 3D 5D / 10H AD 9C 7S 4C / KH JS JD 8C 9H",
        "keep, pass",
    ),
    id="mistigri/rule-4/legal-move",
    rule="rule-4",
    prompt="No trumps, four tiny cards, and a remise of 10 in sight. What may you do?",
    hints=("Two things are barred: sitting the deal out, and giving up the king of clubs.",),
    moral="You are in, like it or not. Swapping all four small cards gives you the most chances.",
)

# %%
FindFoul(
    prepared(
        Mistigri,
        "AS 3H 4D 7C 2S / QH JH 9S 5C KD / 2D 5S 6C 8S 3C / KC 4S 3D 6D 2C /AH 10H AD 9C 7S / KH QS JD 8C 9H",
        stock="QD",
    ),
    "pass, buy 5C, pass, pass, keep, keep",
    id="mistigri/rule-4/foul-pass",
    rule="rule-4",
    prompt="Three players pass, and one of them had no right to. Find that move.",
    hints=("Find the king of clubs first, and then watch what his holder does.",),
)

# %%
FindFoul(
    prepared(
        Mistigri,
        "AS 7S KD QD 9H / KC 6H JD 8S 10S / AC 6D AD KH 7H / QC JH 9C 6S 10D",
        stock="8H JS 7C QH 9S 8D",
    ),
    "buy AS 7S, buy KC 6H, buy 6D, buy 6S",
    id="mistigri/rule-4/foul-discard",
    rule="rule-4",
    prompt="Everybody buys. Some moves are unwise, but only one is a foul. Find it.",
    hints=("Throwing away a trump is only unwise. Which card may never be discarded?",),
    moral="If the king could be discarded, any weak hand could dodge the remise of 10.",
)

# %% [markdown]
# ✓ You know who has to stay in, and who is free to pass.

# %% [markdown]
# <span id="flush"></span>
#
# ## Five of a suit
#
# A [flush](#glossary-flush) gives a weak hand something to hope for. It brings [chips](#glossary-chips), which are counted apart from the score.

# %%
Show({"7H 9H 10H QH KH": "Five of a suit"})

# %%
Rules(
    "flush",
    source="Show five cards of one suit, dealt or bought, and every other player pays.",
    ruling="Each pays 1 chip, and the deal ends with no score.",
)

# %%
Worked(
    prepared(
        Mistigri,
        "AS KS QD 9C 7H / 6D 7C 8S 6C 9D / QH 10H 8H 6H 7D / KC AD JD 10C JS",
        "keep, pass, buy 7D",
        stock="KH 9S JC",
    ),
    seat=2,
    notes={
        0: "You have four hearts and no trumps. For taking tricks it is a poor hand.",
        1: "Owl has the two top trumps, and looks forward to the play.",
        2: "Bear sits out. You will give up your odd diamond and hope for a heart.",
        3: "Five hearts! Even Bear pays. Fox never gets a turn, and every score stays at 25.",
    },
)

# %%
WhatIfBuying(
    Mistigri,
    "QH 10H 8H 7H 7D",
    trumps="S",
    rule="flush",
    prompt="Change one card, so that the others have to pay you.",
)

# %%
Decide(
    prepared(Mistigri, "KH QH 9S 8C 7S / AS JD 9D 8D 7D / KC AH 10S JC 10H", "keep", stock="QD 8S 9C"),
    CollectNow(),
    id="mistigri/flush/collect",
    rule="flush",
    prompt="For once you can see the stock. Buy so as to hold five of a suit.",
    hints=("The top card of the stock is a diamond. Which card of yours is not?",),
    moral="Ranks do not matter in a flush, and neither do trumps.",
)

# %%
FillChips(
    prepared(
        Mistigri,
        "2H 5D 7C 3S 9D / AH JH 9C KD 4D / 4H 6D 2C 8D 3C / QS 10S 6S 4S 8H / KC JD QH 8C 10H",
        "pass, keep, pass, buy 8H",
        stock="2S",
    ),
    id="mistigri/flush/chips",
    rule="flush",
    hints=("Passing does not excuse you from paying. Four players pay a chip each.",),
    moral="The bigger the table, the more a flush brings.",
)

# %%
Ask(
    prepared(Mistigri, "KH QS 9D 8C 7S / AD KD 10D 8D 7D / KC AH 10S JC 10H", scores=(9, 1, 14)),
    Winner(),
    id="mistigri/flush/winner",
    rule="flush",
    prompt="Fox has 1 point left, and is dealt five diamonds. Has anybody won the match?",
    hints=("A flush is paid in chips. What does it do to the score?",),
    moral="Chips are one count and points another. Only points win a match.",
)

# %%
Decide(
    prepared(
        Mistigri,
        "AS KD 9S 8D 7S / QS 6D 8H 6S 9D / KC 7C AH QH 9H / AD JS 10D 8S JD",
        "keep, pass",
        stock="10C 6C QC KH 7H",
    ),
    CollectNow(),
    id="mistigri/flush/collect-clubs",
    rule="flush",
    prompt="Three hearts, two clubs, and the stock face up. Make a flush.",
    hints=(
        "The king of clubs may not be discarded. So which suit must your flush be?",
        "Count the clubs on top of the stock, and buy just that many.",
    ),
    moral="With the Mistigri in hand, the only flush that you can make is in clubs.",
)

# %%
FillChips(
    prepared(Mistigri, "AH JH 9H 7H 6H / KC QS 8D 10H 7S / QD JD 9D 7D 6D / AS 9C KH 8C 10S"),
    id="mistigri/flush/chips-two-flushes",
    rule="flush",
    seat=2,
    hints=(
        "Settle one flush at a time. Each is paid by all three other players.",
        "You collect 3 for yours, and pay 1 for Owl's.",
    ),
    moral="Check any such sum by adding it up: the gains and the losses must come to 0.",
)

# %% [markdown]
# ✓ You can buy for a flush and collect for it. With four of a suit it is worth trying; with three, you will seldom get there.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - The king of clubs beats the ace of clubs, and loses to any trump of another suit.
# - His holder can neither pass nor discard him.
# - With any trick, that player writes off 5 extra. With none, the remise is 10.
# - Five of a suit bring a chip from everybody, and end the deal.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        Mistigri,
        "KC 8H 7S 8D 9D / AC KS KD 9H QS / QC JS AD AH 10H",
        "buy 7S 8D 9D, keep, keep, KC, AC, QC, AS, QS, JS, 10D, KD, AD, AH, 8H, 9H, 10H, 7C, KS",
        stock="AS 10D 7C",
    ),
    id="mistigri/whole-deal/play",
    notes={
        "buy 7S 8D 9D": "You hold the king, so you play. Keep him and the trump; swap the rest.",
        "KC": "One trick is worth 16 points to you. Lead the king while all have clubs.",
        "AS": "Safe! The ace of spades is no mushka here, but it is still an ace.",
        "10D": "Your high cards are gone. Try the diamond.",
        "8H": "Owl leads the ace of trumps, and you must follow.",
        "7C": "Play your last card, and watch the score.",
    },
)

# %% [markdown]
# ✓ You can play Mistigri.
#
# **[Play Mistigri](play.ipynb?game=mistigri)**, [practise and take the test](practice.ipynb?game=mistigri), or [print a summary](summary.ipynb?game=mistigri).

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Each game is a Python class, so one question can go to two games. The ace and the king of clubs meet in a trick: which takes it?

# %% tags=["lab-only"]
hands = ["AC KD 7H 8H 9S", "KC 8D 10S JS 7S", "7C QH QS 10H 9D"]
for game in Mushka, Mistigri:
    deal = game(hands).play("keep", "keep", "keep", "AC", "KC", "7C")
    print(game.__name__, deal.tricks[0].winning_card)

# %% [markdown] tags=["lab-only"]
# Is the king a gift or a burden? Let bots play 500 deals, and average the change in his holder's score. A minus is points written off.

# %% tags=["lab-only"]
deals = [play_out(Mistigri.deal(players=4, seed=seed)) for seed in range(500)]
changes = [deal.score[deal.holder] for deal in deals if deal.holder is not None]
round(sum(changes) / len(changes), 1)

# %% [markdown] tags=["lab-only"]
# A fuller text of these rules ranks every suit K Q J A 10. Here a queen is led to an ace under that house rule. Set it to `False`, and see who takes the trick then.

# %% tags=["lab-only"]
hands = ["QH KD 7C 8C 9S", "AH 8D 10S JS 7S", "7H KC QS 10C 9D"]
Mistigri(hands, house={"french_order": True}).play("keep", "keep", "keep", "QH", "AH", "7H")

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Score a player who has stayed in. `tricks` is a number, and `has_king` is `True` or `False`. `check` tries your function on real deals, and shows the first that it gets wrong.


# %% tags=["lab-only"]
def score_change(tricks, has_king):
    """Return the change in the score: -2 for two points off, 5 for a remise."""


check(score_change)
