"""A pack's cards, places and scenarios: what can be written, and how a fault is reported."""

import re
from random import Random

import pytest

import searoom
from searoom.games.harpoon import events as e
from tests.conformance.harness import finish

FILES = {
    "ships.toml": """
[Otter]
name = "Otter"
type = "SS"
hull = 2
speed = 2
torpedo = 7
sonar = 5

[Ark]
name = "Ark Royal"
type = "CV"
hull = 4
asr = 2
flights = 3
sources = { hull = "public" }
""",
    "aircraft.toml": """
Harrier = { name = "Sea Harrier", kind = "fighter", carrier = true, radius = 4, bomb = 5 }
Atlantic = { name = "Atlantic", kind = "patrol", radius = 15, ssr = 2, asw = 3 }
""",
    "places.toml": """
"Andøya" = { hex = "2411", base = "nato" }
Bank = { hex = "2012" }
""",
    "scenarios/trial.toml": """
title = "Trial"
turns = 3
rules = "fighters"
victory = [
    { rule = "arrive", seat = "soviet", ships = ["Rogov"], at = ["Bodo"] },
    { rule = "sink", seat = "nato", ships = ["Krivak"], count = 2 },
    { rule = "points", station = "Basin+1" },
]

[[sides]]
seat = "soviet"
name = "Red"
groups = [{ ships = ["Rogov", "Krivak", "Krivak"], area = "Bank" }]

[[sides]]
seat = "nato"
name = "Blue"
groups = [{ ships = ["Ark", "Otter"], area = "2012 to 2013" }]
air = { Ark = { Harrier = 2 }, "Andøya" = { Atlantic = 1 } }
""",
}
SHIPS, AIRCRAFT, PLACES, TRIAL = FILES


def write(folder, files):
    (folder / "harpoon" / "scenarios").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / "harpoon" / name).write_text(text, encoding="utf-8")
    return folder


def start(folder, changed=None, seed=1):
    return searoom.new_game("harpoon/trial", seed, pack=write(folder, FILES | (changed or {})))


def played(game, seed=0):
    finish(game, ("random", "random"), seed)
    for step in game.settle():
        game.rules.check(game.setup, step.state)
    return game


def test_a_packs_ships_and_aircraft_fight_with_their_own_values(tmp_path):
    games = [played(start(tmp_path, seed=seed), seed) for seed in range(12)]
    events = [event for game in games for event in game.view("nato").log]
    attacks = [event.attack for event in events if isinstance(event, e.Committed)]
    assert {(a.firers, a.dice) for a in attacks if a.weapon == "torpedoes"} == {(("Otter",), (7,))}
    assert {a.source for a in attacks if a.weapon == "strike"} == {"Ark"}
    flights = [event for event in games[0].view("nato").log if isinstance(event, e.Plotted)]
    assert flights[0].origin == "2411"


def test_the_captain_plays_a_packs_scenario(tmp_path):
    game = finish(start(tmp_path), ("captain", "captain"))
    assert game.seats == ("soviet", "nato")
    assert isinstance(game.view(None).log[-1], e.GameEnded)


def test_a_packs_scenario_is_listed_after_the_games_own(tmp_path):
    listed = [s for s in searoom.scenarios(write(tmp_path, FILES)) if s.id.startswith("harpoon/")]
    assert [s.id for s in listed[-2:]] == ["harpoon/15", "harpoon/trial"]
    assert listed[-1].sides == {"soviet": "Red", "nato": "Blue"}


def test_a_card_replaces_the_games_own_in_that_game_alone(tmp_path):
    write(tmp_path, {SHIPS: 'Spruance = { name = "Spruance", type = "DD", hull = 9 }'})
    cards = (
        searoom.new_game("harpoon/1", pack=p).setup.ships["Spruance"] for p in (tmp_path, None)
    )
    assert [(card.hull, card.source) for card in cards] == [(9, "mine"), (2, "estimated")]


def test_letter_case_does_not_matter_in_fields_fixed_words_and_areas(tmp_path):
    trial = FILES[TRIAL].replace('rule = "sink"', 'RULE = "Sink"').replace('"nato"', '"NATO"')
    ships = FILES[SHIPS].replace('type = "SS"', 'Type = "ss"')
    typed = start(tmp_path / "a", {TRIAL: trial, SHIPS: ships}).setup
    assert typed.data == start(tmp_path / "b").setup.data
    assert typed.area(" BANK To basin + 1") == typed.area("Bank to Basin+1")


