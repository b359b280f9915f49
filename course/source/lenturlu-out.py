# %% [markdown]
# # Lenturlu, second kind
#
# The king wins nothing here. Be the first to empty your hand.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show("7D KH JC AS QS")

# %% [markdown]
# The board, the deal and the runs are those of [Lenturlu](lenturlu.ipynb). This is what changes:
#
# - The first player **out of cards** wins.
# - A **king** only ends a run. Its player leads to the next.
# - A card of the **[board](#glossary-board)** ends a run too, and takes the chips that lie on it.
# - If nobody can go on, the **last to lay** leads.

# %% [markdown]
# <span id="changes"></span>
#
# ## One deal, two kinds

# %%
Worked(
    prepared(Lenturlu, "AH 2S 3S 6D 7D 9D 10D JD / 2D QD KD / 3C / 4C / / 5D", "9D, 10D, JD, QD, KD"),
    face_up=False,
    notes={
        0: "The first kind. You have three tidy runs, but no king.",
        5: "Fox's king ends the deal, and you are 30 chips down.",
    },
)

# %%
Worked(
    prepared(
        LenturluOut,
        "AH 2S 3S 6D 7D 9D 10D JD / 2D QD KD / 3C / 4C / / 5D",
        "9D, 10D, JD, QD, KD, 2D, 3C, 4C, pass, 5D, 6D, 7D, AH, 2S, 3S",
    ),
    rule="first-out",
    start=4,
    face_up=False,
    notes={
        4: "The second kind, with the same cards and the same start. Fox is about to lay that king.",
        5: "Not a chip moves. Fox has won only the right to start a new run.",
        10: "The run needs a 6, and you have been waiting for that.",
        12: "In this kind the board's own cards pay, and they end the run as a king does.",
        15: "You never held a king, and you are 185 chips up.",
    },
)

# %% [markdown]
# ✓ You know how a deal can go on past its first king. Let us take the differences one at a time.

# %% [markdown]
# <span id="first-out"></span>
#
# ## Going out
#
# In the first kind, low cards were simply left in your hand. Now they are your whole problem. A run only climbs, so you can be rid of them only if somebody starts low.

# %%
Show({"AH 2S 3D": "Hard to be rid of", "QC KD": "Easy"})

# %%
Rules(
    "first-out",
    source="Whoever first lays all their cards wins.",
    ruling="The winner takes the board, and 5 chips from each player.",
)

# %%
Worked(
    prepared(
        LenturluOut,
        "4H / 2S 3C 5H 6S 7S QD KD / 8S / / 9D 10C / / JS",
        "4H, 5H, 6S, 7S, 8S, pass, 9D, 10C, pass, JS, pass, QD, KD, 2S, 3C",
    ),
    seat=1,
    face_up=False,
    notes={
        0: "Seven cards to get rid of. See them as three groups: 2 and 3; then 5, 6 and 7; then queen and king.",
        4: "One group has gone. Keep an eye on how many cards the others have left.",
        11: "Your 2 and 3 are too low for this run. To lay them, you need a new one.",
        13: "The king gives you just that.",
        15: "The board holds 175, and six fees make 30. It does not matter how many cards the others have left.",
    },
)

# %%
WhatIfRun(
    LenturluOut,
    "9C 10D JC QH KS 2H 4H",
    rule="first-out",
    prompt="You lay from the left. Change one card, and go out at once.",
)

# %%
PlayOut(
    prepared(
        LenturluOut,
        "2C 3C 4H 6C 7C 8C KC / 9D / / 10D JD / / QH /",
        "6C, 7C, 8C, 9D, pass, 10D, JD, pass, QH, pass, KC",
    ),
    Lay(3),
    id="lenturlu-out/first-out/play-out",
    rule="first-out",
    prompt="You lead, with three cards left. Go out in this turn.",
    hints=("A run only climbs. Which card must come first?",),
    moral="Lead from the bottom of a run, or you leave its lower cards stranded.",
)

