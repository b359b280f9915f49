"""Lenturlu's second kind: run after run, until somebody is out of cards.

What a player lacks matters as much as what he holds, so many of the deals name every card.
"""

from ...cards import Card
from ...coach.goals import CollectNow, Lay, Win
from ...games import Lenturlu, LenturluOut
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, MarkLegal, PlayOut
from ..exercises.facts import NextToMove, Pool
from ..exercises.run_facts import PoolGain
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

BOTH_KINDS = "AH 2S 3S 6D 7D 9D 10D JD / 2D QD KD / 3C / 4C / / 5D"

CHANGES = Section(
    "changes",
    ("first-out",),
    name=N_("One deal, two kinds"),
    worked=[
        Worked(
            prepared(Lenturlu, BOTH_KINDS, "9D, 10D, JD, QD, KD"),
            face_up=False,
            notes={
                0: N_("The first kind. You have three tidy runs, but no king."),
                5: N_("Fox's king ends the deal, and you are 30 chips down."),
            },
        ),
        Worked(
            prepared(
                LenturluOut, BOTH_KINDS, "9D, 10D, JD, QD, KD, 2D, 3C, 4C, pass, 5D, 6D, 7D, AH, 2S, 3S"
            ),
            start=4,
            face_up=False,
            notes={
                4: N_(
                    "The second kind, with the same cards and the same start. Fox is about to lay that king."
                ),
                5: N_("Not a chip moves. Fox has won only the right to start a new run."),
                10: N_("The run needs a 6, and you have been waiting for that."),
                12: N_("In this kind the board's own cards pay, and they end the run as a king does."),
                15: N_("You never held a king, and you are 185 chips up."),
            },
        ),
    ],
)

GOING_OUT = Section(
    "first-out",
    ("first-out",),
    worked=[
        Worked(
            prepared(
                LenturluOut,
                "4H / 2S 3C 5H 6S 7S QD KD / 8S / / 9D 10C / / JS",
                "4H, 5H, 6S, 7S, 8S, pass, 9D, 10C, pass, JS, pass, QD, KD, 2S, 3C",
            ),
            seat=1,
            face_up=False,
            notes={
                0: N_(
                    "Seven cards to get rid of. See them as three groups: 2 and 3; then 5, 6 and 7; then queen and king."
                ),
                4: N_("One group has gone. Under each name you can see how many cards that player has left."),
                11: N_("Your 2 and 3 are too low for this run. To lay them, you need a new one."),
                13: N_("The king gives you just that."),
                15: N_(
                    "The board holds 175, and six fees make 30. It does not matter how many cards the others have left."
                ),
            },
        ),
    ],
    exercises=[
        PlayOut(
            prepared(
                LenturluOut,
                "2C 3C 4H 6C 7C 8C KC / 9D / / 10D JD / / QH /",
                "6C, 7C, 8C, 9D, pass, 10D, JD, pass, QH, pass, KC",
            ),
            Lay(3),
            prompt=N_("You lead, with three cards left. Go out in this turn."),
            hints=(N_("A run only climbs. Which card must come first?"),),
            moral=N_("Lead from the bottom of a run, or you leave its lower cards stranded."),
        ),
        FillChips(
            prepared(
                LenturluOut,
                "2C 3D 4S 5C 6D 8D 9C 10S QD KD KS KC / AS AD 5S 5H 7D 7S 8S 8C 8H 9H JH JS / "
                "AH 2H 2D 4C 4H 5D 6H 6S 6C 7C 10H 10C / AC 2S 3C 3H 3S 4D 7H 9D 10D JC JD KH",
                "KD, KS, 2C, 3D, 4S, 5S, 6H, 7C, pass, 8D, 9C, 10S, JH, pass, pass, QD, KC, 5C, 6D",
            ),
            seat=2,
            hints=(
                N_("Each loser has staked 25 and pays a fee of 5, however many cards are left."),
                N_("Owl gains what the other three lose."),
            ),
            moral=N_(
                "Bear laid one card and Fox none, yet they lose no more than you do. There is no second place."
            ),
        ),
        Decide(
            prepared(
                LenturluOut,
                "2S 3D 4S 7S JH QH KD / 2D 3S 5S 6S 7H 8D KC / 4D 8C / / 5C 9C / / 6C 10D",
                "KD, 2S, 3D, 4S, 5S, 6S, 7H, 8C, pass, 9C, pass, 10D, JH, QH, KC, 2D, 3S, 4D, pass, 5C, "
                "pass, 6C",
                stock="QD 10C",
            ),
            Win(),
            prompt=N_(
                "You have just one fitting card, so you may buy, and it is free. Make sure of the win."
            ),
            hints=(N_("What would be left in your hand after buying? And what does Fox hold?"),),
            moral=N_("In this kind, every card that you buy is one more to get rid of."),
        ),
    ],
)

