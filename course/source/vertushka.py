# %% [markdown]
# # Vertushka
#
# Spades are always trumps, kings beat aces, and the queen of spades is worth 8.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"QS": "The vertushka"})

# %% [markdown]
# It is [Mushka](mushka.ipynb) with one card at the centre of every deal.
#
# ### What changes
#
# - **Spades are always trumps**, and every suit runs **king, queen, jack, ace, 10**.
# - The [favourite](#glossary-favourite) is the **queen of spades**, the vertushka. Her trick is worth **8**, and she brings **4** even when she is caught.
# - If nobody holds her, the dealer **searches the stock** for her.
# - **Five spades** with the queen win the match at once.
# - The ace of spades has no powers, so rules 3 and 5 to 8 are gone.

# %% [markdown]
# <span id="changes"></span>
#
# ## One hand, two games

# %%
Worked(
    prepared(
        Mushka,
        "KH QH 9D 7C AS / 7H 8H 7D 8C QS / 9H 10H KD KC 7S",
        "keep, keep, keep, KH, 7H, 9H, QH, 8H, 10H, 9D, 7D, KD, KC, 7C, 8C, 7S, AS, QS",
    ),
    seat=1,
    start=15,
    notes={
        15: "This is Mushka, and spades are trumps. One trick is left, and you have none.",
        17: "Owl has the mushka itself. Your queen has no chance.",
        18: "The others' tricks count double by rule 3, and you go up to 30.",
    },
)

# %%
Worked(
    prepared(
        Vertushka,
        "KH QH 9D 7C AS / 7H 8H 7D 8C QS / 9H 10H KD KC 7S",
        "keep, keep, keep, KH, 7H, 9H, QH, 8H, 10H, 9D, 7D, KD, KC, 7C, 8C, 7S, AS, QS",
    ),
    rule="spades-trump",
    seat=1,
    start=15,
    notes={
        15: "Now it is Vertushka. The first four tricks went just the same way.",
        17: "The ace of spades again. Here it is only the fourth-highest trump.",
        18: "One trick takes you down to 17: that is 13 points better than before.",
    },
)

# %% [markdown]
# ✓ You know that here the ace of spades bows to the queen. Now for the reasons.

# %% [markdown]
# <span id="spades-trump"></span>
#
# ## Spades are always trumps
#
# There is no [turn-up](#glossary-turn-up). The favourite is a spade, so she is a trump in every deal. Judging a hand is easy: count the spades.

# %%
Show({"7S 10S QS": "Three trumps", "AH KD": "Never trumps"})

# %%
Rules(
    "spades-trump",
    "rule-4",
    source="Spades are trumps in every deal. The favourite is the queen of spades.",
    ruling="Her holder may not pass.",
)

# %%
Worked(
    prepared(
        Vertushka,
        "KH QH 9D 8C 7D / QS 7H 8H 9C 10D / AD 10C JC 9H JH",
        "keep, buy 7H 8H 9C 10D, pass, KH, 7S",
        stock="7S KD 8D 7C",
    ),
    seat=1,
    notes={
        0: "The dealer shows nothing. You knew the trumps before you sat down.",
        2: "With the queen you may not pass, and she must stay. You swap the rest.",
        3: "Fox has no spades, and that is a good reason to sit out.",
        5: "The smallest spade beats the highest heart, in this deal and in every other.",
    },
)

# %%
WhatIfTrick(
    Vertushka,
    "KH 7S QH",
    prompt="Change the 7 of spades for the 7 of any other suit.",
)

# %%
Ask(
    prepared(Vertushka, "KH QH 9H 8C 7D / QS 7H 8S 9C 10D / AD 10C JC 9S JH"),
    Trumps(),
    id="vertushka/spades-trump/trumps",
    rule="spades-trump",
    prompt="You hold three hearts, and no card is turned up. Which suit is trumps?",
    hints=("It is the suit of this game's favourite card.",),
)

# %%
Decide(
    prepared(
        Vertushka,
        "9H 7C 8D JD 10C / KH 10S 9C 6D QD / QH 8S 7H 7D QS / KD QC KC JC 6S",
        "keep, keep, keep, keep, 9H, KH, QH",
    ),
    TakeTrick(),
    id="vertushka/spades-trump/take",
    rule="spades-trump",
    hints=("You have no hearts. Which of your cards is a trump?",),
)

