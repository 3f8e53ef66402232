"""The package works away from the checkout, with all of its data inside it."""

import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.serving import Process, sit_down

ROOT = Path(__file__).parent.parent
OFFLINE = ("--quiet", "--no-deps", "--no-build-isolation", "--no-index")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *OFFLINE], check=True)


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files that git would track here."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "All")):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_a_game(source, tmp_path, monkeypatch):
    installed = tmp_path / "a folder 100% odd"
    pip("install", source(tmp_path / "source"), "--target", installed)
    monkeypatch.setenv("PYTHONPATH", str(installed))
    monkeypatch.chdir(tmp_path)
    where = [sys.executable, "-c", "import searoom; print(searoom.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(installed))
    with Process(installed / "data?#") as server:
        (seat,) = sit_down(server.url)
        assert seat.get("/reference").json()["chart"]["land"]
        assert seat.answer("done")["question"]["kind"] == "sheet"
        for path in ("/", "/static/js/play.js", "/static/art/dawn.svg", "/art/task-force/cover"):
            assert httpx.get(server.url + path, trust_env=False).status_code == 200
