# %% [markdown]
# # Mushka
#
# The main game, and its nine rules.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"AS": "The mushka, the little fly"})

# %% [markdown]
# A deal is five cards each and five [tricks](#glossary-trick). A [match](#glossary-match) is a race, deal after deal, from 25 points down to nothing. One card bends the rules. It is the ace of spades, the [mushka](#glossary-mushka).
#
# Stop whenever you like: your place is kept. If *suit* and *trump* are new words to you, begin with the [first steps](basics.ipynb).

# %% [markdown]
# <span id="deal"></span>
#
# ## The deal
#
# The [dealer](#glossary-dealer) gives everybody five cards from the [pack](#glossary-pack), and shows the last. That is the [turn-up](#glossary-turn-up). What is left over is the [stock](#glossary-stock).

# %%
Show({"6H": "This turn-up makes hearts trumps"})

# %%
Rules(
    "turn-up",
    source="The suit of the dealer's last card is trumps. Nobody looks at their cards until it is shown.",
)

# %% [markdown]
# Then each player in turn stays in, or [passes](#glossary-pass) and sits this deal out.

# %%
Worked(
    prepared(
        Mushka,
        "KH JH AC 9S 7D / AH 10H KS QD 8C / QH 7H AD JS 10C / 6C 7S 8D 9C 6H",
        "keep, keep, keep, pass",
    ),
    seat=3,
    face_up=False,
    notes={
        0: "You drew the lowest card, and have dealt five each. Your last card lies in the middle for all to see, and it is in your hand too.",
        1: "Everything goes round to the left, so Fox speaks first and the dealer last.",
        4: "With such cards you sit this deal out. The turn-up goes with you, but hearts are still trumps.",
    },
)

# %% [markdown]
# ### Before the first deal
#
# The more players there are, the more cards you need. Luck picks the first dealer, who shuffles and lets the next player [cut](#glossary-cut).

# %%
Rules(
    "pack", source="Three players use 32 cards, from the 7s up. Four use 36, from the 6s up. More use all 52."
)

# %%
Rules(
    "seats",
    source="Everybody draws a card. Whoever has the lowest chooses a seat, and deals.",
    ruling="Players who tie draw again.",
)

# %%
Ask(
    Mushka.deal(4, seed=1),
    FirstDealer("QH 7S AD 10C"),
    id="mushka/deal/first-dealer",
    rule="seats",
    hints=("Look for the lowest rank. The ace is the highest.",),
    moral="After this deal, the next player to the left deals. You draw only once in a match.",
)

# %%
Ask(
    prepared(Mushka, "AS KS 9S 7H 8D / QH JH 10D 7S 9D / AH KD QS 10S 8C"),
    Trumps(),
    id="mushka/deal/trumps",
    rule="turn-up",
    hints=("Your own cards have no say in it. Find the card that the dealer has shown.",),
    moral="Its rank does not matter: an 8 names trumps as well as an ace.",
)

# %%
Ask(
    Mushka.deal(4, seed=2),
    PackSize(),
    id="mushka/deal/pack-size",
    rule="pack",
    hints=("Count the players, yourself included. Four players keep the 6s.",),
    moral="Take the 2s, 3s, 4s and 5s out of a full pack, and 36 cards are left.",
)

# %%
Ask(
    Mushka.deal(5, seed=3),
    FirstDealer("4S KH 9C 4D AS"),
    id="mushka/deal/first-dealer-tie",
    rule="seats",
    hints=("In the draw, no suit is higher than another.",),
)

# %% [markdown]
# ✓ You can get the pack ready, choose a dealer and find the trumps.

# %% [markdown]
# <span id="buying"></span>
#
# ## Buying
#
# You need not play the cards that you were dealt. If you stay in, you may first [discard](#glossary-discard) the worst, and [buy](#glossary-buy) as many new ones from the stock. It is called buying, but it is free.

# %%
Show({"7C 6D": "Give these up", "JH KC": "Get two new ones"})

# %%
Rules("buying", source="Pass, or stay in. If you stay, you may swap cards.")

# %% [markdown]
# ### What is worth keeping?
#
# The old advice is to keep your trumps, and to give up low cards or a long plain suit. Aces and kings are good too. With none of those, think of passing: a player who stays in and takes no trick gets a penalty, the [remise](#glossary-remise).

# %%
Show({"9H KH AC": "Keep, if hearts are trumps", "7C 6D": "Swap"})

# %%
Rules("keep-trumps", "stock-short", "lone-player", "all-pass")

# %%
Worked(
    prepared(
        Mushka,
        "6S 7D 8C 9D 6C / KH 9H AC 7C 6D / AH QH KS AD QD / JS 10C 8D JC 7H",
        "pass, buy 7C 6D, keep, buy 10C 8D JC",
        stock="JH KC 10H 9S KD",
    ),
    seat=1,
    notes={
        0: "Hearts are trumps. Each player has one turn to decide, and Bear is first.",
        1: "No trumps and nothing high: Bear could hardly take a trick, and sits out.",
        2: "You keep the trumps and the ace, and swap two small cards. You get the top two of the stock.",
        3: "Fox likes all five cards, and buys none.",
        4: "Three players are in. At a real table you would see how many cards each buys, but not which.",
    },
)

# %%
Decide(
    prepared(
        Mushka,
        "9D 10H 7H 9C KC / 8S 8C 8H KS QC / JD QS 8D QH KH",
        stock="AS 7D 7S JH JC 10S 9H AD QD 7C 10D KD",
    ),
    Advised(),
    id="mushka/buying/advice",
    rule="keep-trumps",
    offer=("buy",),
    prompt="Swap at least one card, and follow the old advice.",
    hints=("Your hearts are your lowest cards. But which suit is trumps?",),
    moral="Even the smallest trump beats an ace of another suit.",
)

