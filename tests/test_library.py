"""The public Python names, and packs laid over the built-in data."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import searoom
from searoom.catalog import title, titles

ROOT = Path(__file__).parent.parent
PETERSON = '"US Peterson" = { class = "Spruance", type = "DD", front = "S 3 4H", back = "%s" }'


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_examples_in_the_docs_run(page, capsys):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    exec("\n".join(examples), {})
    assert re.search(r"\{'us': \d+, 'soviet': \d+\}", capsys.readouterr().out)


def test_scenarios_have_ids_and_titles():
    titles = {scenario.id: scenario.title for scenario in searoom.scenarios()}
    assert titles["task-force/33.12"] == "Soviet Raiders"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: searoom.new_game("task-force/33.122"), "'task-force/33.122'.*'task-force/33.12'"),
        (lambda: searoom.new_game("taskforce/33.21"), "nearest is 'task-force/33.21'"),
        (lambda: searoom.new_game("33.34"), "nearest is 'task-force/33.34'"),
        (lambda: searoom.new_game("task-force/33.12", options={"fog": 1}), "option 'fog'"),
        (lambda: searoom.new_game("task-force/33.12", pack="nowhere"), "nowhere is not a pack"),
        (lambda: searoom.player("captian"), "nearest is 'captain'"),
    ],
)
def test_a_wrong_name_is_given_with_the_nearest_valid_one(call, message):
    with pytest.raises(searoom.BadInput, match=message):
        call()


def test_a_player_refuses_a_view_with_no_question():
    for name in ("random", "captain"):
        with pytest.raises(ValueError, match="no question"):
            searoom.player(name).choose(searoom.new_game("task-force/33.12").view(None))


def test_imagining_is_refused_where_no_step_opens():
    with pytest.raises(searoom.MidStep):
        searoom.imagine(searoom.new_game("task-force/33.12").view(None))


def test_random_picks_evenly_and_never_scuttles():
    game = searoom.new_game("task-force/33.12", seed=1)
    while game.question.kind != "choose_action":
        game.answer(game.question.options[0])
    view = game.view(game.question.seat)
    picks = [searoom.player("random", seed).choose(view) for seed in range(3000)]
    options = view.question.options[:-1]
    assert set(picks) == set(options)
    assert all(0.75 < picks.count(option) * len(options) / 3000 < 1.25 for option in options)


@pytest.fixture
def pack(tmp_path):
    def write(name, text, encoding="utf-8"):
        path = tmp_path / "task-force" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return tmp_path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pack_replaces_only_its_own_counters_and_a_game_keeps_them(pack, encoding):
    folder = pack("counters.toml", "\r\n" + PETERSON % " 2*  4 2b 3 a6" + "\r\n", encoding)
    game = searoom.new_game("task-force/33.12", pack=folder)
    pack("counters.toml", "")
    counters = pickle.loads(pickle.dumps(game)).setup.counters
    assert (counters["Peterson"].aa, counters["Peterson"].launchers, counters["Caron"].aa) == (
        4,
        6,
        3,
    )
    assert searoom.new_game("task-force/33.12").setup.counters["Peterson"].aa == 3


def scenario_text():
    return (ROOT / "src/searoom/games/task_force/data/scenarios/33.12.toml").read_text("utf-8")


def test_a_pack_adds_a_scenario_with_no_code(pack):
    folder = pack("scenarios/Mine.toml", scenario_text().replace("US Caron", "UK Bristol"))
    assert "task-force/mine" in [scenario.id for scenario in searoom.scenarios(folder)]
    assert "Bristol" in searoom.new_game("task-force/mine", pack=folder).setup.counters


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("US Caron", "US Carron", "33.12: Unknown counter 'US Carron'.*'US Caron'"),
        ("US Caron", "US Peterson", "two ships are called 'Peterson'"),
        ("US Caron", "US Ray", "mixes submarines"),
        ("turns = 8", "turns = 0", r"33.12.toml.*\$.turns"),
        ("turns = 8", "turns = ", "not TOML"),
        ("turns = 8", "turns = 8\nturn = 9", "unknown field `turn`"),
        ('map = "a"', 'map = "z"', "Unknown map 'z'"),
        ("area = [6,", "area = [600,", "Unknown sea megahex '600'"),
        ("area = [6,", "area = [50,", "starts out of bounds"),
        ('seat = "us"', 'seat = "soviet"', "different seats"),
        ("story =", "#" + "x" * 1_000_000 + "\nstory =", "limit of 1,000,000 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_in_a_scenario_is_named(pack, old, new, cause):
    folder = pack("scenarios/33.12.toml", scenario_text().replace(old, new))
    with pytest.raises(searoom.BadInput, match=cause):
        searoom.new_game("task-force/33.12", pack=folder)


@pytest.mark.parametrize(
    ("back", "cause"),
    [("2* 3 2B", "US Peterson: cannot read"), ("2 3 2B 3 Z8", "missile letter 'Z'")],
)
def test_a_fault_in_a_counter_is_named(pack, back, cause):
    with pytest.raises(searoom.BadInput, match=cause):
        searoom.new_game("task-force/33.12", pack=pack("counters.toml", PETERSON % back))


def test_starting_one_game_imports_no_other():
    script = "import sys, searoom; searoom.new_game('attack-sub/13a'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert set(re.findall(r"searoom\.games\.(\w+)", modules)) == {"attack_sub"}


@pytest.mark.parametrize("name", titles())
def test_a_game_lists_the_computer_players_that_it_has(name):
    assert list(title(name).computers) == list(title(name).staff().players)
