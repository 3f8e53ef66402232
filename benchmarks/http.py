"""HTTP on loopback: whole games of random answers against the captain, with a live stream open."""

from collections import deque
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

import httpx

from benchmarks.timing import report, timed
from tests.serving import Process, Seat, random_option, sit_down

GAMES = {
    "task-force/33.12": 6,
    "task-force/33.22": 3,
    "task-force/33.31": 2,
    "task-force/33.41": 2,
    "task-force/33.43": 2,
    "attack-sub/13b": 4,
    "attack-sub/13l": 2,
    "harpoon/5": 4,
    "harpoon/15": 2,
    "third-fleet/b3": 2,
    "third-fleet/a3": 1,
}
AIMING = ("target_hex", "strike_megahex", "salvo", "flight_size", "aim_raid", "choose_shot")


def listen(url: str, seat: Seat) -> None:
    """Makes the server draw every scene, as it does for a browser."""
    watcher = Seat(url, seat.id, seat.token)
    with suppress(httpx.TransportError), watcher.http.stream("GET", f"{seat.url}/live") as stream:
        deque(stream.iter_raw(), maxlen=0)


def main() -> None:
    with TemporaryDirectory() as folder, Process(folder) as server:
        rng, seats, previews = Random(1), [], []
        for scenario, games in GAMES.items():
            answers: list[float] = []
            for game in range(games):
                players = ("human", "captain")[:: -1 if game % 2 else 1]
                (seat,) = sit_down(server.url, scenario, players)
                Thread(target=listen, args=[server.url, seat], daemon=True).start()
                seats.append(seat)
                question = seat.status()["question"]
                while question:
                    body = {"question": question["id"], "option": random_option(question, rng)}
                    if question["kind"] in AIMING or body["option"] in ("guns", "torpedoes"):
                        with timed(previews):
                            seat.post("/preview", **body).raise_for_status()
                    with timed(answers):
                        reply = seat.post("/answers", **body)
                    question = reply.raise_for_status().json()["question"]
            report(f"{scenario}, an answer and the reply", answers)
        report("the odds of an attack", previews)
        server.kill()
        server.start()
        loads: list[float] = []
        for seat in seats:
            with timed(loads):
                seat.status()
        report("opening a finished game after a restart", loads)
