"""Spectators, links, limits, the webhook, backups and checking the dice, through the outside."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from typer.testing import CliRunner

from searoom.cli import app as command
from searoom.engine import SearoomError
from searoom.table import Lobby, database, transfer
from searoom.table.stored import fingerprint_of
from searoom.web import app
from searoom.web.site import Site
from tests.serving import Process, Seat, SeededLobby, serving, sit_down
from tests.table.kit import PEOPLE, SOLO, play, sit


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serving(SeededLobby(tmp_path_factory.mktemp("games"))) as address:
        yield address


def run(*arguments):
    return CliRunner().invoke(command, [*map(str, arguments)], catch_exceptions=False).output


def test_a_spectator_reads_what_both_know_and_changes_nothing(url):
    us, _ = sit_down(url, players=PEOPLE)
    watcher = Seat(url, us.id, us.post("/spectators").json()["token"])
    status = watcher.status()
    assert (status["seat"], status["question"], status["waiting"]) == (None, None, ["us", "soviet"])
    for route in ("/resign", "/undo", "/spectators", "/token", "/branch"):
        assert watcher.post(route).status_code == 403
    assert watcher.post("/chat", text="Boo").status_code == 403
    assert watcher.get("/export").status_code == 403
    assert watcher.post("/preview", question=1, option="done").status_code == 409
    assert watcher.status() == status


def test_a_player_replaces_their_own_link(url):
    us, _ = sit_down(url, players=PEOPLE)
    again = Seat(url, us.id, us.post("/token").json()["tokens"]["us"])
    assert (us.get().status_code, again.status()["seat"]) == (403, "us")


def test_the_host_replaces_a_lost_link_openly_and_a_guest_lists_their_games(tmp_path):
    lobby = SeededLobby(tmp_path)
    game_id, tokens = lobby.create("task-force/33.12", PEOPLE)
    with serving(lobby, Site(host_key="key")) as url, httpx.Client(trust_env=False) as http:
        assert http.get(f"{url}/api/health").json() == {"status": "ok"}
        mine = http.post(f"{url}/api/my-games", json={"tokens": {game_id: tokens["us"]}})
        assert [game["id"] for game in mine.json()] == [game_id]
        us, host = Seat(url, game_id, tokens["us"]), Seat(url, game_id, "key")
        assert us.post("/link", seat="soviet").status_code == 403
        assert host.post("/link", seat="nobody").status_code == 422
        assert list(host.post("/link", seat="soviet").json()["links"]) == ["soviet"]
        assert "new link to the Soviet seat" in us.status()["remarks"][0]["text"]


def test_a_hosted_server_refuses_a_flood(tmp_path, monkeypatch):
    monkeypatch.setattr(app, "RATE", 2)
    with (
        serving(Lobby(tmp_path), Site(host_key="key")) as url,
        httpx.Client(trust_env=False) as http,
    ):
        replies = (http.get(f"{url}/api/health") for _ in range(500))
        refusal = next(reply for reply in replies if reply.status_code == 429)
        assert "2 requests a second" in refusal.json()["detail"]
        assert http.get(url).status_code == 200


def test_an_import_may_be_larger_than_other_requests_but_has_its_limit(url):
    with httpx.Client(headers={"content-type": "application/json"}, trust_env=False) as http:
        large = http.post(f"{url}/api/imports", content=b" " * 100_000)
        too_large = http.post(f"{url}/api/imports", content=b" " * (transfer.LARGEST_FILE + 1))
    assert (large.status_code, too_large.status_code) == (422, 413)
    assert f"{transfer.LARGEST_FILE:,} bytes" in too_large.text


def test_the_webhook_is_told_whose_move_it_is_and_no_secret(tmp_path):
    heard = queue.Queue()

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            heard.put(self.rfile.read(int(self.headers["content-length"])))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as hook:
        threading.Thread(target=hook.handle_request, daemon=True).start()
        with Process(tmp_path, "--webhook", f"http://127.0.0.1:{hook.server_port}/") as server:
            us, soviet = sit_down(server.url, players=PEOPLE)
            us.answer("done")
            soviet.answer("done")
            body = json.loads(heard.get(timeout=30))
    link = f"{server.url}/play/{us.id}"
    facts = {"game": us.id, "scenario": "task-force/33.12", "turn": 1, "seat": "us", "link": link}
    assert body == {"text": f"Your move, us: task-force/33.12, turn 1. {link}", **facts}


def test_a_backup_taken_while_a_game_is_open_holds_it_and_overwrites_nothing(tmp_path):
    table = sit(Lobby(tmp_path / "live"), players=SOLO)
    view = play(table, lambda _: table.stored.game.turn > 2)
    (tmp_path / "restored").mkdir()
    copy = tmp_path / "restored" / database.FILE
    run("backup", copy, "--data", tmp_path / "live")
    with pytest.raises(SearoomError, match="exists"):
        run("backup", copy, "--data", tmp_path / "live")
    with pytest.raises(SearoomError, match="no stored games"):
        run("backup", tmp_path / "other", "--data", tmp_path / "nowhere")
    assert Lobby(copy.parent).table(table.stored.id).view("us").to_json() == view.to_json()


def test_verify_checks_a_finished_game_against_its_fingerprint(tmp_path):
    table, file = sit(Lobby(tmp_path), players=SOLO), tmp_path / "game.json"
    promised = fingerprint_of(table.stored.game)
    with pytest.raises(SearoomError, match="Cannot read"):
        run("verify", file)
    play(table)
    file.write_bytes(transfer.write(table, "us"))
    rolled = table.stored.game.save().rolled
    assert f"All {rolled} rolls" in run("verify", file, "--fingerprint", promised.upper())
    with pytest.raises(SearoomError, match="other dice"):
        run("verify", file, "--fingerprint", "0" * 32)
