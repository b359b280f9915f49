"""What goes wrong with input. Every message is fit to show to a learner as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class MushkaError(ValueError):
    """Input that cannot be used. The message names the cause, in the reader's language."""

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows in place of a traceback, whose frames would tell a learner nothing."""
        return [str(self)]


class NotationError(MushkaError):
    """Text that is no card, suit or move."""


class DealError(MushkaError):
    """A deal or a house rule that is impossible, or a deal file that cannot be read."""


class VariantError(MushkaError):
    """A variant that breaks a law of the engine."""


def quoted(text: str) -> str:
    """Return the user's text, short and safe to print inside a message."""
    text = " ".join(text.split())
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(char if char.isprintable() else "�" for char in text)


@contextmanager
def about(source: object) -> Iterator[None]:
    """Begin any message with the name of the file or option that it is about. Pasted text has none: `""`."""
    try:
        yield
    except MushkaError as error:
        if source == "":
            raise
        raise MushkaError(f"{source}: {error}") from error
