"""The difference between two JSON values, so that a step stores only what it changed."""

from collections.abc import Iterator
from typing import Any

type Change = tuple[list[str], Any]
"""The keys that lead to a value, and what it became."""


def differences(before: Any, after: Any, path: tuple[str, ...] = ()) -> Iterator[Change]:
    """An object whose keys, or their order, changed is replaced whole."""
    if isinstance(before, dict) and isinstance(after, dict) and list(before) == list(after):
        for key, value in after.items():
            yield from differences(before[key], value, (*path, key))
    elif before != after:
        yield list(path), after


def changed(value: Any, changes: list[Change]) -> Any:
    """A new value with the changes made."""
    for path, new in changes:
        value = _with(value, path, new)
    return value


def _with(value: Any, path: list[str], new: Any) -> Any:
    return {**value, path[0]: _with(value[path[0]], path[1:], new)} if path else new
