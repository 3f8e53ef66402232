import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hands
from tests.serving import Process, Seat, SeededLobby

expect.set_options(timeout=20_000)


def face_to_face(url, lobby, page, asks=()):
    """Soviet Raiders with the two sides one hex apart. The page has the US side, about to act."""
    game_id, tokens = lobby.create("task-force/33.12", ["human", "human"])
    us, soviet = (Seat(url, game_id, token) for token in tokens.values())
    us.post("/orders", ask=asks)
    soviet.answer("TF 1", "place", "28G", "done")
    us.answer("TF 1", "place", "21C", "done")
    soviet.answer("done")
    us.answer("done", "TF 1")
    page.goto(f"{url}/play/{game_id}#{us.token}")
    hands = Hands(page)
    hands.settle()
    hands.press("To the chart")
    return hands, soviet


def test_a_newcomer_plays_soviet_raiders_from_the_home_page_to_the_result(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "Soviet Raiders")
    assert hands.question == "Deploy your forces"
    hands.play()
    expect(page.locator(".outcome h1")).to_have_text(re.compile("Victory|Defeat|A draw"))
    expect(page.locator(".clock")).to_contain_text("Turn 8")
    assert hands.combats > 0
    page.get_by_role("link", name="Home", exact=True).click()
    expect(page.locator(".saved")).to_have_text(re.compile("Soviet Raiders(Won|Lost|Drawn)"))


def test_the_suggested_deployment_can_be_edited_and_undone(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "The Battle of the Faeroes")
    groups = page.locator(".squad").count()
    hands.press("Hex 46A")
    expect(hands.button("TF 1 at 46A")).to_be_visible()
    hands.click(page.locator(".unit", has_text="Zulu"))
    hands.press("Split off")
    expect(page.locator(".squad")).to_have_count(groups + 1)
    hands.press("Undo")
    expect(page.locator(".squad")).to_have_count(groups)
    expect(hands.button("TF 1 at 46A")).to_be_visible()


def test_a_move_is_undone_and_a_dimmed_verb_gives_its_rule(url, lobby, new_page):
    hands, _ = face_to_face(url, lobby, page := new_page())
    for name in ("Move", "Hex 21A", "Move to 21A", "Undo", "Move", "Hex 21B", "Move to 21B"):
        hands.press(name)
    expect(hands.button("TF 1 at 21B")).to_be_visible()
    expect(page.locator("#tab")).not_to_contain_text("21A")
    hands.button("Move", "#orders").click(force=True)
    expect(page.locator("#toasts")).to_contain_text("No actions left")
    hands.press("Rule 7.11", "#tab")
    expect(page.locator("#tab .rule h3")).to_contain_text("7.11")


def test_a_salvo_shows_its_odds_and_is_played_out_on_the_display(url, lobby, new_page):
    hands, _ = face_to_face(url, lobby, page := new_page())
    hands.press("Missiles", "#orders")
    hands.press("Hex 28G")
    whole_salvo = page.locator(".odds").inner_text()
    for _ in range(12):
        hands.press("Fewer Harpoon")
    assert "Sinking" in whole_salvo and page.locator(".odds").inner_text() != whole_salvo
    hands.button("Fire 4 Harpoons at 28G").dblclick()
    expect(page.locator(".tally").first).to_have_text("4 launched")
    expect(page.locator(".piece", has_text="Grozny")).to_be_visible()
    hands.press("Back to the chart")
    expect(hands.button("K1 · certain at 28G")).to_be_visible()
    hands.press("K1 · certain at 28G")
    expect(page.locator("#inspector")).to_contain_text("Contact K1")
    hands.press("Watch again")
    expect(page.locator("#tray h2").first).to_have_text("TF 1 attacks 28G")


