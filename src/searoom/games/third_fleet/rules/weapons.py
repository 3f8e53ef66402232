"""10.2 and 16.2 to 16.4: what each unit can put into an attack, and what that costs."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from searoom.games.third_fleet.data.counters import Missile
from searoom.games.third_fleet.events import Salvo, Shot, Weapon
from searoom.games.third_fleet.rules import airfields, ammunition, nuclear, values
from searoom.games.third_fleet.sea import Hex
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import Force, Kind, State, UnitId

SAM = Missile((5, 5), 1, fast=True)
STAND_OFF = (2, 3)
_SALVOS: tuple[tuple[Salvo, int], ...] = (("intensive", 2), ("maximum", 3))
"""With its boxes. Each box after the first adds half the value."""


def cruise_range(setup: Setup, name: UnitId) -> int:
    return 18 if setup.nation[name] == "SU" else 25


def hex_of(setup: Setup, state: State, target: str) -> Hex:
    if target in setup.sites:
        return setup.sites[target].hex
    return state.vessels[target].hex if target in state.vessels else target


class Armoury:
    """A force's weapons, against one target."""

    def __init__(self, setup: Setup, state: State, force: Force, kind: Kind, target: str) -> None:
        self._setup, self._state, self._force = setup, state, force
        self._kind, self._target = kind, target
        self.hex = hex_of(setup, state, target)
        self.range = setup.sea.distance(force.hex, self.hex) + airfields.distance_of(setup, target)

    def shots(self, name: UnitId, taken: Sequence[Shot] = ()) -> list[Shot]:
        """The ways in which a unit could fire, given the shots of those before it."""
        offers = self._of_aircraft(name) if self._force.arm == "air" else self._of_vessel(name)
        return [shot for shot in offers if self._affords(shot, taken)]

    def can_fire(self) -> bool:
        return any(self.shots(name) for name in self.firers())

    def firers(self) -> list[UnitId]:
        """Docked vessels make no attacks."""
        force, vessels = self._force, self._state.vessels
        return [
            n for n in force.units if force.under_way or n not in vessels or not vessels[n].docked
        ]

    def _affords(self, shot: Shot, taken: Sequence[Shot]) -> bool:
        for holder, row, boxes in shot.costs:
            boxes += sum([n for s in taken for h, r, n in s.costs if (h, r) == (holder, row)])
            if ammunition.left(self._setup, self._state, holder, row) < boxes:
                return False
        return shot.value > 0

    def _of_vessel(self, name: UnitId) -> Iterator[Shot]:
        setup, state = self._setup, self._state
        card, vessel = setup.vessels[name], state.vessels[name]
        side = vessel.side
        match self._kind:
            case "torpedo":
                value = card.torpedo[side] // (1 + vessel.deep)
                yield from self._salvos(self._shot(name, "torpedo", value, "torpedo"), value)
            case "ssm" if not vessel.deep:
                yield from self._missiles(name, side)
            case "cruise" if not vessel.deep and self.range <= cruise_range(setup, name):
                yield self._shot(name, "cruise", card.cruise[side], "cruise")
            case "asw" if self.range == 1:
                row = values.asw_row(state, name)
                yield (shot := self._shot(name, "asw", card.asw[side], row))
                yield from self._nuclear(shot, name, row)
            case "asw" if self.range in STAND_OFF and "stand_off" in setup.options:
                shot = self._shot(name, "stand_off", card.stand_off[side], "torpedo")
                yield replace(shot, costs=(*shot.costs, (name, "stand_off", 1)))
            case "close":
                yield from self._close(name, side)

    @staticmethod
    def _shot(name: UnitId, weapon: Weapon, value: int, row: str) -> Shot:
        return Shot(name, weapon, "normal", value, ((name, row, 1),))

    def _salvos(self, shot: Shot, added: int) -> Iterator[Shot]:
        yield shot
        ((name, row, _),) = shot.costs
        if row in self._setup.boxes[name]:
            for salvo, boxes in _SALVOS:
                value = shot.value + added * (boxes - 1) // 2
                yield replace(shot, salvo=salvo, value=value, costs=((name, row, boxes),))

    def _missiles(self, name: UnitId, side: int) -> Iterator[Shot]:
        setup, card = self._setup, self._setup.vessels[name]
        loaded: list[tuple[Weapon, Missile | None]] = [("ssm", card.ssm)]
        if setup.logistics:
            loaded.append(("second_ssm", card.second_ssm))
        if "sam_as_ssm" in setup.options and setup.nation[name] == "US":
            loaded.append(("sam", SAM if values.area(setup, self._state, name) else None))
        for weapon, missile in loaded:
            if missile and self.range <= missile.range:
                costs = ((name, "area" if weapon == "sam" else weapon, 1),)
                value = missile.value[side]
                shot = Shot(name, weapon, "normal", value, costs, missile.skimmer, missile.fast)
                yield from [shot] if weapon == "sam" else self._salvos(shot, value)
                if weapon == "ssm":
                    yield from self._nuclear(shot, name, "ssm")

    def _close(self, name: UnitId, side: int) -> Iterator[Shot]:
        """20.3. Without its missiles, a ship has the rest of its value."""
        setup, card = self._setup, self._setup.vessels[name]
        missiles = card.ssm.value[side] if card.ssm else 0
        loaded = ammunition.left(setup, self._state, name, "ssm") > 0
        if card.ssm and loaded and self._target not in setup.sites:
            shot = self._shot(name, "close", card.close_combat[side], "ssm")
            yield from self._salvos(replace(shot, fast=card.ssm.fast), missiles)
        else:
            yield Shot(name, "close", "normal", card.close_combat[side] - missiles)

    def _nuclear(self, shot: Shot, holder: str, row: str) -> Iterator[Shot]:
        setup, state = self._setup, self._state
        if nuclear.has_round(setup, state, holder, row) and self.hex not in setup.base_hexes:
            ships = state.ships_at(self.hex, setup.enemy[self._force.seat])
            times = nuclear.MULTIPLIER if self._kind == "asw" else nuclear.against_ships(len(ships))
            yield replace(
                shot,
                salvo="nuclear",
                value=shot.value * times,
                after_flak=shot.after_flak * times,
                costs=(*shot.costs, (holder, f"nuclear_{row}", 1)),
            )

    def _of_aircraft(self, name: UnitId) -> Iterator[Shot]:
        setup, force = self._setup, self._force
        card, unit = setup.aircraft[name], self._state.squadrons[name]
        armament, aboard = values.Armament(force.loads[name]), unit.base in setup.vessels
        superpower, at_site = (
            setup.nation[name] in airfields.SUPERPOWERS,
            self._target in setup.sites,
        )
        match self._kind:
            case "bombs" if at_site or card.type != "BMB":
                value, after = (armament.bombs(n) for n in (*card.bomb, 0)[unit.side :][:2])
                costs = ((unit.base, "bomb", 1),) * aboard
                yield (shot := Shot(name, "bombs", "normal", value, costs, after_flak=after))
                if superpower and not at_site:
                    yield from self._nuclear(shot, force.seat, "bomb")
            case "ssm":
                yield from self._air_missiles(name, armament, aboard)
            case "cruise" if self.range <= cruise_range(setup, name):
                yield self._shot(name, "cruise", card.cruise[unit.side], "cruise")
            case "asw":
                yield (shot := Shot(name, "asw", "normal", card.asw[unit.side]))
                if superpower and card.type == "RCN":
                    yield from self._nuclear(shot, force.seat, "asw")

    def _air_missiles(
        self, name: UnitId, armament: values.Armament, aboard: bool
    ) -> Iterator[Shot]:
        setup, card, unit = self._setup, self._setup.aircraft[name], self._state.squadrons[name]
        boxed = aboard and setup.logistics
        missile = card.carrier_ssm if boxed else card.ssm if aboard or card.ssm_ashore else None
        if not missile or self.range > missile.range:
            return
        value, holder = armament.missiles(missile.value[unit.side]), unit.base if aboard else name
        limited = missile.limited and not boxed
        costs = ((holder, "air_ssm", missile.boxes),) * boxed + ((holder, "shots", 1),) * limited
        yield (shot := Shot(name, "ssm", "normal", value, costs, missile.skimmer, missile.fast))
        if limited:
            yield replace(shot, salvo="double", value=2 * value, costs=((holder, "shots", 2),))
        if setup.nation[name] == "SU":
            yield from self._nuclear(shot, self._force.seat, "ssm")
