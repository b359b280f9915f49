"""What one server offers, and to whom."""

import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from ..course import Course

MAX_PAGES = 40
# However full the room, the teacher can open this many pages.
TEACHERS_OWN_PAGES = 10


@dataclass
class Offer:
    course: Course
    lang: str = "en"
    max_pages: int = MAX_PAGES
    class_folder: Path | None = None
    tables_folder: Path | None = None
    """A server that has one, for friends or for a class, is guarded against other people's visits."""
    url: str = ""
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16), repr=False)

    @property
    def is_for_friends(self) -> bool:
        return self.tables_folder is not None and self.class_folder is None

    def is_secret(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.secret.encode())

    def first_page(self, *, for_pupil: bool) -> str:
        if self.is_for_friends:
            return "together"
        work_is_set = self.class_folder is not None and (self.class_folder / "assignment.txt").exists()
        return "assignment" if for_pupil and work_is_set else "start"

    def environment(self, lang: str, *, for_teacher: bool) -> dict[str, str]:
        """What a page's kernel is told. Only the server says whose page it is."""
        return {
            "MUSHKA_CLASS": str(self.class_folder or ""),
            "MUSHKA_CLASS_URL": self.url if self.tables_folder else "",
            "MUSHKA_TEACHER": "1" if self.class_folder and for_teacher else "",
            "MUSHKA_TABLES": str(self.tables_folder or ""),
            "MUSHKA_HOST": "1" if self.tables_folder and for_teacher else "",
            "MUSHKA_LESSONS": os.pathsep.join(map(str, self.course.added(lang).values())),
        }
