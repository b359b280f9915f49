# %% [markdown]
# # Lenturlu
#
# No tricks and no trumps: climb together, and race to lay the king.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show({"9C 10D JH QS KC": "The king wins"})

# %% [markdown]
# This is another game altogether:
#
# - There are **no tricks, no trumps and no points**, only chips. Suits hardly matter.
# - Everybody stakes [chips](#glossary-chips) on a **[board](#glossary-board)** of five cards.
# - All players build one **[run](#glossary-run)**, a rank at a time. The ace is low.
# - Whoever lays a **king** takes the whole board.

# %% [markdown]
# <span id="changes"></span>
#
# ## The same cards in another game
#
# Take a 2, a 3, a 4, a queen and a king, none of them a trump. In Mushka that is a sorry hand. In Lenturlu it is a treasure.

# %%
Show("2H 3S 4D QH KD")

# %% [markdown]
# ### Where the name comes from
#
# The source says that the game is named after Émile-Jean Lenturlu, a dwarf at the court of Louis XIV. We could not confirm that tale, but the game is a close relative of the French *Nain Jaune*, the Yellow Dwarf, whose rules date from 1760.
#
# The source also states an aim for Mushka: to collect a sequence of cards, and so win the stakes. Of its six games, that fits only the two kinds of Lenturlu.

# %%
Worked(
    prepared(
        Mushka,
        "2H 3S 4D QH KD / / / / 5C",
        "keep, keep, keep, keep, keep, KD, 8C, 4H, 3D, QD, AC, 3C, AS, 4C, 2H, 7S, 5C, 3S, 2S, KS, 10H, QH, 3H, 6H, 7C, JC, 7H, 4D, 4S, JH",
    ),
    start=25,
    face_up=False,
    notes={
        25: "This is Mushka, and you stayed in with those five cards. Four tricks have gone, none of them to you. Here is the last.",
        30: "Five cards, no trick, and a remise to show for it.",
    },
)

# %%
Worked(
    prepared(
        Lenturlu,
        "2H 2C 3S 4D 6D 6C 9S QH KD / 5C 6S / 7H 8D 9H / / 10D JH",
        "2H, 3S, 4D, 5C, 6S, 7H, 8D, 9H, pass, 10D, JH, QH, KD",
    ),
    rule="first-king",
    face_up=False,
    notes={
        0: "This is Lenturlu. You hold the same five cards, and four more. You start with the little ones.",
        3: "2, 3, 4: each card is one higher than the last, and nobody cares about suits. That is a run.",
        5: "Fox does not try to beat you. Everybody builds the same run.",
        9: "Bear has no 10, so the turn moves on.",
        11: "The run needs a queen, and it is your turn.",
        13: "The five cards that cost you a remise have won you every chip on the board.",
    },
)

# %% [markdown]
# ✓ You know how a run climbs to the king. Now let us set the game up.

# %% [markdown]
# <span id="board"></span>
#
# ## The board
#
# Lay five cards from an old pack in the middle of the table. They are never played. They are only places to put the chips.

# %%
Show({"7D": "7", "KH": "6", "JC": "5", "AS": "4", "QS": "3"})

# %%
Rules(
    "board",
    source="The stakes on these cards are 7, 6, 5, 4 and 3. The 7 of diamonds is called the lenturlu, and so are all five together.",
    ruling="Every player puts that many chips on each, 25 in all.",
)

# %% [markdown]
# The source counts in coins, at a table of five. One of its coins is five of our chips.

# %%
Worked(
    prepared(Lenturlu, "6D / 7D / 8C 9C 10D / JH / QC KC", "6D, 7D, 8C, 9C, 10D, JH, QC, KC"),
    seat=2,
    face_up=False,
    notes={
        0: "Here is the source's table of five: 35, 30, 25, 20 and 15 chips. Each player is 25 down before a card is laid.",
        2: "That is the lenturlu itself, yet no chip moves. In this kind of the game, the board's cards only hold the stakes.",
        8: "Any king will do; it need not be the king of hearts. All 125 chips go at once, with a fee of 20 on top.",
    },
)

