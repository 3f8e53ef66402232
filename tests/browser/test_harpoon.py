import re

from playwright.sync_api import expect

from searoom.games.harpoon import events as e
from searoom.games.harpoon.state import Alert, Sortie
from tests.browser.hands import Hands
from tests.browser.staging import take_over
from tests.games.harpoon.kit import NATO, SOVIET, on_screen

expect.set_options(timeout=20_000)


def told(game, kind):
    return [event for event in game.view(NATO).log if isinstance(event, kind)]


def piece(page, name):
    return page.locator("#tray").get_by_role("button", name=name, exact=True)


def test_scenario_5_is_played_to_the_result_by_clicking_only(url, lobby, new_page):
    hands = Hands(page := new_page())
    page.goto(url)
    page.get_by_role("link", name="Harpoon").first.click()
    page.get_by_role("combobox").first.select_option(label="Two Beaches")
    expect(page.locator(".briefing")).to_contain_text("Two Beaches")
    hands.start_game()
    while not page.locator(".outcome").is_visible():
        if hands.watch_combat():
            continue
        if hands.question.endswith("chit") and page.locator(".area.lit").count():
            if hands.can("Radar off"):
                hands.press("Radar off", "#orders")
            hands.click_nearest(
                ".area.lit", ".token:is(.hostile, .unknown):has(.number:not(:empty))"
            )
        elif hands.can("Missiles"):
            hands.press("Missiles", "#orders")
        hands.confirm()
    game = lobby.table(page.url.split("/")[-1].split("#")[0])
    assert game.view(NATO).setup.scenario_id == "harpoon/5"
    assert game.view(NATO).result
    assert any(game.view(NATO).setup.owner[m.label] == NATO for m in told(game, e.Moved))
    assert told(game, e.Searched)
    expect(page.locator(".outcome")).to_contain_text(re.compile("Victory|Defeat"))


def test_a_path_runs_until_a_contact_and_is_then_offered_again(url, lobby, new_page):
    units = {
        "TF 1": "Merchant, Knox at 1812",
        "TF A": "Krivak at 1815 radar",
        "TF 2": "dummy at 1010",
    }
    t = on_screen(units, phase="declare", cards={"Merchant": {"speed": 3}}, ssms=False)
    hands, game = take_over(url, lobby, page := new_page(), t.game)
    expect(page.locator("#cup")).to_contain_text("TF 1")
    hands.press("Hex 1815")
    expect(page.locator(".area-name", has_text="ESM")).to_be_visible()
    hands.press("Steam to 1815")
    expect(page.locator("#tab")).to_contain_text("TF A: Krivak")
    assert game.view(NATO).known.board.hexes["TF 1"] == "1814"
    assert hands.question == "TF 1: 1 step left"
    hands.press("Steam to 1815")
    assert [moved.hex for moved in told(game, e.Moved)][:3] == ["1813", "1814", "1815"]


def test_a_salvo_is_sized_aimed_and_thinned_by_each_layer(url, lobby, new_page):
    units = {"TF 1": "Iowa, Spruance at 1812 sees TF A", "TF A": "Kirov, Krivak at 1814"}
    hands, game = take_over(url, lobby, page := new_page(), on_screen(units).game)
    hands.click(page.locator("#roster").get_by_role("button", name="Spruance"))
    expect(page.locator("#inspector")).to_contain_text("our estimates")
    hands.press("Missiles", "#orders")
    hands.press("Fewer Spruance, long")
    expect(page.get_by_role("group", name="Odds")).to_contain_text("Sinking")
    hands.confirm()
    (attack,) = [declared.attack for declared in told(game, e.Declared)]
    cards = game.view(NATO).setup.ships
    assert sum(attack.dice) == cards["Iowa"].long_ssm + cards["Spruance"].long_ssm - 1
    expect(page.locator(".tally").first).to_contain_text(f"{sum(attack.dice)} launched")
    hands.click(piece(page, "Krivak"))
    hands.confirm()
    hands.button("Instant").click()
    launched, *stopped, through = map(int, page.locator(".tally b").all_inner_texts())
    assert launched - sum(stopped) == through < launched
    assert "Krivak" in {part.aim for part in told(game, e.RaidStands)[-1].elements}


def test_ships_are_paired_by_dragging_and_by_clicking(url, lobby, new_page):
    units = {"TF A": "Kirov at 1814 sees TF 1", "TF 1": "Burke, Knox, Merchant, Perry at 1812"}
    t = on_screen(units)
    t.fire("TF A", "TF 1")
    t.answer("done", seat=SOVIET)
    hands, game = take_over(url, lobby, page := new_page(), t.game)
    expect(page.locator("#orders h2")).to_have_text("Pair the ships of TF 1")
    (a, b), (c, d) = _proposed(game)
    piece(page, a).drag_to(piece(page, d))
    hands.settle()
    hands.click(piece(page, b))
    hands.click(piece(page, d))
    hands.confirm()
    assert told(game, e.FormedUp)[0].groups == ((b, d), (c, a))


def _proposed(game):
    return game.view(NATO).rehearse(game.scene(NATO).prompt.confirm.act.send)


def test_a_strike_is_planned_from_the_base_chart(url, lobby, new_page):
    units = {"TF 1": "Nimitz at 1812", "TF 2": "Knox at 1816 sees TF A", "TF A": "Krivak at 1816"}
    t = on_screen(units, air={"Nimitz": {"A-6": 2, "F-14": 1}})
    hands, game = take_over(url, lobby, new_page(), t.game)
    hands.press("Air strike", "#orders")
    if hands.button("Long ASMs").get_attribute("aria-pressed") != "true":
        hands.press("Long ASMs")
    hands.press("Fewer A-6, long ASMs")
    if hands.button("Escort").get_attribute("aria-pressed") != "true":
        hands.press("4 F-14", "#roster")
    hands.press("Hex 1915")
    hands.press("Strike TF A with 11 aircraft")
    attack = told(game, e.Committed)[0].attack
    flights = Sortie("A-6", 4, "long"), Sortie("A-6", 3, "long"), Sortie("F-14", 4, "escort")
    assert (attack.sorties, attack.launch) == (flights, "1915")


def test_the_orders_of_a_turn_split_a_force_and_set_a_cap_and_a_patrol_flies(url, lobby, new_page):
    units = {
        "TF 1": "Nimitz, Perry at 1812",
        "TF A": "Krivak at 3005",
        "Patrol 1": "E-2 from Nimitz",
    }
    t = on_screen(units, phase="orders", air={"Nimitz": {"F-14": 1}})
    hands, game = take_over(url, lobby, page := new_page(), t.game)
    if hands.can("Reset"):
        hands.press("Reset")
    hands.press("Split")
    hands.press("Perry", "#inspector")
    hands.confirm()
    hands.press("CAP", "#orders")
    hands.press("4 F-14", "#inspector")
    hands.confirm()
    known = game.view(NATO).known
    assert sorted(known.fleet.forces.values()) == [("Nimitz",), ("Perry",)]
    assert known.board.alerts == (Alert("Nimitz", "F-14", 4, True),)
    while hands.question != "Patrol 1's chit: E-2":
        hands.confirm()
    hands.press("Hex 1815")
    hands.press("Add waypoint")
    hands.press("Hex 1913")
    expect(page.locator(".trail.course")).to_have_count(1)
    hands.press("Fly to 1815")
    assert told(game, e.Flew)[0].hex == "1815"
