"""Released modules that have moved. Their old names lead to the very same modules, for good."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "mushka.cli.hosting": "mushka.hosting",
    "mushka.coach.reasons": "mushka.coach.advice.reasons",
    "mushka.coach.wording": "mushka.coach.advice",
    "mushka.teaching.classes": "mushka.classroom",
    "mushka.teaching.room": "mushka.teaching.tabletop",
    "mushka.teaching.rosters": "mushka.classroom.rosters",
    "mushka.teaching.setup": "mushka.teaching.prepared",
}


def _present_name(name: str) -> str | None:
    return next(
        (new + name[len(old) :] for old, new in MOVED.items() if f"{name}.".startswith(f"{old}.")), None
    )


class OldNames(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _present_name(name) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_present_name(module.__name__) or "")


sys.meta_path.insert(0, OldNames())  # First, or a module in a moved package would be run a second time.
