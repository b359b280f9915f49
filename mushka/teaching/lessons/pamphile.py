"""Pamphile, by what differs from Mushka: the jack that nothing beats, announcing him, and naming trumps."""

from ...coach.goals import CollectNow, MostTrumps, Tricks
from ...games import Mushka, Pamphile
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from ..exercises.facts import NextToMove
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

THREE_STAY = "keep, keep, keep"
FOUR_STAY = f"{THREE_STAY}, keep"

SAME_CARDS = "AH AD KD 9S 6S / JC 7D 6D 7S 8S / KS QS 9D 8D 7H / 10D JD 10S 6C 9H"
SAME_MOVES = f"{FOUR_STAY}, AD, 6D, 8D, 10D, 6S, 7S, KS, 10S, QS, 9H, 9S, 8S, JD, KD, 7D, 9D, AH, JC, 7H, 6C"

CHANGES = Section(
    "changes",
    ("pamphile-top",),
    name=N_("One hand, two games"),
    worked=[
        Worked(
            prepared(Mushka, SAME_CARDS, SAME_MOVES),
            seat=1,
            start=20,
            notes={
                20: N_("This is Mushka, before the last trick. You have no trick, and one lonely jack."),
                21: N_("Bear has kept the ace of trumps for the end."),
                24: N_("Your jack was just a card of the wrong suit. You go up to 30."),
            },
        ),
        Worked(
            prepared(Pamphile, SAME_CARDS, f"conceal, {SAME_MOVES}"),
            seat=1,
            start=21,
            notes={
                21: N_("Now it is Pamphile, with the same cards. This time you are not worried."),
                23: N_("He is not a trump, nor of the suit led. He does not need to be."),
                25: N_("The ace of trumps falls to a jack, and you go down to 24."),
            },
        ),
    ],
)

TOP_CARD = Section(
    "pamphile-top",
    ("pamphile-top", "rule-4"),
    worked=[
        Worked(
            prepared(
                Pamphile,
                "KH 4S 9C 7D 2S / AH 8S 5C 3C JS / 5D QS 6C 10S 8C / AD KS 7C 3S 9S / JC 6S 4C 2C 10D",
                f"conceal, {FOUR_STAY}, keep, KH, AH, 5D, AD, JC",
            ),
            seat=4,
            start=6,
            notes={
                6: N_("Diamonds are trumps, and you play last. Watch each card beat the one before."),
                8: N_("An ace beats a king."),
                9: N_("A small trump beats an ace."),
                10: N_("The ace of trumps beats a small trump. Can anything go higher?"),
                11: N_("Pamphile is the top of the ladder. His trick is worth 1, like any other."),
            },
        )
    ],
    exercises=[
        WhoTakes(
            prepared(
                Pamphile,
                "AC 7S 8H JD 9S / JC 10S 9H 7D KH / KC 8S QH 8D 9C",
                f"conceal, {THREE_STAY}, AC, JC, KC",
            ),
            seat=2,
            hints=(N_("Three trumps. One of them is more than a trump."),),
            moral=N_("Whatever is trumps, Pamphile stands above its ace."),
        ),
        WhoTakes(
            prepared(
                Pamphile,
                "QD 7S 8H 6C 9S / JS 10S 9H 7C KH / AS 8S QH 8C 6S / AD QS AH 10H 9C",
                f"{FOUR_STAY}, QD, JS, AS, AD",
            ),
            seat=1,
            hints=(
                N_("Look closely at that black jack. Which suit is he?"),
                N_("No Pamphile and no trump: this is an ordinary trick."),
            ),
            moral=N_("Only the jack of clubs is special. The ace of spades is an ordinary card here."),
        ),
        FillScore(
            prepared(
                Pamphile,
                "KS QS AH 9D 7H / AS 7D 8H 8C 9C / JC 8D 9H 10H 7S",
                f"conceal, {THREE_STAY}, AH, 8H, 9H, KS, AS, JC, 8D, 9D, 7D, QS, 8C, 7S, 7H, 9C, 10H",
                scores=(16, 20, 23),
            ),
            seat=2,
            hints=(
                N_("Pamphile brings no extra points, and spades as trumps double nothing."),
                N_("Owl had the ace of spades and took no trick. In this game that is a plain remise."),
            ),
            moral=N_("The score is simple here: 1 off for a trick, and 5 on for none."),
        ),
    ],
)