# %%
FindFoul(
    prepared(
        Vertushka,
        "AS 3H 4D 7C 2H / KS JH 9S 5C KD / 2D 5H 6C 8H 3C / JS 4S QD 6D KC / QS 4H 3D 2C 7D",
        stock="QH 10C",
    ),
    "pass, buy 5C, pass, buy 6D, pass",
    id="vertushka/spades-trump/foul",
    rule="rule-4",
    prompt="Three players pass. Which of them was bound to stay in?",
    hints=("The favourite is not the ace of spades any more. Who holds the queen?",),
)

# %% [markdown]
# ✓ You know the trumps before a card is dealt, and who has to stay in.

# %% [markdown]
# <span id="french-order"></span>
#
# ## The French order
#
# Old French games put the royal family above the ace. Say it aloud for your first few deals: king, queen, jack, *then* ace.

# %%
Show({"KS QS JS AS 10S 9S": "From high to low"})

# %%
Rules(
    "french-order",
    source="The king is the highest card, and only he beats the queen.",
    ruling="So every suit runs king, queen, jack, ace, 10.",
)

# %%
Worked(
    prepared(
        Vertushka,
        "10H 7S 8D QC 9C / AH 10S JD 6C 8C / JH QS 9D KC 7C / KH 6H AD 10C 8S",
        "keep, keep, keep, keep, 10H, AH, JH, KH",
    ),
    seat=3,
    start=4,
    notes={
        4: "Four hearts are coming, each higher than the last.",
        6: "The ace still beats the 10, and all the numbers below it.",
        7: "But it loses to every picture. Bear's jack is ahead now.",
        8: "The queen would have beaten the jack, and the king beats them all.",
    },
)

# %%
WhatIfTrick(
    Vertushka,
    "AD JD 10D",
    prompt="Change the jack. Which diamonds can the ace still beat?",
)

# %%
WhoTakes(
    prepared(
        Vertushka, "AD 7S 8H QC 9C / 10D QS 9H 7C 8C / JD KS QH AC 10H", "keep, keep, keep, AD, 10D, JD"
    ),
    id="vertushka/french-order/who-takes-of-three",
    rule="french-order",
    hints=("Say the order from the top: king, queen, jack, ace, 10.",),
)

# %%
WhoTakes(
    prepared(
        Vertushka,
        "10C 7S 8H 4D 2H / AC QS 9H 7D 3C / KH JD QH 5D 10H / 9C 6S 2D 8D 4H / QD 3H 6H 9D AH",
        "keep, keep, keep, keep, keep, 10C, AC, KH, 9C, QD",
    ),
    id="vertushka/french-order/who-takes-of-five",
    rule="french-order",
    seat=2,
    hints=("Off suit, a picture wins only as a trump. Which suit was led?",),
    moral="The ace has slipped to fourth place, but it has not become a low card.",
)

# %%
Decide(
    prepared(Vertushka, "KD 7H 8H 9C 10C / JS QS 9H 7C 8C / AS KS 10S QH AC", "keep, keep, keep, KD, JS"),
    TakeTrick(),
    id="vertushka/french-order/take",
    rule="french-order",
    prompt="Owl has trumped with the jack. Take the trick all the same.",
    hints=("The order is the same in trumps. Which of your spades stands above a jack?",),
)

# %%
PlayOut(
    prepared(
        Vertushka,
        "QS KS KH QH AC / 7S 8S AD AH JC / 9S 10S 8D 7C 7H",
        "keep, keep, keep, QS, 7S, 9S, KS, 8S, 10S, KH",
    ),
    Tricks(1),
    id="vertushka/french-order/play-out",
    rule="french-order",
    prompt="Two aces and a jack, and no trick yet. Take one before the deal ends.",
    hints=(
        "Owl has three cards to get through. Which of them can you beat?",
        "Your jack stands above the ace of clubs. Let the aces go.",
    ),
    moral="It takes getting used to: here a jack is a better card than an ace.",
)

# %% [markdown]
# ✓ You can judge a trick in the French order.

# %% [markdown]
# <span id="vertushka-eight"></span>
#
# ## Her trick is worth 8
#
# She is the second-highest trump, so she has just one enemy. Get her past the king, and a third of the match is won.

# %%
Show({"QS": "Her trick: 8", "KS": "Her one enemy"})

# %%
Rules("vertushka-eight")

