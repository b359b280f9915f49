"""The suits and the corner letters as paths, so that a card looks the same whatever fonts there are."""

from mushka.engine.cards import Suit

# Filled shapes, 100 high, around the origin.
SUITS = {
    Suit.SPADES: "M0-50C12-28 44-14 44 11 44 35 15 40 4 22q1 19 13 28h-34q12-9 13-28"
    "C-15 40-44 35-44 11-44-14-12-28 0-50Z",
    Suit.HEARTS: "M0 49C12 25 47 5 47-21 47-52 8-57 0-25-8-57-47-52-47-21-47 5-12 25 0 49Z",
    Suit.CLUBS: "M10-11A21 21 0 1 0-10-11L-4 3l-5-4A21 21 0 1 0-7 19l4-3q0 24-13 34h32Q3 40 3 16l4 3A21 21 0 1 0 9-1L4 3Z",
    Suit.DIAMONDS: "M0-52Q17-23 40 0 17 23 0 52-17 23-40 0-17-23 0-52Z",
}

# The middle lines of strokes, 20 high and about 14 wide, hanging from the origin.
LETTERS = {
    "2": "M-6 5C-6-2 6-2 6 5 6 11-5 13-6 20H6",
    "3": "M-6 0H6L-1 8C9 7 8 20 0 20q-5 0-6-3",
    "4": "M3 20V0L-7 14H7",
    "5": "M5 0H-4L-5 9C9 3 9 20 0 20q-5 0-6-3",
    "6": "M4 0Q-6 0-6 14A6 6 0 0 0 6 14 6 6 0 0 0-6 14",
    "7": "M-6 0H6Q0 9-2 20",
    "8": "M0 9A5.2 4.5 0 0 0 0 0 5.2 4.5 0 0 0 0 9 6.2 5.5 0 0 0 0 20 6.2 5.5 0 0 0 0 9",
    "9": "M-4 20Q6 20 6 6A6 6 0 0 0-6 6 6 6 0 0 0 6 6",
    "10": "M-8 2l2-2V20M0 4a4 4 0 0 1 8 0V16a4 4 0 0 1-8 0Z",
    "J": "M0 0H5V14C5 22-6 22-6 15",
    "Q": "M-7 7A7 7 0 0 1 7 7v6A7 7 0 0 1-7 13ZM1 14l7 7",
    "K": "M-6 0V20M6 0-6 12M-1 8 7 20",
    "A": "M-7 20 0 0 7 20M-5 15H5",
    "В": "M-6 9H0C7 9 7 0 0 0H-6V20H1C8 20 8 9 0 9",
    "Д": "M-8 21V17H8v4M5 17V0H-2Q-2 12-6 17",
    "Т": "M-7 0H7M0 0V20",
}
LETTERS["К"] = LETTERS["K"]
