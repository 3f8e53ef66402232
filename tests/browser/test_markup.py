from playwright.sync_api import expect

from searoom.games.task_force.scene.plot import plot_of
from tests.browser.staging import play_until

expect.set_options(timeout=20_000)


def test_a_pencil_mark_is_private_text_that_outlasts_a_reload(url, lobby, new_page):
    page = new_page()
    hands, table, _ = play_until(url, lobby, page, "task-force/33.12", lambda *_: True)
    where = hands.button("Hex 21A").bounding_box()
    hands.press("Pencil a mark")
    page.mouse.click(where["x"] + where["width"] / 2, where["y"] + where["height"] / 2)
    page.get_by_label("Mark", exact=True).fill("<b>ambush</b>")
    page.keyboard.press("Enter")
    expect(hands.button("Rub out")).to_be_visible()
    assert not table.can_undo("us")  # The click did not reach the lit hex under it.
    assert all("ambush" not in token.label for token in table.scene("soviet").tokens)
    hands.confirm()
    page.reload()
    hands.settle()
    hands.press("<b>ambush</b> at 21A")
    hands.press("Rub out")
    expect(page.locator("#chart")).not_to_contain_text("ambush")


def test_contacts_are_labelled_joined_and_dismissed(url, lobby, new_page):
    def fresh(view):
        turn = view.known.turn.number
        found = [c for c in plot_of(view).contacts if c.last.hex and c.last.turn >= turn - 1]
        return sorted([c for c in found if not c.gone], key=lambda contact: contact.last.number)

    def has_two(view, _):
        return view.question.kind == "choose_group" and len(fresh(view)) == 2

    hands, _, view = play_until(url, lobby, page := new_page(), "task-force/33.22", has_two)
    older, newer = (contact.name for contact in fresh(view))
    page.get_by_role("tab", name="Contacts").click()
    hands.click(page.locator("#tab button", has_text=f"{newer}:"))
    page.get_by_label("Label").fill("Moskva?")
    page.keyboard.press("Enter")
    expect(page.locator("#chart")).to_contain_text(f"{newer} Moskva?")

    hands.press(older, "#inspector")
    expect(page.locator("#tab")).not_to_contain_text(f"{older}:")
    hands.press(older, "#inspector")
    expect(page.locator("#tab")).to_contain_text(f"{older}:")

    hands.press("Dismiss")
    expect(page.locator("#chart")).not_to_contain_text("Moskva?")
    expect(page.locator("#tab")).to_contain_text("dismissed")
    hands.press("Restore")
    expect(page.locator("#chart")).to_contain_text("Moskva?")
