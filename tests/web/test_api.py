import json
import re
from random import Random

import httpx
import pytest

from searoom.web.site import Site
from tests.serving import Process, Seat, SeededLobby, random_option, serving, sit_down

NEW_GAME = {"scenario": "task-force/33.12", "players": ["human", "captain"]}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serving(SeededLobby(tmp_path_factory.mktemp("games"))) as address:
        yield address


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, trust_env=False) as client:
        yield client


def random_answer(seat, status, rng):
    question = status["question"]
    option = random_option(question, rng)
    return seat.post("/answers", question=question["id"], option=option).raise_for_status().json()


def test_a_new_game_gives_a_token_and_a_link_for_each_person_only(http, url):
    made = http.post("/api/games", json=NEW_GAME).json()
    assert list(made["tokens"]) == ["us"]
    assert made["links"] == {"us": f"{url}/play/{made['id']}#{made['tokens']['us']}"}
    assert "<title>searoom" in http.get(made["links"]["us"]).text


def test_a_game_is_played_to_its_result_one_option_at_a_time(url):
    (seat,), rng = sit_down(url), Random(1)
    status = seat.status()
    assert (status["seat"], status["result"]) == ("us", None)
    while status["question"]:
        status = random_answer(seat, status, rng)
    assert set(status["result"]["scores"]) == {"us", "soviet"}
    events = seat.status()["events"]
    assert seat.get(since=len(events) - 1).json()["events"] == events[-1:]
    assert seat.post("/answers", question=1, option="done").status_code == 409


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"question": 99, "option": "done"}, 409, "your question is now"),
        ({"option": "sail away"}, 422, "'sail away'"),
        ({"option": None}, 422, "None does not answer"),
        ({"options": ["TF 1", "fly"]}, 422, "'fly'"),
        ({"options": []}, 422, "Give either"),
        ({"option": "done", "options": ["done"]}, 422, "Give either"),
        ({"options": ["TF 1", "mode"] * 101}, 422, "200"),
        ({"question": "two", "option": "done"}, 422, "question"),
        ({"option": "done", "seed": 1}, 422, "seed"),
        ({"option": "x" * 70_000}, 413, "limit"),
    ],
)
def test_a_bad_answer_gets_its_status_and_cause_and_changes_nothing(url, body, code, cause):
    (seat,) = sit_down(url)
    before = seat.get().content
    reply = seat.post("/answers", **{"question": seat.status()["question"]["id"], **body})
    assert (reply.status_code, seat.get().content) == (code, before)
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize("content", [b"{", b"", b"\xff\xfe", b"[" * 20_000, b"[]", b"null"])
def test_a_malformed_body_is_the_senders_fault(url, content):
    (seat,) = sit_down(url)
    headers = {"content-type": "application/json"}
    for route in ("/answers", "/preview"):
        assert seat.http.post(seat.url + route, content=content, headers=headers).status_code in (
            400,
            422,
        )


def test_an_answer_nested_without_end_is_the_senders_fault(url):
    (seat,) = sit_down(url)
    body = b'{"question": %d, "option": %b}' % (
        seat.status()["question"]["id"],
        b"[" * 9000 + b"]" * 9000,
    )
    reply = seat.http.post(
        f"{seat.url}/answers", content=body, headers={"content-type": "application/json"}
    )
    assert reply.status_code in (400, 422)


def test_a_repeated_answer_does_not_answer_the_next_question(url):
    (seat,) = sit_down(url)
    body = {"question": seat.status()["question"]["id"], "option": "done"}
    assert seat.post("/answers", **body).status_code == 200
    before = seat.get().content
    assert "done" in seat.status()["question"]["options"]
    assert (seat.post("/answers", **body).status_code, seat.get().content) == (409, before)


def test_only_a_seats_own_token_opens_it(url, http):
    (seat,), (stranger,) = sit_down(url), sit_down(url)
    for token in (stranger.token, "guess"):
        intruder = Seat(url, seat.id, token)
        for route in ("", "/live", "/reference", "/trays/1"):
            assert intruder.get(route).status_code == 403
        for route in ("/answers", "/preview", "/undo"):
            assert intruder.post(route, question=2).status_code == 403
    assert http.get(f"/api/games/{seat.id}").status_code == 401
    assert Seat(url, "nothing", seat.token).get().status_code == 404


def test_a_preview_shows_odds_and_changes_nothing(url):
    (seat,) = sit_down(url)
    seat.answer("done", "done", "TF 1")
    before, asked = seat.get().content, seat.status()["question"]["id"]
    scene = seat.post("/preview", question=asked, options=["helicopter"]).json()["scene"]
    chances = [chance["chance"] for chance in scene["prompt"]["odds"]]
    assert chances == pytest.approx([2 / 6, 1 / 6, 1 / 6, 2 / 6])
    assert seat.post("/preview", question=asked, option="torpedoes").status_code == 422
    assert seat.post("/preview", question=asked - 1, option="move").status_code == 409
    assert seat.get().content == before


