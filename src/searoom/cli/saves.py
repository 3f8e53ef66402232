"""`searoom verify` and `searoom backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from searoom.cli.serve import DataFolder, data_folder
from searoom.engine import BadInput
lazy from searoom.table import database, fairness, transfer
lazy from searoom.table.stored import fingerprint_of


def verify(
    file: Annotated[Path, Argument(help="A finished game, exported from its menu.")],
    fingerprint: Annotated[
        str | None, Option(help="The one that the game showed at its start.")
    ] = None,
) -> None:
    """Check that every roll of a finished game came from the dice promised at its start."""
    try:
        with file.open("rb") as opened:
            carried = transfer.read(opened.read(transfer.LARGEST_FILE + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None
    dice, found = fairness.verify(carried), fingerprint_of(carried.game)
    if fingerprint is not None and "".join(fingerprint.lower().split()) != found:
        raise fairness.Unsound(f"These are other dice: the file's fingerprint is {found}.")
    since = f" since it began here ({carried.minutes.branch})" * bool(carried.minutes.branch)
    print(f"All {dice:,} rolls and draws{since} follow from the key with fingerprint {found}.")
    if fingerprint is None:
        print("Compare that with the fingerprint that the game showed at its start.")


def backup(
    file: Annotated[Path, Argument(help="The copy to make. It must not exist.")],
    data: DataFolder = None,
) -> None:
    """Copy every stored game. It is safe while the server runs."""
    database.back_up(data_folder(data), file)
    print(f"The games are copied to {file}.")
