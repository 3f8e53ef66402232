"""A unit's counter, with both faces and its roster."""

from searoom.games.third_fleet.data.counters import WEAPON_ROWS, Aircraft, Missile, Sides, Vessel
from searoom.games.third_fleet.rules import ammunition, values, victory
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.setup import Setup
from searoom.games.third_fleet.state import State, UnitId
from searoom.games.third_fleet.words import names
from searoom.scene import Block, Faces, Fact, Meters, Note, Panel, Unit, words

SILHOUETTES = {
    "carrier": ("CV",),
    "battleship": ("BB",),
    "cruiser": ("CG", "CL"),
    "destroyer": ("DD",),
    "frigate": ("FF", "CO"),
    "patrol-boat": ("PC", "MS"),
    "submarine": ("SN", "SB", "SS"),
    "jet": ("INT", "ATK", "EW"),
    "patrol-aircraft": ("BMB", "RCN", "AEW", "AR"),
    "helicopter": ("MSW",),
}
_VESSEL = {
    "asw": "ASW",
    "torpedo": "Torp.",
    "area": "Area",
    "close": "Close",
    "cruise": "Cruise",
    "sweep": "Sweep",
    "cargo": "VP",
}
_AIRCRAFT = {"anti_air": "AA", "bomb": "Bomb", "asw": "ASW", "cruise": "Cruise"}
_TRAITS = {
    "long_range": "long-range SAMs",
    "decoys": "torpedo decoys",
    "noisy": "noisy",
    "deep_diving": "deep-diving",
    "stealth": "stealth",
    "stand_off_radar": "stand-off radar",
}


def card_of(setup: Setup, name: UnitId) -> Vessel | Aircraft:
    return setup.vessels.get(name) or setup.aircraft[name]


def silhouette(setup: Setup, name: UnitId) -> str:
    kind = card_of(setup, name).type
    return next((shape for shape, types in SILHOUETTES.items() if kind in types), "freighter")


def is_damaged(state: State, name: UnitId) -> bool:
    if name in state.vessels:
        return state.vessels[name].damaged
    return name in state.squadrons and bool(state.squadrons[name].side)


def unit(setup: Setup, state: State, name: UnitId) -> Unit:
    rows = {r: boxes for r, boxes in setup.boxes[name].items() if r in (*WEAPON_ROWS, "cruise")}
    stock = sum([ammunition.left(setup, state, name, row) for row in rows]), sum(rows.values())
    out = words.listing(map(names.row, ammunition.exhausted(setup, state, name)))
    return Unit(
        name,
        card_of(setup, name).type,
        silhouette(setup, name),
        (2 - is_damaged(state, name), 2),
        stock if stock[1] else None,
        f"Out of {out}" * bool(out),
    )


def _missile(label: str, missile: Missile | None) -> str:
    if not missile:
        return ""
    traits = ["sea-skimmer"] * missile.skimmer + ["fast"] * missile.fast
    return f"{label} {', '.join([f'range {missile.range}', *traits])}."


def _faces(screen: Screen, name: UnitId) -> Faces:
    setup, board, card = screen.setup, screen.board, card_of(screen.setup, name)
    printed: dict[str, Sides] = {}
    if isinstance(card, Vessel):
        printed |= {"Move": card.move, "Def.": (card.defence, card.defence)}
        labels = _VESSEL | ({"close_combat": "Brawl"} if "close_combat" in setup.options else {})
        flipped = name in board.vessels and bool(board.vessels[name].side)
    else:
        printed["Move"], labels, flipped = (
            (card.move, card.move),
            _AIRCRAFT,
            is_damaged(board, name),
        )
    printed |= {"SSM": card.ssm.value} if card.ssm else {}
    printed |= {label: getattr(card, field) for field, label in labels.items()}
    shown = [(label, str(front), str(back)) for label, (front, back) in printed.items() if front]
    return Faces(silhouette(setup, name), screen.side(setup.owner[name]), shown, flipped)


def meters(setup: Setup, state: State, holder: str) -> list[Block]:
    """The rows that are tracked, and that matter to this unit."""
    wing = [n for n, home in setup.homes.items() if holder in (home, n) and n in setup.aircraft]
    limited = any((ssm := setup.aircraft[name].ssm) and ssm.limited for name in wing)
    shared = setup.homes.get(holder) in setup.vessels or (
        holder in setup.vessels and setup.logistics
    )
    wanted = {
        "shots": limited and not shared,
        "stand_off": "stand_off" in setup.options
        and holder in setup.vessels
        and setup.vessels[holder].stand_off[0],
    }
    rows = [
        (names.row(row), (ammunition.left(setup, state, holder, row), boxes))
        for row, boxes in setup.boxes[holder].items()
        if boxes and wanted.get(row, True)
    ]
    return [Meters(rows)] if rows else []


def inspect(screen: Screen, name: UnitId) -> Panel:
    setup, board, card = screen.setup, screen.board, card_of(screen.setup, name)
    blocks: list[Block] = [_faces(screen, name), *meters(setup, board, name)]
    traits = [trait for field, trait in _TRAITS.items() if getattr(card, field, False)]
    notes = [_missile("SSM:", card.ssm), words.sentence(", ".join(traits)) * bool(traits)]
    if isinstance(card, Vessel) and card.second_ssm and setup.logistics:
        notes.insert(1, _missile(f"Second SSM: {card.second_ssm.value[0]},", card.second_ssm))
    if text := " ".join(filter(None, notes)):
        blocks.append(Note(text, "10.2"))
    if vessel := board.vessels.get(name):
        now = values.movement(setup, board, name), values.defence(setup, board, name)
        if now != (setup.vessels[name].move[vessel.side], setup.vessels[name].defence):
            blocks.append(Fact("Now", f"move {now[0]}, defence {now[1]}"))
    blocks.append(Fact("Points if lost", str(victory.worth(setup, name)), "14.0"))
    blocks.append(Note(f"Most values are {words.SOURCES[card.source]}.", "2.3"))
    return Panel(f"{setup.nation[name]} · {setup.recruits[name].kind} · {card.type}", name, blocks)
