# %% [markdown]
# # Pamphile
#
# The jack of clubs beats everything, and comes out when you choose.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"JC": "Pamphile"})

# %% [markdown]
# It is [Mushka](mushka.ipynb) with a [favourite](#glossary-favourite) that cannot lose.
#
# ### What changes
#
# - The favourite is the **jack of clubs**, Pamphile. Nothing beats him.
# - You may play him **to any trick**, and you never have to.
# - If you are dealt him, you may **announce** it and collect chips.
# - A dealer who turns him up **names the trumps**.
# - The ace of spades is an ordinary card, so rules 3 and 5 to 8 are gone.

# %% [markdown]
# <span id="changes"></span>
#
# ## One hand, two games

# %%
Worked(
    prepared(
        Mushka,
        "AH AD KD 9S 6S / JC 7D 6D 7S 8S / KS QS 9D 8D 7H / 10D JD 10S 6C 9H",
        "keep, keep, keep, keep, AD, 6D, 8D, 10D, 6S, 7S, KS, 10S, QS, 9H, 9S, 8S, JD, KD, 7D, 9D, AH, JC, 7H, 6C",
    ),
    seat=1,
    start=20,
    notes={
        20: "This is Mushka, before the last trick. You have no trick, and one lonely jack.",
        21: "Bear has kept the ace of trumps for the end.",
        24: "Your jack was just a card of the wrong suit. You go up to 30.",
    },
)

# %%
Worked(
    prepared(
        Pamphile,
        "AH AD KD 9S 6S / JC 7D 6D 7S 8S / KS QS 9D 8D 7H / 10D JD 10S 6C 9H",
        "conceal, keep, keep, keep, keep, AD, 6D, 8D, 10D, 6S, 7S, KS, 10S, QS, 9H, 9S, 8S, JD, KD, 7D, 9D, AH, JC, 7H, 6C",
    ),
    rule="pamphile-top",
    seat=1,
    start=21,
    notes={
        21: "Now it is Pamphile, with the same cards. This time you are not worried.",
        23: "He is not a trump, nor of the suit led. He does not need to be.",
        25: "The ace of trumps falls to a jack, and you go down to 24.",
    },
)

# %% [markdown]
# ✓ You know how a lonely jack turns a remise into a trick. Now for what else he can do.

# %% [markdown]
# <span id="pamphile-top"></span>
#
# ## The jack that nothing beats
#
# The mushka needed the right ace and the right moment. Pamphile needs nothing.

# %%
Show({"AD": "The ace of trumps", "JC": "Takes even that"})

# %%
Rules(
    "pamphile-top",
    "rule-4",
    source="The jack of clubs, Pamphile, beats every card. So his holder never has a remise.",
)

# %%
Worked(
    prepared(
        Pamphile,
        "KH 4S 9C 7D 2S / AH 8S 5C 3C JS / 5D QS 6C 10S 8C / AD KS 7C 3S 9S / JC 6S 4C 2C 10D",
        "conceal, keep, keep, keep, keep, keep, KH, AH, 5D, AD, JC",
    ),
    seat=4,
    start=6,
    notes={
        6: "Diamonds are trumps, and you play last. Watch each card beat the one before.",
        8: "An ace beats a king.",
        9: "A small trump beats an ace.",
        10: "The ace of trumps beats a small trump. Can anything go higher?",
        11: "Pamphile is the top of the ladder. His trick is worth 1, like any other.",
    },
)

# %%
WhatIfTrick(
    Pamphile,
    "AD JC 9D",
    trumps="D",
    prompt="Change the other cards, the trumps or the order. Can Pamphile lose?",
)

# %%
WhoTakes(
    prepared(
        Pamphile, "AC 7S 8H JD 9S / JC 10S 9H 7D KH / KC 8S QH 8D 9C", "conceal, keep, keep, keep, AC, JC, KC"
    ),
    id="pamphile/pamphile-top/who-takes-of-three",
    rule="pamphile-top",
    seat=2,
    hints=("Three trumps. One of them is more than a trump.",),
    moral="Pamphile beats the ace of trumps, whichever suit that is.",
)

