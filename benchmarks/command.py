"""The command line, from starting the process."""

import subprocess
import sys
from tempfile import TemporaryDirectory

import httpx

from benchmarks.timing import report, timed
from tests.serving import Process

RUNS = 7
COMMANDS = {
    "import searoom": ("-c", "import searoom"),
    "searoom scenarios": ("-m", "searoom", "scenarios"),
    "searoom odds, 4 missiles": ("-m", "searoom", "odds", "task-force", "ssm", "aa=3"),
    "searoom odds, 30 missiles": (
        *("-m", "searoom", "odds", "task-force", "ssm", "missiles=10", "waves=3"),
        *("aa=4", "area=true", "jamming=3", "flotation=5"),
    ),
    "searoom odds, a Harpoon raid of 40": (
        *("-m", "searoom", "odds", "harpoon", "raid", "missiles=40", "long_sam=18"),
        *("short_sam=4", "escort_sam=4", "pd=3", "hull=6"),
    ),
    "searoom odds, a 3rd Fleet bombing": (
        *("-m", "searoom", "odds", "third-fleet", "bombing", "units=4", "area=20", "close=9"),
    ),
}


def main() -> None:
    for label, arguments in COMMANDS.items():
        samples: list[float] = []
        for _ in range(RUNS):
            with timed(samples):
                subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        report(label, samples)
    samples = []
    for _ in range(RUNS):
        with TemporaryDirectory() as folder, httpx.Client(trust_env=False) as http:
            server = Process(folder)
            with timed(samples):
                server.start()
                for path in ("/", "/api/catalog", "/api/games"):
                    http.get(server.url + path).raise_for_status()
            server.kill()
    report("searoom, to the home page and its data", samples)
