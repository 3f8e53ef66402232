"""Headless Chromium with no GPU: from a click until its result is on the page, and panning."""

from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import report, timed
from tests.browser.chromium import launch
from tests.browser.hands import Hands
from tests.serving import Process

SCENARIOS = (
    *("task-force/33.12", "task-force/33.32", "task-force/33.43"),
    *("attack-sub/13a", "harpoon/5", "harpoon/15"),
    *("third-fleet/b1", "third-fleet/a3"),
)
STEPS = 40
TIME_CLICKS = """
window.waits = [];
let clicked = 0;
addEventListener("click", () => (clicked = performance.now()), true);
new MutationObserver(() => {
  if (!clicked || document.body.ariaBusy === "true") return;
  const since = clicked;
  clicked = 0;
  requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - since)));
}).observe(document.body, { attributeFilter: ["aria-busy"] });
"""
PAN = """async () => {
  const chart = document.getElementById("chart"), frames = [];
  const at = (type, x) => new PointerEvent(type, { clientX: 600 + x, clientY: 300, bubbles: true });
  chart.dispatchEvent(at("pointerdown", 0));
  for (let n = 0, last = await new Promise(requestAnimationFrame); n < 90; n++) {
    chart.dispatchEvent(at("pointermove", 80 * Math.sin(n / 9)));
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  chart.dispatchEvent(at("pointerup", 0));
  return frames;
}"""


def first_page(page: Page) -> None:
    samples: list[float] = []
    for _ in range(5):
        with TemporaryDirectory() as folder:
            server = Process(folder)
            with timed(samples):
                page.goto(server.start().url)
                page.get_by_role("link", name="Play Task Force").wait_for()
            server.kill()
    report("searoom, to the home page drawn", samples)


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        first_page(page)
        with Process(folder) as server:
            for scenario in SCENARIOS:
                hands = Hands(page)
                page.goto(f"{server.url}/new?scenario={scenario}")
                hands.start_game()
                if page.locator("#chart").is_visible():
                    report(f"{scenario}, a frame while panning", page.evaluate(PAN))
                page.evaluate(TIME_CLICKS)
                for _ in range(STEPS):
                    if not page.locator(".outcome").is_visible():
                        hands.step()
                report(f"{scenario}, a click", page.evaluate("waits"))
