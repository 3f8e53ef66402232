"""A person's own reading of the plot: labels, dismissals and joins, kept as private notes."""

from collections.abc import Mapping
from dataclasses import replace

from searoom.games.task_force.scene.plot import Contact, Plot
from searoom.games.task_force.scene.screen import Screen
from searoom.scene import Act, Block, Button, Choices, Jotter

MOST_OFFERED = 6


class Markup:
    def __init__(self, screen: Screen, plot: Plot, notes: Mapping[str, str]) -> None:
        self._screen, self._notes = screen, notes
        self._members: dict[str, list[Contact]] = {}
        """For each contact still shown, the older ones joined to it."""
        leader: dict[str, str] = {}
        newest_first = sorted(plot.contacts, key=lambda contact: -contact.last.number)
        for contact in newest_first:  # One seen again since it was joined stands alone again.
            leader[contact.name] = leader.get(notes.get(f"join:{contact.name}", ""), contact.name)
            self._members.setdefault(leader[contact.name], []).append(contact)
        self.contacts = [_joined(members) for members in self._members.values()]

    def title(self, contact: Contact) -> str:
        labels = (self._notes.get(f"label:{each.name}") for each in self._members[contact.name])
        return " ".join([contact.name, *filter(None, labels)][:2])

    def is_dismissed(self, contact: Contact) -> bool:
        """Until there is a new report of it."""
        return self._notes.get(f"dismiss:{contact.name}") == str(contact.last.number)

    def controls(self, contact: Contact) -> list[Block]:
        if self._screen.standpoint.is_spectator:
            return []

        def button(label: str, key: str, text: str, on: bool = False) -> Button:
            desk = self._screen.desk
            return Button(label, Act(desk.picks, focus=desk.focus, note=(key, text)), on=on)

        name, sea, dismissed = contact.name, self._screen.sea, self.is_dismissed(contact)
        older = [
            other
            for other in self.contacts[self.contacts.index(contact) + 1 :]
            if None in (other.submarine, contact.submarine) or other.submarine == contact.submarine
        ]
        older.sort(key=lambda other: sea.megahex_distance(other.last.megahex, contact.last.megahex))
        joins = [button(c.name, f"join:{c.name}", "", on=True) for c in self._members[name][1:]]
        joins += [button(c.name, f"join:{c.name}", name) for c in older[:MOST_OFFERED]]
        seen = "" if dismissed else str(contact.last.number)
        return [
            Jotter("Label", f"label:{name}", self._notes.get(f"label:{name}", "")),
            *[Choices(joins, "The same as")] * bool(joins),
            Choices([button("Restore" if dismissed else "Dismiss", f"dismiss:{name}", seen)]),
        ]


def _joined(members: list[Contact]) -> Contact:
    """The newest, with the whole track. Its ships stay as reported: a join is only a guess."""
    newest, *older = members
    history = [sighting for contact in older for sighting in contact.history] + newest.history
    return replace(newest, history=sorted(history, key=lambda sighting: sighting.number))
