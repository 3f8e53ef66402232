"""The computer's side of Harpoon. Everything here works from a view alone."""

from searoom.catalog import Staff
from searoom.games.harpoon.staff.captain import Captain
from searoom.games.harpoon.staff.imagining import imagine
from searoom.games.harpoon.staff.topics import TOPICS, is_idle, is_suggested

__all__ = ["STAFF"]

STAFF = Staff(TOPICS, {"captain": Captain}, imagine, is_suggested=is_suggested, is_idle=is_idle)
