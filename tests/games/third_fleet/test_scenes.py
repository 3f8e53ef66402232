"""What the screen offers, and what its clicks send."""

import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.odds import PROCEDURES
from searoom.games.third_fleet.scene import PRESENTER
from searoom.games.third_fleet.state import ALLIED
from searoom.scene import Act, Choices, Note
from tests.games.third_fleet.kit import base, table

FAR = {"Krivak": "Krivak at 3025"}


class Clicks:
    """The Allied screen."""

    def __init__(self, t):
        self.t = t
        self.do(Act())

    def do(self, act):
        for answer in act.send:
            self.t.game.answer(answer, ALLIED)
        self.scene = PRESENTER.scene(self.t.game.view(ALLIED), act.pick, act.focus, {})
        return self

    def unit(self, name):
        flights = [f for b in self.scene.airbases for _, box in b.boxes for f in box]
        acts = {f.name: f.act for f in flights}
        acts |= {unit.name: squad.act for squad in self.scene.roster for unit in squad.units}
        return self.do(acts[name])

    def hex(self, place):
        return self.do(self.lit[place])

    def press(self, label):
        blocks = self.scene.inspector.blocks if self.scene.inspector else ()
        groups = [self.scene.prompt.verbs, *(b.buttons for b in blocks if isinstance(b, Choices))]
        return self.do(next(b.act for group in groups for b in group if b.label == label))

    def confirm(self):
        return self.do(self.scene.prompt.confirm.act)

    @property
    def lit(self):
        return {area.cells[0]: area.act for area in self.scene.areas if area.style == "lit"}

    @property
    def label(self):
        return self.scene.prompt.confirm.label

    @property
    def warnings(self):
        return [b.rule for b in self.scene.inspector.blocks if isinstance(b, Note) and b.warning]


def test_the_lit_hexes_are_those_in_which_a_force_may_stop():
    t = table({"Perry": "Perry at 1010"}, {"Kilo": "Kilo at 1012"}, segment="allied surface")
    lit = Clicks(t).unit("Perry").lit
    assert set(lit) == {h for h, far in t.setup.sea.around("1010").items() if far <= 4} - {"1012"}


def test_a_path_goes_round_mines_if_it_can_and_warns_if_it_cannot():
    state = {"mines": {"1011": 1}}
    t = table({"Perry": "Perry at 1010"}, FAR, segment="allied surface", state=state)
    screen = Clicks(t).unit("Perry").hex("1012")
    assert ("1011" in screen.scene.prompt.confirm.act.send, screen.warnings) == (False, [])
    assert screen.hex("1014").warnings == ["12.2"]


def test_the_odds_before_an_attack_are_those_of_the_odds_procedure():
    allied = {"Phila": "Los Angeles at 1010"}
    t = table(allied, {"Kilo": "Kilo at 1013 local"}, segment="allied submarine")
    screen = Clicks(t).unit("Phila").hex("1013")
    exact = PROCEDURES["asw"](asw=9, sub="ss", defense=6).odds().outcomes
    shown = [chance.chance for chance in screen.scene.prompt.odds]
    assert shown == pytest.approx([exact.get(fate, 0) for fate in ("sunk", "damaged", "none")])
    screen.confirm()
    assert (t.last(e.Moved).hex, t.last(e.AttackBegan).attack.target) == ("1012", "Kilo")


def test_full_speed_lights_one_more_ring_and_warns():
    t = table({"Phila": "Los Angeles at 1010"}, FAR, segment="allied submarine")
    screen = Clicks(t).unit("Phila")
    assert "1014" not in screen.lit
    assert screen.press("Full speed").hex("1014").warnings == ["9.2"]
    screen.confirm()
    assert t.board.vessels["Phila"].hex == "1014"


def test_a_change_of_role_keeps_the_target_and_changes_the_points():
    allied = {"Gwash": "Nimitz at 1010", "F-18C": "F-18C on Gwash"}
    t = table(allied, {"Krivak": "Krivak at 1016 local"}, segment="allied air")
    Clicks(t).unit("F-18C").press("Bombs").press("Both").confirm()
    assert [shot.value for shot in t.last(e.AttackBegan).attack.shots] == [22]


def test_a_flight_is_offered_its_way_home_and_warned_of_another_airfield():
    bases = {"Adak": base("1010"), "Shemya": base("1020")}
    t = table({"P-3": "P-3 on Adak"}, FAR, bases=bases, segment="allied air")
    screen = Clicks(t).unit("P-3").hex("1018").confirm()
    assert (screen.label, screen.warnings) == ("Land at Adak", [])
    assert (screen.hex("1020").label, screen.warnings) == ("Land at Shemya", ["5.4"])


def test_a_ship_docks_and_casts_off_without_leaving_the_hex():
    details = {"bases": {"Adak": base("1010")}, "segment": "allied surface"}
    for flags, verb, docked in (("", "Dock", True), (" docked", "Cast off", False)):
        t = table({"Perry": f"Perry at 1010{flags}"}, FAR, **details)
        Clicks(t).unit("Perry").press(verb).confirm()
        assert (t.board.vessels["Perry"].hex, t.board.vessels["Perry"].docked) == ("1010", docked)


def test_one_click_groups_every_stack_before_play():
    allied = {f"{kind} {n}": f"{kind} at 101{n}" for kind in ("Perry", "Knox") for n in (1, 5)}
    t = table(allied, FAR, phase="setup", turn=0)
    Clicks(t).confirm()
    groups = {name: ship.group for name, ship in t.board.vessels.items() if name in allied}
    assert groups == {"Perry 1": 1, "Knox 1": 1, "Perry 5": 2, "Knox 5": 2}


@pytest.mark.parametrize(
    "focus",
    ["plan:|||", "plan:9999,|ssm|nowhere|1", "bend:1010||x|", "edit:role|Perry|x", "edit:tick|x"],
)
def test_a_focus_that_means_nothing_is_ignored(focus):
    t = table({"Perry": "Perry at 1010"}, FAR, segment="allied surface")
    screen = Clicks(t).do(Act(("Perry",), focus=focus))
    assert screen.scene.prompt.text == "Perry: 4 hexes left"
