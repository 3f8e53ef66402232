"""Odds procedures: named situations that a game's real rule code can be run on."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import inspect

from searoom.engine import BadInput, Record, unknown
from searoom.engine.odds import Odds


class Procedure(Record, frozen=True):
    """Its fields are the parameters, and its docstring says what the outcomes are."""

    def odds(self) -> Odds:
        raise NotImplementedError


def parameters(procedure: type[Procedure]) -> dict[str, inspect.Field]:
    info = inspect.type_info(procedure)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def parse(procedure: type[Procedure], arguments: Iterable[str]) -> Procedure:
    """Read `name=value` arguments."""
    fields = parameters(procedure)
    values: dict[str, Any] = {}
    for argument in arguments:
        name, equals, text = (part.strip() for part in argument.lower().partition("="))
        if name not in fields:
            raise unknown("parameter", name, fields)
        if not equals or name in values:
            raise BadInput(f"Give {name!r} once, as {name}=VALUE.")
        kind = fields[name].type
        try:
            values[name] = getattr(msgspec.convert({name: text}, procedure, strict=False), name)
        except msgspec.ValidationError:
            if isinstance(kind, inspect.LiteralType):
                raise unknown(name, text, map(str, kind.values)) from None
            raise BadInput(f"{name}={text[:40]} is not valid; use {describe(kind)}.") from None
    return procedure(**values)


def describe(kind: inspect.Type) -> str:
    """The values that a parameter takes."""
    if isinstance(kind, inspect.LiteralType):
        return ", ".join(map(str, kind.values))
    if isinstance(kind, inspect.IntType):
        return f"a whole number from {kind.ge} to {kind.le}"
    return "true or false"
