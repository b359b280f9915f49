"""A live table on three phones."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from mushka.coach import book
from mushka.engine.cards import Card
from mushka.play.live import LiveRound
from mushka.play.table_store import TableStore
from tests.browser.pages import TIMEOUT, faults_of, out_of_view, ready, tap
from tests.browser.playing import mark_only
from tests.servers import serve


def go_on_until(page, act):
    """Dismiss each taken trick, unless another person's move does so first."""
    page.wait_for_function(
        """(act) => document.querySelector(`[data-act=${act}]`) || document.querySelector("[data-act=go]")?.click()""",
        arg=act,
        polling=100,
    )


def make_move(page, position):
    """Get to the turn, and make the book's move."""
    go_on_until(page, "move")
    move = book(position.view(position.mover))
    assert out_of_view(page) == []
    if not isinstance(move, Card) and move.cards:
        mark_only(page, str(move))
        move = "swap"
    tap(page.locator(f"[data-act=move][data-arg='{move}']"))


@pytest.mark.hosts("voila")
def test_three_phones_play_a_match_and_one_drops_out_and_returns(new_context, tmp_path):
    with serve("--friends", tmp_path) as server:
        phones = [new_context(375, 553).new_page() for _ in range(3)]
        ann, bob, cat = phones
        ann.goto(next(link for link in server.links if "/host/" in link), timeout=TIMEOUT)
        ready(ann).get_by_label("Game").select_option("pamphile")
        ann.get_by_label("Players").select_option("3")
        ann.get_by_label("No hints").check()
        tap(ann.get_by_role("button", name="House rules"))
        ann.get_by_label("Limit of deals").fill("1")
        tap(ann.get_by_role("button", name="Done"))
        tap(ann.get_by_role("button", name="Open the table"))
        for page in (bob, cat):
            page.goto(server.url, timeout=TIMEOUT)
        for page, name in zip(phones, ("Ann", "Bob", "Cat"), strict=True):
            ready(page).get_by_label("Your name").fill(name)
            tap(page.get_by_role("button", name="Take a seat"))
        expect(ann.get_by_text("Cat")).to_be_visible()
        assert faults_of(ann) == []
        store = TableStore(tmp_path)
        store.change(store.latest().id, lambda round: replace(round, seed=18))  # One of them holds Pamphile.
        tap(ann.get_by_role("button", name="Deal the cards"))

        live = LiveRound(store, store.latest())
        table, has_dropped = live.at(0), False
        for page in phones:
            tap(page.locator("[data-act=done], [data-arg=conceal]"))
        while live.refresh() or not live.round.is_over:
            match = table.controller.match
            mover = phones[match.player_at(match.position.mover)]
            if mover is cat and not has_dropped:
                cat.goto("about:blank")
                expect(bob.locator(".mk-seat[data-turn]")).to_contain_text("Cat")
                cat.goto(server.url, timeout=TIMEOUT)
                has_dropped = bool(ready(cat))
            make_move(mover, match.position)

        assert has_dropped
        for page in phones:
            go_on_until(page, "review")
            page.wait_for_function("Object.values(localStorage).some((text) => text.includes('pamphile'))")
        tap(cat.get_by_role("button", name="Review"))
        expect(cat.get_by_role("button", name="Back to the match")).to_be_visible()
        tap(bob.get_by_role("button", name="Results"))
        assert faults_of(bob) == []
        for page in phones:
            page.goto("about:blank")
