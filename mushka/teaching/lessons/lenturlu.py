"""Lenturlu: the board, runs, buying, and the race to the first king.

What a player lacks matters as much as what he holds, so many of the deals name every card.
"""

from ...cards import Card
from ...coach.goals import CollectNow, Lay, Win
from ...games import Lenturlu, Mushka
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, FindFoul, MarkLegal, PlayOut
from ..exercises.facts import HandSize, NextToMove, Pool
from ..exercises.run_facts import StockSize, SureWinner, WholeBoard
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

MARK_OR_NOT = N_("Mark every card that you may lay. If there is none, mark nothing and check.")

CHANGES = Section(
    "changes",
    ("first-king",),
    name=N_("The same cards in another game"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "2H 3S 4D QH KD / / / / 5C",
                "keep, keep, keep, keep, keep, KD, 8C, 4H, 3D, QD, AC, 3C, AS, 4C, 2H, 7S, 5C, 3S, 2S, "
                "KS, 10H, QH, 3H, 6H, 7C, JC, 7H, 4D, 4S, JH",
            ),
            start=25,
            face_up=False,
            notes={
                25: N_(
                    "This is Mushka, and you stayed in with those five cards. Four tricks have gone, none of them to you. Here is the last."
                ),
                30: N_("Five cards, no trick, and a remise to show for it."),
            },
        ),
        Worked(
            prepared(
                Lenturlu,
                "2H 2C 3S 4D 6D 6C 9S QH KD / 5C 6S / 7H 8D 9H / / 10D JH",
                "2H, 3S, 4D, 5C, 6S, 7H, 8D, 9H, pass, 10D, JH, QH, KD",
            ),
            face_up=False,
            notes={
                0: N_(
                    "This is Lenturlu. You hold the same five cards, and four more. Start with the little ones."
                ),
                3: N_(
                    "2, 3, 4: each card is one higher than the last, and nobody cares about suits. That is a run."
                ),
                5: N_("Fox does not try to beat you. Everybody builds the same run."),
                9: N_("Bear has no 10, so the turn moves on."),
                11: N_("The run needs a queen, and it is your turn."),
                13: N_("The five cards that cost you a remise have won you every chip on the board."),
            },
        ),
    ],
)

BOARD = Section(
    "board",
    ("board",),
    worked=[
        Worked(
            prepared(Lenturlu, "6D / 7D / 8C 9C 10D / JH / QC KC", "6D, 7D, 8C, 9C, 10D, JH, QC, KC"),
            seat=2,
            face_up=False,
            notes={
                0: N_(
                    "Here is the source's table of five: 35, 30, 25, 20 and 15 chips. Each player is 25 down before a card is laid."
                ),
                2: N_(
                    "That is the lenturlu itself, yet no chip moves. In this kind of the game, the board's cards only hold the stakes."
                ),
                8: N_(
                    "Any king will do; it need not be the king of hearts. All 125 chips go at once, with a fee of 20 on top."
                ),
            },
        ),
    ],
    exercises=[
        Ask(
            Lenturlu.deal(5, seed=1),
            Pool(Card("7D")),
            seat=1,
            hints=(
                N_("The 7 of diamonds is the easy one: each player puts 7 on it."),
                N_("Count the players, yourself included."),
            ),
            moral=N_("At five chips to a coin, these are the source's 7 coins."),
        ),
        Ask(
            Lenturlu.deal(3, seed=1),
            Pool(Card("AS")),
            seat=2,
            hints=(N_("From left to right, the stakes are 7, 6, 5, 4 and 3 from each player."),),
        ),
        Ask(
            Lenturlu.deal(4, seed=1),
            WholeBoard(),
            seat=3,
            hints=(N_("One player stakes 7 + 6 + 5 + 4 + 3. How many players are there?"),),
            moral=N_("Your own stake never changes. The bigger the table, the richer the board."),
        ),
    ],
)