# %%
WhatIfPlayers(
    Lenturlu,
    players=6,
    prompt="Change the number of players, and watch the chips on each card.",
)

# %%
Ask(
    Lenturlu.deal(5, seed=1),
    Pool(Card("7D")),
    id="lenturlu/board/pool-of-five",
    rule="board",
    seat=1,
    hints=(
        "The 7 of diamonds is the easy one: each player puts 7 on it.",
        "Count the players, yourself included.",
    ),
    moral="At five chips to a coin, these are the source's 7 coins.",
)

# %%
Ask(
    Lenturlu.deal(3, seed=1),
    Pool(Card("AS")),
    id="lenturlu/board/pool-of-three",
    rule="board",
    seat=2,
    hints=("From left to right, the stakes are 7, 6, 5, 4 and 3 from each player.",),
)

# %%
Ask(
    Lenturlu.deal(4, seed=1),
    WholeBoard(),
    id="lenturlu/board/whole-board",
    rule="board",
    seat=3,
    hints=("One player stakes 7 + 6 + 5 + 4 + 3. How many players are there?",),
    moral="Your own stake never changes. The bigger the table, the richer the board.",
)

# %% [markdown]
# ✓ You can lay out the board, and count what lies on it.

# %% [markdown]
# <span id="lenturlu-deal"></span>
#
# ## The deal
#
# Nearly the whole pack is dealt. A few cards stay in the [stock](#glossary-stock), so that nobody can be sure where a run will stick.
#
# | Players | 3 | 4 | 5 | 6 | 7 |
# |---|---|---|---|---|---|
# | Cards each | 15 | 12 | 9 | 8 | 7 |
# | Stock | 7 | 4 | 7 | 4 | 3 |

# %%
Rules(
    "lenturlu-deal",
    source="All 52 cards are used. Three players get 15 each, four get 12, five get 9.",
    ruling="Six get 8 each, and seven get 7.",
)

# %%
Worked(
    prepared(Lenturlu, "5S 6H 7S KC / 8S 9S 10S / JD QH", "5S, 6H, 7S, 8S, 9S, 10S, JD, QH, KC"),
    seat=2,
    notes={
        0: "You have dealt for three: 15 cards each, and 7 left for the stock. Fox, on your left, leads.",
        3: "The hands are sorted by rank, not by suit. Do the same with real cards, and the runs leap out.",
        6: "With 15 cards you hold most ranks, so at a small table the run climbs fast.",
        9: "Nine cards, and the deal is over. Most of the pack never leaves the players' hands.",
    },
)

# %%
WhatIfPlayers(
    Lenturlu,
    players=3,
    prompt="At which table is the stock smallest?",
)

# %%
Ask(
    Lenturlu.deal(4, seed=2),
    HandSize(),
    id="lenturlu/lenturlu-deal/hand-size-of-four",
    rule="lenturlu-deal",
    seat=3,
    hints=("Four players could have 13 each, but then there would be no stock.",),
)

# %%
Ask(
    Lenturlu.deal(7, seed=2),
    HandSize(),
    id="lenturlu/lenturlu-deal/hand-size-of-seven",
    rule="lenturlu-deal",
    seat=6,
    hints=("Count the players. What is the most that each can get from 52 cards?",),
    moral="Seven players, seven cards: that one is easy to remember.",
)

# %%
Ask(
    Lenturlu.deal(6, seed=2),
    StockSize(),
    id="lenturlu/lenturlu-deal/stock-size",
    rule="lenturlu-deal",
    seat=5,
    hints=("Six players get 8 cards each, out of 52.",),
    moral="Count the stock after dealing. If it is right, the hands very likely are too.",
)

# %% [markdown]
# ✓ You can deal for any table from three to seven.

# %% [markdown]
# <span id="next-rank"></span>
#
# ## Runs
#
# Think of a ladder with thirteen rungs, from the ace up to the king. The leader may step on anywhere. After that, nobody skips a rung.

