"""What a code cell gives, as HTML for a learner: no code, warning or traceback."""

from html import escape
from typing import Any

from mushka.i18n import _, speaking
from mushka.teaching.prose import to_html

from .prose import scrolling_tables

WIDGET = "application/vnd.jupyter.widget-view+json"


def outputs_html(outputs: list[dict[str, Any]], lang: str) -> str:
    with speaking(lang):
        return "".join(_output(output) for output in outputs)


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "error" or output.get("name") == "stderr":
        # Voila has removed the cell's own warnings; what is left on stderr is its word of a failure.
        message = _("This part of the page could not be prepared. Reload the page to try again.")
        return f'<p class="failure" role="alert">{escape(message)}</p>'
    if output["output_type"] == "stream":
        return _text(output["text"])
    data = output["data"]
    if WIDGET in data:  # Its picture and text are for readers who have no widgets.
        return f'<div class="live" data-model="{escape(data[WIDGET]["model_id"])}"></div>'
    if "text/html" in data:
        return f'<div class="prose">{scrolling_tables(data["text/html"])}</div>'
    if "text/markdown" in data:
        return f'<div class="prose">{scrolling_tables(to_html(data["text/markdown"]))}</div>'
    if "image/svg+xml" in data:
        return f'<div class="picture">{data["image/svg+xml"]}</div>'
    if "image/png" in data:
        alt = escape(output["metadata"].get("image/png", {}).get("alt") or _("A chart"))
        return f'<div class="picture"><img alt="{alt}" src="data:image/png;base64,{data["image/png"]}"></div>'
    return _text(data["text/plain"]) if "text/plain" in data else ""


def _text(text: str) -> str:
    return f'<pre class="printed">{escape(text)}</pre>'