DEAL = Section(
    "lenturlu-deal",
    ("lenturlu-deal",),
    worked=[
        Worked(
            prepared(Lenturlu, "5S 6H 7S KC / 8S 9S 10S / JD QH", "5S, 6H, 7S, 8S, 9S, 10S, JD, QH, KC"),
            seat=2,
            notes={
                0: N_(
                    "You have dealt for three: 15 cards each, and 7 left for the stock. Fox, on your left, leads."
                ),
                3: N_(
                    "The hands are sorted by rank, not by suit. Do the same with real cards, and the runs leap out."
                ),
                6: N_("With 15 cards you hold most ranks, so at a small table the run climbs fast."),
                9: N_("Nine cards, and the deal is over. Most of the pack never leaves the players' hands."),
            },
        ),
    ],
    exercises=[
        Ask(
            Lenturlu.deal(4, seed=2),
            HandSize(),
            seat=3,
            hints=(N_("Four players could have 13 each, but then there would be no stock."),),
        ),
        Ask(
            Lenturlu.deal(7, seed=2),
            HandSize(),
            seat=6,
            hints=(N_("Count the players. What is the most that each can get from 52 cards?"),),
            moral=N_("Seven players, seven cards: the easiest line of the table to remember."),
        ),
        Ask(
            Lenturlu.deal(6, seed=2),
            StockSize(),
            seat=5,
            hints=(N_("Six players get 8 cards each, out of 52."),),
            moral=N_("Count the stock after dealing. If it is right, the hands very likely are too."),
        ),
    ],
)

RUNS = Section(
    "next-rank",
    ("next-rank",),
    name=N_("Runs"),
    worked=[
        Worked(
            prepared(Lenturlu, "AH / 2S 3D / 5D / 4C / / 5H 6S /", "AH, 2S, 3D, pass, 4C, pass, 5H, 6S"),
            notes={
                0: N_("Seven players, all hands face up. You lead, and you choose an ace."),
                1: N_("Here the ace is the lowest card. The empty place shows what must come next: a 2."),
                3: N_("A heart, a spade, a diamond. Only the ranks count."),
                4: N_(
                    "Owl holds a 5, but the run needs a 4, and no rank may be skipped. Passing costs nothing, and Owl stays in the deal."
                ),
                8: N_("So the run goes round the table, always upwards, until it reaches a king."),
            },
        ),
    ],
    exercises=[
        Decide(
            prepared(Lenturlu, "4C 5H / 5D 6C 9H / /", "4C, 5H"),
            offer=("pass",),
            prompt=N_("Bear has laid a 4 and a 5. Go on with the run."),
            hints=(N_("Forget about following suit. Which rank comes after 5?"),),
            moral=N_("A club on a heart is fine. One rank higher is all that matters."),
        ),
        MarkLegal(
            prepared(Lenturlu, "7C / 8S 9H / 9D 10S 10D 10C JH", "7C, 8S, 9H"),
            prompt=MARK_OR_NOT,
            hints=(
                N_(
                    "The run ends in a 9. A card that is merely higher will not do: it must be the very next."
                ),
                N_("Look for 10s, in any suit."),
            ),
            moral=N_("Any of the three will do, but only one of them: after it, the run needs a jack."),
        ),
        MarkLegal(
            prepared(Lenturlu, "10H / JS / QC / AC AS QD /", "10H, JS, QC"),
            prompt=MARK_OR_NOT,
            hints=(N_("What comes after a queen? And where does the ace stand in this game?"),),
            moral=N_("Aces are low, so an ace can start a run but never continue one."),
        ),
    ],
)

MUST_LAY = Section(
    "must-lay",
    ("must-lay", "three-cards"),
    worked=[
        Worked(
            prepared(
                Lenturlu,
                "AC AD 2C 3S 3H 10D JC JD QC QH KH KC / AS 2D 4C 4S 5C 6D 6C 7C 7S 7D 7H 8H / "
                "2H 2S 3C 4H 8C 9H 9D 10C 10H JS QD KS / 3D 5H 5D 6H 6S 8D 8S 9S 10S JH QS KD",
                "3S, 4C, 5C, 6D, pass, pass, pass, 7C, 8H",
            ),
            seat=1,
            notes={
                0: N_("Bear leads. Look at your hand: you have five in a row, from 4 to 8."),
                2: N_("You may not stop here. You hold a 5, so it must go down too."),
                4: N_("That is three cards, and your turn is over, although you hold a 7."),
                7: N_(
                    "Nobody else has a 7, so the run comes back to you. A new turn means up to three more cards."
                ),
                9: N_("You have no 9, so this turn ends after two cards. There is no need to say “pass”."),
            },
        ),
    ],
    exercises=[
        Decide(
            prepared(Lenturlu, "9D 10S / JH / QD / /", "9D, 10S, JH"),
            offer=("pass",),
            prompt=N_(
                "You have a queen but no king, so laying her can only help somebody else. What do you do?"
            ),
            hints=(N_("Passing is only for a player who can lay nothing."),),
            moral=N_(
                "It hurts, but if players could hold cards back, no queen would be laid without her king."
            ),
        ),
        Ask(
            prepared(Lenturlu, "4D / 5S / 6S 7H 8S 9H /", "4D, 5S, 6S, 7H, 8S"),
            NextToMove(),
            seat=2,
            rule="three-cards",
            prompt=N_("You have just laid 6, 7 and 8, and you hold a 9. Whose move is it?"),
            hints=(
                N_("Count the cards that you have laid in this turn."),
                N_("Play goes to the left, and the player on your left is shown first."),
            ),
            moral=N_("Three cards end a turn, whatever else you hold."),
        ),
        FindFoul(
            prepared(Lenturlu, "4H 5S / 10D / 6C 7C / 8D / 8S 9D"),
            "4H, 5S, pass, 6C, 7C, pass, 8S, 9D, pass, 10D",
            hints=(
                N_("There are three passes. At each one, look for the next rank in that player's hand."),
                N_("Who passes when the run needs an 8?"),
            ),
            moral=N_("At a real table, show your hands after the deal, and a false pass comes to light."),
        ),
    ],
)