# %%
FillChips(
    prepared(
        LenturluOut,
        "2C 3D 4S 5C 6D 8D 9C 10S QD KD KS KC / AS AD 5S 5H 7D 7S 8S 8C 8H 9H JH JS / AH 2H 2D 4C 4H 5D 6H 6S 6C 7C 10H 10C / AC 2S 3C 3H 3S 4D 7H 9D 10D JC JD KH",
        "KD, KS, 2C, 3D, 4S, 5S, 6H, 7C, pass, 8D, 9C, 10S, JH, pass, pass, QD, KC, 5C, 6D",
    ),
    id="lenturlu-out/first-out/chips",
    rule="first-out",
    seat=2,
    hints=(
        "Each loser has staked 25 and pays a fee of 5, however many cards are left.",
        "Owl gains what the other three lose.",
    ),
    moral="Bear laid one card and Fox none, yet they lose no more than you do. There is no second place.",
)

# %%
Decide(
    prepared(
        LenturluOut,
        "2S 3D 4S 7S JH QH KD / 2D 3S 5S 6S 7H 8D KC / 4D 8C / / 5C 9C / / 6C 10D",
        "KD, 2S, 3D, 4S, 5S, 6S, 7H, 8C, pass, 9C, pass, 10D, JH, QH, KC, 2D, 3S, 4D, pass, 5C, pass, 6C",
        stock="QD 10C",
    ),
    Win(),
    id="lenturlu-out/first-out/win",
    rule="first-out",
    prompt="You have just one fitting card, so you may buy, and it is free. Make sure of the win.",
    hints=("What would be left in your hand after buying? And what does Fox hold?",),
    moral="In this kind, every card that you buy is one more to get rid of.",
)

# %% [markdown]
# ✓ You can plan how to empty your hand, and count what it pays.

# %% [markdown]
# <span id="king-ends-run"></span>
#
# ## A king ends the run
#
# A king no longer wins, but he is still a fine card: he gives you the [lead](#glossary-lead), and the lead is how low cards leave your hand.

# %%
Show({"QD KS": "The run ends", "2H": "You start anew"})

# %%
Rules("king-ends-run")

# %%
Worked(
    prepared(LenturluOut, "10H JS KC / 2H 3S 4H QH KS / / /", "KC, 10H, JS, QH, KS, 2H, 3S, 4H"),
    notes={
        0: "You open, and in this kind you may open with a king.",
        1: "A run of one card, over at once. You have a card fewer, and you lead again.",
        5: "The source calls this run Fox's trick. It is put aside and scores nothing.",
        8: "Five cards in a row from Fox, and no foul: a lead starts a new turn, with three cards of its own.",
    },
)

# %%
WhatIfRun(
    LenturluOut,
    "QD KS 2H 3S 5C 8D 9H",
    rule="king-ends-run",
    prompt="Change the king for another card. Do you keep the lead?",
)

# %%
Ask(
    prepared(LenturluOut, "9D 10C / JS / QD KS /", "9D, 10C, JS, QD, KS"),
    NextToMove(),
    id="lenturlu-out/king-ends-run/next-to-move",
    rule="king-ends-run",
    seat=3,
    prompt="The run has reached a king. Who lays the next card?",
    hints=("The table says who laid the last card, the king.",),
    moral="You would have been next, but a king keeps the move for his player.",
)

# %%
MarkLegal(
    prepared(LenturluOut, "10S / JS / AD 4S 8C QD QC KS KD / / / /", "10S, JS, QD, KS"),
    id="lenturlu-out/king-ends-run/mark",
    rule="king-ends-run",
    prompt="Your king has just ended a run. Mark every card that you may lay now.",
    hints=("The old run has gone. Does a new one have to start from the ace?",),
    moral="Any card at all, another king included. That freedom is what a king is worth.",
)

# %%
PlayOut(
    prepared(LenturluOut, "3H 4H 5D 8C 10H JD QD KD / / / / /"),
    Lay(6),
    id="lenturlu-out/king-ends-run/play-out",
    rule="king-ends-run",
    hints=(
        "Six cards take two turns of three. The first must end with your king.",
        "From the 10, the limit of three stops you on the queen. Start one higher.",
    ),
    moral="First the run that keeps the lead, then the one that gives it away.",
)

# %% [markdown]
# ✓ You can use a king to win the lead.

# %% [markdown]
# <span id="board-card"></span>
#
# ## A board card ends the run
#
# Five cards of the pack have twins on the board. Learn them by heart, since each is as good as a king.

# %%
Show("7D KH JC AS QS")