# %%
WhoTakes(
    prepared(
        Pamphile,
        "QD 7S 8H 6C 9S / JS 10S 9H 7C KH / AS 8S QH 8C 6S / AD QS AH 10H 9C",
        "keep, keep, keep, keep, QD, JS, AS, AD",
    ),
    id="pamphile/pamphile-top/who-takes-of-four",
    rule="pamphile-top",
    seat=1,
    hints=(
        "Look closely at that black jack. Which suit is he?",
        "No Pamphile and no trump: this is an ordinary trick.",
    ),
    moral="Only the jack of clubs is special. The ace of spades is an ordinary card here.",
)

# %%
FillScore(
    prepared(
        Pamphile,
        "KS QS AH 9D 7H / AS 7D 8H 8C 9C / JC 8D 9H 10H 7S",
        "conceal, keep, keep, keep, AH, 8H, 9H, KS, AS, JC, 8D, 9D, 7D, QS, 8C, 7S, 7H, 9C, 10H",
        scores=(16, 20, 23),
    ),
    id="pamphile/pamphile-top/score",
    rule="pamphile-top",
    seat=2,
    hints=(
        "Pamphile brings no extra points, and spades as trumps double nothing.",
        "Owl had the ace of spades and took no trick. In this game that is a plain remise.",
    ),
    moral="The score is simple here: write off 1 for each trick, or add 5 if you took none.",
)

# %% [markdown]
# ✓ You can judge and score any trick with Pamphile in it.

# %% [markdown]
# <span id="pamphile-free"></span>
#
# ## When to play him
#
# The source does not say whether Pamphile must follow suit. We took the answer from Pam-loo, an old relative of this game, in which he comes and goes as he likes.

# %%
Rules("pamphile-free")

# %% [markdown]
# He is worth exactly one trick whenever you play him. So spend him where he also does some other good: on a rival's best card, or to win the [lead](#glossary-lead) when you need it.

# %%
Worked(
    prepared(
        Pamphile,
        "AC AD KD QS 7H / JC 7D 9D 7S KH / 8C 9C 10S 9H 8D",
        "conceal, keep, keep, keep, AC, 7D, 8C, 7S, 10S, QS, AD, JC, 8D",
    ),
    seat=1,
    start=4,
    notes={
        4: "Diamonds are trumps. Pamphile is the only club in your hand.",
        5: "Any other lone club would have to follow. Pamphile does not.",
        7: "A small trump has done the job, and you still have him.",
        11: "Now a trump is led, and you have one. Only Pamphile may go in its place.",
        13: "He stayed out when his suit was led, and came in when it was not.",
    },
)

# %%
WhatIfTurn(
    Pamphile,
    "JC QH 8H AS 9D",
    led="10H",
    trumps="D",
    prompt="Have a club led instead. Then change Pamphile for another club.",
)

# %%
MarkLegal(
    prepared(Pamphile, "KH 7S 8D QC 9S / JC QH 8H AS 9D / AH 8S 10C 7C 10D", "conceal, keep, keep, keep, KH"),
    id="pamphile/pamphile-free/mark",
    rule="pamphile-free",
    hints=("Hearts were led, so your hearts are allowed. One more card always is.",),
    moral="He may join any trick, even when you could follow suit.",
)

# %%
MarkLegal(
    prepared(
        Pamphile,
        "QC 7S 8D 6H 9S / 9C KS 10H 6D JD / JC QH 8S AD 7D / AH 6S 10C 7C 9H",
        "conceal, keep, keep, keep, keep, QC, 9C",
    ),
    id="pamphile/pamphile-free/mark-only-club",
    rule="pamphile-free",
    hints=("Cover Pamphile with your thumb. Can the rest of your hand follow suit?",),
    moral="No lead can force him out. With another club in hand, you would play that or him.",
)

