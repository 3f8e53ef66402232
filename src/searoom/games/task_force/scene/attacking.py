"""Choosing an attack, with its odds and what it costs."""

from searoom.games.task_force.events import Combat
from searoom.games.task_force.rules import strikes
from searoom.games.task_force.rules.abilities import abilities
from searoom.games.task_force.rules.reports import count_types
from searoom.games.task_force.scene.forecast import (
    Attack,
    Ships,
    assumed_cap,
    assumptions,
    forecast,
)
from searoom.games.task_force.scene.screen import Screen
from searoom.games.task_force.sea import Hex
from searoom.games.task_force.state import Group
from searoom.games.task_force.words import names
from searoom.scene import Area, Block, Chance, Fact, Note, Panel, Trail, words

CLOSE_COMBAT = {
    "guns": ("Gunnery", "Open fire in", "15.0"),
    "asw": ("Anti-submarine attack", "Attack", "17.0"),
    "torpedoes": ("Torpedo attack", "Attack", "18.0"),
}
AT_RISK = {"guns": "ship", "torpedoes": "ship", "air": "squadron"}


def draw_missiles(screen: Screen, group: Group) -> None:
    desk, scene, setup = screen.desk, screen.scene, screen.setup
    ready = abilities(setup, screen.fleet, group).missiles
    targets = screen.view.rehearse(["missiles"]).options
    screen.scene.light(targets, lambda place: desk.pick("missiles", place))
    if len(desk.answers) < 2:
        scene.prompt.hint = "Click a lit hex."
        stock = (
            Fact(f"{missile.name}, range {missile.range}", f"{ready[letter]} ready", "16.11")
            for letter, missile in setup.missiles.items()
            if letter in ready
        )
        note = Note("No contact is needed, but missiles fired at an empty hex are spent.", "14.0")
        scene.inspector = Panel("Missile attack", "Choose a hex", [*stock, note], "missile")
        return
    place = desk.answers[1]
    while question := desk.asking:  # It opens with everything that can reach.
        desk.hold(*desk.answers, question.options[-1])
    salvo = desk.next.salvo
    blocks: list[Block] = []
    for index in range(2, len(desk.answers)):
        letter = screen.view.rehearse(desk.answers[:index]).about.missile
        blocks.append(desk.stepper(setup.missiles[letter].name, index, ready[letter]))
    blocks += _odds(screen, Attack("missiles", _ships(screen, group), salvo), place)
    blocks.append(Note("The enemy learns the hex and the missiles, but not who fired.", "16.14"))
    scene.inspector = Panel("Missile attack", f"Hex {place}", blocks, "missile")
    total = sum(number for _, number in salvo)
    what = names.missiles(setup, salvo) if len(salvo) == 1 else f"{total} missiles"
    scene.prompt.confirm = desk.confirm(f"Fire {what} at {place}")
    scene.areas.append(Area([place], "picked"))
    scene.trails.append(Trail([group.hex, place], "salvo"))


def draw_close_combat(screen: Screen, group: Group, combat: Combat) -> None:
    caption, verb, case = CLOSE_COMBAT[combat]
    strength = abilities(screen.setup, screen.fleet, group).asw
    blocks: list[Block] = [Fact("ASW Strength", str(strength), case)] if combat == "asw" else []
    blocks += _odds(screen, Attack(combat, _ships(screen, group), (), strength), group.hex)
    blocks.append(Note("It reaches only your own hex, so the enemy learns where you are.", case))
    screen.scene.inspector = Panel(caption, f"Hex {group.hex}", blocks)
    screen.scene.prompt.confirm = screen.desk.confirm(f"{verb} {group.hex}")
    screen.scene.areas.append(Area([group.hex], "picked"))


def strike_odds(screen: Screen, sortie: strikes.Sortie) -> list[Block]:
    """Against the freshest contact in the megahexes called."""
    strikers = tuple((name, screen.fleet.squadrons[name]) for name in sortie.flying("strike"))
    if not strikers:
        return [Note("Escorts alone can only fight the CAP.", "24.41", warning=True)]
    places = screen.sea.hexes_in(sortie.megahexes)
    seen = {place: c.last.number for place in places if (c := screen.plot.at(place, False))}
    jammers = strikes.support(screen.known, sortie, "ew")
    attack = Attack("air", (), strikers=strikers, jammers=jammers)
    return _odds(screen, attack, max(places, key=lambda place: seen.get(place, -1)))


def _ships(screen: Screen, group: Group) -> Ships:
    return tuple((ship, screen.fleet.ships[ship]) for ship in group.ships)


def _odds(screen: Screen, attack: Attack, place: Hex) -> list[Block]:
    """Fills the odds bar, and says what it assumes."""
    submarine = attack.combat == "asw"
    groups, reported = assumptions(screen, place, submarine)
    if not groups:
        return [Note(f"The enemy has no {names.kind(submarine)} to attack.", warning=True)]
    if attack.combat in ("missiles", "air"):
        night = screen.setup.is_night(screen.turn.number)
        attack = attack._replace(night=night, cap=assumed_cap(screen, place))
    first, *others = (forecast(screen.setup, attack, group) for group in groups)
    screen.scene.prompt.odds = [
        Chance("Sinking", first.sinking, "best"),
        Chance("Damage", first.damage, "good"),
        Chance("No effect", max(0.0, 1 - first.sinking - first.damage), "none"),
    ]
    made_of = [names.types(count_types(screen.setup, dict(group))) for group in groups]
    text = f"Odds assume that {made_of[0]}{', as reported,' * reported} will be there"
    if attack.cap:
        text += f", with {words.listing(attack.cap)} on CAP and free to fire"
    elif (
        attack.combat in ("missiles", "air")
        and screen.setup.enemy[screen.seat] in screen.setup.air_sides
    ):
        text += ", with no CAP"
    text += f", from {first.samples} trials." if first.samples else "."
    for other, ships in zip(others, made_of[1:], strict=True):
        text += f" Against {ships}, a sinking is {other.sinking:.0%}."
    blocks: list[Block] = [Note(text)]
    if risked := AT_RISK.get(attack.combat):
        blocks.insert(0, Fact(f"Chance that we lose a {risked}", f"{first.loss:.0%}"))
    contact = screen.plot.at(place, submarine)
    if contact is None or not (contact.last.hex or attack.strikers):
        blocks.append(Note("No report puts an enemy there.", "14.0", warning=True))
    elif screen.plot.may_have_moved(contact):
        blocks.append(Note(f"{contact.name} may have moved since its report.", warning=True))
    return blocks
