"""The frames of a raid, thinning as it comes down through the layers."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from searoom.games.harpoon import events as e
from searoom.games.harpoon.rules.raids import CLOSING
from searoom.games.harpoon.scene.replay import board
from searoom.games.harpoon.scene.replay.reel import Reel
from searoom.games.harpoon.view import View
from searoom.games.harpoon.words import names
from searoom.scene import Effect, Piece, Tally, words
from searoom.scene.tray import Point

MOST_DRAWN = 8
DOWNWARD = 90
SKY = -270
STAGES = {"long_sam": "long range", "short_sam": "short SAMs", "point_defence": "point defence"}
TAGS = {"escort": " escort", "cap": " CAP", "dli": " DLI"}


def _name(element: e.Element) -> str:
    return element.type + TAGS.get(element.role, "")


class RaidFrames(Reel):
    def __init__(self, view: View, number: int) -> None:
        super().__init__(view, number)
        self._elements: Sequence[e.Element] = ()
        self._layer = "fighters"
        self._kills: Counter[str] = Counter()
        self._arrived = 0
        self._through = False
        self._amend = False
        """Whether the next stand of the raid shows the last frame's result."""
        if self.began.combat == "raid":
            layers = [board.layer(name, names.FIRE[name][0]) for name in board.LAYERS]  # type: ignore[index]
            self.tray.spots, self.tray.captions = map(list, zip(*layers, strict=True))

    @staticmethod
    def key(thing: object) -> str:
        """The piece of a ship, or of an element's number."""
        return f"#{thing}" if type(thing) is int else str(thing)

    def stand(self, elements: Sequence[e.Element]) -> None:
        """Puts the raid's counters and flights in the layer that it has reached."""
        self._elements = elements
        self.pieces = {key: piece for key, piece in self.pieces.items() if key[0] != "#"}
        near = self._layer != "fighters"
        coming = [
            n
            for n, each in enumerate(elements)
            if each.count and (each.role == "missiles" or (near and each.role in CLOSING))
            if not each.done
        ]
        y = board.depth(self._layer)
        aloft = [
            n for n, each in enumerate(elements) if each.role != "missiles" and n not in coming
        ]
        for number, at in zip(aloft, board.rows(len(aloft), SKY), strict=True):
            self._put(number, at, small=True)
            self.tray.size = board.WIDTH, max(self.tray.size[1], 2 * (12 - int(at[1])))
        coming.sort(key=lambda n: self.pieces[elements[n].aim].at if elements[n].aim else (0, 0))
        for number, at in zip(coming, board.abreast(len(coming), y, 76), strict=True):
            self._put(number, at, small=False)

    def _put(self, number: int, at: Point, small: bool) -> None:
        each, key = self._elements[number], self.key(number)
        seat = self.began.attacker
        side = self._side(self._setup.enemy[seat] if each.role in ("cap", "dli") else seat)
        picture = "missile" if each.role == "missiles" else "jet"
        label = f"{each.count} {_name(each)}".strip()
        self.pieces[key] = piece = Piece(key, at, picture, side, label, each.aim, small=small)
        if small:
            piece.state = "sunk" if not each.count else "hidden" if each.done else ""
        else:
            piece.count, piece.heading = min(each.count, MOST_DRAWN), DOWNWARD

    def _flying(self) -> int:
        return sum([each.count for each in self._elements if each.role == "missiles"])

    def _tallies(self) -> list[Tally]:
        if not (launched := self._flying() + self._kills.total() + self._arrived):
            return []
        reached = list(board.LAYERS).index(self._layer)
        tallies, left = [Tally("launched", launched, launched, launched)], launched
        for place, (stage, label) in enumerate(STAGES.items(), 1):
            left -= self._kills[stage]
            known = self._through or reached >= place or bool(self._kills[stage])
            tallies.append(
                Tally(label, self._kills[stage] if known else None, left * known, launched)
            )
        arrive = left if self._through else None
        return [*tallies, Tally("get through", arrive, arrive or 0, launched)]

    def _raid_stands(self, event: e.RaidStands) -> None:
        before, flying = self._elements, self._flying()
        if (
            self._amend
            and (killed := flying - sum(x.count for x in event.elements if not x.type)) > 0
        ):
            self._kills[self._layer if self._layer in STAGES else "long_sam"] += killed
        aimed = any(x.aim for x in event.elements) and not any(x.aim for x in before)
        self.stand(event.elements)
        if self._amend:
            frame, self._amend = self.tray.frames[-1], False
            frame.pieces, frame.tallies = list(self.pieces.values()), self._tallies()
        elif not before:
            self._heading = ("The raid", "Missile defence")
            self._show(words.sentence(self._listed(event.elements)))
        elif aimed:
            self._heading = ("Aiming", "SSMs")
            aims = (f"{names.element(x)} at {x.aim}" for x in event.elements if x.aim)
            self._show(words.sentence(words.listing(aims)))
        elif len(event.elements) > len(before):
            added = event.elements[len(before) :]
            self._heading = ("Fighters", "Air combat") if added[0].type else ("Launch", "ASMs")
            self._show(words.sentence(f"{self._listed(added)} in the air"))

    @staticmethod
    def _listed(elements: Sequence[e.Element]) -> str:
        missiles = sum([each.count for each in elements if not each.type])
        flights = names.aircraft((_name(each), each.count) for each in elements if each.type)
        return ", ".join(filter(None, [words.count(missiles, "missile") * bool(missiles), flights]))

    def _launched(self, event: e.Launched) -> None:
        self._heading = ("Launch", "ASMs")
        self._show(f"The strike shows its weapons at {words.listing(event.hexes)}.")

    def _raid_volley(self, event: e.Volley) -> None:
        if event.fire in ("missiles", "bombs"):
            self._impact(event)
            return
        name, _ = self._heading = names.FIRE[event.fire]
        passing = event.fire == "long_sam" and event.firer  # A third party, on the way.
        if event.fire != "fighters" and not passing:
            self._layer = event.fire
        self._lit = [self._layer]
        self.stand(self._elements)
        side, target = self._side(event.seat), event.target
        at_missiles = target == "missiles" or (
            isinstance(target, int) and not self._elements[target].type
        )
        hit = self.pieces.get(self.key(target))
        to = hit.at if hit else (0, board.depth(self._layer))
        origins = [p.at for p in self.pieces.values() if event.firer in p.label and p.side == side]
        effects = [Effect("shot", at, to, side) for at in origins[: 1 if event.firer else None]]
        effects += [Effect("burst", to, to)] * bool(event.hits)
        aim = names.element(self._elements[target]) if isinstance(target, int) else f"the {target}"
        edge = f", {words.signed(event.modifier)}" * bool(event.modifier)
        result = f"{event.hits} down" if at_missiles else words.count(event.hits, "hit")
        self._show(
            f"{event.firer or name} at {aim}{edge}",
            event.dice,
            result if event.hits else "miss",
            side if event.hits else "neutral",
            effects,
        )
        self._amend = at_missiles

    def _impact(self, event: e.Volley) -> None:
        role = "missiles" if event.fire == "missiles" else "bomb"
        number, element = next(
            (n, each)
            for n, each in enumerate(self._elements)
            if each.role == role and each.aim == event.target and each.count and not each.done
        )
        self._layer, self._lit, self._through = "point_defence", [], True
        self.stand(self._elements)
        origin, elements = self.pieces[self.key(number)].at, list(self._elements)
        self._arrived += element.count * (role == "missiles")
        elements[number] = replace(element, count=element.count * (role == "bomb"), done=True)
        self.stand(elements)
        self._at_ship(event, names.element(element), origin)

    def _aircraft_hit(self, event: e.AircraftHit) -> None:
        assert isinstance(event.target, int)
        fates = [f"{event.down} down"] * bool(event.down)
        fates += [f"{event.aborted} abort"] * bool(event.aborted)
        at = self.pieces[self.key(event.target)].at
        self._show(
            f"Damage to {self._elements[event.target].type}",
            event.dice,
            ", ".join(fates) or "none",
            self._side(event.owner) if fates else "neutral",
            [Effect("burst" if event.down else "veer", (at[0], at[1] + 30), at)] * bool(fates),
        )
        self._amend = True

    def _combat_ended(self, event: e.CombatEnded) -> None:
        self._through = True
        self.tray.frames[-1].tallies = self._tallies()
        super()._combat_ended(event)
