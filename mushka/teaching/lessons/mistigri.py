"""Mistigri, by what differs from Mushka: the king of clubs, his 5 and his 10, no passing, and the flush."""

from ...coach.goals import CollectNow, TakeTrick, WriteOff
from ...games import Mistigri, Mushka
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from ..exercises.facts import Winner
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

THREE_STAY = "keep, keep, keep"
FOUR_STAY = f"{THREE_STAY}, keep"

SAME_CARDS = (
    "KC 7D 8D 7S 8S / AC AD KD 9S 8H / 9C QD 10D QS 10H",
    f"{THREE_STAY}, 7D, AD, 10D, KD, QD, 8D, 9S, QS, 7S, 10H, 8S, 8H, 9C, KC, AC",
)

CHANGES = Section(
    "changes",
    ("mistigri-top",),
    name=N_("One hand, two games"),
    worked=[
        Worked(
            prepared(Mushka, *SAME_CARDS),
            start=12,
            notes={
                12: N_("This is Mushka. Two tricks are left, and you have taken none. Owl leads."),
                14: N_("You have no trumps. You throw the spade and pin your hopes on the king."),
                17: N_("A club at last, and here is your king. But Fox's last card is the ace."),
                18: N_("An ace beats a king, as it always has. You go up from 25 to 30."),
            },
        ),
        Worked(
            prepared(Mistigri, *SAME_CARDS),
            start=12,
            notes={
                12: N_("Now it is Mistigri. The cards are the same, and so is every move."),
                17: N_("Your king again, and Fox's ace to come. Who will take it this time?"),
                18: N_("The same last trick takes you down to 19, not up to 30."),
            },
        ),
    ],
)

TOP_CLUB = Section(
    "mistigri-top",
    ("mistigri-top",),
    worked=[
        Worked(
            prepared(
                Mistigri,
                "AC 10C 9S JD 8H / KC QS 7D 9D 10H / 7C QC KS AD 8S / AS 10S KD 8D 6H",
                f"{FOUR_STAY}, AC, KC, 7C, 6H",
            ),
            seat=1,
            start=4,
            notes={
                4: N_("Hearts are trumps. Bear is to lead, and you hold the Mistigri."),
                6: N_("Your king stands above the ace, so the trick is yours so far."),
                7: N_("Fox has clubs and must follow. Now look for a club in Owl's hand."),
                8: N_("The lowest trump in the pack is enough. The Mistigri rules only his own suit."),
            },
        )
    ],
    exercises=[
        WhoTakes(
            prepared(
                Mistigri,
                "QC 7S 8H JD 9S / AC 10S 9H 6D KH / KC 8S QH 7D 6S / 9C JS AH 10H 8D",
                f"{FOUR_STAY}, QC, AC, KC, 9C",
            ),
            hints=(N_("All four cards are clubs. Which club is the highest in this game?"),),
        ),
        Decide(
            prepared(
                Mistigri,
                "AH 7C 9S JD 10C / 10H QS 8C KD 9D / KC AS 9C JS 7D",
                f"{THREE_STAY}, AH, 10H",
            ),
            TakeTrick(),
            hints=(
                N_("You have no hearts, so any card is allowed. But only one of them beats a heart."),
                N_("The king of clubs is not a trump in this deal. What is?"),
            ),
            moral=N_("Away from a club trick, the Mistigri is just a card of the wrong suit."),
        ),
        MarkLegal(
            prepared(
                Mistigri,
                "10C 7S QH JD 9S / 8S 10D 9H 6D KH / KC AS JH 7D 6S / 9C JS AH 10H QS",
                f"{FOUR_STAY}, 10C, 8S",
            ),
            prompt=N_("Owl has led a club, and Bear has trumped it. Mark every card that you may play."),
            hints=(N_("The Mistigri is a club like any other when it comes to following suit."),),
            moral=N_("He is your only club, so he has to go, even into a trick that is lost."),
        ),
        WhoTakes(
            prepared(
                Mistigri,
                "9D 3S 8H JC 2H / AD 10S 9H 6C KH / AS 8S QH 7C 6S / KC JS AH 10H 4C / 5S 2C 3H QC KD",
                f"{FOUR_STAY}, keep, 9D, AD, AS, KC, KD",
            ),
            seat=3,
            hints=(
                N_("Diamonds are trumps. Does the ace of spades have any power in Mistigri?"),
                N_("Only in clubs does the king stand above the ace."),
            ),
            moral=N_("In Mushka the ace of spades would have taken it. Here there is no rule 5."),
        ),
        WhoTakes(
            prepared(
                Mistigri,
                "AH 7S 8D JD 9S / KC 10S 9D 6D QS / KH 8S QH 7D 6S / AC JS AD 10D 8C",
                f"{FOUR_STAY}, AH, KC, KH, AC",
            ),
            seat=2,
            hints=(N_("Clubs are trumps, and two players have trumped. Which trump is higher?"),),
            moral=N_("When clubs are trumps, the top club is the top trump, and nothing can beat him."),
        ),
    ],
)

