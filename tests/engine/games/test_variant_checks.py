"""What any subclass of a game can count on, and what it is told when it breaks a law of the engine."""

import pytest

from mushka import GAMES, RULES, Card, Lenturlu, Mushka, MushkaError, Pamphile, Position, Record, Suit, story
from mushka.chance import Chance
from mushka.coach import hint, play_out, summarize
from mushka.coach.goals import WriteOff
from mushka.coach.search import Search
from mushka.coach.trials import distinct, samples_for
from mushka.engine.cards import pack
from mushka.engine.games import RunGame, Vertushka
from mushka.scorekeeper import report_deal
from mushka.teaching.prepared import prepared
from mushka.variants import Choice, Effect, Number, Rule, ScoreLine, Show, TrickGame, VariantError
from tests.engine.games import promises


def variant(base, name="Mine", **body):
    return type(name, (base,), {"__module__": __name__, **body})


def hook(answer):
    return classmethod(lambda _cls, *args: answer(*args) if callable(answer) else answer)


@pytest.mark.parametrize("game", GAMES.values())
def test_an_empty_subclass_is_played_and_hinted_exactly_as_its_parent(game):
    same = variant(game)
    for seed in range(30):
        ours, theirs = (play_out(each.deal(3 + seed % 5, seed)) for each in (game, same))
        assert (ours.moves, ours.score, ours.chips) == (theirs.moves, theirs.score, theirs.chips)
    assert story(ours) == story(theirs)
    starts = (each.deal(3, 1) for each in (game, same))
    ours, theirs = ([(m.move, m.value) for m in hint(s.view(s.to_move), 3).moves] for s in starts)
    assert ours == theirs
    assert Record.loads(Record.of(same.deal(3, 1)).dumps()).start.game is same


@pytest.mark.parametrize("base", [game for game in GAMES.values() if issubclass(game, TrickGame)])
def test_another_favourite_takes_over_the_old_ones_rules_and_words(base):
    game = variant(base, favourite="10H")
    promises.assert_many_deals_balance_and_every_point_is_ruled(game)
    for seed in range(30):
        end = play_out(game.deal(3, seed))
        promises.assert_the_summary_gives_the_same_result(end)
        assert {card for line in end.score_lines for card in line.cards} <= {Card("10H")}
    assert str(prepared(game, "10H / AS / 9D", "conceal" * (base is Pamphile)).judge("pass")).count(
        "10 of hearts"
    )


def test_rule_3_moves_with_the_mushka():
    end = play_out(prepared(variant(Mushka, favourite="AH"), "AH KH QH JH 10H / AS / 9H", "keep, keep, keep"))
    assert end.score[0] == -18 and "doubled because hearts are trumps" in story(end)


def test_trumps_can_be_fixed_and_freed():
    fixed, freed = (
        variant(Mushka, fixed_trump="H").deal(4, 1),
        variant(Vertushka, fixed_trump=None).deal(4, 1),
    )
    assert (fixed.trump, fixed.turn_up) == (Suit.HEARTS, None) and "hearts are trumps" in story(fixed)
    assert freed.trump is freed.turn_up.suit and "spades-trump" not in freed.rules


def test_a_duty_that_names_no_rule_is_still_refused_truthfully():
    highest = hook(lambda hand, *rest: Mushka.playable(hand, *rest)[-1:])
    position = prepared(variant(Mushka, playable=highest), "AD KD 7C 8C 9H / AS 8D / 9D", "keep, keep, keep")
    assert (
        str(position.judge("7C")) == "The 7 of clubs may not be played now. Your choice: the ace of diamonds."
    )
    late = play_out(position).line[-9]
    assert hint(late.view(late.to_move), 3).best.move in late.legal_moves


def test_a_variant_can_change_a_default_without_changing_ours():
    short = variant(Mushka, new_options=[Number("start", "Starting score", 10, 1)])
    assert (short.deal().scores_before[0], Mushka.deal().scores_before[0]) == (10, 25)
    long = short.deal(house={"start": 25})
    assert Record.loads(Record.of(long).dumps()).start.house.start == 25


