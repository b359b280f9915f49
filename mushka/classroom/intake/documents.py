"""The text of web pages, e-mails and office documents, each by the parser for its kind."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from mushka.teaching.packing import cut_short

from ..rosters.cells import Rows
from ..rosters.workbooks import MAX_ROWS, too_large

_PAGE = re.compile(r"\s*<(!doctype html|html|body)\b", re.IGNORECASE)
_HEADERS = re.compile(rb"(From .*\n)?([\w-]+:.*\n([ \t].*\n)*)+\r?\n")
_ENDS = {"p": "\n", "br": "\n", "noBreakHyphen": "-"}
_BLOCKS = {"br", "p", "div", "li", "tr", "h1", "h2", "h3", "pre", "blockquote"}


def is_page(name: str, text: str) -> bool:
    return name.lower().endswith((".html", ".htm")) or bool(_PAGE.match(text))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append("\n" if tag in _BLOCKS else " " if tag == "td" else "")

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


def _parse(xml: bytes) -> Element:
    """Parse an office document's XML, with tags and attributes stripped of their prefixes."""
    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = lambda tag, keys: tree.start(_local(tag), {_local(k): keys[k] for k in keys})
    parser.EndElementHandler = lambda tag: tree.end(_local(tag))
    parser.CharacterDataHandler = tree.data
    if b"<!ENTITY" in xml:  # No office program writes one, and it may unfold without end.
        raise cut_short()
    try:
        parser.Parse(xml, True)
    except expat.ExpatError:
        raise cut_short() from None
    return tree.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def office_text(xml: bytes) -> str:
    """Read Word's or OpenDocument's text: a line for each paragraph, however many runs it is cut into."""
    root = _parse(xml)
    for element in root.iter():
        element.tail = _ENDS.get(element.tag, "") + (element.tail or "")
    return "".join(root.itertext())


def ods_sheets(xml: bytes) -> dict[str, Rows]:
    """Read the sheets of an OpenDocument spreadsheet, which writes a run of equal rows only once."""
    sheets: dict[str, Rows] = {}
    title, number = "", 1
    for element in _parse(xml).iter():
        if element.tag == "table":
            title, number = element.get("name", ""), 1
        elif element.tag == "table-row":
            cells = [" ".join("".join(line.itertext()) for line in cell.findall("p")) for cell in element]
            if any(cells):
                sheets.setdefault(title, {})[number] = cells
                if len(sheets[title]) > MAX_ROWS:
                    raise too_large()
            repeats = element.get("number-rows-repeated", "1")
            number += int(repeats) if repeats.isdecimal() and len(repeats) < 9 else 1
    return sheets


def is_mail(name: str, data: bytes) -> bool:
    """Tell an e-mail by its name or by MIME's own headers, since a chat's lines look like headers too."""
    head = _HEADERS.match(data[:50_000])
    is_mime = head and re.search(rb"(?im)^(mime-version|content-type):", head[0])
    return name.lower().endswith((".eml", ".mbox")) or bool(is_mime)


def letters(data: bytes) -> list[bytes]:
    """Return the e-mails in a mailbox, or the one that this is."""
    return (
        re.split(rb"(?m)^From .*\n(?=[\w-]+:)", data)[1:] or [data] if data.startswith(b"From ") else [data]
    )


def read_mail(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data, policy=email.policy.default)


def mail_parts(message: EmailMessage) -> Iterator[tuple[str, bytes]]:
    """Yield a letter's text with no name, and each attachment by its name. A signature's logo is passed over."""
    body = message.get_body(("plain", "html"))
    parts = dict.fromkeys([body, *_attachments(message)] if message.is_multipart() else [message])
    for part in parts:
        if part is None:
            continue
        if part.get_content_maintype() == "text" and not part.get_filename():
            text = part.get_content()
            yield "", (page_text(text) if part.get_content_subtype() == "html" else text).encode()
        elif part.get_content_type() == "message/rfc822":
            yield from mail_parts(part.get_content())
        elif part.is_attachment() or part.get_content_maintype() not in ("image", "multipart"):
            data = part.get_payload(decode=True)
            yield part.get_filename() or part.get_content_type(), data if isinstance(data, bytes) else b""


def _attachments(message: MIMEPart) -> Iterator[MIMEPart]:
    """Yield the attachments at any depth, since Apple Mail puts them inside the HTML form of a letter."""
    yield from message.iter_attachments()
    for part in message.iter_parts():
        if part.get_content_maintype() == "multipart":
            yield from _attachments(part)
