"""Vertushka, by what differs from Mushka: fixed trumps, the French order, and the queen of spades."""

from ...coach.goals import CollectNow, TakeTrick, Tricks, WriteOff
from ...games import Mushka, Vertushka
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from ..exercises.facts import QueenGoesTo, Trumps, Winner
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

THREE_STAY = "keep, keep, keep"
FOUR_STAY = f"{THREE_STAY}, keep"

SAME_CARDS = (
    "KH QH 9D 7C AS / 7H 8H 7D 8C QS / 9H 10H KD KC 7S",
    f"{THREE_STAY}, KH, 7H, 9H, QH, 8H, 10H, 9D, 7D, KD, KC, 7C, 8C, 7S, AS, QS",
)

CHANGES = Section(
    "changes",
    ("spades-trump",),
    name=N_("One hand, two games"),
    worked=[
        Worked(
            prepared(Mushka, *SAME_CARDS),
            seat=1,
            start=15,
            notes={
                15: N_("This is Mushka, and spades are trumps. One trick is left, and you have none."),
                17: N_("Owl has the mushka itself. Your queen has no chance."),
                18: N_("The others' tricks count double by rule 3, and you go up to 30."),
            },
        ),
        Worked(
            prepared(Vertushka, *SAME_CARDS),
            seat=1,
            start=15,
            notes={
                15: N_("Now it is Vertushka. The first four tricks went just the same way."),
                17: N_("The ace of spades again. Here it is only the fourth-highest trump."),
                18: N_("One trick takes you down to 17: that is 13 points better than before."),
            },
        ),
    ],
)

