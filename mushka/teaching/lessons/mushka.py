"""Mushka: the deal, buying, play, and the nine rules."""

from ...coach.goals import Advised, TakeTrick, Tricks, Win, WriteOff
from ...games import Mushka
from ...i18n import N_
from ..exercises import Ask, Decide, FillChips, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes
from ..exercises.facts import FirstDealer, NextToMove, PackSize, Trumps, Winner
from ..lesson import Lesson, Section, Worked
from ..prepared import prepared

THREE_STAY = "keep, keep, keep"
FOUR_STAY = f"{THREE_STAY}, keep"

DEAL = Section(
    "deal",
    ("pack", "seats", "turn-up"),
    name=N_("The deal"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "KH JH AC 9S 7D / AH 10H KS QD 8C / QH 7H AD JS 10C / 6C 7S 8D 9C 6H",
                "keep, keep, keep, pass",
            ),
            seat=3,
            face_up=False,
            notes={
                0: N_(
                    "You drew the lowest card, and have dealt five each. Your last card lies in the middle for all to see, and it is in your hand too."
                ),
                1: N_("Everything goes round to the left, so Fox speaks first and the dealer last."),
                4: N_(
                    "With such cards you sit this deal out. The turn-up goes with you, but hearts are still trumps."
                ),
            },
        )
    ],
    exercises=[
        Ask(
            Mushka.deal(4, seed=1),
            FirstDealer("QH 7S AD 10C"),
            rule="seats",
            hints=(N_("Look for the lowest rank. The ace is the highest."),),
            moral=N_("After this deal, the next player to the left deals. You draw only once in a match."),
        ),
        Ask(
            prepared(Mushka, "AS KS 9S 7H 8D / QH JH 10D 7S 9D / AH KD QS 10S 8C"),
            Trumps(),
            rule="turn-up",
            hints=(N_("Your own cards have no say in it. Find the card that the dealer has shown."),),
            moral=N_("Its rank does not matter: an 8 names trumps as well as an ace."),
        ),
        Ask(
            Mushka.deal(4, seed=2),
            PackSize(),
            hints=(N_("Count the players, yourself included. Four players keep the 6s."),),
            moral=N_("Take the 2s, 3s, 4s and 5s out of a full pack, and 36 cards are left."),
        ),
        Ask(
            Mushka.deal(5, seed=3),
            FirstDealer("4S KH 9C 4D AS"),
            rule="seats",
            hints=(N_("In the draw, no suit is higher than another."),),
        ),
    ],
)

BUYING = Section(
    "buying",
    ("buying", "keep-trumps", "stock-short", "lone-player", "all-pass"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "6S 7D 8C 9D 6C / KH 9H AC 7C 6D / AH QH KS AD QD / JS 10C 8D JC 7H",
                "pass, buy 7C 6D, keep, buy 10C 8D JC",
                stock="JH KC 10H 9S KD",
            ),
            seat=1,
            notes={
                0: N_("Hearts are trumps. Each player has one turn to decide, and Bear is first."),
                1: N_("No trumps and nothing high: Bear could hardly take a trick, and sits out."),
                2: N_(
                    "You keep the trumps and the ace, and swap two small cards. You get the top two of the stock."
                ),
                3: N_("Fox likes all five cards, and buys none."),
                4: N_(
                    "Three players are in. At a real table you would see how many cards each buys, but not which."
                ),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(
                Mushka,
                "9D 10H 7H 9C KC / 8S 8C 8H KS QC / JD QS 8D QH KH",
                stock="AS 7D 7S JH JC 10S 9H AD QD 7C 10D KD",
            ),
            Advised(),
            offer=("buy",),
            rule="keep-trumps",
            prompt=N_("Swap at least one card, as the old advice would have you."),
            hints=(N_("Your hearts are your lowest cards. But which suit is trumps?"),),
            moral=N_("Even the smallest trump beats an ace of another suit."),
        ),
        Decide(
            prepared(
                Mushka,
                "2C 3C 4D 5D 6D / 2D 3D 4C 5C 6C / 7C 8C 7D 8D 9D / JC 9C 10C 10D JD / / AS / 5H",
                "buy 2C 3C 4D 5D 6D, buy 2D 3D 4C 5C 6C, buy 7C 8C 7D 8D 9D",
            ),
            offer=("buy",),
            rule="stock-short",
            prompt=N_(
                "Seven are playing, and you would like five new cards. Make a swap that the rules allow."
            ),
            hints=(N_("The top of the table says how many cards the stock has left."),),
            moral=N_("At a big table, those who buy late take what is left."),
        ),
        FillScore(
            prepared(Mushka, "7H 8C 9S 7D 10C / KH 9D 8S QC JH / 8H 7C 10S JC 8D", "pass, keep, pass"),
            seat=1,
            rule="lone-player",
            prompt=N_(
                "The others have both passed. Each trick takes 1 off a score. What are the scores now?"
            ),
            hints=(N_("With nobody to play against, all five tricks are yours."),),
            moral=N_("So if you are last and all the others have passed, stay in with any cards at all."),
        ),
    ],
)

