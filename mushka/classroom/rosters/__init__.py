"""Class lists in, marks out. Importing this loads neither openpyxl nor chardet.

Bad input raises `MushkaError`. Names and notes are plain text: escape them before they go into HTML.
"""

from .cells import Pupil
from .column import with_marks
from .export import to_csv, to_xlsx, twelve_point
from .names import Lookup, match, name_key, sort_key
from .roster import Roster, read_roster
from .tables import MAX_BYTES

__all__ = [
    "MAX_BYTES",
    "Lookup",
    "Pupil",
    "Roster",
    "match",
    "name_key",
    "read_roster",
    "sort_key",
    "to_csv",
    "to_xlsx",
    "twelve_point",
    "with_marks",
]
