"""The addresses that `mushka serve` answers. Nothing here lists or serves a folder."""

import asyncio
import secrets
from functools import cached_property, partial
from http import HTTPStatus
from typing import Any, cast

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RequestHandler
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ...i18n import LANGUAGES, N_, _, speaking
from ..frame import notice
from .kernels import PageKernels, Reader, Seat
from .offer import TEACHERS_OWN_PAGES, Offer

PAGES = "/voila/render/"
BROWSERS_COOKIE = "mushka-browser"

_HEARTBEAT = "<script>window.voila_heartbeat()"
_NOTICES: dict[int, tuple[str, str]] = {
    HTTPStatus.FORBIDDEN: (
        N_("This page is for the teacher"),
        N_("If you are the teacher, open the teacher’s link that was printed when the class was started."),
    ),
    HTTPStatus.NOT_FOUND: (
        N_("There is no such page"),
        N_("Perhaps the link was cut short. Every lesson can be reached from the start page."),
    ),
    HTTPStatus.SERVICE_UNAVAILABLE: (
        N_("All the seats are taken"),
        N_("Too many pages are open just now. Please close any other tabs of the course, then try again."),
    ),
}
_TROUBLE = N_("This page could not be opened"), N_("Nothing you did is lost. Please try again in a moment.")


class Visit(RequestHandler):
    """Knows who is asking, and explains a refusal in their language."""

    @property
    def offer(self) -> Offer:
        return cast(Offer, self.settings["mushka_offer"])

    @property
    def kernels(self) -> PageKernels:
        return cast(PageKernels, self.settings["kernel_manager"])

    @property
    def teachers_cookie(self) -> str:
        # A browser shares cookies between ports, and two classes may be served from one laptop.
        return f"mushka-teacher-{self.settings['voila'].port}"

    @property
    def is_teacher(self) -> bool:
        return self.offer.is_secret(self.get_cookie(self.teachers_cookie) or "")

    @property
    def is_pupil(self) -> bool:
        return self.offer.class_folder is not None and not self.is_teacher

    @cached_property
    def browser(self) -> str:
        return self.get_cookie(BROWSERS_COOKIE) or secrets.token_urlsafe(16)

    def check_seat(self, kernel_id: str) -> None:
        """A kernel's id cannot be guessed. In a class it is also of no use to another browser."""
        reader = self.kernels.seats.get(kernel_id)
        if reader is None or (self.is_pupil and reader != Reader(self.browser, is_teacher=False)):
            raise HTTPError(HTTPStatus.NOT_FOUND)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        lang = next((part for part in self.request.path.split("/") if part in LANGUAGES), self.offer.lang)
        title, text = _NOTICES.get(status_code, _TROUBLE)
        folder = f"{PAGES}{lang}/"
        with speaking(lang):
            link = (
                ("", _("Try again"))
                if status_code >= 500
                else (f"{folder}start.ipynb", _("To the start page"))
            )
            self.set_header("Content-Type", "text/html; charset=utf-8")
            self.finish(notice(lang, folder, _(title), _(text), link, for_pupil=self.is_pupil))


class NotFoundHandler(Visit):
    def prepare(self) -> None:
        raise HTTPError(HTTPStatus.NOT_FOUND)


class HomeHandler(Visit):
    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(PAGES + self.offer.first_page(for_pupil=self.is_pupil) + query)


class TeacherHandler(Visit):
    """Trades the secret link for a cookie, so the secret is not on the projector's address bar."""

    def get(self, secret: str) -> None:
        if not self.offer.is_secret(secret):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self.set_cookie(self.teachers_cookie, secret, httponly=True, samesite="Lax")
        self.redirect(f"{PAGES}{self.offer.lang}/teacher.ipynb")


class PageHandler(Visit, VoilaHandler):  # type: ignore[misc]
    _reader_left = False

    def on_connection_close(self) -> None:
        self._reader_left = True

    @property
    def kernel_manager(self) -> Seat:
        return self._seat

    async def get(self, page: str) -> None:
        if not self.offer.has(page):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if self.is_pupil and self.offer.is_for_teachers(page):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        limit = TEACHERS_OWN_PAGES if self.is_teacher else self.offer.max_pages
        seat = self.kernels.take_seat(Reader(self.browser, self.is_teacher), limit)
        if seat is None:
            raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
        self._seat = Seat(self.kernels, seat, partial(self.offer.environment, for_teacher=self.is_teacher))
        if self.is_pupil:
            self.set_cookie(BROWSERS_COOKIE, self.browser, expires_days=365, httponly=True, samesite="Lax")
        delivered = False
        try:
            delivered = await self._stream(page)
        finally:
            if not delivered:
                await self.kernels.release(seat)

    async def _stream(self, page: str) -> bool:
        """Send the page as it is made. False if the reader left, or the kernel died, before its end."""
        async for html in self.get_generator(path=page):
            if self._reader_left or self._seat.id not in self.kernels.seats:
                return False
            if not html.startswith(_HEARTBEAT):  # On a busy laptop it may come before the doctype.
                self.write(html)
                self.flush()
        return not self._reader_left


class KernelHandler(Visit):
    """Tells a page that its kernel lives."""

    def get(self, kernel_id: str) -> None:
        self.check_seat(kernel_id)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class ChannelsHandler(Visit, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def pre_get(self) -> None:
        self.check_seat(self.kernel_id)
        await super().pre_get()


class LeaveHandler(Visit, JupyterHandler):
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernels.seats:
            self.check_seat(kernel_id)
            await asyncio.shield(self.kernels.release(kernel_id))
        self.set_status(HTTPStatus.NO_CONTENT)
