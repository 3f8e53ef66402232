"""The computer's side of 3rd Fleet. Everything here works from a view alone."""

from searoom.catalog import Staff
from searoom.games.third_fleet.staff.captain import Captain
from searoom.games.third_fleet.staff.imagining import imagine
from searoom.games.third_fleet.staff.topics import TOPICS

__all__ = ["STAFF"]

STAFF = Staff(TOPICS, {"captain": Captain}, imagine)