# %%
Show({"AH 2S 3S 4D 5C": "The ace is low"})

# %%
Rules(
    "next-rank", source="Lead any card. Each card after it is one rank higher.", ruling="Suits do not matter."
)

# %%
Worked(
    prepared(Lenturlu, "AH / 2S 3D / 5D / 4C / / 5H 6S /", "AH, 2S, 3D, pass, 4C, pass, 5H, 6S"),
    notes={
        0: "Seven players, all hands face up. You lead, and you choose an ace.",
        1: "Here the ace is the lowest card. The empty place shows what must come next: a 2.",
        3: "A heart, a spade, a diamond. Only the ranks count.",
        4: "Owl holds a 5, but the run needs a 4, and no rank may be skipped. Passing costs nothing, and Owl stays in the deal.",
        8: "So the run goes round the table, always upwards, until it reaches a king.",
    },
)

# %%
WhatIfTurn(
    Lenturlu,
    "AS 2D 6C 6H 8S 9D QC",
    led="5H",
    prompt="Tap the card led. Change its suit, and then its rank.",
)

# %%
Decide(
    prepared(Lenturlu, "4C 5H / 5D 6C 9H / /", "4C, 5H"),
    id="lenturlu/next-rank/legal-move",
    rule="next-rank",
    offer=("pass",),
    prompt="Bear has laid a 4 and a 5. Go on with the run.",
    hints=("Forget about following suit. Which rank comes after 5?",),
    moral="A club on a heart is fine. One rank higher is all that matters.",
)

# %%
MarkLegal(
    prepared(Lenturlu, "7C / 8S 9H / 9D 10S 10D 10C JH", "7C, 8S, 9H"),
    id="lenturlu/next-rank/mark-of-three",
    rule="next-rank",
    prompt="Mark every card that you may lay. If there is none, mark nothing and check.",
    hints=(
        "The run ends in a 9. A card that is merely higher will not do: it must be the very next.",
        "Look for 10s, in any suit.",
    ),
    moral="Any of the three will do, but only one of them: after it, the run needs a jack.",
)

# %%
MarkLegal(
    prepared(Lenturlu, "10H / JS / QC / AC AS QD /", "10H, JS, QC"),
    id="lenturlu/next-rank/mark-of-five",
    rule="next-rank",
    prompt="Mark every card that you may lay. If there is none, mark nothing and check.",
    hints=("What comes after a queen? And where does the ace stand in this game?",),
    moral="Aces are low, so an ace can start a run but never continue one.",
)

# %% [markdown]
# ✓ You can see which card a run needs next.

# %% [markdown]
# <span id="must-lay"></span>
#
# ## The duty to lay
#
# Every card that you lay brings somebody nearer to a king, so you would often rather hold it back. You may not. Otherwise nobody would ever lay a queen for somebody else.

# %%
Show({"4C 5H 6D": "All three, now", "7S": "Has to wait"})

# %%
Rules(
    "must-lay",
    "three-cards",
    source="In your turn, lay every card that continues the run, up to three.",
    ruling="You pass only when you can lay nothing.",
)

# %%
Worked(
    prepared(
        Lenturlu,
        "AC AD 2C 3S 3H 10D JC JD QC QH KH KC / AS 2D 4C 4S 5C 6D 6C 7C 7S 7D 7H 8H / 2H 2S 3C 4H 8C 9H 9D 10C 10H JS QD KS / 3D 5H 5D 6H 6S 8D 8S 9S 10S JH QS KD",
        "3S, 4C, 5C, 6D, pass, pass, pass, 7C, 8H",
    ),
    seat=1,
    notes={
        0: "Bear leads. Look at your hand: you have five in a row, from 4 to 8.",
        2: "You may not stop here. You hold a 5, so it must go down too.",
        4: "That is three cards, and your turn is over, although you hold a 7.",
        7: "Nobody else has a 7, so the run comes back to you. A new turn means up to three more cards.",
        9: "You have no 9, so this turn ends after two cards. There is no need to say “pass”.",
    },
)

