"""Takes the pictures in docs/ from real games. Run it with `python -m tools.screenshots`."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

import searoom
from searoom.games.task_force.rules.strikes import launch_points
from searoom.games.task_force.scene.plot import plot_of
from tests.browser.chromium import launch
from tests.browser.hands import Hands
from tests.browser.staging import play_until
from tests.serving import SeededLobby, serving

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"

Moment = Callable[[searoom.View[Any], object], bool]


class Studio:
    def __init__(self, lobby: SeededLobby, url: str, page: Page) -> None:
        self.lobby, self.url, self.page, self.hands = lobby, url, page, Hands(page)

    def play_until(self, scenario: str, moment: Moment) -> searoom.View[Any]:
        return play_until(self.url, self.lobby, self.page, scenario, moment)[-1]

    def take(self, name: str) -> None:
        self.page.wait_for_timeout(600)
        self.page.screenshot(path=PICTURES / f"{name}.png")


def _fires_harpoons_from_afar(view: searoom.View[Any], count: object) -> bool:
    if view.question is None or view.question.kind != "missile_count":
        return False
    fleet, salvo = view.known.fleet, view.question.about
    distance = view.setup.sea.distance(fleet.groups[fleet.sequence.group].hex, salvo.hex)
    return (salvo.missile, distance, count) == ("A", 2, 16)


def task_force(studio: Studio) -> None:
    hands, page = studio.hands, studio.page
    studio.play_until(
        "task-force/33.22",
        lambda view, option: view.known.turn.number == 3 and option == "helicopter",
    )
    hands.press("Search", "#orders")
    hands.click(page.locator(".area.lit").nth(-3))
    studio.take("task-force-plot")
    studio.play_until("task-force/33.22", _fires_harpoons_from_afar)
    hands.press("Menu")
    hands.press("Night")
    page.keyboard.press("Escape")
    hands.settle()
    hands.confirm()
    hands.button("Step").click()
    for _ in range(7):
        hands.button("Next step").click()
    studio.take("task-force-combat")


def _fleet_to_strike(view: searoom.View[Any]) -> int | None:
    """The megahex of a fleet on the plot that the first carrier could strike."""
    question = view.question
    if question is None or question.kind != "choose_strike_base" or "TF 1" not in question.options:
        return None
    if len(launch_points(view.known)["TF 1"]) < 5:
        return None
    sea = view.setup.sea
    carrier = sea.megahex[view.known.fleet.groups["TF 1"].hex]
    for contact in plot_of(view).contacts:
        last = contact.last
        fresh = last.turn >= view.known.turn.number - 1 and len(contact.types) > 2
        if fresh and 2 < sea.megahex_distance(last.megahex, carrier) < 6:
            return last.megahex
    return None


def air_power(studio: Studio) -> None:
    view = studio.play_until("task-force/33.43", lambda view, _: bool(_fleet_to_strike(view)))
    studio.hands.press("TF 1", "#orders")
    studio.hands.press(f"Megahex {_fleet_to_strike(view)}")
    studio.take("task-force-strike")


def _can_evade(view: searoom.View[Any], option: object) -> bool:
    attacked = view.question is not None and view.question.kind == "react_to_attack"
    return attacked and isinstance(option, tuple) and view.setup.cards[option[1]].type == "EA"


def attack_sub(studio: Studio) -> None:
    studio.play_until("attack-sub/13b", _can_evade)
    studio.hands.click(studio.page.locator(".card.playable", has_text="Hit").first)
    studio.take("attack-sub")


def _has_a_contact_to_close(view: searoom.View[Any], _: object) -> bool:
    if view.question is None or view.question.kind != "set_speed":
        return False
    fleet = view.known.fleet
    return bool(fleet.contacts) and len(fleet.forces[view.known.board.mover]) > 2


def harpoon(studio: Studio) -> None:
    studio.play_until("harpoon/10", _has_a_contact_to_close)
    studio.hands.click_nearest(".area.lit", ".token.hostile:not(.stale) .body")
    studio.take("harpoon")


def _could_strike_ships(view: searoom.View[Any], _: object) -> bool:
    board = view.known.board
    if view.question is None or view.question.kind != "activate" or board.arm != "air":
        return False
    marked = (ship for ship in board.vessels.values() if ship.marker and not ship.boat)
    return "A-6" in view.question.options and any(ship.seat != view.seat for ship in marked)


def third_fleet(studio: Studio) -> None:
    studio.play_until("third-fleet/b9", _could_strike_ships)
    studio.hands.press("A-6", "#roster")
    studio.hands.click_nearest(".area.lit", ".token.hostile:not(.stale):has(.number:not(:empty))")
    studio.take("third-fleet")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        lobby, browser = SeededLobby(Path(folder)), launch(playwright)
        with serving(lobby) as url:
            for sitting in (task_force, air_power, attack_sub, harpoon, third_fleet):
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                sitting(Studio(lobby, url, page))


if __name__ == "__main__":
    main()
