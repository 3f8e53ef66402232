"""`searoom odds`."""

from typing import Annotated

import msgspec
from typer import Argument, Option

from searoom import catalog
from searoom.catalog.procedures import Procedure, describe, parameters, parse
from searoom.engine import unknown

BAR_WIDTH = 40


def odds(
    game: Annotated[str, Argument(help="Such as task-force.")],
    procedure: Annotated[str | None, Argument(help="Leave it out to list them.")] = None,
    values: Annotated[list[str] | None, Argument(metavar="[NAME=VALUE]...")] = None,
    json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Exact odds, from the real rule code."""
    procedures = catalog.title(game.lower()).procedures()
    if procedure is None:
        print(*(_manual(name, kind) for name, kind in procedures.items()), sep="\n\n")
        return
    if procedure.lower() not in procedures:
        raise unknown("procedure", procedure, procedures)
    outcomes = parse(procedures[procedure.lower()], values or ()).odds().outcomes
    ordered = sorted(outcomes.items(), key=lambda item: (isinstance(item[0], str), item[0]))
    if json:
        print(msgspec.json.encode({"outcomes": {str(o): str(p) for o, p in ordered}}).decode())
        return
    width = max(len(str(outcome)) for outcome in outcomes)
    for outcome, chance in ordered:
        bar = "#" * round(chance * BAR_WIDTH)
        print(f"{outcome!s:>{width}}  {float(chance):7.2%}  {bar:{BAR_WIDTH}}  {chance}")


def _manual(name: str, procedure: type[Procedure]) -> str:
    lines = (
        f"  {field.name}={str(field.default).lower()}".ljust(26) + describe(field.type)
        for field in parameters(procedure).values()
    )
    return "\n".join([f"{name}: {procedure.__doc__}", *lines])
