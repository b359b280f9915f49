"""The duties to trump and to beat, and the size of the remise, against an oracle that shares no code with them."""

from itertools import islice, product

import pytest

from mushka import Hand, Mistigri, Mushka, Pamphile, Suit, Vertushka, story
from mushka.chance import Chance
from mushka.coach import hint, play_out
from mushka.coach.sampling import possible_deals
from mushka.scorekeeper import report_deal
from mushka.teaching.exercises import Decide, MarkLegal
from mushka.teaching.practice.questions import question, rules
from mushka.teaching.prepared import prepared
from mushka.teaching.tabletop.dispute import ruling
from mushka.teaching.tabletop.summary import summary
from mushka.variants import Number, Rule, ScoreLine, Switch, TrickGame
from tests.engine.games import promises

BOTH = {"must_trump": True, "must_beat": True}
DUTIES = [{"must_trump": True}, {"must_beat": True}, BOTH]
TABLES = [
    *((Mushka, {"mushka_power": power}) for power in ("minor-aces", "all-aces", "top")),
    *((Mistigri, {"french_order": is_french}) for is_french in (False, True)),
    (Pamphile, {}),
    (Vertushka, {}),
]
HANDS = "AD KD 7C 8C 9H / AS 8D 10H JH 7S / QC KC 9S 10S 9D"


class Oracle:
    """The rules on cards as text, such as "10H"."""

    def __init__(self, position):
        self.game, self.house, self.trump = position.id, position.house, str(position.trump)
        is_french = self.game == "vertushka" or self.house.french_order
        self.ranks = [*map(str, range(2, 11)), *("AJQK" if is_french else "JQKA")]

    def led(self, trick):
        return self.trump if self.game == "pamphile" and trick[0] == "JC" else trick[0][-1]

    def is_ace_open(self, trick):
        suits = "DC" if self.house.mushka_power == "minor-aces" else "DCH"
        return self.game == "mushka" and self.trump in suits and f"A{self.trump}" in trick

    def strength(self, card, trick):
        is_top = self.game == "mushka" and self.house.mushka_power == "top"
        if card == "AS" and (is_top or self.is_ace_open(trick[: trick.index(card)])):
            return 3, 0
        if (self.game, card) == ("pamphile", "JC"):
            return 3, 0
        rank = 99 if (self.game, card) == ("mistigri", "KC") else self.ranks.index(card[:-1])
        return 2 if card[-1] == self.trump else card[-1] == self.led(trick), rank

    def would_take(self, card, trick):
        return card == max([*trick, card], key=lambda each: self.strength(each, [*trick, card]))

    def broken(self, card, hand, trick):
        """The rule that this card would break, or None."""
        free = "JC" if self.game == "pamphile" else "AS" if self.is_ace_open(trick) else None
        if not trick or card == free:
            return None
        following = [each for each in hand if each[-1] == self.led(trick) and not each == free == "JC"]
        if following and card not in following:
            return "follow-suit"
        left = [each for each in following or hand if each != free]
        trumps = [each for each in left if each[-1] == self.trump]
        if self.house.must_trump and trumps and not following:
            if card not in trumps:
                return "must-trump"
            left = trumps
        beating = [each for each in left if self.would_take(each, trick)]
        return "must-beat" if self.house.must_beat and beating and card not in beating else None


def expected(position):
    hand, trick = [*map(str, position.mover_hand)], [*map(str, position.trick)]
    return {card: Oracle(position).broken(card, hand, trick) for card in hand}


@pytest.mark.parametrize(("game", "house"), TABLES)
def test_every_card_is_judged_as_the_oracle_judges_it(game, house):
    met = set()
    for duties, seed in product(DUTIES, range(50)):
        position, chance = (
            game.deal(3 + seed % 2 + 3 * (seed % 7 == 0), seed, house=house | duties),
            Chance(seed),
        )
        while not position.is_over:
            if position.phase == "play":
                verdicts = {str(card): position.judge(card) for card in position.mover_hand}
                broken = {card: None if v.is_legal else v.rule for card, v in verdicts.items()}
                assert broken == expected(position), position.moves
                assert all(position.permission(card).rule != "own-rule" for card in position.legal_moves)
                met |= set(broken.values())
            position = position.play(
                "keep" if position.phase == "buy" else chance.choice(position.legal_moves)
            )
    assert met == {None, "follow-suit", "must-trump", "must-beat"}