BUYING = Section(
    "lenturlu-buy",
    ("lenturlu-buy", "buy-needless", "buy-limit", "buy-closed"),
    worked=[
        Worked(
            prepared(
                Lenturlu, "3H 4C / 6D 7C /", "3H, 4C, buy, buy, 5H, 6D, 7C, buy, pass", stock="QC 5H 2S"
            ),
            seat=1,
            start=2,
            notes={
                2: N_(
                    "The run needs a 5. You have a 6 and a 7, but no 5, so you try the stock. It lies face up only for this lesson."
                ),
                3: N_("No use just now, but you keep her, and you discard nothing. You may try once more."),
                4: N_("There it is. You hold 17 cards, and you have used both your buys for this deal."),
                7: N_("One bought card has let you lay three."),
                9: N_("Fox missed, and saves the second buy for later. Nobody ever has to buy."),
            },
        ),
    ],
    exercises=[
        Decide(
            prepared(Lenturlu, "9S / 10C / JD / KS / /", "9S, 10C, JD"),
            rule="buy-closed",
            prompt=N_("You hold a king, and lack only the queen. What do you do?"),
            hints=(N_("Which card does the run need? May anybody buy for that one?"),),
            moral=N_(
                "The last two steps cannot be bought. Keep your king ready: somebody else may lay the queen for you."
            ),
        ),
        PlayOut(
            prepared(Lenturlu, "6H / 7S 9C / /", "6H", stock="8C"),
            Lay(3),
            prompt=N_("Lay three cards in this turn. You may peek at the stock."),
            hints=(
                N_("You have a 7 and a 9. Where is an 8?"),
                N_("Buy first. Once your 7 is down, it is too late."),
            ),
            moral=N_("With just one fitting card you may buy, but only before you lay it."),
        ),
        FindFoul(
            prepared(Lenturlu, "2D 6C / 3C / 4H 5S /", stock="JS 9H QC"),
            "2D, buy, 3C, buy, 4H, 5S, buy, pass, 6C",
            rule="buy-needless",
            hints=(
                N_("Three players buy. How many fitting cards does each hold at that moment?"),
                N_("None or one is fine. Two in a row is not."),
            ),
            moral=N_("The stock is for players who lack a run."),
        ),
        PlayOut(
            prepared(Lenturlu, "8H 9H / 10H / QD KD / JS QC KC /", "8H, 9H, 10H", stock="4S JD"),
            Win(),
            prompt=N_("Fox is next, with jack, queen and king. Get there first."),
            hints=(
                N_("The run needs a jack, so buying is still open."),
                N_("The jack is the second card of the stock, and you have two buys."),
            ),
            moral=N_(
                "The jack is the last card that you may buy for, and with a queen and a king in hand he is well worth both tries."
            ),
        ),
    ],
)

