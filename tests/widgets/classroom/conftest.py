import itertools

import pytest

from mushka_widgets.screens.classroom import composing, given


@pytest.fixture(autouse=True)
def the_same_cards_in_every_run(monkeypatch):
    numbers = itertools.count(1)
    monkeypatch.setattr(given, "new_key", lambda: f"key{next(numbers)}")
    monkeypatch.setattr(composing, "fresh_seed", lambda: next(numbers))