SPADES = Section(
    "spades-trump",
    ("spades-trump", "rule-4"),
    worked=[
        Worked(
            prepared(
                Vertushka,
                "KH QH 9D 8C 7D / QS 7H 8H 9C 10D / AD 10C JC 9H JH",
                "keep, buy 7H 8H 9C 10D, pass, KH, 7S",
                stock="7S KD 8D 7C",
            ),
            seat=1,
            notes={
                0: N_("The dealer shows nothing. You knew the trumps before you sat down."),
                2: N_("With the queen you may not pass, and she must stay. You change the rest."),
                3: N_("Fox has no spades, and that is a good reason to sit out."),
                5: N_("The smallest spade beats the highest heart, in this deal and in every other."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(Vertushka, "KH QH 9H 8C 7D / QS 7H 8S 9C 10D / AD 10C JC 9S JH"),
            Trumps(),
            prompt=N_("You hold three hearts, and no card is turned up. Which suit is trumps?"),
            hints=(N_("It is the suit of this game's favourite card."),),
        ),
        Decide(
            prepared(
                Vertushka,
                "9H 7C 8D JD 10C / KH 10S 9C 6D QD / QH 8S 7H 7D QS / KD QC KC JC 6S",
                f"{FOUR_STAY}, 9H, KH, QH",
            ),
            TakeTrick(),
            hints=(N_("You have no hearts. Which of your cards is a trump?"),),
        ),
        FindFoul(
            prepared(
                Vertushka,
                "AS 3H 4D 7C 2H / KS JH 9S 5C KD / 2D 5H 6C 8H 3C / JS 4S QD 6D KC / QS 4H 3D 2C 7D",
                stock="QH 10C",
            ),
            "pass, buy 5C, pass, buy 6D, pass",
            prompt=N_("Three players pass. Which of them was bound to stay in?"),
            hints=(N_("The favourite is not the ace of spades any more. Who holds the queen?"),),
            rule="rule-4",
        ),
    ],
)

ORDER = Section(
    "french-order",
    ("french-order",),
    worked=[
        Worked(
            prepared(
                Vertushka,
                "10H 7S 8D QC 9C / AH 10S JD 6C 8C / JH QS 9D KC 7C / KH 6H AD 10C 8S",
                f"{FOUR_STAY}, 10H, AH, JH, KH",
            ),
            seat=3,
            start=4,
            notes={
                4: N_("Four hearts are coming, each higher than the last."),
                6: N_("The ace still beats the 10, and all the numbers below it."),
                7: N_("But it loses to every picture. Bear's jack is ahead now."),
                8: N_("The queen would have beaten the jack, and the king beats them all."),
            },
        )
    ],
    exercises=[
        WhoTakes(
            prepared(
                Vertushka,
                "AD 7S 8H QC 9C / 10D QS 9H 7C 8C / JD KS QH AC 10H",
                f"{THREE_STAY}, AD, 10D, JD",
            ),
            hints=(N_("Say the order from the top: king, queen, jack, ace, 10."),),
        ),
        WhoTakes(
            prepared(
                Vertushka,
                "10C 7S 8H 4D 2H / AC QS 9H 7D 3C / KH JD QH 5D 10H / 9C 6S 2D 8D 4H / QD 3H 6H 9D AH",
                f"{FOUR_STAY}, keep, 10C, AC, KH, 9C, QD",
            ),
            seat=2,
            hints=(N_("A picture beats an ace only within one suit. Which suit was led?"),),
            moral=N_("The ace has slipped to fourth place, but it has not become a low card."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KD 7H 8H 9C 10C / JS QS 9H 7C 8C / AS KS 10S QH AC",
                f"{THREE_STAY}, KD, JS",
            ),
            TakeTrick(),
            prompt=N_("Owl has trumped with the jack. Take the trick all the same."),
            hints=(N_("The order is the same in trumps. Which of your spades stands above a jack?"),),
        ),
        PlayOut(
            prepared(
                Vertushka,
                "QS KS KH QH AC / 7S 8S AD AH JC / 9S 10S 8D 7C 7H",
                f"{THREE_STAY}, QS, 7S, 9S, KS, 8S, 10S, KH",
            ),
            Tricks(1),
            prompt=N_("Two aces and a jack, and no trick yet. Take one before the deal ends."),
            hints=(
                N_("Owl has three cards to get through. Which of them can you beat?"),
                N_("Your jack stands above the ace of clubs. Let the aces go."),
            ),
            moral=N_("It takes getting used to: here a jack is a better card than an ace."),
        ),
    ],
)

EIGHT = Section(
    "vertushka-eight",
    ("vertushka-eight",),
    worked=[
        Worked(
            prepared(
                Vertushka,
                "KH QH KD 9C JS / 7H 8H 9D KC QS / 9H 10H 7D 8C AS",
                f"{THREE_STAY}, KH, 7H, 9H, QH, 8H, 10H, KD, 9D, 7D, JS, QS, AS, KC, 8C, 9C",
            ),
            seat=1,
            start=12,
            notes={
                12: N_("Owl has three tricks. You have none, but you hold the vertushka."),
                14: N_("Only the king of spades could beat her, and Fox does not have him."),
                15: N_("That trick is worth 8. Any other that you take is worth the usual 1."),
                18: N_("Two tricks bring you 9 points. Three bring Owl only 3."),
            },
        )
    ],
    exercises=[
        FillScore(
            prepared(
                Vertushka,
                "KD QD 9H 7S 8C / QS KH 8D 7D 9C / KC JH 10D 9D 8S",
                f"{THREE_STAY}, KD, 7D, 9D, QD, 8D, 10D, 7S, QS, 8S, KH, JH, 9H, 9C, KC, 8C",
            ),
            hints=(
                N_("Find the trick that the queen took. It is worth 8 in place of 1."),
                N_("Fox has her trick and one more. Nothing is doubled."),
            ),
            moral=N_("It is 8 for her trick, not 8 on top of it."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KH QH KD 9C 8C / 7H 8H 7D KS JS / 9H 10H QS 7S 8S",
                f"{THREE_STAY}, KH, 7H, 9H, QH, 8H, 10H, KD, 7D",
            ),
            WriteOff(8),
            prompt=N_("Owl holds the king of spades. Find the moment to win 8 with your queen."),
            hints=(
                N_("Owl has already played to this trick, and you are last."),
                N_("A small spade would take it too, but will the queen be this safe again?"),
            ),
            moral=N_("When you play last and the king is not in the trick, her 8 points are certain."),
        ),
        PlayOut(
            prepared(
                Vertushka,
                "KH KD QS 9S 8S / 7H 7D KS 9C 8C / 9H 8D 7S 10H QC",
                f"{THREE_STAY}, KH, 7H, 9H, KD, 7D, 8D",
            ),
            WriteOff(11),
            prompt=N_("You have two tricks, and Fox has the king of spades. Write off 11 or more."),
            hints=(
                N_("You need the queen's 8, so the king must be gone before she comes out."),
                N_("He is Fox's only spade. Any spade lead forces him out."),
            ),
            moral=N_("Send a small trump ahead to draw the king, and the queen is the highest card left."),
        ),
    ],
)

FOUR = Section(
    "vertushka-four",
    ("vertushka-four",),
    worked=[
        Worked(
            prepared(
                Vertushka,
                "KD QD KC KS 9H / 7D 8D 7C 9S JH / 9D 10D 8C 7S 8H / 6D AD 9C QS 7H",
                f"{FOUR_STAY}, KD, 7D, 9D, 6D, QD, 8D, 10D, AD, KC, 7C, 8C, 9C,"
                "KS, 9S, 7S, QS, 9H, JH, 8H, 7H",
            ),
            seat=3,
            start=16,
            notes={
                16: N_("Fox has three tricks, and the king of spades. The queen is your only spade."),
                17: N_("This is the one lead that you feared."),
                20: N_("You had to follow suit, and the king has caught her. But wait for the score."),
                24: N_("Bear and you took no trick. Bear gets a remise, and you write off 4."),
            },
        )
    ],
    exercises=[
        MarkLegal(
            prepared(
                Vertushka,
                "KS 9H 8D QC 7C / QS 8S KH JD 9C / AS 7H 10D KC 10H",
                f"{THREE_STAY}, KS",
            ),
            prompt=N_("Owl has led the king of spades. Mark every card that you may play."),
            hints=(N_("The queen has no special right to stay out, and no duty to come in."),),
            moral=N_("Both are legal, and you would choose the 8. A small spade is the queen's guard."),
        ),
        FindFoul(
            prepared(
                Vertushka,
                "KH KS 9D 8C 7C / 7H 9S JD QC 10C / 9H QS 8H 7D AC",
                THREE_STAY,
            ),
            "KH, 7H, 8H, KS, 9S, 7D, 9D, JD, QS",
            prompt=N_("The queen of spades takes a trick here, but not honestly. Find the foul."),
            hints=(N_("Watch what her holder plays when the king of spades is led."),),
            moral=N_("With no guard, she must fall to the king and settle for 4."),
        ),
        FillScore(
            prepared(
                Vertushka,
                "KS KH 9D 7C 8H / QS KD 7H 8C 9H / 6H 6D 7D 6C 8D / AS AD JH KC 10H",
                "keep, keep, pass, keep, KS, QS, AS, KH, 7H, 10H, 9D, KD, AD, 8C, KC, 7C, JH, 8H, 9H",
                scores=(21, 16, 13, 24),
            ),
            seat=3,
            hints=(
                N_("The king's trick is an ordinary trick. The 4 goes to the player who lost the queen."),
                N_("Owl writes off 4 for the queen, and 1 for the trick in diamonds."),
            ),
            moral=N_("Catching the queen earns you only 1, but it halves what she brings her holder."),
        ),
    ],
)

SEARCH = Section(
    "queen-search",
    ("queen-search",),
    worked=[
        Worked(
            prepared(
                Vertushka,
                "KH JS 9D 8C QH / 6H 7D 8H 6C 9C / KD 10S JC 7H 9S / KC QD 7S AH 6D",
                "keep, pass, keep, buy 6D, discard 7H",
                stock="JH 10C KS 8D AD QS",
            ),
            seat=2,
            notes={
                0: N_("Nobody is dealt the queen. She lies sixth in the stock."),
                2: N_("A player who sits out gets no card in the search."),
                3: N_(
                    "Only Fox can still buy, and each card bought brings her one nearer the top. If she stays in the stock, the search begins."
                ),
                4: N_("The other turned cards are out of play, even the king. Now you hold six cards."),
                5: N_("Back to five, and the play can begin. With the king gone, her 8 is certain."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(
                Vertushka,
                "KH JS 9D 8C QH / KD 10S JC 7H 9S / KC QD 7S AH 8D",
                THREE_STAY,
                stock="10C 7D AD 9H 8S QS",
            ),
            QueenGoesTo(),
            hints=(N_("You are on the dealer's left, so the first card is yours. Count round the table."),),
        ),
        Ask(
            prepared(
                Vertushka,
                "2H 5D 7C 3H 9D / KH JS 9C KD 4S / 4H 6D 2C 8D 3C / QH 10S 6S KC 8H / JC JD KS 8C 10H",
                "pass, keep, pass, keep, keep",
                stock="5H AC 7D 2S 9H 3D QS",
            ),
            QueenGoesTo(),
            seat=3,
            hints=(
                N_("Two players have passed. The cards skip them."),
                N_("The cards go to Bear, to you, to Fox, and then round again."),
            ),
            moral=N_("The fewer who stay in, the better the chance of each."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KH JS 9D 8C QH / KD 10S JC 7H 9S / KC QD 7S AH 8D",
                THREE_STAY,
                stock="9C QS",
            ),
            prompt=N_("The search has given you the queen, and you hold six cards. Discard one."),
            hints=(N_("Any card may go, except the one that you have just been given."),),
            moral=N_("Only the queen has to stay. In a real game, give up a low card that is not a trump."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KS KH QH AD QC / 7S 8S JD AC 9H / 7H 8D 7C 8C 9D",
                "keep, keep, pass",
                stock="10H 10D QS",
            ),
            Tricks(5),
            prompt=N_("The queen comes to you. Discard so that you can take all five tricks."),
            hints=(
                N_("Your spades and hearts are all winners. Compare your other two cards with Fox's."),
                N_("Remember the French order: a jack beats an ace, and so does a queen."),
            ),
            moral=N_("The ace looked like your best card, and it was your only loser."),
        ),
    ],
)

FIVE_SPADES = Section(
    "five-spades",
    ("five-spades",),
    worked=[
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
                0: N_("You are far behind, and Owl needs only 2 points. But you hold three spades."),
                1: N_("With that hand Owl expects to win the match. You will swap your two red cards."),
                2: N_("Owl pays 2 and Fox pays 11: what each had left. Your own 23 do not matter."),
            },
        )
    ],
    exercises=[
        FillChips(
            prepared(Vertushka, "KH 9D 8C JH 7D / KD QC 10H 6S 9C / QS JS 9S 8S 7S / AS KC QD 7H 6C"),
            prompt=N_("It is the first deal, and Owl is dealt five spades. What are everybody's chips?"),
            hints=(N_("Nobody has written anything off yet, so each of the other three pays 25."),),
            moral=N_("That is 75 chips, where an ordinary win at this table brings 3."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KH 9D 8C JH 7D / AS KC QD 7H 9C / KS 10S 8S KD QH",
                "keep, keep",
                stock="7S QS 9H",
            ),
            CollectNow(),
            prompt=N_("You can see the stock. Win the match with this buy."),
            hints=(N_("You need five spades, and one of them must be the queen. How deep does she lie?"),),
            moral=N_("Two good red cards were a small price for the whole match."),
        ),
        Ask(
            prepared(
                Vertushka,
                "KS JS AS 10S 9S / QS KH 8D 7C 9H / KC QD 7H 9C 8H",
                THREE_STAY,
                scores=(14, 20, 9),
            ),
            Winner(),
            prompt=N_("You hold the king, jack, ace, 10 and 9 of spades. Has anybody won the match?"),
            hints=(N_("Count the spades, and then look for the one card that the rule names."),),
            moral=N_("Without the queen, five spades are just a very good hand."),
        ),
        Decide(
            prepared(
                Vertushka,
                "KH 9D 8C JH 7D / JS 9S 7S 6S KD / AS KC QD 7H 9C / 6H 6D 7C 8H 6C",
                "keep, keep, keep, pass",
                stock="10D QS",
            ),
            CollectNow(),
            prompt=N_("The search brings you the queen. Make the most of it."),
            hints=(N_("You must discard one card. What could the other five be?"),),
            moral=N_("Five spades count after the search too, as soon as you have discarded."),
        ),
        FillChips(
            prepared(
                Vertushka,
                "2H 5D 7C 3H 9D / KH JS 9C KD 4H / QS 8S 5S 2S 3C / QH 10S 6S KC 8H / JC JD KS 8C 10H",
                "pass, keep, buy 3C",
                stock="4S",
                scores=(6, 30, 18, 12, 3),
            ),
            seat=2,
            hints=(
                N_("Each of the others pays the score shown at their seat, even a player who passed."),
                N_("Add up those four scores. Your own score is no part of it, and there is no stake."),
            ),
            moral=N_("Every point written off is a chip saved, and a remise makes it dearer."),
        ),
    ],
)

LESSON = Lesson(
    "vertushka",
    N_("Vertushka"),
    N_("Spades are always trumps, kings beat aces, and the queen of spades is worth 8."),
    [CHANGES, SPADES, ORDER, EIGHT, FOUR, SEARCH, FIVE_SPADES],
)