# %%
PlayOut(
    prepared(
        Pamphile,
        "AD KH QS AC 7H / KD 8H 9S KC 10D / 7D JC KS 8D 9H",
        "conceal, keep, keep, keep, AD, KD, 7D, KH, 8H, 9H, QS, 9S",
    ),
    Tricks(2),
    id="pamphile/pamphile-free/play-out-wait",
    rule="pamphile-free",
    prompt="Two of your cards can take this trick. Get two of the last three.",
    hints=(
        "Pamphile can take a trick at any time. Can your king?",
        "Fox has a trump left and no more spades. Your king will never be this safe again.",
    ),
    moral="Do not spend Pamphile on a trick that a cheaper card can take.",
)

# %%
PlayOut(
    prepared(
        Pamphile,
        "AD AS KS QS 10H / 7D 9S JC AH KH / 8S 7C 8C 9H 8D",
        "conceal, keep, keep, keep, AD, 7D, 8D, AS, 9S, 8S, KS",
    ),
    Tricks(3),
    id="pamphile/pamphile-free/play-out-now",
    rule="pamphile-free",
    prompt="The trumps are gone, and Owl is playing out the spades. Take all three tricks.",
    hints=(
        "Your hearts are the highest, but only if a heart is led. Who would lead one?",
        "Take this trick, and the lead is yours.",
    ),
    moral="Waiting is not always right. Pamphile can win you the lead just when you need it.",
)

# %% [markdown]
# ✓ You can hold Pamphile back until he does the most good.

# %% [markdown]
# <span id="pamphile-lead"></span>
#
# ## Leading Pamphile
#
# He does not count as a club when clubs are led. So what does he count as when he is led himself?

# %%
Show({"JC": "Led", "8H KH": "Trumps must follow"})

# %%
Rules("pamphile-lead")

# %% [markdown]
# This is his finest moment: he wins, and he takes a trump from everybody who has one.

# %%
Worked(
    prepared(
        Pamphile,
        "JC AS KS 7D 8D / AH 9C QC JD 9D / 8C 10C 7S KD 9H",
        "conceal, keep, keep, keep, JC, AH, 9H, AS, 9C, 7S",
    ),
    start=4,
    notes={
        4: "Hearts are trumps. You would like to lead your spades, but Fox would trump them.",
        5: "He looks like a club, but this lead asks for hearts.",
        6: "Fox has two clubs and may play neither. The ace is Fox's only trump.",
        7: "One lead has drawn both trumps.",
        10: "Now your ace is safe, and so is your king.",
    },
)

# %%
WhatIfTurn(
    Pamphile,
    "QC 9C KD 7S 10H",
    led="JC",
    trumps="D",
    prompt="Pamphile is led. Change trumps, and see what you must play.",
)

# %%
MarkLegal(
    prepared(
        Pamphile,
        "JC AS KH 7H 8S / QC 9C KD 6D 10H / 8C 10C 7S AD 9H / AC 6S QH JS 9D",
        "conceal, keep, keep, keep, keep, JC",
    ),
    id="pamphile/pamphile-lead/mark",
    rule="pamphile-lead",
    prompt="Bear has led Pamphile. Mark every card that you may play.",
    hints=("Never mind the club on his card. Which suit is trumps?",),
    moral="When Pamphile is led, trumps count as the suit led.",
)

# %%
FindFoul(
    prepared(
        Pamphile,
        "AD JC 8H 7D 6H / KD QS 9C 10H 6D / 9D 8C JH QH 7H / JD AC KH 10C 9S",
        "conceal, keep, keep, keep, keep",
    ),
    "AD, 6D, 9D, JD, JC, QS, 8C, AC, 8H, 10H",
    id="pamphile/pamphile-lead/foul",
    rule="pamphile-lead",
    hints=(
        "Spades are trumps. Watch the trick to which Pamphile is led.",
        "Two players answer him with a club. Only one of them has no trump.",
    ),
    moral="Pamphile's lead was a call for spades, the trumps, and a club does not answer it.",
)