KING = Section(
    "first-king",
    ("first-king", "void-deal"),
    worked=[
        Worked(
            prepared(Lenturlu, "10S / JD QD KC / /", "10S, JD, QD, KC"),
            seat=1,
            face_up=False,
            notes={
                0: N_("This is the source's own example. You hold jack, queen and king, and Bear leads."),
                1: N_("Bear could not have been kinder."),
                4: N_(
                    "The board holds 100, and three fees make 15. Of that, 25 was your own stake, so you are 90 up. Each of the others is 30 down."
                ),
            },
        ),
        Worked(
            prepared(Lenturlu, "10S JS / / /", "10S, JS, pass, pass, pass, pass", stock="QD QC QH QS"),
            seat=3,
            notes={
                0: N_("Look at the stock: all four queens."),
                3: N_("Nobody holds a queen, and nobody may buy for one."),
                5: N_("Fox laid the last card, but gets a turn too."),
                6: N_("No winner and no fee. You may play for years and never see it."),
            },
        ),
    ],
    exercises=[
        PlayOut(
            prepared(Lenturlu, "7C / / 8D 9H / 10D / JS QD KD /", "7C, pass, 8D, 9H, 10D"),
            Win(),
            prompt=N_("Take the board."),
            hints=(N_("Tap your cards one at a time, climbing from the 10 on the table."),),
            moral=N_("The cards left in your hand cost you nothing. Only the king counts."),
        ),
        FillChips(
            prepared(Lenturlu, "10D / JH QC / KC", "10D, JH, QC, KC"),
            hints=(
                N_("Each loser has staked 25 and pays a fee of 5. Write a loss with a minus sign."),
                N_("The winner gains exactly what the other two lose."),
            ),
            moral=N_("Owl takes 85, but 25 of those were Owl's own. The three numbers add up to zero."),
        ),
        Ask(
            prepared(
                Lenturlu,
                "AC 2H 2C 3H 3S 6H 7S 8S 9H 10D 10H JS / 3C 5S 5C 5H 6S 7H 8D 8C 10C KC KS KH / "
                "2D 4C 4S 4D 5D 7C 8H 9S JC JD QD QC / AD AH AS 3D 4H 6C 6D 9D 9C JH QH QS",
                "10D, JS",
            ),
            SureWinner(),
            face_up=True,
            hints=(
                N_("Start with Fox. Who is the first to hold a queen?"),
                N_("Owl must lay the queen. Go on round the table to the first player with a king."),
            ),
            moral=N_(
                "Fox has to pass, Owl lays the queen, and the turn comes all the way round to Fox's king."
            ),
        ),
        FillChips(
            prepared(Lenturlu, "9D / 10H JS / / QH KD", "9D, 10H, JS, pass, QH, KD", fee=10),
            seat=3,
            prompt=N_(
                "This table has agreed on a fee of 10. How many chips has each player won or lost, counting the stakes?"
            ),
            hints=(
                N_("Each loser is down by the stake of 25 and the fee of 10."),
                N_("You gain what three players lose."),
            ),
            moral=N_("Three times 35 is 105. The fee is a house rule; the stakes stay the same."),
        ),
    ],
)

KING_IN_HAND = "JH QD KS / / KD"

OPENING_KING = Section(
    "opening-king",
    ("opening-king",),
    worked=[
        Worked(
            prepared(Lenturlu, KING_IN_HAND, "KS", opening_king=True),
            face_up=False,
            notes={
                0: N_(
                    "This table takes the source at its word. The chips are staked, 45 cards are dealt, and you lead."
                ),
                1: N_("That was the whole deal. Fox and Owl need not have picked up their cards."),
            },
        ),
        Worked(
            prepared(Lenturlu, KING_IN_HAND, "JH, QD, pass, KD"),
            notes={
                0: N_(
                    "The same cards, under our ruling. Suppose that you try to reach your king by way of the jack."
                ),
                2: N_(
                    "Your king fits, but this is still the opening turn. He must wait, and the turn moves on."
                ),
                4: N_("The bar is for the leader's first turn alone, so Owl's king is free to win."),
            },
        ),
    ],
    exercises=[
        PlayOut(
            prepared(
                Lenturlu,
                "AC AH 2S 3C 4H 7H 8C 8H 10C JS JC KS / AS 2D 3S 4D 6H 6D 6C 8D 9D 10H KH KD / "
                "2C 2H 3H 5D 5C 5S 6S 7C 10S QS QH QD / AD 3D 4C 4S 7S 8S 9C 9S 10D JH JD QC",
                opening_king=True,
            ),
            CollectNow(),
            prompt=N_("This table lets a king open. Win before anybody else has moved."),
            hints=(N_("You may lead any card, and the first king wins."),),
            moral=N_("Not much of a game, was it? From here on, our ruling holds again."),
        ),
        MarkLegal(
            prepared(Lenturlu, "AD 4S 7H 9H QD KS KH / / / / / /"),
            prompt=N_("You open the deal. Mark every card that you may lead."),
            hints=(N_("Only one rank is barred. A lead need not be wise to be allowed."),),
            moral=N_("Anything but a king: even the queen, risky as she is."),
        ),
        Ask(
            prepared(
                Lenturlu,
                "AS AH 5S 7H JD JS JH QC KD / 3S 4C 4H 7S 9C 10S 10D QH QD / "
                "2S 5D 6S 6D 8D 8C 8H 9H 10H / AC 2D 2C 2H 4D 4S 5C 6C QS / AD 3D 3H 3C 5H 6H 9D 10C JC",
                "JD, QC",
            ),
            SureWinner(),
            face_up=True,
            prompt=N_("You opened with jack and queen, and your king had to wait. Who will win this deal?"),
            hints=(
                N_("Look for a king in each of the other hands. Nobody may buy for one."),
                N_("If they all pass, is your next turn still the opening turn?"),
            ),
            moral=N_(
                "All four pass, and in your second turn the king is free. You were lucky that nobody else had one."
            ),
        ),
    ],
)