# %%
WhatIfRun(
    Lenturlu,
    "AS 4C 5H 6D 7S 10D QC",
    led="3S",
    prompt="You lay all that you must. Break your run, or change the card led.",
)

# %%
Decide(
    prepared(Lenturlu, "9D 10S / JH / QD / /", "9D, 10S, JH"),
    id="lenturlu/must-lay/legal-move",
    rule="must-lay",
    offer=("pass",),
    prompt="You have a queen but no king, so laying her can only help somebody else. What do you do?",
    hints=("Passing is only for a player who can lay nothing.",),
    moral="It hurts, but if players could hold cards back, no queen would be laid without her king.",
)

# %%
Ask(
    prepared(Lenturlu, "4D / 5S / 6S 7H 8S 9H /", "4D, 5S, 6S, 7H, 8S"),
    NextToMove(),
    id="lenturlu/must-lay/next-to-move",
    rule="three-cards",
    seat=2,
    prompt="You have just laid 6, 7 and 8, and you hold a 9. Whose move is it?",
    hints=(
        "Count the cards that you have laid in this turn.",
        "The turn goes to the player on your left. Who sits there?",
    ),
    moral="Three cards end a turn, whatever else you hold.",
)

# %%
FindFoul(
    prepared(Lenturlu, "4H 5S / 10D / 6C 7C / 8D / 8S 9D"),
    "4H, 5S, pass, 6C, 7C, pass, 8S, 9D, pass, 10D",
    id="lenturlu/must-lay/foul",
    rule="must-lay",
    hints=(
        "There are three passes. At each one, look for the next rank in that player's hand.",
        "Who passes when the run needs an 8?",
    ),
    moral="At a real table, show your hands after the deal, and a false pass comes to light.",
)

# %% [markdown]
# ✓ You know how many cards you must lay, and when your turn is over.

# %% [markdown]
# <span id="lenturlu-buy"></span>
#
# ## Buying
#
# If your hand has a gap just where the run stands, you may try your luck with the stock. Unlike in Mushka, you give nothing up.

# %%
Rules(
    "lenturlu-buy",
    "buy-needless",
    "buy-limit",
    "buy-closed",
    source="You may buy to make a run, at most two cards.",
    ruling="Buy before you lay, and only if you lack one of the next two cards. Nobody buys while a queen or a king is next.",
)

# %% [markdown]
# The source is at its least clear here, so most of this rule is our reading.

# %%
Worked(
    prepared(Lenturlu, "3H 4C / 6D 7C /", "3H, 4C, buy, buy, 5H, 6D, 7C, buy, pass", stock="QC 5H 2S"),
    seat=1,
    start=2,
    notes={
        2: "The run needs a 5. You have a 6 and a 7, but no 5, so you try the stock. It lies face up only for this lesson.",
        3: "The queen is no use yet. You keep her, and discard nothing. You may try once more.",
        4: "There it is. You hold 17 cards, and you have used both your buys for this deal.",
        7: "One bought card has let you lay three.",
        9: "Fox missed, and saves the second buy for later. Nobody ever has to buy.",
    },
)

# %%
WhatIfTurn(
    Lenturlu,
    "AS 2D 6C 7H 9S 10D KC",
    led="4H",
    move="buy",
    prompt="May you buy if a 5 is led? And if a jack is?",
)

# %%
Decide(
    prepared(Lenturlu, "9S / 10C / JD / KS / /", "9S, 10C, JD"),
    id="lenturlu/lenturlu-buy/legal-move",
    rule="buy-closed",
    prompt="You hold a king, and lack only the queen. What do you do?",
    hints=("Which card does the run need? May anybody buy for that one?",),
    moral="The last two steps cannot be bought. Keep your king ready: somebody else may lay the queen for you.",
)

# %%
PlayOut(
    prepared(Lenturlu, "6H / 7S 9C / /", "6H", stock="8C"),
    Lay(3),
    id="lenturlu/lenturlu-buy/play-out-of-four",
    rule="lenturlu-buy",
    prompt="Lay three cards in this turn. You may peek at the stock.",
    hints=("You have a 7 and a 9. Where is an 8?", "Buy first. Once your 7 is down, it is too late."),
    moral="With just one fitting card you may buy, but only before you lay it.",
)