KINGS = Section(
    "king-ends-run",
    ("king-ends-run",),
    worked=[
        Worked(
            prepared(LenturluOut, "10H JS KC / 2H 3S 4H QH KS / / /", "KC, 10H, JS, QH, KS, 2H, 3S, 4H"),
            notes={
                0: N_("You open, and in this kind you may open with a king."),
                1: N_("A run of one card, over at once. You have a card fewer, and you lead again."),
                5: N_("The source calls this run Fox's trick. It is put aside and scores nothing."),
                8: N_(
                    "Five cards in a row from Fox, and no foul: a lead starts a new turn, with three cards of its own."
                ),
            },
        ),
    ],
    exercises=[
        Ask(
            prepared(LenturluOut, "9D 10C / JS / QD KS /", "9D, 10C, JS, QD, KS"),
            NextToMove(),
            seat=3,
            prompt=N_("The run has reached a king. Who lays the next card?"),
            hints=(N_("The table says who laid the last card, the king."),),
            moral=N_("You would have been next, but a king keeps the move for his player."),
        ),
        MarkLegal(
            prepared(LenturluOut, "10S / JS / AD 4S 8C QD QC KS KD / / / /", "10S, JS, QD, KS"),
            prompt=N_("Your king has just ended a run. Mark every card that you may lay now."),
            hints=(N_("The old run has gone. Does a new one have to start from the ace?"),),
            moral=N_("Any card at all, another king included. That freedom is what a king is worth."),
        ),
        PlayOut(
            prepared(LenturluOut, "3H 4H 5D 8C 10H JD QD KD / / / / /"),
            Lay(6),
            hints=(
                N_("Six cards take two turns of three. The first must end with your king."),
                N_("From the 10, the limit of three stops you on the queen. Start one higher."),
            ),
            moral=N_("First the run that keeps the lead, then the one that gives it away."),
        ),
    ],
)

BOARD_CARDS = Section(
    "board-card",
    ("board-card",),
    name=N_("A board card ends the run"),
    worked=[
        Worked(
            prepared(
                LenturluOut, "5H 6C / 7D 8C 9C 10D / 6H JC QD / 7S 8H", "5H, 6C, 7D, 9C, 10D, JC, 6H, 7S, 8H"
            ),
            seat=2,
            notes={
                0: N_(
                    "Find the board's cards in the hands. Bear has the 7 of diamonds, and you have the jack of clubs."
                ),
                3: N_("The run stops dead at the 7. Bear holds an 8, but is free to lead something else."),
                6: N_("You hold a queen, and need not lay her: this run is over too."),
                8: N_("A 7, but of spades. It is an ordinary card, and the run goes on."),
                9: N_("So suits do matter in this kind, for exactly five cards."),
            },
        ),
    ],
    exercises=[
        Decide(
            prepared(LenturluOut, "5S 6H / 7S 7D 7H / / /", "5S, 6H"),
            CollectNow(),
            offer=("pass",),
            prompt=N_("Three of your cards fit. Lay the one that brings you chips."),
            hints=(N_("Compare your 7s with the one on the board."),),
        ),
        Ask(
            prepared(LenturluOut, "9C QC / 10H / / JC / /", "9C, 10H, pass, JC"),
            NextToMove(),
            prompt=N_(
                "The last card laid is the jack of clubs, and you hold a queen. Who lays the next card?"
            ),
            hints=(N_("Is that jack one of the five on the board?"),),
            moral=N_("The jack of clubs has ended the run, so your queen must wait for another."),
        ),
        PlayOut(
            prepared(LenturluOut, "2S 3D 5C 6D 7D 10H JC / / / / / /"),
            Lay(7),
            prompt=N_("A dream of a hand. Lay all seven cards before anybody else moves."),
            hints=(
                N_("Split the hand into three runs. Which of them end in a card of the board?"),
                N_("The 2 and 3 would give the lead away, so keep them for last."),
            ),
            moral=N_("A board card takes the cards below it along. Lead it alone, and they stay behind."),
        ),
    ],
)

