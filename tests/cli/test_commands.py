import json
import socket
import subprocess
import sys

import pytest

from searoom.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["searoom", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def test_scenarios_are_listed_with_their_ids(run):
    _, out, _ = run("scenarios")
    assert any("task-force/33.12" in line and "Soviet Raiders" in line for line in out.split("\n"))
    assert "attack-sub/13a" in [each["id"] for each in json.loads(run("scenarios", "--json")[1])]


def test_odds_are_printed_as_fractions_in_lowest_terms(run):
    arguments = ("odds", "task-force", "ssm", "missiles=2", "AA=3", "jamming=3")
    expected = {"outcomes": {"0": "55/72", "1": "13/72", "2": "1/18"}}
    assert json.loads(run(*arguments, "--json")[1]) == expected
    assert "76.39%" in run(*arguments)[1]
    assert json.loads(run("odds", "task-force", "asw", "best_asw=0", "--json")[1]) == {
        "outcomes": {"0": "1"}
    }


def test_odds_with_no_procedure_lists_them_with_their_parameters(run):
    code, out, _ = run("odds", "task-force")
    assert (code, "gunnery:" in out, "missiles=4" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds taskforce ssm", ["'taskforce'", "'task-force'"]),
        ("odds task-force sms", ["'sms'", "'ssm'"]),
        ("odds task-force ssm misiles=2", ["'misiles'", "'missiles'"]),
        ("odds task-force ssm missiles=11", ["missiles=11", "1 to 10"]),
        ("odds task-force ssm missiles=two", ["missiles=two", "whole number"]),
        ("odds task-force ssm missiles", ["missiles=VALUE"]),
        ("odds task-force ssm aa=1 aa=2", ["'aa' once"]),
        ("odds task-force ssm area=perhaps", ["area=perhaps", "true or false"]),
        ("odds task-force ssm systems_hits=4", ["systems_hits=4", "sunk"]),
        ("odds task-force search surveillance=hihg", ["'hihg'", "'high'"]),
        ("serve --public-url games.example", ["'games.example'", "https://"]),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(run, arguments, words):
    code, out, error = run(*arguments.split())
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert all(word in error for word in words), error


def test_a_port_in_use_or_a_data_folder_that_is_a_file_is_explained(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in run("serve", "--port", port, "--data", tmp_path)[2]
    (tmp_path / "file").touch()
    assert "Cannot keep games" in run("serve", "--port", 0, "--data", tmp_path / "file")[2]


def test_searoom_alone_serves_on_loopback_and_opens_the_browser(tmp_path):
    script = f"""
import os, urllib.request, webbrowser
from searoom.cli import main

def visit(url):
    page = urllib.request.build_opener(urllib.request.ProxyHandler({{}})).open(url).read()
    print("opened", url, b"<title>searoom" in page, flush=True)
    os._exit(0)

webbrowser.open = visit
os.environ["SEAROOM_DATA"] = {str(tmp_path)!r}
main()
"""
    out = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert "opened http://127.0.0.1:" in out
    assert out.endswith("True\n")
    assert (tmp_path / "searoom.sqlite3").exists()
