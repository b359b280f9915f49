import pytest

from mushka import GAMES, IllegalMove, MushkaError
from mushka.coach import (
    DEAL_COLUMNS,
    MATCH_COLUMNS,
    Book,
    book,
    compare,
    simulate,
    simulate_matches,
    summarize,
)


def first_move(view, chance):
    return view.legal_moves[0]


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_row_for_each_seat_of_each_deal_and_every_column_is_documented(game):
    table = simulate(game, 5, 30, seed=1)
    assert table.groupby("deal").seat.apply(list).tolist() == [list(range(5))] * 30
    assert (table.groupby("deal").chips.sum() == 0).all() and not table.isna().any().any()
    wanted = [name for name, text in DEAL_COLUMNS.items() if "lenturlu" not in game or "only" not in text]
    assert list(table) == wanted


def test_the_columns_agree_with_the_rules():
    table = simulate("mushka", 4, 200, "random", seed=2)
    played = table[table.ending != "all-pass"]
    assert (played.groupby("deal").tricks.sum() == 5).all()
    assert (table.value == -table.score).all() and table[table.favourite].stayed.all()
    assert table.remise.any() and (table[table.remise].tricks == 0).all()
    assert (table[~table.stayed].decisions == 1).all() and table.bought.max() == 5


@pytest.mark.parametrize("bot", ["random", "book", first_move])
@pytest.mark.parametrize("game", GAMES)
def test_the_summary_is_that_of_the_table(game, bot):
    table, summary = simulate(game, 4, 40, bot, seed=3), summarize(game, 4, 40, bot, seed=3)
    assert (summary.deals, summary.decisions) == (40, table.decisions.sum())
    means, errors = zip(*summary.values, strict=True)
    assert list(means) == pytest.approx(table.groupby("seat").value.mean().tolist())
    assert list(errors) == pytest.approx(table.groupby("seat").value.sem().tolist())


def test_a_seed_gives_the_same_cards_whoever_plays_them():
    hands = [
        simulate("mushka", 3, 10, bot, seed).hand.tolist()
        for bot, seed in [("book", 1), ("random", 1), ("book", 2)]
    ]
    assert hands[0] == hands[1] != hands[2]


def test_with_rotation_every_bot_plays_every_hand():
    table = simulate("mistigri", 3, 4, [Book(defying="keep-trumps"), "random", first_move], rotate=True)
    assert set(table.bot) == {"book defying keep-trumps", "random", "first_move"}
    assert (table.groupby(["deal", "hand"]).bot.nunique() == 3).all()


def test_a_bot_gains_nothing_over_itself():
    assert compare(book, lambda view, chance: book(view, chance), "pamphile", 4, 10).interval == (0, 0)


@pytest.mark.parametrize("game", ["mushka", "lenturlu"])
def test_whole_matches_have_one_winner_each(game):
    table = simulate_matches(game, 3, 10, ["book", "random", "random"], house={"max_deals": 30})
    assert set(table) <= set(MATCH_COLUMNS) and table.deals.max() <= 30
    assert (table.groupby("match").won.sum() == 1).all() and (table.groupby("match").chips.sum() == 0).all()
    assert table.groupby("player").won.sum().idxmax() == 0


def test_progress_is_reported_up_to_the_end():
    told = []
    summarize("mushka", 3, 250, "random", progress=lambda *numbers: told.append(numbers))
    assert told == sorted(told) and told[-1] == (250, 250) and 100 <= len(told) < 250


def test_the_referee_checks_a_bot_of_ones_own():
    with pytest.raises(IllegalMove):
        summarize("mushka", 3, 1, lambda view, chance: view.hand[0])


@pytest.mark.parametrize("deals", [0, -1, 2.5, "10", True, 10**12])
def test_a_bad_number_of_deals_is_refused(deals):
    with pytest.raises(MushkaError, match="“deals” must be a whole number from 1"):
        simulate("mushka", 4, deals)