# %%
Decide(
    prepared(
        Mushka,
        "2C 3C 4D 5D 6D / 2D 3D 4C 5C 6C / 7C 8C 7D 8D 9D / JC 9C 10C 10D JD / / AS / 5H",
        "buy 2C 3C 4D 5D 6D, buy 2D 3D 4C 5C 6C, buy 7C 8C 7D 8D 9D",
    ),
    id="mushka/buying/legal-move",
    rule="stock-short",
    offer=("buy",),
    prompt="Seven are playing, and you would like five new cards. Make a swap that the rules allow.",
    hints=("The top of the table says how many cards the stock has left.",),
    moral="At a big table, those who buy late take what is left.",
)

# %%
FillScore(
    prepared(Mushka, "7H 8C 9S 7D 10C / KH 9D 8S QC JH / 8H 7C 10S JC 8D", "pass, keep, pass"),
    id="mushka/buying/score",
    rule="lone-player",
    seat=1,
    prompt="The others have both passed. Each trick takes 1 off a score. What are the scores now?",
    hints=("With nobody to play against, all five tricks are yours.",),
    moral="So if you are last and all the others have passed, stay in with any cards at all.",
)

# %% [markdown]
# ✓ You can judge a hand, and pass, keep or buy.

# %% [markdown]
# <span id="play"></span>
#
# ## The play
#
# Those who stayed in now play five tricks. There is only one duty: [follow suit](#glossary-follow) if you can.

# %%
Show({"QH": "Led", "7H KH": "Either will do"})

# %%
Rules(
    "follow-suit",
    "highest-card",
    "highest-trump",
    source="Follow suit if you can; if not, play any card.",
    ruling="Nobody has to trump, or to play higher.",
)

# %% [markdown]
# The first lead belongs to the player on the dealer's left.

# %%
Worked(
    prepared(
        Mushka,
        "AH 9H KC 8S 7D / KH 10C 9S QD 8D / 7H AC QS JS 10D",
        "keep, keep, keep, AH, KH, 7H, KC, 10C, AC, QS, 8S, 9S, JS, 7D, 8D, QD, 10D, 9H",
    ),
    start=3,
    notes={
        3: "Diamonds are trumps, and all three have stayed in. You sit on the dealer's left, so you lead.",
        5: "Fox would rather keep that king, but it is Fox's only heart.",
        6: "You took the trick, so you lead again.",
        9: "The lead passes to Owl.",
        12: "Owl leads another spade, and you have none left.",
        14: "You may play anything, so you trump.",
        15: "But Fox has no spades either, and a higher trump.",
        18: "Five tricks, and the deal is over: one for you, and two each for the others.",
    },
)

# %%
WhatIfTurn(
    Mushka,
    "7H KH AD 9S JC",
    led="QH",
    trumps="D",
    prompt="Tap the card led, and make it another suit. What may you play then?",
)

# %%
Ask(
    prepared(
        Mushka, "6S 7D 8C 9D 6C / KH 9H AC 7C 6D / AH QH KS AD QD / JS 10C 8D JC 7H", "pass, keep, keep, keep"
    ),
    NextToMove(),
    id="mushka/play/next-to-move",
    rule="follow-suit",
    seat=3,
    prompt="You dealt, and the buying is over. Who leads to the first trick?",
    hints=("Go to the left from the dealer, and skip anybody who has passed.",),
)

# %%
MarkLegal(
    prepared(Mushka, "QH 7S 8C 9C 10S / KH 7H AD 9S JC / 8H 10H KS QC 9D", "keep, keep, keep, QH"),
    id="mushka/play/mark",
    rule="follow-suit",
    hints=("You must follow suit. Must you also beat the queen?",),
    moral="You never have to beat a card. And while you can follow suit, you may not trump.",
)

# %%
WhoTakes(
    prepared(
        Mushka,
        "AC 7S 8D 9D 10S / 9H 6S 7D JD KS / AD 8S QS 10D 6H / 7C KC QD JS JH",
        "keep, keep, keep, keep, AC, 9H, 6H, KC",
    ),
    id="mushka/play/who-takes",
    rule="highest-trump",
    hints=("There are two trumps in this trick. Which is the higher?",),
)

# %%
FindFoul(
    prepared(Mushka, "KS AH 9H 8D 7C / 8S 10H QD JD 9D / QS 7S KH 10D 8C", "keep, keep, keep"),
    "KS, 8S, 7S, AH, 10H, 8C, QS, 7C, 9D",
    id="mushka/play/foul",
    rule="follow-suit",
    hints=("Two players trump. Was each of them out of the suit led?",),
    moral="A player who has no card of the suit led may trump, but need not.",
)

# %% [markdown]
# ✓ You can play five tricks by the rules, and catch somebody who does not.

# %% [markdown]
# <span id="history"></span>
#
# ## Where the game comes from
#
# Mushka means "little fly". It is a relative of the French game *Mouche*, "the fly", whose rules were in print by 1718. There the fly was not one card, but five of a suit.

# %%
Show({"7C 9C 10C QC KC": "The French fly", "AS": "Ours"})

# %% [markdown]
# The French also called the game Mistigri, Pamphile and Lanturlu. You will meet those names again, as games of their own.
#
# Our [source](#glossary-source) tells none of this. It comes from other writers on card games.

# %% [markdown]
# <span id="rule-1"></span>
#
# ## Rule 1: a trick counts one
#
# Now for the nine rules. The first three are about the score, and the score in Mushka runs backwards. Think of your 25 points as a debt, which tricks pay off.

# %%
Rules(
    "rule-1",
    "score-sheet",
    source="Each trick counts one point. Everybody starts at 25 and writes points off.",
)

# %% [markdown]
# Counting down has a use: a glance at the sheet tells you how far each player is from winning.