FREE = Section(
    "pamphile-free",
    ("pamphile-free",),
    name=N_("When to play Pamphile"),
    worked=[
        Worked(
            prepared(
                Pamphile,
                "AC AD KD QS 7H / JC 7D 9D 7S KH / 8C 9C 10S 9H 8D",
                f"conceal, {THREE_STAY}, AC, 7D, 8C, 7S, 10S, QS, AD, JC, 8D",
            ),
            seat=1,
            start=4,
            notes={
                4: N_("Diamonds are trumps. Pamphile is the only club in your hand."),
                5: N_("Any other lone club would have to follow. Pamphile does not."),
                7: N_("A small trump has done the job, and you still have him."),
                11: N_("Now a trump is led, and you have one. Only Pamphile may go in its place."),
                13: N_("He stayed out when his suit was led, and came in when it was not."),
            },
        )
    ],
    exercises=[
        MarkLegal(
            prepared(
                Pamphile,
                "KH 7S 8D QC 9S / JC QH 8H AS 9D / AH 8S 10C 7C 10D",
                f"conceal, {THREE_STAY}, KH",
            ),
            hints=(N_("Hearts were led, so your hearts are allowed. One more card always is."),),
            moral=N_("He may join any trick, even when you could follow suit."),
        ),
        MarkLegal(
            prepared(
                Pamphile,
                "QC 7S 8D 6H 9S / 9C KS 10H 6D JD / JC QH 8S AD 7D / AH 6S 10C 7C 9H",
                f"conceal, {FOUR_STAY}, QC, 9C",
            ),
            hints=(N_("Cover Pamphile with your thumb. Can the rest of your hand follow suit?"),),
            moral=N_("No lead can force him out. With another club in hand, you would play that or him."),
        ),
        PlayOut(
            prepared(
                Pamphile,
                "AD KH QS AC 7H / KD 8H 9S KC 10D / 7D JC KS 8D 9H",
                f"conceal, {THREE_STAY}, AD, KD, 7D, KH, 8H, 9H, QS, 9S",
            ),
            Tricks(2),
            prompt=N_("Two of your cards can take this trick. Get two of the last three."),
            hints=(
                N_("Pamphile can take a trick at any time. Can your king?"),
                N_("Fox has a trump left and no more spades. Your king will never be this safe again."),
            ),
            moral=N_("Do not spend Pamphile on a trick that a cheaper card can take."),
        ),
        PlayOut(
            prepared(
                Pamphile,
                "AD AS KS QS 10H / 7D 9S JC AH KH / 8S 7C 8C 9H 8D",
                f"conceal, {THREE_STAY}, AD, 7D, 8D, AS, 9S, 8S, KS",
            ),
            Tricks(3),
            prompt=N_("The trumps are gone, and Owl is playing out the spades. Take all three tricks."),
            hints=(
                N_("Your hearts are the highest, but only if a heart is led. Who would lead one?"),
                N_("Take this trick, and the lead is yours."),
            ),
            moral=N_("Waiting is not always right. Pamphile can win you the lead just when you need it."),
        ),
    ],
)

