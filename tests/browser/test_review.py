from playwright.sync_api import expect

import searoom
from tests.browser.hands import Hands


def test_a_game_is_reviewed_exported_and_played_on(url, lobby, new_page, tmp_path):
    game_id, tokens = lobby.create("task-force/33.12", ["human", "captain"])
    table, captain, page = lobby.table(game_id), searoom.player("captain", 1), new_page()
    page.goto(f"{url}/review/{game_id}#{tokens['us']}")
    expect(page.get_by_role("alert")).to_contain_text("opens when the game ends")

    while question := (view := table.view("us")).question:
        table.answer("us", question.id, [captain.choose(view)])
    page.reload()
    (hands := Hands(page)).settle()
    when, enemy = page.locator(".transport p"), page.locator(".token.hostile")
    expect(when).to_contain_text("The end")
    hands.click(page.locator(".lanes .launch").first)
    hands.click(page.locator(".watch").first)
    hands.button("Instant").click()
    hands.press("Back to the chart")

    page.keyboard.press("Home")
    expect(when).to_contain_text("· 1 of")
    second = table.history().turns[2]
    page.get_by_label("Moment").fill(str(second - 1))
    page.keyboard.press("ArrowRight")
    expect(when).to_contain_text(f"Turn 2 · {second + 1} of")
    expect(enemy.filter(has_text="TF 1")).to_have_count(1)
    hands.press("Truth overlay")
    expect(enemy.filter(has_text="TF 1")).to_have_count(0)
    hands.press("Soviet view")
    expect(page.locator("#roster")).to_contain_text("Grozny")

    with page.expect_download() as download:
        hands.press("Export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    kept, asked = new_page(), []
    kept.on("request", lambda request: asked.append(request.url))
    kept.goto(file.as_uri())
    (reader := Hands(kept)).settle()
    reader.press("Previous")
    reader.press("As it was")
    symbol = kept.locator(".token.hostile .body use").first
    assert symbol.evaluate("use => use.getBBox().width") > 0
    reader.press("Score")
    expect(kept.locator(".outcome h1")).to_have_text(table.scene("us").outcome.title)
    assert [address for address in asked if not address.startswith("data:")] == [file.as_uri()]

    hands.press("Play on from here")
    hands.button("Play as Soviet").click()
    page.wait_for_url("**/play/**")
    expect(page.locator("#strip")).to_contain_text("Turn 2")
    expect(page.locator("#roster")).to_contain_text("Grozny")
