"""The addresses that `mushka serve` answers. Nothing here lists or serves a folder."""

import asyncio
import secrets
from functools import cached_property
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from nbformat import ValidationError
from tornado.web import HTTPError, RequestHandler

from mushka.i18n import LANGUAGES, N_, _, speaking

from .. import notebooks
from ..course import TEACHERS_PAGES
from ..frame import framed
from .kernels import PageKernels, Reader
from .offer import TEACHERS_OWN_PAGES, Offer
from .private import Channels, Rendering
from .settings import last_language

PAGES = "/voila/render/"
BROWSERS_COOKIE = "mushka-browser"

_NOTICES: dict[int, tuple[str, str]] = {
    HTTPStatus.FORBIDDEN: (
        N_("This page is for the teacher"),
        N_("If you are the teacher, open the teacher’s link that was printed when the class was started."),
    ),
    HTTPStatus.NOT_FOUND: (
        N_("There is no such page"),
        N_("Perhaps the link was cut short. Every lesson can be reached from the start page."),
    ),
    HTTPStatus.UNPROCESSABLE_ENTITY: (
        N_("This notebook cannot be read"),
        N_("Its file is damaged, or is not a notebook. Open it in JupyterLab, save it and reload this page."),
    ),
    HTTPStatus.SERVICE_UNAVAILABLE: (
        N_("All the seats are taken"),
        N_("Too many pages are open just now. Please close any other tabs of the course, then try again."),
    ),
}
_RESTARTED = (
    N_("The class has been started again"),
    N_(
        "Each start makes a new teacher’s link. To get back in, open the one that is now printed in the window "
        "where you ran mushka serve. Your pupils’ work is safe in the class’s folder."
    ),
)
_FOR_HOST = (
    N_("This page is for the host"),
    N_(
        "If you are the host, open the host’s link that is now printed in the window where you ran mushka serve."
    ),
)
_TROUBLE = N_("This page could not be opened"), N_("Nothing you did is lost. Please try again in a moment.")


class BaseHandler(RequestHandler):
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
        return f"mushka-teacher-{self.settings['mushka_port']}"

    @property
    def is_teacher(self) -> bool:
        return self.offer.is_secret(self.get_cookie(self.teachers_cookie) or "")

    @property
    def is_pupil(self) -> bool:
        """Whether this is a pupil or a guest. The host of a table for friends counts as its teacher."""
        return self.offer.tables_folder is not None and not self.is_teacher

    @property
    def own_page(self) -> str:
        """The page that the header offers this visitor in place of the teacher's, if there is one."""
        return "together" if self.offer.is_for_friends else "assignment" if self.is_pupil else ""

    @cached_property
    def browser(self) -> str:
        return self.get_cookie(BROWSERS_COOKIE) or secrets.token_urlsafe(16)

    def check_seat(self, kernel_id: str) -> None:
        """Refuse a kernel that has no seat, or that a pupil asks for from another browser than its own."""
        reader = self.kernels.seats.get(kernel_id)
        if reader is None or (self.is_pupil and reader != Reader(self.browser, is_teacher=False)):
            raise HTTPError(HTTPStatus.NOT_FOUND)

    def lead_to(self, lang: str, name: str) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{PAGES}{lang}/{quote(name)}.ipynb{query}")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        lang = next((part for part in self.request.path.split("/") if part in LANGUAGES), self.offer.lang)
        title, text = _NOTICES.get(status_code, _TROUBLE)
        if status_code == HTTPStatus.FORBIDDEN and self.is_pupil and self.get_cookie(self.teachers_cookie):
            title, text = _RESTARTED
        if status_code == HTTPStatus.FORBIDDEN and self.offer.is_for_friends:
            title, text = _FOR_HOST
        folder = f"{PAGES}{lang}/"
        with speaking(lang):
            to_start = (f"{folder}start.ipynb", _("To the start page"))
            link = ("", _("Try again")) if status_code >= 500 else to_start
            notice: dict[str, Any] = {"title": _(title), "notice": _(text), "link": link}
            self.set_header("Content-Type", "text/html; charset=utf-8")
            self.finish(framed(lang, "start", folder=folder, own_page=self.own_page, **notice))


class NotFoundHandler(BaseHandler):
    def prepare(self) -> None:
        raise HTTPError(HTTPStatus.NOT_FOUND)


class HomeHandler(BaseHandler):
    def get(self) -> None:
        self.lead_to(last_language(self, self.offer.lang), self.offer.first_page(for_pupil=self.is_pupil))


class TeacherHandler(BaseHandler):
    """Trades the secret link for a cookie, so the secret is not on the projector's address bar."""

    def get(self, secret: str) -> None:
        if not self.offer.is_secret(secret):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self.set_cookie(self.teachers_cookie, secret, httponly=True, samesite="Lax")
        page = "together" if self.offer.is_for_friends else "teacher"
        self.lead_to(last_language(self, self.offer.lang), page)


class PageHandler(BaseHandler, Rendering):
    _reader_left = False

    def on_connection_close(self) -> None:
        self._reader_left = True

    async def get(self, page: str) -> None:
        lang, _slash, file = page.partition("/")
        name = file.removesuffix(".ipynb")
        self.lang, self.name, self.versions = lang, name, self.offer.course.versions(name)
        if lang not in LANGUAGES or name == file or not self.versions:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if self.is_pupil and name in TEACHERS_PAGES:
            raise HTTPError(HTTPStatus.FORBIDDEN)
        if lang not in self.versions:
            return self.lead_to(next(iter(self.versions)), name)
        try:
            notebooks.read(self.versions[lang])
        except (ValueError, AttributeError, ValidationError) as error:
            raise HTTPError(HTTPStatus.UNPROCESSABLE_ENTITY) from error
        limit = TEACHERS_OWN_PAGES if self.is_teacher else self.offer.max_pages
        seat = self.kernels.take_seat(Reader(self.browser, self.is_teacher), limit)
        if seat is None:
            raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)
        if self.is_pupil:
            self.set_cookie(BROWSERS_COOKIE, self.browser, expires_days=365, httponly=True, samesite="Lax")
        told = self.offer.environment(lang, for_teacher=self.is_teacher)
        delivered = False
        try:
            async for html in self.html_of(page, self.versions[lang], seat, told):
                if self._reader_left or seat not in self.kernels.seats:  # Or its kernel has died.
                    return
                if html:
                    self.write(html)
                    self.flush()
            delivered = not self._reader_left
        finally:
            if not delivered:
                await self.kernels.release(seat)


class KernelHandler(BaseHandler):
    """Tells a page that its kernel lives."""

    def get(self, kernel_id: str) -> None:
        self.check_seat(kernel_id)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class ChannelsHandler(BaseHandler, Channels):
    async def pre_get(self) -> None:
        self.check_seat(self.kernel_id)
        await super().pre_get()


class LeaveHandler(BaseHandler, JupyterHandler):
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernels.seats:
            self.check_seat(kernel_id)
            await asyncio.shield(self.kernels.release(kernel_id))
        self.set_status(HTTPStatus.NO_CONTENT)