@pytest.mark.parametrize(
    ("game", "hands", "moves", "legal"),
    [
        (Mushka, HANDS, "keep, keep, keep, AD", "AS 8D"),
        (Mushka, "7S / AD 7H 8H 9H 10H / AS 8S 7C 8C 9D", "keep, keep, keep, 7S, AD", "AS 8S"),
        (Pamphile, "7H / JC 8D 7C 8S 9S / 9D", "conceal, keep, keep, keep, 7H", "JC 8D"),
    ],
)
def test_a_free_favourite_is_allowed_and_never_forced(game, hands, moves, legal):
    assert set(prepared(game, hands, moves, **BOTH).legal_moves) == set(Hand(legal))


@pytest.mark.parametrize("remise", [0, 3])
def test_the_remise_is_the_tables_and_double_with_the_mistigri(remise):
    facts = {"tricks": [5, 0, 0], "holder": 1}
    assert report_deal(Mistigri, 3, facts, house={"remise": remise}).score == (-5, 2 * remise, remise)
    for game in (Mushka, Mistigri, Pamphile, Vertushka):
        end = play_out(game.deal(5, 4, house={"remise": remise}), "random", Chance(1))
        usual = game.deal(5, 4).play(*end.moves).score
        assert max(usual) > 0
        assert end.score == tuple(change * remise // 5 if change > 0 else change for change in usual)


def test_the_book_never_passes_when_a_remise_costs_nothing():
    ends = {
        r: [play_out(Mushka.deal(6, seed, house={"remise": r})) for seed in range(20)] for r in (0, 5, 20)
    }
    staying = {remise: sum(len(end.staying) for end in deals) for remise, deals in ends.items()}
    assert 120 == staying[0] > staying[5] > staying[20]


@pytest.mark.parametrize("game", [Mushka, Pamphile])
def test_the_coach_imagines_only_deals_in_which_the_duties_were_kept(game):
    for seed in range(5):
        end = play_out(game.deal(4, seed, house=BOTH), "random", Chance(seed))
        for position in [p for p in end.line if p.phase == "play"][5::4]:
            for guess in islice(possible_deals(position.view(position.mover), Chance(0)), 5):
                assert guess.line[0].play(*guess.moves) == guess


def test_the_referee_at_a_real_table_knows_the_duties():
    house = Mushka.deal(house=BOTH).house
    said = [
        ruling(Mushka, tuple(Hand(trick)), Suit.DIAMONDS, house, tuple(Hand(held)))[0]
        for trick, held in [("7C 7S", "8D"), ("9C 7C", "KC"), ("7C 8D", "7S")]
    ]
    assert [(line.rule, "foul" in line.text) for line in said] == [
        ("must-trump", True),
        ("must-beat", True),
        ("must-trump", False),
    ]


def sheet(game, **house):
    parts = summary(game, 4, game.deal(house=house).house)
    return " ".join(line for part in parts for line in (part.heading, *part.lines))


def test_the_sheet_follows_the_house_rules():
    assert "play anything" in sheet(Mistigri) and "the remise is 10" in sheet(Mistigri)
    said = sheet(Mistigri, remise=3, **BOTH)
    assert "play anything" not in said
    for words in ("holds a trump must play one", "beat the best card", "add 3:", "the remise is 6"):
        assert words in said


@pytest.mark.parametrize("game", [Mushka, Mistigri, Pamphile, Vertushka])
@pytest.mark.parametrize("house", [BOTH | {"remise": 3}, {"must_beat": True, "remise": 0}])
def test_every_drill_can_be_set_and_is_right_under_them(game, house):
    drilled = rules(game, game.deal(house=house).house)
    assert "must-beat" in drilled and ("must-trump" in drilled) == ("rule-2" in drilled) == bool(
        house["remise"]
    )
    for rule, seed in product(drilled, range(2)):
        exercise = question(game, rule, seed, house)
        assert exercise.mark(exercise.solution()) == "right"
        if isinstance(exercise, MarkLegal | Decide) and exercise.position.trick:
            broken = expected(exercise.position)
            assert {*broken.values()} & {"must-trump", "must-beat"} == {rule} & {"must-trump", "must-beat"}
            assert not any(broken[card] for card in exercise.solution().split())
        if rule in ("follow-suit", "rule-2", "mistigri-remise"):
            assert "At this table" in exercise.hint_steps()[0]


def test_a_variant_keeps_its_own_rule_and_options_of_the_same_names():
    class Granny(Mushka):
        new_rules = (Rule("must-trump", "Granny's duty", says="Granny wants {cards}."),)
        new_options = (
            Switch("must_trump", "Trump on hearts", True),
            Number("remise", "More for a remise", 2),
        )

        @classmethod
        def duties(cls, cards, trick, trump, house):
            if house.must_trump and trick and trick[0].suit is Suit.SPADES:
                yield "must-trump", [card for card in cards if card.suit is trump]

        @classmethod
        def scoring(cls, deal, seat):
            yield from super().scoring(deal, seat)
            if not deal.taken(seat):
                yield ScoreLine(seat, deal.house.remise, "rule-2")

    hands = "7S 7C / 8D 7H 8H 9H 10H / 9D"
    assert (
        str(prepared(Granny, hands, "keep, keep, keep, 7S").judge("7H")) == "Granny wants the 8 of diamonds."
    )
    assert prepared(Granny, hands, "keep, keep, keep, 7C").judge("7H").is_legal
    assert report_deal(Granny, 3, {"tricks": [5, 0, 0], "trump": "H", "holder": 0}).score == (-5, 7, 7)
    assert "play anything" not in sheet(Granny) and "At this table" not in sheet(Granny)
    assert "at this table" in str(prepared(Mushka, hands, "keep, keep, keep, 7S", **BOTH).judge("7H"))


def test_a_variant_without_such_hooks_only_changes_their_defaults():
    class Strict(Mushka):
        new_options = (Switch("must_trump", "Must trump", True), Number("remise", "Remise", 2))

    assert prepared(Strict, HANDS, "keep, keep, keep, 7C").judge("7S").rule == "must-trump"
    assert report_deal(Strict, 3, {"tricks": [5, 0, 0], "trump": "H", "holder": 0}).score == (-5, 2, 2)


@pytest.mark.parametrize("base", [TrickGame, Mushka, Mistigri, Pamphile, Vertushka])
def test_a_variant_may_have_no_favourite(base):
    class Rams(base):
        favourite = None

    assert all(Rams.deal(3, seed).play("pass", "pass", "pass").ending == "all-pass" for seed in (1, 2))
    assert "rule-4" not in Rams.rules and "favourite" not in sheet(Rams)
    promises.assert_a_random_deal_keeps_every_promise(Rams, 4, BOTH)
    start = Rams.deal(3, 1)
    end = play_out(start.play("keep", "keep", "keep"))
    promises.assert_the_summary_gives_the_same_result(end)
    assert sum(line.tricks for line in end.score_lines) == 5 and "mushka" not in story(end)
    for position in (start, end.line[-9]):
        assert "{" not in str(hint(position.view(position.mover), 2))


@pytest.mark.parametrize("game", [Mushka, Pamphile, Mistigri])
def test_a_table_with_no_stake_and_no_bonus_hears_nothing_of_chips(game):
    house = {"start": 1, "stake": 0} | ({"bonus": 0} if "bonus" in game.options else {})
    ends = [play_out(game.deal(3, seed, house=house)) for seed in range(60)]
    assert {event.rule for end in ends for event in end.events} >= {"rule-9", "announce", "flush"} & {
        *game.rules
    }
    assert not [end for end in ends if "chip" in story(end)]
