"""The defender's one choice for an enemy route: which CAP attacks, and at what range."""

from msgspec.structs import replace

from searoom.games.third_fleet.rules import cap
from searoom.games.third_fleet.scene import air_bases
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.staff import forecasts
from searoom.games.third_fleet.words import names
from searoom.scene import Area, Block, Button, Chance, Choices, Fact, Note, Panel, Prompt, Trail


def draw(screen: Screen) -> None:
    desk, setup, board, scene = screen.desk, screen.setup, screen.board, screen.scene
    desk.fill(screen.proposal)
    about, chosen, force = desk.answered[0].about, desk.answers[0], board.active
    assert isinstance(about, cap.Engage) and force
    offered, missions = (
        cap.chances(setup, board, force, about.route),
        cap.interceptors(setup, board, force),
    )
    scene.trails.append(Trail([force.hex, *about.route], "course"))
    air_bases.draw_cap_zones(screen, screen.seat)
    places = {about.route[number]: option for option, number in offered.items()}
    screen.scene.light(places, lambda place: desk.pick(places[place]))
    blocks: list[Block] = []
    for mission in dict.fromkeys(place for place, _ in offered):
        ranges = [
            Button(str(o[1]), desk.pick(o), on=o == chosen) for o in offered if o[0] == mission
        ]
        blocks.append(Choices(ranges, f"{names.types(setup, missions[mission])}: range"))
    title = names.party(setup, force.units)
    scene.prompt = Prompt(
        f"{title} inbound",
        "Choose where your CAP attacks.",
        verbs=[Button("Let it pass", desk.pick(cap.PASS), "ui-next", chosen == cap.PASS)],
        confirm=desk.confirm("Let it pass" if chosen == cap.PASS else f"Engage at {chosen[1]}"),
    )
    if chosen != cap.PASS:
        there = replace(force, hex=about.route[offered[chosen]])
        scene.areas.append(Area([there.hex], "picked"))
        helping = cap.supporters(setup, board, there)
        fight = cap.dogfight(setup, board, there, {chosen[0]: missions[chosen[0]]}, helping)
        (own, other), (_, turned) = forecasts.dogfight(setup, fight)
        scene.prompt.odds = [
            Chance("Turned back", turned, "best"),
            Chance("Flies on", 1 - turned, "none"),
        ]
        blocks += [
            Fact("Anti-air", f"{fight.values[0]} to {fight.values[1]}", "10.8"),
            Fact("Steps we expect to inflict", f"{other:.1f}"),
            Fact("Steps we expect to lose", f"{own:.1f}"),
            Note("Odds are for this mission alone, against all the enemy CAP that could help."),
        ]
    scene.inspector = Panel("CAP", title, blocks)