# %% [markdown]
# There are two safe moments: when you play last and the king is not in the trick, and when he has already gone.

# %%
Worked(
    prepared(
        Vertushka,
        "KH QH KD 9C JS / 7H 8H 9D KC QS / 9H 10H 7D 8C AS",
        "keep, keep, keep, KH, 7H, 9H, QH, 8H, 10H, KD, 9D, 7D, JS, QS, AS, KC, 8C, 9C",
    ),
    seat=1,
    start=12,
    notes={
        12: "Owl has three tricks. You have none, but you hold the vertushka.",
        14: "Only the king of spades could beat her, and Fox does not have him.",
        15: "That trick is worth 8. Any other that you take is worth the usual 1.",
        18: "Your two tricks write off 9 points, and Owl's three only 3.",
    },
)

# %%
WhatIfDeal(
    Vertushka,
    "QS KH 8D 7D 9C / 7S KD QD 9H 8C / 8S JH 10D 9D KC",
    prompt="Each column is a trick. Change a spade of the others for the king.",
)

# %%
FillScore(
    prepared(
        Vertushka,
        "KD QD 9H 7S 8C / QS KH 8D 7D 9C / KC JH 10D 9D 8S",
        "keep, keep, keep, KD, 7D, 9D, QD, 8D, 10D, 7S, QS, 8S, KH, JH, 9H, 9C, KC, 8C",
    ),
    id="vertushka/vertushka-eight/score",
    rule="vertushka-eight",
    hints=(
        "Find the trick that the queen took. It is worth 8 in place of 1.",
        "Fox has her trick and one more. Nothing is doubled.",
    ),
    moral="It is 8 for her trick, not 8 on top of it.",
)

# %%
Decide(
    prepared(
        Vertushka,
        "KH QH KD 9C 8C / 7H 8H 7D KS JS / 9H 10H QS 7S 8S",
        "keep, keep, keep, KH, 7H, 9H, QH, 8H, 10H, KD, 7D",
    ),
    WriteOff(8),
    id="vertushka/vertushka-eight/write-off",
    rule="vertushka-eight",
    prompt="Owl holds the king of spades. Find the moment to win 8 with your queen.",
    hints=(
        "Owl has already played to this trick, and you are last.",
        "A small spade would take it too, but will the queen be this safe again?",
    ),
    moral="When you play last and the king is not in the trick, her 8 points are certain.",
)

# %%
PlayOut(
    prepared(
        Vertushka,
        "KH KD QS 9S 8S / 7H 7D KS 9C 8C / 9H 8D 7S 10H QC",
        "keep, keep, keep, KH, 7H, 9H, KD, 7D, 8D",
    ),
    WriteOff(11),
    id="vertushka/vertushka-eight/play-out",
    rule="vertushka-eight",
    prompt="You have two tricks, and Fox has the king of spades. Write off 11 or more.",
    hints=(
        "You need the queen's 8, so the king must be gone before she comes out.",
        "He is Fox's only spade. Any spade lead forces him out.",
    ),
    moral="Send a small trump ahead to draw the king, and the queen is the highest card left.",
)

# %% [markdown]
# ✓ You can pick the moment to play the queen.

# %% [markdown]
# <span id="vertushka-four"></span>
#
# ## Caught by the king
#
# With the queen you may not pass, so it would be harsh to punish you for bad luck. You get a consolation.

# %%
Show({"KS": "Takes the trick", "QS": "Still writes off 4"})

# %%
Rules("vertushka-four")

# %%
Worked(
    prepared(
        Vertushka,
        "KD QD KC KS 9H / 7D 8D 7C 9S JH / 9D 10D 8C 7S 8H / 6D AD 9C QS 7H",
        "keep, keep, keep, keep, KD, 7D, 9D, 6D, QD, 8D, 10D, AD, KC, 7C, 8C, 9C, KS, 9S, 7S, QS, 9H, JH, 8H, 7H",
    ),
    seat=3,
    start=16,
    notes={
        16: "Fox has three tricks, and the king of spades. The queen is your only spade.",
        17: "This is the one lead that you feared.",
        20: "You had to follow suit, and the king has caught her. But wait for the score.",
        24: "Neither you nor Bear took a trick. Bear gets a remise, and you write off 4.",
    },
)

# %%
WhatIfDeal(
    Vertushka,
    "QS 7H 8D 7D 9C / KS KD QD 9H 8C / 8S JH 10D 9D KC",
    prompt="The king catches your queen. Change a card, and let her escape.",
)

