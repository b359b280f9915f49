"""A challenge by link: a few deals that several people play apart, with the same cards, seat and opponents."""

from .answers import Answer, Fork, forks
from .deals import MOST_DEALS, Challenge
from .link import code_of, read_code

__all__ = ["MOST_DEALS", "Answer", "Challenge", "Fork", "code_of", "forks", "read_code"]
