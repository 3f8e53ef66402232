import re

from playwright.sync_api import expect

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.data.scenario import Deliver
from searoom.games.third_fleet.state import ALLIED, SOVIET
from tests.browser.hands import Hands
from tests.browser.staging import take_over
from tests.games.third_fleet.kit import table

expect.set_options(timeout=20_000)

CARRIER = {
    "Gwash": "Nimitz at 1508 group 1 local",
    "Prctn": "Ticonderoga at 1508 group 1 local",
    **{kind: f"{kind} on Gwash" for kind in ("A-6", "F-14D", "F-18C", "E-2")},
}
ENEMY = {
    name: f"{kind} at 2205 local group 1"
    for name, kind in {"Kirov": "Kirov", "Gremy": "Sovremenny", "Tmshk": "Kresta"}.items()
}


def sit(url, lobby, page, allied, soviet, **details):
    return take_over(url, lobby, page, table(allied, soviet, map="north-atlantic", **details).game)


def told(game, kind):
    return [event for event in game.view(ALLIED).log if isinstance(event, kind)]


def token(page, name):
    return page.locator("#chart").get_by_role("button", name=re.compile(f"^{name} at"))


def test_b1_is_played_to_the_result_by_clicking_only(url, lobby, new_page):
    hands = Hands(page := new_page())
    page.goto(url)
    page.get_by_role("link", name="3rd Fleet").first.click()
    expect(page.locator(".briefing")).to_contain_text("Yucatan Run")
    hands.start_game()
    ready = page.locator(".squad", has=page.locator(".chip.act")).locator(".title")
    while not page.locator(".outcome").is_visible():
        if hands.watch_combat():
            continue
        if hands.question == "Your surface segment" and ready.count():
            hands.click(ready.first)
            if hands.can("SSMs"):
                hands.press("SSMs", "#orders")
            else:
                hands.click_nearest(".area.lit", ".area.goal")
            if not page.locator("#orders .go").count():
                hands.press("Cancel")
        hands.confirm()
    game = lobby.table(page.url.split("/")[-1].split("#")[0])
    assert (game.view(ALLIED).scenario, bool(game.view(ALLIED).result)) == ("third-fleet/b1", True)
    assert any(began.attack.seat == ALLIED for began in told(game, e.AttackBegan))
    assert hands.combats
    expect(page.locator(".outcome")).to_contain_text(re.compile("Victory|Defeat|A draw"))


def test_a_strike_takes_at_most_ten_clicks_out_and_home(url, lobby, new_page):
    hands, game = sit(url, lobby, page := new_page(), CARRIER, ENEMY, segment="allied air")
    page.evaluate("window.clicks = 0; addEventListener('click', () => window.clicks++, true)")
    page.emulate_media(reduced_motion="reduce")
    hands.click(token(page, "TG 1"))
    hands.press("A-6", "#inspector")
    hands.press("F-18C", "#inspector")
    hands.press("Hex 2205")
    expect(page.get_by_role("group", name="Odds")).to_contain_text("Sinking")
    expect(page.locator(".trail.course, .trail.track")).to_have_count(2)
    hands.confirm()
    while not told(game, e.Landed):
        back = hands.button("Back to the chart")
        hands.click(back) if back.is_visible() else hands.confirm()
        page.wait_for_selector("#tray:not([aria-busy=true])", state="attached")
    assert page.evaluate("clicks") <= 10
    assert {shot.unit for shot in told(game, e.AttackBegan)[0].attack.shots} == {"A-6", "F-18C"}
    assert told(game, e.Landed)[0].base == "Gwash"


def test_a_route_is_bent_and_points_are_spread_by_columns(url, lobby, new_page):
    hands, game = sit(url, lobby, page := new_page(), CARRIER, ENEMY, segment="allied air")
    hands.press("A-6", "#roster")
    hands.press("Bombs", "#orders")
    hands.press("Waypoint")
    hands.press("Hex 1910")
    hands.confirm()
    assert "1910" in told(game, e.Flew)[0].path
    hands.click(page.locator("#tray").get_by_role("button", name="Tmshk"))
    hands.press("All")
    odds = page.get_by_role("group", name="Odds").inner_text()
    hands.press("Fewer Tmshk")
    assert page.get_by_role("group", name="Odds").inner_text() != odds
    hands.confirm()
    assert sorted(told(game, e.Aimed)[0].points.values()) == [14, 76]


