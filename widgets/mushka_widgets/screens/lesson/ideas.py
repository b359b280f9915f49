"""The steps that are read: an idea, a section's finish, and the whole lesson as one page."""

from collections.abc import Iterable

from mushka import RULES, Card, Hand
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.teaching.lesson import Lesson, Rules, Show
from mushka.teaching.lesson.steps import Finish, Idea, Step
from mushka.teaching.lesson.stills import still
from mushka.teaching.prose import to_html

from ...draw.cards import card
from ...draw.controls import button, fold, icon, link
from ...html import Child, Html, h


def prose(markdown: str) -> Html:
    """Draw Markdown. A lesson's author writes its code too, so the markup is trusted."""
    return h(".words", Html(to_html(markdown)))


def marked(source: str, ruling: str) -> Child:
    """Draw the source's word and our ruling, each under its badge."""
    return [
        source and h("p", h("a.badge.source", _("The source"), href="#glossary-source"), " ", source),
        ruling and h("p", h("a.badge.ruling", _("Our ruling"), href="#glossary-ruling"), " ", ruling),
    ]


def in_full(rules: Iterable[str]) -> Child:
    return [[h("p", h("strong", RULES[r].title)), marked(RULES[r].source, RULES[r].ruling)] for r in rules]


def piece(value: object, *, is_unfolded: bool = False) -> Child:
    """Draw one piece of an idea: Markdown, or the value of a cell."""
    if isinstance(value, str):
        return prose(value)
    if isinstance(value, Rules):
        whole = fold(_("The whole rule"), in_full(value.ids), key=value.ids[0], open=is_unfolded)
        return h(".rule", marked(value.source, value.ruling), value.has_more and whole)
    if isinstance(value, Card | Hand):
        value = Show(str(value))
    if isinstance(value, Show):
        figures = [
            h("figure", h("div", map(card, cards)), caption and h("figcaption", caption))
            for cards, caption in value.groups
        ]
        return h(".shown", figures, style=f"--groups:{len(figures) or 1}")
    if isinstance(value, MushkaError):
        return h("p.problem", str(value))
    picture = getattr(value, "_repr_svg_", None) or getattr(value, "_repr_html_", None)
    return h(".scroll", Html(picture()) if picture else repr(value), tabindex=0)


def finish(content: Finish, tasks: list[Step], left: list[Step]) -> Child:
    """Draw a section's end. What the learner can now do is claimed only if none of its `tasks` is `left`."""
    count = _("Done: {n} of {total}").format(n=len(tasks) - len(left), total=len(tasks))
    return h(
        ".finish",
        h(".medal", icon("open" if left else "right"), data_won=not left),
        bool(tasks) and h("p.note", count),
        [
            button(_("Try what is left"), "go", left[0].anchor),
            fold(_("The aim of this section"), prose(content.text), key="aim"),
        ]
        if left
        else prose(content.text),
    )


def one_page(lesson: Lesson, back_to: str) -> Html:
    """Draw a whole lesson as one page, to read or to print."""

    def part(step: Step) -> Child:
        content = step.content
        if isinstance(content, Idea):
            pieces = [piece(value, is_unfolded=True) for value in content.pieces]
            return [content.title != step.section.title and h("h3", content.title), pieces]
        if isinstance(content, Finish):
            return prose(content.text)
        return h(".still", prose(still(content)), link(_("Open it on the table"), f"#{step.anchor}"))

    back = button([icon("back"), _("Step by step")], "go", back_to, data_focus=True)
    return h(
        "article.one-page",
        h(".row.spread", back, button(_("Print"), data_print=True)),
        [[h("h2", section.title), map(part, section.steps)] for section in lesson.parts],
    )
