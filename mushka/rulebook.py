"""Every rule once: what the source says, and what we ruled where it is silent or unclear."""

from dataclasses import dataclass

from .i18n import N_, _


@dataclass(frozen=True, repr=False)
class Rule:
    """A rule. Its texts come in the reader's language, and either may be empty."""

    id: str
    _title: str
    _source: str = ""
    _ruling: str = ""

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def source(self) -> str:
        """What the source says."""
        return _(self._source)

    @property
    def ruling(self) -> str:
        """What we added."""
        return _(self._ruling)

    def __str__(self) -> str:
        return f"{self.title}. {self.source} {self.ruling}".strip().replace("  ", " ")

    def __repr__(self) -> str:
        return f"<Rule {self.id}: {self.title}>"


_ANY_GAME = [
    Rule("deal-over", N_("The deal is over"), "", N_("Nothing is played once a deal has ended.")),
    Rule(
        "wrong-phase",
        N_("Each move in its time"),
        "",
        N_("A move can be made only at its own stage of the deal."),
    ),
    Rule(
        "not-in-hand", N_("Only your own cards"), "", N_("You can play or discard only cards that you hold.")
    ),
    Rule(
        "stock-short",
        N_("The stock can run out"),
        "",
        N_("Nobody buys more cards than the stock holds, and discards are never shuffled back in."),
    ),
]

_TRICK_GAMES = [
    Rule(
        "pack",
        N_("The pack"),
        N_(
            "Three players use 32 cards, from the 7s up; four use 36, from the 6s up; five to seven use all 52. Each player gets five cards."
        ),
    ),
    Rule(
        "seats",
        N_("Who deals"),
        N_("Everybody draws a card. The lowest chooses a seat and deals, and the player on the left cuts."),
        N_("Players who tie draw again. After each deal the next player to the left deals."),
    ),
    Rule(
        "turn-up",
        N_("The turn-up names trumps"),
        N_(
            "The dealer shows the last card dealt, and its suit is trumps. Only then may you look at your hand."
        ),
        N_("The card stays in the dealer's hand. Trumps stand even if the dealer discards it or passes."),
    ),
    Rule(
        "buying",
        N_("Pass, keep or buy"),
        N_(
            "You either pass and sit the deal out, or stay in. If you stay, you may discard cards and buy new ones."
        ),
        N_(
            "There is one round, from the dealer's left. You get as many cards as you discard, up to five, from the top of the stock. They cost nothing."
        ),
    ),
    Rule(
        "keep-favourite",
        N_("The favourite stays in the hand"),
        "",
        N_("The game's favourite card may not be discarded. Otherwise its holder could dodge rule 4."),
    ),
    Rule(
        "keep-trumps",
        N_("Keep your trumps"),
        N_("When you buy, give up low cards or a long suit, and hold on to your trumps."),
        N_("This is advice: discarding a trump is legal."),
    ),
    Rule("all-pass", N_("When all pass"), "", N_("If everybody passes, nothing is scored.")),
    Rule(
        "lone-player",
        N_("Alone in the deal"),
        "",
        N_(
            "A player who alone stays in gets all five tricks without play. If the favourite is in that hand, it counts as led first."
        ),
    ),
    Rule(
        "follow-suit",
        N_("Follow suit"),
        N_(
            "The player on the dealer's left leads any card. The others must play the same suit if they can; if not, any card. Nobody has to trump, or to play higher."
        ),
        N_("If that player has passed, the next one who stayed leads."),
    ),
    Rule(
        "highest-card",
        N_("The highest card of the suit led"),
        "",
        N_(
            "A trick with no trump in it goes to the highest card of the suit led. Whoever takes a trick leads to the next."
        ),
    ),
    Rule(
        "highest-trump",
        N_("The highest trump"),
        "",
        N_("Any trump beats every card of the other suits. Of several trumps, the highest takes the trick."),
    ),
    Rule(
        "score-sheet",
        N_("The score sheet"),
        N_(
            "Draw a line, write 25 under it, and draw a stem below. Tricks go to the left of the stem, remises to the right."
        ),
    ),
    Rule(
        "deal-limit",
        N_("The limit of deals"),
        "",
        N_(
            "At a big table remises can outgrow tricks for ever. So a match stops after an agreed number of deals, 100 unless you choose otherwise, and the lowest score wins."
        ),
    ),
    Rule(
        "rule-1",
        N_("Rule 1: a trick counts one"),
        N_("Each trick that you take counts one point."),
        N_("Everybody starts at 25 and writes points off, so a low score is good."),
    ),
    Rule(
        "rule-2",
        N_("Rule 2: the remise"),
        N_(
            "If you take no trick, you get a remise of 5. In Mushka, the holder of the ace of spades is spared it."
        ),
        N_(
            "The remise is added to your score. A player who passed never gets one. What counts is the hand after buying."
        ),
    ),
    Rule(
        "rule-3",
        N_("Rule 3: the mushka as a trump"),
        N_("When the mushka is a trump it counts 10 in the first trick, and the other tricks count double."),
        N_(
            "With spades as trumps every trick is worth 2, whoever takes it. The first is worth 10 if the ace of spades takes it. A remise is still 5."
        ),
    ),
    Rule(
        "rule-4",
        N_("Rule 4: the holder may not pass"),
        N_("Whoever holds the mushka may not pass, however poor the rest of the hand."),
        N_("In the variants this binds the holder of that game's favourite card."),
    ),
    Rule(
        "rule-5",
        N_("Rule 5: the mushka overtakes the trump ace"),
        N_("The mushka's holder may overtake the trump ace of diamonds or of clubs."),
        N_(
            "Once that ace lies in the trick, you may play the mushka even if you could follow suit, and it takes the trick. At other times it is just the top spade. The ace of hearts is not named, so it is safe."
        ),
    ),
    Rule(
        "rule-6",
        N_("Rule 6: keep your spades"),
        N_(
            "Discarding spades is a mistake: a spade lead can force the mushka out and make the trump ace safe."
        ),
        N_("This is advice: discarding a spade is legal."),
    ),
    Rule(
        "rule-7",
        N_("Rule 7: lead the trump king"),
        N_("Whoever holds the trump king must lead it. If the mushka is not about, the trump ace takes it."),
        N_(
            "The source also allows any lead, so we treat this as advice. Leading the mushka for rule 3's 10 points does not go against it."
        ),
    ),
    Rule(
        "rule-8",
        N_("Rule 8: save the trump ace"),
        N_("With both the ace and the king of trumps, save the ace."),
        N_(
            "This is advice: where either may be played, play the king. Playing the mushka for rule 3's 10 points does not go against it."
        ),
    ),
    Rule(
        "rule-9",
        N_("Rule 9: winning the match"),
        N_("Whoever has written off 25, remises included, wins, and every other player pays the stake."),
        N_(
            "Scores are checked after each deal. If several reach 0 or less, the lowest wins, and a tie goes to the player nearer the dealer's left. The stake is 1 chip."
        ),
    ),
    Rule(
        "mushka-top",
        N_("House rule: the mushka takes all"),
        "",
        N_(
            "A table may agree that the mushka takes every trick that it is played to. It still has to follow suit."
        ),
    ),
]

