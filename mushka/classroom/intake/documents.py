"""The text of web pages, e-mails and office documents, each by the parser for its kind."""

import email
import email.policy
import re
from collections.abc import Iterator, Mapping
from email.message import EmailMessage
from html.parser import HTMLParser
from xml.parsers import expat

from mushka.teaching.packing import cut_short

_PAGE = re.compile(r"\s*<(!doctype html|html|body)\b", re.IGNORECASE)
_HEADERS = re.compile(rb"(From .*\n)?([\w-]+:.*\n([ \t].*\n)*)+\r?\n")
_PARAGRAPHS = {"p": "\n", "br": "\n", "noBreakHyphen": "-"}
CELLS = {"p": " ", "table-cell": "\t", "table-row": "\n"}
_BLOCKS = {"br", "p", "div", "li", "tr", "h1", "h2", "h3", "pre", "blockquote"}


def is_page(name: str, text: str) -> bool:
    return name.lower().endswith((".html", ".htm")) or bool(_PAGE.match(text))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append("\n" if tag in _BLOCKS else " " * (tag == "td"))

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def page_text(html: str) -> str:
    page = _Page()
    try:
        page.feed(html)
        page.close()
    except AssertionError:  # The parser's way to refuse a broken `<![`.
        raise cut_short() from None
    return "".join(page.parts)


def office_text(xml: bytes, ends: Mapping[str, str] = _PARAGRAPHS) -> str:
    """Of Word's or OpenDocument's XML: a line for each paragraph, however many runs it is cut into."""
    parts: list[str] = []
    parser = expat.ParserCreate()
    parser.CharacterDataHandler = parts.append
    parser.EndElementHandler = lambda tag: parts.append(ends.get(tag.rpartition(":")[2], ""))
    try:
        if b"<!ENTITY" in xml:  # No office program writes one, and it may unfold without end.
            raise expat.ExpatError
        parser.Parse(xml, True)
    except expat.ExpatError:
        raise cut_short() from None
    return "".join(parts)


def is_mail(name: str, data: bytes) -> bool:
    """A chat's lines look like headers too, so only a name or MIME's own headers make an e-mail."""
    head = _HEADERS.match(data[:50_000])
    is_mime = head and re.search(rb"(?im)^(mime-version|content-type):", head[0])
    return name.lower().endswith((".eml", ".mbox")) or bool(is_mime)


def letters(data: bytes) -> list[bytes]:
    """The e-mails in a mailbox, or the one that this is."""
    return (
        re.split(rb"(?m)^From .*\n(?=[\w-]+:)", data)[1:] or [data] if data.startswith(b"From ") else [data]
    )


def read_mail(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data, policy=email.policy.default)


def mail_parts(message: EmailMessage) -> Iterator[tuple[str, bytes]]:
    """Each attachment by its name, and each text with none. Of a text in two forms, the first is enough."""
    if message.is_multipart():
        parts = [part for part in message.get_payload() if isinstance(part, EmailMessage)]
        is_twice = message.get_content_subtype() == "alternative" and not any(p.is_multipart() for p in parts)
        for part in parts[: 1 if is_twice else None]:
            yield from mail_parts(part)
    elif isinstance(data := message.get_payload(decode=True), bytes):
        if message.get_content_maintype() == "text" and not message.get_filename():
            text = message.get_content()
            yield "", (page_text(text) if message.get_content_subtype() == "html" else text).encode()
        elif message.is_attachment() or message.get_content_maintype() != "image":  # Not a signature's logo.
            yield message.get_filename() or message.get_content_type(), data