# %%
Worked(
    prepared(
        Mushka,
        "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
        "keep, keep, keep, AH, 8H, 7H, KH, QH, 9D, QS, 8S, KS, AC, 10C, 7C, 9S, JD, 9C",
    ),
    seat=1,
    start=15,
    notes={
        15: "The first deal of a match, before its last trick. Everybody is still on 25, and you have two tricks.",
        18: "Now the tricks are written off. You go down to 23, and down is good.",
    },
)

# %% [markdown]
# ### The score sheet
#
# At a real table, everybody keeps their own score. Draw a line, write 25 under it, and draw a stem down from there.
#
# | Tricks go on the left | Remises go on the right |
# |---|---|
# | 2 | 5 |
# | 3 | |
#
# This player stands at 25 − 2 − 3 + 5, and so is back on 25.

# %%
WhatIfDeal(
    Mushka,
    "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
    trumps="D",
    prompt="Each column is a trick. Tap a card to change it, or change trumps.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "AH 9H KC 8S 7D / KH 10C 9S QD 8D / 7H AC QS JS 10D",
        "keep, keep, keep, AH, KH, 7H, KC, 10C, AC, QS, 8S, 9S, JS, 7D, 8D, QD, 10D, 9H",
    ),
    id="mushka/rule-1/score",
    rule="rule-1",
    hints=("Under each trick stands the name of its taker. Take 1 off that player's score.",),
    moral="A trick taken with a trump, or with an ace, is still worth just 1.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "KS QS 9H 7C 8D / 6S 6H 7D 8C 6D / JS AH KD 10D 9C / 7S 10H AD QC JC",
        "keep, pass, keep, keep, KS, JS, 7S, QS, 9C, JC, AD, 8D, 10D, 10H, 9H, AH, KD, QC, 7C",
        scores=(21, 17, 24, 12),
    ),
    id="mushka/rule-1/score-mid-match",
    rule="rule-1",
    seat=3,
    hints=("Start from the scores as they stand. One player passed, and has nothing to write.",),
    moral="Check yourself: together, the players have written off five points.",
)

# %%
PlayOut(
    prepared(
        Mushka,
        "9H JC QD AS QS / 8C KS JD KD 10C / 8S QH 8H QC KC",
        "keep, keep, keep, AS, KS, 8S, QS, 8C, QC",
    ),
    Tricks(3),
    id="mushka/rule-1/play-out",
    rule="rule-1",
    prompt="Every trick is a point. You have one: finish with three.",
    hints=("Owl has no hearts, and would trump yours. Can you take that trump away first?",),
    moral="Draw the others' trumps, and your high cards in the other suits are safe.",
)

# %% [markdown]
# ✓ You can write tricks off the score.

# %% [markdown]
# <span id="rule-2"></span>
#
# ## Rule 2: the remise
#
# If tricks only ever helped, nobody would pass. So staying in is a promise to take at least one, and the [remise](#glossary-remise) is the fine for breaking it.

# %%
Rules(
    "rule-2",
    source="If you stay in and take no trick, you get a remise of 5. The mushka's holder is spared it.",
    ruling="The 5 is added to your score.",
)

# %% [markdown]
# Your first trick is therefore worth six points: one written off, and five not added. Make sure of it before you think of a second.

# %%
Worked(
    prepared(
        Mushka,
        "AD KD AC 9H QH / AS 7D 6C 8C 6D / 6S 7S 8D 9C 7C / 8S QD KC 10D AH",
        "keep, keep, keep, keep, AC, 6C, 7C, KC, AD, 6D, 8D, 10D, KD, 7D, 6S, QD, 9H, 8C, 7S, AH, 8S, QH, AS, 9C",
    ),
    seat=2,
    start=20,
    notes={
        20: "One trick is left. You have none so far, and neither has Bear, who holds the mushka.",
        23: "Here the mushka is only the top spade, and Owl has trumped.",
        24: "No trick for either of you. You go up to 30, while the mushka keeps Bear on 25.",
    },
)

# %%
WhatIfDeal(
    Mushka,
    "7H 8C 9C 7S 9S / 8H KC QS KS 7D / AH KH AC 9D 8D",
    trumps="D",
    prompt="You take no trick. Change your last card for the mushka.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "AH KH AC 9D 8S / 7H 8C 9C 7S 9S / 8H KC QS KS JD",
        "keep, keep, keep, AH, 7H, 8H, AC, 8C, KC, KH, 7S, JD, KS, 8S, 9S, QS, 9D, 9C",
    ),
    id="mushka/rule-2/score",
    rule="rule-2",
    hints=("One player stayed in and took nothing. That score goes up, not down.",),
)

# %%
Decide(
    prepared(Mushka, "AH KH AD QD KC / QH JH AC KD 10S / 7C 8C 7D 8D 7H", "keep, keep"),
    WriteOff(0),
    id="mushka/rule-2/write-off",
    rule="rule-2",
    offer=("pass", "keep"),
    prompt="The others have both stayed in. Play with these five cards, or pass: escape the remise.",
    hints=("Which of your cards could ever take a trick? And what does passing cost?",),
    moral="A pass gains nothing, but a remise undoes five tricks' work.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "AD KD AC 9H QH / AS 7D 6C 8C 6D / 2S 3S 2D 3C 4C / 6S 7S 8D 9C 7C / 8S QD KC 10D AH",
        "keep, keep, pass, keep, keep, AC, 6C, 7C, KC, AD, 6D, 8D, 10D, KD, 7D, 6S, QD, 9H, 8C, 7S, AH, 8S, QH, AS, 9C",
        scores=(19, 22, 15, 20, 27),
    ),
    id="mushka/rule-2/score-spared",
    rule="rule-2",
    seat=4,
    hints=(
        "Three players have no trick, but only one of them has a remise.",
        "One of the three passed, and one held the mushka.",
    ),
    moral="A remise is only for a player who stayed in, took nothing, and had no mushka.",
)

