"""What the site has beside its pages: the way in, the manifests for a phone's home screen, and the licences."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote

import jinja2

from mushka.i18n import LANGUAGES, _, speaking

from .library import PACKAGES
from .pages import UNNAMED, SitePage
from .pyodide import VERSION

_HERE = Path(__file__).parent
_REDIRECT = '<!DOCTYPE html><html data-release="{}"><meta http-equiv="refresh" content="0; url={}">'
"""For a teacher's page that has one language only. Real pages take the place of the others."""
_FOR_NPX_SERVE = '{"cleanUrls": ["/", "/*/!(*.html)"]}'
"""Otherwise that server redirects a page to its address without .html, and drops the query."""


def files(lang: str, icons: Mapping[int, str], pages: Sequence[SitePage]) -> dict[str, str]:
    """Make the files. `lang` is for a reader whose browser asks for none of ours."""
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_HERE / "browser"), autoescape=True)

    def render(name: str, lang: str, **values: object) -> str:
        with speaking(lang):
            shared = {"release": UNNAMED, "icons": icons, "lang": lang, "title": _("Mushka")}
        return templates.get_template(f"{name}.j2").render(shared, **values)

    return {
        "index.html": render("index.html", lang, languages=LANGUAGES),
        "licences.html": render("licences.html", "en", version=VERSION, licences=_licences()),
        "serve.json": _FOR_NPX_SERVE,
        **{f"{code}/manifest.json": render("manifest.json", code) for code in LANGUAGES},
        **{
            f"{code}/{page.name}.html": _REDIRECT.format(UNNAMED, quote(f"../{page.key}.html"))
            for page in pages
            for code in LANGUAGES
        },
    }


def _licences() -> Iterator[tuple[str, str]]:
    for name in sum(PACKAGES.values(), ("mushka",)):
        package = distribution(name)
        notices = (file for file in package.files or () if file.name.upper().startswith(("LICEN", "AUTHORS")))
        yield f"{name} {package.version}", "\n\n".join(file.read_text("utf-8") for file in notices)
    for path in sorted((_HERE / "licences").glob("*.txt")):
        yield path.stem, path.read_text("utf-8")
