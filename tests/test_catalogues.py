"""The Ukrainian catalogue is complete, compiled, and safe to fill in."""

import gettext
import io
import re
from string import Formatter

from mushka.engine.naming import CASES
from tools import catalogues

PATH = catalogues.path_of("uk")
STORED = catalogues.stored(PATH, "uk")


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def messages(catalogue):
    return {(message.context, forms(message.id)[0]): message for message in catalogue if message.id}


def placeholders(text):
    """Names with their formats; a grammatical case counts as no format."""
    fields = Formatter().parse(text)
    return {(name, "" if spec in CASES else spec) for _text, name, spec, _how in fields if name is not None}


def test_every_message_of_the_source_is_translated_and_none_outlives_it():
    assert messages(catalogues.template()).keys() == messages(STORED).keys(), "run tools/catalogues.py"
    assert catalogues.untranslated(STORED) == []


def test_the_compiled_catalogue_is_current():
    def entries(data):  # Without the header, which names Babel's version.
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(data))._catalog.items() if key}

    committed = PATH.with_suffix(".mo").read_bytes()
    assert entries(committed) == entries(catalogues.compiled(STORED))


def test_a_translation_has_the_placeholders_of_its_message():
    wrong = []
    for message in messages(STORED).values():
        wanted = set().union(*map(placeholders, forms(message.id)))
        wrong += [text for text in forms(message.string) if text and placeholders(text) != wanted]
    assert wrong == []


def test_plurals_have_three_forms():
    assert STORED.num_plurals == 3
    plurals = [message for message in STORED if message.pluralizable]
    assert [message.id for message in plurals if len(list(filter(None, message.string))) != 3] == []


def test_the_ukrainian_has_no_russian_letters_and_none_of_the_sources_mistranslations():
    banned = re.compile(r"[ыэъё]|\b(хабар|окуляр|сдатчик|ремиз)", re.IGNORECASE)
    texts = [text for message in messages(STORED).values() for text in forms(message.string)]
    assert [text for text in texts if banned.search(re.sub("«.*?»", "", text or ""))] == []
