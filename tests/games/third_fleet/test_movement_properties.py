"""Random moves and flights in cramped positions, with every option on, never strand a force."""

from random import Random

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.maps import OffMap
from searoom.games.third_fleet.data.options import SWITCHES
from searoom.games.third_fleet.data.scenario import Deliver
from searoom.games.third_fleet.rules import RULES
from tests.games.third_fleet.kit import base, sky, table

HEXES = [f"{column:02}{row:02}" for column in range(7, 13) for row in range(1, 7)]
WATERS = ("sea", "sea", "shallow", "shoal", "coastal", "restricted", "fjord", "land")
LAZY = ("done", "finish", "pass")


def narrows(rng):
    """Ships and boats among islands, ice, mines, weather and each other's objectives."""
    places = rng.sample(HEXES, 8)
    terrain = {place: rng.choice(WATERS) for place in HEXES if place not in places[:6]}
    allied = {f"A{n}": f"{rng.choice(('Knox', 'Corvette'))} at {places[n // 7]}" for n in range(14)}
    allied |= {f"T{n}": f"FC at {places[n]}" for n in range(2)} | {"U": f"Sturgeon at {places[2]}"}
    soviet = {
        f"S{n}": f"{kind} at {places[3 + n]}" for n, kind in enumerate(("Osa", "Akula", "Koni"))
    }
    return table(
        allied,
        soviet,
        terrain=terrain,
        ice=rng.sample(HEXES, 8),
        bases={
            "Adak": base(places[0]),
            "Anadyr": base(places[3], "SU"),
            "Cork": base(places[6], "neutral"),
        },
        victory=(Deliver("allied", ("FC",), tuple(places[3:])),),
        state={"mines": dict.fromkeys(rng.sample(HEXES, 8), 2)}
        | sky(rng.choice(("squall", "storm")), "Z0"),
        options=SWITCHES,
        phase="high_speed",
        turns=3,
    )


def airspace(rng):
    """Short-legged aircraft of several nations, with full airfields and CAP on both sides."""
    places = rng.sample(HEXES, 6)
    allied = {
        "Gwash": f"Nimitz at {rng.choice(places[:2])} local",
        "Ark": f"Invincible at {places[1]}",
    }
    homes = {
        "Gwash": ("F-14A", "A-6", "KA-6"),
        "Ark": ("Sea Harrier",),
        "Adak": ("F-117", "A-6", "F-15C", "KC-135", "EF-111"),
        "Bergen": ("F-16 NO", "F-16 NO", "A-6", "P-3 NO"),
        "Lajes": ("B-52G", "F-111F", "KC-135"),
    }
    for home, kinds in homes.items():
        allied |= {f"{home} {n}": f"{kind} on {home}" for n, kind in enumerate(kinds)}
    soviet = {
        "Koni": f"Koni at {places[4]} strategic",
        "F": "Su-27 on Anadyr cap",
        "G": "Su-24 on Anadyr",
    }
    flyers = [name for name, unit in allied.items() if " on " in unit and not unit.startswith("K")]
    return table(
        allied,
        soviet,
        cards={name: {"move": rng.randrange(4, 18)} for name in flyers},
        bases={
            "Adak": base(places[0]),
            "Bergen": base(places[2], "NO"),
            "Anadyr": base(rng.choice((places[3], "1012")), "SU"),
        },
        off_map={"Lajes": OffMap("US", "Z1", places[5], 3)},
        options=[name for name in SWITCHES if name != "coordinated_strikes" or rng.random() < 0.7],
        segment="allied air",
        turns=2,
    )


def play_out(t, rng):
    for _ in range(20_000):
        if t.game.result:
            return
        assert t.options, f"no way on from {t.about}"
        busy = [option for option in t.options if option not in LAZY]
        t.game.answer(rng.choice(busy if busy and rng.random() < 0.6 else t.options))
    pytest.fail("the game does not end")


@pytest.mark.parametrize("position", [narrows, airspace])
@pytest.mark.parametrize("seed", range(25))
def test_no_move_or_flight_comes_to_a_dead_end_or_breaks_an_invariant(position, seed):
    rng = Random(seed)
    t = position(rng)
    play_out(t, rng)
    assert t.log(e.Moved, e.Flew)
    for step in t.game.settle():
        RULES.check(t.setup, step.state)
        assert not step.state.active or step.state.active.left >= 0
