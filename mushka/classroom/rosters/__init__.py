"""Class lists in, marks out. Importing this loads neither pandas nor openpyxl.

Reading
    `read_roster(data, filename="")` gives a `Roster`: a sequence of `Pupil` (`name`, `id`, `email`,
    `row`), with its `kind` and the `notes` to show in a preview. `MAX_BYTES` limits the file.

Names
    `name_key(name)` is equal for two ways of typing one name. `sort_key(name)` orders by the Ukrainian
    alphabet. `match(name, roster)` gives a `Lookup`: a `pupil`, or `candidates` to ask about, or neither.

Marks
    `to_csv(frame)` and `to_xlsx({sheet: frame}, heat=columns)` give bytes for Excel.
    `twelve_point(percent)` gives a mark from 1 to 12.
    `with_column(roster, title, {pupil: mark}, out_of=100)` gives the teacher's own file with one column
    added, and its extension.

Bad input raises `MushkaError`. Names and notes are plain text: escape them before they go into HTML.
"""

from .column import with_column
from .export import to_csv, to_xlsx, twelve_point
from .names import Lookup, match, name_key, sort_key
from .reading import read_roster
from .roster import Pupil, Roster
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
    "with_column",
]
