"""The odds of an attack, from the real combat code. Both sides follow doctrine."""

from collections.abc import Sequence

from msgspec.structs import replace

from searoom.engine.odds import Stage, odds
from searoom.games.third_fleet.events import Attack
from searoom.games.third_fleet.rules import battle, damage
from searoom.games.third_fleet.rules.assessment import assess
from searoom.games.third_fleet.rules.battle import Battle
from searoom.games.third_fleet.scene.screen import Screen
from searoom.games.third_fleet.staff import gunnery
from searoom.games.third_fleet.state import Force
from searoom.games.third_fleet.words import names
from searoom.scene import Block, Chance, Fact, Note

BUDGET = 600
SAMPLES = 150


def before(screen: Screen, force: Force, attack: Attack) -> list[Block]:
    """Fills the odds bar, and gives what they rest on."""
    setup, board, assumed = (
        screen.setup,
        screen.board,
        "Odds leave out CAP on the way." * (force.arm == "air"),
    )
    if not attack.shots:
        attack = gunnery.declare(screen.outlook, force, attack.kind, attack.target)
        assumed = "Odds are for firing first. The enemy may reply."
    record = assess(setup, board, force, attack)
    screen.scene.prompt.odds, flak, samples = reckon(screen, record, battle.STAGES)
    rule = names.ATTACKS[attack.kind][2]
    blocks: list[Block] = [Fact("Attack value", str(record.points), rule)]
    lone = record.stack[0].modifiers if len(record.stack) == 1 else ()
    for label, terms in (
        ("Attack roll", record.modifiers + lone),
        ("Defence roll", record.defence_modifiers),
    ):
        blocks += [Note(f"{label}: {names.modifiers(terms)}.")] * bool(terms)
    blocks += [Fact("Steps we expect to lose", f"{flak:.1f}", "10.6")] * bool(flak)
    assumed += f" They come from {samples} trials." * bool(samples)
    return blocks + [Note(assumed.strip())] * bool(assumed)


def reckon(
    screen: Screen, record: Battle, stages: Sequence[Stage[Battle]]
) -> tuple[list[Chance], float, int]:
    """Gives the chances, the steps that flak is expected to take, and the samples if any."""
    view, at_site = screen.view, not record.stack[0].defence
    best = "Heavy damage" if at_site else "Sinking"

    def outcome(after: Battle) -> tuple[int, int]:
        return min(max(after.effects.values(), default=0), damage.SUNK), len(after.flak)

    found = odds(
        screen.setup,
        record,
        stages,
        outcome,
        lambda question, _: screen.proposal(replace(view, question=question, draft=())),
        BUDGET,
        SAMPLES,
    )
    none, some, most = (
        float(sum(p for (n, _), p in found.outcomes.items() if n == effect)) for effect in range(3)
    )
    chances = [
        Chance(best, most, "best"),
        Chance("Damage", some, "good"),
        Chance("No effect", none, "none"),
    ]
    return chances, float(sum(steps * p for (_, steps), p in found.outcomes.items())), found.samples
