"""Takes the pictures in docs/ from real games. Run it with `python -m tools.screenshots`."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

import searoom
from searoom.table import Lobby
from tests.browser.chromium import launch
from tests.browser.hands import Hands
from tests.serving import serving

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"

Moment = Callable[[searoom.View[Any], object], bool]


class Studio:
    def __init__(self, lobby: Lobby, url: str, page: Page) -> None:
        self.lobby, self.url, self.page, self.hands = lobby, url, page, Hands(page)

    def play_until(self, scenario: str, moment: Moment) -> None:
        """The captain plays the first seat until it is about to give an answer worth showing."""
        captain = searoom.player("captain", 1)
        for seed in range(100):
            game_id, tokens = self.lobby.create(scenario, ["human", "captain"], seed)
            table, ((seat, token),) = self.lobby.table(game_id), tokens.items()
            while question := (view := table.view(seat)).question:
                if moment(view, option := captain.choose(view)):
                    self.page.goto(f"{self.url}/play/{game_id}#{token}")
                    self.hands.press("To the chart")
                    return
                table.answer(seat, question.id, [option])
        raise LookupError(f"No game of {scenario} came to that moment.")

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


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        lobby, browser = Lobby(Path(folder)), launch(playwright)
        with serving(lobby) as url:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            task_force(Studio(lobby, url, page))


if __name__ == "__main__":
    main()