@pytest.mark.parametrize("slots", [{}, {"__slots__": ("count",)}])
def test_a_variants_own_state_is_kept_and_never_shared(slots):
    def after(self, move):
        self.count = getattr(self, "count", 0) + 1
        if not slots:
            self.seen.append(move)

    scoring = hook(lambda deal, seat: [ScoreLine(seat, -deal.count, "rule-1")])
    game = variant(Mushka, after=after, scoring=scoring, **slots or {"seen": []})
    end = play_out(game.deal(3, 1))
    assert [position.count for position in end.line[1:]] == list(range(1, len(end.line)))
    assert slots or [tuple(position.seen) for position in end.line] == [p.moves for p in end.line]
    assert summarize(game, 3, 5).values[0][0] > 5
    with pytest.raises(MushkaError, match="“count”, which only the cards can tell"):
        report_deal(game, 3, {"tricks": [5, 0, 0]})


def test_variants_that_share_a_rules_id_keep_their_own_words():
    def worded(base, words):
        return variant(
            base,
            new_rules=[Rule("mine", words, says=f"{words} says so.")],
            duties=hook(lambda cards, *rest: [("mine", cards[:1])]),
            scoring=hook(lambda deal, seat: [ScoreLine(seat, -1, "mine")]),
        )

    first = worded(Mushka, "Granny")
    for game, words in [
        (first, "Granny"),
        (worded(Mushka, "Uncle"), "Uncle"),
        (worded(first, "Aunt"), "Aunt"),
    ]:
        position = game.deal(3, 1).play("keep", "keep", "keep")
        assert str(position.judge(position.hands[0][1])) == f"{words} says so."
        assert story(play_out(position)).endswith(f"Seat 2: {words} says so.")
        assert RULES[game.rules[-1]].title == words


def test_two_variants_join_in_a_third():
    lowest = variant(
        Mushka, new_rules=[Rule("low", "Low")], duties=hook(lambda cards, *rest: [("low", cards[:1])])
    )
    flat = variant(
        Mushka,
        new_rules=[Rule("flat", "Flat")],
        new_options=[Number("each", "Each", 2)],
        scoring=hook(lambda deal, seat: [ScoreLine(seat, -deal.house.each, "flat")]),
    )

    class Both(lowest, flat):
        pass

    position = Both.deal(3, 1, house={"each": 7}).play("keep", "keep", "keep")
    assert (len(position.legal_moves), play_out(position).score) == (1, (-7, -7, -7))


def test_a_variant_with_many_more_buys_gets_a_hint_from_fewer_deals():
    views = [game.deal(5, 1).view(0) for game in (Mushka, variant(Mushka, hand_size=hook(7)))]
    ours, theirs = (samples_for(view, view.legal_moves) for view in views)
    assert ours >= 32 > 2 * theirs


def test_a_run_variant_keeps_its_own_words_and_its_limit_of_buys():
    def worded(words):
        effect = hook(Effect("mine", "run"))
        return variant(Lenturlu, new_rules=[Rule("mine", words)], effect=effect)

    first, _later = worded("Granny"), worded("Uncle")
    assert story(prepared(first, "2C / 9D / 9H", "2C")).endswith("Seat 0: Granny.")
    bought = prepared(variant(Lenturlu, buys_a_deal=1), "2C / 9D / 9H", "2C")
    bought = next(p for p in play_out(bought).line if str(p.last_move) == "buy")
    assert bought.judge("buy").rule == "buy-limit"


def test_a_duty_on_lead_holds_in_every_trick():
    duties = hook(lambda cards, trick, *rest: [("rule-1", cards[:1])] * (not trick))
    end = play_out(variant(Mushka, duties=duties).deal(3, 1).play("keep", "keep", "keep"))
    assert [len(p.legal_moves) for p in end.line if p.phase == "play" and not p.trick] == [1] * 5


def test_a_fast_playout_notices_a_player_without_a_move():
    with pytest.raises(VariantError, match="has a legal move"):
        summarize(variant(Mushka, playable=hook(())), 3, 5)


def test_the_coach_tries_buys_with_a_variants_state():
    def after(self, move):
        self.count += 1

    scoring = hook(lambda deal, seat: [ScoreLine(seat, -deal.count, "rule-1")])
    position = variant(Mushka, count=0, after=after, scoring=scoring).deal(3, 1).play("keep", "keep")
    assert {m.value for m in hint(position.view(2), 2).moves if str(m.move) != "pass"} == {3 + 15}


def test_the_coach_tells_suits_apart_where_a_run_variant_has_duties():
    games = (Lenturlu, variant(Lenturlu, duties=hook([])))
    views = [prepared(game, "2C / 3S 3H / 9D", "2C").view(1) for game in games]
    assert [len(distinct(view, [Card("3S"), Card("3H")])) for view in views] == [1, 2]