def test_a_player_who_asks_lays_out_the_formation_and_answers_a_search(url, lobby, new_page):
    hands, soviet = face_to_face(url, lobby, page := new_page())
    page.get_by_role("tab", name="Orders").click()
    for switch in page.get_by_role("button", name="Ask me").all():
        switch.click()
        expect(switch).to_have_attribute("aria-pressed", "true")
    hands.press("Finish", "#orders")
    hands.confirm()
    soviet.answer("TF 1", "missiles", "21C", 2)
    expect(page.locator("#orders h2")).to_have_text("Lay out your ships")
    hands.press("Peterson", "#tray")
    hands.press("Ring 2, arc 3")
    hands.confirm()
    laid_out = [event for event in soviet.status()["events"] if event["event"] == "laid_out"]
    assert laid_out[0]["arcs"] == [["1", "Caron"], ["2.3", "Peterson"]]
    while soviet.status()["question"] is None:
        page.locator("#orders .go").wait_for()
        hands.confirm()
    hands.press("Back to the chart")
    soviet.answer("active")
    if soviet.status()["question"] is None:
        expect(page.locator("#orders h2")).to_have_text("Answer the search of 28")
        hands.confirm()
    assert soviet.status()["events"][-1]["event"] == "reported"


def test_a_friend_joins_by_a_private_link(url, new_page):
    host, guest = Hands(new_page()), Hands(new_page())
    host.start(url, "Soviet Raiders", "Soviet", "A friend, by link")
    guest.page.goto(host.page.get_by_label("Private link").input_value())
    expect(guest.page.locator("#card")).to_contain_text("Briefing · US side")
    for hands in (host, guest):
        hands.press("To the chart")
        hands.confirm()
        if hands is host:
            assert host.question == "Waiting for the US side"
    expect(host.page.locator("#orders h2")).to_have_text("Set Groups and modes")
    assert "Drozd" in host.page.content() and "Drozd" not in guest.page.content()


def test_the_page_says_offline_and_catches_up_when_the_server_is_back(tmp_path, new_page):
    game_id, tokens = SeededLobby(tmp_path).create("task-force/33.12", ["human", "captain"])
    hands = Hands(page := new_page())
    with Process(tmp_path) as server:
        page.goto(f"{server.url}/play/{game_id}#{tokens['us']}")
        hands.press("To the chart")
        hands.confirm()
        server.kill()
        expect(page.locator(".link")).to_contain_text("Offline")
        server.start()
        expect(page.locator(".link")).to_have_text("Live")
        hands.confirm()
        assert hands.question == "TF 1 is to act"


def test_a_game_continues_from_the_home_page_in_another_browser(url, lobby, new_page):
    lobby.create("task-force/33.12", ["captain", "human"])
    (page := new_page()).goto(url)
    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#roster")).to_contain_text("Grozny")


def test_a_wrong_link_is_explained(url, lobby, new_page):
    game_id, _ = lobby.create("task-force/33.12", ["human", "captain"])
    (page := new_page()).goto(f"{url}/play/{game_id}#wrong")
    expect(page.get_by_role("alert")).to_contain_text("belongs to no seat")


@pytest.mark.parametrize(("title", "night"), [("The Yom Kippur War", True), ("Unitas", False)])
def test_the_theme_follows_the_game_until_the_player_chooses(url, new_page, title, night):
    hands = Hands(page := new_page())
    hands.start(url, title)
    assert page.locator("body.night").count() == night
    hands.press("Menu")
    hands.press("Day" if night else "Night")
    assert page.locator("body.night").count() != night


def test_the_chart_pans_and_zooms_without_giving_an_order(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "Soviet Raiders")
    cell = hands.button("Hex 13A")
    box = cell.bounding_box()
    page.mouse.move(x := box["x"] + 20, y := box["y"] + 20)
    page.mouse.down()
    page.mouse.move(x + 80, y + 30, steps=4)
    page.mouse.up()
    cell.hover()
    assert cell.bounding_box()["x"] == pytest.approx(box["x"] + 80, abs=2)
    expect(hands.button("Undo")).to_be_disabled()
    hands.press("Zoom in")
    cell.hover()
    assert cell.bounding_box()["width"] == pytest.approx(box["width"] * 1.4, abs=2)
    assert page.evaluate("document.documentElement.scrollHeight") == 768
