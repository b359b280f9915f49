"""The rules of the two Lenturlus."""

from mushka.i18n import N_

from .rule import Rule

RULES = [
    Rule(
        "board",
        N_("The board"),
        source=N_(
            "Five cards from a second pack hold the stakes: 7 on the 7 of diamonds (the lenturlu), 6 on the king of hearts, 5 on the jack of clubs, 4 on the ace of spades and 3 on the queen of spades. The five together are also called the lenturlu."
        ),
        ruling=N_("Every player puts that many chips on each card, 25 in all."),
        says=N_("Everybody stakes {chips} on the board."),
    ),
    Rule(
        "lenturlu-deal",
        N_("Hands and stock"),
        source=N_(
            "All 52 cards are used. Three players get 15 each, four get 12, five get 9. The rest is the stock."
        ),
        ruling=N_(
            "Six players get 8 each and seven get 7. A match is an agreed number of deals, one for each player unless you choose otherwise. Whoever has gained the most chips wins, and a tie is shared."
        ),
    ),
    Rule(
        "next-rank",
        N_("One rank higher"),
        source=N_(
            "The player on the dealer's left leads any card. Each card after it is one rank higher. The ace is low, the king is high, and there are no trumps."
        ),
        ruling=N_("Suits do not matter in a run."),
        says=N_("After {cards} the run needs any {rank}, so {card} does not fit."),
    ),
    Rule(
        "must-lay",
        N_("Lay all that you can"),
        source=N_("In your turn you must lay every card that continues the run."),
        ruling=N_("So must the leader. You pass only when you can lay nothing."),
        says=N_("You can lay {first}, so you may not pass."),
    ),
    Rule(
        "three-cards",
        N_("Three cards a turn"),
        source=N_("You lay one, two or three cards in a turn."),
        ruling=N_("The turn ends by itself after the third card, or when you can lay no more."),
    ),
    Rule(
        "opening-king",
        N_("No king in the opening turn"),
        ruling=N_(
            "The leader may not lay a king in the first turn. Otherwise many deals would be over before anybody else had played."
        ),
        says=N_("No king may be laid in the opening turn, so {cards} has to wait."),
    ),
    Rule(
        "lenturlu-buy",
        N_("Buying in Lenturlu"),
        source=N_("A player with only one card may buy to make a run."),
        ruling=N_(
            "We read that as one fitting card, or none. You buy one card at a time, free of charge, before you lay in that turn, and never on lead."
        ),
    ),
    Rule(
        "buy-needless",
        N_("No buying with a run in hand"),
        ruling=N_("If you already hold the next two cards of the run, you may not buy."),
        says=N_("You already hold {cards}, two in a row, so you may not buy."),
    ),
    Rule(
        "buy-limit",
        N_("Two cards at most"),
        source=N_("Nobody buys more than two cards."),
        ruling=N_("That is two for each player in a whole deal."),
        says=N_("You have already bought as many cards as one deal allows."),
    ),
    Rule(
        "buy-closed",
        N_("No buying for a queen or king"),
        source=N_("An unclear sentence ties the end of buying to the queen and the king."),
        ruling=N_("Nobody may buy while a queen or a king is the next card."),
        says=N_("The next card is a {rank}, and nobody may buy for a queen or a king."),
    ),
    Rule(
        "first-king",
        N_("The first king wins"),
        source=N_("Whoever lays a king takes the whole board, and a fee from every other player."),
        ruling=N_("The fee is 5 chips."),
        says=(
            N_("You lay the first king and take the board and the fee: {chips}."),
            N_("{who} lays the first king and takes the board and the fee: {chips}."),
        ),
        summary=N_("Whoever lays a king wins the deal."),
    ),
    Rule(
        "void-deal",
        N_("A void deal"),
        ruling=N_(
            "If everybody passes in turn, the last to lay included, the deal is void and the stakes go back."
        ),
        says=N_("Nobody can go on, so the deal is void and the stakes go back."),
        summary=N_(
            "If everybody passes in turn, the last to lay included, the deal is void and the stakes go back."
        ),
    ),
    Rule(
        "first-out",
        N_("The first out wins"),
        source=N_("Whoever first lays all their cards wins."),
        ruling=N_("The winner takes the board as it lies, and a fee of 5 chips from every other player."),
        says=(
            N_("You are out of cards and take the board and the fee: {chips}."),
            N_("{who} is out of cards and takes the board and the fee: {chips}."),
        ),
        summary=N_("The first to lay all their cards wins the deal."),
    ),
    Rule(
        "king-ends-run",
        N_("A king ends the run"),
        source=N_("Whoever lays a king takes that trick and leads any card."),
        ruling=N_("The trick is worth nothing. Every lead starts a new turn, and a king may open the deal."),
        says=(N_("The king ends the run, and you lead."), N_("The king ends the run, and {who} leads.")),
        summary=N_("A king ends the run, and its player leads any card."),
    ),
    Rule(
        "board-card",
        N_("A board card takes its chips"),
        source=N_(
            "Laying a card of the board ends the run and takes the chips on it. The players then stake that card again."
        ),
        ruling=N_(
            "Any of the five does this. Everybody stakes again, the taker too, who then leads. As a last card it simply wins the deal."
        ),
        says=(
            N_(
                "{card} is on the board, so you take its chips and everybody stakes it again. You gain {chips}, and lead."
            ),
            N_(
                "{card} is on the board, so {who} takes its chips and everybody stakes it again. {who} gains {chips}, and leads."
            ),
        ),
        summary=N_(
            "So does a card of the board. Its player also takes the chips on it, and everybody stakes it again."
        ),
    ),
    Rule(
        "dead-end",
        N_("A dead end"),
        ruling=N_("If everybody passes in turn, the last to lay leads any card."),
        says=(
            N_("Nobody can go on. You laid the last card, so you lead."),
            N_("Nobody can go on. {who} laid the last card, and so leads."),
        ),
        summary=N_("If everybody passes in turn, the last to lay leads any card."),
    ),
]
