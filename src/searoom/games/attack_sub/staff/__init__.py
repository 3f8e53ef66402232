"""The computer's side of Attack Sub. Everything here works from a view alone."""

from searoom.catalog import Staff
from searoom.games.attack_sub.staff.captain import Captain
from searoom.games.attack_sub.staff.imagining import imagine
from searoom.games.attack_sub.staff.topics import TOPICS

__all__ = ["STAFF"]

STAFF = Staff(TOPICS, {"captain": Captain}, imagine)
