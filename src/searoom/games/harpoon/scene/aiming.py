"""Aiming a raid's counters, or a boat's torpedoes, at the ships of a formation."""

from copy import copy

from msgspec.structs import replace

from searoom.games.harpoon.rules import missile_defence, undersea
from searoom.games.harpoon.scene import forecast
from searoom.games.harpoon.scene.replay import Replay
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.games.harpoon.words import names
from searoom.scene import Act, Button, Prompt, Stepper, words


def draw_raid(screen: Screen, replay: Replay) -> None:
    desk = screen.desk
    desk.fill(proposal)
    about, aims = desk.answered[0].about, desk.next
    assert isinstance(about, missile_defence.AimRaid)
    raid, numbers = copy(about.raid), [str(number) for number in about.elements]
    turn = numbers.index(screen.focused("aim")) if screen.focused("aim") in numbers else 0
    for number, ship in zip(about.elements, aims, strict=True):
        raid.change(number, aim=ship)
    replay.stand(raid.elements)
    following = f"aim:{numbers[(turn + 1) % len(numbers)]}"
    ships = tuple([ship for group in raid.groups for ship in group])

    def aimed(place: int, ship: str) -> Act:
        return desk.pick(*aims[:place], ship, *aims[place + 1 :], focus=following) or Act()

    for place, number in enumerate(about.elements):
        piece = replay.pieces[key := replay.key(number)]
        act, drops = Act(desk.picks, focus=f"aim:{number}"), {s: aimed(place, s) for s in ships}
        replay.pieces[key] = replace(piece, act=act, picked=place == turn, drops=drops)
    for ship in ships:
        piece = replay.pieces[ship]
        replay.pieces[ship] = replace(piece, act=aimed(turn, ship), picked=ship == aims[turn])
    replay.ask("Aiming", "SSMs", "Each counter goes for one ship.")
    stages = missile_defence.DEFENCE[missile_defence.DEFENCE.index(missile_defence.short_sams) :]
    targets = dict.fromkeys(aims)
    screen.scene.prompt = Prompt(
        f"Aim {names.element(raid.elements[about.elements[turn]])}",
        "Click a ship.",
        verbs=[Button(f"All at {aims[turn]}", desk.pick(*[aims[turn]] * len(aims)))]
        * (len(targets) > 1),
        odds=forecast.reckon(screen.setup, raid, stages, ships).chances,
        confirm=desk.confirm(f"Attack {aims[0] if len(targets) == 1 else f'{len(targets)} ships'}"),
    )


def draw_torpedoes(screen: Screen, replay: Replay) -> None:
    desk = screen.desk
    desk.fill(proposal)
    about, aims = desk.answered[0].about, desk.next
    assert isinstance(about, undersea.AimTorpedoes)
    ships = tuple([ship for group in about.groups for ship in group])
    ship = screen.focused("aim") if screen.focused("aim") in ships else next(iter(aims))

    def spread(dice: dict[str, int], selected: str = ship) -> Act | None:
        """The last ship takes what is left, and none is asked about once nothing is."""
        answers: list[int] = []
        for each in ships[:-1]:
            answers += [dice.get(each, 0)] * (sum(answers) < about.total)
        return desk.pick(*answers, focus=f"aim:{selected}")

    def shifted(source: str, to: str) -> Act | None:
        if not aims.get(source):
            return None
        return spread(aims | {source: aims[source] - 1, to: aims.get(to, 0) + 1})

    for each in ships:
        note = words.count(aims[each], "torpedo").replace("os", "oes") if each in aims else ""
        piece = replay.pieces[each]
        act = spread(aims, each)
        replay.pieces[each] = replace(piece, act=act, picked=each == ship, note=note or piece.note)
    replay.ask("Aiming", "Torpedoes", "The escorts may answer before screened ships are hit.")
    other = max((each for each in ships if each != ship), key=lambda each: aims.get(each, 0))
    run = undersea.Run(about.boat, "", replay.began.target, about.groups, about.total, True, aims)
    hunt = undersea.Hunt(about.hits, (run,))
    screen.scene.prompt = Prompt(
        f"Aim {about.boat}",
        "Click a ship.",
        verbs=[Button("All", spread({ship: about.total}))],
        stepper=Stepper(
            ship, aims.get(ship, 0), about.total, shifted(ship, other), shifted(other, ship)
        ),
        odds=forecast.reckon(screen.setup, hunt, undersea.STAGES[1:], ships).chances,
        confirm=desk.confirm("Fire"),
    )