# %%
FindFoul(
    prepared(Lenturlu, "2D 6C / 3C / 4H 5S /", stock="JS 9H QC"),
    "2D, buy, 3C, buy, 4H, 5S, buy, pass, 6C",
    id="lenturlu/lenturlu-buy/foul",
    rule="buy-needless",
    hints=(
        "Three players buy. How many fitting cards does each hold at that moment?",
        "None or one is fine. Two in a row is not.",
    ),
    moral="The stock is for players who lack a run.",
)

# %%
PlayOut(
    prepared(Lenturlu, "8H 9H / 10H / QD KD / JS QC KC /", "8H, 9H, 10H", stock="4S JD"),
    Win(),
    id="lenturlu/lenturlu-buy/play-out-of-five",
    rule="lenturlu-buy",
    prompt="Fox is next, with jack, queen and king. Get there first.",
    hints=(
        "The run needs a jack, so buying is still open.",
        "The jack is the second card of the stock, and you have two buys.",
    ),
    moral="The jack is the last card that you may buy for, and with a queen and a king in hand he is well worth both tries.",
)

# %% [markdown]
# ✓ You know when you may try the stock, and when it is closed.

# %% [markdown]
# <span id="first-king"></span>
#
# ## The first king wins
#
# The top of the ladder is all that counts. It does not matter how many cards you have laid, or how many you still hold.

# %%
Show({"JH QD KS": "Any king will do"})

# %%
Rules(
    "first-king",
    "void-deal",
    source="Whoever lays a king takes the whole board, and a fee from every other player.",
    ruling="The fee is 5 chips.",
)

# %%
Worked(
    prepared(Lenturlu, "10S / JD QD KC / /", "10S, JD, QD, KC"),
    seat=1,
    face_up=False,
    notes={
        0: "This is the source's own example. You hold jack, queen and king, and Bear leads.",
        1: "Bear could not have been kinder.",
        4: "The board holds 100, and three fees make 15. Of that, 25 was your own stake, so you are 90 up. Each of the others is 30 down.",
    },
)

# %%
Worked(
    prepared(Lenturlu, "10S JS / / /", "10S, JS, pass, pass, pass, pass", stock="QD QC QH QS"),
    seat=3,
    notes={
        0: "Look at the stock: all four queens.",
        3: "Nobody holds a queen, and nobody may buy for one.",
        5: "Fox laid the last card, but gets a turn too.",
        6: "No winner and no fee. You may play for years and never see it.",
    },
)

# %%
WhatIfRun(
    Lenturlu,
    "2D 5C 8H 10S JD QD KC",
    led="9S",
    rule="first-king",
    prompt="Your king is one card too far. Change the card led, and win.",
)

# %%
PlayOut(
    prepared(Lenturlu, "7C / / 8D 9H / 10D / JS QD KD /", "7C, pass, 8D, 9H, 10D"),
    Win(),
    id="lenturlu/first-king/play-out",
    rule="first-king",
    prompt="Take the board.",
    hints=("Tap your cards one at a time, climbing from the 10 on the table.",),
    moral="The cards left in your hand cost you nothing. Only the king counts.",
)

# %%
FillChips(
    prepared(Lenturlu, "10D / JH QC / KC", "10D, JH, QC, KC"),
    id="lenturlu/first-king/chips-of-three",
    rule="first-king",
    hints=(
        "Each loser has staked 25 and pays a fee of 5. Write a loss with a minus sign.",
        "The winner gains exactly what the other two lose.",
    ),
    moral="Owl takes 85, but 25 of those were Owl's own. The three numbers add up to zero.",
)

