"""One plain page with the course's styles and scripts, on which frames of bare screens are shown and measured.

It needs no server and no kernel. Its text is in Roboto, Android's font, whatever fonts this machine has.
"""

import json
import re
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
TALK = re.compile(r'<div class="mk-talk".*(?=<div class="mk-scene">)', re.DOTALL)
KIND_OF_TABLE = re.compile(
    r'data-live="\w+"|data-open|data-with-stock|class="mk-choices"|mk-recap|mk-stepper'
)


def talk_of(html):
    return TALK.search(html)[0]


def hardest(frames, heights):
    """A scene's first frame, and for each kind of table in it the frame with the tallest words.

    Every frame's words have been laid out for their height. A whole table is dear to draw, so only these are.
    """
    later = sorted(frames[1:], key=lambda html: heights[talk_of(html)])
    return [frames[0], *{tuple(KIND_OF_TABLE.findall(html)): html for html in later}.values()]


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
        talks = list({talk: None for frames in scenes.values() for talk in map(talk_of, frames[1:])})
        heights = {}
        if talks:
            self.show(next(frames[1] for frames in scenes.values() if frames[1:]))
            heights = dict(zip(talks, self._call("easel.heights(given)", talks), strict=True))
        found = self._call(
            "given.map(easel.faults)", [hardest(frames, heights) for frames in scenes.values()]
        )
        return {name: faults for name, faults in zip(scenes, found, strict=True) if faults}

    def _call(self, script, given):
        """Playwright is slow to pass a large list, and quick with one text."""
        return self.page.evaluate(
            f"text => {{ const given = JSON.parse(text); return {script}; }}", json.dumps(given)
        )

    def fonts(self, selector):
        """The fonts in which the browser really draws an element's text."""
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("DOM.enable")
        tools.send("CSS.enable")
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        found = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        return {(font["familyName"], font["isCustomFont"]) for font in found}