# %%
PlayOut(
    prepared(
        Mushka,
        "AD KD AC KC 8H / 7D 8D 9H KS QS / 9D 10D 7S 8S 7C",
        "keep, keep, keep, AD, 7D, 9D, KD, 8D, 10D, AC",
    ),
    WriteOff(0),
    id="mushka/rule-2/play-out",
    rule="rule-2",
    prompt="You have no trick, and must throw two cards on Owl's trumps. Escape the remise.",
    hints=("What will Owl have to lead at the end?",),
    moral="A 9 of the right suit is worth more than a king of the wrong one.",
)

# %% [markdown]
# ✓ You can tell who gets a remise, and you know two ways to escape one.

# %% [markdown]
# <span id="rule-3"></span>
#
# ## Rule 3: the mushka as a trump
#
# About one deal in four has spades as trumps. Then the mushka is at home, as the highest trump, and the whole deal is played for more.

# %%
Show({"AS": "The first trick: 10", "8S": "Any other trick: 2"})

# %%
Rules(
    "rule-3",
    source="As a trump, the mushka counts 10 in the first trick, and the other tricks count double.",
    ruling="Whenever spades are trumps, everybody's tricks are doubled.",
)

# %% [markdown]
# This is how a player who is far behind catches up.

# %%
Worked(
    prepared(
        Mushka,
        "AS KH 9D 8C 7H / 8S AH KD 9C 10C / 10S QH 7D AC 9S",
        "keep, keep, keep, AS, 8S, 9S, KH, AH, QH, KD, 7D, 9D, 10C, AC, 8C, 10S, 7H, 9C",
    ),
    start=3,
    notes={
        3: "Spades are trumps, so the mushka is the ace of trumps. You hold it, and little else.",
        6: "That is the first trick, and the mushka has taken it. Watch the score at the end.",
        12: "Fox has two ordinary tricks. In this deal each is worth 2.",
        18: "Your one trick is worth 10: more than the other four together.",
    },
)

# %%
WhatIfDeal(
    Mushka,
    "AS KH 9D 8C 7H / 8S AH KD 9C 10C / 9S QH 7D AC 10S",
    trumps="S",
    prompt="Play the mushka last, or change trumps. What is left of the 10?",
)

# %%
Decide(
    prepared(Mushka, "9H 7C 8D JD 10C / QH 10S KD 9C 8C / AS KS 7D QC 8S", "keep, keep, keep, 9H, QH"),
    WriteOff(14),
    id="mushka/rule-3/write-off",
    rule="rule-3",
    prompt="This is the first trick, and three of your cards would take it. Write off 14 or more in this deal.",
    hints=("Five doubled tricks make only 10. You need the one trick that is worth more.",),
    moral="It looks wasteful, but the mushka's 10 points are there only in the first trick.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "AH KD QC 8H 7S / 9H 7D 8C 9C 10D / 7H AD AC KS JS",
        "keep, keep, keep, AH, 9H, 7H, KD, 7D, AD, KS, 7S, 8C, AC, QC, 9C, JS, 8H, 10D",
    ),
    id="mushka/rule-3/score-of-three",
    rule="rule-3",
    seat=2,
    hints=("Spades are trumps, so tricks count double, even with the mushka in the stock. Does a remise?",),
    moral="Tricks are doubled for everybody. The remise stays 5.",
)

# %%
FillScore(
    prepared(
        Mushka,
        "KD AH 9C 8S 7C / AS 7H QC JC 10H / 6D 6H 7D 6C 8C / 9D 8H KC 10C QS",
        "keep, keep, keep, keep, AH, 7H, 6H, 8H, KD, AS, 6D, 9D, QC, 6C, KC, 7C, 10C, 9C, JC, 8C, 10H, 7D, QS, 8S",
        scores=(20, 23, 14, 18),
    ),
    id="mushka/rule-3/score-of-four",
    rule="rule-3",
    seat=1,
    hints=(
        "Your mushka took a trick. Which one?",
        "After the first trick, the mushka's is worth 2, like any other.",
    ),
    moral="You had to follow suit in the first trick, so the 10 was out of reach.",
)

# %% [markdown]
# ✓ You can score a deal in spades, and get the mushka's 10.

# %% [markdown]
# <span id="rule-4"></span>
#
# ## Rule 4: the holder may not pass
#
# The mushka is this game's [favourite](#glossary-favourite) card. Rule 2 gave its holder a privilege, and here is the duty that goes with it.

# %%
Show({"AS 6C 7C 8D 9D": "Even this hand must stay in"})

# %%
Rules(
    "rule-4",
    "keep-favourite",
    source="Whoever holds the mushka may not pass.",
    ruling="Nor may it be discarded.",
)

# %% [markdown]
# So every pass tells you something: the mushka is not in that hand.

# %%
Worked(
    prepared(
        Mushka,
        "7S 8C 9C 6D 7D / AS 6C 7C 8D 9D / KH QH AC KD JS / AH 10H QC JD 9H",
        "pass, buy 6C 7C 8D 9D, keep, keep",
        stock="JH AD 8S 6H",
    ),
    seat=1,
    notes={
        0: "Bear's hand and yours are nearly the same: no trumps, and small cards. But you hold the mushka.",
        1: "Bear may sit out. You may not.",
        2: "So you swap all that you can. The mushka itself has to stay.",
        4: "It is no hardship: rule 2 spares you the remise, so you have nothing to lose.",
    },
)

# %%
WhatIfBuying(
    Mushka,
    "AS 7C 8C 7D 9D",
    trumps="H",
    prompt="Change the mushka for another card. May you pass now?",
)