# %%
MarkLegal(
    prepared(Vertushka, "KS 9H 8D QC 7C / QS 8S KH JD 9C / AS 7H 10D KC 10H", "keep, keep, keep, KS"),
    id="vertushka/vertushka-four/mark",
    rule="vertushka-four",
    prompt="Owl has led the king of spades. Mark every card that you may play.",
    hints=("The queen has no special right to stay out, and no duty to come in.",),
    moral="Both are legal, and you would play the 8 of spades. A small spade is the queen's guard.",
)

# %%
FindFoul(
    prepared(Vertushka, "KH KS 9D 8C 7C / 7H 9S JD QC 10C / 9H QS 8H 7D AC", "keep, keep, keep"),
    "KH, 7H, 8H, KS, 9S, 7D, 9D, JD, QS",
    id="vertushka/vertushka-four/foul",
    rule="vertushka-four",
    prompt="The queen of spades takes a trick here, but not honestly. Find the foul.",
    hints=("Watch what her holder plays when the king of spades is led.",),
    moral="With no guard, she must fall to the king and settle for 4.",
)

# %%
FillScore(
    prepared(
        Vertushka,
        "KS KH 9D 7C 8H / QS KD 7H 8C 9H / 6H 6D 7D 6C 8D / AS AD JH KC 10H",
        "keep, keep, pass, keep, KS, QS, AS, KH, 7H, 10H, 9D, KD, AD, 8C, KC, 7C, JH, 8H, 9H",
        scores=(21, 16, 13, 24),
    ),
    id="vertushka/vertushka-four/score",
    rule="vertushka-four",
    seat=3,
    hints=(
        "The king's trick is an ordinary trick. The 4 goes to the player who lost the queen.",
        "Owl writes off 4 for the queen, and 1 for the trick in diamonds.",
    ),
    moral="Catching the queen earns you only 1, but it halves what she brings her holder.",
)

# %% [markdown]
# ✓ You can score a deal in which the queen is caught.

# %% [markdown]
# <span id="queen-search"></span>
#
# ## The search for the queen
#
# The other favourites may sleep in the [stock](#glossary-stock) all through a deal. The vertushka always plays.

# %%
Show({"10C 7D AD 9H QS": "Card by card, until she comes"})

# %%
Rules(
    "queen-search",
    source="If she is still in the stock after the buying, it is dealt round until somebody gets her.",
    ruling="Only those who stayed get cards. Whoever gets her discards another card.",
)

# %%
Worked(
    prepared(
        Vertushka,
        "KH JS 9D 8C QH / 6H 7D 8H 6C 9C / KD 10S JC 7H 9S / KC QD 7S AH 6D",
        "keep, pass, keep, buy 6D, discard 7H",
        stock="JH 10C KS 8D AD QS",
    ),
    seat=2,
    notes={
        0: "Nobody is dealt the queen. She lies sixth in the stock.",
        2: "A player who sits out gets no card in the search.",
        3: "Only Fox can still buy. If she is in the stock after that, the search begins.",
        4: "The other turned cards are out of play, even the king. Now you hold six cards.",
        5: "Back to five, and the play can begin. With the king gone, she is sure to win.",
    },
)

# %%
WhatIfBuying(
    Vertushka,
    "KH JS 9D 8C QH",
    stock="10C 7D AD 9H QS",
    rule="queen-search",
    prompt="Three have stayed in. Move the queen up the stock, until she is yours.",
)

# %%
Ask(
    prepared(
        Vertushka,
        "KH JS 9D 8C QH / KD 10S JC 7H 9S / KC QD 7S AH 8D",
        "keep, keep, keep",
        stock="10C 7D AD 9H 8S QS",
    ),
    QueenGoesTo(),
    id="vertushka/queen-search/queen-goes-to-of-three",
    rule="queen-search",
    hints=("You are on the dealer's left, so the first card is yours. Count round the table.",),
)

# %%
Ask(
    prepared(
        Vertushka,
        "2H 5D 7C 3H 9D / KH JS 9C KD 4S / 4H 6D 2C 8D 3C / QH 10S 6S KC 8H / JC JD KS 8C 10H",
        "pass, keep, pass, keep, keep",
        stock="5H AC 7D 2S 9H 3D QS",
    ),
    QueenGoesTo(),
    id="vertushka/queen-search/queen-goes-to-of-five",
    rule="queen-search",
    seat=3,
    hints=(
        "Two players have passed. The cards skip them.",
        "The cards go to Bear, to you, to Fox, and then round again.",
    ),
    moral="The fewer players stay in, the better your chance of getting her.",
)

