"""One's own turn. Clicking a card proposes a whole play, and further clicks change its parts."""

from typing import Any

from msgspec.structs import replace

from searoom.engine import Question
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import actions, helicopters, reactions
from searoom.games.attack_sub.scene import chances
from searoom.games.attack_sub.scene.table import Screen
from searoom.games.attack_sub.state import CardId
from searoom.games.attack_sub.words import names
from searoom.scene import Act, Block, Button, Note, Panel, Prompt, words

VERBS = {
    "listen": ("Listen", "card-passive-sonar"),
    "ping": ("Ping", "card-active-sonar"),
    "reduce": ("Break contact", "card-turn-away"),
    "attack": ("Fire", "card-weapon-lockon"),
    "damage_control": ("Mend", "card-damage-control"),
    "close": ("Close", "ui-minus"),
    "open": ("Open", "ui-plus"),
    "run": ("Run", "ui-next"),
    "exit": ("Exit", "ui-next"),
    "reinforce": ("Reinforce", "card-range"),
    "repair": ("Repair", "card-technician"),
    "launch": ("Launch", "card-helicopter"),
    "wake": ("Wake", "badge-radiating"),
    "lie_still": ("Lie still", "badge-silent"),
}
_IDLE = {
    "search": ("Nothing to search for", "4.3"),
    "reduce": ("Nothing to shake off", "4.3"),
    "damage_control": ("No damage to mend", "6.7"),
    "repair": ("No malfunction", "9.4"),
    "launch": ("No ship can launch", "10.1"),
    "range": ("Needs a contact", "8.1"),
}


def draw(screen: Screen) -> None:
    desk, view = screen.desk, screen.view
    plays = view.rehearse(()).options[1:]
    if not desk.answers and not plays:
        desk.hold(actions.END)
    proposals = {play: _propose(screen, play) for play in plays}
    ending = desk.answers[:1] == (actions.END,)
    prompt = screen.scene.prompt = Prompt("Your turn", "Click a card that has risen.")
    for play, (answers, action) in proposals.items():
        chosen = desk.answers[:1] == (play,)
        act = desk.pick() if chosen else desk.pick(*answers)
        if isinstance(play, str):
            prompt.verbs = [*prompt.verbs, Button(VERBS[play][0], act, VERBS[play][1], chosen)]
        else:
            screen.hand[play].act, screen.hand[play].effect = act, _effect(screen, action)
    for number, card in screen.hand.items():
        if number not in proposals:
            card.reason, card.rule = _why_not(screen, screen.setup.cards[number])
    if not screen.board.acted and screen.hand:
        act = desk.pick() if ending and plays else desk.pick(actions.END)
        prompt.verbs = [*prompt.verbs, Button("Discard", act, "ui-layers", ending)]
        if ending:
            _draw_discard(screen)
            return
    if desk.answers and not ending:
        desk.hold(*_complete(screen, desk.answers, None)[0])
        _draw_play(screen, desk.next)
    elif screen.board.acted or not screen.hand:
        prompt.hint = (
            "Play another card, or end the turn." if plays else "Nothing more can be played."
        )
        prompt.confirm = Button("End turn", Act(send=(actions.END,)), final=True)


def _propose(screen: Screen, play: CardId | str) -> tuple[tuple[Any, ...], Acted]:
    """With the unit that has the best odds and needs no Battle Stations."""

    def merit(arranged: tuple[tuple[Any, ...], Acted]) -> tuple[int, float]:
        action = arranged[1]
        return -len(action.stations), sum(
            draw.chance for draw in chances.draws(screen.view, action)
        )

    units = _options(screen, (play,), "choose_unit")
    starts: list[tuple[Any, ...]] = [(play, unit) for unit in units]
    return max((_complete(screen, start, None) for start in starts or [(play,)]), key=merit)


def _complete(
    screen: Screen, start: tuple[Any, ...], wish: Acted | None
) -> tuple[tuple[Any, ...], Acted]:
    """Answer the rest of the order, as near to `wish` as the rules allow."""
    while isinstance(found := screen.view.rehearse(start), Question):
        wanted: list[Any] = []
        if wish:
            ways = [(wish.deed, subject) for subject in (*wish.targets, "")]
            alike = [o for o in found.options if isinstance(o, tuple) and o[0] == wish.deed]
            wanted = [wish.unit] if found.kind == "choose_unit" else [wish.deed, *ways, *alike]
            wanted += [*wish.targets, *wish.cards, "done"]
        elif found.kind == "search_target":
            wanted = [option for option in found.options if option != "done"]
        start += (next((option for option in wanted if option in found.options), found.options[0]),)
    return start, found


def _options(screen: Screen, answers: tuple[Any, ...], kind: str) -> list[Any]:
    """Those of the first question of this kind on the way through these answers."""
    for length in range(len(answers) + 1):
        found = screen.view.rehearse(answers[:length])
        if isinstance(found, Question) and found.kind == kind:
            return list(found.options)
    return []


