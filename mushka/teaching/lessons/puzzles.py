"""Problems to play out with all hands face up. In each, only one first move works against the best defence."""

from ...coach.goals import Goal, Tricks, WriteOff
from ...games import Game, Mistigri, Mushka, Pamphile, Vertushka
from ...i18n import N_
from ..exercises import PlayOut
from ..lesson import Lesson, Section
from ..prepared import prepared


def _puzzle(game: Game, hands: str, cards_played: str, goal: Goal, hint: str) -> PlayOut:
    position = prepared(game, hands)
    if position.phase == "announce":
        position = position.play("conceal")
    position = position.play(*["keep"] * position.players, *cards_played.split())
    return PlayOut(position, goal, hints=(hint,), face_up=True)


MUSHKA = [
    _puzzle(
        Mushka,
        "AH 8D JD JC 10H / 9D 7C AS JH QS / 10D 7H KD QH 9C",
        "AH JH 7H JD 9D KD",
        Tricks(3),
        N_("Owl would trump either of your red cards. It is worth losing a trick to draw the trumps."),
    ),
    _puzzle(
        Mushka,
        "AS 8D 9H AH 8S / 7D 9C KS KH 7H / 8H 7S 10C 9S 10H",
        "AH 7H 8H",
        Tricks(3),
        N_("Each opponent has one trump. Make both fall on the same trick."),
    ),
    _puzzle(
        Mushka,
        "8C 9C AD 10D 8S / 7S AC QD 7C 9H / KH 9D 9S AS KC",
        "AD QD 9D 10D",
        WriteOff(0),
        N_("Trump now, and Fox goes over you: with the king on your 7, or with the mushka on your ace."),
    ),
    _puzzle(
        Mushka,
        "KH 9S 7S 10D KD / 10H 10S KS 7D AS / AC 10C QD 8H 8D",
        "",
        Tricks(3),
        N_(
            "Take what you can while both must follow. Then give up the lead, and let the trumps come to you."
        ),
    ),
]

MISTIGRI = [
    _puzzle(
        Mistigri,
        "JD QD 9D 8S 10S / AH QC JH 7H 8H / KD JC AS KC QS",
        "QD 7H KD AS 8S 8H",
        Tricks(5),
        N_("Even the Mistigri can be trumped. After that, mind the queen of clubs."),
    ),
    _puzzle(
        Mistigri,
        "JH KS 9H 9S 7H / AC AH 9C 7C 8D / KD 8C KH KC JC",
        "KS 7C 8C",
        WriteOff(9),
        N_("Your two trumps beat both of Owl's, if Owl has to lead them. Use up Owl's other cards."),
    ),
    _puzzle(
        Mistigri,
        "KS AH 7S 8D 9H / KC 10S QH QS 10D / 9C 7D 7C AD 9S",
        "",
        Tricks(3),
        N_("Draw one round of trumps, but not two. Your hearts will make Fox spend the last one."),
    ),
]

PAMPHILE = [
    _puzzle(
        Pamphile,
        "8C 9D 8H 10H KS / AC JH 9S 10C JC / 9H 7H AH QH AS",
        "10H JH QH AH 8H 9S",
        Tricks(4),
        N_("Two trumps are out against you, and you have none. Yet one of your cards can draw them."),
    ),
    _puzzle(
        Pamphile,
        "8S JC 9S AD JD / 7S QD 8C 10H 7H / AS QH QS 8D 9H",
        "AD QD 8D JD",
        WriteOff(0),
        N_("Fox plays after you and can overtrump. Prepare to trump a trick that Fox leads."),
    ),
    _puzzle(
        Pamphile,
        "9H QD JC KD 7C / 9S AH AS 8C 9D / QC JS AD 7D KC",
        "",
        Tricks(2),
        N_(
            "Pamphile is one trick. The other must be a diamond, once the ace and the trumps are out of its way."
        ),
    ),
]

VERTUSHKA = [
    _puzzle(
        Vertushka,
        "7H KH 8S QC QS / 7D JS 8C 10H 8D / 7C 10C KD 8H 9D",
        "KH 10H 8H QC 8C 7C",
        Tricks(5),
        N_("Nobody else has a heart, so even your 7 will take a trick, unless it is trumped."),
    ),
    _puzzle(
        Vertushka,
        "QC KD 7S QS 8C / JD 8S 9D 10H AC / 9S KS JC AH 8D",
        "KD 9D 8D",
        WriteOff(9),
        N_("Owl's king of spades waits behind your queen. Hand Owl the lead, and she plays after him."),
    ),
    _puzzle(
        Vertushka,
        "KH 7C JS KS JC / 8S KD AH AS 7S / 8H QH 10S QS 7H",
        "",
        Tricks(3),
        N_("Only one of your plain cards can take a trick, and only at once. Do not lead trumps yourself."),
    ),
]

LESSON = Lesson(
    "puzzles",
    N_("Puzzles"),
    N_("All hands face up, and opponents who never slip. Find the one way through."),
    [
        Section(game.id, (rule,), exercises=puzzles, name=game.title)
        for game, rule, puzzles in [
            (Mushka, "highest-trump", MUSHKA),
            (Mistigri, "mistigri-top", MISTIGRI),
            (Pamphile, "pamphile-top", PAMPHILE),
            (Vertushka, "french-order", VERTUSHKA),
        ]
    ],
)