def test_the_search_tells_apart_lines_that_only_a_variants_scoring_does():
    scoring = hook(lambda deal, seat: [ScoreLine(seat, -(deal.tricks[0].cards[0] is Card("KH")), "rule-1")])
    start = prepared(
        variant(Mushka, scoring=scoring),
        "AH KH QH JH 10H / 7C 8C 9C 10C JC / 7D 8D 9D QC 9H",
        "keep, keep, pass",
    )
    assert Search(start, WriteOff(1)).good_moves(start) == [Card("KH")]


def test_a_file_that_names_an_unknown_game_says_so():
    with pytest.raises(MushkaError, match=r"no game “os\.system”.*first run the code that defines it"):
        Record.loads('game = "os.system"\nhands = []')


def test_a_class_named_like_one_of_ours_does_not_take_its_place():
    assert variant(Mushka, "Mistigri").id == "my-mistigri"
    assert variant(Mushka, "OurOldGame").title == "Our Old Game"


@pytest.mark.parametrize(
    ("base", "body", "law"),
    [
        (Position, {}, "builds on TrickGame"),
        (RunGame, {}, "builds on TrickGame"),
        (Mushka, {"id": "pamphile"}, "not that of one of the six"),
        (Mushka, {"favorite": Card("QH")}, "spelt exactly.*favourite"),
        (Mushka, {"favourite": "2H"}, "a card of its pack"),
        (Mushka, {"pack": hook(pack(32)[:8])}, "big enough"),
        (Mushka, {"ranks": "A 10 10"}, "each once"),
        (Lenturlu, {"ranks": "A K"}, "never call the other's.*ranks"),
        (Lenturlu, {"scoring": hook([])}, "never call the other's.*scoring"),
        (Mushka, {"effect": hook(None)}, "never call the other's.*effect"),
        (Mushka, {"start": 10}, "go into “new_options”.*Found: start"),
        (Mushka, {"rules": [Rule("mine", "Mine")]}, "spelt exactly.*new_rules"),
        (Lenturlu, {"cards_a_turn": 0}, "whole numbers"),
        (Lenturlu, {"stakes": {"7D": "many"}}, "whole numbers"),
        (Mushka, {"new_rules": [Rule("rule-5", "Mine")]}, "our rulebook does not have"),
        (Mushka, {"new_rules": Rule("mine", "Mine")}, "is a list of Rule"),
        (Mushka, {"new_options": [Number("my rule", "Mine", 1)]}, "such as “my_rule”"),
        (Mushka, {"new_options": [Choice("mine", "Mine", {"Red first": "red"})]}, "small letters"),
        (Mushka, {"duties": lambda *args: ()}, "@classmethod.*duties"),
        (Mushka, {"duties": hook([("unheard-of", [])])}, "is in “new_rules”.*unheard-of"),
        (Mushka, {"duties": hook(lambda cards, *rest: cards)}, "yields pairs"),
        (Mushka, {"playable": hook(())}, "has a legal move"),
        (Mushka, {"playable": hook([Card("2H")])}, "only cards from the hand"),
        (Mushka, {"overtaking": hook(("rule-5", Card("2H")))}, "one of its own cards"),
        (Mushka, {"taker": hook(None)}, "one of its own cards"),
        (Mushka, {"scoring": hook([ScoreLine(0, 0.5, "rule-1")])}, "whole points"),
        (Mushka, {"scoring": hook(None)}, "yields ScoreLine"),
        (Mushka, {"shows": hook([Show("rule-1", True)])}, "yields Show"),
        (Lenturlu, {"effect": hook(Effect("first-king", "match"))}, "gives None or Effect"),
        (Lenturlu, {"effect": hook(None)}, "a king must end"),
    ],
)
def test_a_variant_that_breaks_a_law_is_told_which(base, body, law):
    with pytest.raises(VariantError, match=f"^Mine breaks a law of the engine.*{law}"):
        game = variant(base, **body)
        for seed in range(5):
            story(play_out(game.deal(3, seed), "random", Chance(seed)))


def test_a_sentence_with_an_unknown_blank_is_refused_at_once():
    with pytest.raises(VariantError, match=r"The blanks are: \{card\}"):
        Rule("mine", "Mine", says="You hold {kards}.")
