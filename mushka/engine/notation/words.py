"""Every word and sign for a rank or a suit, in English, Ukrainian and Russian.

Forms are listed whole, never matched by prefix: «червові» are hearts, but «червоні» are both red suits.
"""

from ..cards import FULL_PACK, Rank, Suit


def _nouns(stems: str) -> str:
    """Return the cases of a feminine noun such as «сімка»."""
    return " ".join(stem + end for stem in stems.split() for end in ("а", "у", "и", "ою", "ой"))


def _adjectives(ukrainian: str, russian: str) -> str:
    endings = {
        ukrainian: "ий а е і ого ої у им ою их ими",
        russian: "ый ая ое ые ого ой ую ым ых ыми",
    }
    return " ".join(s + end for stems, ends in endings.items() for s in stems.split() for end in ends.split())


# Latin t is the ten and Cyrillic т the ace. Latin b can only be meant for the Cyrillic в.
RANKS = {
    Rank.TWO: "2 two deuce два " + _nouns("двійк двойк"),
    Rank.THREE: "3 three три " + _nouns("трійк тройк"),
    Rank.FOUR: "4 four чотири четыре " + _nouns("четвірк четверк"),
    Rank.FIVE: "5 five п'ять пять " + _nouns("п'ятірк пятерк"),
    Rank.SIX: "6 six шість шесть " + _nouns("шістк шестірк шестерк"),
    Rank.SEVEN: "7 seven сім семь " + _nouns("сімк семірк семерк"),
    Rank.EIGHT: "8 eight вісім восемь " + _nouns("вісімк восьмірк восьмерк"),
    Rank.NINE: "9 nine дев'ять девять " + _nouns("дев'ятк девятк"),
    Rank.TEN: "10 t ten десять " + _nouns("десятк"),
    Rank.JACK: "j b в jack knave валет валета валетом вальта вальтом",
    Rank.QUEEN: "q д queen дамы краля кралю кралі кралею " + _nouns("дам"),
    Rank.KING: "k к king король короля королем",
    Rank.ACE: "a а т ace туз туза тузом",
}

# The Cyrillic ѕ, н and с are here because their capitals look like S, H and C.
SUITS = {
    Suit.SPADES: "s ѕ ♠ ♤ spades spade піки пік піками піка піку пікою вино вина вин винами "
    "пики пик пиками пика пику пикой пикей вини виней " + _adjectives("піков винов", "пиков винов"),
    Suit.HEARTS: "h н ♥ ♡ ❤ hearts heart чирви чирв чирвами чирва чирву чирвою черви черв червами черва "
    "черву червою червы червей червями " + _adjectives("чирвов червов", "червов червонн"),
    Suit.CLUBS: "c с ♣ ♧ clubs club трефи треф трефами трефа трефу трефою жир жиру жиром жири "
    "хрести хреста хрестів хрестей хрестами трефы трефей трефой крести крестей крестями "
    + _adjectives("трефов жиров хрестов", "трефов крестов"),
    Suit.DIAMONDS: "d ♦ ♢ diamonds diamond бубни бубен бубон бубн бубнів бубнами бубна бубну бубною "
    "дзвінка дзвінки дзвінку дзвінок дзвінкою дзвінками бубны буби бубей бубями "
    + _adjectives("бубнов дзвінков", "бубнов"),
}

COLOURS = {
    (Suit.HEARTS, Suit.DIAMONDS): "red " + _adjectives("червон", "красн"),
    (Suit.SPADES, Suit.CLUBS): "black " + _adjectives("чорн", "черн"),
}

FILLERS = "of the"
CONJUNCTIONS = "and і i й та и"

# Unicode has a row of 16 for each suit: a gap, the ace, two to ten, the jack, a knight, the queen, the king.
_ROWS = {Suit.SPADES: 0x1F0A0, Suit.HEARTS: 0x1F0B0, Suit.DIAMONDS: 0x1F0C0, Suit.CLUBS: 0x1F0D0}
_COLUMNS = {Rank.ACE: 1, Rank.QUEEN: 13, Rank.KING: 14}
PICTURES = {card: chr(_ROWS[card.suit] + _COLUMNS.get(card.rank, card.rank)) for card in FULL_PACK}
