"""What the screen shows and offers, and how the table runs a path."""

import pytest

from searoom.games.harpoon import events as e
from searoom.games.harpoon.scene import PRESENTER
from searoom.games.harpoon.state import Sortie
from searoom.scene import Act, Choices, Stepper
from searoom.table import Lobby
from tests.games.harpoon.kit import NATO, SOVIET, on_screen, ship
from tests.serving import seated

FAR = {"TF A": "Krivak at 3005"}


class Clicks:
    """NATO's screen."""

    def __init__(self, view):
        self.view = view
        self.do(Act())

    def do(self, act):
        self.scene = PRESENTER.scene(self.view, act.pick, act.focus, {})

    def hex(self, place):
        self.do(self.lit[place])

    def press(self, label):
        groups = [b.buttons for b in self.scene.inspector.blocks if isinstance(b, Choices)]
        buttons = [button for group in (self.scene.prompt.verbs, *groups) for button in group]
        self.do(next(button.act for button in buttons if button.label == label))

    @property
    def lit(self):
        return {area.cells[0]: area.act for area in self.scene.areas if area.style == "lit"}

    @property
    def steppers(self):
        return {b.label: b for b in self.scene.inspector.blocks if isinstance(b, Stepper)}

    @property
    def send(self):
        return self.scene.prompt.confirm.act.send


def clicks(units, **details):
    return Clicks(on_screen(units, **details).game.view(NATO))


def at_table(tmp_path, units, **details):
    lobby = Lobby(tmp_path)
    return lobby.table(seated(lobby, on_screen(units, **details).game)[0])


def say(table, *options):
    table.answer(NATO, table.view(NATO).question.id, options)


def test_speed_follows_the_path_unless_more_was_chosen():
    screen = clicks({"TF 1": "Knox at 1812"} | FAR, phase="declare")
    assert set(screen.lit) == set(screen.view.setup.sea.within("1812", 3))
    screen.hex("1814")
    assert screen.send == (2, False, "1813", "1814", "end")
    screen.hex("1813")
    assert screen.send == (1, False, "1813", "end")
    screen.press("3")
    screen.press("Radar off")
    screen.hex("1913")
    assert screen.send == (3, True, "1813", "1913", "end")


def test_a_whole_path_runs_through_its_empty_windows_in_one_request(tmp_path):
    units = {"TF 1": "Knox at 1812", "TF 2": "Perry at 1010", "TF A": "Krivak at 2114"}
    table = at_table(tmp_path, units, phase="declare", cup=["TF 2"], ssms=False)
    say(table, 3, False, "1813", "1814", "1815", "end")
    view = table.view(NATO)
    assert (view.known.board.hexes["TF 1"], view.question.about.force) == ("1815", "TF 2")
    assert not table.chairs[NATO].notice


def test_a_path_halts_where_there_is_something_to_fire_at(tmp_path):
    units = {"TF 1": "Spruance at 1812", "TF A": "Krivak at 1816"}
    table = at_table(tmp_path, units, phase="declare", rules="guns")
    say(table, 3, "1813", "1814", "1815", "end")
    view = table.view(NATO)
    assert (view.known.board.hexes["TF 1"], view.question.kind) == ("1813", "engage")


def test_doctrine_answers_every_question_of_an_order_that_it_has_begun(tmp_path):
    t = on_screen({"TF A": "Kirov at 1814 sees TF 1", "TF 1": "Burke, Knox, Perry at 1812"})
    t.fire("TF A", "TF 1")
    t.answer("done", seat=SOVIET)
    lobby = Lobby(tmp_path)
    table = lobby.table(seated(lobby, t.game)[0])
    table.ask_about(NATO, [])
    assert any(isinstance(event, e.CombatEnded) for event in table.view(NATO).log)


def test_the_odds_of_a_salvo_are_those_of_the_dice():
    units = {"TF 1": "Firer at 1812 sees TF A", "TF A": "Hulk at 1813"}
    screen = clicks(units, cards={"Firer": ship(short_ssm=1), "Hulk": ship(hull=2)})
    screen.press("Missiles")
    odds = {chance.label: chance.chance for chance in screen.scene.prompt.odds}
    assert odds == pytest.approx({"Sinking": 1 / 6, "Damage": 3 / 6, "No effect": 2 / 6})
    screen.press("Missiles")
    assert (screen.send, screen.scene.prompt.confirm.label) == (("done",), "Hold fire")


def test_a_strike_is_cut_into_flights_of_the_chosen_size():
    units = {"TF 1": "Nimitz at 1812 sees TF A", "TF A": "Krivak at 1813"}
    screen = clicks(units, air={"Nimitz": {"A-6": 2}})

    def sorties():
        about = screen.view.rehearse(screen.send[:-1]).about
        return about.attacks[0].sorties

    screen.press("Air strike")
    if "A-6, bombs" not in screen.steppers:
        screen.press("Bombs")
    for _ in range(3):
        screen.do(screen.steppers["A-6, bombs"].less)
    screen.press("Short ASMs")
    assert sorties() == (
        Sortie("A-6", 4, "bomb"),
        Sortie("A-6", 1, "bomb"),
        Sortie("A-6", 3, "short"),
    )
    assert (screen.steppers["A-6, bombs"].most, screen.steppers["A-6, bombs"].more) == (5, None)
    screen.press("2")
    assert [sortie.count for sortie in sorties()] == [2, 2, 1, 2, 1]


def test_an_undetected_counter_is_drawn_alike_whatever_it_holds():
    scenes = [
        clicks({"TF 1": "Knox at 1812", "TF A": one, "TF B": other}, phase="declare").scene
        for one, other in (
            ("Kirov at 1815", "dummy at 1810"),
            ("dummy at 1815", "Kirov at 1810"),
        )
    ]
    assert scenes[0] == scenes[1]
    assert {token.side for token in scenes[0].tokens if token.id == "TF A"} == {"unknown"}


def test_the_log_tells_of_a_move_in_one_line():
    t = on_screen({"TF 1": "Knox at 1812"} | FAR, phase="declare")
    t.declare(2, radar=True)
    t.step("1813", "1814")
    line = PRESENTER.lines(t.game.view(NATO))[-1]
    assert (line.text, line.cells) == ("steams to 1814 at speed 2, radar on.", ["1813", "1814"])