LEAD = Section(
    "pamphile-lead",
    ("pamphile-lead",),
    worked=[
        Worked(
            prepared(
                Pamphile,
                "JC AS KS 7D 8D / AH 9C QC JD 9D / 8C 10C 7S KD 9H",
                f"conceal, {THREE_STAY}, JC, AH, 9H, AS, 9C, 7S",
            ),
            start=4,
            notes={
                4: N_("Hearts are trumps. You would like to lead your spades, but Fox would trump them."),
                5: N_("He looks like a club, but this lead asks for hearts."),
                6: N_("Fox has two clubs and may play neither. The ace is Fox's only trump."),
                7: N_("One lead has drawn both trumps."),
                10: N_("Now your ace is safe, and so is your king."),
            },
        )
    ],
    exercises=[
        MarkLegal(
            prepared(
                Pamphile,
                "JC AS KH 7H 8S / QC 9C KD 6D 10H / 8C 10C 7S AD 9H / AC 6S QH JS 9D",
                f"conceal, {FOUR_STAY}, JC",
            ),
            prompt=N_("Bear has led Pamphile. Mark every card that you may play."),
            hints=(N_("Never mind the club on his card. Which suit is trumps?"),),
            moral=N_("When Pamphile is led, trumps count as the suit led."),
        ),
        FindFoul(
            prepared(
                Pamphile,
                "AD JC 8H 7D 6H / KD QS 9C 10H 6D / 9D 8C JH QH 7H / JD AC KH 10C 9S",
                f"conceal, {FOUR_STAY}",
            ),
            "AD, 6D, 9D, JD, JC, QS, 8C, AC, 8H, 10H",
            hints=(
                N_("Spades are trumps. Watch the trick to which Pamphile is led."),
                N_("Two players answer him with a club. Only one of them has no trump."),
            ),
            moral=N_("Pamphile's lead was a call for spades, the trumps, and a club does not answer it."),
        ),
        PlayOut(
            prepared(
                Pamphile,
                "AH 7S JC KD AC / 8H 9S AD 7H 10H / 9H KS QH 8S 7D",
                f"conceal, {THREE_STAY}, 7S, 9S, KS, 9H, AH, 8H",
            ),
            Tricks(4),
            prompt=N_("You have one trick, and the lead. Take all the rest."),
            hints=(
                N_("Your trump king loses to Fox's ace. How many trumps does Fox hold?"),
                N_("One lead forces that ace out and beats it too."),
            ),
            moral=N_("Led at the right moment, Pamphile clears the way for your other cards."),
        ),
    ],
)

ANNOUNCE = Section(
    "announce",
    ("announce",),
    worked=[
        Worked(
            prepared(
                Pamphile,
                "7S 8D 9C 6H 10D / AH KS QD 8C 7H / JC AS 9D 6C 10H / QS 8S 6D KC 9H",
                "announce, pass, keep, buy 6C 9D, pass",
                stock="KH 7C",
            ),
            seat=2,
            notes={
                0: N_("You are dealt Pamphile. Owl buys first, but before that you may speak."),
                1: N_("Look at the seats: the chips have moved, and every score is still 25."),
                2: N_("Owl has paid already, and passing does not bring the chip back."),
                5: N_("The deal goes on as usual, except that everybody knows where Pamphile is."),
            },
        ),
        Worked(
            prepared(
                Pamphile,
                "AD KD 7S 8H 9S / QS KH 10C 8D 7H / AC JH 10S 9C 9D",
                "buy 7S 8H, keep, keep",
                stock="QH JC",
            ),
            notes={
                0: N_("Nobody is dealt Pamphile. He is the second card of the stock."),
                1: N_("Lucky you! But the buying has begun, so it is too late to announce."),
                3: N_("No chips change hands. You have a sure trick, and it is your secret."),
            },
        ),
    ],
    exercises=[
        Decide(
            prepared(Pamphile, "KS 8D 9C 7H 10D / JC 7S 8H 9D QC / AH QS AD 8C 10H"),
            CollectNow(),
            prompt=N_("You are dealt Pamphile. Make him earn you some chips."),
            hints=(N_("The others pay only for what they are told."),),
            moral=N_("The chips are yours whatever happens in the play."),
        ),
        FillChips(
            prepared(
                Pamphile,
                "2H 5D 7C 3S 9D / AH JH 9C KD 4D / 4H 6D 2C 8D 3C / QS 10S 6S 4S 8H /"
                "JC JD QH 8C 10H / KS 5S AD 6C 7H",
                "announce, pass, keep",
            ),
            seat=1,
            hints=(N_("Everybody else pays one chip, in the deal or out of it. Count the players."),),
        ),
        FillScore(
            prepared(
                Pamphile,
                "AS KS 9H 7D 8C / JC 7S 8H 9D 10C / QS 8S KH 9C AD",
                f"announce, {THREE_STAY}, AS, 7S, 8S, KS, JC, QS, 8H, KH, 9H, AD, 7D, 9D, 9C, 8C, 10C",
                scores=(19, 12, 22),
            ),
            prompt=N_("Fox announced Pamphile and was paid. What is each player's score now?"),
            hints=(N_("Forget the chips. Only tricks and remises go on the score sheet."),),
            moral=N_("An announcement moves chips, and never a point."),
        ),
        FillChips(
            prepared(
                Pamphile,
                "AH KH QH AS 8D / JC 7S 8H 9D 10C / 6S 6D 7C 8C 7D / QS 8S KD 9C 9H",
                "announce, keep, keep, pass, pass, AH, JC, 7S, AS, KH, 8H, QH, 9D, 8D, 10C",
                scores=(3, 17, 20, 11),
            ),
            prompt=N_("Fox announced Pamphile, but you won the match. What are everybody's chips?"),
            hints=(
                N_(
                    "There are two payments: a chip from each for Pamphile, and a chip from each for the match."
                ),
                N_("You pay Fox 1 and collect 3. Now do the same for Fox."),
            ),
            moral=N_("Chips and points are separate counts, and each has its own winner."),
        ),
    ],
)

