"""Plays people's seats at a table, as the captain would."""

import searoom
from searoom.catalog import titles

FIRST = [title.first_scenario for title in titles().values()]
PEOPLE, SOLO = ("human", "human"), ("human", "captain")


def sit(lobby, scenario="task-force/33.12", players=PEOPLE, seed=1):
    return lobby.table(lobby.create(scenario, players, seed)[0])


def awaited(table):
    """The view of the first person who has a question, or of nobody if the game is over."""
    return table.view(next(iter(table.stored.questions), None))


def play(table, until=lambda view: False):
    """Gives the view at which it stopped."""
    captain = searoom.player("captain", 1)
    while (view := awaited(table)).question and not until(view):
        table.answer(view.seat, view.question.id, [captain.choose(view)])
    return view


def play_to_turn(table, turn):
    return play(table, lambda _: table.stored.game.turn >= turn)
