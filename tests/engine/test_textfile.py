import pytest

from mushka.engine.textfile import decode

DEAL = """game = "mushka"
names = ["{}", "Bob", "Cy"]
hands = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
moves = ["keep", "keep", "keep", "AD"]
"""
NAMES = {"cp1251": ["Оля", "Їжак", "Єва", "Юля"], "cp1252": ["José", "Zoë", "Müller", "François"]}


@pytest.mark.parametrize("page", NAMES)
def test_one_short_name_tells_the_code_page(page):
    texts = list(map(DEAL.format, NAMES[page]))
    assert [decode(text.encode(page)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_or_without_its_mark(encoding):
    assert decode((text := DEAL.format("Мар’яна “♠ ♣♣” Р")).encode(encoding)) == text