PLAY = Section(
    "play",
    ("follow-suit", "highest-card", "highest-trump"),
    name=N_("The play"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AH 9H KC 8S 7D / KH 10C 9S QD 8D / 7H AC QS JS 10D",
                f"{THREE_STAY}, AH, KH, 7H, KC, 10C, AC, QS, 8S, 9S, JS, 7D, 8D, QD, 10D, 9H",
            ),
            start=3,
            notes={
                3: N_(
                    "Diamonds are trumps, and all three have stayed in. You sit on the dealer's left, so you lead."
                ),
                5: N_("Fox would rather keep that king, but it is Fox's only heart."),
                6: N_("You took the trick, so you lead again."),
                9: N_("The lead passes to Owl."),
                12: N_("Owl leads another spade, and you have none left."),
                14: N_("You may play anything, so you trump."),
                15: N_("But Fox has no spades either, and a higher trump."),
                18: N_("Five tricks, and the deal is over: one for you, and two each for the others."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(
                Mushka,
                "6S 7D 8C 9D 6C / KH 9H AC 7C 6D / AH QH KS AD QD / JS 10C 8D JC 7H",
                "pass, keep, keep, keep",
            ),
            NextToMove(),
            seat=3,
            prompt=N_("You dealt, and the buying is over. Who leads to the first trick?"),
            hints=(N_("Go to the left from the dealer, and skip anybody who has passed."),),
        ),
        MarkLegal(
            prepared(Mushka, "QH 7S 8C 9C 10S / KH 7H AD 9S JC / 8H 10H KS QC 9D", f"{THREE_STAY}, QH"),
            hints=(N_("You must follow suit. Must you also beat the queen?"),),
            moral=N_("You never have to beat a card. And while you can follow suit, you may not trump."),
        ),
        WhoTakes(
            prepared(
                Mushka,
                "AC 7S 8D 9D 10S / 9H 6S 7D JD KS / AD 8S QS 10D 6H / 7C KC QD JS JH",
                f"{FOUR_STAY}, AC, 9H, 6H, KC",
            ),
            rule="highest-trump",
            hints=(N_("There are two trumps in this trick. Which is the higher?"),),
        ),
        FindFoul(
            prepared(Mushka, "KS AH 9H 8D 7C / 8S 10H QD JD 9D / QS 7S KH 10D 8C", THREE_STAY),
            "KS, 8S, 7S, AH, 10H, 8C, QS, 7C, 9D",
            hints=(N_("Two players trump. Was each of them out of the suit led?"),),
            moral=N_("A player who has no card of the suit led may trump, but need not."),
        ),
    ],
)