# %%
Decide(
    prepared(Mushka, "AS 7C 8C 7D 9D / KH QH AC KD JS / AH 10H QC JD 9H"),
    id="mushka/rule-4/legal-move",
    rule="rule-4",
    prompt="A poor hand, and it is your turn. Pass, keep or buy: what may you do?",
    hints=("Find the ace of spades. Its holder must stay in, and so must the card.",),
    moral="Keeping all five is allowed, and so is any swap that leaves you the mushka.",
)

# %%
FindFoul(
    prepared(Mushka, "KS 2C 3D 4C 5D / AH JH 9C KD 4S / AC 2D 6C 3S 7D / AS 3C 4D 5C 6D / KH QS JD 8C 9H"),
    "pass, keep, pass, pass, keep",
    id="mushka/rule-4/foul-of-five",
    rule="rule-4",
    prompt="Three players pass, and one of them had no right to. Find that move.",
    hints=("Two of them hold a black ace. Only one of those is the mushka.",),
)

# %%
FindFoul(
    prepared(
        Mushka, "KS 7H 6C 8D 9D / 6S 7S 7C 6D 7D / AS 8C 9C 10D JD / AH QH KC QD 9H", stock="JH 10C 8H KD AC"
    ),
    "buy 7H 6C, pass, buy AS 8C, buy QD",
    id="mushka/rule-4/foul-of-four",
    rule="keep-favourite",
    prompt="One move here is only unwise, and one is a foul. Find the foul.",
    hints=("Throwing away a trump is only unwise. Which card may never be discarded?",),
    moral="The mushka's holder is in the deal, and so is the mushka.",
)

# %% [markdown]
# ✓ You know what the mushka's holder may and may not do in the buying.

# %% [markdown]
# <span id="rule-5"></span>
#
# ## Rule 5: the mushka overtakes the trump ace
#
# In most card games the ace of trumps cannot lose. Here it can.

# %%
Show({"AD": "First the trump ace", "AS": "Then the mushka takes it"})

# %%
Rules(
    "rule-5",
    source="The mushka may overtake the trump ace of diamonds or of clubs.",
    ruling="The ace must already lie in the trick. Then you need not follow suit.",
)

# %%
Worked(
    prepared(Mushka, "AD KH 7C 8C 9H / AS 8D 10H JH 7S / QC KC 9S 10S 9D", "keep, keep, keep, AD, AS, 9D"),
    seat=1,
    start=3,
    notes={
        3: "Diamonds are trumps, and Owl has their ace: in most games, a certain trick.",
        4: "You have a diamond, so ordinarily you would have to play it.",
        5: "But the trump ace lies in the trick, and that lets the mushka in.",
        6: "The fly has settled on the ace. You still have your trump, too.",
    },
)

# %% [markdown]
# ### It takes three yeses
#
# 1. Are diamonds or clubs trumps?
# 2. Is the ace of trumps in this trick?
# 3. Was it there *before* the mushka?

# %%
Show({"AD AC": "In danger", "AH": "Always safe"})

# %% [markdown]
# With one "no", the mushka is just the highest spade.
#
# The source's one sentence can be read in several ways. If your family plays it otherwise, [Play](play.ipynb) has a house rule for that.

# %%
WhatIfTrick(
    Mushka,
    "AD AS 9D",
    trumps="D",
    prompt="Turn each yes into a no: change trumps, the ace or the order.",
)

# %%
Decide(
    prepared(Mushka, "9C KH 7D 8D 9H / AC 10H JH 7S QD / AS KC 9S 10D 8C", "keep, keep, keep, 9C, AC"),
    TakeTrick(),
    id="mushka/rule-5/take",
    rule="rule-5",
    hints=("No trump beats the ace of trumps. One other card does.",),
)

# %%
MarkLegal(
    prepared(Mushka, "KH 7C 8C 9S 9H / AD 10S JC 7S QC / AS 8H QH KS 9D", "keep, keep, keep, KH, AD"),
    id="mushka/rule-5/mark-diamonds",
    rule="rule-5",
    prompt="Fox led a heart, and Owl trumped it with the ace. Mark every card that you may play.",
    hints=("Your hearts follow suit. And the trump ace need not have been led to let the mushka in.",),
    moral="You may overtake, but you never have to.",
)

# %%
WhoTakes(
    prepared(Mushka, "KS 7H 8H 9D 10D / AS 10H JH 7D QD / AC KH QH JD 8C", "keep, keep, keep, KS, AS, AC"),
    id="mushka/rule-5/who-takes",
    rule="rule-5",
    hints=("Which came first, the mushka or the trump ace?",),
    moral="The mushka overtakes only an ace that is already there. Played first, it is just a spade.",
)

# %%
MarkLegal(
    prepared(Mushka, "AH 7C 8C 9S 9D / AS 8H QH KS 7D / KC 10S JC QD 9H", "keep, keep, keep, AH"),
    id="mushka/rule-5/mark-hearts",
    rule="rule-5",
    prompt="Owl has led the ace of trumps. Mark every card that you may play.",
    hints=("The rule names two aces. Is this one of them?",),
    moral="The ace of hearts is safe from the mushka.",
)

# %%
FindFoul(
    prepared(Mushka, "AD KD AC 7H 8H / AS 9D 8D 7C 10S / QD JD KH 9S 9C", "keep, keep, keep"),
    "KD, 8D, JD, AD, AS, QD, 7H, 10S, KH",
    id="mushka/rule-5/foul",
    rule="rule-5",
    hints=("The mushka is played on an ace. Which suit is trumps?",),
    moral="It must be the ace of trumps. With clubs as trumps, the ace of diamonds lets nobody in.",
)

# %% [markdown]
# ✓ You can say when the mushka beats the ace of trumps, and settle the argument when it does not.

