"""A pack's counters, charts, places and scenarios: what can be written, and how a fault reads."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest

import searoom
from searoom.catalog.registry import prepare
from searoom.games.third_fleet.data.load import FOLDER
from searoom.games.third_fleet.data.options import SWITCHES

FILES = {
    "vessels.toml": """
[Otter]
type = "SS"
nations = ["NL"]
names = ["Zeehond"]
move = [2, 1]
defence = 7
torpedo = [17, 11]
boxes = { torpedo = 4 }
sources = { defence = "public" }

["Ark Royal"]
type = "CV"
nations = ["UK", "ES"]
move = [4, 3]
defence = 6
area = [3, 2]
wings.UK = ["Phantom"]
""",
    "aircraft.toml": """
Phantom = { type = "INT", nations = ["UK"], move = 24, anti_air = [6, 3] }
Neptune = { type = "RCN", nations = ["NL"], move = 50, asw = [3, 1] }
""",
    "charts.toml": (FOLDER / "charts.toml").read_text("utf-8"),
    "maps/caribbean/places.toml": """
bases.Cozumel = { hex = "0513", nation = "UK", close = 4, port = true, airfield = true }
off_map.Gander = { nation = "CA", zone = "AT", hex = "3506", distance = 20 }
places.Bank = "1417"
areas.Approaches = ["1419", "1420"]
""",
    "scenarios/trial.toml": """
title = "Trial"
map = "caribbean"
turns = 4
par = 5
advanced = true
weather = true
victory = [
    { rule = "deliver", seat = "allied", types = ["FT"], primary = ["Key West"] },
    { rule = "infiltrate", seat = "soviet", at = ["Approaches"], points = 8 },
    { rule = "prize", vessel = "Otter", points = 9 },
    { rule = "raid" },
]

[[sides]]
seat = "soviet"
name = "Red"
nations = ["VE"]
mines = { Cozumel = 2 }
forces = [
    { at = "Cienfuegos", units = ["2 Osa CU", "Kilo", "3 MiG-23 CU"] },
    { at = "1720", units = ["Latin frigate VE"] },
]

