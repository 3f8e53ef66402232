"""Runs the speed benchmarks, all of them or those named: engine, command, http, load, browser."""

import platform
import sys

from benchmarks import browser, command, engine, http, load

PARTS = {"engine": engine, "command": command, "http": http, "load": load, "browser": browser}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown benchmark {unknown.pop()!r}; choose from {', '.join(PARTS)}.")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or PARTS:
    print(f"\n{PARTS[name].__doc__}")
    PARTS[name].main()
