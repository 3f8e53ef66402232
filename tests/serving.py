"""Runs the real server on loopback for a test, in this process or in one of its own."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from unittest.mock import patch

import httpx

from searoom.table import Lobby
from searoom.web.server import Server, listen
from searoom.web.site import Site


class SeededLobby(Lobby):
    """No request can name a seed, so a test fixes it here."""

    seed = 1

    def create(self, scenario, players, seed=None, options=None, hours=None):
        return super().create(scenario, players, self.seed, options, hours)


def seated(lobby, game, opponent="captain"):
    """Starts a table on a game that a test has set up. Gives its id and the first seat's token."""
    with patch("searoom.table.lobby.new_game", return_value=game):
        game_id, tokens = lobby.create(game.setup.scenario_id, ["human", opponent])
    return game_id, tokens[game.seats[0]]


@contextmanager
def serving(lobby, site=None):
    """Gives the server's address."""
    listener, started = listen("127.0.0.1", 0), threading.Event()
    server = Server(lobby, site or Site(), started.set)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    assert started.wait(30)
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join(30)


class Process:
    """`searoom serve`, which a test may kill and start again on the same port."""

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "searoom")):
        self._command = [*command, "serve", "--no-browser", "--data", str(folder), *arguments]
        self._port = 0

    def start(self):
        command = [*self._command, "--port", str(self._port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.output, self.pid = self._process.stdout, self._process.pid
        self.url, self._port = re.search(r"(http://\S+:(\d+))/", self.output.readline()).groups()
        return self

    def kill(self):
        self._process.kill()
        self._process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Seat:
    """One seat of a game, over HTTP."""

    def __init__(self, url, game_id, token):
        self.id, self.token = game_id, token
        self.url = f"{url}/api/games/{game_id}"
        self.http = httpx.Client(
            headers={"authorization": f"Bearer {token}"}, trust_env=False, verify=False, timeout=30
        )

    def get(self, route="", **query):
        return self.http.get(self.url + route, params=query)

    def post(self, route, **body):
        return self.http.post(self.url + route, json=body)

    def status(self):
        return self.get().raise_for_status().json()

    def answer(self, *options):
        question = self.status()["question"]["id"]
        return self.post("/answers", question=question, options=options).raise_for_status().json()


def random_option(question, rng):
    """Any but throwing the game away."""
    return rng.choice([option for option in question["options"] if option != "scuttle"])


def sit_down(url, scenario="task-force/33.12", players=("human", "captain")):
    """Start a game, and give its people's seats."""
    body = {"scenario": scenario, "players": players}
    made = httpx.post(f"{url}/api/games", json=body, trust_env=False, verify=False)
    made = made.raise_for_status().json()
    return [Seat(url, made["id"], token) for token in made["tokens"].values()]
