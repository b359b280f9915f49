"""Our styles and scripts use nothing that iOS 15.4, Chrome 100 or Firefox 100 lacks.

What merely adds polish where it is known, such as `text-wrap: balance`, is not looked for.
"""

import re

import pytest

from tests.servers import ROOT

# Each has a sample, to show that it is found.
CSS = {
    r":has\(": "a:has(b) {}",
    r"@(container|scope|starting-style)\b": "@container (min-width: 1px) {}",
    r"\d(cq(w|h|i|b|min|max)|r?lh)\b": "a { width: 5cqw }",
    r"\b(color-mix|light-dark|(ok)?l(ab|ch)|sin|cos|tan|round|pow)\(": "a { color: color-mix(red, blue) }",
    r"[{;]\s*(translate|rotate|scale|offset-path|anchor-name)\s*:": "a { rotate: 5deg }",
    r"\bsubgrid\b|overflow(-[xy])?:\s*clip": "a { overflow: clip }",
    r"@media[^{]*[<>]": "@media (width < 5em) {}",
    r"(?:^|[{}])\s*(?![\s@])[^{}]+\{[^{}]*\{": "a { color: red; b { color: blue } }",
    r"[{;]\s*([\w-]+):(?![^;}]*\dvh)[^;}]*\d[dsl]vh": "a { height: 100dvh }",
}
JS = {
    r"AbortSignal\.(any|timeout)\(": "AbortSignal.any([])",
    r"\.(findLast(Index)?|toSorted|toReversed|toSpliced|with|isWellFormed)\(": "a.findLast(b)",
    r"\.(groupBy|fromAsync|withResolvers|canParse|union|intersection|difference)\(": "Promise.withResolvers()",
    r"\.(checkVisibility|showPopover|showPicker|requestSubmit|startViewTransition)\(": "a.requestSubmit()",
    r"\.(aria[A-Z]\w+|inert|role)\s*[=!]=*\s|[{,] (aria[A-Z]\w+|inert|role):": "a.ariaBusy = b",
    r"\b(requestIdleCallback|DecompressionStream|CompressionStream|Response\.json)\(": "requestIdleCallback(a)",
    r"\(\?<[=!]|\bstatic\s*\{": "/(?<=a)b/",
    r"new Worker\([^)]*module": 'new Worker(a, { type: "module" })',
}


def newer_css(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", css)
    css = re.sub(r"([\w-]+):([^;{}]*\dvh[^;{}]*);\s*\1:[^;{}]*", r"\1:\2", css)  # It has a fallback.
    return [found[0].strip() for feature in CSS for found in re.finditer(feature, css)]


def newer_js(js):
    js = re.sub(r"(^|\s)//.*", "", js)
    return [found[0] for feature in JS for found in re.finditer(feature, js)]


def ours(pattern):
    found = [path for package in ("mushka", "widgets") for path in sorted((ROOT / package).rglob(pattern))]
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda path: path.relative_to(ROOT).as_posix())


@ours("*.css")
def test_a_style_sheet(path):
    assert newer_css(path.read_text("utf-8")) == []


@ours("*.js")
def test_a_script(path):
    as_new_as_pyodide = ["DecompressionStream("] if path.name in ("worker.js", "service.js") else []
    assert newer_js(path.read_text("utf-8")) == as_new_as_pyodide


def test_each_newer_feature_is_found():
    assert [sample for sample in CSS.values() if len(newer_css(sample)) != 1] == []
    assert [sample for sample in JS.values() if len(newer_js(sample)) != 1] == []
    assert newer_css("@media print { a { height: 100vh; height: 100dvh } }") == []