# %%
PlayOut(
    prepared(
        Pamphile,
        "AH 7S JC KD AC / 8H 9S AD 7H 10H / 9H KS QH 8S 7D",
        "conceal, keep, keep, keep, 7S, 9S, KS, 9H, AH, 8H",
    ),
    Tricks(4),
    id="pamphile/pamphile-lead/play-out",
    rule="pamphile-lead",
    prompt="You have one trick, and the lead. Take all the rest.",
    hints=(
        "Your trump king loses to Fox's ace. How many trumps does Fox hold?",
        "One lead forces that ace out and beats it too.",
    ),
    moral="Led at the right moment, Pamphile clears the way for your other cards.",
)

# %% [markdown]
# ✓ You can draw the others' trumps with Pamphile.

# %% [markdown]
# <span id="announce"></span>
#
# ## Announcing
#
# If you are dealt Pamphile, you can sell the secret. The others pay you in [chips](#glossary-chips), and in return they know that one trick is spoken for.

# %%
Rules(
    "announce",
    source="Announce Pamphile before the buying, and every other player pays you.",
    ruling="Each pays 1 chip. You may keep quiet instead.",
)

# %% [markdown]
# Keep two separate counts: points on the sheet, and chips on the table.

# %%
Worked(
    prepared(
        Pamphile,
        "7S 8D 9C 6H 10D / AH KS QD 8C 7H / JC AS 9D 6C 10H / QS 8S 6D KC 9H",
        "announce, pass, keep, buy 6C 9D, pass",
        stock="KH 7C",
    ),
    seat=2,
    notes={
        0: "You are dealt Pamphile. Owl buys first, but before that you may speak.",
        1: "Look at the seats: the chips have moved, and every score is still 25.",
        2: "Owl has paid already, and passing does not bring the chip back.",
        5: "The deal goes on as usual, except that everybody knows where Pamphile is.",
    },
)

# %%
Worked(
    prepared(
        Pamphile, "AD KD 7S 8H 9S / QS KH 10C 8D 7H / AC JH 10S 9C 9D", "buy 7S 8H, keep, keep", stock="QH JC"
    ),
    notes={
        0: "Nobody is dealt Pamphile. He is the second card of the stock.",
        1: "Lucky you! But the buying has begun, so it is too late to announce.",
        3: "No chips change hands. You have a sure trick, and it is your secret.",
    },
)

# %%
WhatIfBuying(
    Pamphile,
    "JC 7S 8H 9D QC",
    trumps="H",
    rule="announce",
    prompt="Here Pamphile is always announced. What does another jack bring?",
)

# %%
Decide(
    prepared(Pamphile, "KS 8D 9C 7H 10D / JC 7S 8H 9D QC / AH QS AD 8C 10H"),
    CollectNow(),
    id="pamphile/announce/collect",
    rule="announce",
    prompt="You are dealt Pamphile. Make him earn you some chips.",
    hints=("The others pay only for what they are told.",),
    moral="The chips are yours whatever happens in the play.",
)

# %%
FillChips(
    prepared(
        Pamphile,
        "2H 5D 7C 3S 9D / AH JH 9C KD 4D / 4H 6D 2C 8D 3C / QS 10S 6S 4S 8H /JC JD QH 8C 10H / KS 5S AD 6C 7H",
        "announce, pass, keep",
    ),
    id="pamphile/announce/chips-of-six",
    rule="announce",
    seat=1,
    hints=("Everybody else pays one chip, even those who pass. Count the players.",),
)

