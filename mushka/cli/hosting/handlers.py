"""The addresses that `mushka serve` answers. Nothing here lists or serves a folder."""

import asyncio
from functools import partial
from http import HTTPStatus
from typing import Any, cast

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ...i18n import LANGUAGES, N_, _, speaking
from .kernels import PageKernels, Seat
from .page import notice
from .site import TEACHERS_SPARE_PAGES, Site

PAGES = "/voila/render/"

_NOTICES: dict[int, tuple[str, str]] = {
    HTTPStatus.FORBIDDEN: (
        N_("This page is for the teacher"),
        N_("If you are the teacher, open the teacher’s link that was printed when the class was started."),
    ),
    HTTPStatus.NOT_FOUND: (
        N_("There is no such page"),
        N_("Perhaps the link was cut short. Every lesson can be reached from the first page."),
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
    def site(self) -> Site:
        return cast(Site, self.settings["mushka_site"])

    @property
    def kernels(self) -> PageKernels:
        return cast(PageKernels, self.settings["kernel_manager"])

    @property
    def teachers_cookie(self) -> str:
        # A browser shares cookies between ports, and two classes may be served from one laptop.
        return f"mushka-teacher-{self.settings['voila'].port}"

    @property
    def is_teacher(self) -> bool:
        return self.site.is_secret(self.get_cookie(self.teachers_cookie) or "")

    @property
    def is_pupil(self) -> bool:
        return self.site.class_folder is not None and not self.is_teacher

    def check_seat(self, kernel_id: str) -> None:
        """A kernel is reached by its unguessable id; the teacher's kernels also need her cookie."""
        if kernel_id not in self.kernels.seats or (self.kernels.seats[kernel_id] and not self.is_teacher):
            raise HTTPError(HTTPStatus.NOT_FOUND)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        lang = next((part for part in self.request.path.split("/") if part in LANGUAGES), self.site.lang)
        title, text = _NOTICES.get(status_code, _TROUBLE)
        folder = f"{PAGES}{lang}/"
        with speaking(lang):
            link = (
                ("", _("Try again"))
                if status_code >= 500
                else (f"{folder}start.ipynb", _("To the first page"))
            )
            self.set_header("Content-Type", "text/html; charset=utf-8")
            self.finish(notice(lang, folder, _(title), _(text), link, for_pupil=self.is_pupil))


class NotFoundHandler(Visit):
    def prepare(self) -> None:
        raise HTTPError(HTTPStatus.NOT_FOUND)


class HomeHandler(Visit):
    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(PAGES + self.site.first_page(for_pupil=self.is_pupil) + query)


class TeacherHandler(Visit):
    """Trades the secret link for a cookie, so the secret is not on the projector's address bar."""

    def get(self, secret: str) -> None:
        if not self.site.is_secret(secret):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self.set_cookie(self.teachers_cookie, secret, httponly=True, samesite="Lax")
        self.redirect(f"{PAGES}{self.site.lang}/teacher.ipynb")


class PageHandler(Visit, VoilaHandler):  # type: ignore[misc]
    @property
    def kernel_manager(self) -> Seat:
        return self._seat

    async def get(self, page: str) -> None:
        if not self.site.has(page):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if self.is_pupil and self.site.is_for_teachers(page):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        limit = self.site.max_pages + (TEACHERS_SPARE_PAGES if self.is_teacher else 0)
        seat = self.kernels.take_seat(for_teacher=self.is_teacher, limit=limit)
        if seat is None:
            raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
        self._seat = Seat(self.kernels, seat, partial(self.site.environment, for_teacher=self.is_teacher))
        delivered = False
        try:
            delivered = await self._stream(page)
        finally:
            if not delivered:
                await self.kernels.release(seat)

    async def _stream(self, page: str) -> bool:
        """Send the page as it is made. False if the reader left before its end."""
        async for html in self.get_generator(path=page):
            self.write(html)
            try:
                await self.flush()
            except StreamClosedError:
                return False
        return True


class PageKernelHandler(Visit, KernelHandler):
    SUPPORTED_METHODS = ("GET",)  # type: ignore[assignment]

    async def get(self, kernel_id: str) -> None:
        self.check_seat(kernel_id)
        await super().get(kernel_id)


class ChannelsHandler(Visit, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        self.check_seat(kernel_id)
        await super().get(kernel_id)


class LeaveHandler(Visit, JupyterHandler):
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernels.seats:
            self.check_seat(kernel_id)
            await asyncio.shield(self.kernels.release(kernel_id))
        self.set_status(HTTPStatus.NO_CONTENT)