# %%
Decide(
    prepared(
        Vertushka, "KH JS 9D 8C QH / KD 10S JC 7H 9S / KC QD 7S AH 8D", "keep, keep, keep", stock="9C QS"
    ),
    id="vertushka/queen-search/legal-move",
    rule="queen-search",
    prompt="The search has given you the queen, and you hold six cards. Discard one.",
    hints=("Any card may go, except the one that you have just been given.",),
    moral="Only the queen has to stay. In a real game, give up a low card that is not a trump.",
)

# %%
Decide(
    prepared(
        Vertushka, "KS KH QH AD QC / 7S 8S JD AC 9H / 7H 8D 7C 8C 9D", "keep, keep, pass", stock="10H 10D QS"
    ),
    Tricks(5),
    id="vertushka/queen-search/tricks",
    rule="queen-search",
    prompt="The queen comes to you. Discard so that you can take all five tricks.",
    hints=(
        "Your spades and hearts are all winners. Compare your other two cards with Fox's.",
        "Remember the French order: a jack beats an ace, and so does a queen.",
    ),
    moral="The ace looked like your best card, and it was your only loser.",
)

# %% [markdown]
# ✓ You can search the stock for the queen. She gives a weak hand a reason to stay in.

# %% [markdown]
# <span id="five-spades"></span>
#
# ## Five spades
#
# However far behind you are, you are never out of a match of Vertushka.

# %%
Show({"7S 8S 10S AS QS": "The whole match"})

# %%
Rules("five-spades")

# %% [markdown]
# They are seldom dealt, but they can be bought. [The laboratory](laboratory.ipynb) counts how often.

# %%
Worked(
    prepared(
        Vertushka,
        "KH KD QC JH KS / QS 10S 7S 9H 8D / AS KC QD 7H 9C",
        "keep, buy 9H 8D",
        stock="9S 8S",
        scores=(2, 23, 11),
    ),
    seat=1,
    notes={
        0: "You are far behind, and Owl needs only 2 points. But you hold three spades.",
        1: "With that hand Owl expects to win the match. You will swap your two red cards.",
        2: "Owl pays 2 and Fox pays 11: what each had left. Your own 23 do not matter.",
    },
)

# %%
WhatIfBuying(
    Vertushka,
    "KS JS AS 10S 9S",
    rule="five-spades",
    prompt="Five spades, and no win. Change one card to win the match.",
)

# %%
FillChips(
    prepared(Vertushka, "KH 9D 8C JH 7D / KD QC 10H 6S 9C / QS JS 9S 8S 7S / AS KC QD 7H 6C"),
    id="vertushka/five-spades/chips-of-four",
    rule="five-spades",
    prompt="It is the first deal of the match. How many chips does each player win or lose?",
    hints=("Nobody has written anything off yet, so each of the other three pays 25.",),
    moral="That is 75 chips, where an ordinary win at this table brings 3.",
)

# %%
Decide(
    prepared(Vertushka, "KH 9D 8C JH 7D / AS KC QD 7H 9C / KS 10S 8S KD QH", "keep, keep", stock="7S QS 9H"),
    CollectNow(),
    id="vertushka/five-spades/collect-of-three",
    rule="five-spades",
    prompt="You can see the stock. Win the match with this buy.",
    hints=("You need five spades, and one of them must be the queen. How deep does she lie?",),
    moral="Two good red cards were a small price for the whole match.",
)

# %%
Ask(
    prepared(
        Vertushka, "KS JS AS 10S 9S / QS KH 8D 7C 9H / KC QD 7H 9C 8H", "keep, keep, keep", scores=(14, 20, 9)
    ),
    Winner(),
    id="vertushka/five-spades/winner",
    rule="five-spades",
    prompt="You hold the king, jack, ace, 10 and 9 of spades. Has anybody won the match?",
    hints=("Count the spades, and then look for the one card that the rule names.",),
    moral="Without the queen, five spades are just a very good hand.",
)

