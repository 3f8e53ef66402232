"""A busy server on loopback: 2,000 stored games, 200 of them open, and 8 clients answering."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

import httpx

from benchmarks.http import listen
from benchmarks.timing import report, timed
from searoom.table import Lobby
from tests.serving import Process, Seat, random_option

STORED, OPEN, CLIENTS, ROUNDS = 2000, 200, 8, 12
SCENARIOS = (
    *("task-force/33.12", "task-force/33.22", "task-force/33.32", "attack-sub/13b"),
    *("harpoon/5", "harpoon/10", "third-fleet/b3", "third-fleet/a3"),
)


def store_games(folder: Path) -> list[tuple[str, str]]:
    """Gives each one's id and token. Only those to be opened are of every kind."""
    lobby, games = Lobby(folder), []
    for scenario in (*islice(cycle(SCENARIOS), OPEN), *SCENARIOS[:1] * (STORED - OPEN)):
        game_id, tokens = lobby.create(scenario, ["human", "captain"])
        games.append((game_id, *tokens.values()))
    lobby.store.close()
    return games


def play(seats: list[Seat], samples: list[float]) -> None:
    """One client, answering in each of its games in turn, with no pause."""
    rng, questions = Random(1), {seat: seat.status()["question"] for seat in seats}
    for seat in seats * ROUNDS:
        if question := questions[seat]:
            option = random_option(question, rng)
            with timed(samples):
                reply = seat.post("/answers", question=question["id"], option=option)
            questions[seat] = reply.raise_for_status().json()["question"]


def main() -> None:
    with TemporaryDirectory() as folder:
        games = store_games(Path(folder))
        with Process(folder) as server, httpx.Client(trust_env=False) as http:
            lists: list[float] = []
            for _ in range(10):
                with timed(lists):
                    http.get(f"{server.url}/api/catalog").raise_for_status()
                    http.get(f"{server.url}/api/games").raise_for_status()
                    mine = {"tokens": dict(games[:500])}
                    http.post(f"{server.url}/api/my-games", json=mine).raise_for_status()
            report("the home page's data, with 500 seats held", lists)
            seats, opens = [Seat(server.url, *game) for game in games[:OPEN]], list[float]()
            for seat in seats:
                with timed(opens):
                    seat.get("/reference").raise_for_status()
                    seat.post("/preview").raise_for_status()
                Thread(target=listen, args=[server.url, seat], daemon=True).start()
            report("opening a game, with its chart and scene", opens)
            answers: list[float] = []
            Random(1).shuffle(seats)
            shares = [seats[client::CLIENTS] for client in range(CLIENTS)]
            with ThreadPoolExecutor(CLIENTS) as clients:
                list(clients.map(play, shares, [answers] * CLIENTS))
            report("an answer and the reply", answers)
            if (status := Path(f"/proc/{server.pid}/status")).exists():
                peak = re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]
                print(f"  the server's peak memory: {int(peak) // 1024} MB")
