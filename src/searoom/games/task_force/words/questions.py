"""How each small question is put, and what each of its answers is called."""

from collections.abc import Callable
from typing import Any

from searoom.engine import About
from searoom.games.task_force.rules import (
    air_attacks,
    combat,
    damage,
    dogfights,
    groups,
    gunnery,
    long_range_patrol,
    missiles,
    patrols,
    reports,
    strikes,
    torpedoes,
    waves,
)
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.words import names
from searoom.scene import words

type Labeller = Callable[[Any], str]

NUMBERS = ("claim_ships", "supply_missiles", "wave_size", "commit_missiles")
"""The kinds of question that are answered with a count."""

MEGAHEXES = ("place_sosus", "lift_sosus")
"""And those answered with a megahex."""

_REPORTS = {
    "done": "Give the report",
    "area": "Claim a Group",
    "hex": "Claim a hex",
    "ships": "Claim a hex and ships",
}
_CHANGES = {
    "keep": "Leave it",
    "mode": "Change mode",
    "place": "Place",
    "leader": "Change leader",
    "first": "Reorder",
    "transfer": "Transfer a ship",
    "merge": "Take in a Group",
    "scuttle": "Scuttle a ship",
}


def wording(setup: Setup, about: About) -> tuple[str, Labeller]:
    match about:
        case reports.Report():
            return f"Answer the search of {about.searched.megahex}", _REPORTS.__getitem__
        case reports.ClaimHex():
            return "Click the hex to claim", "Claim {}".format
        case reports.ClaimShips():
            kind = names.SHIP_TYPES[about.type]
            return f"How many {kind}s to claim?", lambda n: f"Claim {words.count(n, kind)}"
        case missiles.SupplyMissiles():
            wanted = names.missiles(setup, ((about.missile, about.wanted),))
            return f"{wanted} to find: how many from {about.ship}?", "Take {}".format
        case missiles.WaveMissile():
            return f"Type of wave {len(about.waves) + 1}", lambda m: setup.missiles[m].name
        case missiles.WaveSize():
            text = f"Size of wave {len(about.waves) + 1}"
            return text, lambda n: f"Send {names.missiles(setup, ((about.missile, n),))}"
        case combat.TargetGroup():
            return "Which Group to attack?", lambda index: names.types(about.groups[index])
        case waves.EntryArc():
            return "Click the arc where the wave enters", lambda arc: f"Enter {names.arc(arc)}"
        case waves.CommitMissiles():
            text = f"How many attack {dict(about.layout)[about.arc]}?"
            return text, lambda n: f"Commit {n}" if n else "Fly on"
        case waves.FireAntiAir():
            shot = {"own_arc": "AA", "area": "its one area shot", "close": "close defence"}
            shot["cap"] = "fire"
            text = f"{about.ship}: {shot[about.shot]} at {words.count(about.missiles, 'missile')}?"
            return text, _either("Fire", "Hold fire")
        case gunnery.GunTarget():
            weapon = "torpedoes" if about.weapon == gunnery.TUBES else "guns"
            return f"Click a target for the {weapon} of {about.ship}", _target
        case gunnery.AnotherRound():
            return f"Fight round {about.round}?", _either("Fight on", "Break off")
        case torpedoes.JoinAttack():
            return f"Does {about.ship} join the attack?", _either("Join", "Stay out")
        case torpedoes.BoatArc():
            return f"Click an arc for {about.ship}", lambda arc: f"Go to {names.arc(arc)}"
        case torpedoes.AbortAttack():
            return f"Does {about.ship} go on?", _either("Abort", "Go on")
        case torpedoes.AswTarget() | torpedoes.TorpedoTarget():
            return f"Click a target for {about.ship}", _target
        case groups.PlaceGroup():
            return f"Click a hex for {about.group.name}", "Place at {}".format
        case groups.ChooseLeader():
            return f"Who leads {about.group.name}?", names.RANKS.__getitem__
        case groups.GroupChange():
            return f"Change {about.group.name}", _CHANGES.__getitem__
        case groups.ChooseShip() | damage.ScuttleShip():
            return "Which ship?", str
        case groups.ChooseCompanion():
            return "Which Group?", lambda name: "A new Group" if name == groups.NEW else name
    return _air_wording(about)


def _air_wording(about: About) -> tuple[str, Labeller]:
    match about:
        case groups.ChooseAirfield():
            return f"Where is {about.base} based?", str
        case groups.LiftSosus():
            return "Click the SOSUS site to move", "Move {}".format
        case groups.PlaceSosus():
            return "Click a megahex for a SOSUS site", "Place in {}".format
        case patrols.UseSosus():
            return f"Use the SOSUS site in {about.megahex}?", _either("Listen", "Keep it secret")
        case long_range_patrol.PatrolTarget() | strikes.StrikeTarget():
            claims = {n: f"Attack {names.claim(claim)}" for n, claim in enumerate(about.claims)}
            return "Which Task Force to attack?", lambda index: claims.get(index, "Hold fire")
        case long_range_patrol.ShareHit():
            return f"Who takes systems hit {len(about.shared) + 1} of {about.hits}?", str
        case dogfights.ShareAirDamage():
            return f"Who takes damage point {len(about.shared) + 1} of {about.points}?", str
        case air_attacks.SquadronArc():
            return f"Click an arc for {about.ship}", _flight
        case air_attacks.JamFire():
            return "Use your one jamming this round?", _either("Jam", "Keep it")
        case air_attacks.FlakTarget():
            return f"Click a target for {about.ship}", _target
        case air_attacks.DeclareAttack():
            return f"How does {about.ship} attack?", _run
        case air_attacks.NextAttack():
            return "Click the squadron to attack next", "Roll for {}".format
    raise AssertionError(f"{about.kind} has no wording")


def _either(yes: str, no: str) -> Labeller:
    return lambda answer: yes if answer else no


def _flight(arc: str) -> str:
    return "Leave" if arc == air_attacks.LEAVE else f"Go to {names.arc(arc)}"


def _run(run: Any) -> str:
    return "Hold fire" if run == combat.HOLD else f"{run[1]}: {names.ORDNANCE[run[0]]}"


def _target(ship: str) -> str:
    return "Hold fire" if ship == combat.HOLD else f"Fire at {ship}"