def test_undo_takes_back_a_request_and_is_refused_when_there_is_none(url):
    (seat,) = sit_down(url)
    draft = seat.status()["draft"]
    assert seat.answer("TF 1", "mode")["can_undo"]
    reply = seat.http.post(f"{seat.url}/undo", headers={"content-type": "application/json"})
    assert reply.json()["draft"] == draft
    assert seat.post("/undo").status_code == 409


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scenario": "task-force/33.13"}, "the nearest is 'task-force/33."),
        ({"scenario": "../../etc/passwd"}, "Unknown scenario"),
        ({"players": ["human", "captian"]}, "the nearest is 'captain'"),
        ({"players": ["human"]}, "each seat: us, soviet"),
        ({"players": ["captain", "random"]}, "must be 'human'"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_new_game_is_refused_with_the_cause(http, change, cause):
    reply = http.post("/api/games", json=NEW_GAME | change)
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"host": "other.example"}, 400),
        ({"host": "localhost.other.example"}, 400),
        ({"origin": "https://other.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"content-type": "text/plain"}, 415),
    ],
)
def test_a_request_that_another_site_could_cause_is_refused(http, headers, code):
    before = http.get("/api/games").json()
    assert http.post("/api/games", json=NEW_GAME, headers=headers).status_code == code
    assert http.get("/api/games").json() == before


def test_every_reply_has_the_security_policy(http):
    for path in ("/", "/static/js/play.js", "/fonts/inter", "/art/task-force/cover", "/nothing"):
        reply = http.get(path)
        assert reply.status_code == (404 if path == "/nothing" else 200)
        assert "default-src 'self'" in reply.headers["content-security-policy"]
    assert "/api/games" in http.get("/api/schema/openapi.json").json()["paths"]


def test_a_lost_link_is_replaced_only_in_a_game_against_the_computer(url, http):
    (seat,), (friend, _) = sit_down(url), sit_down(url, players=("human", "human"))
    token = http.post(f"/api/games/{seat.id}/link", json={}).json()["tokens"]["us"]
    assert (seat.get().status_code, Seat(url, seat.id, token).get().status_code) == (403, 200)
    assert http.post(f"/api/games/{friend.id}/link", json={}).status_code == 403


def test_a_hosted_server_needs_its_key_to_start_and_list_games(tmp_path):
    site = Site.listening_on("127.0.0.1", "https://Games.Example:443/")
    public = {"host": "games.example", "origin": "https://games.example"}
    with serving(SeededLobby(tmp_path), site) as url, httpx.Client(trust_env=False) as http:
        for key, code in (("", 401), ("Bearer guess", 403), (f"Bearer {site.host_key}", 200)):
            headers = public | {"authorization": key}
            made = http.post(f"{url}/api/games", json=NEW_GAME, headers=headers)
            assert http.get(f"{url}/api/games", headers=headers).status_code == code
            assert made.status_code == code + (code == 200)
        assert made.json()["links"]["us"].startswith("https://games.example/play/")
    assert Site.listening_on("0.0.0.0").host_key
    assert not Site.listening_on("localhost").host_key


def test_the_live_stream_is_silent_about_the_enemys_draft(url):
    us, soviet = sit_down(url, players=("human", "human"))
    with us.http.stream("GET", f"{us.url}/live") as stream:
        updates = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data"))
        assert next(updates)["waiting"] == ["us", "soviet"]
        soviet.answer("TF 1", "mode")
        soviet.post("/undo")
        soviet.answer("done")
        assert next(updates)["waiting"] == ["us"]


def test_killing_the_server_loses_no_acknowledged_answer_even_in_combat(tmp_path):
    game_id, tokens = SeededLobby(tmp_path).create("task-force/33.12", ["human", "human"])
    with Process(tmp_path) as server:
        us, soviet = (Seat(server.url, game_id, token) for token in tokens.values())
        for seat, place in ((us, "21C"), (soviet, "28G")):
            seat.post("/orders", ask=["layout", "waves", "raid", "defence"])
            seat.answer("TF 1", "place", place, "done")
        soviet.answer("done")
        us.answer("done", "TF 1", "missiles", "28G", 16)
        kinds, rng = [], Random(1)
        while len(kinds) < 4:
            seat = us if us.status()["question"] else soviet
            status = seat.status()
            if (kind := status["question"]["kind"]) not in kinds:
                kinds.append(kind)
                before = us.get().content, soviet.get().content
                server.kill()
                server.start()
                assert (us.get().content, soviet.get().content) == before
            random_answer(seat, status, rng)
        assert kinds == ["place_ship", "wave_size", "entry_arc", "fire_anti_air"]


def test_the_command_prints_a_host_key_only_when_hosting(tmp_path):
    with Process(tmp_path, "--public-url", "http://localhost:1") as server:
        assert re.fullmatch(r"Host key.*: [\w-]{24}\n", server.output.readline())
