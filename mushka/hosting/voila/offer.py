"""What one server offers, and to whom."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from ..course import TEACHERS_PAGES, pages

MAX_PAGES = 40
# However full the room, the teacher can open this many pages.
TEACHERS_OWN_PAGES = 10


@dataclass
class Offer:
    course: Path
    lang: str = "en"
    max_pages: int = MAX_PAGES
    class_folder: Path | None = None
    url: str = ""
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16), repr=False)

    def has(self, page: str) -> bool:
        """Whether `page` is, letter for letter, the `LANG/NAME.ipynb` of a notebook."""
        return page in pages(self.course)

    def is_for_teachers(self, page: str) -> bool:
        return Path(page).stem in TEACHERS_PAGES

    def is_secret(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.secret.encode())

    def first_page(self, *, for_pupil: bool) -> str:
        work_is_set = self.class_folder is not None and (self.class_folder / "assignment.txt").exists()
        return f"{self.lang}/{'assignment' if for_pupil and work_is_set else 'start'}.ipynb"

    def environment(self, inherited: dict[str, str], *, for_teacher: bool) -> dict[str, str]:
        """The environment of a page's kernel. Only the server says whose page it is."""
        ours = ("MUSHKA_CLASS", "MUSHKA_CLASS_URL", "MUSHKA_TEACHER")
        env = {name: value for name, value in inherited.items() if name not in ours}
        if self.class_folder:
            env |= {"MUSHKA_CLASS": str(self.class_folder), "MUSHKA_CLASS_URL": self.url}
            if for_teacher:
                env["MUSHKA_TEACHER"] = "1"
        return env