# %%
FillScore(
    prepared(
        Pamphile,
        "AS KS 9H 7D 8C / JC 7S 8H 9D 10C / QS 8S KH 9C AD",
        "announce, keep, keep, keep, AS, 7S, 8S, KS, JC, QS, 8H, KH, 9H, AD, 7D, 9D, 9C, 8C, 10C",
        scores=(19, 12, 22),
    ),
    id="pamphile/announce/score",
    rule="announce",
    prompt="Fox announced Pamphile and was paid. What is each player's score now?",
    hints=("Forget the chips. Only tricks and remises go on the score sheet.",),
    moral="An announcement moves chips, and never a point.",
)

# %%
FillChips(
    prepared(
        Pamphile,
        "AH KH QH AS 8D / JC 7S 8H 9D 10C / 6S 6D 7C 8C 7D / QS 8S KD 9C 9H",
        "announce, keep, keep, pass, pass, AH, JC, 7S, AS, KH, 8H, QH, 9D, 8D, 10C",
        scores=(3, 17, 20, 11),
    ),
    id="pamphile/announce/chips-of-four",
    rule="announce",
    hints=(
        "There are two payments: a chip from each for Pamphile, and a chip from each for the match.",
        "You pay Fox 1 and collect 3. Now do the same for Fox.",
    ),
    moral="Chips and points are separate counts, and each has its own winner.",
)

# %% [markdown]
# ✓ You can announce Pamphile, and keep chips and points apart.

# %% [markdown]
# <span id="name-trumps"></span>
#
# ## The dealer names trumps
#
# When the [turn-up](#glossary-turn-up) is Pamphile, the lucky dealer chooses the trumps.

# %%
Show({"AH QH 10H 7D JC": "This dealer would name hearts"})

# %%
Rules(
    "name-trumps",
    source="A dealer who turns up Pamphile may change trumps.",
    ruling="Pamphile himself names no suit. The dealer looks at the hand, and names any.",
)

# %%
Worked(
    prepared(
        Pamphile,
        "AC KC 9C 7S 8D / QS 10C 8C 9H JD / AH QH 10H 7D JC",
        "trump H, announce, pass, keep, buy 7D",
        stock="KS",
    ),
    seat=2,
    notes={
        0: "You have no other club, so clubs would only help the others. But you have three hearts.",
        1: "Pamphile is as strong as ever, and now you hold three trumps beside him.",
        2: "Everybody has seen him anyway, so keeping quiet would hide nothing.",
        3: "Fox's three clubs were nearly trumps. Now they are ordinary cards.",
    },
)

# %%
WhatIfBuying(
    Pamphile,
    "JC AH QH 10H 7D",
    prompt="You deal. Make Pamphile your last card, and see who names trumps.",
)

# %%
Ask(
    prepared(Pamphile, "AS 9H 8D 7C 6S / KH QD 10C 9S 6H / AD KS QC 8H 7D / JH 10H 9D 8S JC"),
    NextToMove(),
    id="pamphile/name-trumps/next-to-move",
    rule="name-trumps",
    seat=1,
    prompt="The cards are dealt, and the dealer has turned up Pamphile. Who is to move first?",
    hints=("Could you decide what to buy before you knew the trumps?",),
    moral="First the dealer names trumps, then comes the announcement, and then the buying.",
)

# %%
Decide(
    prepared(Pamphile, "AC KH 9C 7S 8H / QS 10C 8C 9H AD / KD 10D 8D AS JC"),
    MostTrumps(),
    id="pamphile/name-trumps/most-trumps-of-three",
    rule="name-trumps",
    hints=("Count your cards in each suit. Three trumps do more than one ace.",),
    moral="The more trumps you hold, the fewer are left for the others.",
)

# %%
Decide(
    prepared(Pamphile, "AC 4H 9C 7D 2S / QD 10C 8C 9H 3D / 5H 6D 2C JH 4S / KH QH 7H 5C 9D / KS QS AH 4C JC"),
    MostTrumps(),
    id="pamphile/name-trumps/most-trumps-of-five",
    rule="name-trumps",
    prompt="Two spades and two clubs. Which trumps give you more strong cards?",
    hints=("Pamphile takes a trick whatever you name. Leave him out, and count again.",),
    moral="Name the best suit of your other four cards. Pamphile needs no help.",
)

