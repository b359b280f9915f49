"""What the site's scripts say by themselves."""

from typing import Any

from mushka.i18n import _


def words() -> dict[str, Any]:
    host = _("The site’s host did not send a file as it was built: {cause}. Please tell the site’s owner.")
    return {
        "cut": [_("The cards did not finish downloading."), _("Check the connection and reload.")],
        "host": [_("The cards cannot start, and your connection is not to blame."), host],
        "dead": [_("The cards have stopped answering."), _("Reload to go on.")],
        "old": [
            _("This browser cannot run this copy of the course."),
            _(
                "It needs iOS 16.4, Chrome 112 or Firefox 114, or anything newer. On an older one, ask for the course’s Binder link or your class’s link."
            ),
        ],
        "file": _(
            "The cards work only at a web address. Copy this folder to a static host, or run `python -m http.server` in it."
        ),
        "kept": _("Got it. The answer is on its way…"),
        "finding": _("Finding your place…"),
        "fetching": _("Downloading the cards…"),
        "opening": _("Opening the page…"),
        "hanging": _("The page has not come yet. Check the connection, or tap its link again."),
        "missed": _("This is where you left off, so your tap was not counted."),
        "iPhone": _(
            "On an iPhone or iPad, an app on the home screen starts with no progress. Before you add it, copy your code under “Take it to another device”. Then paste it in the app, under “Restore from a file or a code”."
        ),
        "saving": {
            "saved": _("The course is saved on this device, and works without the internet."),
            "failed": _("The course is not saved on this device, so it needs the internet."),
            "noUpdate": _("Its newest version could not be saved."),
            "cut": _("The download broke off, and will go on at your next visit."),
            "storage": _("This browser’s storage is full or switched off."),
            "http": _("A browser saves a site only if its address begins with https."),
            "host": host,
        },
    }
