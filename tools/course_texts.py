"""Which texts of a notebook are translated: paragraphs of prose, and in code the comments and the strings of words."""

import ast
import io
import json
import re
import tokenize
from collections.abc import Callable, Iterator

from nbformat import NotebookNode

Translate = Callable[[str], str]
Edit = tuple[int, int, str]

# "Fox", "3 players", "A trump wins" and "25 points to go." are words; "AS KD", "keep" and "rule-5" are not.
WORDS = re.compile(r"^(?:[A-Z][a-z]|[AI] [a-z]|\d+ [a-z]{4})|[a-z].*[.?!]$", re.DOTALL)
TAG, LETTER = re.compile(r"<[^>]*>"), re.compile(r"[^\W\d]")
FOR_A_TOOL = re.compile(r"# (?:noqa|type:|fmt:)")


def translate_cell(cell: NotebookNode, translate: Translate) -> None:
    if cell.cell_type == "markdown":
        paragraphs = cell.source.split("\n\n")
        cell.source = "\n\n".join(translate(p) if LETTER.search(TAG.sub("", p)) else p for p in paragraphs)
        return
    code = cell.source.encode()  # The parser counts columns in bytes.
    for start, end, text in sorted(_edits(cell.source, translate), reverse=True):
        code = code[:start] + text.encode() + code[end:]
    cell.source = code.decode()


def _edits(code: str, translate: Translate) -> Iterator[Edit]:
    lines = code.encode().splitlines(keepends=True)

    def offset(line: int, column: int) -> int:
        return sum(map(len, lines[: line - 1])) + column

    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT and not FOR_A_TOOL.match(token.string):
            start = offset(token.start[0], len(token.line[: token.start[1]].encode()))
            yield start, start + len(token.string.encode()), "# " + translate(token.string.lstrip("# "))
    for node in _strings(ast.parse(code)):
        literal = isinstance(node, ast.Constant)
        text = node.value if literal else ast.unparse(node)[2:-1]
        if WORDS.search(text) and (translated := translate(text)) != text:
            quoted = json.dumps(translated, ensure_ascii=False) if literal else f'f"{translated}"'
            if ast.get_source_segment(code, node).startswith('"""'):
                quoted = f'"""{translated}"""'
            yield offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset), quoted


def _strings(node: ast.AST) -> Iterator[ast.Constant | ast.JoinedStr]:
    if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)
