"""Today in a real browser, which knows the learner's own date."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from mushka.teaching.practice import daily_puzzle
from tests.browser.pages import ready, tap


@pytest.mark.hosts("voila", "site")
def test_today_opens_from_the_start_page_on_the_learners_own_date_and_ends(visit, new_context):
    hours = 14 if datetime.now(UTC).hour >= 11 else -12  # There it is not the server's date.
    context = new_context(375, 553, timezone_id=f"Etc/GMT{-hours:+}")
    page = visit("start", width=375, context=context)
    start = page.url
    tap(page.locator("button[data-card=KH]"))
    page.get_by_role("link", name="Start the course").click()
    page.wait_for_url("**/basics.*")
    tap(ready(page).locator("[data-next]"))
    page.goto(start)
    ready(page).get_by_role("link", name="Today").click()
    page.wait_for_url("**/practice.*")
    tap(ready(page).locator("[data-next]"))
    page.reload()
    puzzle = daily_puzzle(datetime.now(timezone(timedelta(hours=hours))).date())
    expect(ready(page).locator(".mk-stage")).to_have_attribute("data-scene", puzzle.id)
    tap(page.locator("[data-next]"))
    expect(page.get_by_text("That is all for today.")).to_be_visible()
