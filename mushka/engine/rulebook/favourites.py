"""What Mistigri, Pamphile and Vertushka change."""

from mushka.i18n import N_

from .rule import Rule

RULES = [
    Rule(
        "mistigri-top",
        N_("The king of clubs is the top club"),
        source=N_(
            "The favourite is the king of clubs, with the mushka's standing, so his holder may not pass. A player who has no clubs can trump him."
        ),
        ruling=N_(
            "He beats the ace of clubs, and that is all his power. The ace of spades is an ordinary card, and rules 3 and 5 to 8 are off."
        ),
        says=N_("{card} is the Mistigri, and he stands above the ace of {suit}."),
        summary=N_("He is the highest of the {suit}, but a trump of another suit beats him."),
    ),
    Rule(
        "mistigri-bonus",
        N_("Five more with the Mistigri"),
        source=N_("If the holder of the king of clubs takes any trick, 5 more points are written off."),
        says=N_("{card} in hand and a trick taken: another {points} off."),
        summary=N_("His holder writes off 5 more for taking any trick."),
    ),
    Rule(
        "mistigri-remise",
        N_("A double remise"),
        source=N_(
            "If the holder of the king of clubs takes no trick, the remise is 10. For the others it is 5."
        ),
        says=N_("{card} in hand and no trick: a remise of {points}."),
        summary=N_("If his holder takes no trick, the remise is {n}."),
    ),
    Rule(
        "flush",
        N_("Five of a suit"),
        source=N_("Five cards of one suit, dealt or bought, are shown, and every other player pays."),
        ruling=N_(
            "Each pays 1 chip, even those who passed. The deal ends at once with no score. If several such hands are dealt, each collects."
        ),
        says=(
            N_("You show five cards of one suit and collect {chips}. The deal ends with no score."),
            N_("{who} shows five cards of one suit and collects {chips}. The deal ends with no score."),
        ),
        summary=N_(
            "Five cards of a suit, dealt or bought, end the deal unscored. Every other player pays {chips}."
        ),
    ),
    Rule(
        "pamphile-top",
        N_("Nothing beats Pamphile"),
        source=N_(
            "The favourite is the jack of clubs, Pamphile. He beats every card, so his holder never has a remise."
        ),
        ruling=N_("The ace of spades is an ordinary card, and rules 3 and 5 to 8 are off."),
        says=N_("{card} is Pamphile, and nothing beats him."),
        summary=N_("He takes any trick. He may be played at any time, and is never forced."),
    ),
    Rule(
        "pamphile-free",
        N_("Pamphile is free"),
        ruling=N_("He may be played to any trick, and no lead forces him out, not even a club."),
    ),
    Rule(
        "pamphile-lead",
        N_("Pamphile calls for trumps"),
        ruling=N_("When he is led, the others must play trumps if they can."),
        says=N_("Pamphile was led, and he calls for trumps. You hold {cards}, so you must play a trump."),
        summary=N_("When he is led, the others must play trumps if they can."),
    ),
    Rule(
        "announce",
        N_("Announcing Pamphile"),
        source=N_(
            "A player who announces Pamphile before the buying is paid by every other, apart from the score."
        ),
        ruling=N_(
            "Each pays 1 chip. You may keep quiet instead, and then nobody learns anything. A Pamphile that is bought earns nothing."
        ),
        says=(
            N_("You collect {chips} for announcing Pamphile."),
            N_("{who} collects {chips} for announcing Pamphile."),
        ),
        summary=N_("If he is announced before the buying, every other player pays {chips}."),
    ),
    Rule(
        "name-trumps",
        N_("The dealer names trumps"),
        source=N_("A dealer who turns up Pamphile may change trumps."),
        ruling=N_(
            "A turned-up Pamphile names no suit. The dealer may look at all five cards first, and names any suit before anything else happens."
        ),
        summary=N_("A dealer who turns him up looks at the hand, and names any suit as trumps."),
    ),
    Rule(
        "spades-trump",
        N_("Spades are always trumps"),
        source=N_(
            "No card is turned up: spades are trumps in every deal. The favourite is the queen of spades, the vertushka."
        ),
        ruling=N_("The ace of spades has no powers, and rules 3 and 5 to 8 are off."),
    ),
    Rule(
        "french-order",
        N_("The French order"),
        source=N_("In Vertushka the king is the highest card, and only he beats the queen."),
        ruling=N_(
            "So every suit runs king, queen, jack, ace, 10, 9 and on down. A table may choose this order in Mistigri too."
        ),
        says=N_("In the French order {card} stands above the ace."),
    ),
    Rule(
        "vertushka-eight",
        N_("Her trick is worth 8"),
        source=N_("A trick that the queen of spades takes writes off 8."),
        ruling=N_(
            "The source also values her at 5 more than other cards, which fits neither of its figures. We keep the figures."
        ),
        says=N_("{card} took a trick: {points} off."),
        summary=N_("A trick that she takes writes off 8."),
    ),
    Rule(
        "vertushka-four",
        N_("Taken by the king: 4"),
        source=N_("If the king of spades takes her, her holder still writes off 4 and has no remise."),
        ruling=N_("The 4 counts once, on top of any tricks."),
        says=N_("{card} was beaten: still {points} off, and no remise."),
        summary=N_("If she is beaten, her holder still writes off 4 and has no remise."),
    ),
    Rule(
        "queen-search",
        N_("The search for the queen"),
        source=N_(
            "If she is still in the stock after the buying, the dealer deals the stock out card by card to see who gets her."
        ),
        ruling=N_(
            "The cards go round those who stayed, from the dealer's left. Whoever gets her discards another card. The other turned cards are out of play."
        ),
        says=(
            N_("{last} was still in the stock. The stock is dealt out, and she is card {n}: you get her."),
            N_("{last} was still in the stock. The stock is dealt out, and she is card {n}: {who} gets her."),
        ),
        summary=N_(
            "If nobody holds her after the buying, deal the stock round those who stayed. Whoever gets her discards a card."
        ),
    ),
    Rule(
        "five-spades",
        N_("Five spades win"),
        source=N_(
            "Five spades with the queen, dealt or bought, win outright. Every other player pays the points that they have left."
        ),
        ruling=N_("It is a chip for a point, in place of the stake, and the match ends at once."),
        says=(
            N_("You show five {suit} with the vertushka. You win the match, and {chips} from the others."),
            N_("{who} shows five {suit} with the vertushka, and wins the match and {chips} from the others."),
        ),
        summary=N_(
            "Five {suit} with her win the match at once. Everybody else pays a chip for each point they have left."
        ),
    ),
]
