"""`searoom scenarios`."""

from typing import Annotated

import msgspec
from typer import Option
lazy from rich.console import Console
lazy from rich.table import Column, Table

from searoom import catalog


def scenarios(json: Annotated[bool, Option("--json", help="Print JSON.")] = False) -> None:
    """List the scenarios."""
    listed = catalog.scenarios()
    if json:
        print(msgspec.json.encode(listed).decode())
        return
    headings = (Column(heading, no_wrap=True) for heading in ("Scenario", "Title", "Size"))
    table = Table(*headings, "Seats", box=None, pad_edge=False)
    for scenario in listed:
        table.add_row(scenario.id, scenario.title, scenario.size, ", ".join(scenario.sides))
    Console(markup=False).print(table)
