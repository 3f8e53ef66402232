"""Flight paths, bent by waypoints."""

from searoom.games.harpoon.rules.flight_paths import Route, Waypoint
from searoom.games.harpoon.scene import chart
from searoom.games.harpoon.scene.screen import Screen
from searoom.scene import Block, Button, Choices, Trail


def wants_waypoint(screen: Screen) -> bool:
    """If so, the hexes that it may be are lit."""
    desk = screen.desk
    if not (desk.asking and isinstance(desk.next.about, Waypoint)):
        return False
    route = desk.next.about.route
    screen.scene.light(desk.next.options, lambda place: desk.pick(*desk.answers, place, "direct"))
    screen.scene.trails.append(Trail([route.origin, *route.path, route.end], "course"))
    screen.scene.areas.append(chart.neutral_air(screen.setup))
    prompt = screen.scene.prompt
    prompt.text, prompt.hint = f"The way to {route.end}", "Click a lit hex to go by it."
    if route.left is not None:
        prompt.hint += f" Range left: {route.left}."
    prompt.verbs = [Button("Cancel", desk.pick(*desk.answers[:-1], "direct"))]
    return True


def controls(screen: Screen, start: int) -> list[Block]:
    """For each path that is plotted from answer `start` on."""
    desk = screen.desk
    plots: dict[tuple[str, str], list[int]] = {}
    for place, question in enumerate(desk.answered[start:], start):
        if isinstance(route := question.about, Route):
            plots.setdefault((route.origin, route.end), []).append(place)
    blocks: list[Block] = []
    for (origin, end), places in plots.items():
        first, last = places[0], places[-1]
        bend = Button("Add waypoint", rule="Flight paths", reason="It has no range to spare.")
        if desk.answers[last] == "direct":
            bend = Button(bend.label, desk.pick(*desk.answers[:last], "via"))
        straight = Button("Straighten", desk.pick(*desk.answers[:first], "direct"))
        buttons = [bend, straight] if desk.answers[first] == "via" else [bend]
        blocks.append(Choices(buttons, f"Path from {origin} to {end}"))
    return blocks
