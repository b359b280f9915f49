"""One plain page with the course's styles and scripts, on which frames of bare screens are shown and measured.

It needs no server and no kernel. Its text is in Roboto, Android's font, whatever fonts this machine has.
"""

from importlib.resources import files
from pathlib import Path

from mushka import speaking
from mushka.art import sprite
from mushka.hosting.frame import framed
from mushka_widgets import assets

ROBOTO = files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf"
ADDRESS = "http://localhost/"  # The page and the font are handed to the browser, which connects to nothing.
FONT = """@font-face { font-family: Phone; src: url(roboto.ttf); font-weight: 100 900; }
html:root:root { --sans: Phone; }"""


class Easel:
    """`text` is the size of the reader's text in pixels, which is 16 unless she has enlarged it."""

    def __init__(self, context, lang="en", text=16):
        with speaking(lang):
            cards = sprite()
        script = assets.script() + Path(__file__).with_suffix(".js").read_text("utf-8")
        head = f"<style>{assets.styles()}{FONT} html {{ font-size: {text}px; }}</style>"
        html = framed(lang, "start", folder="", title="", blocks=[0], stage=0, head=head)
        html += f'<div id="sprite">{cards}</div><script type="module">{script}</script>'
        self.page = context.new_page()
        self.page.route(ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
        self.page.route("**/roboto.ttf", lambda route: route.fulfill(body=ROBOTO.read_bytes()))
        self.page.goto(ADDRESS)
        self.page.evaluate("easel.ready")

    def show(self, html):
        """Draw a frame as the answer to a tap is drawn, and give the page."""
        self.page.evaluate("html => easel.show(html)", html)
        return self.page

    def faults(self, scenes):
        """Measure scenes, each a list of frames that follow its first, and list what is wrong by the scene's name."""
        found = self.page.evaluate("scenes => scenes.map(easel.faults)", list(scenes.values()))
        return {name: faults for name, faults in zip(scenes, found, strict=True) if faults}

    def fonts(self, selector):
        """The fonts in which the browser really draws an element's text."""
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("DOM.enable")
        tools.send("CSS.enable")
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        found = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        return {(font["familyName"], font["isCustomFont"]) for font in found}
