"""A link as a QR code."""

import segno

from mushka.i18n import _

from ..html import Html, h


def qr_picture(link: str) -> Html:
    """Draw the code. Raise `segno.DataOverflowError` if the link is too long for one."""
    svg = segno.make_qr(link, error="L").svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
    return h(".qr", Html(svg), role="img", aria_label=_("The link as a QR code"))
