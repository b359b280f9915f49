"""Words that explain themselves when tapped. A notebook links one as `[trick](#glossary-trick)`."""

from mushka.i18n import _, pgettext


def glossary() -> dict[str, tuple[str, str]]:
    """Each word's heading and meaning, by the name in its link."""
    return {
        "suit": (
            pgettext("glossary", "Suit"),
            _("One of the four families of cards: spades ♠︎, hearts ♥︎, clubs ♣︎ and diamonds ♦︎."),
        ),
        "rank": (
            pgettext("glossary", "Rank"),
            _("A card's number or picture. Usually the numbers come first, then jack, queen, king and ace."),
        ),
        "pack": (pgettext("glossary", "Pack"), _("All the cards that a game uses.")),
        "hand": (pgettext("glossary", "Hand"), _("The cards that you hold. The others do not see them.")),
        "trick": (
            pgettext("glossary", "Trick"),
            _("One round of play: everybody puts down one card, and the strongest card takes them all."),
        ),
        "lead": (pgettext("glossary", "Lead"), _("To play the first card of a trick or of a run.")),
        "follow": (
            pgettext("glossary", "Follow suit"),
            _("To play a card of the same suit as the card led."),
        ),
        "trump": (
            pgettext("glossary", "Trump"),
            _("The suit that is strongest in this deal. Its lowest card beats any card of another suit."),
        ),
        "turn-up": (
            pgettext("glossary", "Turn-up"),
            _("The dealer's last card, shown to all. Its suit is trumps."),
        ),
        "deal": (pgettext("glossary", "Deal"), _("Everything from handing out the cards to scoring them.")),
        "dealer": (
            pgettext("glossary", "Dealer"),
            _("The player who hands out the cards, and who comes last in turn."),
        ),
        "cut": (
            pgettext("glossary", "Cut"),
            _("To lift off the top part of the shuffled pack and put it underneath."),
        ),
        "match": (pgettext("glossary", "Match"), _("Deal after deal, until somebody has won.")),
        "stock": (pgettext("glossary", "Stock"), _("The cards left over after dealing. They lie face down.")),
        "buy": (pgettext("glossary", "Buy"), _("To take new cards from the stock. It costs nothing.")),
        "discard": (
            pgettext("glossary", "Discard"),
            _("To put a card away, face down, for the rest of the deal."),
        ),
        "pass": (
            pgettext("glossary", "Pass"),
            _("In the trick games, to sit a deal out. In Lenturlu, to say that you cannot lay a card."),
        ),
        "remise": (
            pgettext("glossary", "Remise"),
            _("The penalty for staying in and taking no trick: usually 5 points added to your score."),
        ),
        "mushka": (pgettext("glossary", "The mushka"), _("The ace of spades. The name means “little fly”.")),
        "favourite": (
            pgettext("glossary", "Favourite"),
            _("The one special card of a trick game. Its holder may neither pass nor discard it."),
        ),
        "chips": (
            pgettext("glossary", "Chips"),
            _("Counters that show who is ahead. Buttons or beans will do."),
        ),
        "flush": (pgettext("glossary", "Flush"), _("Five cards of one suit.")),
        "run": (
            pgettext("glossary", "Run"),
            _("Cards that climb one rank at a time, such as 5, 6, 7, in any suits."),
        ),
        "board": (
            pgettext("glossary", "Board"),
            _("In Lenturlu, five cards from a second pack on which the chips are staked."),
        ),
        "source": (
            pgettext("glossary", "The source"),
            _("The old description of these games that the course teaches. It has gaps."),
        ),
        "ruling": (
            pgettext("glossary", "Our ruling"),
            _("What we decided where the source is silent or unclear. Your table may decide otherwise."),
        ),
    }