def _draw_play(screen: Screen, action: Acted) -> None:
    desk, prompt, answers = screen.desk, screen.scene.prompt, screen.desk.answers

    def changed(**changes: Any) -> Act | None:
        return desk.pick(*_complete(screen, answers[:1], replace(action, **changes))[0])

    for unit in _options(screen, answers, "choose_unit") or [action.unit]:
        screen.offer(unit, changed(unit=unit), unit == action.unit)
    for target in _options(screen, answers, "search_target"):
        others, named = tuple(t for t in action.targets if t != target), target in action.targets
        screen.offer(
            target, changed(targets=others if named and others else (*others, target)), named
        )
    ways = _options(screen, answers, "range_way")
    aims = [subject for deed, subject in ways if deed == action.deed and subject]
    for target in _options(screen, answers, "attack_target") + aims:
        screen.offer(target, changed(targets=(target,)), target in action.targets)
    for card in action.cards + action.stations:
        screen.hand[card].picked, screen.hand[card].reason = True, ""
        screen.hand[card].effect = (
            _effect(screen, action) if card in action.cards else "A second action"
        )
    for card in action.cards[1:]:
        screen.hand[card].act = changed(cards=tuple(c for c in action.cards if c != card))
    for card in _options(screen, answers, "add_lock_on")[1:] if action.deed == "attack" else ():
        combined = _complete(screen, answers[:1], replace(action, cards=(*action.cards, card)))
        if card not in action.cards and card in combined[1].cards:
            screen.hand[card].act = desk.pick(*combined[0])
            screen.hand[card].effect = f"Add: {_effect(screen, combined[1]).lower()}"
    deeds = dict.fromkeys(_options(screen, answers, "sonar_mode") + [deed for deed, _ in ways])
    verbs = [Button(VERBS[d][0], changed(deed=d), VERBS[d][1], d == action.deed) for d in deeds]
    for system in _options(screen, answers, "mend_track") + _options(
        screen, answers, "repair_system"
    ):
        verbs.append(
            Button(system.title(), changed(targets=(system,)), on=system in action.targets)
        )
    prompt.verbs = [*verbs, *prompt.verbs]
    prompt.text, prompt.hint = (
        names.deed(screen.setup, action),
        "Click a lit ship to change the play.",
    )
    draws = chances.draws(screen.view, action)
    final = bool(draws) or action.deed in (*reactions.ANSWERS, "exit")
    prompt.confirm = desk.confirm(VERBS[action.deed][0], final=final)
    screen.show(action)
    blocks = [*chances.blocks(screen.view, action, (), "own"), *_cautions(screen, action)]
    screen.scene.inspector = Panel(
        f"Your play · {action.unit}", "" if draws else VERBS[action.deed][0], blocks
    )


def _cautions(screen: Screen, action: Acted) -> list[Block]:
    setup, notes = screen.setup, []
    if action.unit in screen.board.helicopters:
        duration = setup.ships[screen.board.helicopters[action.unit].parent].entry.duration
        notes.append(Note(f"Afterwards it needs {duration}+ to stay up.", "10.3"))
    elif action.deed in ("ping", "attack"):
        notes.append(Note("They may answer with Passive Sonar, and gain contact on you.", "3.2"))
    if action.deed in reactions.ANSWERS:
        notes.append(Note("This is before any red card of theirs.", "3.2"))
    elif action.deed == "launch":
        room = helicopters.capacity(setup, screen.board, action.unit)
        notes.append(
            Note(
                f"It acts from your next turn, and adds a card to your hand. She can fly {room}.",
                "10.1",
            )
        )
    return [*notes] or [Note(words.sentence(names.deed(setup, action)), names.CASES[action.deed])]


def _effect(screen: Screen, action: Acted) -> str:
    if draws := chances.draws(screen.view, action):
        best = max(draws, key=lambda draw: draw.chance)
        return f"{chances.GOALS[best.purpose].title()} {best.chance:.0%}"
    return "Close or open" if action.deed in ("close", "open") else VERBS[action.deed][0]


def _why_not(screen: Screen, card: Card) -> tuple[str, str]:
    ready = actions.Choices(screen.known).ready
    if card.type == "BS":
        return "Goes with a 2nd action", "3.6"
    if (kind := actions.KINDS.get(card.type)) is None:
        return "Their turn only", "1.4"
    if all(kind in done for done in ready.values()):
        return "No unit is free", "3.1"
    if card.sub_only and not any(screen.setup.observer[unit] == unit for unit in ready):
        return "Submarines only", "5.4"
    if kind == "launch" and screen.board.bad_weather:
        return "Bad weather", "10.32"
    return (f"Needs contact {card.contact}", "6.1") if kind == "attack" else _IDLE[kind]


def _draw_discard(screen: Screen) -> None:
    desk, prompt = screen.desk, screen.scene.prompt
    chosen = [card for card in desk.answers[1:] if card != "done"]
    for number, card in screen.hand.items():
        card.picked, card.reason = number in chosen, ""
        card.act = desk.pick(
            actions.END, *(c for c in chosen if c != number), *[number] * (not card.picked)
        )
        card.effect = (
            "Keep" if not card.picked else "Seen on top" if number == chosen[0] else "Covered"
        )
    prompt.text = "Discard and draw"
    prompt.hint = "With no action you discard at least one card. They see only the first."
    if chosen:
        desk.hold(actions.END, *chosen, *["done"] * (len(chosen) < len(screen.hand)))
        prompt.confirm = desk.confirm(f"Discard {len(chosen)} and end turn")