# %%
Ask(
    prepared(
        Lenturlu,
        "AC 2H 2C 3H 3S 6H 7S 8S 9H 10D 10H JS / 3C 5S 5C 5H 6S 7H 8D 8C 10C KC KS KH / 2D 4C 4S 4D 5D 7C 8H 9S JC JD QD QC / AD AH AS 3D 4H 6C 6D 9D 9C JH QH QS",
        "10D, JS",
    ),
    SureWinner(),
    id="lenturlu/first-king/sure-winner",
    rule="first-king",
    face_up=True,
    hints=(
        "Start with Fox. Who is the first to hold a queen?",
        "Owl must lay the queen. Go on round the table to the first player with a king.",
    ),
    moral="Fox has to pass, Owl lays the queen, and the turn comes all the way round to Fox's king.",
)

# %%
FillChips(
    prepared(Lenturlu, "9D / 10H JS / / QH KD", "9D, 10H, JS, pass, QH, KD", fee=10),
    id="lenturlu/first-king/chips-of-four",
    rule="first-king",
    seat=3,
    prompt="This table has agreed on a fee of 10. How many chips has each player won or lost, counting the stakes?",
    hints=("Each loser is down by the stake of 25 and the fee of 10.", "You gain what three players lose."),
    moral="Three times 35 is 105. The fee is a house rule; the stakes stay the same.",
)

# %% [markdown]
# ✓ You can see a win coming, and count what it pays.

# %% [markdown]
# <span id="opening-king"></span>
#
# ## Why we bar the opening king
#
# The source says that the leader may lead any card, and that the first king wins. Put the two together, and see what happens.

# %%
Show({"KS": "A whole deal in one card?"})

# %%
Worked(
    prepared(Lenturlu, "JH QD KS / / KD", "KS", opening_king=True),
    face_up=False,
    notes={
        0: "This table takes the source at its word. The chips are staked, 45 cards are dealt, and you lead.",
        1: "That was the whole deal. Fox and Owl need not have picked up their cards.",
    },
)

# %% [markdown]
# ### Not in the opening turn
#
# With three players the leader holds a king in about three deals out of four. That is no game, so here we go against the letter of the source. [The laboratory](laboratory.ipynb) works the figure out.

# %%
Rules("opening-king")

# %%
Worked(
    prepared(Lenturlu, "JH QD KS / / KD", "JH, QD, pass, KD"),
    notes={
        0: "The same cards, under our ruling. Suppose that you try to reach your king by way of the jack.",
        2: "Your king fits, but this is still the opening turn. He must wait, and the turn moves on.",
        4: "The bar is for the leader's first turn alone, so Owl's king is free to win.",
    },
)

# %%
WhatIfTurn(
    Lenturlu,
    "AD 4S 7H 9H JC QD KS",
    prompt="You open the deal. Change any card: which rank is refused?",
)

# %%
PlayOut(
    prepared(
        Lenturlu,
        "AC AH 2S 3C 4H 7H 8C 8H 10C JS JC KS / AS 2D 3S 4D 6H 6D 6C 8D 9D 10H KH KD / 2C 2H 3H 5D 5C 5S 6S 7C 10S QS QH QD / AD 3D 4C 4S 7S 8S 9C 9S 10D JH JD QC",
        opening_king=True,
    ),
    CollectNow(),
    id="lenturlu/opening-king/play-out",
    rule="opening-king",
    prompt="This table lets a king open. Win before anybody else has moved.",
    hints=("You may lead any card, and the first king wins.",),
    moral="Not much of a game, was it? From here on, our ruling holds again.",
)

# %%
MarkLegal(
    prepared(Lenturlu, "AD 4S 7H 9H QD KS KH / / / / / /"),
    id="lenturlu/opening-king/mark",
    rule="opening-king",
    prompt="You open the deal. Mark every card that you may lead.",
    hints=("Only one rank is barred. A lead need not be wise to be allowed.",),
    moral="Anything but a king: even the queen, risky as she is.",
)

