"""Why a table refuses a request."""

from searoom.engine import SearoomError


class NoSuchGame(SearoomError):
    pass


class Forbidden(SearoomError):
    """The token belongs to no seat at this table."""


class Stale(SearoomError):
    """The request is about a moment that has passed. Nothing has changed."""


class Full(SearoomError):
    """The server holds as many unfinished games as it may."""


class Unreadable(SearoomError):
    """What is stored cannot be opened by this version. It has been left as it is."""