def test_an_early_win_is_not_taken_by_a_goal_that_is_judged_at_the_end(tmp_path):
    hold = 'victory = [{ rule = "hold", seat = "nato", ship = "Ark", at = "Bank+1" },'
    trial = FILES[TRIAL].replace("victory = [", hold).replace('["Bodo"]', '["2011"]')
    game = start(tmp_path, {TRIAL: trial})
    while game.result is None:
        question = game.question
        wishes = ("leave", "2011", 1) if question.seat == "soviet" else ()
        wishes = [w for w in wishes if w in question.options and question.kind != "set_radar"]
        game.answer([*wishes, *question.options][0])
    assert (game.turn, game.result.winner) == (1, "soviet")


ESCORTS = "{ ships = [" + '"Krivak", ' * 15 + '], area = "Bank" }, '
FAULTS = {
    SHIPS: [
        ("[Otter]", "[Otter", "not TOML"),
        ("hull = 2\n", "", "'Otter'.*missing required field `hull`"),
        ("hull = 2", "hull = 0", "'Otter'.*>= 1.*hull"),
        ("hull = 2", 'hull = "two"', "'Otter'.*Expected `int`.*hull"),
        ("speed = 2", "speed = 4", "'Otter'.*<= 3.*speed"),
        ("asr = 2", "asr = 4", "'Ark'.*<= 3.*asr"),
        ("sonar = 5", "sonar = -1", "'Otter'.*>= 0.*sonar"),
        ("sonar = 5", "sonars = 5", "'Otter'.*unknown field `sonars`"),
        ('"SS"', '"yacht"', "'Otter'.*'yacht'.*type"),
        ('"SS"', '"FF"', "'Otter': a surface ship cannot have a value for torpedo"),
        ('"CV"', '"SSN"', "'Ark': a submarine cannot have a value for asr"),
        ("{ hull =", "{ hul =", "'Ark'.*sources 'hul'; the nearest is 'hull'"),
        ("[Otter]", "[done]", "'done': the rules use that word"),
        ("[Otter]", '[" "]', "1 to 60 characters"),
        ("[Otter]", f"[{'O' * 61}]", "1 to 60 characters"),
    ],
    AIRCRAFT: [
        ("radius = 4", "radius = 0", "'Harrier'.*radius"),
        ("radius = 4", "radius = 4, flight = 5", "'Harrier'.*<= 4.*flight"),
        ('"patrol"', '"blimp"', "'Atlantic'.*'blimp'.*kind"),
        ("asw = 3", "bomb = 3", "'Atlantic': a patrol aircraft cannot have a value for bomb"),
        ("bomb = 5", "sonar = 5", "'Harrier': a fighter cannot have a value for sonar"),
    ],
    PLACES: [
        ('"2012"', '"2099"', "'Bank': '2099' is not a hex from 0101 to 3426"),
        ('"2012"', "2012", "'Bank'.*Expected `str`.*hex"),
        ('"2411"', '"2614"', "'Andøya': a base cannot be in neutral airspace"),
        ('"nato"', '"norway"', "'Andøya'.*'norway'.*base"),
        ("Bank", "BODO", "to replace 'Bodo', spell it the same way"),
        *(("Bank", name, "a name cannot be") for name in ('"Way to Go"', '"A+1"', "1813")),
    ],
    TRIAL: [
        ("turns = 3", "turns = 0", ">= 1.*turns"),
        ('title = "Trial"', "", "missing required field `title`"),
        ('"fighters"', '"lasers"', "'lasers'.*rules"),
        ('"fighters"', '"dummies"', 'Otter needs rules = "submarines" or later'),
        ('"fighters"', '"patrols"', 'Harrier needs rules = "strikes" or later'),
        ('"nato"\nname', '"soviet"\nname', "different seats"),
        ('"nato"\nname', '"blue"\nname', r"'blue'.*sides\[1\].seat"),
        ('groups = [{ ships = ["Rogov"', "# ", "soviet has no groups and no aircraft"),
        ('["Ark", "Otter"]', "[]", r"length >= 1.*groups\[0\].ships"),
        ('"Otter"', '"Oter"', "Unknown ship 'Oter'; the nearest is 'Otter'"),
        ('[{ ships = ["Rogov"', f'[{ESCORTS * 2}{{ ships = ["Rogov"', "at most 30 ships"),
        ('"Bank"', '"Bnak"', "Unknown place 'Bnak'; the nearest is 'Bank'"),
        ('"Bank"', '"Bank+10"', r"'Bank\+10' is too wide; the most is \+9"),
        ('"Bank"', '"2614"', "there is no sea in '2614'"),
        ('"Bank"', '"1801"', "Rogov cannot start in '1801', which is all ice shelf"),
        ('"Red"', '"Red"\nzone = "Basin"', "'Bank' is not all inside the zone 'Basin'"),
        ("Harrier", "Harier", "Unknown aircraft 'Harier'; the nearest is 'Harrier'"),
        ("Harrier = 2", "Harrier = 0", ">= 1.*air"),
        ("Harrier = 2", "Harrier = 4", "Ark holds only 3 flights"),
        ("Harrier = 2", "Atlantic = 1", "the Atlantic cannot fly from a carrier"),
        ("Atlantic = 1", "Atlantic = 13", "at most 12 patrol units"),
        ('"Andøya"', "Severomorsk", "Unknown base or carrier 'Severomorsk'"),
        ("{ Ark =", "{ Otter =", "Unknown base or carrier 'Otter'"),
        ('"sink"', '"ram"', "'ram'.*victory"),
        ('["Rogov"], at', '["Ark"], at', "Unknown own ship 'Ark'"),
        ('["Krivak"]', '["Otter"]', "Unknown enemy ship 'Otter'"),
        ('["Bodo"]', '["Bodo"], or_sunk = ["Krivak"]', "Unknown enemy ship 'Krivak'"),
        ("count = 2", "count = 3", "count = 3 is more than the 2 that could count"),
        ('["Bodo"]', '["Bodo"], count = 3, or_sunk = ["Ark"]', "more than the 2 that could"),
        ('["Bodo"]', '["1801"]', "no Rogov can sail to 1801"),
        ('"Red"', '"Red"\nzone = "Bank+1"', "no Rogov can sail to Bodo"),
        ('"Basin+1"', '"Bassin+1"', "Unknown place 'Bassin'"),
        ("victory = [", 'victory = [{ rule = "station", at = "Bank" },', 'only one "station"'),
        ("victory = [", 'victory = [{ rule = "hits", ships = ["Iowa"] },', "Unknown ship 'Iowa'"),
        (
            "victory = [",
            'victory = [{ rule = "hold", seat = "nato", ship = "Ark", at = "1801" },',
            "no Ark can sail to 1801",
        ),
    ],
}


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [pytest.param(file, *fault, id=fault[2]) for file in FAULTS for fault in FAULTS[file]],
)
def test_a_fault_is_refused_with_its_file_and_its_cause(tmp_path, file, right, wrong, cause):
    with pytest.raises(searoom.BadInput, match=rf"{file.split('/')[-1]}\b.*{cause}"):
        start(tmp_path, {file: FILES[file].replace(right, wrong)})