# %%
WhoTakes(
    prepared(
        Pamphile,
        "KS 7H 9H 6C 8S / AC 10H QH 9C 8C / 6D AH KH 7C JH / 9S AD KD QD JC",
        "trump D, announce, keep, keep, keep, keep, KS, AC, 6D, 9S",
    ),
    id="pamphile/name-trumps/who-takes",
    rule="name-trumps",
    seat=1,
    prompt="The dealer turned up Pamphile and changed trumps. Which card takes this trick?",
    hints=("The turn-up is a club, but the dealer's word counts. Look at the top of the table.",),
)

# %% [markdown]
# ✓ You can choose the trumps that suit your hand.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - The jack of clubs takes any trick. Play him when you like; led, he calls for trumps.
# - His holder cannot pass or discard him.
# - Announce him before the buying, and everybody pays you a chip. The score does not change.
# - A dealer who turns him up names any suit as trumps.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        Pamphile,
        "JC AH KH 7D 8C / AS 10D KD QC 9C / 7H AD KC 10C 8S",
        "announce, buy 7D 8C, keep, keep, JC, AS, 8S, AH, 9C, 7H, KH, QC, 10C, QH, 10D, KC, 9D, KD, AD",
        stock="9D QH",
    ),
    id="pamphile/whole-deal/play",
    notes={
        "announce": "You are dealt Pamphile. Announce him, and collect.",
        "buy 7D 8C": "Keep him and your high hearts. Swap the two small cards.",
        "JC": "Fine hearts, unless they are trumped. Lead Pamphile to draw trumps.",
        "AH": "Two trumps fell, the ace among them. Now start on your hearts.",
        "KH": "Nobody trumped. Go on.",
        "QH": "Your queen is now the highest heart.",
        "9D": "One small card is left. Play it.",
    },
)

# %% [markdown]
# ✓ You can play Pamphile.
#
# **[Play Pamphile](play.ipynb?game=pamphile)**, [practise and take the test](practice.ipynb?game=pamphile), or [print a summary](summary.ipynb?game=pamphile).

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Each game is a Python class, so one question can go to two games. A club is led, and seat 1 has no club but the jack. What may seat 1 play?

# %% tags=["lab-only"]
hands = ["AC AD KD QS 7H", "JC 7D 9D 7S KH", "8C 9C 10S 9H 8D"]
print(Mushka(hands).play("keep", "keep", "keep", "AC").legal_moves)
print(Pamphile(hands).play("conceal", "keep", "keep", "keep", "AC").legal_moves)

# %% [markdown] tags=["lab-only"]
# The source says that his holder never has a remise. Let bots play 500 deals, and collect every change in the holder's score. A remise would show as 5.

# %% tags=["lab-only"]
deals = [play_out(Pamphile.deal(players=4, seed=seed)) for seed in range(500)]
sorted({deal.score[deal.holder] for deal in deals if deal.holder is not None})

# %% [markdown] tags=["lab-only"]
# The dealer has turned up Pamphile. On this table you move for everybody. Name different trumps, and see how the same cards fare.

# %% tags=["lab-only"]
from mushka_widgets import Table

Table(Pamphile(["AC KC 9C 7S 8D", "QS 10C 8C 9H JD", "AH QH 10H 7D JC"], stock="KS 8H AD 9S 7C"))

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Which suit must the others follow? `lead` is a card, such as `Card("JC")`, and has a `suit`. `trump` is a suit. `check` shows the first case that your function gets wrong.


# %% tags=["lab-only"]
def suit_to_follow(lead, trump):
    """Return the suit that this lead calls for."""


check(suit_to_follow)
