"""Playing on the play page as a learner does, knowing only what the page shows."""

from tests.browser.pages import tap


def sit_down(visit, game="mushka", players=4, seed=5, **options):
    page = visit("play", query=f"game={game}&players={players}&seed={seed}", **options)
    tap(page.locator("[data-act=start]"))
    return page


def is_over(page):
    return page.locator("[data-act=review]").count() > 0


def hand(page):
    return page.locator(".mk-hand .mk-card").evaluate_all("cards => cards.map(card => card.dataset.key)")


def make_a_move(page):
    """Go on, or stay in, or try the cards from the left until the page takes one, or else pass."""
    for button in ("[data-act=go]", "[data-arg=keep]", "[data-arg=announce]", "[data-arg='trump H']"):
        if page.locator(button).count():
            return tap(page.locator(button).first)
    if page.locator("[data-arg=pass]").count():
        tap(page.locator("[data-arg=pass]"))
        if not page.locator("[data-standing=illegal]").count():
            return None
        named = page.get_by_role("status").inner_text()
        cards = page.locator("button[data-card]").all()
        return tap(next(card for card in cards if card.get_attribute("aria-label") in named))
    for card in page.locator("button[data-card]").all():
        tap(card)
        if not page.locator("[data-standing=illegal]").count():
            return None
    raise AssertionError("the page takes no move")


def play_until_my_card(page):
    while not page.locator("button[data-card][data-act=move]").count():
        make_a_move(page)