_VARIANTS = [
    Rule(
        "mistigri-top",
        N_("The king of clubs is the top club"),
        N_(
            "The favourite is the king of clubs, with the mushka's standing. A player who has no clubs can trump him."
        ),
        N_(
            "He beats the ace of clubs, and that is all his power. The ace of spades is an ordinary card, and rules 3 and 5 to 8 are off."
        ),
    ),
    Rule(
        "mistigri-bonus",
        N_("Five more with the Mistigri"),
        N_("If the holder of the king of clubs takes any trick, 5 more points are written off."),
    ),
    Rule(
        "mistigri-remise",
        N_("A remise of 10"),
        N_("If the holder of the king of clubs takes no trick, the remise is 10. For the others it is 5."),
    ),
    Rule(
        "flush",
        N_("Five of a suit"),
        N_("Five cards of one suit, dealt or bought, are shown, and every other player pays."),
        N_(
            "Each pays 1 chip, even those who passed. The deal ends at once with no score. If several such hands are dealt, each collects."
        ),
    ),
    Rule(
        "pamphile-top",
        N_("Nothing beats Pamphile"),
        N_(
            "The favourite is the jack of clubs, Pamphile. He beats every card, so his holder never has a remise."
        ),
        N_("The ace of spades is an ordinary card, and rules 3 and 5 to 8 are off."),
    ),
    Rule(
        "pamphile-free",
        N_("Pamphile is free"),
        "",
        N_("He may be played to any trick, and no lead forces him out, not even a club."),
    ),
    Rule(
        "pamphile-lead",
        N_("Pamphile calls for trumps"),
        "",
        N_("When he is led, the others must play trumps if they can."),
    ),
    Rule(
        "announce",
        N_("Announcing Pamphile"),
        N_("A player who announces Pamphile before the buying is paid by every other, apart from the score."),
        N_(
            "Each pays 1 chip. You may keep quiet instead, and then nobody learns anything. A Pamphile that is bought earns nothing."
        ),
    ),
    Rule(
        "name-trumps",
        N_("The dealer names trumps"),
        N_("A dealer who turns up Pamphile may change trumps."),
        N_("The dealer looks at the hand and names any suit, before anything else happens."),
    ),
    Rule(
        "spades-trump",
        N_("Spades are always trumps"),
        N_(
            "No card is turned up: spades are trumps in every deal. The favourite is the queen of spades, the vertushka."
        ),
        N_("The ace of spades has no powers, and rules 3 and 5 to 8 are off."),
    ),
    Rule(
        "french-order",
        N_("The French order"),
        N_("In Vertushka the king is the highest card, and only he beats the queen."),
        N_(
            "So every suit runs king, queen, jack, ace, 10, 9 and on down. A table may choose this order in Mistigri too."
        ),
    ),
    Rule(
        "vertushka-eight",
        N_("Her trick is worth 8"),
        N_("A trick that the queen of spades takes writes off 8."),
        N_(
            "The source also values her at 5 more than other cards, which fits neither of its figures. We keep the figures."
        ),
    ),
    Rule(
        "vertushka-four",
        N_("Taken by the king: 4"),
        N_("If the king of spades takes her, her holder still writes off 4 and has no remise."),
        N_("The 4 counts once, on top of any tricks."),
    ),
    Rule(
        "queen-search",
        N_("The search for the queen"),
        N_(
            "If she is still in the stock after the buying, the dealer deals it out card by card to see who gets her."
        ),
        N_(
            "The cards go round those who stayed, from the dealer's left. Whoever gets her discards another card. The other turned cards are out of play."
        ),
    ),
    Rule(
        "five-spades",
        N_("Five spades win"),
        N_(
            "Five spades with the queen, dealt or bought, win outright. Every other player pays the points that they have left."
        ),
        N_("It is a chip for a point, in place of the stake, and the match ends at once."),
    ),
]

