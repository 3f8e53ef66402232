"""Doctrine: the answer to every minor question."""

from random import Random

from searoom.engine import Option, Question
from searoom.games.task_force.rules import (
    air_attacks,
    cap,
    combat,
    display,
    dogfights,
    gunnery,
    long_range_patrol,
    missiles,
    patrols,
    reports,
    strikes,
    torpedoes,
)
from searoom.games.task_force.rules import waves as wave_rules
from searoom.games.task_force.setup import Setup
from searoom.games.task_force.staff.beliefs import beliefs
from searoom.games.task_force.staff.doctrine import (
    boats,
    formations,
    guns,
    lies,
    missions,
    raids,
    salvos,
    sorties,
)
from searoom.games.task_force.staff.doctrine.formations import layout
from searoom.games.task_force.staff.doctrine.runs import ALL_FRESH, Flown
from searoom.games.task_force.staff.doctrine.salvos import wave_plan
from searoom.games.task_force.staff.targets import Seen, richest
from searoom.games.task_force.view import View

__all__ = ["answer", "in_combat", "layout", "wave_plan"]


def answer(view: View, rng: Random) -> Option:
    """Answer the view's minor question, however its order was begun."""
    question, known = view.question, view.known
    if question is None:
        raise ValueError("There is no question for doctrine to answer.")
    about, options = question.about, question.options
    match about:
        case wave_rules.FireAntiAir():
            return in_combat(known.setup, question)
        case reports.Report():
            return lies.report(known, about, rng)
        case reports.ClaimHex():
            return str(rng.choice(options))
        case reports.ClaimShips():
            return lies.ships(known, about, options)
        case display.PlaceShip():
            return formations.place(known.setup, about, options)
        case missiles.SupplyMissiles():
            return salvos.supply(known, about, options)
        case missiles.WaveMissile():
            return wave_plan(known.setup, about.unplanned)[0][0]
        case missiles.WaveSize():
            return dict(wave_plan(known.setup, about.unplanned)[::-1])[about.missile]
        case combat.TargetGroup():
            return richest(known.setup, about.groups)
        case strikes.StrikeTarget():
            return richest(known.setup, [claim.types for claim in about.claims])
        case long_range_patrol.PatrolTarget():
            return missions.patrol_target(known, question.seat, about.claims)
        case long_range_patrol.ShareHit():
            return missions.share_hit(known, about, options)
        case cap.LandCap():
            return missions.land_cap(known, about, options[1:])
        case patrols.UseSosus():
            return True
    believed = beliefs(view)
    seen = believed.dossier.ships | known.fleet.ships
    return in_combat(known.setup, question, seen, believed.air.squadrons | known.fleet.squadrons)


def in_combat(
    setup: Setup, question: Question, seen: Seen = frozendict(), flown: Flown = ALL_FRESH
) -> Option:
    """Answer a question of the Display from printed values, less any damage that is known."""
    about, options = question.about, question.options
    match about:
        case wave_rules.FireAntiAir() | torpedoes.JoinAttack():
            return True
        case torpedoes.AbortAttack():
            return False
        case wave_rules.EntryArc():
            return raids.entry(setup, about, options, seen)
        case wave_rules.CommitMissiles():
            return raids.commit(setup, about, seen)
        case gunnery.GunTarget():
            return guns.aim(setup, about, options[:-1], seen)
        case gunnery.AnotherRound():
            return guns.fights_on(setup, question.seat, about, seen)
        case torpedoes.BoatArc():
            return boats.steer(setup, about, options, seen)
        case torpedoes.TorpedoTarget():
            return boats.aim(setup, about, seen)
        case torpedoes.AswTarget():
            return boats.nearest_sinking(setup, options[:-1], seen)
        case dogfights.ShareAirDamage():
            return sorties.share_damage(setup, about, options, flown)
        case air_attacks.SquadronArc():
            return sorties.Pilot(setup, about, seen, flown).steer(options)
        case air_attacks.JamFire():
            return sorties.Pilot(setup, about, seen, flown).jams()
        case air_attacks.DeclareAttack():
            return sorties.Pilot(setup, about, seen, flown).declare(about, options)
        case air_attacks.NextAttack():
            return sorties.deadliest(setup, options, flown)
        case air_attacks.FlakTarget():
            return sorties.flak_target(setup, about, options[:-1], flown)
    raise ValueError(f"Doctrine does not answer the {question.kind!r} question.")
