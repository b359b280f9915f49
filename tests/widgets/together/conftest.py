import secrets

import pytest


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 2 ** (bits - 1) + 5)
