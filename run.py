"""Sets searoom up in .venv and runs it. It needs only Python 3.15 or later.

python run.py              play
python run.py test [...]   lint, check types and run the tests; arguments go to pytest
python run.py bench        measure speed
python run.py ...          anything else goes to the searoom command
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / "python"
IN_CI = bool(os.environ.get("CI"))


def run(*command: object, folder: Path | None = ROOT) -> None:
    if code := subprocess.call([str(part) for part in command], cwd=folder):
        sys.exit(code)


def succeeds(*command: object) -> bool:
    return subprocess.call([str(part) for part in command], cwd=ROOT) == 0


def install(extras: str = "") -> None:
    """Installs at the pinned versions, unless that is already done for this folder."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    done = VENV / hashlib.sha256(wanted + f"{ROOT}{extras}".encode()).hexdigest()[:16]
    if done.exists():
        return
    print("Installing searoom and what it needs in .venv ...", flush=True)
    if not shutil.which("pip", path=SCRIPTS):
        venv.create(VENV, with_pip=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--constraint", "constraints.txt", "--editable", f".{extras}")
    done.touch()


def install_chromium() -> bool:
    """Debian's package where this user may install it, and otherwise Playwright's own build."""
    if not shutil.which("chromium") and shutil.which("apt-get") and os.geteuid() == 0:
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-yqq", "chromium")
    if shutil.which("chromium"):
        return True
    return succeeds(PYTHON, "-m", "playwright", "install", "chromium")


def do_without(what: str, cost: str) -> None:
    if IN_CI:
        sys.exit(f"{what} is not available, and CI must not go on without {cost}.")
    print(f"{what} is not available: going on without {cost}.", flush=True)


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")
    run(SCRIPTS / "lint-imports")
    if npm := shutil.which("npm"):
        run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent")
        run(npm, "exec", "--", "tsc", "--project", "jsconfig.json")
    else:
        do_without("Node.js", "the browser client's type check")


def test(arguments: list[str]) -> None:
    install("[dev]")
    if not arguments:
        lint()
    if not install_chromium():
        do_without("Chromium", "the browser tests")
        arguments = [*arguments, "--ignore=tests/browser"]
    run(
        PYTHON,
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--maxprocesses=4",
        "--dist=worksteal",
        *arguments,
    )


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 15):  # noqa: UP036
        sys.exit(f"searoom needs Python 3.15 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments[:1] == ["bench"]:
        install("[bench]")
        install_chromium()
        run(PYTHON, "-m", "benchmarks", *arguments[1:])
    else:
        install()
        run(PYTHON, "-m", "searoom", *arguments, folder=None)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