RULE_1 = Section(
    "rule-1",
    ("rule-1", "score-sheet"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
                f"{THREE_STAY}, AH, 8H, 7H, KH, QH, 9D, QS, 8S, KS, AC, 10C, 7C, 9S, JD, 9C",
            ),
            seat=1,
            start=15,
            notes={
                15: N_(
                    "The first deal of a match, before its last trick. Everybody is still on 25, and you have two tricks."
                ),
                18: N_("Now the tricks are written off. You go down to 23, and down is good."),
            },
        )
    ],
    exercises=[
        FillScore(
            prepared(
                Mushka,
                "AH 9H KC 8S 7D / KH 10C 9S QD 8D / 7H AC QS JS 10D",
                f"{THREE_STAY}, AH, KH, 7H, KC, 10C, AC, QS, 8S, 9S, JS, 7D, 8D, QD, 10D, 9H",
            ),
            hints=(N_("Under each trick stands the name of its taker. Take 1 off that player's score."),),
            moral=N_("A trick taken with a trump, or with an ace, is still worth just 1."),
        ),
        FillScore(
            prepared(
                Mushka,
                "KS QS 9H 7C 8D / 6S 6H 7D 8C 6D / JS AH KD 10D 9C / 7S 10H AD QC JC",
                "keep, pass, keep, keep, KS, JS, 7S, QS, 9C, JC, AD, 8D, 10D, 10H, 9H, AH, KD, QC, 7C",
                scores=(21, 17, 24, 12),
            ),
            seat=3,
            hints=(N_("Start from the scores as they stand. One player passed, and has nothing to write."),),
            moral=N_("Check yourself: together, the players have written off five points."),
        ),
        PlayOut(
            prepared(
                Mushka,
                "9H JC QD AS QS / 8C KS JD KD 10C / 8S QH 8H QC KC",
                f"{THREE_STAY}, AS, KS, 8S, QS, 8C, QC",
            ),
            Tricks(3),
            prompt=N_("Every trick is a point. You have one: finish with three."),
            hints=(N_("Owl has no hearts, and would trump yours. Can you take that trump away first?"),),
            moral=N_("Draw the others' trumps, and your high cards in the plain suits are safe."),
        ),
    ],
)

RULE_2 = Section(
    "rule-2",
    ("rule-2",),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AD KD AC 9H QH / AS 7D 6C 8C 6D / 6S 7S 8D 9C 7C / 8S QD KC 10D AH",
                f"{FOUR_STAY}, AC, 6C, 7C, KC, AD, 6D, 8D, 10D, KD, 7D, 6S, QD, 9H, 8C, 7S, AH, 8S, QH, AS, 9C",
            ),
            seat=2,
            start=20,
            notes={
                20: N_(
                    "One trick is left. You have none so far, and neither has Bear, who holds the mushka."
                ),
                23: N_("Here the mushka is only the top spade, and Owl has trumped."),
                24: N_("No trick for either of you. You go up to 30, while the mushka keeps Bear on 25."),
            },
        )
    ],
    exercises=[
        FillScore(
            prepared(
                Mushka,
                "AH KH AC 9D 8S / 7H 8C 9C 7S 9S / 8H KC QS KS JD",
                f"{THREE_STAY}, AH, 7H, 8H, AC, 8C, KC, KH, 7S, JD, KS, 8S, 9S, QS, 9D, 9C",
            ),
            hints=(N_("One player stayed in and took nothing. That score goes up, not down."),),
        ),
        Decide(
            prepared(Mushka, "AH KH AD QD KC / QH JH AC KD 10S / 7C 8C 7D 8D 7H", "keep, keep"),
            WriteOff(0),
            offer=("pass", "keep"),
            prompt=N_(
                "The others have both stayed in. Play with these five cards, or pass: escape the remise."
            ),
            hints=(N_("Which of your cards could ever take a trick? And what does passing cost?"),),
            moral=N_("A pass gains nothing, but a remise undoes five tricks' work."),
        ),
        FillScore(
            prepared(
                Mushka,
                "AD KD AC 9H QH / AS 7D 6C 8C 6D / 2S 3S 2D 3C 4C / 6S 7S 8D 9C 7C / 8S QD KC 10D AH",
                "keep, keep, pass, keep, keep, AC, 6C, 7C, KC, AD, 6D, 8D, 10D, KD, 7D, 6S, QD,"
                "9H, 8C, 7S, AH, 8S, QH, AS, 9C",
                scores=(19, 22, 15, 20, 27),
            ),
            seat=4,
            hints=(
                N_("Three players have no trick, but only one of them has a remise."),
                N_("One of the three passed, and one held the mushka."),
            ),
            moral=N_("A remise is only for a player who stayed in, took nothing, and had no mushka."),
        ),
        PlayOut(
            prepared(
                Mushka,
                "AD KD AC KC 8H / 7D 8D 9H KS QS / 9D 10D 7S 8S 7C",
                f"{THREE_STAY}, AD, 7D, 9D, KD, 8D, 10D, AC",
            ),
            WriteOff(0),
            prompt=N_("You have no trick, and must throw two cards on Owl's trumps. Escape the remise."),
            hints=(N_("What will Owl have to lead at the end?"),),
            moral=N_("A 9 of the right suit is worth more than a king of the wrong one."),
        ),
    ],
)

