"""Suit, trick and trump, for somebody who has never held cards."""

from ...coach.goals import TakeTrick, Tricks
from ...games import Mushka
from ...i18n import N_
from ..exercises import Ask, Decide, FindFoul, MarkLegal, PlayOut, WhoTakes
from ..exercises.facts import NextToMove, Trumps
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

ALL_STAY = "keep, keep, keep"

SUITS = Section(
    "suits",
    ("follow-suit",),
    name=N_("Suits, and following suit"),
    exercises=[
        Decide(
            prepared(Mushka, "9H 7S 8D JC QC / 7H 10S JD 9C 8C / KH KS QD AC 7C", f"{ALL_STAY}, 9H, 7H"),
            prompt=N_("Fox and Owl have each played a heart ♥︎. Tap your heart."),
            hints=(N_("Look for the red ♥︎ in the corner of a card. The red ♦︎ is another suit."),),
            moral=N_("Playing the same suit as the first card is called following suit."),
        ),
        MarkLegal(
            prepared(Mushka, "10S 7H 8D JC QC / 8S QS 9C KC JH / 7S KH QD AC 7D", f"{ALL_STAY}, 10S"),
            prompt=N_("Owl has led a spade ♠︎. Mark every card that you may play."),
            hints=(N_("Spades ♠︎ and clubs ♣︎ are both black, but only a spade follows a spade."),),
            moral=N_("High or low, any card of the suit will do."),
        ),
        MarkLegal(
            prepared(Mushka, "JD 7H 8D JC QC / 8S QS 9C KH 10H / 7S QH QD AC 7C", f"{ALL_STAY}, JD"),
            prompt=N_("Owl has led a diamond ♦︎. Mark every card that you may play."),
            hints=(N_("Count your diamonds."), N_("You have none, and then the rule sets you free.")),
        ),
        FindFoul(
            prepared(Mushka, "AH 7S 8D JC QC / 8H QS 9C KD 10D / 7H KS 9D AC 7C", ALL_STAY),
            "AH, 8H, 7H, 8D, KD, KS, QS",
            prompt=N_("Somebody did not follow suit, although they could. Find that move."),
        ),
    ],
)

TRICKS = Section(
    "tricks",
    ("highest-card",),
    name=N_("Taking a trick"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "9H 7S 8D QD 10S / KH 10D JD 9S 8C / 7H QS KS AH 7C",
                f"{ALL_STAY}, 9H, KH, AH, KS, 7S, 9S",
            ),
            start=3,
            notes={
                3: N_("All hands are face up, so that you can watch. You play first. Tap “Next”."),
                4: N_("The first card is the lead. It is a heart, so this trick is about hearts."),
                5: N_("A king is higher than a 9, so Fox is ahead for now."),
                6: N_("The ace is higher still. Whoever takes a trick leads to the next."),
                8: N_(
                    "You had to follow with a spade, and none of yours beats the king. So you gave the lowest."
                ),
                9: N_("Two tricks for Owl. With five cards each, a deal has five tricks."),
            },
        )
    ],
    exercises=[
        WhoTakes(
            prepared(Mushka, "8D 7S 9H JC QC / QD 10S JH 9C 8C / 10D KS QH AC 7C", f"{ALL_STAY}, 8D, QD, 10D")
        ),
        WhoTakes(
            prepared(Mushka, "9D 7S 9H JC QC / AH 10S JH 9C 8C / 7D KS QH AC 7C", f"{ALL_STAY}, 9D, AH, 7D"),
            hints=(N_("Which suit was led? Only cards of that suit are in the race."),),
            moral=N_("Even an ace is worth nothing in a trick of another suit."),
        ),
        Decide(
            prepared(Mushka, "10H 7S 8D JC QC / QH 10S JD 9C 8C / 8H JH KH AD 7C", f"{ALL_STAY}, 10H, QH"),
            TakeTrick(),
            hints=(N_("The picture cards climb from jack (J) through queen (Q) to king (K)."),),
        ),
        Ask(
            prepared(Mushka, "JS 7H 8D JC QC / 8S 10H JD 9C 8C / KS KH QD AC 7C", f"{ALL_STAY}, JS, 8S, KS"),
            NextToMove(),
            prompt=N_("The trick is over. Who leads to the next one?"),
        ),
    ],
)

TRUMPS = Section(
    "trumps",
    ("highest-trump", "turn-up"),
    name=N_("Trumps"),
    worked=[
        Worked(
            prepared(Mushka, "AH KD 8S 10S 9H / 7C 10D JD 9S QS / 7H QH KS 8D JC", f"{ALL_STAY}, AH, 7C, 7H"),
            start=3,
            notes={
                3: N_(
                    "Clubs are trumps: it says so at the top of the table. You are about to lead your best card."
                ),
                4: N_("No heart beats the ace of hearts. But look at Fox's hand: no hearts at all."),
                5: N_("Fox may play anything, and chooses a trump."),
                6: N_("Owl has a higher trump, but also has hearts, and so had to follow suit."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(Mushka, "AH KH 8S 10S 9C / 7C 10D JD 9S QS / 7H QH KS JC 9D"),
            Trumps(),
            rule="turn-up",
        ),
        WhoTakes(
            prepared(Mushka, "KS 7H 9H JC QC / 8D 10H JH 9C 8C / QS 7S QH AC 9D", f"{ALL_STAY}, KS, 8D, QS")
        ),
        Decide(
            prepared(Mushka, "KC 7S 8D JD QC / 9C 10S QD 9D 8C / AD KS QS 10D 7H", f"{ALL_STAY}, KC, 9C"),
            TakeTrick(),
            hints=(N_("You have no clubs, so you may play any card. Which suit is trumps?"),),
        ),
        PlayOut(
            prepared(
                Mushka,
                "AD KD QH AC 7S / 8D 9D 7H 9S 10S / 7D 10D 8C KS 9H",
                f"{ALL_STAY}, AD, 8D, 7D, KD, 9D, 10D",
            ),
            Tricks(4),
            prompt=N_("You have two tricks. Take two more, whatever the others do."),
            hints=(
                N_("Fox has no clubs. What would happen to your ace if you led it now?"),
                N_("Lead a trump first. The others must follow, and then Fox has none left."),
            ),
            moral=N_(
                "Leading trumps to draw the others' trumps is one of the most useful plans in card play."
            ),
        ),
    ],
)

LESSON = Lesson(
    "basics",
    N_("First steps with cards"),
    N_("Suit, trick and trump, in ten minutes. Skip it if you know them."),
    [SUITS, TRICKS, TRUMPS],
)