@pytest.mark.parametrize("name", ["TF 1", "Bodo", "Krivak 2"])
def test_a_ship_cannot_share_its_name_with_a_counter_a_base_or_another_ship(tmp_path, name):
    changed = {
        SHIPS: FILES[SHIPS].replace("[Otter]", f'["{name}"]'),
        TRIAL: FILES[TRIAL].replace("Otter", name),
    }
    with pytest.raises(searoom.BadInput, match=f"trial.toml: two things are called '{name}'"):
        start(tmp_path, changed)


VALUES = [
    (f, found) for f, text in FILES.items() for found in re.finditer(r'"[^"]*"|\b\d+\b', text)
]
WORDS = ['""', '"Ark"', '"Otter"', '"Merchant"', '"nato"', '"soviet"', '"strike"', '"1801+3"']
WORDS += ['"Keflavik"', '"3426"', '"Severomorsk+9"', '"missiles"', '"FF"', '"0101"']
NUMBERS = ["0", "1", "3", "12", "20", "-1"]


def test_a_pack_with_one_value_changed_is_refused_or_plays_to_the_end(tmp_path):
    rng, fates = Random(1), []
    for seed in range(100):
        file, found = rng.choice(VALUES)
        value = rng.choice(NUMBERS if found[0].isdecimal() else WORDS)
        text = found.string[: found.start()] + value + found.string[found.end() :]
        try:
            game = start(tmp_path, {file: text}, seed)
        except searoom.BadInput as refusal:
            fates.append("refused" if ".toml" in str(refusal) else str(refusal))
        else:
            fates.append(played(game, seed).result and "played")
    assert set(fates) == {"refused", "played"}
