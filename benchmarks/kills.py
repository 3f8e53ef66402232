"""Kills the server at random moments while it is answering: python -m benchmarks.kills [N]"""

import sys
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer

import httpx

from tests.serving import Process, random_option, sit_down

SCENARIOS = ("task-force/33.22", "attack-sub/13l", "harpoon/10", "third-fleet/b3")


def main(kills: int) -> None:
    rng, acknowledged, lost = Random(1), 0, 0
    with TemporaryDirectory() as folder, Process(folder) as server:
        last = None
        for _ in range(kills):
            if not (last and last["question"]):
                (seat,) = sit_down(server.url, rng.choice(SCENARIOS))
                last = seat.status()
            (killer := Timer(rng.uniform(0, 0.15), server.kill)).start()
            try:
                while question := last["question"]:
                    option = random_option(question, rng)
                    reply = seat.post("/answers", question=question["id"], option=option)
                    last, acknowledged = reply.raise_for_status().json(), acknowledged + 1
            except httpx.TransportError:
                pass
            killer.join()
            server.start()
            now = seat.status()
            if now["question"] != last["question"]:  # The answer in flight may have been stored.
                went_on = last["question"] and (
                    now["result"] or now["question"]["id"] > last["question"]["id"]
                )
                lost += not went_on
            last = now
    print(f"{kills} kills, {acknowledged:,} answers acknowledged, {lost} kills lost one")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