# %%
Ask(
    prepared(
        Lenturlu,
        "AS AH 5S 7H JD JS JH QC KD / 3S 4C 4H 7S 9C 10S 10D QH QD / 2S 5D 6S 6D 8D 8C 8H 9H 10H / AC 2D 2C 2H 4D 4S 5C 6C QS / AD 3D 3H 3C 5H 6H 9D 10C JC",
        "JD, QC",
    ),
    SureWinner(),
    id="lenturlu/opening-king/sure-winner",
    rule="opening-king",
    face_up=True,
    prompt="You opened with jack and queen, and your king had to wait. Who will win this deal?",
    hints=(
        "Look for a king in each of the other hands. Nobody may buy for one.",
        "If they all pass, is your next turn still the opening turn?",
    ),
    moral="All four pass, and in your second turn the king is free. You were lucky that nobody else had one.",
)

# %% [markdown]
# ✓ You know why the leader has to wait with a king, and how to plan round it.

# %% [markdown]
# <span id="opening-lead"></span>
#
# ## Choosing the opening lead
#
# Nearly every move in Lenturlu is forced. The lead is the great exception, and the skill of the game lies there.

# %%
Show({"10D JH QD": "Any king wins next", "9C 10D JH": "Safer"})

# %% [markdown]
# The source says to start a run. Go one step further, and ask where your run will **stop**. Stop on a queen, and the next king wins. Stop lower, and somebody may have to lay a queen for *your* king.

# %%
Worked(
    prepared(
        Lenturlu,
        "AD 2S 4D 6C 6S 8C 8S 9S 10D JH QC KS / AH 2D 4H 6D 7D 7S 9H 10H 10C JC KD KH / 3H 3D 4S 5H 5D 5S 6H 7C 7H 9C JD KC / AS AC 2H 2C 3S 5C 8H 8D 10S QD QS QH",
        "10D, JH, QC, KD",
    ),
    notes={
        0: "You hold 9, 10, jack, queen and king. First, the hasty way: start from the 10.",
        2: "Now you would like to stop, but you must lay all that you can.",
        4: "You stopped on the queen, so one king was all that Fox needed.",
    },
)

# %%
Worked(
    prepared(
        Lenturlu,
        "AD 2S 4D 6C 6S 8C 8S 9S 10D JH QC KS / AH 2D 4H 6D 7D 7S 9H 10H 10C JC KD KH / 3H 3D 4S 5H 5D 5S 6H 7C 7H 9C JD KC / AS AC 2H 2C 3S 5C 8H 8D 10S QD QS QH",
        "9S, 10D, JH, pass, pass, QD, KS",
    ),
    notes={
        0: "The same cards. This time, start one lower.",
        3: "The limit of three stops you on the jack. To win in one turn, a rival now needs both a queen and a king.",
        4: "Fox's king is no use without a queen.",
        7: "Bear had to lay the queen, and you were next. One rank lower turned a loss of 30 into a gain of 90.",
    },
)

# %%
PlayOut(
    prepared(Lenturlu, "2C 3C 6C 7C 8S JD QD KD / / / / /"),
    Lay(3),
    id="lenturlu/opening-lead/play-out",
    rule="next-rank",
    prompt="Follow the source's advice: open with a run of three cards.",
    hints=(
        "You have two runs of three, but one of them cannot be finished in the opening turn.",
        "Start from the lowest card of 6, 7, 8.",
    ),
    moral="And your jack, queen and king are still in hand for when the run comes back.",
)

# %%
Decide(
    prepared(
        Lenturlu,
        "3D 3H 4D 5C 6H 8S 10D KS KC / AC 2H 2D 4H 7D 8H 9C QD KD / AS 4S 4C 5H 5D 6S 7H 9S KH / AH 2C 3C 8D 8C 9D JH QC QH / AD 3S 6C 7C 10C 10H JD JC JS",
        stock="10S QS 9H 5S 2S 6D 7S",
    ),
    Win(),
    id="lenturlu/opening-lead/win-of-five",
    rule="next-rank",
    prompt="All hands are face up. Find the lead that wins, whatever the others do.",
    hints=(
        "Work backwards. Your king needs a queen from somebody who has no king.",
        "Bear has a jack and a queen, and no king. Which card makes Bear lay them?",
    ),
    moral="After your 10, Bear must lay jack and queen. A single card did better than the run 3, 4, 5: what counts is where you stop.",
)