BONUS = Section(
    "mistigri-bonus",
    ("mistigri-bonus",),
    worked=[
        Worked(
            prepared(
                Mistigri,
                "KC AD 7S 8S 9D / 8H KS QS 7D 10D / 9C 10C JS QD JH",
                f"{THREE_STAY}, KC, 8H, 9C, 7D, QD, AD, 7S, KS, JS, QS, JH, 8S, 10C, 9D, 10D",
            ),
            start=3,
            notes={
                3: N_("You hold the Mistigri and need one trick. You try the king himself."),
                6: N_("Fox had no clubs, and the king is gone. Are the 5 points gone with him?"),
                9: N_("They are not. You held the king, and now you have a trick. Any trick will do."),
                12: N_("The rest of the deal is between Fox and Owl."),
                18: N_("Your one trick is worth 6. Their two are worth only 2 each."),
            },
        )
    ],
    exercises=[
        FillScore(
            prepared(
                Mistigri,
                "AH KH 9C 7S 8D / KC AS 7H 8H 9S / AC 10H QS 10S JD",
                f"{THREE_STAY}, AH, 7H, 10H, 9C, KC, AC, AS, 10S, 7S, 9S, QS, 8D, KH, 8H, JD",
            ),
            seat=1,
            hints=(
                N_("First write off a point for every trick. Then look for the holder of the king of clubs."),
                N_("You write off your two tricks, and 5 more."),
            ),
            moral=N_("The 5 counts once, however many tricks you take."),
        ),
        FillScore(
            prepared(
                Mistigri,
                "AS 9S 8H 7D 6D / KC AH 9H 8D 7C / 6H 7H 9D 6C 8C / QC KD QD 10H JS",
                "keep, keep, pass, keep, AS, 7C, JS, 8H, AH, 10H, KC, QC, 9S, 7D, 8D, QD, KD, 6D, 9H",
                scores=(18, 21, 14, 23),
            ),
            hints=(
                N_("Spades are trumps, but this is not Mushka: nothing is doubled, and nothing counts 10."),
                N_("The 5 goes to the player who held the king, not to the one who trumped him."),
            ),
            moral=N_("Capturing the Mistigri earns nothing extra. Holding him does."),
        ),
        PlayOut(
            prepared(
                Mistigri,
                "7D AS KC QH 7S / AD 8S JH 8D 9D / 9S AC 10S KS 7H",
                f"{THREE_STAY}, 7D, AD, 7H, 9S, AS, 8S",
                scores=(8, 12, 10),
            ),
            WriteOff(8),
            prompt=N_("You have 8 points left, the Mistigri and one trick. Win the match in this deal."),
            hints=(
                N_("The king brings 5, so you need three tricks in all."),
                N_("Fox has no clubs, and one trump. Take that trump away before you show the king."),
            ),
            moral=N_("Once the trumps are drawn, the Mistigri is a sure trick."),
        ),
    ],
)