[[sides]]
seat = "allied"
name = "Blue"
forces = [
    { at = "Bank", units = ["Ark Royal", "2 FT"], aboard = { FT = "RH-53" } },
    { at = "1418", units = ["Otter"] },
    { at = "Gander", units = ["Neptune"] },
]
""",
}
VESSELS, AIRCRAFT, CHARTS, PLACES, TRIAL = FILES


def write(folder, changed=None):
    for name, text in (FILES | (changed or {})).items():
        (path := folder / "third-fleet" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def start(folder, changed=None, seed=1, options=None):
    return searoom.new_game("third-fleet/trial", seed, options, write(folder, changed))


def played(game, seed=0):
    rng = Random(seed)
    while game.result is None:
        game.answer(rng.choice(game.question.options))
    for step in game.settle():
        game.rules.check(game.setup, step.state)
    return game


def test_a_packs_units_start_where_it_says_with_its_values(tmp_path):
    game = pickle.loads(pickle.dumps(start(tmp_path)))
    board, setup = game.view(None).known.board, game.setup
    assert (board.vessels["Zeehond"].hex, setup.vessels["Zeehond"].torpedo) == ("1418", (17, 11))
    assert (board.vessels["Ark Royal"].hex, board.mines) == ("1417", {"0513": 2})
    assert {name: board.squadrons[name].base for name in ("Phantom", "RH-53", "Neptune")} == {
        "Phantom": "Ark Royal",
        "RH-53": "FT 1",
        "Neptune": "Gander airfield",
    }
    assert played(game).turn == 4


def test_the_example_in_the_manual_plays(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "packs.md").read_text("utf-8")
    parts, trial = re.findall(r"```toml\n(.*?)```", page.partition("## 3rd Fleet")[2], re.S)
    files = dict(re.findall(r"# (.*)\n(.*)", parts)) | {TRIAL: trial}
    assert files.keys() == FILES.keys()
    assert played(start(tmp_path, files)).turn == 6


def test_a_packs_scenario_is_listed_with_the_allied_seat_first(tmp_path):
    (listed,) = (s for s in searoom.scenarios(write(tmp_path)) if s.id == "third-fleet/trial")
    assert list(listed.sides.items()) == [("allied", "Blue"), ("soviet", "Red")]


def test_a_packs_places_are_added_to_the_maps_own(tmp_path):
    havana = 'bases.Havana = { hex = "1211", nation = "CU", close = 2, port = true }\n'
    sites = start(tmp_path, {PLACES: havana + FILES[PLACES]}).setup.sites
    assert {"Cozumel port", "Mayport port", "Eglin airfield"} < sites.keys()
    assert (sites["Havana port"].close, "Havana airfield" in sites) == (2, False)


def test_a_chart_or_a_class_replaces_the_games_own_in_that_game_alone(tmp_path):
    kilo = 'Kilo = { type = "SS", nations = ["SU"], move = [1, 1], defence = 12 }\n'
    changed = {CHARTS: f"raid = {[4] * 10}", VESSELS: kilo + FILES[VESSELS]}
    setup, usual = start(tmp_path / "a", changed).setup, start(tmp_path / "b").setup
    assert (setup.charts.raid[0], usual.charts.raid[0]) == (4, 0)
    assert (setup.data.vessels["Kilo"].defence, usual.data.vessels["Kilo"].defence) == (12, 6)
    assert setup.charts.combat == usual.charts.combat


@pytest.mark.parametrize(
    ("file", "right", "typed"),
    [
        (TRIAL, "2 Osa CU", " 2  osa\\tcu "),
        (TRIAL, "Latin frigate VE", "1 LATIN\u00a0FRIGATE ve"),
        (TRIAL, '"Key West"', '"key  west "'),
        (TRIAL, '"Cienfuegos"', '"CIENFUEGOS"'),
        (TRIAL, '"Approaches"', '"approaches"'),
        (TRIAL, "Cozumel", "cozumel"),
        (TRIAL, 'FT = "RH-53"', 'ft = "rh-53"'),
        (TRIAL, 'vessel = "Otter"', 'Vessel = "otter"'),
        (TRIAL, 'rule = "deliver", seat = "allied"', 'RULE = "Deliver", seat = "Allied"'),
        (VESSELS, "{ torpedo = 4 }", "{ Torpedo = 4 }"),
        (VESSELS, 'wings.UK = ["Phantom"]', 'wings.uk = ["phantom "]'),
        (CHARTS, "allied = { SS", "Allied = { ss"),
    ],
)
def test_letter_case_and_spacing_do_not_matter(tmp_path, file, right, typed):
    assert right in FILES[file]
    changed = {file: FILES[file].replace(right, typed)}
    assert start(tmp_path / "a", changed).setup.data == start(tmp_path / "b").setup.data


FAULTS = {
    VESSELS: [
        ("[Otter]", "[Otter", "not TOML"),
        ("defence = 7\n", "", "'Otter'.*missing required field `defence`"),
        ("defence = 7", "defence = 0", "'Otter'.*>= 1.*defence"),
        ("defence = 7", 'defence = "seven"', "'Otter'.*Expected `int`.*defence"),
        ("defence = 7", "defense = 7", "'Otter'.*unknown field `defense`"),
        ("[2, 1]", "2", "'Otter'.*Expected `array`.*move"),
        ("[2, 1]", "[9, 1]", "'Otter'.*<= 8.*move"),
        ("[17, 11]", "[17, -1]", "'Otter'.*>= 0.*torpedo"),
        ("[17, 11]", "[11, 17]", "'Otter': the damaged side of torpedo is above its front"),
        ('"SS"', '"yacht"', "'Otter'.*'yacht'.*type"),
        ('"SS"', '"FF"', "'Otter': type FF cannot have a value for torpedo"),
        ('"CV"', '"SN"', "'Ark Royal': type SN cannot have a value for area"),
        ('["NL"]', '["XX"]', "'Otter'.*'XX'.*nations"),
        ('["NL"]', "[]", "'Otter'.*length >= 1.*nations"),
        ("{ torpedo = 4 }", "{ fuel = 4 }", "its torpedo could never fire.*has no torpedo"),
        ("{ torpedo = 4 }", "{ rum = 4 }", "'Otter'.*'rum'.*boxes"),
        ("area = [3, 2]", "cruise = [3, 2]", "its cruise could never fire"),
        ("area = [3, 2]", "ssm = { value = [3, 2], range = 9 }", "<= 8.*ssm.range"),
        ("area = [3, 2]", "ssm = { value = [2, 3], range = 1 }", "damaged side of ssm"),
        ("{ defence =", "{ defense =", "sources 'defense'; the nearest is 'defence'"),
        ('"Phantom"', '"Fantom"', "Unknown aircraft 'Fantom'; the nearest is 'Phantom'"),
        ('"Phantom"', '"Phantom", ' * 17, "length <= 16.*wings"),
        ("wings.UK", "wings.US", "'Ark Royal': Unknown nation of this class 'US'"),
        ('"Zeehond"', '" "', "1 to 40 characters"),
        ("[Otter]", '[" Otter"]', "no spare spaces"),
        ("[Otter]", f"[{'O' * 41}]", "1 to 40 characters"),
        ("[Otter]", "[KILO]", "to replace 'Kilo', spell it the same way"),
        ("[Otter]", "[Neptune]", "aircraft.toml both have a 'neptune'"),
        *(("[Otter]", f'["{n}"]', "with a number or end with") for n in ("209 type", "Otter NL")),
    ],
    AIRCRAFT: [
        ("move = 24", "move = 201", "'Phantom'.*<= 200.*move"),
        ('"RCN"', '"blimp"', "'Neptune'.*'blimp'.*type"),
        ("asw =", "bomb =", "'Neptune': type RCN cannot have a value for bomb"),
        ('"RCN"', '"AEW"', "'Neptune': type AEW cannot have a value for asw"),
        ("anti_air =", "cruise =", "'Phantom': its cruise could never fire"),
        ("[6, 3]", "[6]", "'Phantom'.*length 2.*anti_air"),
    ],
    CHARTS: [
        ("least =  1,", "least =  2,", "least must start at 1 and rise"),
        ("least = 14,", "least = 44,", "least must start at 1 and rise"),
        ("11, 11, 11]", "11, 11, 12]", r"<= 11.*combat\[16\]"),
        ("11, 11, 11]", "11, 11]", "length >= 21.*combat"),
        ('"0/1", "0/0r"', '"0-1", "0/0r"', "matching regex.*bounce"),
        ("4-1 =", "# ", "length >= 8.*interception"),
        ("[3, 3, 2, 2, 2, 1, 1, 1, 1, 0],", "", "length >= 4.*mines"),
        ("allied = 9, ", "", "mine_markers has nothing for 'allied'"),
        ("allied = 9", "allied = -1", ">= 0.*mine_markers"),
        ("soviet = { SS", "# ", "detection has nothing for 'soviet'"),
        ("SN = 0, ", "", "detection.allied has nothing for 'SN'"),
        ("other = [", "# ", "carrier_cap has nothing for 'other'"),
        ("other = [1", "other = [0", ">= 1.*carrier_cap"),
        ("MSW = []", "", "missions has nothing for 'MSW'"),
        ('EW = ["interception"', 'EW = ["mining", "mining"', "missions.EW lists a mission twice"),
        ('caribbean = [\n    "', 'carribean = [\n    "', "weather has nothing for 'caribbean'"),
        ("caribbean = [\n    [", "carribean = [\n    [", "zones has nothing for 'caribbean'"),
        ('["AT", "BH"]', '["AT", "BA"]', "Unknown zone of caribbean 'BA'"),
        ('["AT", "BH"]', "[]", "length >= 1.*zones"),
        ("soviet = { ssm", "# ", "air_nuclear has nothing for 'soviet'"),
    ],
    PLACES: [
        ('"1417"', '"1499"', "'Bank': Unknown hex '1499'"),
        ('"1417"', "1417", "Expected `str`.*places"),
        ('"1420"', '"14 20"', "'Approaches': Unknown hex '14 20'; the nearest is '1420'"),
        ('"1419", "1420"', "", "length >= 1.*areas"),
        ('"AT"', '"BA"', "'Gander': Unknown zone 'BA'"),
        ("distance = 20", "distance = 0", ">= 1.*distance"),
        ('"UK"', '"Mexico"', "'Mexico'.*nation"),
        (", port = true, airfield = true", "", "'Cozumel': a base needs port"),
        ('Cozumel = { hex = "0513"', 'Inland = { hex = "0118"', "0118, which is all land"),
        ('Cozumel = { hex = "0513"', 'Mariel = { hex = "1211"', "'Mariel': another base is in"),
        ("Bank", "HAVANA", "spell it the same way"),
        ("Bank", "Havana", "'Havana': two different places have this name"),
        ("Gander", "Havana", "'Havana': two different places have this name"),
        *(("Bank", name, "a name cannot be a hex") for name in ("1813", '"Havana port"')),
        *(
            ("places.", f'zones.{zone} = {{ name = "New", {rest} }}\nplaces.', cause)
            for zone, rest, cause in [
                ("XX", 'neighbours = [], label = "0808"', "Unknown zone 'XX'"),
                ("FL", 'neighbours = ["YY"], label = "0808"', "'FL': Unknown zone 'YY'"),
                ("FL", 'neighbours = [], label = "9999"', "'FL': Unknown hex '9999'"),
            ]
        ),
    ],
    TRIAL: [
        ('title = "Trial"', "", "missing required field `title`"),
        ('"caribbean"', '"baltic"', "'baltic'.*map"),
        ("turns = 4", "turns = 37", "<= 36.*turns"),
        ("par = 5", "par = 5000", "<= 999.*par"),
        ('"soviet"\nname', '"allied"\nname', "different seats"),
        ('"soviet"\nname', '"red"\nname', r"'red'.*sides\[0\].seat"),
        ('["VE"]', '["VE", "NL"]', "NL has a side already"),
        ('"Blue"', '"Blue"\nnations = ["VE"]', "VE can be on only one side"),
        ("par = 5", 'neutral = ["VE"]', "VE can be on only one side, or neutral"),
        ('["VE"]', "[]", "the soviet Latin frigate is VE, which is on no side"),
        ("par = 5", 'neutral = ["NL"]', "the allied Otter is NL, which is on no side"),
        ('"Kilo"', '"Landing ship"', "is US, which is on the allied side; write 'Landing ship SU'"),
        ('"Kilo"', '"Kilo CU"', "CU has no Kilo; its nations are SU, PL"),
        ('"Kilo"', '"Killo"', "Unknown class 'Killo'; the nearest is 'Kilo'"),
        ('"Kilo"', '" "', "Unknown class ''"),
        ('"Kilo"', '"0 Kilo"', "the number in '0 Kilo' must be 1 or more"),
        ('"Kilo"', '"150 Kilo"', "soviet must have 1 to 150 units"),
        ('"Kilo"', '"Kilo", ' * 40 + '"Kilo"', "length <= 40.*units"),
        ('"Bank"', '"Bnak"', "Unknown place 'Bnak'; the nearest is 'Bank'"),
        ('"Bank"', '"Approaches"', "Ark Royal must start in one hex"),
        ('"Bank"', '"Gander"', "Ark Royal cannot start at Gander, which is off the map"),
        ('"Bank"', '"0118"', "Ark Royal cannot start at 0118, which is land"),
        ('"1418"', '"1608"', "Zeehond cannot start at 1608, which is shoal"),
        *(('"Bank"', f'"{n}"', f"{n}, which has an enemy or neu") for n in ("Havana", "Kingston")),
        ('"1418"', '"1720"', "Zeehond cannot start at 1720, in one hex with the enemy"),
        ("2 Osa", "13 Osa", "Osa 13 cannot start at Cienfuegos: a hex holds 12 warships"),
        *(('"Gander"', f'"{n}"', f"{n}, which has no allied airfield") for n in ("Bank", "Havana")),
        ("3 MiG", "5 MiG", "Cienfuegos airfield has 5 INT, ATK and BMB units, and holds 4"),
        ("{ FT =", "{ Perry =", "aboard names Perry, which is no surface ship at Bank"),
        ('["Otter"]', '["Otter"], aboard = { Otter = "RH-53" }', "aboard names Otter"),
        ('"RH-53"', '"RH-54"', "Unknown aircraft 'RH-54'"),
        ("Cozumel = 2", "Cozumel = 5", "<= 4.*mines"),
        ("Cozumel = 2", "Cozumel = 2, 0513 = 3", "0513 has more than 4 mines"),
        ("Cozumel = 2", "Cozumel = 2, COZUMEL = 1", "'Cozumel' is given twice"),
        ("Cozumel = 2", "1418 = 2", "mines cannot be at 1418, which is land or deep water"),
        ("Cozumel = 2", "Kiska = 2", "Unknown place 'Kiska'"),
        ("Cozumel = 2", "Cozumel = 4, Havana = 4, Colon = 4, Mayport = 4", "only 15 mine markers"),
        ('"raid"', '"ram"', "'ram'.*victory"),
        ('"raid" }', '"raid" }, { rule = "raid" }', 'only one "raid"'),
        ('vessel = "Otter"', 'vessel = "Delta"', "the prize is a Delta, which neither side has"),
        ('vessel = "Otter"', 'vessel = "Phantom"', "Unknown class of vessel 'Phantom'"),
        ('["FT"]', '["AA", "MP"]', "there is no allied AA or MP for its victory term"),
        ('["FT"]', '["CV"]', "Ark Royal has an objective, but its class has no cargo"),
        ('["Key West"]', "[]", "length >= 1.*primary"),
        ('["Key West"]', '["Key West"], secondary = ["Keywest"]', "Unknown place 'Keywest'"),
        *(("Key West", n, f"no allied FT can sail to {n}") for n in ("0118", "1608", "Gander")),
        ('"Kilo", ', "", "there is no soviet submarine for its victory term"),
        ("Approaches", "Punta Huete", "no soviet submarine can sail to Punta Huete"),
    ],
}


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [pytest.param(file, *fault, id=fault[2]) for file in FAULTS for fault in FAULTS[file]],
)
def test_a_fault_is_refused_with_its_file_and_its_cause(tmp_path, file, right, wrong, cause):
    with pytest.raises(searoom.BadInput, match=rf"{file.split('/')[-1]}\b.*{cause}"):
        start(tmp_path, {file: FILES[file].replace(right, wrong)})


def test_a_side_needs_a_unit(tmp_path):
    with pytest.raises(searoom.BadInput, match=r"trial\.toml: allied must have 1 to"):
        start(tmp_path, {TRIAL: FILES[TRIAL].rpartition("forces")[0]})


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "two units are called") for name in ("Osa 2", "Phantom")),
        *((name, "a unit and a place are both called") for name in ("1813", "Havana port")),
        *((name, "no unit can be called") for name in ("done", "regroup", "Halt", "soviet")),
    ],
)
def test_a_unit_cannot_share_its_name(tmp_path, name, cause):
    with pytest.raises(searoom.BadInput, match=f"trial.toml: {cause} '{name}'"):
        start(tmp_path, {VESSELS: FILES[VESSELS].replace("Zeehond", name)})


def test_an_option_is_refused_without_the_one_that_it_needs():
    with pytest.raises(searoom.BadInput, match="'nuclear' needs 'logistics', which is off"):
        prepare("third-fleet/a1", {"nuclear": True, "logistics": False})


VALUES = [
    (file, found)
    for file in (VESSELS, AIRCRAFT, PLACES, TRIAL)
    for found in re.finditer(r'"[^"]*"|\b\d+\b', FILES[file])
]
WORDS = ['""', '"Otter"', '"Nimitz"', '"4 Tu-26"', '"allied"', '"soviet"', '"SN"', '"AA"', '"AR"']
WORDS += ['"Havana"', '"Eglin"', '"1713"', '"1608"', '"0513"', '"SU"', '"UK"', '"Phantom"', '"FL"']
NUMBERS = ["0", "1", "2", "4", "12", "60"]


def test_a_pack_with_one_value_changed_is_refused_or_plays_to_the_end(tmp_path):
    rng, fates = Random(1), []
    for seed in range(120):
        file, found = rng.choice(VALUES)
        value = rng.choice(NUMBERS if found[0].isdecimal() else WORDS)
        text = found.string[: found.start()] + value + found.string[found.end() :]
        try:
            game = start(tmp_path, {file: text}, seed, dict.fromkeys(SWITCHES, seed % 2 == 1))
        except searoom.BadInput as refusal:
            fates.append("refused" if ".toml" in str(refusal) else str(refusal))
        else:
            fates.append(played(game, seed).result and "played")
    assert set(fates) == {"refused", "played"}
