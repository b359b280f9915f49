"""Playing and answering as a learner does, with the controls that the page shows."""

from mushka import Card
from mushka.engine.moves import read_move
from mushka.teaching.exercises import Decide, FillScore, FindFoul, MarkLegal
from mushka.teaching.exercises.judge import StayOrPass
from mushka.teaching.prepared import split_moves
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


def mark_only(quiz, cards):
    for card in quiz.locator("button[data-pick]").all():
        if (card.get_attribute("aria-pressed") == "true") != (
            card.get_attribute("data-card") in cards.split()
        ):
            card.click()


def give(quiz, exercise, answer, tap=tap):
    if isinstance(exercise, Decide) and not isinstance(exercise, StayOrPass):
        for move in map(read_move, split_moves(answer)):
            while not quiz.locator("button[data-card], [data-act=move]").count():
                tap(quiz.locator("[data-key=on]"))
            if not isinstance(move, Card) and move.verb == "discard":
                (move,) = move.cards
            elif not isinstance(move, Card) and move.cards:
                mark_only(quiz, str(move))
                move = "swap"
            tap(quiz.locator(f"[data-act=move][data-arg='{move}']"))
    elif isinstance(exercise, MarkLegal):
        mark_only(quiz, answer)
        tap(quiz.locator("[data-act=cards]"))
    elif isinstance(exercise, FillScore):
        for seat, number in enumerate(answer.split()):
            quiz.locator(f"[name=seat{seat}]").fill(str(int(number) - 1))
            quiz.locator(f"[name=seat{seat}] + button").click()
        tap(quiz.locator("[data-act=numbers]"))
    else:
        while isinstance(exercise, FindFoul) and (
            at := int(quiz.locator("[data-act=answer]").get_attribute("data-arg"))
        ) != int(answer):
            tap(quiz.locator("[data-key=on]" if at < int(answer) else "[data-key=back]"))
        tap(quiz.locator(f"[data-act=answer][data-arg='{answer}']"))