# %% [markdown]
# <span id="rule-6"></span>
#
# ## Rule 6: keep your spades
#
# Rules 6, 7 and 8 are advice, and going against them is never a foul. The first uses a weakness of the mushka: it is a spade, and must follow suit.

# %%
Show({"7S": "You lead this", "AS": "Out it comes", "AC": "Your ace is safe"})

# %%
Rules(
    "rule-6",
    source="Do not discard spades: leading one can force the mushka out, and make the trump ace safe.",
)

# %%
Worked(
    prepared(
        Mushka,
        "AC 7S 8H 9H 7D / AS KD QD 10H 8C / 9S KS JH JD 10C",
        "buy 8H 9H 7D, keep, keep, 7S, AS, 9S, 10H, JH, 7H, KS, AC, QD",
        stock="7H 8D 9D",
    ),
    notes={
        0: "Your one good card is the ace of trumps, and Fox's mushka is waiting for it.",
        1: "You swap your small cards, all but the smallest: the 7 of spades.",
        4: "Here is why.",
        5: "The mushka is Fox's only spade, so it has to follow suit.",
        11: "Fox plays after you, but has nothing left to overtake with.",
        12: "A worthless 7 has saved your ace, and spared you a remise.",
    },
)

# %%
WhatIfBuying(
    Mushka,
    "AC 7S 8H 9H 7D",
    trumps="C",
    prompt="Which discards go against the advice? Change the 7 of spades.",
)

# %%
Decide(
    prepared(
        Mushka,
        "7H 10D QH KS AC / JH 8D JS 7C KD / 9S AS 8C KC 9C",
        stock="10H QD JC 8S KH JD 10C QC 10S 7D QS 9H",
    ),
    Advised(),
    id="mushka/rule-6/advice",
    rule="rule-6",
    offer=("buy",),
    prompt="Swap at least one card, and follow the old advice.",
    hints=("Keep your trumps, and keep your spades. What does that leave?",),
)

# %%
Decide(
    prepared(
        Mushka,
        "AS 9S KD AC JC / 7S AD 8D 9C 8S / KC 8H QH JD 7D",
        "buy JC",
        stock="AH QD 9H JS QS QC 7H 7C 8C 10H KS 10C KH 10D 10S JH",
    ),
    Advised(),
    id="mushka/rule-6/advice-one-swap",
    rule="rule-6",
    offer=("buy",),
    prompt="Only one swap follows all the advice. Find it.",
    hints=("The 7 and 8 look useless, but you hold the trump ace, and the mushka may be about.",),
    moral="Two small spades are two chances to force the mushka out.",
)

# %%
PlayOut(
    prepared(
        Mushka,
        "KD AH AD 7S 8C / 7D 8H AS 9H 10H / JH AC KC QC 8D",
        "keep, keep, keep, KD, 7D, 8D, AH, 8H, JH",
    ),
    Tricks(3),
    id="mushka/rule-6/play-out",
    rule="rule-6",
    prompt="You have two tricks. Make your trump ace the third, although Fox holds the mushka.",
    hints=("How many spades does Fox have?",),
    moral="That is rule 6 at work: give up a spade, and your ace wins.",
)

# %% [markdown]
# ### When does it matter?
#
# Only when you hold the trump ace of diamonds or clubs, and whoever has the mushka is short of other spades. That is rare.

# %%
Show({"AD 7S": "The 7 may save the ace", "9H 7S": "Nothing to save"})

# %% [markdown]
# [The laboratory](laboratory.ipynb#advice) had bots play the same cards with this habit and without it. Keeping every spade **lost about a fifth of a point a deal**: a new card from the stock helps more often.

# %% [markdown]
# ✓ You can force the mushka out with a spade, and you know how seldom that pays.

# %% [markdown]
# <span id="rule-7"></span>
#
# ## Rule 7: lead the trump king
#
# The trump king puts a hard question to whoever holds the ace. If the ace takes your king, the mushka may pounce on it. If the ace holds back, your king wins the trick.

# %%
Show({"KD": "You lead this", "AD": "Dare it?", "AS": "Waiting"})

# %%
Rules(
    "rule-7", source="Whoever holds the trump king must lead it.", ruling="It is advice: any lead is allowed."
)

# %%
Worked(
    prepared(
        Mushka,
        "KD QD AH 7C 8S / AD 9C 10C 7H JS / AS 8H 9H QC 8D",
        "keep, keep, keep, KD, AD, AS, 8H, AH, 7H, QD, 9C, 8D",
    ),
    start=3,
    notes={
        3: "You hold the trump king. At a real table you would not know where the ace and the mushka are.",
        4: "Leading the king is how you find out.",
        5: "The ace is Fox's only trump, so out it comes.",
        6: "Owl cannot resist it. Your king is lost, but the two most dangerous cards have gone with him.",
        12: "Now your queen is the highest trump, and nothing can overtake her.",
    },
)

# %%
WhatIfTurn(
    Mushka,
    "KD AH 9C 8S 7H",
    trumps="D",
    prompt="You lead. Change trumps, or the king, and the advice changes too.",
)

# %%
Decide(
    prepared(Mushka, "9D QD JD 7H KC / 7S AH 10S 8S 8H / JS KH 10H JH 8C", "keep, keep, keep"),
    Advised(),
    id="mushka/rule-7/advice",
    rule="rule-7",
    prompt="You lead. Choose the card that the old advice recommends.",
    hints=("Which suit is trumps, and which of its cards do you hold?",),
)

# %%
WhoTakes(
    prepared(
        Mushka,
        "KC 7H 8H 9D 10D / 7C 10H JH 7D QD / AC KH QH JD 8S / KS QS 6H 6D 9C",
        "keep, keep, keep, keep, KC, 7C, AC, 9C",
    ),
    id="mushka/rule-7/who-takes",
    rule="rule-7",
    prompt="You have led the trump king, and no mushka appears. Which card takes the trick?",
    hints=("With no mushka in it, this is an ordinary trick of trumps.",),
    moral="That is the price of the advice: the king is often lost to the ace.",
)

