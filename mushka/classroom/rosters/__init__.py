"""Class lists: reading one, finding a name in it, and giving it back with marks.

Bad input raises `MushkaError`. Names and notes are plain text: escape them before they go into HTML.
"""

from .cells import Pupil
from .names import Lookup, match, name_key, sort_key
from .roster import Roster, read_roster
from .tables import MAX_BYTES

__all__ = ["MAX_BYTES", "Lookup", "Pupil", "Roster", "match", "name_key", "read_roster", "sort_key"]
