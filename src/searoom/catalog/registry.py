"""Finds the installed games and starts their scenarios."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
lazy from importlib.metadata import EntryPoint, entry_points

from searoom.catalog.title import ScenarioInfo, Title
from searoom.engine import BadInput, Game, unknown
from searoom.engine.umpire import Setup


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="searoom.games")}


@cache
def titles() -> dict[str, Title]:
    games = sorted(map(title, _installed()), key=lambda game: (game.year, game.name))
    return {game.name: game for game in games}


@cache
def title(name: str) -> Title:
    """Imports that game alone."""
    if name not in _installed():
        raise unknown("game", name, titles())
    game: Title = _installed()[name].load()
    return game


def title_of(scenario: str) -> Title:
    name = scenario.partition("/")[0]
    if name not in _installed():
        raise unknown("scenario", scenario, (known.id for known in scenarios()))
    return title(name)


def scenarios(pack: str | PathLike[str] | None = None) -> list[ScenarioInfo]:
    """Every scenario of every installed game, with those of a pack."""
    folder = _folder(pack)
    return [scenario for game in titles().values() for scenario in game.scenarios(folder)]


def new_game(
    scenario: str,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Game:
    """Start a scenario such as "task-force/33.12". With no seed, the dice are secret."""
    setup = prepare(scenario, options, pack)
    return Game.begin(title_of(setup.scenario_id).rules, setup, seed)


def prepare(
    scenario: str,
    options: Mapping[str, object] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Setup:
    scenario = str(scenario).strip().lower()
    if options or pack is not None:
        return _prepare(scenario, options or {}, _folder(pack))
    return _as_published(scenario)


@cache
def _as_published(scenario: str) -> Setup:
    return _prepare(scenario, {}, None)


def _prepare(scenario: str, options: Mapping[str, object], pack: Path | None) -> Setup:
    game = title_of(scenario)
    for listed in (*game.scenarios(pack), *game.drills(pack)) if options else ():
        if listed.id == scenario:
            _check_options(listed, options)
    setup: Setup = game.rules.prepare(game.load(scenario.partition("/")[2], options, pack))
    return setup


def _check_options(scenario: ScenarioInfo, options: Mapping[str, object]) -> None:
    settings = {setting.name: setting for setting in scenario.options}
    for name, value in options.items():
        if name not in settings:
            raise unknown("option", name, settings)
        if (choices := settings[name].choices) is None:
            if not isinstance(value, bool):
                raise BadInput(f"The option {name!r} is a switch: give it true or false.")
            continue
        many = settings[name].picks is not None
        if many != isinstance(value, list | tuple):
            raise BadInput(f"The option {name!r} takes {'a list' if many else 'one value'}.")
        for each in value if isinstance(value, list | tuple) else [value]:
            if not isinstance(each, str) or each not in choices:
                raise unknown(f"value for {name!r}:", each, choices)


def _folder(pack: str | PathLike[str] | None) -> Path | None:
    if pack is None:
        return None
    if not any((Path(pack) / name).is_dir() for name in titles()):
        raise BadInput(f"{pack} is not a pack: it has no folder named {' or '.join(titles())}.")
    return Path(pack)