# %%
FindFoul(
    prepared(Mushka, "KD AH 9C 8S 7H / 8H QC JS 10S 7D / 9H AC 7S QS JD", "keep, keep, keep"),
    "AH, 8H, 9H, 9C, QC, AC, QS, KD, 10S",
    id="mushka/rule-7/foul",
    rule="rule-7",
    prompt="The trump king's holder ignores the advice, and somebody breaks a rule. Find the foul.",
    hints=("Any card may be led. Look at those who do not follow suit.",),
    moral="Not leading the king may cost you a trick, but no referee will stop you.",
)

# %%
PlayOut(
    prepared(Mushka, "9D AS 10S 8S 10D / AH 8D QH KC 9C / 7S 7H KH 10C AC", "keep, keep, keep, AS, 9C, 7S"),
    Tricks(3),
    id="mushka/rule-7/play-out",
    rule="rule-7",
    prompt="You have one trick, and the lead. Take two more.",
    hints=("If you lead hearts yourself, Fox's king takes a trick. Make Fox lead them.",),
    moral="The trump king lost his trick, and won you another.",
)

# %% [markdown]
# ### When does it matter?
#
# The advice is sound when you hold the queen too. Even if the king falls, he clears the way for her.

# %%
Show({"KD QD": "Lead the king", "KD": "Alone, he should wait"})

# %% [markdown]
# In [the laboratory](laboratory.ipynb#advice), always leading him **lost a little**, because he so often ran into the ace.

# %% [markdown]
# ✓ You know what leading the trump king can win, and what it can cost.

# %% [markdown]
# <span id="rule-8"></span>
#
# ## Rule 8: save the trump ace
#
# When you hold both the ace and the king of trumps, the king is the safer of the two. The mushka can overtake only the ace.

# %%
Show({"KC": "Play him now", "AC": "Save this"})

# %%
Rules(
    "rule-8",
    source="With both the ace and the king of trumps, save the ace.",
    ruling="It is advice: either card is allowed.",
)

# %%
Worked(
    prepared(
        Mushka,
        "AC KC 8S 9H 7D / AS 7C KH 10D QD / 9S JS QH 8D 9C",
        "keep, keep, keep, KC, 7C, 9C, 8S, AS, 9S, QD, 8D, 7D, KH, QH, 9H, 10D, JS, AC",
    ),
    start=3,
    notes={
        3: "You hold the ace and the king of trumps. No other trump beats either, so they look equal.",
        5: "They are not. On the ace, Fox could have played the mushka. On the king, Fox must follow suit.",
        8: "While the ace waits, a spade brings the mushka out.",
        18: "Both your trumps have taken a trick.",
    },
)

# %%
WhatIfTurn(
    Mushka,
    "AD KD 7H 8H 10C",
    led="9D",
    trumps="D",
    prompt="Take the king away. Is it still unwise to play the ace?",
)

# %%
Decide(
    prepared(Mushka, "KD 9D JD AC KC / 9C JH 9H 8C 10H / AS 7D 10D 8H 7C", "keep, keep, keep"),
    Advised(),
    id="mushka/rule-8/advice",
    rule="rule-8",
    prompt="You lead. Choose the card that the old advice recommends.",
    hints=("Rule 7 names the card to lead. Rule 8 names the card to save.",),
)

# %%
Decide(
    prepared(Mushka, "QD 7S 8C 9C JH / AD KD 7H 8H 10C / AS QS KH AC 7D", "keep, keep, keep, QD"),
    TakeTrick(),
    id="mushka/rule-8/take",
    rule="rule-8",
    prompt="Both your trumps beat the queen. Make sure of this trick.",
    hints=("Look at the hand that plays after you.",),
    moral="The king does all that the ace can do, and the mushka cannot touch him.",
)

# %%
PlayOut(
    prepared(Mushka, "AH 7C 10C 7D JC / 10D 10H AS 10S KS / 9D KC AD QS KD", "keep, keep, keep, AH, 10H, 9D"),
    Tricks(4),
    id="mushka/rule-8/play-out",
    rule="rule-8",
    prompt="You have one trick, and the lead. Finish with four.",
    hints=("Draw the trumps with the card that cannot be overtaken. Then find a moment for the ace.",),
)

# %% [markdown]
# ### When does it matter?
#
# When diamonds or clubs are trumps, and the mushka may still play after you. Once it is gone, or when you play last, your ace is as safe as your king.

# %%
Show({"AC KC": "A rare pair"})

# %% [markdown]
# In [the laboratory](laboratory.ipynb#advice) this habit **hardly changed the score**, since you seldom hold both cards.

# %% [markdown]
# ✓ You can bring the ace of trumps safely past the mushka.

# %% [markdown]
# <span id="rule-9"></span>
#
# ## Rule 9: winning the match
#
# Deal follows deal until somebody has paid off the whole debt. That is a [match](#glossary-match), and it is played for [chips](#glossary-chips): buttons or beans will do.

# %%
Rules(
    "rule-9",
    "deal-limit",
    source="Whoever writes off 25, and any remises, wins. The others pay the stake.",
    ruling="The stake is 1 chip. If several reach 0 in one deal, the lowest score wins.",
)

# %% [markdown]
# There is no prize for second place, so near the end everybody plays against the leader. For a short evening, agree to start from 10.

# %%
Worked(
    prepared(
        Mushka,
        "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
        "keep, keep, keep, AH, 8H, 7H, KH, QH, 9D, QS, 8S, KS, AC, 10C, 7C, 9S, JD, 9C",
        scores=(4, 3, 2),
    ),
    seat=2,
    start=15,
    notes={
        15: "The end of a close match. You need 2 points and have one trick. Owl needs 3 and has two.",
        16: "Whoever takes this trick wins the match.",
        18: "You are on 0, and each of the others pays you a chip.",
    },
)