_LENTURLU = [
    Rule(
        "board",
        N_("The board"),
        N_(
            "Five cards from a second pack hold the stakes: 7 on the 7 of diamonds (the lenturlu), 6 on the king of hearts, 5 on the jack of clubs, 4 on the ace of spades and 3 on the queen of spades."
        ),
        N_("Every player puts that many chips on each card, 25 in all."),
    ),
    Rule(
        "lenturlu-deal",
        N_("Hands and stock"),
        N_(
            "All 52 cards are used. Three players get 15 each, four get 12, five get 9. The rest is the stock."
        ),
        N_(
            "Six players get 8 each and seven get 7. A match is an agreed number of deals, one for each player unless you choose otherwise, and the most chips win."
        ),
    ),
    Rule(
        "next-rank",
        N_("One rank higher"),
        N_(
            "The player on the dealer's left leads any card. Each card after it is one rank higher. The ace is low, the king is high, and there are no trumps."
        ),
        N_("Suits do not matter in a run."),
    ),
    Rule(
        "must-lay",
        N_("Lay all that you can"),
        N_("In your turn you must lay every card that continues the run."),
        N_("So must the leader. You pass only when you can lay nothing."),
    ),
    Rule(
        "three-cards",
        N_("Three cards a turn"),
        N_("You lay one, two or three cards in a turn."),
        N_("The turn ends by itself after the third card, or when you can lay no more."),
    ),
    Rule(
        "opening-king",
        N_("No king in the opening turn"),
        "",
        N_(
            "The leader may not lay a king in the first turn. Otherwise most deals would be over before anybody else had played."
        ),
    ),
    Rule(
        "lenturlu-buy",
        N_("Buying in Lenturlu"),
        N_("A player with only one card may buy to make a run."),
        N_(
            "We read that as one fitting card, or none. You buy one card at a time, for nothing, before you lay in that turn, and never on lead."
        ),
    ),
    Rule(
        "buy-needless",
        N_("No buying with a run in hand"),
        "",
        N_("If you already hold the next two cards of the run, you may not buy."),
    ),
    Rule(
        "buy-limit",
        N_("Two cards at most"),
        N_("Nobody buys more than two cards."),
        N_("That is two for each player in a whole deal."),
    ),
    Rule(
        "buy-closed",
        N_("No buying for a queen or king"),
        N_("An unclear sentence ties the end of buying to the queen and the king."),
        N_("Nobody may buy while a queen or a king is the next card."),
    ),
    Rule(
        "first-king",
        N_("The first king wins"),
        N_("Whoever lays a king takes the whole board, and a fee from every other player."),
        N_("The fee is 5 chips."),
    ),
    Rule(
        "void-deal",
        N_("A void deal"),
        "",
        N_("If everybody passes in turn, the last to lay included, the deal is void and the stakes go back."),
    ),
    Rule(
        "first-out",
        N_("The first out wins"),
        N_("Whoever first lays all their cards wins."),
        N_("The winner takes the board as it lies, and a fee of 5 chips from every other player."),
    ),
    Rule(
        "king-ends-run",
        N_("A king ends the run"),
        N_("Whoever lays a king takes that trick and leads any card."),
        N_("The trick is worth nothing. Every lead starts a new turn, and a king may open the deal."),
    ),
    Rule(
        "board-card",
        N_("A board card takes its chips"),
        N_(
            "Laying a card of the board ends the run and takes the chips on it. The players then stake that card again."
        ),
        N_(
            "Any of the five does this. Everybody stakes again, the taker too, who then leads. As a last card it simply wins the deal."
        ),
    ),
    Rule(
        "dead-end", N_("A dead end"), "", N_("If everybody passes in turn, the last to lay leads any card.")
    ),
]

RULES: dict[str, Rule] = {rule.id: rule for rule in (*_ANY_GAME, *_TRICK_GAMES, *_VARIANTS, *_LENTURLU)}
