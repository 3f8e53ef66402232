"""A seat's log, in sentences. The dice of a combat are in its tray instead."""

from collections import Counter
from collections.abc import Sequence

from searoom.engine import Fold, Seat
from searoom.games.task_force import events as e
from searoom.games.task_force.rules.random_events import EVERY_MEGAHEX
from searoom.games.task_force.rules.searches import PASSIVE, may_be_false
from searoom.games.task_force.view import View
from searoom.games.task_force.words import names
from searoom.scene import Line, Side, words
from searoom.scene.narrator import Narrator

MOVES, SEARCHES, COMBAT = "Moves", "Searches", "Combat"
MISSION_CASES = {"long_range": "29.0", "strike": "24.14", "patrol": "25.0", "sosus": "30.0"}
COMBAT_ICONS = {
    "air": "own-air",
    "guns": "ui-gun",
    "missiles": "ui-missile",
    "asw": "ui-asw",
    "torpedoes": "card-weapon-lockon",
}


class _Log(Narrator):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._setup = view.known.setup
        self._turn = self._heading
        self._die = 0
        self._search: e.Searched | e.Scouted
        self._attack: e.Attacked
        self._target = ""
        self._tray: int | None = None
        self._hurt = False

    def _waters(self, *megahexes: int) -> tuple[str, ...]:
        return self._setup.sea.hexes_in(megahexes)

    # The turn

    def _turn_began(self, event: e.TurnBegan) -> None:
        self._turn = self._heading = f"Turn {event.turn}"
        night = self._setup.is_night(event.turn)
        happenings = []
        if event.squalls == EVERY_MEGAHEX:
            happenings.append("Squalls cover the whole map.")
        elif event.squalls:
            happenings.append(f"Squalls in megahexes divisible by {event.squalls}.")
        if event.control_loss:
            whose = self._call(event.control_loss, "our", "the enemy's", "the {}")
            happenings.append(f"Command control is lost: {whose} action dice are halved.")
        self._say(
            " ".join(happenings) or "No random event.",
            f"Rolled {words.listing(event.dice)}.{' It is night.' * night}",
            icon="ui-night" if night else "ui-day",
            news=bool(happenings),
        )

    def _organised(self, event: e.Organised) -> None:
        self._heading = self._turn
        groups = (f"{g.name} {names.MODES[g.mode]} at {g.hex}" for g in event.groups)
        cells = [group.hex for group in event.groups]
        self._say("Groups set:", f"{words.listing(groups) or 'none'}.", cells=cells, topic=MOVES)

    def _emissions(self, event: e.Emissions) -> None:
        self._heading = f"{self._turn} · Emissions"
        own, heard = event.seat == self._seat, Counter(event.megahexes).items()
        where = words.listing(f"{m} ({n} Task Forces)" if n > 1 else m for m, n in heard)
        if event.megahexes:
            whose = self._call(event.seat, "Our", "Enemy")
            strong = (
                f"Our radars gave away {where}." if own else f"{whose} radars heard in {where}."
            )
        else:
            whose = self._call(event.seat, "our", "enemy")
            strong = "Our radars gave nothing away." if own else f"No {whose} radars heard."
        self._say(
            strong,
            icon="badge-radiating" if event.megahexes else "badge-silent",
            side=self._side(event.seat),
            cells=self._waters(*event.megahexes),
            topic=SEARCHES,
            news=bool(event.megahexes),
        )

    def _game_ended(self, _: e.GameEnded) -> None:
        self._heading = self._turn
        self._say("The game is over.", icon="badge-finished")

    # The Action Sequence

    def _sequence_began(self, event: e.SequenceBegan) -> None:
        self._die = event.die
        whose = self._call(event.seat, "", "An enemy", "One {}")
        self._unseen_step(event.seat, f"{whose} Group acts, with a die of {event.die}.")

    def _unseen_step(self, seat: Seat, text: str, icon: str = "") -> None:
        """What is announced of a Sequence. Its own side has fuller lines instead."""
        if seat != self._seat:
            self._heading = f"{self._turn} · {self._call(seat, '', 'Enemy')}"
            side = self._side(seat)
            self._say("", text, icon=icon or f"{side}-ship", side=side, topic=MOVES)

    def _activated(self, event: e.Activated) -> None:
        self._heading = f"{self._turn} · {event.group}"
        halved = ", halved" * (event.actions != self._die + event.leader)
        leader = f", leader {words.signed(event.leader)}" * bool(event.leader)
        working = f"Die {self._die}{halved}{leader}."
        actions = f"{words.count(event.actions, 'action')}."
        self._say(actions, working, icon="own-ship", side="own", topic=MOVES)

    def _no_groups_left(self, event: e.NoGroupsLeft) -> None:
        who = self._call(event.seat, "", "The enemy", "The {} side")
        self._unseen_step(event.seat, f"{who} has no Groups left to act.")

    def _movement(self, event: e.Movement) -> None:
        self._unseen_step(event.seat, "It takes a Movement action.", "ui-move")

    def _moved(self, event: e.Moved) -> None:
        went = "Stays at" if event.hex == event.origin else f"Moves from {event.origin} to"
        self._say(
            f"{went} {event.hex}.", icon="ui-move", side="own", cells=[event.hex], topic=MOVES
        )

    def _tracked(self, event: e.Tracked) -> None:
        own, kind = event.seat == self._seat, names.kind(event.submarine)
        whose = self._call(event.seat, "Our tracked", "A tracked", "A tracked {}")
        self._say(
            f"{whose} {kind} is in {event.megahex}.",
            "The enemy has been told." if own else "",
            icon="ui-search",
            side=self._side(event.seat),
            cells=self._waters(event.megahex),
            topic=SEARCHES,
            news=True,
        )

    def _scuttled(self, event: e.Scuttled) -> None:
        self._say(f"{event.ship} is scuttled.", icon="badge-damaged", side="own", topic=COMBAT)

    # Searches

    def _searched(self, event: e.Searched) -> None:
        self._search = event

    def _found(self, event: e.Found) -> None:
        tracked = "" if event.grade == "approximate" else "It is now tracked."
        told = f"{event.group} is found: the report must be {event.grade}."
        self._say(told, tracked, icon="ui-search", side="hostile", topic=SEARCHES, news=True)

    def _hears(self, event: e.Reported) -> bool:
        """Whether the report is news to the reader, rather than the reader's own words."""
        return self._seat in (None, event.seat)

    def _by(self, seat: Seat) -> str:
        return self._call(seat, "", "", " by the {} side")

    def _reported(self, event: e.Reported) -> None:
        search, own = self._search, self._hears(event)
        if isinstance(search, e.Scouted):
            self._scouting_reported(search, event)
            return
        said = words.listing(map(names.claim, event.claims))
        if all(claim.megahex != search.megahex for claim in event.claims):
            said = (
                f"no {names.QUARRY[search.search]} in {search.megahex}{', but ' * bool(said)}{said}"
            )
        how = f"{'intensive ' * search.intensive}{names.SEARCHES[search.search]}".capitalize()
        how = how.replace("asw", "ASW") + self._by(event.seat)
        doubt = may_be_false(search)
        if not own:
            strong, text = "", f"{how} of {search.megahex}. We reported {said}."
        elif search.search in PASSIVE:
            strong, text = words.sentence(said), f"{how}, so it is certain."
        else:
            verdict = "it may be false" if doubt else "it is certain"
            strong, text = words.sentence(said), f"{how}, die {search.die}, so {verdict}."
        found: Side = "unknown" if doubt else self._side(self._setup.enemy[event.seat])
        self._say(
            strong,
            text,
            icon="ui-search" if not own else f"{found}-ship" if event.claims else "search-empty",
            side="hostile" if not own else "neutral" if not event.claims else found,
            rule="11.0" if search.search in PASSIVE else "9.36" if doubt and own else "9.32",
            cells=[claim.hex for claim in event.claims if claim.hex]
            or self._waters(search.megahex),
            topic=SEARCHES,
            news=own or bool(event.claims),
        )

    # The air

    def _scouted(self, event: e.Scouted) -> None:
        self._heading, self._search = f"{self._turn} · Air", event

    def _scouting_reported(self, search: e.Scouted, event: e.Reported) -> None:
        own, where = self._hears(event), words.listing(search.megahexes, "or")
        said = words.listing(map(names.claim, event.claims))
        said = said or f"no {'submarines' if search.submarine else 'ships'} in {where}"
        how = names.MISSIONS[search.mission] + self._by(event.seat)
        found = self._side(self._setup.enemy[event.seat])
        strong, text = words.sentence(said), f"{how}, so it is certain."
        if not own:
            strong, text = "", f"{how} by the enemy, of {where}. We reported {said}."
        self._say(
            strong,
            text,
            icon="hostile-air" if not own else f"{found}-ship" if event.claims else "search-empty",
            side="hostile" if not own else found if event.claims else "neutral",
            rule=MISSION_CASES[search.mission],
            cells=self._waters(*search.megahexes),
            topic=SEARCHES,
            news=bool(event.claims) or (own and search.mission != "sosus"),
        )

    def _launched(self, event: e.Launched) -> None:
        flown = f"On CAP over {event.over}" if event.over else f"Launched from {event.origin}"
        self._flight(f"{flown}: {words.listing(event.squadrons)}.", [event.origin])

    def _landed(self, event: e.Landed) -> None:
        self._flight(f"Down from CAP: {words.listing(event.squadrons)}.", [])

    def _flight(self, text: str, cells: list[str]) -> None:
        self._heading = f"{self._turn} · Air"
        self._say("", text, icon="own-air", side="own", cells=cells, topic=MOVES)

    def _patrol_attacked(self, event: e.PatrolAttacked) -> None:
        self._target = event.target.hex
        whose = self._call(event.seat, "Our", "An enemy", "One {}")
        if event.interception == 1:
            strong, text = f"{whose} patrol is shot down over {self._target}.", "The CAP rolled 1."
        else:
            hits = words.count(event.hits, "systems hit") if event.hits else "no hits"
            strong = f"{whose} patrol attacks {self._target}: {hits}."
            text = f"It needed {event.value} or less, and rolled {words.listing(event.dice)}."
        self._in_combat(strong, text, "ui-missile", event.seat)

    def _squadron_hit(self, event: e.SquadronHit) -> None:
        name, seat = event.squadron, self._setup.air_owner[event.squadron]
        if event.eliminated:
            self._in_combat(f"{name} is destroyed.", "", "badge-damaged", seat)
        elif event.permanent:
            self._in_combat("", f"{name} takes {names.air_damage(event)}.", "badge-damaged", seat)

    def _cruised(self, event: e.Cruised) -> None:
        self._heading = self._turn
        scored = f"{event.group} scores {words.count(event.points, 'point')}."
        self._say(scored, "The enemy is not told.", icon="own-ship", side="own", topic=MOVES)

    # Combat

    def _attacked(self, event: e.Attacked) -> None:
        self._attack, self._target, self._hurt = event, event.hex, False
        self._tray = self._number if event.found and event.combat != "asw" else None
        weapon = names.missiles(self._setup, event.salvo) or names.COMBATS[event.combat]
        who = self._call(event.seat, "We attack", "The enemy attacks", "The {} side attacks")
        target = names.kind(event.combat == "asw")
        self._in_combat(
            f"{who} {event.hex} with {weapon}.",
            f"A {target} is there." if event.found else f"No {target} is there.",
            COMBAT_ICONS[event.combat],
            event.seat,
        )

    def _groups_shown(self, event: e.GroupsShown) -> None:
        groups = "; ".join(map(names.types, event.groups))
        self._in_combat(f"{len(event.groups)} Groups are there:", f"{groups}.", "", event.seat)

    def _asw_rolled(self, event: e.AswRolled) -> None:
        self._hurt = True
        hits = words.sentence(words.count(event.hits, "hit")) if event.hits else "A miss."
        working = f"Die {event.die} against ASW Strength {event.strength}."
        self._in_combat(hits, working, "ui-asw", self._attack.seat)

    def _damaged(self, event: e.Damaged) -> None:
        self._hurt = True
        taken = f"{event.ship} takes {names.hits(event.flotation, event.systems)}."
        self._in_combat("", taken, "badge-damaged", self._setup.owner[event.ship])

    def _sunk(self, event: e.Sunk) -> None:
        points = f"{words.count(self._setup.points(event.ship), 'point')}."
        self._in_combat(f"{event.ship} sinks.", points, "badge-deep", self._setup.owner[event.ship])

    def _combat_ended(self, _: e.CombatEnded) -> None:
        if not self._hurt:
            self._in_combat("", "The action ends with no hits.", "", self._attack.seat)
        self._tray = None

    def _in_combat(self, strong: str, text: str, icon: str, seat: str) -> None:
        cells, side = [self._target], self._side(seat)
        news, tray = bool(strong), self._tray
        self._say(
            strong, text, icon=icon, side=side, cells=cells, topic=COMBAT, news=news, tray=tray
        )


_narrator = Fold(_Log)


def lines(view: View) -> Sequence[Line]:
    return tuple(_narrator(view).lines)
