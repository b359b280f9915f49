"""The Ukrainian catalogues are complete, compiled, and safe to fill in."""

import gettext
import io
import re
from collections import defaultdict
from string import Formatter

import pytest

from mushka.naming import CASES
from tools import catalogues

TEMPLATES = catalogues.templates()
STORED = {domain: catalogues.stored(domain) for domain in TEMPLATES}
each_domain = pytest.mark.parametrize("domain", sorted(TEMPLATES))


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def messages(catalogue):
    return {(message.context, forms(message.id)[0]): message for message in catalogue if message.id}


def placeholders(text):
    """Names with their formats; a grammatical case counts as no format."""
    fields = Formatter().parse(text)
    return {(name, "" if spec in CASES else spec) for _text, name, spec, _how in fields if name is not None}


@each_domain
def test_every_message_of_the_source_is_translated(domain):
    missing = messages(TEMPLATES[domain]).keys() - messages(STORED[domain]).keys()
    assert not missing, f"run: python tools/catalogues.py {domain}"
    assert catalogues.untranslated(STORED[domain]) == []


def test_no_catalogue_or_message_outlives_its_source():
    assert {path.stem for path in catalogues.FOLDER.glob("*.?o")} <= TEMPLATES.keys()
    for domain, catalogue in STORED.items():
        assert not messages(catalogue).keys() - messages(TEMPLATES[domain]).keys(), domain


@each_domain
def test_the_compiled_catalogue_is_current(domain):
    def entries(data):  # Without the header, which names Babel's version.
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items() if key}

    committed = (catalogues.FOLDER / f"{domain}.mo").read_bytes()
    assert entries(committed) == entries(catalogues.compiled(STORED[domain]))


@each_domain
def test_a_translation_has_the_placeholders_of_its_message(domain):
    wrong = []
    for message in messages(STORED[domain]).values():
        wanted = set().union(*map(placeholders, forms(message.id)))
        wrong += [text for text in forms(message.string) if text and placeholders(text) != wanted]
    assert wrong == []


@each_domain
def test_plurals_have_three_forms(domain):
    assert STORED[domain].num_plurals == 3
    plurals = [message for message in STORED[domain] if message.pluralizable]
    assert [message.id for message in plurals if len(list(filter(None, message.string))) != 3] == []


def test_a_message_has_one_translation_in_all_catalogues():
    found = defaultdict(dict)
    for domain, catalogue in STORED.items():
        for key, message in messages(catalogue).items():
            if all(forms(message.string)):
                found[key][domain] = tuple(forms(message.string))
    assert {key: texts for key, texts in found.items() if len(set(texts.values())) > 1} == {}


@each_domain
def test_the_ukrainian_has_no_russian_letters_and_none_of_the_sources_mistranslations(domain):
    banned = re.compile(r"[ыэъё]|\b(хабар|окуляр|сдатчик|ремиз)", re.IGNORECASE)
    texts = [text for message in messages(STORED[domain]).values() for text in forms(message.string)]
    assert [text for text in texts if banned.search(re.sub("«.*?»", "", text or ""))] == []