# %%
WhatIfDeal(
    Mushka,
    "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
    trumps="D",
    scores=(1, 4, 5),
    rule="rule-9",
    prompt="You need one more point. Change the cards so that somebody else wins.",
)

# %%
Ask(
    prepared(
        Mushka,
        "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
        "keep, keep, keep, AH, 8H, 7H, KH, QH, 9D, QS, 8S, KS, AC, 10C, 7C, 9S, JD, 9C",
        scores=(2, 9, 3),
    ),
    Winner(),
    id="mushka/rule-9/winner",
    rule="rule-9",
    hints=("The new scores stand after the arrows. Is any of them 0 or less?",),
)

# %%
Ask(
    prepared(
        Mushka,
        "KH 9D 8C QS 7C / AS 7H AD 10C 9C / 8H 7D KC QC 9S",
        "keep, keep, keep, KH, 7H, 8H, 9D, AD, 7D, AS, 9S, QS, 10C, KC, 7C, QC, 8C, 9C",
        scores=(2, 4, 3),
    ),
    Winner(),
    id="mushka/rule-9/winner-lowest",
    rule="rule-9",
    hints=("All three have reached 0. It does not matter who got there first: who is lowest?",),
    moral="Scores are checked only when the deal is over, so play it to the end.",
)

# %%
FillChips(
    prepared(
        Mushka,
        "2C / 3C / 4C / KH QH AD 9C 8H / AC / 5H",
        "pass, pass, pass, keep, pass, pass",
        scores=(12, 30, 8, 5, 19, 21),
    ),
    id="mushka/rule-9/chips",
    rule="rule-9",
    seat=3,
    prompt="Everybody else has passed. How many chips does each player win or lose?",
    hints=("Every other player pays 1 chip, whatever their score.",),
    moral="This is the source's own example: with six players, the winner gets 5.",
)

# %%
PlayOut(
    prepared(
        Mushka,
        "AC 10C 8H 9H JD / 8D 7S KD AH JH / 7C AD QD 8S JC",
        "keep, keep, keep, AC, 7S, 7C, JD, KD, AD",
        scores=(2, 11, 4),
    ),
    Win(),
    id="mushka/rule-9/play-out",
    rule="rule-9",
    prompt="You need four tricks and have one. Fox needs just one more. Win the match.",
    hints=("Fox has one trump left, and it is lower than yours.",),
    moral="Near the end, count your rival's points as well as your own.",
)

# %% [markdown]
# ✓ You can say who has won a match, and who pays whom.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - Pass, keep or buy. Then follow suit.
# - Each trick takes 1 off your 25. If you take none, you add 5. At 0 or below, the lowest score wins.
# - With spades as trumps, tricks count 2, and the mushka counts 10 in the first trick.
# - The mushka's holder cannot pass, pays no remise, and may overtake the trump ace of diamonds or clubs.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        Mushka,
        "AS KD 7C 8H 9S / 7D QH 10C KC 8S / KS JH QC AD 9D",
        "buy 7C 8H, keep, keep, AH, QH, JH, 9S, 8S, KS, AD, AS, 7D, KD, 10C, 9D, 10D, KC, QC",
        stock="AH 10D",
    ),
    id="mushka/whole-deal/play",
    notes={
        "buy 7C 8H": "With the mushka you must stay in. Swap your 7 and your 8.",
        "AH": "A lucky buy! Lead the ace of hearts while all can follow.",
        "9S": "Save the mushka for the trump ace. Lead your small spade.",
        "AS": "There is the ace of trumps. Rule 5: overtake it!",
        "KD": "With the ace gone, your king is the highest trump.",
        "10D": "Your last card is a trump too.",
    },
)

# %% [markdown]
# ✓ You can play Mushka, and teach it.
#
# **[Play a match](play.ipynb?game=mushka)**, [practise and take the test](practice.ipynb?game=mushka), or [print a summary](summary.ipynb?game=mushka) and [keep the score](score.ipynb?game=mushka) at a real table.

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Every verdict above came from a small Python engine, and you can ask it yourself. Give it three hands and some moves. The dealer's last card makes diamonds trumps, and seat 0 leads their ace. What may seat 1 play?

# %% tags=["lab-only"]
deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
deal = deal.play("keep", "keep", "keep", "AD")
deal.legal_moves

# %% [markdown] tags=["lab-only"]
# `judge` gives the referee's word on a move, without making it.

# %% tags=["lab-only"]
for card in ["AS", "8D", "JH"]:
    verdict = deal.judge(card)
    print(card, verdict.rule, verdict)

# %% [markdown] tags=["lab-only"]
# A position never changes: `play` returns a new one. So we can try both legal cards, and let bots finish each deal. A minus is points written off. What is the mushka worth to seat 1?

# %% tags=["lab-only"]
{str(card): play_out(deal.play(card)).score for card in deal.legal_moves}

# %% [markdown] tags=["lab-only"]
# We said that about one deal in four has spades as trumps. Count them in a thousand.

# %% tags=["lab-only"]
sum(Mushka.deal(players=4, seed=seed).trump is Suit.SPADES for seed in range(1000))

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Write rule 5. `trick` is the list of cards played so far, such as `[Card("AD")]`, and `trump` is a suit, such as `Suit.DIAMONDS`. `check` shows the first case that your function gets wrong. When it passes, go on to [build the whole game from nothing](from-scratch.ipynb).


# %% tags=["lab-only"]
def may_overtake(trick, trump):
    """Return True if the mushka may now overtake the trump ace."""


check(may_overtake)