def test_the_defender_picks_one_range_for_a_whole_route(url, lobby, new_page):
    allied = CARRIER | {"F-14D": "F-14D on Gwash cap", "E-2": "E-2 on Gwash cap"}
    soviet = {"Svdsk": "Tbilisi at 1503", "MiG": "MiG-29B on Svdsk"}
    t = table(allied, soviet, map="north-atlantic", segment="soviet air")
    t.answer("MiG", "bomber")
    t.go("1504", "1505", "1506", "1507")
    t.answer("pause")
    hands, game = take_over(url, lobby, page := new_page(), t.game)
    ranges = page.get_by_role("group", name="F-14D, E-2: range").get_by_role("button")
    expect(ranges).to_have_text(["4", "3", "2", "1"])
    hands.press("2", "#inspector")
    hands.press("Engage at 2")
    assert [(fight.place, fight.seat) for fight in told(game, e.AirCombat)] == [("1506", ALLIED)]


def test_a_stack_fans_out_and_a_counter_shows_both_faces_and_its_stores(url, lobby, new_page):
    used = {"used": {"Kirov": {"ssm": 2}}}
    details = {"segment": "allied surface", "options": ["logistics"], "state": used}
    hands, _ = sit(url, lobby, page := new_page(), CARRIER, ENEMY, **details)
    hands.click(token(page, "TG A"))
    expect(page.locator(".fan [role=button]")).to_have_count(3)
    hands.press("Kirov", ".fan")
    expect(page.locator(".faces figure")).to_contain_text(["SSM30", "SSM20"])
    expect(page.get_by_role("img", name="1 of 3 SSM")).to_be_visible()


def test_missions_and_cap_are_changed_on_the_air_board(url, lobby, new_page):
    hands, game = sit(url, lobby, new_page(), CARRIER, ENEMY, phase="allocation")
    hands.press("Clear")
    hands.press("F-14D", "#roster")
    hands.press("Intercept")
    hands.press("Norway", "#inspector")
    hands.press("Seal 1 mission")
    sealed = {each.seat: each.missions for each in told(game, e.Allocated)}
    assert sealed == {ALLIED: {"F-14D": ("interception", "NO")}, SOVIET: {}}
    assert hands.question == "Combat Air Patrol"
    hands.press("Clear")
    hands.press("F-18C", "#roster")
    hands.press("Fly 1 unit")
    assert told(game, e.CapFlown)[0].units == ("F-18C",)


def test_a_convoy_is_grouped_moved_and_partly_unloaded(url, lobby, new_page):
    allied = {name: f"{name[:-2]} at 1510" for name in ("Perry 1", "Perry 2", "FT 1", "FT 2")}
    terms = (Deliver(ALLIED, ("FT",), ("1512",)),)
    hands, game = sit(
        url, lobby, page := new_page(), allied, ENEMY, segment="allied surface", victory=terms
    )
    hands.press("Regroup")
    hands.click(token(page, r"Perry 1 \+3"))
    hands.press("Form a Task Group")
    hands.click(token(page, "TG 1"))
    hands.press("Hex 1512")
    hands.press("FT 1", "#inspector")
    hands.press("Unload at 1512")
    assert [(each.ship, each.points) for each in told(game, e.Unloaded)] == [("FT 2", 8)]


def test_the_options_start_as_their_defaults_and_are_switched_on_the_page(url, lobby, new_page):
    hands = Hands(page := new_page())
    page.goto(f"{url}/new?scenario=third-fleet/a1")
    expect(page.get_by_label("Logistics")).to_be_checked()
    page.get_by_label("Deep mode").uncheck()
    page.get_by_label("Close combat").check()
    hands.button("Winter").click()
    page.locator("[aria-pressed=true]", has_text="Winter").wait_for()
    hands.start_game()
    data = lobby.table(page.url.split("/")[-1].split("#")[0]).view(ALLIED).setup.data
    assert (data.options, data.season) == (("logistics", "close_combat"), "winter")
