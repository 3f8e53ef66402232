"""The `searoom` command."""

import sys
from typing import Annotated
lazy from importlib import metadata

import typer

from searoom.cli import odds, saves, scenarios, serve
from searoom.engine import SearoomError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(scenarios.scenarios)
app.command()(odds.odds)
app.command()(saves.verify)
app.command()(saves.backup)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Naval board wargames with a computer umpire. With no command, opens them in the browser."""
    if version:
        print(metadata.version("searoom"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    try:
        app()
    except SearoomError as error:
        print(f"searoom: {error}", file=sys.stderr)
        sys.exit(2)