RULE_3 = Section(
    "rule-3",
    ("rule-3",),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AS KH 9D 8C 7H / 8S AH KD 9C 10C / 10S QH 7D AC 9S",
                f"{THREE_STAY}, AS, 8S, 9S, KH, AH, QH, KD, 7D, 9D, 10C, AC, 8C, 10S, 7H, 9C",
            ),
            start=3,
            notes={
                3: N_("Spades are trumps, so the mushka is the ace of trumps. You hold it, and little else."),
                6: N_("That is the first trick, and the mushka has taken it. Watch the score at the end."),
                12: N_("Fox has two ordinary tricks. In this deal each is worth 2."),
                18: N_("Your one trick is worth 10: more than the other four together."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(Mushka, "9H 7C 8D JD 10C / QH 10S KD 9C 8C / AS KS 7D QC 8S", f"{THREE_STAY}, 9H, QH"),
            WriteOff(14),
            prompt=N_(
                "This is the first trick, and three of your cards would take it. Write off 14 or more in this deal."
            ),
            hints=(N_("Five doubled tricks make only 10. You need the one trick that is worth more."),),
            moral=N_("It looks wasteful, but the mushka's 10 points are there only in the first trick."),
        ),
        FillScore(
            prepared(
                Mushka,
                "AH KD QC 8H 7S / 9H 7D 8C 9C 10D / 7H AD AC KS JS",
                f"{THREE_STAY}, AH, 9H, 7H, KD, 7D, AD, KS, 7S, 8C, AC, QC, 9C, JS, 8H, 10D",
            ),
            seat=2,
            hints=(
                N_(
                    "Spades are trumps, so tricks count double, even with the mushka in the stock. Does a remise?"
                ),
            ),
            moral=N_("Tricks are doubled for everybody. The remise stays 5."),
        ),
        FillScore(
            prepared(
                Mushka,
                "KD AH 9C 8S 7C / AS 7H QC JC 10H / 6D 6H 7D 6C 8C / 9D 8H KC 10C QS",
                f"{FOUR_STAY}, AH, 7H, 6H, 8H, KD, AS, 6D, 9D, QC, 6C, KC, 7C, 10C, 9C, JC, 8C, 10H, 7D, QS, 8S",
                scores=(20, 23, 14, 18),
            ),
            seat=1,
            hints=(
                N_("Your mushka took a trick. Which one?"),
                N_("After the first trick, the mushka's is worth 2, like any other."),
            ),
            moral=N_("You had to follow suit in the first trick, so the 10 was out of reach."),
        ),
    ],
)