RESTAKING = Section(
    "restaking",
    ("board-card", "board"),
    name=N_("Taking a pool, and staking it again"),
    worked=[
        Worked(
            prepared(LenturluOut, "6S 7D 10H / JH / AS QS / /", "6S, 7D, 10H, JH, QS, AS"),
            face_up=False,
            notes={
                0: N_("Five players, each 25 down. Keep an eye on the 35 chips on the 7 of diamonds."),
                2: N_(
                    "You took 35 and put 7 back, like everybody else. So the card holds 35 again, and you have gone from −25 to +3."
                ),
                5: N_("Now it is your turn to stake again: 3 chips. Owl took 15 and put 3 back."),
                6: N_(
                    "A board card pays when it is led, too. And after all this, the board is as full as ever for the winner."
                ),
            },
        ),
    ],
    exercises=[
        Ask(
            prepared(LenturluOut, "JH / QC / KH / / /", "JH, QC, KH"),
            Pool(Card("KH")),
            seat=4,
            prompt=N_(
                "Hare has taken the chips from the king of hearts. How many lie on it when the next run begins?"
            ),
            hints=(N_("All six players stake that card again, Hare too. Its stake is 6."),),
            moral=N_("Just as many as before. The board never stays empty during a deal."),
        ),
        Ask(
            prepared(LenturluOut, "10C / JC / /", "10C, JC"),
            PoolGain(),
            seat=1,
            hints=(N_("You take 20 chips. How many of them do you put back?"),),
            moral=N_("It comes to the same as 5 chips from each of the other three."),
        ),
        PlayOut(
            prepared(LenturluOut, "3C 4S / 5C / AS 3D 6H 7S 7D 9H 9C KH / / /", "3C, 4S, 5C"),
            CollectNow(85),
            prompt=N_("Collect 85 chips before anybody else moves."),
            hints=(
                N_("You hold three of the board's cards, and you need them all."),
                N_("After the 6, choose the right 7. Then you are on lead, and may lead any card."),
            ),
            moral=N_("35, 30 and 20. Those chips are yours even if somebody else goes out first."),
        ),
        FillChips(
            prepared(LenturluOut, "6S 7D 10S / JD / QC KH", "6S, 7D, 10S, JD, QC, KH"),
            prompt=N_(
                "The deal is not over yet. How many chips is each player up or down so far, counting the stakes?"
            ),
            hints=(
                N_("Start everybody at −25."),
                N_(
                    "Your 7 of diamonds brings you 7 from each of the others. Owl's king of hearts brings Owl 6 from each."
                ),
            ),
            moral=N_("The three numbers add up to −75: just what lies on the board."),
        ),
    ],
)

DEAD_ENDS = Section(
    "dead-end",
    ("dead-end",),
    worked=[
        Worked(
            prepared(
                LenturluOut,
                "3S 4S QD KD KC / / /",
                "KD, KC, QD, pass, pass, pass, pass, 3S, 4S",
                stock="5D KH 9C KS",
            ),
            notes={
                0: N_("Count the kings: you hold two, and the other two are in the stock."),
                3: N_("The run needs a king. No hand holds one now, and nobody may buy for a king."),
                6: N_("You get a turn too, and can only pass like the rest."),
                7: N_(
                    "In the first kind, a run that nobody can continue makes the deal void. Here play goes on."
                ),
                9: N_("With the kings out of the way, your queen was as good as a king."),
            },
        ),
    ],
    exercises=[
        Ask(
            prepared(LenturluOut, "9D / 10S JD /", "9D, 10S, JD, pass, pass, pass", stock="QH QD QC QS"),
            NextToMove(),
            seat=2,
            prompt=N_("Nobody has a queen, and all three of you have passed. Who leads now?"),
            hints=(N_("Look at who laid the last card, not the first."),),
            moral=N_("Fox began the run, but the lead goes to the player who ended it."),
        ),
        PlayOut(
            prepared(
                LenturluOut,
                "4H 7D 9D 10C QH KD KC / 2S 3C 5S JH QD KS KH / 4C / 5C / / 6H /",
                "KD, KC, 9D, 10C, JH, QD, KS, KH, 2S, 3C, 4C, 5C, pass, 6H, pass, 7D",
            ),
            Win(),
            prompt=N_("All four kings have gone, and Fox is down to one card. Go out first."),
            hints=(
                N_("What would Fox lay on your 4? And what could anybody lay on your queen?"),
                N_("Lead the queen, and pass when the turn comes back to you."),
            ),
            moral=N_("A card that nobody can follow keeps the lead. It pays to count the kings."),
        ),
        PlayOut(
            prepared(
                LenturluOut,
                "2C 3D 4H 7D 8D 10D JD / 2H 3S 4D 5S 6D 7H 9S / 8C 8H 9D JH KS KH KC / "
                "AS 2S 2D 5C 10C 10S JS / AC 7S 9C 10H JC QC KD / AD 3H 4C 5H 7C 8S 9H / "
                "AH 3C 4S 5D 6C 6S 6H",
                "2C, 3D, 4H, 5S, 6D, 7H, 8C, 9D, 10C, JS, QC, KD, AC, pass, pass, pass, 2H, 3S, 4D, "
                "pass, 5C, pass, pass, 6C, 7D",
                stock="QD QH QS",
            ),
            Win(),
            prompt=N_("Fox is down to one card again. Find the dead end, and go out first."),
            hints=(
                N_("Which rank is in nobody's hand, and cannot be bought?"),
                N_("Your jack is a dead end. Let him take the 10 along, and keep the 8 for last."),
            ),
            moral=N_("Your last card needs no dead end: once it is down, nobody gets to answer it."),
        ),
    ],
)

LESSON = Lesson(
    "lenturlu-out",
    LenturluOut.title,
    N_("The king only ends a run, the board's cards pay, and the first player out of cards wins."),
    [CHANGES, GOING_OUT, KINGS, BOARD_CARDS, RESTAKING, DEAD_ENDS],
)
