"""Brings a real game to a chosen moment, and hands it to the page."""

import re

import searoom
from tests.browser.hands import Hands
from tests.serving import seated


def play_until(url, lobby, page, scenario, moment, asks=None, options=None):
    """The captain plays the first seat until `moment(view, its next answer)` is true."""
    captain = searoom.player("captain", 1)
    for lobby.seed in range(100):
        game_id, tokens = lobby.create(scenario, ["human", "captain"], options=options)
        table, ((seat, token),) = lobby.table(game_id), tokens.items()
        if asks is not None:
            table.ask_about(seat, asks)
        while question := (view := table.view(seat)).question:
            if moment(view, option := captain.choose(view)):
                return _join(page, f"{url}/play/{game_id}#{token}"), table, view
            table.answer(seat, question.id, [option])
    raise LookupError(f"No game of {scenario} came to that moment.")


def take_over(url, lobby, page, game):
    """A person takes the first seat of a game that a test has set up."""
    game_id, token = seated(lobby, game)
    return _join(page, f"{url}/play/{game_id}#{token}"), lobby.table(game_id)


def _join(page, link):
    page.goto(link)
    close = page.get_by_role("button", name=re.compile("To the (chart|table)"))
    (hands := Hands(page)).click(close)
    return hands
