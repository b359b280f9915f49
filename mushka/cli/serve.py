"""`mushka serve`: the course in a browser, for one learner, for friends or for a class."""

import argparse
import ipaddress
import threading
import webbrowser
from pathlib import Path
from urllib.parse import quote

import platformdirs
import segno

from mushka.engine.errors import MushkaError
from mushka.hosting.course import Course, course_folder
from mushka.hosting.voila import network
from mushka.hosting.voila.file_limit import room_for
from mushka.hosting.voila.offer import MAX_PAGES, TEACHERS_OWN_PAGES, Offer
from mushka.i18n import _

USUAL_PORT = 8866


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help=_("the port to serve on"))
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    parser.add_argument(
        "--lessons", type=Path, metavar="FOLDER", help=_("also show your own notebooks, from this folder")
    )
    guests = parser.add_mutually_exclusive_group()
    guests.add_argument(
        "--friends",
        nargs="?",
        const=platformdirs.user_data_path("mushka", appauthor=False),
        type=Path,
        metavar="FOLDER",
        help=_("serve a live table, and keep its matches in this folder or among your user data"),
    )
    guests.add_argument(
        "--class",
        dest="class_folder",
        type=Path,
        metavar="FOLDER",
        help=_("serve a class, and keep its work in this folder"),
    )
    parser.add_argument(
        "--host",
        metavar="ADDRESS",
        help=_("with --class or --friends: the address to serve on; 0.0.0.0 lets in the whole room"),
    )
    parser.add_argument(
        "--max-pages",
        type=int,
        default=MAX_PAGES,
        metavar="N",
        help=_("how many pages may be open at once (default: %(default)s)"),
    )


def run(args: argparse.Namespace) -> int:
    folder = args.class_folder or args.friends
    if args.host is not None and not folder:
        message = _("--host needs --class or --friends: only they are guarded against other people’s visits.")
        raise MushkaError(message)
    if args.max_pages < 1:
        raise MushkaError(_("--max-pages must be at least 1."))
    course = Course(course_folder(), args.lessons and args.lessons.resolve())
    offer = Offer(course, args.lang, room_for(args.max_pages, TEACHERS_OWN_PAGES if folder else 0))
    sockets = network.listen(args.host or network.LOOPBACK, args.port, USUAL_PORT)
    if folder:
        offer.tables_folder = _writable(folder, is_class=not args.friends)
        offer.class_folder = None if args.friends else offer.tables_folder
    bound, port = sockets[0].getsockname()[:2]
    own, *for_room = addresses(bound)
    offer.url = network.url(for_room[0], port)

    def announce() -> None:
        if offer.class_folder:
            link = f"{network.url(own, port)}teacher/{offer.secret}"
            _invite_class(offer, for_room, port, link)
        elif offer.is_for_friends:
            link = f"{network.url(own, port)}host/{offer.secret}"
            _invite_friends(offer, for_room, port, link)
        else:
            link = offer.url
            print(_("The course is at {url}").format(url=link))
        for name in course.added(offer.lang) if course.lessons else ():
            address = f"{offer.url}voila/render/{offer.lang}/{quote(name)}.ipynb"
            print(_("Your notebook {name} is at {url}").format(name=name, url=address))
        if offer.max_pages < args.max_pages:
            message = _("This computer’s limit on open files leaves room for only this many pages: {count}.")
            print(message.format(count=offer.max_pages))
        print(_("Keep this window open. Press Ctrl+C to stop."), flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    # Jupyter takes a second to import, and a refusal need not wait for it.
    from mushka.hosting.voila.app import serve

    serve(offer, sockets, announce)
    return 0


def addresses(bound: str) -> list[str]:
    """List where this computer finds a server that listens at `bound`, and then where others may."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound, bound]
    if ":" in bound:
        raise MushkaError(_("To serve the whole room, use --host 0.0.0.0."))
    return [network.LOOPBACK, *(network.own_addresses() or [network.LOOPBACK])]


def _writable(folder: Path, *, is_class: bool) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # On Windows, tempfile would try name after name in a forbidden folder.
        probe = folder / ".mushka-probe"
        probe.touch()
        probe.unlink(missing_ok=True)
    except OSError as error:
        message = (
            _("The class’s work cannot be kept in {folder}: {cause}.")
            if is_class
            else _("The matches cannot be kept in {folder}: {cause}.")
        )
        raise MushkaError(message.format(folder=folder, cause=error.strerror)) from error
    return folder.resolve()


def _print_ways_in(offer: Offer, for_room: list[str], port: int) -> None:
    segno.make_qr(offer.url).terminal(compact=True, border=2)
    if network.is_loopback(for_room[0]):
        message = _(
            "That link works on this computer only. To let others in, join their network and start again with --host 0.0.0.0."
        )
        print(message)
    for other in for_room[1:]:
        print(_("If it does not open, try {url}").format(url=network.url(other, port)))


def _invite_friends(offer: Offer, for_room: list[str], port: int, hosts_link: str) -> None:
    print(_("The guests’ link: {url}").format(url=offer.url))
    _print_ways_in(offer, for_room, port)
    print(_("The host’s link, to keep to yourself: {url}").format(url=hosts_link))
    print(
        _("Use this only on a network that you trust: anybody on it can come in, and nothing is encrypted.")
    )
    print(_("The matches are kept in {folder}").format(folder=offer.tables_folder))


def _invite_class(offer: Offer, for_room: list[str], port: int, teachers_link: str) -> None:
    print(_("The pupils’ link: {url}").format(url=offer.url))
    _print_ways_in(offer, for_room, port)
    print(_("The teacher’s link, to keep to yourself: {url}").format(url=teachers_link))
    print(_("The class’s work is kept in {folder}").format(folder=offer.class_folder))
    print(_("Pages that pupils may have open at once: {count}.").format(count=offer.max_pages))
