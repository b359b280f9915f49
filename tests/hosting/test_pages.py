from nbformat import from_dict

from mushka.hosting.notebook_page import as_page, headings
from mushka.hosting.outputs import WIDGET, outputs_html
from tests.small_course import prose
from tools.notebooks import from_source


def notebook(*texts):
    return from_source("".join(map(prose, texts)))


def opening(text, **options):
    return as_page(notebook(text), "en", "lesson", **options).metadata.mushka["opening"]


def shown(data):
    return outputs_html([from_dict({"output_type": "display_data", "data": data, "metadata": {}})], "en")


def test_anchors_are_those_of_jupyterlab_and_never_repeat():
    found = headings(notebook("# Rule *one* & two\n## Try it", "## Try it"))
    assert [heading.anchor for heading in found] == ["Rule-one-&-two", "Try-it", "Try-it-"]


def test_the_other_languages_anchors_work_only_if_the_headings_are_parallel():
    twin = headings(notebook("# Мушка\n## Козир"))
    assert '<h2 id="Trumps"><span id="Козир"></span>' in opening("# Mushka\n## Trumps", twin=twin)
    assert "Козир" not in opening("# Mushka\n## Tricks\n## Trumps", twin=twin)


def test_only_a_long_page_has_contents():
    assert 'class="contents"' not in opening("# A\n" + "## B\n" * 5)
    assert 'class="contents"' in opening("# A\n" + "## B\n" * 6)


def test_suit_signs_in_prose_are_not_emoji():
    assert "<p>9♥\ufe0e and A♠\ufe0e</p>" in opening("9♥ and A♠\ufe0e")


def test_printed_text_stays_text():
    assert "&lt;b&gt;" in shown({"text/plain": "<b>"})


def test_a_widget_is_sent_without_its_picture():
    html = shown({WIDGET: {"model_id": "abc"}, "image/svg+xml": "<svg/>", "text/plain": "Hand()"})
    assert "abc" in html
    assert "<svg" not in html
    assert "Hand()" not in html
