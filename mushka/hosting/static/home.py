"""What the site has beside its pages: the way in, the manifests for a phone's home screen, and the licences."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote

import jinja2

from mushka.i18n import LANGUAGES, _, speaking

from .library import PACKAGES
from .pages import UNNAMED, Page
from .pyodide import VERSION

_HERE = Path(__file__).parent
_REDIRECT = (
    '<!DOCTYPE html><html data-release="{release}"><meta http-equiv="refresh" content="0; url={address}">'
)
"""For a teacher's page that has one language only."""
_FOR_NPX_SERVE = '{"cleanUrls": ["/", "/*/!(*.html)"]}'
"""Otherwise that server redirects a page to its address without .html, and drops the query."""


def files(lang: str, icons: Mapping[int, str], pages: Sequence[Page]) -> dict[str, str]:
    """`lang` is for a reader whose browser asks for none of ours. Real pages go over the redirects here."""
    template = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "browser"), autoescape=True
    ).get_template
    shared = {"release": UNNAMED, "icon": icons[192]}
    with speaking(lang):
        index = template("index.html.j2").render(shared, lang=lang, languages=LANGUAGES, title=_("Mushka"))
    elsewhere = {
        f"{code}/{page.name}.html": _REDIRECT.format(release=UNNAMED, address=quote(f"../{page.key}.html"))
        for page in pages
        for code in LANGUAGES
    }
    return elsewhere | {
        "index.html": index,
        "serve.json": _FOR_NPX_SERVE,
        "licences.html": template("licences.html.j2").render(shared, version=VERSION, licences=_licences()),
        **{f"{code}/manifest.json": _manifest(code, icons) for code in LANGUAGES},
    }


def _manifest(lang: str, icons: Mapping[int, str]) -> str:
    with speaking(lang):
        name = _("Mushka")
    manifest = {
        "name": name,
        "lang": lang,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#faf6ee",
        "theme_color": "#1d5c45",
        "icons": [
            {
                "src": f"../files/{file}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size, file in icons.items()
        ],
    }
    return json.dumps(manifest, ensure_ascii=False)


def _licences() -> Iterator[tuple[str, str]]:
    for name in sum(PACKAGES.values(), ("mushka",)):
        package = distribution(name)
        notices = (file for file in package.files or () if file.name.upper().startswith(("LICEN", "AUTHORS")))
        yield f"{name} {package.version}", "\n\n".join(file.read_text("utf-8") for file in notices)
    for path in sorted((_HERE / "licences").glob("*.txt")):
        yield path.stem, path.read_text("utf-8")
