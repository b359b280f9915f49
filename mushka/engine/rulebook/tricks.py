"""The rules of Mushka, most of which the other trick games share."""

from mushka.i18n import N_

from .rule import Rule

RULES = [
    Rule(
        "pack",
        N_("The pack"),
        source=N_(
            "Three players use 32 cards, from the 7s up; four use 36, from the 6s up; five to seven use all 52. Each player gets five cards."
        ),
    ),
    Rule(
        "seats",
        N_("Who deals"),
        source=N_(
            "Everybody draws a card. The lowest chooses a seat and deals, and the player on the left cuts."
        ),
        ruling=N_("Players who tie draw again. After each deal the next player to the left deals."),
    ),
    Rule(
        "turn-up",
        N_("The turn-up names trumps"),
        source=N_(
            "The dealer shows the last card dealt, and its suit is trumps. Only then may you look at your hand."
        ),
        ruling=N_(
            "The card stays in the dealer's hand. Trumps stand even if the dealer discards it or passes."
        ),
    ),
    Rule(
        "buying",
        N_("Pass, keep or buy"),
        source=N_(
            "You either pass and sit the deal out, or stay in. If you stay, you may discard cards and buy new ones."
        ),
        ruling=N_(
            "There is one round, from the dealer's left. You get as many cards as you discard, up to five, from the top of the stock. They cost nothing."
        ),
    ),
    Rule(
        "keep-favourite",
        N_("The favourite stays in the hand"),
        ruling=N_("The game's favourite card may not be discarded. Otherwise its holder could dodge rule 4."),
        says=N_("{cards} is this game's favourite card, and it may not be discarded."),
    ),
    Rule(
        "keep-trumps",
        N_("Keep your trumps"),
        source=N_("When you buy, give up low cards or a long suit, and hold on to your trumps."),
        ruling=N_("This is advice: discarding a trump is legal."),
        says=N_("{suit} are trumps, and even a low trump can take a trick. Better keep {cards}."),
    ),
    Rule(
        "all-pass",
        N_("When all pass"),
        ruling=N_("If everybody passes, nothing is scored."),
        says=N_("Everybody has passed, so nothing is scored."),
    ),
    Rule(
        "lone-player",
        N_("Alone in the deal"),
        ruling=N_(
            "A player who alone stays in gets all five tricks without play. If the favourite is in that hand, it counts as led first."
        ),
        says=(
            N_("Only you stay in, so all the tricks are yours without play."),
            N_("Only {who} stays in, and gets all the tricks without play."),
        ),
    ),
    Rule(
        "follow-suit",
        N_("Follow suit"),
        source=N_(
            "The player on the dealer's left leads any card. The others must play the same suit if they can; if not, any card. So nobody has to trump."
        ),
        ruling=N_(
            "Nobody has to play higher either. If the player on the dealer's left has passed, the next one who stayed leads."
        ),
        says=N_("{suit} were led and you hold {cards}, so you must follow."),
    ),
    Rule(
        "highest-card",
        N_("The highest card of the suit led"),
        ruling=N_(
            "A trick with no trump in it goes to the highest card of the suit led. Whoever takes a trick leads to the next."
        ),
        says=N_("{led} were led, nobody trumped, and {card} is the highest of them."),
    ),
    Rule(
        "highest-trump",
        N_("The highest trump"),
        ruling=N_(
            "Any trump beats every card of the other suits. Of several trumps, the highest takes the trick."
        ),
        says=N_("{trump} are trumps, and {card} is the highest trump played."),
    ),
    Rule(
        "score-sheet",
        N_("The score sheet"),
        source=N_(
            "Draw a line, write 25 under it, and draw a stem below. Tricks go to the left of the stem, remises to the right."
        ),
    ),
    Rule(
        "deal-limit",
        N_("The limit of deals"),
        ruling=N_(
            "At a big table remises can outgrow tricks for ever. So a match stops after an agreed number of deals, 100 unless you choose otherwise, and the lowest score wins."
        ),
    ),
    Rule(
        "rule-1",
        N_("Rule 1: a trick counts one"),
        source=N_("Each trick that you take counts one point. Everybody starts at 25 and writes points off."),
    ),
    Rule(
        "rule-2",
        N_("Rule 2: the remise"),
        source=N_(
            "If you take no trick, you get a remise of 5. In Mushka, the holder of the ace of spades is spared it."
        ),
        ruling=N_(
            "The remise is added to your score. A player who passed never gets one. What counts is the hand after buying."
        ),
        says=N_("No trick: a remise of {points}."),
    ),
    Rule(
        "rule-3",
        N_("Rule 3: the mushka as a trump"),
        source=N_(
            "When the mushka is a trump it counts 10 in the first trick, and the other tricks count double."
        ),
        ruling=N_(
            "With spades as trumps every trick is worth 2, whoever takes it. The first is worth 10 if the ace of spades takes it. A remise is still 5."
        ),
        says=N_("The mushka took the first trick as a trump: {points} off."),
        summary=N_(
            "When {suit} are trumps every trick is worth 2, and the first is worth 10 if the mushka takes it."
        ),
    ),
    Rule(
        "rule-4",
        N_("Rule 4: the holder may not pass"),
        source=N_("Whoever holds the mushka may not pass, however poor the rest of the hand."),
        ruling=N_("In Pamphile and Vertushka, too, this binds the holder of the favourite card."),
        says=N_("You hold {cards}, and its holder may not pass."),
    ),
    Rule(
        "rule-5",
        N_("Rule 5: the mushka overtakes the trump ace"),
        source=N_("The mushka's holder may overtake the trump ace of diamonds or of clubs."),
        ruling=N_(
            "Once that ace lies in the trick, you may play the mushka even if you could follow suit, and it takes the trick. At other times it is just the top spade. The ace of hearts is not named, so it is safe."
        ),
        says=N_("The trump ace lay in the trick, so the mushka, {card}, overtakes it."),
    ),
    Rule(
        "rule-6",
        N_("Rule 6: keep your spades"),
        source=N_(
            "Discarding spades is a mistake: a spade lead can force the mushka out and make the trump ace safe."
        ),
        ruling=N_("This is advice: discarding a spade is legal."),
        says=N_(
            "Better keep {cards}: a lead in {suit} can force the mushka out and make the trump ace safe."
        ),
        summary=N_("Advice, not law: keep trumps and {suit}, lead the trump king, save the trump ace."),
    ),
    Rule(
        "rule-7",
        N_("Rule 7: lead the trump king"),
        source=N_(
            "Whoever holds the trump king must lead it. If nobody holds the mushka, that king is taken by the trump ace."
        ),
        ruling=N_(
            "The source also allows any lead, so we treat this as advice. Leading the mushka for rule 3's 10 points does not go against it."
        ),
        says=N_("You are on lead and hold {cards}, the trump king. The advice is to lead him."),
    ),
    Rule(
        "rule-8",
        N_("Rule 8: save the trump ace"),
        source=N_("With both the ace and the king of trumps, save the ace."),
        ruling=N_(
            "This is advice: where either may be played, play the king. Playing the mushka for rule 3's 10 points does not go against it."
        ),
        says=N_("You hold both the ace and the king of {suit}. Play the king, and save the ace for later."),
    ),
    Rule(
        "rule-9",
        N_("Rule 9: winning the match"),
        source=N_(
            "Whoever has written off 25, remises included, wins, and every other player pays the stake."
        ),
        ruling=N_(
            "Scores are checked after each deal. If several reach 0 or less, the lowest wins, and a tie goes to whoever comes first from the dealer's left. The stake is 1 chip."
        ),
        says=(
            N_("You have written off all your points. You win the match, and {chips} from the others."),
            N_("{who} has no points left to write off, and wins the match and {chips} from the others."),
        ),
    ),
    Rule(
        "mushka-top",
        N_("House rule: the mushka takes all"),
        ruling=N_(
            "A table may agree that the mushka takes every trick that it is played to. It still has to follow suit."
        ),
        says=N_("At this table the mushka, {card}, takes every trick that it is played to."),
    ),
    Rule(
        "must-trump",
        N_("Trump if you can"),
        ruling=N_("At this table, whoever cannot follow suit and holds a trump must play one."),
        says=N_("You cannot follow suit, so at this table you must trump. You may play {cards}."),
    ),
    Rule(
        "must-beat",
        N_("Beat if you can"),
        ruling=N_("At this table, whoever can beat the best card in the trick with a legal card must do so."),
        says=N_("At this table you must beat the best card in the trick if you can. You may play {cards}."),
    ),
]
