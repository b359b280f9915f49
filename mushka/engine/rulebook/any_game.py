"""The rules that any game may cite."""

from mushka.i18n import N_

from .rule import Rule

RULES = [
    Rule(
        "deal-over",
        N_("The deal is over"),
        ruling=N_("Nothing is played once a deal has ended."),
        says=N_("The deal is over, so there is nothing more to play."),
    ),
    Rule(
        "wrong-phase",
        N_("Each move in its time"),
        ruling=N_("A move can be made only at its own stage of the deal."),
    ),
    Rule(
        "not-in-hand",
        N_("Only your own cards"),
        ruling=N_("You can play or discard only cards that you hold."),
        says=N_("You do not hold {cards}."),
    ),
    Rule(
        "stock-short",
        N_("The stock can run out"),
        ruling=N_("Nobody buys more cards than the stock holds, and discards are never shuffled back in."),
    ),
    Rule(
        "own-rule",
        N_("This game's own rule"),
        ruling=N_("A variant may change what can be played, or what takes a trick, without naming a rule."),
    ),
    Rule(
        "own-order",
        N_("This game's order of ranks"),
        ruling=N_("A variant may put the ranks of a suit in another order."),
        says=N_("In this game {card} stands above {cards}."),
    ),
    Rule(
        "fixed-trump",
        N_("The same trumps in every deal"),
        ruling=N_("A variant may fix the trumps. Then no card is turned up."),
    ),
]
