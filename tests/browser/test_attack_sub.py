import re

from playwright.sync_api import expect

from tests.browser.hands import Hands
from tests.browser.staging import play_until

expect.set_options(timeout=20_000)


def held(view, kind):
    return [card for card in view.known.hand if view.known.setup.cards[card].type == kind]


def card(page, number):
    return page.locator(f'#hand [data-card="{number}"] .card')


def test_sub_duel_is_played_from_the_home_page_to_the_result(url, new_page):
    hands = Hands(page := new_page())
    hands.start(url, "Sub Duel")
    expect(page.locator("#hand .card")).to_have_count(5)
    hands.play()
    expect(page.locator(".outcome h1")).to_have_text(re.compile("Victory|Defeat|A draw"))
    expect(page.locator(".outcome")).to_contain_text("sunk")


def test_an_evasion_card_rises_with_its_effect_and_the_draw_is_played_out(url, lobby, new_page):
    def can_evade(view, _):
        options = view.question.options[1:] if view.question.kind == "react_to_attack" else ()
        return held(view, "WL") and any(number in held(view, "EA") for _, number in options)

    hands, _, view = play_until(url, lobby, page := new_page(), "attack-sub/13a", can_evade)
    evasion = card(page, held(view, "EA")[0])
    expect(evasion).to_contain_text(re.compile(r"Hit \d+% to \d+%"))
    expect(card(page, held(view, "WL")[0])).to_contain_text("Your turn only · 1.4")
    expect(page.locator("#arrows .head")).to_have_count(1)
    hands.click(evasion)
    expect(page.locator(".gauge")).to_contain_text("was")
    hands.confirm()
    expect(page.locator("#middle .drawn").first).to_be_visible()
    expect(page.locator("#tab")).to_contain_text(re.compile(r"Draw [0-7X], needing"))


def test_a_search_is_changed_by_clicking_ships_and_verbs(url, lobby, new_page):
    def can_choose(view, _):
        return view.known.board.turn <= 2 and view.can_imagine and held(view, "APS")

    hands, table, view = play_until(url, lobby, page := new_page(), "attack-sub/13a", can_choose)
    hands.click(card(page, held(view, "APS")[0]))
    for name in ("Baltimore", "Ivan Rogov", "Ping"):
        hands.press(name)
    assert hands.question == "Baltimore pings Skvortsov"
    hands.confirm()
    played = table.view("nato").log[len(view.log)]
    assert (played.unit, played.deed, played.targets) == ("Baltimore", "ping", ("Skvortsov",))


def test_a_discard_shows_which_card_the_enemy_will_see(url, lobby, new_page):
    def has_not_acted(view, _):
        return view.can_imagine and len(view.question.options) > 1

    hands, table, view = play_until(url, lobby, page := new_page(), "attack-sub/13b", has_not_acted)
    under, top = view.known.hand[:2]
    hands.press("Discard")
    for number in (top, under):
        hands.click(card(page, number))
    expect(card(page, top)).to_contain_text("Seen on top")
    hands.press("Discard 2 and end turn")
    discarded = table.view("soviet").log[len(view.log) - 1 :]
    assert [(e.count, e.top) for e in discarded if hasattr(e, "top") and e.seat == "nato"] == [
        (2, top)
    ]


def test_the_first_move_is_an_option_on_the_new_game_page(url, new_page):
    (page := new_page()).goto(f"{url}/new?scenario=attack-sub/13d")
    choice = page.get_by_role("group", name="First move").get_by_role("button", name="Argentine")
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Start game").click()
    expect(page.locator("#tab")).to_contain_text("Turn 1 · Argentine")
    expect(page.locator("#tab")).not_to_contain_text("cuts")