# %%
Decide(
    prepared(Lenturlu, "7C 8D 9H 10S KC / 10C JS QH KD / /"),
    Win(),
    id="lenturlu/opening-lead/win-of-four",
    rule="next-rank",
    prompt="Fox holds 10, jack, queen and king. Find the lead that wins all the same.",
    hints=(
        "Fox may lay only three cards. From which card would Fox fall just short of the king?",
        "You want to stop on the 9. But you hold a 10, so only the limit of three can stop you there.",
    ),
    moral="7, 8, 9 from you, then 10, jack, queen from Fox. The limit of three worked for you twice.",
)

# %% [markdown]
# ✓ You can choose a lead by where its run will stop.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# - Everybody stakes 25 chips on the board.
# - Each card is one rank above the last, in any suit. Lay all that you can, up to three cards.
# - You may buy twice in a deal, but not for a queen or a king.
# - The first king takes the board, and 5 chips from each player. The leader may not lay one in the opening turn.
#
# Now play a whole deal. I will suggest a move each time, but the choice is yours.

# %%
Guided(
    prepared(
        Lenturlu,
        "AH 2C 3S 3D 9C JS QS KS KD / 3H 3C 6S 9D 10C JH QC QD KC / 2S 4D 5S 5D 6H 7H 10H 10D JD / AS AD 4H 5H 5C 7C 8S 8H QH / AC 6D 7S 7D 8C 8D 9H 10S KH",
        "AH, 2C, 3S, buy, buy, pass, 4D, 5S, 6H, 7C, 8S, 9H, 10S, JS, QS, KS",
        stock="6C 2H 9S 4S 2D JC 4C",
    ),
    id="lenturlu/whole-deal/play",
    notes={
        "AH": "Save your jack, queen and king for the finish. Start low, with the ace.",
        "2C": "You hold the next rank, so you must lay it.",
        "3S": "A third card ends your turn. Then the others climb.",
        "JS": "The run has come back to you, just at the jack.",
        "QS": "Now the queen.",
        "KS": "And the king, for the whole board!",
    },
)

# %% [markdown]
# ✓ You can play Lenturlu.
#
# **[Play Lenturlu](play.ipynb?game=lenturlu)**, [practise and take the test](practice.ipynb?game=lenturlu), or [print a summary](summary.ipynb?game=lenturlu). Its [second kind](lenturlu-out.ipynb) is longer, and puts the board to real use.

# %% [markdown] tags=["lab-only"]
# ## Ask the engine
#
# Every verdict above came from a small Python engine. `prepared` deals the cards that you name, and fills up the hands. A 4 and a 5 are down: what does the referee say to seat 1?

# %% tags=["lab-only"]
deal = prepared(Lenturlu, "4C 5H / 5D 6C 9H / /", "4C, 5H")
for move in ["6C", "9H", "pass"]:
    verdict = deal.judge(move)
    print(move, verdict.rule, verdict)

# %% [markdown] tags=["lab-only"]
# We barred the opening king because, with three players, the leader holds one in about three deals out of four. Check us on a thousand deals.

# %% tags=["lab-only"]
hands = [Lenturlu.deal(players=3, seed=seed).hands[0] for seed in range(1000)]
sum(any(card.rank is Rank.KING for card in hand) for hand in hands)

# %% [markdown] tags=["lab-only"]
# Here is a fresh deal, with all hands face up. Try one lead, undo, and try another. Change the seed for other cards.

# %% tags=["lab-only"]
from mushka_widgets import Table

Table(Lenturlu.deal(players=5, seed=1))

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Write the duty to lay. `ranks` is a hand as numbers, from 1 for an ace to 13 for a king, and `last` is the number on which the run ends. `check` tries your function on real deals, and shows the first that it gets wrong.


# %% tags=["lab-only"]
def cards_to_lay(ranks, last):
    """Return how many cards the player must lay in this turn."""


check(cards_to_lay)