REMISE = Section(
    "mistigri-remise",
    ("mistigri-remise",),
    worked=[
        Worked(
            prepared(
                Mistigri,
                "AD KD AH 9C 7S / QD 8D 7D KS 9H / 10C JC 8H 6S 7H / KC 6H 8S 9S 6D",
                f"{FOUR_STAY}, AD, 7D, 6S, 6D, KD, 8D, 7H, 8S, AH, 9H, 8H, 6H,"
                "9C, QD, 10C, KC, KS, JC, 9S, 7S",
            ),
            seat=3,
            start=16,
            notes={
                16: N_("Fox has taken the first three tricks. You are waiting for somebody to lead a club."),
                18: N_("Here is the club, but Owl has none, and trumps it."),
                20: N_("You had to follow suit. Your best card has fallen for nothing."),
                24: N_("Neither you nor Bear took a trick. It costs Bear 5, and you twice as much."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(
                Mistigri,
                "AH KS AS KD QH / 9H 8S 9S 10H JC / 7H 7S KC 8H 7D",
                f"{THREE_STAY}, AH, 9H, 7H, KS, 8S, 7S, AS, 9S",
            ),
            WriteOff(0),
            prompt=N_("You hold the Mistigri and have no trick yet. Escape the remise."),
            hints=(
                N_("Fox has no club to lead to your king."),
                N_("Your trump can take this trick. Will it ever take another?"),
            ),
            moral=N_("With the Mistigri in hand, take the first sure trick that comes."),
        ),
        FillScore(
            prepared(
                Mistigri,
                "AH KH AD 4C 3D / 2S 3S 5D 2C 6D / AS 5S 7D 8C 2H / KC 9D 4D 6S 3H / KD QD 9H 5H QH",
                "keep, pass, keep, keep, keep, AH, 2H, 3H, 5H, KH, 5S, 6S, 9H, AD, 7D, 4D, QD,"
                "4C, 8C, KC, QH, KD, 3D, AS, 9D",
                scores=(20, 25, 17, 12, 22),
            ),
            seat=2,
            hints=(
                N_("Two players stayed in and took nothing. Their remises are not the same."),
                N_("Your ace of spades spares you nothing in this game."),
            ),
            moral=N_("In Mushka the favourite shields its holder from the remise. Here it doubles it."),
        ),
        PlayOut(
            prepared(
                Mistigri,
                "AD JH AH KH 9D / 7D 7H KC AS 10D / 8D 7C 8S 9S 8H",
                f"{THREE_STAY}, AD, 7D, 8D, JH, 7H, 8H, AH",
            ),
            WriteOff(0),
            prompt=N_("Owl is playing out the trumps, and you have no trick. Choose well what to keep."),
            hints=(
                N_("What will Owl have to lead when the trumps are gone?"),
                N_("Keep the card that beats the 9 of diamonds, whatever it costs."),
            ),
            moral=N_("A humble 10 was worth more than the Mistigri. Thrown away, he still brings his 5."),
        ),
    ],
)

NO_PASS = Section(
    "rule-4",
    ("rule-4", "keep-favourite"),
    worked=[
        Worked(
            prepared(
                Mistigri,
                "AS 6H 7D 8D 6C / KC 7S 8S 6D 9D / AH QH KS 10D 9C / KH AD QS JC 10H",
                "pass, buy 7S 8S 6D 9D, keep, keep",
                stock="JH AC 7H 9S",
            ),
            seat=1,
            notes={
                0: N_("Two poor hands: Bear's has the ace of spades, and yours the king of clubs."),
                1: N_("In Mushka that would be a foul. Here the ace of spades binds nobody."),
                2: N_("You may not pass, and the king must stay. So you change everything else."),
                4: N_("With two trumps and the two top clubs, you now have real hope of a trick."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(
                Mistigri,
                "AH JH 9S 5C KD / QS 8D 7C 2H 6S / KC 2S 4S 3D 5D / 10H AD 9C 7S 4C / KH JS JD 8C 9H",
                "keep, pass",
            ),
            prompt=N_("No trumps, four tiny cards, and a remise of 10 in sight. What may you do?"),
            hints=(N_("Two things are barred: sitting the deal out, and giving up the king of clubs."),),
            moral=N_("You are in, like it or not. Swapping all four small cards gives you the most chances."),
        ),
        FindFoul(
            prepared(
                Mistigri,
                "AS 3H 4D 7C 2S / QH JH 9S 5C KD / 2D 5S 6C 8S 3C / KC 4S 3D 6D 2C /"
                "AH 10H AD 9C 7S / KH QS JD 8C 9H",
                stock="QD",
            ),
            "pass, buy 5C, pass, pass, keep, keep",
            prompt=N_("Three players pass, and one of them had no right to. Find that move."),
            hints=(N_("Find the king of clubs first, and then watch what his holder does."),),
        ),
        FindFoul(
            prepared(
                Mistigri,
                "AS 7S KD QD 9H / KC 6H JD 8S 10S / AC 6D AD KH 7H / QC JH 9C 6S 10D",
                stock="8H JS 7C QH 9S 8D",
            ),
            "buy AS 7S, buy KC 6H, buy 6D, buy 6S",
            prompt=N_("Everybody buys. Some of it is unwise, but only one move is a foul. Find it."),
            hints=(N_("Throwing away a trump is only unwise. Which card may never be discarded?"),),
            moral=N_("If the king could be discarded, any weak hand could dodge the remise of 10."),
        ),
    ],
)

FLUSH = Section(
    "flush",
    ("flush",),
    worked=[
        Worked(
            prepared(
                Mistigri,
                "AS KS QD 9C 7H / 6D 7C 8S 6C 9D / QH 10H 8H 6H 7D / KC AD JD 10C JS",
                "keep, pass, buy 7D",
                stock="KH 9S JC",
            ),
            seat=2,
            notes={
                0: N_("You have four hearts and no trumps. For taking tricks it is a poor hand."),
                1: N_("Owl has the two top trumps, and looks forward to the play."),
                2: N_("Bear sits out. You will give up your odd diamond and hope for a heart."),
                3: N_("Five hearts! Even Bear pays. Fox never gets a turn, and every score stays at 25."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(
                Mistigri,
                "KH QH 9S 8C 7S / AS JD 9D 8D 7D / KC AH 10S JC 10H",
                "keep",
                stock="QD 8S 9C",
            ),
            CollectNow(),
            prompt=N_("For once you can see the stock. Buy so as to hold five of a suit."),
            hints=(N_("The top card of the stock is a diamond. Which card of yours is not?"),),
            moral=N_("Ranks do not matter in a flush, and neither do trumps."),
        ),
        FillChips(
            prepared(
                Mistigri,
                "2H 5D 7C 3S 9D / AH JH 9C KD 4D / 4H 6D 2C 8D 3C / QS 10S 6S 4S 8H / KC JD QH 8C 10H",
                "pass, keep, pass, buy 8H",
                stock="2S",
            ),
            hints=(N_("Passing does not excuse you from paying. Four players pay a chip each."),),
            moral=N_("The bigger the table, the more a flush brings."),
        ),
        Ask(
            prepared(
                Mistigri,
                "KH QS 9D 8C 7S / AD KD 10D 8D 7D / KC AH 10S JC 10H",
                scores=(9, 1, 14),
            ),
            Winner(),
            prompt=N_("Fox has 1 point left, and is dealt five diamonds. Has anybody won the match?"),
            hints=(N_("A flush is paid in chips. What does it do to the score?"),),
            moral=N_("Chips are one count and points another. Only points win a match."),
        ),
        Decide(
            prepared(
                Mistigri,
                "AS KD 9S 8D 7S / QS 6D 8H 6S 9D / KC 7C AH QH 9H / AD JS 10D 8S JD",
                "keep, pass",
                stock="10C 6C QC KH 7H",
            ),
            CollectNow(),
            prompt=N_("Three hearts, two clubs, and the stock face up. Make a flush."),
            hints=(
                N_("The king of clubs may not be discarded. So which suit must your flush be?"),
                N_("Count the clubs on top of the stock, and buy just that many."),
            ),
            moral=N_("With the Mistigri in hand, the only flush that you can make is in clubs."),
        ),
        FillChips(
            prepared(Mistigri, "AH JH 9H 7H 6H / KC QS 8D 10H 7S / QD JD 9D 7D 6D / AS 9C KH 8C 10S"),
            seat=2,
            prompt=N_("You and Owl are each dealt a flush. How many chips does each player win or lose?"),
            hints=(
                N_("Settle one flush at a time. Each is paid by all three other players."),
                N_("You collect 3 for yours, and pay 1 for Owl's."),
            ),
            moral=N_("Check any such sum by adding it up: the gains and the losses must come to 0."),
        ),
    ],
)

LESSON = Lesson(
    "mistigri",
    N_("Mistigri"),
    N_("The king of clubs brings 5 points or costs 10, and five of a suit are paid."),
    [CHANGES, TOP_CLUB, BONUS, REMISE, NO_PASS, FLUSH],
)
