"""What holds for any attack, checked on random ones."""

import random

import msgspec
import pytest

from searoom.games.third_fleet import events as e
from searoom.games.third_fleet.rules import RULES, ammunition
from tests.games.third_fleet.fighting import LOGISTICS, ready, reports

SEEDS = range(40)
FLEET = ("Nimitz", "Ticonderoga", "Leahy", "Perry", "Knox", "Western boats", "Wasp", "FC")
RAIDERS = {
    "torpedo": ("Akula at 1011", "Kilo at 1011 damaged"),
    "ssm": ("Tu-26 on Petro", "Tu-16G on Petro damaged"),
    "bombs": ("Su-24 on Petro", "MiG-21 on Petro damaged"),
    "close": ("Kirov at 1011", "Krivak at 1011 damaged"),
}


def random_attack(kind, seed):
    luck = random.Random(f"{kind} {seed}")
    allied = {f"Ship {n}": f"{luck.choice(FLEET)} at 1010 local" for n in range(luck.randint(1, 6))}
    if allied["Ship 0"].startswith("Nimitz"):
        allied["Tomcat"] = "F-14A on Ship 0 cap"
    number = 1 if kind == "torpedo" else luck.randint(1, 3)
    soviet = {f"Raider {n}": luck.choice(RAIDERS[kind]) for n in range(number)}
    cards = {}
    if kind == "bombs" and seed % 2:  # Few bombs and heavy flak, so that points run short.
        cards = {name: {"bomb": (2, 1)} for name in soviet}
        cards |= {name: {"close": (60, 60)} for name in allied if name != "Tomcat"}
    t = ready(
        allied,
        soviet,
        *soviet,
        to={"ssm": "1012", "bombs": "1010"}.get(kind, ""),
        cards=cards,
        options=(*LOGISTICS, "nuclear", "close_combat"),
        turn=4,
    )
    t.game = t.game.fork(seed)
    t.answer((kind, "1010"))
    while t.asking[1] not in ("command", "activate", "choose_segment"):
        t.answer("pass" if t.asking[1] == "engage" else luck.choice(t.options))
    return t


@pytest.mark.parametrize("kind", RAIDERS)
def test_every_split_is_legal_and_adds_up(kind):
    for seed in SEEDS:
        t = random_attack(kind, seed)
        for shot in reports(t):
            if shot.half == () or (shot.flak and shot.flak.hit):
                continue
            assert sum(shot.aims.values()) == sum(shot.shots.values())
            assert set(shot.aims) <= set(shot.half or shot.targets)
            assert min(shot.aims.values()) >= 1
            assert len(shot.aims) <= (2 if kind == "torpedo" else 6)
            assert {name: each.points for name, each in shot.struck.items()} == shot.aims


def test_after_flak_the_points_left_go_to_as_many_of_the_same_targets_as_they_can():
    thinned = 0
    for seed in range(150):
        t = random_attack("bombs", seed)
        (raid,) = reports(t)
        declared, hit = t.log(e.Aimed)[0].points, raid.flak.hit if raid.flak else ()
        left = sum(
            (shot.value, shot.after_flak, 0)[hit.count(shot.unit)] for shot in raid.attack.shots
        )
        assert sum(raid.aims.values()) == left
        assert set(raid.aims) <= set(declared)
        assert len(raid.aims) == min(len(declared), left)
        thinned += 0 < len(raid.aims) < len(declared)
    assert thinned


@pytest.mark.parametrize("kind", RAIDERS)
def test_no_attack_overspends_or_logs_what_cannot_be_read_back(kind):
    for seed in SEEDS:
        t = random_attack(kind, seed)
        for holder, rows in t.board.used.items():
            assert all(ammunition.left(t.setup, t.board, holder, row) >= 0 for row in rows)
        RULES.check(t.setup, t.board)
        for event in t.log():
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