LONG_RUN = (
    "AD 2S 4D 6C 6S 8C 8S 9S 10D JH QC KS / AH 2D 4H 6D 7D 7S 9H 10H 10C JC KD KH / "
    "3H 3D 4S 5H 5D 5S 6H 7C 7H 9C JD KC / AS AC 2H 2C 3S 5C 8H 8D 10S QD QS QH"
)

LEAD = Section(
    "opening-lead",
    ("next-rank",),
    name=N_("Choosing the opening lead"),
    worked=[
        Worked(
            prepared(Lenturlu, LONG_RUN, "10D, JH, QC, KD"),
            notes={
                0: N_("You hold 9, 10, jack, queen and king. First, the hasty way: start from the 10."),
                2: N_("Now you would like to stop, but you must lay all that you can."),
                4: N_("You stopped on the queen, so one king was all that Fox needed."),
            },
        ),
        Worked(
            prepared(Lenturlu, LONG_RUN, "9S, 10D, JH, pass, pass, QD, KS"),
            notes={
                0: N_("The same cards. This time, start one lower."),
                3: N_(
                    "The limit of three stops you on the jack. To win in one turn, a rival now needs both a queen and a king."
                ),
                4: N_("Fox's king is no use without a queen."),
                7: N_(
                    "Bear had to lay the queen, and you were next. One rank lower turned a loss of 30 into a gain of 90."
                ),
            },
        ),
    ],
    exercises=[
        PlayOut(
            prepared(Lenturlu, "2C 3C 6C 7C 8S JD QD KD / / / / /"),
            Lay(3),
            prompt=N_("Follow the source's advice: open with a run of three cards."),
            hints=(
                N_("You have two runs of three, but one of them cannot be finished in the opening turn."),
                N_("Start from the lowest card of 6, 7, 8."),
            ),
            moral=N_("And your jack, queen and king are still in hand for when the run comes back."),
        ),
        Decide(
            prepared(
                Lenturlu,
                "3D 3H 4D 5C 6H 8S 10D KS KC / AC 2H 2D 4H 7D 8H 9C QD KD / AS 4S 4C 5H 5D 6S 7H 9S KH / "
                "AH 2C 3C 8D 8C 9D JH QC QH / AD 3S 6C 7C 10C 10H JD JC JS",
                stock="10S QS 9H 5S 2S 6D 7S",
            ),
            Win(),
            prompt=N_("All hands are face up. Find the lead that wins, whatever the others do."),
            hints=(
                N_("Work backwards. Your king needs a queen from somebody who has no king."),
                N_("Bear has a jack and a queen, and no king. Which card makes Bear lay them?"),
            ),
            moral=N_(
                "After your 10, Bear must lay jack and queen. A single card did better than the run 3, 4, 5: what counts is where you stop."
            ),
        ),
        Decide(
            prepared(Lenturlu, "7C 8D 9H 10S KC / 10C JS QH KD / /"),
            Win(),
            prompt=N_("Fox holds 10, jack, queen and king. Find the lead that wins all the same."),
            hints=(
                N_("Fox may lay only three cards. From which card would Fox fall just short of the king?"),
                N_(
                    "You want to stop on the 9. But you hold a 10, so only the limit of three can stop you there."
                ),
            ),
            moral=N_(
                "7, 8, 9 from you, then 10, jack, queen from Fox. The limit of three worked for you twice."
            ),
        ),
    ],
)

LESSON = Lesson(
    "lenturlu",
    Lenturlu.title,
    N_("No tricks and no trumps: build one run together, and race to lay the king."),
    [CHANGES, BOARD, DEAL, RUNS, MUST_LAY, BUYING, KING, OPENING_KING, LEAD],
)