NAME_TRUMPS = Section(
    "name-trumps",
    ("name-trumps",),
    worked=[
        Worked(
            prepared(
                Pamphile,
                "AC KC 9C 7S 8D / QS 10C 8C 9H JD / AH QH 10H 7D JC",
                "trump H, announce, pass, keep, buy 7D",
                stock="KS",
            ),
            seat=2,
            notes={
                0: N_("You have no other club, so clubs would suit the others. But you have three hearts."),
                1: N_("Pamphile is as strong as ever, and now you hold three trumps beside him."),
                2: N_("Everybody has seen him anyway, so keeping quiet would hide nothing."),
                3: N_("Fox's three clubs were nearly trumps. Now they are ordinary cards."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(Pamphile, "AS 9H 8D 7C 6S / KH QD 10C 9S 6H / AD KS QC 8H 7D / JH 10H 9D 8S JC"),
            NextToMove(),
            seat=1,
            prompt=N_("The cards are dealt, and the dealer has turned up Pamphile. Who is to move first?"),
            hints=(N_("Could you decide what to buy before you knew the trumps?"),),
            moral=N_("First the dealer names trumps, then comes the announcement, and then the buying."),
        ),
        Decide(
            prepared(Pamphile, "AC KH 9C 7S 8H / QS 10C 8C 9H AD / KD 10D 8D AS JC"),
            MostTrumps(),
            hints=(N_("Count your cards in each suit. Three trumps do more than one ace."),),
            moral=N_("The more trumps you hold, the fewer are left for the others."),
        ),
        Decide(
            prepared(
                Pamphile,
                "AC 4H 9C 7D 2S / QD 10C 8C 9H 3D / 5H 6D 2C JH 4S / KH QH 7H 5C 9D / KS QS AH 4C JC",
            ),
            MostTrumps(),
            prompt=N_("Two spades and two clubs. Which trumps give you more strong cards?"),
            hints=(N_("Pamphile takes a trick whatever you name. Leave him out, and count again."),),
            moral=N_("Name the best suit of your other four cards. Pamphile needs no help."),
        ),
        WhoTakes(
            prepared(
                Pamphile,
                "KS 7H 9H 6C 8S / AC 10H QH 9C 8C / 6D AH KH 7C JH / 9S AD KD QD JC",
                f"trump D, announce, {FOUR_STAY}, KS, AC, 6D, 9S",
            ),
            seat=1,
            prompt=N_("The dealer turned up Pamphile and changed trumps. Which card takes this trick?"),
            hints=(N_("The turn-up is a club, but the dealer's word counts. Look at the top of the table."),),
        ),
    ],
)

LESSON = Lesson(
    "pamphile",
    N_("Pamphile"),
    N_("The jack of clubs beats everything, and comes out when you choose."),
    [CHANGES, TOP_CARD, FREE, LEAD, ANNOUNCE, NAME_TRUMPS],
)
