import re

import pytest
from playwright.sync_api import expect

from searoom.games.task_force import events as e
from searoom.games.task_force.staff import STAFF
from tests.browser.hands import Hands
from tests.browser.staging import play_until

expect.set_options(timeout=20_000)


def box(page, name):
    return page.get_by_role("group", name=name, exact=True)


def test_a_strike_is_launched_from_saratoga_by_clicking_only(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "Escape from Guantanamo")
    hands.press("Airfield", "#orders")
    hands.press("Kingston")
    expect(page.locator(".air-board")).to_contain_text("Marine Airat 21C")
    hands.confirm()
    for name in ("Megahex 28", "Search 28", "No more patrols"):
        hands.press(name)
    expect(page.locator("#tab")).to_contain_text("Long-range patrol, so it is certain")

    assert hands.question == "Launch CAP"
    hands.press("31(F4)", "#roster")
    hands.press("Launch 1 squadron")
    expect(box(page, "Saratoga: CAP")).to_have_text("CAP31(F4)")

    assert hands.question == "Air strikes"
    hands.press("TF 1", "#orders")
    hands.click(box(page, "105(A7)").get_by_role("button", name="Stay"))
    expect(hands.button("Megahex 77")).to_have_count(0)  # It is out of range.
    hands.press("Megahex 29")
    expect(page.get_by_role("group", name="Odds")).to_contain_text("Sinking")
    hands.press("Strike 29")
    while hands.watch_combat():
        pass
    expect(box(page, "Saratoga: Landing")).to_contain_text("75(A6)")
    expect(box(page, "Saratoga: Ready")).to_contain_text("105(A7)")
    expect(page.locator("#tab")).to_contain_text("Air strike, so it is certain")


def test_a_patrol_calls_two_megahexes(url, lobby, new_page):
    def may_patrol(view, _):
        return view.question.kind == "choose_patrol" and "22(ASW)" in view.question.options

    hands, table, view = play_until(url, lobby, new_page(), "task-force/33.41", may_patrol)
    hands.press("22(ASW)", "#roster")
    for name in ("Megahex 28", "Megahex 20", "Megahex 27", "Megahex 28", "Search 20 and 27"):
        hands.press(name)
    calls = [x for x in table.view("us").log[len(view.log) :] if isinstance(x, e.Scouted)]
    assert calls == [e.Scouted("us", "patrol", True, (20, 27))]


def test_fifty_ships_are_deployed_in_one_click_after_moving_a_sosus_site(url, lobby, new_page):
    hands = Hands(page := new_page())
    page.goto(f"{url}/new?scenario=task-force/33.43")
    page.get_by_label("Aegis cruisers").check()
    expect(page.locator(".briefing")).to_contain_text("Sims")
    hands.start_game()
    for name in ("SOSUS", "Megahex 17", "Deploy"):
        hands.press(name)
    fleet = lobby.table(page.url.split("/")[-1].split("#")[0]).view("nato").known.fleet
    assert 17 in fleet.sosus
    assert len(fleet.sosus) == 6
    assert "Sims" in fleet.afloat


@pytest.mark.parametrize(
    ("combat", "verb"),
    [
        ("Missiles", None),
        ("Torpedoes", "Torpedo"),
        ("Guns", None),
        ("Air strike", "Attacker airfield"),
    ],
)
def test_a_drill_is_made_to_order_and_fought_with_its_odds_shown(url, new_page, combat, verb):
    hands = Hands(page := new_page())
    hands.choose(url, "Solitaire drill")
    page.get_by_label("Defending CAP").select_option("M21")
    expect(hands.button("Remove M21")).to_be_visible()
    hands.button(combat).click()
    if combat == "Torpedoes":
        expect(page.get_by_role("alert")).to_contain_text("needs a submarine")
        hands.button("Remove US Peterson").click()
        expect(hands.button("Remove US Peterson")).to_have_count(0)
        hands.button("Remove US Caron").click()
        expect(hands.button("Remove US Caron")).to_have_count(0)
        page.get_by_label("Attacking ships").select_option("US Dallas")
    expect(hands.button(combat)).to_have_attribute("aria-pressed", "true")
    hands.start_game()
    hands.press(verb or combat, "#orders")
    if page.locator(".area.lit").count():
        hands.click_nearest(".area.lit", ".token.hostile .body")
    expect(page.get_by_role("group", name="Odds")).to_be_visible()
    hands.confirm()
    hands.play()
    assert hands.combats == 1
    expect(page.locator(".outcome h1")).to_have_text(re.compile("Victory|Defeat|A draw"))


def test_a_raid_is_flown_by_hand_across_the_display(url, lobby, new_page):
    def flying(view, _):
        return view.question.kind == "squadron_arc"

    asks, options = [topic.name for topic in STAFF.topics], {"combat": "air", "squadrons": ["A6"]}
    page = new_page()
    hands, table, _ = play_until(url, lobby, page, "task-force/33.6", flying, asks, options)
    hands.watch_combat()
    hands.press("Ring 4, arc 7")
    hands.confirm()
    moves = [x for x in table.view("attacker").log if isinstance(x, e.SquadronsMoved)]
    assert moves[0].arcs == (("4.7", "1(A6)"),)
    hands.play()
    assert any(isinstance(x, e.FlakFired) for x in table.view("attacker").log)
