"""Two people, in two browsers or at one screen; spectators; files and branches."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Hands
from tests.serving import Seat
from tests.table.kit import FIRST, PEOPLE, play, play_to_turn

RECORD_NOTIFICATIONS = """
window.notified = [];
document.hasFocus = () => false;
window.Notification = class {
  static permission = "granted";
  static requestPermission() {}
  constructor(title, { body }) { notified.push([title, body]); }
};"""


def menu(hands, entry):
    hands.button("Menu").click()
    hands.button(entry, "#menu").click()


def join(new_page, url, game_id, token):
    hands = Hands(new_page())
    hands.page.goto(f"{url}/play/{game_id}#{token}")
    hands.settle()
    hands.page.keyboard.press("Escape")
    return hands


@pytest.fixture
def pair(url, lobby, new_page):
    """A Task Force game on turn 2, with a browser for each side."""
    game_id, tokens = lobby.create("task-force/33.12", PEOPLE)
    play_to_turn(lobby.table(game_id), 2)
    return lobby.table(game_id), *(join(new_page, url, game_id, each) for each in tokens.values())


def test_two_browsers_play_a_game_to_its_result(url, lobby, new_page):
    game_id, tokens = lobby.create("task-force/33.12", PEOPLE)
    table = lobby.table(game_id)
    players = {seat: join(new_page, url, game_id, token) for seat, token in tokens.items()}
    while questions := table.stored.questions:
        hands = players[next(iter(questions))]
        expect(hands.page.locator("#strip .chip")).to_have_text("Your orders")
        hands.settle()
        hands.step()
    for hands in players.values():
        while not hands.page.locator(".outcome").is_visible():
            hands.watch_combat()
        expect(hands.page.get_by_role("link", name="See the truth")).to_be_visible()
    assert sum(hands.combats for hands in players.values()) >= 2


def test_they_chat_go_back_by_consent_and_one_resigns(pair):
    table, us, soviet = pair
    for hands in (us, soviet):
        hands.page.get_by_role("tab", name="Chat").click()
    soviet.page.get_by_label("Message").fill("Half typed")
    us.page.get_by_label("Message").fill("<img src=x> Sorry!")
    us.press("Send")
    expect(soviet.page.locator(".remark")).to_have_text("US <img src=x> Sorry!")
    expect(soviet.page.get_by_label("Message")).to_have_value("Half typed")
    menu(us, "Go back")
    us.page.get_by_label("Go back to").select_option("1")
    us.press("Ask my opponent")
    soviet.press("Agree")
    expect(us.page.locator(".clock")).to_contain_text("Turn 1")
    us.settle()
    menu(us, "Dice and luck")
    expect(us.page.locator(".luck")).to_have_count(2)
    expect(soviet.page.locator(".clock")).to_contain_text("Turn 1")
    menu(soviet, "Resign")
    soviet.press("Resign", "#card")
    expect(us.page.locator(".outcome h1")).to_have_text("The Soviet side resigned")
    assert table.stored.result.winner == "us"


def test_one_who_comes_back_is_told_what_happened_and_can_take_back_command(pair):
    table, us, _ = pair
    menu(us, "Hand to the computer")
    us.press("Until I return")
    expect(us.button("Take back command")).to_be_visible()
    address = us.page.url
    us.page.goto("about:blank")
    play(table, lambda _: table.stored.game.turn > 4)
    us.page.goto(address)
    expect(us.page.locator("#card")).to_contain_text("Since you left")
    us.press("To the chart")
    us.press("Take back command")
    expect(us.button("Take back command")).to_be_hidden()
    assert not table.chairs["us"].delegated


def test_at_one_screen_a_curtain_hides_each_side_from_the_other(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "Soviet Raiders", "Soviet", "A friend, here")
    assert "Drozd" not in page.content()
    hands.press("Show the Soviet side")
    expect(page.locator("#roster")).to_contain_text("Drozd")
    hands.confirm()
    hands.button("Pass to US").click()
    expect(hands.button("Show the US side")).to_be_visible()
    assert "Drozd" not in page.content()
    hands.press("Show the US side")
    hands.press("To the chart")
    hands.confirm()
    assert hands.question == "Set Groups and modes" and "Drozd" not in page.content()
    menu(hands, "Pass the screen to Soviet")
    expect(hands.button("Show the Soviet side")).to_be_visible()


@pytest.mark.parametrize("scenario", FIRST)
def test_a_spectator_watches_and_cannot_act(url, lobby, new_page, scenario):
    game_id, tokens = lobby.create(scenario, PEOPLE)
    play_to_turn(lobby.table(game_id), 3)
    player = join(new_page, url, game_id, next(iter(tokens.values())))
    menu(player, "Links")
    player.button("Invite spectators").click()
    expect(player.page.locator("#card h1")).to_have_text("Invite spectators")
    page = new_page()
    page.goto(player.page.get_by_label("Private link").input_value())
    expect(page.locator("#strip .chip")).to_have_text("Watching")
    expect(page.locator("#orders h2")).to_contain_text("Waiting for")
    expect(page.locator("#orders button")).to_have_count(0)


def test_a_standing_order_is_given_with_an_answer_and_revoked_in_its_tab(url, lobby, new_page):
    game_id, tokens = lobby.create("attack-sub/13a", PEOPLE)
    table = lobby.table(game_id)
    seat = play(table, lambda view: view.question.kind == "react_to_search").seat
    hands = join(new_page, url, game_id, tokens[seat])
    hands.page.get_by_label("Answer this way").select_option("always")
    hands.press("No reaction")
    hands.page.get_by_role("tab", name="Orders").click()
    expect(hands.page.locator("#tab")).to_contain_text("“No reaction”, until changed.")
    hands.press("Correspondence")
    expect(hands.button("Correspondence")).to_have_attribute("aria-pressed", "true")
    hands.press("Revoke")
    expect(hands.button("Revoke")).to_be_hidden()
    assert (table.chairs[seat].orders, table.chairs[seat].asks) == ({}, ["attacks"])


def test_a_solo_game_is_exported_imported_and_branched(url, lobby, new_page, tmp_path):
    game_id, tokens = lobby.create("task-force/33.12", ["human", "captain"])
    play_to_turn(lobby.table(game_id), 3)
    hands = join(new_page, url, game_id, tokens["us"])
    with (page := hands.page).expect_download() as download:
        menu(hands, "Export the game")
    page.goto(url)
    (junk := tmp_path / "junk.json").write_text("[]")
    page.locator("#file").set_input_files(junk)
    expect(page.locator("#toasts")).to_contain_text("not a searoom game")
    page.locator("#file").set_input_files(download.value.path())
    expect(page.locator(".subtitle")).to_contain_text("Imported on turn 3")
    menu(hands, "Go back")
    page.get_by_label("Go back to").select_option("2")
    hands.button("Make a branch").click()
    expect(page.locator(".subtitle")).to_contain_text("Branch from turn 2")
    page.goto(url)
    expect(page.locator(".saved")).to_have_count(3)


def test_a_game_by_link_may_have_a_deadline_and_notifies_a_player_who_is_away(url, new_page):
    host, guest = Hands(page := new_page()), Hands(new_page())
    page.add_init_script(RECORD_NOTIFICATIONS)
    host.choose(url, "Soviet Raiders")
    host.button("A friend, by link").click()
    page.get_by_label("Time for a move").select_option("24")
    host.start_game()
    guest.page.goto(page.get_by_label("Private link").input_value())
    expect(page.locator("#strip .chip")).to_contain_text("Your orders by")
    host.press("To the chart")
    menu(host, "Notify me of my move")
    host.confirm()
    page.get_by_role("button", name="Call time").click()
    expect(page.locator("#toasts")).to_contain_text("not up")
    guest.press("To the chart")
    guest.confirm()
    expect(page.locator("#orders h2")).to_have_text("Set Groups and modes")
    assert page.evaluate("notified") == [["Your move", "Task Force · Soviet Raiders · US"]]


@pytest.mark.parametrize("how", ["rewind", "resignation"])
def test_a_combat_that_is_cut_short_leaves_the_screen(url, lobby, new_page, how):
    game_id, tokens = lobby.create("task-force/33.12", PEOPLE)
    table = lobby.table(game_id)
    for seat in tokens:
        table.ask_about(seat, ["defence"])
    seat = play(table, lambda view: view.question.kind == "fire_anti_air").seat
    page = join(new_page, url, game_id, tokens[seat]).page
    expect(page.locator("#tray")).to_be_visible()
    (other,) = set(tokens) - {seat}
    opponent = Seat(url, game_id, tokens[other])
    if how == "rewind":
        opponent.post("/rewind", turn=1)
        Hands(page).button("Agree").click()
        expect(page.locator("#orders h2")).to_have_text("Deploy your forces")
    else:
        opponent.post("/resign")
        expect(page.locator(".outcome")).to_be_visible()
    expect(page.locator("#tray")).to_be_hidden()
