"""Turns the events of one attack into the frames of a tray. Each event has its own method."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from searoom.engine import BadInput
from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import dice
from searoom.games.third_fleet.scene.counters import silhouette
from searoom.games.third_fleet.view import View
from searoom.games.third_fleet.words import names
from searoom.scene import (
    Caption,
    Effect,
    Frame,
    Piece,
    Spot,
    Standpoint,
    Trail,
    Tray,
    Working,
    words,
)

ABREAST, ACROSS, DOWN = 5, 96, 58
FATES = ("no effect", "damaged", "sunk")


class Replay:
    """The attack that begins at event `number` of the log, as far as it has gone."""

    def __init__(self, view: View, number: int) -> None:
        began = view.log[number] if 0 <= number < len(view.log) else None
        if not isinstance(began, e.AttackBegan):
            raise BadInput(f"Event {number} of your log does not begin an attack.")
        self._setup, self.attack = view.known.setup, began.attack
        self._side = Standpoint(self._setup, view.seat).side
        self._targets = {target.name: target for target in began.targets}
        name, _, self._rule = names.ATTACKS[self.attack.kind]
        title = f"{name} at {names.target(self._setup, self.attack.target)}"
        caption = (
            f"{self._setup.sides[self.attack.seat].name} attack · most unit values are estimates"
        )
        self.tray = Tray(number, caption, title, self.attack.hex, (0, 0), [], [], [], numerals=True)
        if self.attack.origin != self.attack.hex:
            self.tray.trails = [
                Trail([self.attack.origin, self.attack.hex], "salvo", self._side(self.attack.seat))
            ]
        self.pieces: dict[str, Piece] = {}
        self._lit: list[str] = []
        self._fates: list[str] = []
        self.arrange(list(self._targets))
        points = sum(shot.value for shot in self.attack.shots)
        self.show(
            "The attack", self._rule, f"{words.count(points, 'point')} from {self.attack.origin}."
        )
        for event in view.log[number + 1 :]:
            if show := getattr(self, f"_{event.__struct_config__.tag}", None):
                show(event)
            if self.tray.summary:
                break

    def arrange(self, order: Sequence[str]) -> None:
        """The attackers stand at the top. A stack that SSMs must choose from is drawn in halves."""
        attack, middle = self.attack, (len(order) + 1) // 2
        halved = attack.kind == "ssm" and len(order) > 1
        bands = {"": [shot.unit for shot in attack.shots]}
        bands |= (
            {"Top half": list(order[:middle]), "Bottom half": list(order[middle:])}
            if halved
            else {"Target": list(order)}
        )
        rows = {band: ceil(len(units) / ABREAST) for band, units in bands.items()}
        height = DOWN * sum(rows.values()) + 34 * len(bands) + 70
        width = ACROSS * max(3, min(ABREAST, max(map(len, bands.values())))) + 24
        self.tray.size, y = (max(width, 420), max(height, 340)), -height / 2 + 16
        spots, captions = [], []
        for band, units in bands.items():
            for place, name in enumerate(units):
                row, column = divmod(place, ABREAST)
                abreast = min(ABREAST, len(units) - row * ABREAST)
                self._put(name, ((column - (abreast - 1) / 2) * ACROSS, y + 46 + row * DOWN))
            depth = DOWN * rows[band] + 24
            if band:
                spots.append(
                    Spot(band, f"M{4 - width / 2} {y}h{width - 8}v{depth}h{8 - width}Z", band)
                )
                captions.append(Caption(band, (0, y + 11)))
            y += depth + (10 if band else 70)
        self.tray.spots, self.tray.captions = spots, captions

    def _put(self, name: str, at: tuple[float, float]) -> None:
        if name in self.pieces:
            self.change(name, at=at)
            return
        setup, target = self._setup, self._targets.get(name)
        site = setup.sites.get(name)
        side = self._side(setup.enemy[self.attack.seat] if target else self.attack.seat)
        if target:
            note = (
                f"close AA {target.close}"
                if site
                else f"def. {target.defence}{f' · AA {target.close}' * bool(target.close)}"
            )
        else:
            note = next(names.shot(shot) for shot in self.attack.shots if shot.unit == name)
        shape = site.kind if site else silhouette(setup, name)
        self.pieces[name] = Piece(
            name, at, shape, side, name, note, "damaged" if target and target.damaged else ""
        )

    def change(self, name: str, **changes: object) -> None:
        if name in self.pieces:
            self.pieces[name] = replace(self.pieces[name], **changes)

    def light(self, ships: Sequence[str] | None) -> None:
        """Dims the ships that cannot be attacked."""
        for name in self._targets if ships is not None else ():
            if name not in (ships or ()):
                self.change(name, state="hidden")

    def show(
        self, heading: str, rule: str, text: str, *result: object, effects: Sequence[Effect] = ()
    ) -> None:
        """`result` is the dice, then the outcome and whose good it is."""
        working = Working(heading, rule, text, *result)  # type: ignore[arg-type]
        self.tray.frames.append(
            Frame(-1, list(self.pieces.values()), working, (), effects, self._lit)
        )

    def _arranged(self, event: e.Arranged) -> None:
        self.arrange(event.ships)
        self.show("Stack order", "6.1", "The defender orders the stack.")

    def _half_picked(self, event: e.HalfPicked) -> None:
        half = "Bottom half" if event.die % 2 else "Top half"
        self._lit = [half, "Target"] * bool(event.ships)
        self.light(event.ships)
        found = (half.lower() if len(self._targets) > 1 else "on target") if event.ships else "miss"
        self.show("Targeting", "10.4", "0 or 9 fails", [event.die], found)

    def _aimed(self, event: e.Aimed) -> None:
        if len(self._targets) > 1:
            shares = words.listing(f"{points} at {name}" for name, points in event.points.items())
            self.show("Aiming", self._rule, words.sentence(shares or "no points are left"))

    def _defended(self, event: e.Defended) -> None:
        edge = f"; roll: {names.modifiers(event.modifiers)}" * bool(event.modifiers)
        total = f" = {dice.total(event.parts)}" * (len(event.parts) > 1)
        side = self._side(self._setup.enemy[self.attack.seat])
        text = words.capital(f"{names.parts(event.parts)}{total}{edge}")
        self.show("Defence", self._rule, text, [event.die], words.signed(-event.result), side)

    def _flak_rolled(self, event: e.FlakRolled) -> None:
        bursts = [
            Effect("burst", at, at)
            for name in event.hit
            if name in self.pieces
            for at in [self.pieces[name].at]
        ]
        side = self._side(self._setup.enemy[self.attack.seat]) if event.hit else "neutral"
        self.show(
            "Flak",
            "10.6",
            "An even die hits",
            event.dice,
            words.listing(event.hit) or "miss",
            side,
            effects=bursts,
        )

    def _struck(self, event: e.Struck) -> None:
        side, at = self._side(self.attack.seat), self.pieces[event.target].at
        fate = FATES[min(event.effect, 2)]
        if event.target in self._setup.sites and event.effect:
            fate = words.count(event.effect, "level")
        else:
            self.change(event.target, **{"state": fate} if event.effect else {})
        effects = [
            Effect("shot", self.pieces[shot.unit].at, at, side) for shot in self.attack.shots
        ]
        effects += [Effect("burst", at, at)] * bool(event.effect)
        edge = f" ({names.modifiers(event.modifiers)})" * bool(event.modifiers)
        text = f"{event.points} at {event.target}{edge}: result {event.result}"
        self.show(
            "Attack",
            "11.1",
            text,
            [event.die],
            fate,
            side if event.effect else "neutral",
            effects=effects,
        )

    def _damaged(self, event: e.Damaged) -> None:
        self.change(event.unit, state="damaged")
        self._fates.append(f"{event.unit} damaged")

    def _lost(self, event: e.Lost) -> None:
        self.change(event.unit, state="sunk")
        if event.cause != "base":
            self._fates.append(
                f"{event.unit} {'sunk' if event.unit in self._setup.vessels else 'lost'}"
            )

    def _site_hit(self, event: e.SiteHit) -> None:
        self.change(event.site, state="damaged")
        self._fates.append(f"{event.site} {names.level(event.level)}")

    def _crippled(self, event: e.Crippled) -> None:
        self.show("Torpedo damage", "11.4", event.ship, [event.die], f"movement {event.movement}")

    def _attack_ended(self, _: e.AttackEnded) -> None:
        self.tray.frames[-1].pieces = list(self.pieces.values())
        self.tray.summary = words.listing(self._fates) or "No effect"


def tray(view: View, number: int) -> Tray:
    return Replay(view, number).tray
