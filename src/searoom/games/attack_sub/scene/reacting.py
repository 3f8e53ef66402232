"""The enemy's turn: a reaction window, or the choice of playing dead."""

from searoom.engine import IllegalAnswer, Question
from searoom.games.attack_sub.data.cards import Card
from searoom.games.attack_sub.events import Acted
from searoom.games.attack_sub.rules import reactions
from searoom.games.attack_sub.rules.reactions import Play
from searoom.games.attack_sub.scene import chances
from searoom.games.attack_sub.scene.table import Screen
from searoom.games.attack_sub.state import ShipId
from searoom.games.attack_sub.words import faces, names
from searoom.scene import Act, Button, Note, Panel, Prompt


def draw(screen: Screen, action: Acted) -> None:
    desk, setup = screen.desk, screen.setup
    desk.leave_open("done")
    chosen: list[Play] = [(unit, card) for unit, card in desk.answers]
    plays = _plays(screen, chosen) or ()
    options = desk.asking.options[1:] if desk.asking else ()
    for number, card in screen.hand.items():
        offers = [option for option in options if option[1] == number]
        card.picked = any(number == played for _, played in plays)
        if card.picked:
            others = [play for play in chosen if play[1] != number]
            card.act = desk.pick(*others) if _plays(screen, others) is not None else desk.pick()
            before = tuple(play for play in plays if play[1] != number)
            card.effect = _effect(screen, action, before, next(p for p in plays if p[1] == number))
        elif offers:
            best = min(offers, key=lambda offer: len(_plays(screen, [*chosen, offer]) or ()))
            card.act, card.effect = desk.pick(*chosen, best), _effect(screen, action, plays, best)
        else:
            card.reason, card.rule = _why_not(screen, action, plays, setup.cards[number])
    if chosen:
        *earlier, (player, last) = chosen
        for unit, card_id in screen.view.rehearse(earlier).options[1:]:
            if card_id == last:
                screen.offer(unit, desk.pick(*earlier, (unit, last)), unit == player)
    screen.show(action)
    screen.table.played = [*screen.table.played, *(faces.face(setup.cards[c]) for _, c in plays)]
    played = names.cards(setup, tuple(card for _, card in plays))
    label = (
        "No reaction"
        if not plays
        else f"Play {played if len(plays) < 3 else f'{len(plays)} cards'}"
    )
    screen.scene.prompt = Prompt(
        f"{names.deed(setup, action)}. React?",
        "You are asked whatever your hand holds, so the pause tells them nothing.",
        confirm=Button(label, Act(send=(*desk.picks, *["done"] * bool(desk.asking))), final=True),
    )
    caption = f"Reaction · with {played}" if plays else "Reaction"
    screen.scene.inspector = Panel(
        caption, "", chances.blocks(screen.view, action, plays, "hostile")
    )


def _plays(screen: Screen, chosen: list[Play]) -> tuple[Play, ...] | None:
    """With the Battle Stations cards that they cost; `None` if they are not legal."""
    try:
        found = screen.view.rehearse(chosen)
    except IllegalAnswer:
        return None
    plays: tuple[Play, ...] = found.about.plays if isinstance(found, Question) else found  # type: ignore[attr-defined]
    return plays


def _effect(screen: Screen, action: Acted, before: tuple[Play, ...], play: Play) -> str:
    setup, (unit, number) = screen.setup, play
    kind = setup.cards[number].type
    if kind in reactions.SONARS:
        observer = setup.observer[unit]
        level = screen.board.contacts[observer][action.unit]
        level += sum(
            setup.observer[u] == observer and setup.cards[c].type in reactions.SONARS
            for u, c in before
        )
        return f"Your contact → {names.contact(level + 1)}"
    if kind not in ("EA", "CR"):
        return "Cancels it" if kind == "COR" else "One more red card"
    was, now = (
        next(draw for draw in chances.draws(screen.view, action, plays) if draw.subject == unit)
        for plays in (before, (*before, play))
    )
    return f"{chances.GOALS[now.purpose].title()} {was.chance:.0%} to {now.chance:.0%}"


def _why_not(screen: Screen, action: Acted, plays: tuple[Play, ...], card: Card) -> tuple[str, str]:
    setup, board = screen.setup, screen.board
    if card.type == "BS":
        return "Goes with an extra card", "3.6"
    if card.type not in reactions.ANSWERS[action.deed]:
        black = faces.face(card).colour == "black"
        return ("Your turn only", "1.4") if black else ("No answer to this", "3.2")
    units = reactions.responders(setup, board, action, card)
    cases = [reactions.bar(setup, board, action, plays, unit, card) for unit in units]
    case = "3.6" if "3.6" in cases else next(iter(cases), "12.3")
    return names.BARS[case], case


def draw_playing_dead(screen: Screen, boat: ShipId) -> None:
    screen.placards[boat].picked = True
    screen.scene.prompt = Prompt(
        f"{boat} has been hit. Play dead?",
        verbs=[Button("Play dead", Act(send=(True,)), "badge-silent")],
        confirm=Button("Fight on", Act(send=(False,)), final=True),
    )
    notes = [
        Note("Every enemy marker on her falls one box now, and may fall again each turn.", "5.5"),
        Note("Until she wakes she takes no action, cannot evade, and adds no card to your hand."),
    ]
    screen.scene.inspector = Panel("Playing dead", boat, notes)
