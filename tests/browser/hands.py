"""Plays through the page as a person would: by looking at it and clicking."""

from contextlib import suppress
from math import dist

from playwright.sync_api import TimeoutError


class Hands:
    def __init__(self, page):
        self.page = page
        self.combats = 0

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def click(self, target):
        target.click()
        self.settle()

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def press(self, name, within="body"):
        self.click(self.button(name, within).first)

    def confirm(self):
        self.click(self.page.locator("#orders .go"))

    def can(self, verb):
        button = self.button(verb, "#orders")
        return button.count() and button.get_attribute("aria-disabled") == "false"

    @property
    def question(self):
        return self.page.locator("#orders h2").inner_text()

    def choose(self, url, title):
        self.page.goto(url)
        self.page.get_by_role("link", name="Scenarios").click()
        self.page.get_by_role("link", name=title).click()

    def start(self, url, title, side=None, opponent=None):
        self.choose(url, title)
        for choice in filter(None, (side, opponent)):
            self.button(choice).click()
            self.page.locator("[aria-pressed=true]", has_text=choice).wait_for()
        self.start_game()

    def start_game(self):
        self.button("Start game").click()
        self.page.wait_for_url("**/play/**")
        self.settle()

    def watch_combat(self):
        """Dismisses a combat on the Display, if one is being replayed."""
        controls = self.page.locator("#tray footer")
        if not controls.is_visible():
            return False
        self.button("Instant").click()
        if controls.is_visible():
            self.combats += 1
            controls.locator(".go").click()
            self.page.wait_for_selector("#tray[aria-busy=false]", state="attached")
        return True

    def play(self, each_step=lambda: None):
        """Plays to the result."""
        while not self.page.locator(".outcome").is_visible():
            each_step()
            self.step()

    def step(self):
        if self.watch_combat() or self.skip_beats():
            return
        cards = self.page.locator(".card.playable:not(.picked)")
        if cards.count() and not self.page.locator(".card.picked").count():
            self.click(cards.first)
        if self.page.locator("#orders .go").count():
            self.confirm()
        elif self.can("Discard"):
            self.press("Discard")
        else:
            self._act()

    def skip_beats(self):
        """Hurries through the cards being played out on the table, if any are."""
        if playing := self.button("Skip").is_visible():
            with suppress(TimeoutError):  # They may run out first.
                self.button("Skip").click(timeout=1000)
        return playing

    def _act(self):
        """Fires at a fresh contact in range; otherwise searches, closes and finishes."""
        fresh = self._centres(".token.hostile:not(.stale) .body")
        quarry = fresh or self._centres(".token:not(.own) .body, .area.contact, .range.hostile")
        for verb, targets in (("Missiles", fresh), ("Move", quarry), ("Search", quarry)):
            if not (targets and self.can(verb)):
                continue
            self.press(verb, "#orders")
            lit = self._centres(".area.lit")
            gap, index = min((dist(at, targets[0]), index) for index, at in enumerate(lit))
            if verb != "Missiles" or gap < 15:
                self.page.mouse.click(*lit[index])
                self.settle()
                self.confirm()
                return
        self.press("Finish", "#orders")
        self.confirm()

    def click_nearest(self, selector, landmark):
        """Clicks whichever match lies nearest to the first landmark."""
        goal = self._centres(landmark)[0]
        self.page.mouse.click(*min(self._centres(selector), key=lambda at: dist(at, goal)))
        self.settle()

    def _centres(self, selector):
        boxes = "all => all.map(one => one.getBoundingClientRect().toJSON())"
        return [
            (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            for box in self.page.locator(selector).evaluate_all(boxes)
        ]
