"""A whole formation at once. Ships swap places by dragging, or by clicking one and then another."""

from msgspec.structs import replace

from searoom.games.harpoon.rules.formation import ALONE, PairShips
from searoom.games.harpoon.scene.replay import Replay
from searoom.games.harpoon.scene.replay.close import BOATS
from searoom.games.harpoon.scene.screen import Screen, proposal
from searoom.games.harpoon.state import Ships
from searoom.scene import Act, Button, Prompt

HINTS = {
    "raid": "Ships in a pair share their short SAMs.",
    "torpedoes": "A boat must get past the top ships to fire at the rest.",
    "guns": "Only the top ships fire, and they screen the rest.",
}


def draw(screen: Screen, replay: Replay) -> None:
    desk = screen.desk
    desk.fill(proposal)
    about = desk.answered[0].about
    assert isinstance(about, PairShips)
    placed: Ships = desk.answers[: len(about.ships) - 1]
    order = (*placed, *(ship for ship in about.ships if ship not in placed))
    odd = desk.answers[len(placed) :]
    held = screen.focused("pair") if screen.focused("pair") in order else ""

    def swap(one: str, other: str) -> Act:
        swapped = [{one: other, other: one}.get(ship, ship) for ship in order]
        screen_of_odd = [top if top == ALONE else swapped[order.index(top)] for top in odd]
        return desk.pick(*swapped[:-1], *screen_of_odd) or Act()

    for attack in screen.board.declared:
        if (attack.weapon, attack.target, about.combat) == ("torpedoes", about.force, "torpedoes"):
            replay.bring(attack.source, BOATS)
    replay.form(about.force, desk.next, screen.board.hits)
    for ship in order:
        act = Act(desk.picks, focus="" if held else f"pair:{ship}")
        replay.pieces[ship] = replace(
            replay.pieces[ship],
            picked=ship == held,
            act=swap(held, ship) if held not in ("", ship) else act,
            drops={other: swap(ship, other) for other in order if other != ship},
        )
    replay.ask("Formation", "Formation", HINTS[about.combat])
    screen.scene.prompt = prompt = Prompt(
        f"Pair the ships of {about.force}",
        f"Click the ship to swap with {held}." if held else "Drag or click ships to swap them.",
        confirm=desk.confirm("Use this formation"),
    )
    if odd:
        trio = odd != (ALONE,)
        act_of_odd = desk.pick(*placed, ALONE if trio else order[0])
        prompt.verbs = [Button("Group of three", act_of_odd, on=trio)]
