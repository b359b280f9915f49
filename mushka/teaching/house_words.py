"""House rules in words."""

from ..house import House

house_lines = House.phrases
