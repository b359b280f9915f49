"""A kernel shows news without being asked by the browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from mushka_widgets import mounted
from mushka_widgets.screen import Screen
from tests.servers import PATIENCE


class Watcher(Screen):
    is_watching = True
    news = shown = "nothing"

    def has_news(self):
        return self.news != self.shown

    def do_tick(self, _arg):
        self.shown = self.news

    def draw(self):
        return self.shown


def test_a_watching_screen_is_redrawn_at_each_piece_of_news():
    async def watch():
        panel, frames = mounted(Watcher)(), asyncio.Queue()
        panel.observe(lambda change: frames.put_nowait(change.new["html"]), "frame")
        for panel.news in ("a move", "another"):
            assert await asyncio.wait_for(frames.get(), PATIENCE) == panel.news
        panel.close()
        assert not panel.screen.is_watching

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread.
        pool.submit(asyncio.run, watch()).result()
