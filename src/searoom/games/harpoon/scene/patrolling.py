"""A patrol's chit: its station, and the way there."""

from searoom.games.harpoon.rules import patrols
from searoom.games.harpoon.scene import cards, chart, routes
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.scene import Area, Button, Panel, Prompt, Trail


def draw(screen: Screen) -> None:
    desk, scene, patrol = screen.desk, screen.scene, screen.board.mover
    kind = screen.fleet.patrols[patrol].type
    scene.prompt = prompt = Prompt(f"{patrol}'s chit: {kind}")
    if routes.wants_waypoint(screen):
        return
    desk.fill(proposal)
    stations = [place for place in desk.answered[0].options if place != patrols.HOLD]
    screen.scene.light(stations, lambda place: desk.pick(place, "direct"))
    scene.areas.append(chart.neutral_air(screen.setup))
    prompt.hint = "Click a lit hex for its station." if stations else "It cannot take off."
    if patrols.HOLD in desk.answered[0].options:
        prompt.verbs = [Button("Stay at base", desk.pick(patrols.HOLD), "airfield", not desk.next)]
    card = cards.aircraft_card(screen.setup, kind)
    blocks = [card.blocks[0], *routes.controls(screen, 0)]
    scene.inspector = Panel(card.caption, patrol, blocks, card.silhouette)
    if desk.next is None:
        prompt.confirm = desk.confirm("Stay at base")
        return
    start, path = desk.next
    station = desk.answers[0]
    prompt.confirm = desk.confirm(f"{'Fly to' if path else 'Search at'} {station}")
    scene.trails.append(Trail([start, *path], "course"))
    scene.areas.append(Area([station], "picked"))
    cards.patrol_rings(screen, screen.setup.aircraft[kind], station, "own")