# %%
Decide(
    prepared(
        Vertushka,
        "KH 9D 8C JH 7D / JS 9S 7S 6S KD / AS KC QD 7H 9C / 6H 6D 7C 8H 6C",
        "keep, keep, keep, pass",
        stock="10D QS",
    ),
    CollectNow(),
    id="vertushka/five-spades/collect-of-four",
    rule="five-spades",
    prompt="The search brings you the queen. Make the most of it.",
    hints=("You must discard one card. What could the other five be?",),
    moral="Five spades count after the search too, as soon as you have discarded.",
)

# %%
FillChips(
    prepared(
        Vertushka,
        "2H 5D 7C 3H 9D / KH JS 9C KD 4H / QS 8S 5S 2S 3C / QH 10S 6S KC 8H / JC JD KS 8C 10H",
        "pass, keep, buy 3C",
        stock="4S",
        scores=(6, 30, 18, 12, 3),
    ),
    id="vertushka/five-spades/chips-of-five",
    rule="five-spades",
    seat=2,
    hints=(
        "Each of the others pays the score shown at their seat, even a player who passed.",
        "Add up those four scores. Your own score is no part of it, and there is no stake.",
    ),
    moral="Every point written off is a chip saved, and every remise costs five more.",
)

# %% [markdown]
# ✓ You can win a match at a stroke, and work out what everybody pays.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - Spades are trumps. Every suit runs K Q J A 10 9 and on down.
# - The queen of spades writes off 8 for her trick, or 4 if the king takes her. Her holder cannot pass, and has no remise.
# - If she is in the stock after the buying, it is dealt round until she turns up.
# - Five spades with her end the match, and everybody pays the points that they have left.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        Vertushka,
        "QS 8S KH 7D 9C / KS JH KD 9D QC / 9S AH 7C JD KC",
        "buy 7D 9C, keep, keep, 8S, KS, 9S, KD, JD, 10D, 9D, 7C, QS, KH, JH, AH, 8C, QC, KC",
        stock="10D 8C",
    ),
    id="vertushka/whole-deal/play",
    notes={
        "buy 7D 9C": "You hold the queen. Keep the spades and the king; swap the other two.",
        "8S": "Somebody may hold her enemy. Lead the small spade to bring him out.",
        "10D": "The king of spades has gone! For now, follow suit.",
        "QS": "You have no diamonds left. Trump with the queen, for 8.",
        "KH": "Here a king beats an ace. Lead yours.",
        "8C": "Play your last card, and watch the score.",
    },
)

# %% [markdown]
# ✓ You can play Vertushka.
#
# **[Play Vertushka](play.ipynb?game=vertushka)**, [practise and take the test](practice.ipynb?game=vertushka), or [print a summary](summary.ipynb?game=vertushka). You now know all four trick games: see them [side by side](compare.ipynb). Then comes something quite different, [Lenturlu](lenturlu.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Each game is a Python class, so one question can go to two games. An ace, a jack and a 10 meet in a trick: which takes it?

# %% tags=["lab-only"]
hands = ["AD 7S 8H QC 9C", "10D QS 9H 7C 8C", "JD KS QH AC 10H"]
for game in Mushka, Vertushka:
    deal = game(hands).play("keep", "keep", "keep", "AD", "10D", "JD")
    print(game.__name__, deal.tricks[0].winning_card)

# %% [markdown] tags=["lab-only"]
# How often is the queen caught? Every line of a score names its rule, so let bots play 500 deals, and count the lines.

# %% tags=["lab-only"]
deals = [play_out(Vertushka.deal(players=4, seed=seed)) for seed in range(500)]
rules = [line.rule for deal in deals for line in deal.score_lines]
{rule: rules.count(rule) for rule in ["vertushka-eight", "vertushka-four"]}

# %% [markdown] tags=["lab-only"]
# Move the queen up or down the stock, and see who gets her.

# %% tags=["lab-only"]
hands = ["KH JS 9D 8C QH", "KD 10S JC 7H 9S", "KC QD 7S AH 8D"]
Vertushka(hands, stock="10C 7D AD 9H QS").play("keep", "keep", "keep")

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Write the French order. `cards` is a list of cards of one suit. Each has a `rank`, such as `Rank.JACK`, and ranks compare in the usual order, with the ace on top. `check` shows the first case that your function gets wrong.


# %% tags=["lab-only"]
def highest(cards):
    """Return the card that is the highest in Vertushka."""


check(highest)