# %%
Rules(
    "board-card",
    source="Laying a card of the board ends the run.",
    ruling="Any of the five does this, and its player leads next.",
)

# %%
Worked(
    prepared(LenturluOut, "5H 6C / 7D 8C 9C 10D / 6H JC QD / 7S 8H", "5H, 6C, 7D, 9C, 10D, JC, 6H, 7S, 8H"),
    seat=2,
    notes={
        0: "Find the board's cards in the hands. Bear has the 7 of diamonds, and you have the jack of clubs.",
        3: "The run stops dead at the 7. Bear holds an 8, but is free to lead something else.",
        6: "You hold a queen, and need not lay her: this run is over too.",
        8: "A 7, but of spades. It is an ordinary card, and the run goes on.",
        9: "So suits do matter in this kind, for exactly five cards.",
    },
)

# %%
WhatIfRun(
    LenturluOut,
    "2H 4S 6C 7S 8C 10H QD",
    led="5H",
    rule="board-card",
    prompt="Change your 7 for each of the other 7s. Which one ends the run?",
)

# %%
Decide(
    prepared(LenturluOut, "5S 6H / 7S 7D 7H / / /", "5S, 6H"),
    CollectNow(),
    id="lenturlu-out/board-card/collect",
    rule="board-card",
    offer=("pass",),
    prompt="Three of your cards fit. Lay the one that brings you chips.",
    hints=("Compare your 7s with the one on the board.",),
)

# %%
Ask(
    prepared(LenturluOut, "9C QC / 10H / / JC / /", "9C, 10H, pass, JC"),
    NextToMove(),
    id="lenturlu-out/board-card/next-to-move",
    rule="board-card",
    prompt="The last card laid is the jack of clubs, and you hold a queen. Who lays the next card?",
    hints=("Is that jack one of the five on the board?",),
    moral="The jack of clubs has ended the run, so your queen must wait for another.",
)

# %%
PlayOut(
    prepared(LenturluOut, "2S 3D 5C 6D 7D 10H JC / / / / / /"),
    Lay(7),
    id="lenturlu-out/board-card/play-out",
    rule="board-card",
    prompt="A dream of a hand. Lay all seven cards before anybody else moves.",
    hints=(
        "Split the hand into three runs. Which of them end in a card of the board?",
        "The 2 and 3 would give the lead away, so keep them for last.",
    ),
    moral="A board card takes the cards below it along. Lead it alone, and they stay behind.",
)

# %% [markdown]
# ✓ You know the five cards that stop a run.

# %% [markdown]
# <span id="restaking"></span>
#
# ## Taking a pool, and staking it again
#
# A board card is even better than a king, because it pays.

# %%
Show({"7D": "7", "KH": "6", "JC": "5", "AS": "4", "QS": "3"})

# %%
Rules(
    "board-card",
    "board",
    source="Its player takes the chips on its twin, and the players stake that card again.",
)

# %% [markdown]
# At a real table, leave the board alone, and let every other player hand over that card's stake. It comes to the same.

# %%
Worked(
    prepared(LenturluOut, "6S 7D 10H / JH / AS QS / /", "6S, 7D, 10H, JH, QS, AS"),
    face_up=False,
    notes={
        0: "Five players, each 25 down. Keep an eye on the 35 chips on the 7 of diamonds.",
        2: "You took 35 and put 7 back, like everybody else. So the card holds 35 again, and you have gone from −25 to +3.",
        5: "Now it is your turn to stake again: 3 chips. Owl took 15 and put 3 back.",
        6: "A board card pays when it is led, too. And after all this, the board is as full as ever for the winner.",
    },
)

# %%
WhatIfRun(
    LenturluOut,
    "AS 3C 5H 8D 9S JD 10C",
    rule="board-card",
    prompt="You lead your first card. Which card of the board pays most?",
)

# %%
Ask(
    prepared(LenturluOut, "JH / QC / KH / / /", "JH, QC, KH"),
    Pool(Card("KH")),
    id="lenturlu-out/restaking/pool",
    rule="board-card",
    seat=4,
    prompt="Hare has taken the chips from the king of hearts. How many lie on it when the next run begins?",
    hints=("All six players stake that card again, Hare too. Its stake is 6.",),
    moral="Just as many as before. The board never stays empty during a deal.",
)