RULE_4 = Section(
    "rule-4",
    ("rule-4", "keep-favourite"),
    worked=[
        Worked(
            prepared(
                Mushka,
                "7S 8C 9C 6D 7D / AS 6C 7C 8D 9D / KH QH AC KD JS / AH 10H QC JD 9H",
                "pass, buy 6C 7C 8D 9D, keep, keep",
                stock="JH AD 8S 6H",
            ),
            seat=1,
            notes={
                0: N_(
                    "Bear's hand and yours are nearly the same: no trumps, and small cards. But you hold the mushka."
                ),
                1: N_("Bear may sit out. You may not."),
                2: N_("So you change all that you can. The mushka itself has to stay."),
                4: N_("It is no hardship: rule 2 spares you the remise, so you have nothing to lose."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(Mushka, "AS 7C 8C 7D 9D / KH QH AC KD JS / AH 10H QC JD 9H"),
            prompt=N_("A poor hand, and it is your turn. Pass, keep or buy: what may you do?"),
            hints=(N_("Find the ace of spades. Its holder must stay in, and so must the card."),),
            moral=N_("Keeping all five is allowed, and so is any swap that leaves you the mushka."),
        ),
        FindFoul(
            prepared(
                Mushka, "KS 2C 3D 4C 5D / AH JH 9C KD 4S / AC 2D 6C 3S 7D / AS 3C 4D 5C 6D / KH QS JD 8C 9H"
            ),
            "pass, keep, pass, pass, keep",
            prompt=N_("Three players pass, and one of them had no right to. Find that move."),
            hints=(N_("Two of them hold a black ace. Only one of those is the mushka."),),
        ),
        FindFoul(
            prepared(
                Mushka,
                "KS 7H 6C 8D 9D / 6S 7S 7C 6D 7D / AS 8C 9C 10D JD / AH QH KC QD 9H",
                stock="JH 10C 8H KD AC",
            ),
            "buy 7H 6C, pass, buy AS 8C, buy QD",
            rule="keep-favourite",
            prompt=N_("One move here is only unwise, and one is a foul. Find the foul."),
            hints=(N_("Throwing away a trump is only unwise. Which card may never be discarded?"),),
            moral=N_("The mushka's holder is in the deal, and so is the mushka."),
        ),
    ],
)

RULE_5 = Section(
    "rule-5",
    ("rule-5",),
    worked=[
        Worked(
            prepared(
                Mushka, "AD KH 7C 8C 9H / AS 8D 10H JH 7S / QC KC 9S 10S 9D", f"{THREE_STAY}, AD, AS, 9D"
            ),
            seat=1,
            start=3,
            notes={
                3: N_("Diamonds are trumps, and Owl has their ace: in most games, a certain trick."),
                4: N_("You have a diamond, so ordinarily you would have to play it."),
                5: N_("But the trump ace lies in the trick, and that lets the mushka in."),
                6: N_("The fly has settled on the ace. You still have your trump, too."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(Mushka, "9C KH 7D 8D 9H / AC 10H JH 7S QD / AS KC 9S 10D 8C", f"{THREE_STAY}, 9C, AC"),
            TakeTrick(),
            hints=(N_("No trump beats the ace of trumps. One other card does."),),
        ),
        MarkLegal(
            prepared(Mushka, "KH 7C 8C 9S 9H / AD 10S JC 7S QC / AS 8H QH KS 9D", f"{THREE_STAY}, KH, AD"),
            prompt=N_("Fox led a heart, and Owl trumped it with the ace. Mark every card that you may play."),
            hints=(
                N_("Your hearts follow suit. And the trump ace need not have been led to let the mushka in."),
            ),
            moral=N_("You may overtake, but you never have to."),
        ),
        WhoTakes(
            prepared(
                Mushka, "KS 7H 8H 9D 10D / AS 10H JH 7D QD / AC KH QH JD 8C", f"{THREE_STAY}, KS, AS, AC"
            ),
            hints=(N_("Which came first, the mushka or the trump ace?"),),
            moral=N_(
                "The mushka overtakes only an ace that is already there. Played first, it is just a spade."
            ),
        ),
        MarkLegal(
            prepared(Mushka, "AH 7C 8C 9S 9D / AS 8H QH KS 7D / KC 10S JC QD 9H", f"{THREE_STAY}, AH"),
            prompt=N_("Owl has led the ace of trumps. Mark every card that you may play."),
            hints=(N_("The rule names two aces. Is this one of them?"),),
            moral=N_("The ace of hearts is safe from the mushka."),
        ),
        FindFoul(
            prepared(Mushka, "AD KD AC 7H 8H / AS 9D 8D 7C 10S / QD JD KH 9S 9C", THREE_STAY),
            "KD, 8D, JD, AD, AS, QD, 7H, 10S, KH",
            hints=(N_("The mushka is played on an ace. Which suit is trumps?"),),
            moral=N_(
                "It must be the ace of trumps. With clubs as trumps, the ace of diamonds lets nobody in."
            ),
        ),
    ],
)

RULE_6 = Section(
    "rule-6",
    ("rule-6",),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AC 7S 8H 9H 7D / AS KD QD 10H 8C / 9S KS JH JD 10C",
                "buy 8H 9H 7D, keep, keep, 7S, AS, 9S, 10H, JH, 7H, KS, AC, QD",
                stock="7H 8D 9D",
            ),
            notes={
                0: N_("Your one good card is the ace of trumps, and Fox's mushka is waiting for it."),
                1: N_("You swap your small cards, all but the smallest: the 7 of spades."),
                4: N_("Here is why."),
                5: N_("The mushka is Fox's only spade, so it has to follow suit."),
                11: N_("Fox plays after you, but has nothing left to overtake with."),
                12: N_("A worthless 7 has saved your ace, and you from a remise."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(
                Mushka,
                "7H 10D QH KS AC / JH 8D JS 7C KD / 9S AS 8C KC 9C",
                stock="10H QD JC 8S KH JD 10C QC 10S 7D QS 9H",
            ),
            Advised(),
            offer=("buy",),
            prompt=N_("Swap at least one card, as the old advice would have you."),
            hints=(N_("Keep your trumps, and keep your spades. What does that leave?"),),
        ),
        Decide(
            prepared(
                Mushka,
                "AS 9S KD AC JC / 7S AD 8D 9C 8S / KC 8H QH JD 7D",
                "buy JC",
                stock="AH QD 9H JS QS QC 7H 7C 8C 10H KS 10C KH 10D 10S JH",
            ),
            Advised(),
            offer=("buy",),
            prompt=N_("Only one swap follows all the advice. Find it."),
            hints=(N_("The 7 and 8 look useless, but you hold the trump ace, and the mushka may be about."),),
            moral=N_("Two small spades are two chances to force the mushka out."),
        ),
        PlayOut(
            prepared(
                Mushka,
                "KD AH AD 7S 8C / 7D 8H AS 9H 10H / JH AC KC QC 8D",
                f"{THREE_STAY}, KD, 7D, 8D, AH, 8H, JH",
            ),
            Tricks(3),
            prompt=N_("You have two tricks. Make your trump ace the third, although Fox holds the mushka."),
            hints=(N_("How many spades does Fox have?"),),
            moral=N_("That is rule 6 at work: lose a spade, and win the ace."),
        ),
    ],
)

RULE_7 = Section(
    "rule-7",
    ("rule-7",),
    worked=[
        Worked(
            prepared(
                Mushka,
                "KD QD AH 7C 8S / AD 9C 10C 7H JS / AS 8H 9H QC 8D",
                f"{THREE_STAY}, KD, AD, AS, 8H, AH, 7H, QD, 9C, 8D",
            ),
            start=3,
            notes={
                3: N_(
                    "You hold the trump king. At a real table you would not know where the ace and the mushka are."
                ),
                4: N_("Leading the king asks that question."),
                5: N_("The ace is Fox's only trump, so out it comes."),
                6: N_(
                    "Owl cannot resist it. Your king is lost, but the two most dangerous cards have gone with him."
                ),
                12: N_("Now your queen is the highest trump, and nothing can overtake her."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(Mushka, "9D QD JD 7H KC / 7S AH 10S 8S 8H / JS KH 10H JH 8C", THREE_STAY),
            Advised(),
            prompt=N_("You lead. Choose the card that the old advice recommends."),
            hints=(N_("Which suit is trumps, and which of its cards do you hold?"),),
        ),
        WhoTakes(
            prepared(
                Mushka,
                "KC 7H 8H 9D 10D / 7C 10H JH 7D QD / AC KH QH JD 8S / KS QS 6H 6D 9C",
                f"{FOUR_STAY}, KC, 7C, AC, 9C",
            ),
            prompt=N_("You have led the trump king, and no mushka appears. Which card takes the trick?"),
            hints=(N_("With no mushka in it, this is an ordinary trick of trumps."),),
            moral=N_("That is the price of the advice: the king is often lost to the ace."),
        ),
        FindFoul(
            prepared(Mushka, "KD AH 9C 8S 7H / 8H QC JS 10S 7D / 9H AC 7S QS JD", THREE_STAY),
            "AH, 8H, 9H, 9C, QC, AC, QS, KD, 10S",
            prompt=N_(
                "The trump king's holder ignores the advice, and somebody breaks a rule. Find the foul."
            ),
            hints=(N_("Any card may be led. Look at those who do not follow suit."),),
            moral=N_("Not leading the king may cost you a trick, but no referee will stop you."),
        ),
        PlayOut(
            prepared(
                Mushka, "9D AS 10S 8S 10D / AH 8D QH KC 9C / 7S 7H KH 10C AC", f"{THREE_STAY}, AS, 9C, 7S"
            ),
            Tricks(3),
            prompt=N_("You have one trick, and the lead. Take two more."),
            hints=(N_("If you lead hearts yourself, Fox's king takes a trick. Make Fox lead them."),),
            moral=N_("The trump king lost his trick, and won you another."),
        ),
    ],
)

RULE_8 = Section(
    "rule-8",
    ("rule-8",),
    worked=[
        Worked(
            prepared(
                Mushka,
                "AC KC 8S 9H 7D / AS 7C KH 10D QD / 9S JS QH 8D 9C",
                f"{THREE_STAY}, KC, 7C, 9C, 8S, AS, 9S, QD, 8D, 7D, KH, QH, 9H, 10D, JS, AC",
            ),
            start=3,
            notes={
                3: N_(
                    "You hold the ace and the king of trumps. No other trump beats either, so they look equal."
                ),
                5: N_(
                    "They are not. On the ace, Fox could have played the mushka. On the king, Fox must follow suit."
                ),
                8: N_("While the ace waits, a spade brings the mushka out."),
                18: N_("Both your trumps have taken a trick."),
            },
        )
    ],
    exercises=[
        Decide(
            prepared(Mushka, "KD 9D JD AC KC / 9C JH 9H 8C 10H / AS 7D 10D 8H 7C", THREE_STAY),
            Advised(),
            prompt=N_("You lead. Choose the card that the old advice recommends."),
            hints=(N_("Rule 7 names the card to lead. Rule 8 names the card to save."),),
        ),
        Decide(
            prepared(Mushka, "QD 7S 8C 9C JH / AD KD 7H 8H 10C / AS QS KH AC 7D", f"{THREE_STAY}, QD"),
            TakeTrick(),
            prompt=N_("Both your trumps beat the queen. Make sure of this trick."),
            hints=(N_("Look at the hand that plays after you."),),
            moral=N_("The king does all that the ace can do, and the mushka cannot touch him."),
        ),
        PlayOut(
            prepared(
                Mushka, "AH 7C 10C 7D JC / 10D 10H AS 10S KS / 9D KC AD QS KD", f"{THREE_STAY}, AH, 10H, 9D"
            ),
            Tricks(4),
            prompt=N_("You have one trick, and the lead. Finish with four."),
            hints=(
                N_("Draw the trumps with the card that cannot be overtaken. Then find a moment for the ace."),
            ),
        ),
    ],
)

LAST_DEAL = (
    "AH KH 9C 8S 7C / QH 8H AC KS 9S / 7H 10C QS JD 9D",
    f"{THREE_STAY}, AH, 8H, 7H, KH, QH, 9D, QS, 8S, KS, AC, 10C, 7C, 9S, JD, 9C",
)

RULE_9 = Section(
    "rule-9",
    ("rule-9", "deal-limit"),
    worked=[
        Worked(
            prepared(Mushka, *LAST_DEAL, scores=(4, 3, 2)),
            seat=2,
            start=15,
            notes={
                15: N_(
                    "The end of a close match. You need 2 points and have one trick. Owl needs 3 and has two."
                ),
                16: N_("Whoever takes this trick wins the match."),
                18: N_("You are on 0, and each of the others pays you a chip."),
            },
        )
    ],
    exercises=[
        Ask(
            prepared(Mushka, *LAST_DEAL, scores=(2, 9, 3)),
            Winner(),
            hints=(N_("The new scores stand after the arrows. Is any of them 0 or less?"),),
        ),
        Ask(
            prepared(
                Mushka,
                "KH 9D 8C QS 7C / AS 7H AD 10C 9C / 8H 7D KC QC 9S",
                f"{THREE_STAY}, KH, 7H, 8H, 9D, AD, 7D, AS, 9S, QS, 10C, KC, 7C, QC, 8C, 9C",
                scores=(2, 4, 3),
            ),
            Winner(),
            hints=(N_("All three have reached 0. It does not matter who got there first: who is lowest?"),),
            moral=N_("Scores are checked only when the deal is over, so play it to the end."),
        ),
        FillChips(
            prepared(
                Mushka,
                "2C / 3C / 4C / KH QH AD 9C 8H / AC / 5H",
                "pass, pass, pass, keep, pass, pass",
                scores=(12, 30, 8, 5, 19, 21),
            ),
            seat=3,
            prompt=N_(
                "Alone in the deal, you have won the match. How many chips does each player win or lose?"
            ),
            hints=(N_("Every other player pays 1 chip, whatever their score."),),
            moral=N_("This is the source's own example: with six players, the winner gets 5."),
        ),
        PlayOut(
            prepared(
                Mushka,
                "AC 10C 8H 9H JD / 8D 7S KD AH JH / 7C AD QD 8S JC",
                f"{THREE_STAY}, AC, 7S, 7C, JD, KD, AD",
                scores=(2, 11, 4),
            ),
            Win(),
            prompt=N_("You need four tricks and have one. Fox needs just one more. Win the match."),
            hints=(N_("Fox has one trump left, and it is lower than yours."),),
            moral=N_("That is the whole of Mushka. Now go and play a match."),
        ),
    ],
)

LESSON = Lesson(
    "mushka",
    Mushka.title,
    N_("The deal, buying, play, and the nine rules. Start here."),
    [DEAL, BUYING, PLAY, RULE_1, RULE_2, RULE_3, RULE_4, RULE_5, RULE_6, RULE_7, RULE_8, RULE_9],
)