# %%
Ask(
    prepared(LenturluOut, "10C / JC / /", "10C, JC"),
    PoolGain(),
    id="lenturlu-out/restaking/pool-gain",
    rule="board-card",
    seat=1,
    hints=("You take 20 chips. How many of them do you put back?",),
    moral="It comes to the same as 5 chips from each of the other three.",
)

# %%
PlayOut(
    prepared(LenturluOut, "3C 4S / 5C / AS 3D 6H 7S 7D 9H 9C KH / / /", "3C, 4S, 5C"),
    CollectNow(85),
    id="lenturlu-out/restaking/play-out",
    rule="board-card",
    prompt="Collect 85 chips before anybody else moves.",
    hints=(
        "You hold three of the board's cards, and you need them all.",
        "After the 6, choose the right 7. Then you are on lead, and may lead any card.",
    ),
    moral="35, 30 and 20. Those chips are yours even if somebody else goes out first.",
)

# %%
FillChips(
    prepared(LenturluOut, "6S 7D 10S / JD / QC KH", "6S, 7D, 10S, JD, QC, KH"),
    id="lenturlu-out/restaking/chips",
    rule="board-card",
    prompt="The deal is not over yet. How many chips is each player up or down so far, counting the stakes?",
    hints=(
        "Start everybody at −25.",
        "Your 7 of diamonds brings you 7 from each of the others. Owl's king of hearts brings Owl 6 from each.",
    ),
    moral="The three numbers add up to −75: just what lies on the board.",
)

# %% [markdown]
# ✓ You can collect for a board card, and stake it again.

# %% [markdown]
# <span id="dead-end"></span>
#
# ## Dead ends
#
# As cards are used up, more and more runs stop short of a king. The source does not say what happens then, so we borrowed the answer that such games usually give.

# %%
Rules("dead-end")

# %% [markdown]
# This rewards a good memory. Once all four cards of a rank are gone, the rank below it keeps the lead as surely as a king.

# %%
Worked(
    prepared(
        LenturluOut, "3S 4S QD KD KC / / /", "KD, KC, QD, pass, pass, pass, pass, 3S, 4S", stock="5D KH 9C KS"
    ),
    notes={
        0: "Count the kings: you hold two, and the other two are in the stock.",
        3: "The run needs a king. No hand holds one now, and nobody may buy for a king.",
        6: "You get a turn too, and can only pass like the rest.",
        7: "In the first kind, a run that nobody can continue makes the deal void. Here play goes on.",
        9: "With the kings out of the way, your queen was as good as a king.",
    },
)

# %%
WhatIfRun(
    LenturluOut,
    "KC QD 3S 4S 8H 9D 6C",
    stock="KH KS KD",
    rule="dead-end",
    prompt="No king is left for your queen. Take one out of the stock.",
)

# %%
Ask(
    prepared(LenturluOut, "9D / 10S JD /", "9D, 10S, JD, pass, pass, pass", stock="QH QD QC QS"),
    NextToMove(),
    id="lenturlu-out/dead-end/next-to-move",
    rule="dead-end",
    seat=2,
    prompt="Nobody has a queen, and all three of you have passed. Who leads now?",
    hints=("Look at who laid the last card, not the first.",),
    moral="Fox began the run, but the lead goes to the player who ended it.",
)

# %%
PlayOut(
    prepared(
        LenturluOut,
        "4H 7D 9D 10C QH KD KC / 2S 3C 5S JH QD KS KH / 4C / 5C / / 6H /",
        "KD, KC, 9D, 10C, JH, QD, KS, KH, 2S, 3C, 4C, 5C, pass, 6H, pass, 7D",
    ),
    Win(),
    id="lenturlu-out/dead-end/play-out-queen",
    rule="dead-end",
    prompt="All four kings have gone, and Fox is down to one card. Go out first.",
    hints=(
        "What would Fox lay on your 4? And what could anybody lay on your queen?",
        "Lead the queen, and pass when the turn comes back to you.",
    ),
    moral="A card that nobody can follow keeps the lead. It pays to count the kings.",
)

# %%
PlayOut(
    prepared(
        LenturluOut,
        "2C 3D 4H 7D 8D 10D JD / 2H 3S 4D 5S 6D 7H 9S / 8C 8H 9D JH KS KH KC / AS 2S 2D 5C 10C 10S JS / AC 7S 9C 10H JC QC KD / AD 3H 4C 5H 7C 8S 9H / AH 3C 4S 5D 6C 6S 6H",
        "2C, 3D, 4H, 5S, 6D, 7H, 8C, 9D, 10C, JS, QC, KD, AC, pass, pass, pass, 2H, 3S, 4D, pass, 5C, pass, pass, 6C, 7D",
        stock="QD QH QS",
    ),
    Win(),
    id="lenturlu-out/dead-end/play-out-jack",
    rule="dead-end",
    prompt="Fox is down to one card again. Find the dead end, and go out first.",
    hints=(
        "Which rank is in nobody's hand, and cannot be bought?",
        "Your jack is a dead end. Let him take the 10 along, and keep the 8 for last.",
    ),
    moral="Your last card needs no dead end: once it is down, nobody gets to answer it.",
)

# %% [markdown]
# ✓ You can keep the lead with a run that nobody can continue.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - The first player out of cards takes the board, and 5 chips from each player.
# - A king, a board card or a dead end stops the run, and its player leads any card.
# - A board card also collects its stake from every other player.
# - Lead the runs that keep the lead first, and the one that gives it away last.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        LenturluOut,
        "AS 3S 6D 7C 7D JC JD QS KS / 3D 4C 5S 7S 8S 9S 9H 9C QC / 2H 2C 5C 5D 6S 6C 7H 8C 10H / AH 4S 4H 4D 6H 10D JH QH KD / AD 2S 2D 3H 3C 5H 8D JS QD",
        "AS, 6D, 7D, JC, JD, QS, 3S, 4C, 5S, 6S, 7H, 8C, buy, buy, 9D, 10C, JH, QD, KS, 7C",
        stock="10C 9D KH AC 10S KC 8H",
    ),
    id="lenturlu-out/whole-deal/play",
    notes={
        "AS": "You hold four board cards. Lead the ace: it pays, and keeps the lead.",
        "6D": "Now the 6, because you can follow it with a board card.",
        "7D": "You have two 7s. Choose the one that pays.",
        "JC": "Your lead again. The jack of clubs pays too.",
        "JD": "The other jack leads up to your queen.",
        "QS": "She is the last of your board cards.",
        "3S": "Lead your lowest card, and save the king to win the lead back.",
        "KS": "The run has reached you. End it with your king.",
        "7C": "Any card may lead. Go out!",
    },
)

# %% [markdown]
# ✓ You can play both kinds of Lenturlu.
#
# That is all six games. **[Play this one](play.ipynb?game=lenturlu-out)**, [practise and take the test](practice.ipynb?game=lenturlu-out), or [print a summary](summary.ipynb?game=lenturlu-out). For something harder, try the [puzzles](puzzles.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Each game is a Python class, so the same cards can go to both kinds. Seat 1 lays a king. Is the deal over, and who has the chips?

# %% tags=["lab-only"]
for game in Lenturlu, LenturluOut:
    deal = prepared(game, "9D 10D JD / QD KD / /", "9D, 10D, JD, QD, KD")
    print(game.__name__, deal.is_over, deal.chips)

# %% [markdown] tags=["lab-only"]
# How much longer is this kind? Let bots play 100 deals of each, and average the number of moves.

# %% tags=["lab-only"]
for game in Lenturlu, LenturluOut:
    deals = [play_out(game.deal(players=5, seed=seed)) for seed in range(100)]
    print(game.__name__, sum(len(deal.moves) for deal in deals) // 100)

# %% [markdown] tags=["lab-only"]
# Let the book bot play a whole deal, and step through it. Change the seed or the number of players.

# %% tags=["lab-only"]
from mushka_widgets import Replay

Replay(play_out(LenturluOut.deal(players=6, seed=2), "book"))

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Which cards end a run? `card` has a `rank`, such as `Rank.KING`, and `card in Hand("2S 3S")` asks whether it is one of those. `check` tries all 52, and shows the first that your function gets wrong.


# %% tags=["lab-only"]
def ends_run(card):
    """Return True if laying this card ends the run."""


check(ends_run)
