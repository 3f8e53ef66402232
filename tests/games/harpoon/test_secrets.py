"""Positions that differ only in a secret must look the same to the other side."""

import pytest

import searoom
from searoom.games.harpoon import events as e
from searoom.games.harpoon.data.scenario import Station
from searoom.games.harpoon.rules import RULES
from searoom.games.harpoon.state import Marker, Report
from tests.games.harpoon.kit import NATO, SOVIET, Table, cap, dli, drill, position, table

NATURES = SHIP, BOAT, DUMMY = "Udaloy", "Akula", "dummy"


class Watched(Table):
    """Notes each different thing that a seat or a spectator is shown, answer by answer."""

    def __init__(self, setup, state):
        super().__init__(setup, state)
        self.shown = {seat: [] for seat in (*setup.seats, None)}
        self._look()

    def sail(self, *courses):
        """With the game's own dice, and no attacks."""
        for course in courses:
            while self.asking[1] != "helm":
                self._answer("done")
            self._answer(course)

    def _answer(self, *answer, **details):
        super()._answer(*answer, **details)
        self._look()

    def _look(self):
        for seat, looks in self.shown.items():
            look = self.seen(seat), seat and (self.game.undoable(seat), self._refusal(seat))
            if [look] != looks[-1:]:
                looks.append(look)

    def _refusal(self, seat):
        with pytest.raises(searoom.IllegalAnswer) as refusal:
            self.game.answer("no such answer", seat)
        return str(refusal.value)


def watched(units, **details):
    return Watched(*position(units, **details))


def hiding(what, where, others, among=NATURES, **details):
    """TF A is `what`. The rest of `among` are far away, so the order of battle is the same."""
    away = zip(("TF B", "TF C"), (each for each in among if each != what), strict=False)
    units = {"TF A": f"{what} {where}"} | {label: f"{each} at 2707" for label, each in away}
    return watched(others | units, **details)


def assert_alike(twins, to):
    first, *others = twins
    assert others
    for other in others:
        assert other.game.truth() != first.game.truth(), "the twins do not differ"
        assert other.shown[to] == first.shown[to]
        assert other.shown[None] == first.shown[None]


def names(t, seat, *words):
    """Whether any of these has ever been in the seat's view."""
    return any(word.encode() in view for view, _ in t.shown[seat] for word in words)


# What is open


@pytest.mark.rule("fog.public")
def test_everyone_sees_the_chits_and_each_counters_hexes_and_markers():
    t = table({"TF A": "Akula at 1808", "TF 1": "Knox at 1820"}, phase="declare")
    t.declare(2, radar=True)
    t.step("1809", "1810")
    t.end()
    for seat in NATO, SOVIET, None:
        assert t.log(e.MarkersSet, e.Moved, e.ChitDrawn, seat=seat) == [
            e.MarkersSet("TF A", 2, True),
            e.Moved("TF A", "1809"),
            e.Moved("TF A", "1810"),
            e.ChitDrawn("TF 1"),
        ]
        board = t.known(seat).board
        assert (board.hexes["TF A"], board.markers["TF A"]) == ("1810", Marker(2, True))
        assert (board.mover, board.cup) == ("TF 1", ())


@pytest.mark.rule("fog.public", "turn.orders")
@pytest.mark.parametrize("turn", [0, 1], ids=["set-up", "orders"])
def test_sealed_orders_show_nothing_until_both_sides_have_finished(turn):
    def ordered(*answers):
        if turn:
            t = watched({"TF 1": "Knox, Perry at 1813", "TF A": "Kara at 2707"}, phase="orders")
        else:
            setup = drill({"Basin": "Knox, Perry"}, {"North Cape": "Kara"})
            t = Watched(setup, RULES.start(setup))
        t.answer(*answers, "done", seat=NATO)
        return t

    idle, split = ordered(), ordered("split", "TF 1", "Perry", "done")
    assert (idle.shown[SOVIET], idle.shown[None]) == (split.shown[SOVIET], split.shown[None])
    split.answer("done", seat=SOVIET)
    assert split.board.hexes["TF 2"] == "1813"


@pytest.mark.rule("fog.no-side-channel")
def test_labels_are_dealt_at_random_so_the_first_is_not_always_the_main_body():
    air = {"Keflavik": {"P-3": 1, "Nimrod": 1}}
    setup, dealt = drill({"Basin": "Knox"}, {"North Cape": "Kara"}, air=air), set()
    for seed in range(24):
        game = searoom.Game.begin(RULES, setup, seed)
        for option in "split", "TF 1", "done", "done":
            game.answer(option, NATO)
        game.answer("done", SOVIET)
        fleet = game.view(NATO).known.fleet
        dealt.add((fleet.forces["TF 1"], fleet.patrols["Patrol 1"].type))
    assert len(dealt) == 4


@pytest.mark.rule("fog.no-side-channel")
def test_no_view_depends_on_the_seed_until_a_die_is_rolled():
    setup, state = position({"TF 1": "Knox at 1813", "TF A": "Kara at 1812"})
    one, other = (searoom.Game.begin(RULES, setup, seed, state.copy()) for seed in (1, 2))
    for seat in NATO, SOVIET, None:
        assert one.view(seat).to_json() == other.view(seat).to_json()


# What a counter holds


def shadowed():
    """TF 1 finds TF A by sonar, and loses it at its next step."""
    units = {"TF A": "Kara, Udaloy, Krivak at 1811 speed 2", "TF 1": "Knox at 1813"}
    t = watched(units)
    assert not names(t, NATO, "Kara", "Udaloy", "Krivak")
    t.step("1812", search=1)
    assert t.last(e.Detected, NATO) == e.Detected("TF A", ("Kara", "Udaloy", "Krivak"))
    t.step("1811")
    assert t.contacts(NATO) == {}
    return t


@pytest.mark.rule("fog.contents")
def test_a_lost_contact_leaves_a_dated_report_that_does_not_follow_a_split():
    twins = [shadowed() for _ in range(3)]
    for t, detached in zip(twins, (["Kara"], ["Udaloy", "Krivak"], []), strict=True):
        t.end_turn()
        t.orders(soviet=["split", "TF A", *detached, "done"])
        assert t.fleet(NATO).reports == {"TF A": Report(1, ("Kara", "Udaloy", "Krivak"))}
    assert_alike(twins, NATO)
    assert not names(twins[0], None, "Kara", "Udaloy", "Krivak", "Knox")


@pytest.mark.rule("fog.contents", "fog.no-side-channel")
def test_a_join_is_secret_until_it_happens_and_looks_the_same_for_any_force():
    def joining(what, course):
        t = hiding(what, "at 1810", {"TF D": "dummy at 1810", "TF 1": "Knox at 1813"})
        t.resolve()
        t.answer(course, then="TF A")
        return t

    assert_alike([joining(SHIP, "end"), joining(SHIP, ("join", "TF A"))], NATO)
    twins = [joining(what, ("join", "TF A")) for what in NATURES]
    for t in twins:
        t.answer("TF A", False)
        assert t.last(e.Joined) == e.Joined("TF A", ("TF D",))
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.counts")
def test_the_size_of_a_force_and_the_dummies_in_use_are_private():
    twins = [
        watched({"TF A": f"{a} at 1810", "TF B": f"{b} at 1811", "TF 1": "Knox at 1813"})
        for a, b in [
            ("Kara, Udaloy, Krivak", "dummy"),
            ("Kara, Udaloy", "Krivak"),
            ("dummy", "Kara, Udaloy, Krivak"),
        ]
    ]
    for t in twins:
        t.next_turn()
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.counts")
def test_a_contact_shows_neither_magazines_nor_aircraft_left():
    units = {"TF 1": "Knox at 1813 sees TF A", "TF A": "Tbilisi, Kirov at 1812 sees TF 1"}
    twins = [
        watched(
            units,
            magazines={"Kirov": (0, missiles)},
            air={"Tbilisi": {"Su-27": aboard}, "Severomorsk": {"Backfire": ashore}},
        )
        for missiles, aboard, ashore in [(5, 3, 3), (0, 3, 3), (5, 1, 3), (5, 3, 1)]
    ]
    for t in twins:
        t.next_turn()
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.counts", "fog.same-prompts")
def test_steps_spent_in_place_cannot_be_told_from_steps_that_lapse():
    twins = []
    for stays in range(3):
        twins.append(t := watched({"TF A": "Udaloy at 1811 speed 3", "TF 1": "Knox at 1813"}))
        t.step("1812", *["stay"] * stays)
        t.end()
        assert len(t.log(e.Stayed, seat=SOVIET)) == stays
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.counts")
def test_a_strike_from_afar_does_not_show_that_the_carrier_first_spent_a_step_in_place():
    units = {
        "TF 1": "Nimitz at 1818 speed 1 radar",
        "TF 2": "Knox at 1812 sees TF A",
        "TF A": "Kara at 1812",
    }
    twins = []
    for stays in range(2):
        twins.append(t := watched(units, air={"Nimitz": {"A-6": 1}}))
        t.step(*["stay"] * stays)
        t.strike("Nimitz", "TF A", ("A-6", "long", 1))
        t.answer("done")
        assert t.asking == (SOVIET, "react")
    assert_alike(twins, SOVIET)


# Searches


@pytest.mark.rule("fog.search-private")
@pytest.mark.parametrize("mover", ["TF A", "TF 1"])
def test_a_side_is_not_told_that_it_has_been_searched_for_or_found(mover):
    units = {"TF A": "Udaloy at 1811 speed 1", "TF 1": "Merchant at 1813 speed 1"}
    found, missed = twins = [watched(units, mover=mover) for _ in range(2)]
    for t, face in (found, 1), (missed, 6):
        t.step("1812", search=face)
        assert t.rolls("TF A", "TF 1")["sonar"].die == face
        t.next_turn()
    assert (found.contacts(SOVIET), missed.contacts(SOVIET)) == ({"TF 1": {"TF A"}}, {})
    assert_alike(twins, NATO)
    assert not found.log(e.Searched, e.Detected, seat=NATO)


@pytest.mark.rule("fog.search-private")
def test_an_exposed_dummy_names_no_finder():
    twins = []
    for finder in "TF A", "TF B":
        units = {
            label: f"{SHIP if label == finder else DUMMY} at 1811" for label in ("TF A", "TF B")
        }
        twins.append(
            t := watched({"TF 1": "dummy at 1813 speed 3", "TF 2": "Knox at 1820"} | units)
        )
        t.step("1812", search=1)
        assert t.log(e.Exposed) == [e.Exposed("TF 1", "1812")]
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-rolls")
@pytest.mark.parametrize("searcher", ["TF 1", "Patrol 1"])
def test_a_search_that_fails_is_the_same_against_a_ship_a_boat_and_a_dummy(searcher):
    blind = {"P-3": {"ssr": 0}}
    units = {"TF 1": "Knox at 1813 speed 1", "Patrol 1": "P-3 from Bodo"}
    twins = [hiding(w, "at 1812 radar", units, mover=searcher, cards=blind) for w in NATURES]
    for t in twins:
        (t.step if searcher == "TF 1" else t.fly)("1812")
        assert set(t.rolls(searcher, "TF A")) == {"visual", "esm", "sonar"}
        t.end()
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-rolls")
def test_no_surface_ships_is_reported_alike_of_a_boat_and_a_dummy():
    units = {"TF 1": "Knox at 1813 speed 1 radar"}
    twins = [hiding(what, "at 1812", units) for what in (BOAT, DUMMY)]
    for t in twins:
        t.step("1812")
        assert t.last(e.Searched, NATO).finding == "empty"
        t.end()
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-rolls", "fog.same-prompts")
@pytest.mark.parametrize("mover", ["TF A", "TF 1"])
def test_a_dummy_causes_the_same_rolls_as_a_real_force(mover):
    units = {"TF 1": "Merchant at 1813 speed 3 radar"}
    courses = {"TF A": ["1811", "1812", "stay"], "TF 1": ["1812", "1811", "stay"]}[mover]
    tapes, twins = [], [hiding(w, "at 1810 speed 3 radar", units, mover=mover) for w in NATURES]
    for t in twins:
        t.sail(*courses, "end")
        tapes.append([entry for step in t.game.settle() for entry in step.tape])
    assert tapes[0] == tapes[1] == tapes[2]
    assert sum(who not in t.setup.seats for who, _, _ in tapes[0]) > 6
    assert_alike(twins, NATO)


# Questions and waits


@pytest.mark.rule("fog.same-prompts", "dummy.move")
def test_a_dummy_is_asked_the_same_questions_as_a_real_force_and_causes_the_same_waits():
    units = {"TF 1": "Merchant at 1813"}
    twins = [hiding(what, "at 1808", units, phase="orders") for what in NATURES]
    for t in twins:
        t.orders(then="TF A")
        t.declare(3, radar=True)
        t.step("1809", "1810", "1811")
        t.end()
    moves = [[(q.seat, q.kind, list(q.options)) for q in t.asked[2:]] for t in twins]
    assert moves[0] == moves[1] == moves[2]
    window = [(SOVIET, "engage"), (NATO, "react"), (SOVIET, "helm")]
    assert [(seat, kind) for seat, kind, _ in moves[0]] == [
        *((SOVIET, kind) for kind in ("set_speed", "set_radar", "helm", "helm")),
        *window * 2,
    ]
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-prompts")
def test_the_waiting_side_is_asked_within_three_hexes_whether_or_not_it_can_fire():
    units = {"TF 1": "Merchant at 1814 speed 1 radar"}
    twins = [hiding(what, "at 1811", units, among=("Kara", DUMMY)) for what in ("Kara", DUMMY)]
    twins.append(hiding("Kirov", "at 1811 sees TF 1", units, among=("Kirov", DUMMY)))
    for t in twins:
        t.end()
    assert [len(t.offered("react")[0]) for t in twins] == [1, 1, 2]
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-prompts")
def test_a_patrols_flight_brings_one_question_however_many_pickets_it_passes():
    twins = []
    for a, b in ("Kirov", "Kara"), ("Kirov, Kara", DUMMY), (DUMMY, "Kirov, Kara"):
        units = {"TF A": f"{a} at 1812 radar", "TF B": f"{b} at 1807 radar"}
        twins.append(t := watched({"Patrol 1": "P-3 from Bodo at 1817"} | units))
        t.fly("1817", via=["1811"])
        assert [q.kind for q in t.asked if q.seat == SOVIET] == ["intercept"]
    assert {len(t.offered("intercept")[0]) for t in twins} == {1, 2}
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.same-prompts", "fog.cap")
def test_while_a_carrier_can_fly_every_force_of_her_side_is_asked_for_attacks():
    units, among = {"TF 1": "Knox at 1825"}, ("Tbilisi", SHIP, DUMMY)
    details = {"mover": "TF A", "phase": "declare", "air": {"Tbilisi": {"Su-27": 1}}}
    twins = [hiding(what, "at 1808", units, among, **details) for what in among]
    for t in twins:
        t.declare(0)
        assert t.asking == (SOVIET, "engage")
        t.end()
    assert_alike(twins, NATO)


# Aircraft


def flown(kinds, picket, via=()):
    """Patrol A crosses from 1806 to 1808. The picket is at 1813."""
    units = {"Patrol A": f"{kinds[0]} from Severomorsk at 1806", "TF 1": picket}
    t = watched(units | {"Patrol B": f"{kinds[1]} from Severomorsk"})
    t.fly("1808", via=via)
    return t


@pytest.mark.rule("fog.patrol-type")
def test_outside_radar_cover_only_a_patrols_final_hex_is_seen():
    bears, silent = ("Bear D", "Bear F"), "Belknap at 1813"
    twins = [flown(bears, silent), flown(bears[::-1], silent), flown(bears, silent, ["1813"])]
    assert_alike(twins, NATO)
    assert twins[0].last(e.Flew) == e.Flew("Patrol A", "1808")
    assert not names(twins[2], NATO, "Bear")


@pytest.mark.rule("fog.patrol-type")
def test_air_search_radar_shows_the_type_and_just_the_hexes_that_it_covers():
    t = flown(("Bear F", "Bear D"), "Belknap at 1813 radar", ["1812"])
    assert t.log(e.Tracked, e.Identified, seat=NATO) == [
        e.Tracked("Patrol A", ("1811", "1812")),
        e.Identified("Patrol A", "Bear F"),
    ]
    assert not t.log(e.Tracked, e.Identified, seat=SOVIET)
    assert not names(t, None, "Bear")


@pytest.mark.rule("fog.cap")
def test_a_carriers_alerts_are_open_but_not_which_counter_she_is():
    among, alerts = ("Tbilisi", SHIP, DUMMY), (cap("Tbilisi", "Su-27"), dli("Tbilisi", "MiG-29"))
    details = {"phase": "orders", "air": {"Tbilisi": {"Su-27": 1, "MiG-29": 1}}}
    units = {"TF 1": "Merchant at 1813"}
    twins = [hiding(what, "at 1811 radar", units, among, **details) for what in among]
    for t in twins:
        t.orders(soviet=["dli", ("Tbilisi", "MiG-29", 4), "cap", ("Tbilisi", "Su-27", 4)])
        assert t.known(NATO).board.alerts == alerts
        t.end_turn()
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.cap", "fog.combat")
def test_a_strike_shows_its_aircraft_but_not_its_base_or_its_load_until_it_launches():
    units = {"TF 1": "Knox at 1812 sees TF A", "TF A": "Krivak at 1812"}
    air = {"Bodo": {"F-18": 1}, "Keflavik": {"F-18": 1}}
    twins = []
    for base, load in ("Bodo", "short"), ("Bodo", "bomb"), ("Keflavik", "bomb"):
        twins.append(t := watched(units, air=air, cards={"F-18": {"radius": 20}}))
        t.strike(base, "TF A", ("F-18", load, 2))
        t.until("intercept")
        assert t.last(e.Declared).attack.aircraft == (("F-18", 2),)
    assert_alike(twins, SOVIET)
    t.resolve(dice=[1] * 6)
    assert t.last(e.Launched).hexes == ("1812",)
    assert [shown.elements[0].role for shown in t.log(e.RaidStands)[:2]] == ["loaded", "bomb"]


@pytest.mark.rule("fog.combat", "fog.no-side-channel")
def test_the_shots_offered_to_a_picket_do_not_show_where_a_strike_will_launch():
    units = {"TF 1": "Nimitz at 1820", "TF 2": "Knox at 1812 sees TF A"}
    units |= {"TF A": "Krivak at 1812", "TF B": "Kara at 2112 radar"}
    twins = []
    for launch in "1815", "1614":
        twins.append(t := watched(units, air={"Nimitz": {"A-6": 1}}))
        t.strike("Nimitz", "TF A", ("A-6", "long", 4), launch=launch)
        t.until("intercept")
        assert ("TF B", "sam", -1) in t.options
    assert_alike(twins, SOVIET)


# Combat


def fired(firer, seen=""):
    units = {"TF 1": "Burke, Spruance at 1814 sees TF A", "TF A": f"Merchant at 1812{seen}"}
    t = watched(units, cards={"Merchant": {"hull": 6}})
    t.fire("TF 1", "TF A", {firer: (0, 2)})
    t.resolve(dice=[2, 6])
    return t


@pytest.mark.rule("fog.combat")
def test_everyone_sees_the_dice_and_the_hits_but_not_an_undetected_firers_ships():
    twins = [fired("Burke"), fired("Spruance")]
    assert_alike(twins, SOVIET)
    t = twins[0]
    assert (t.last(e.Declared).attack.source, t.last(e.Declared).attack.dice) == ("TF 1", (2,))
    assert (t.last(e.Volley).dice, t.last(e.Damaged).total) == ((2, 6), 2)
    assert not names(t, SOVIET, "Burke", "Spruance")


@pytest.mark.rule("fog.combat")
def test_a_side_that_detects_the_firer_is_told_which_ship_fired():
    t = fired("Spruance", " sees TF 1")
    assert t.log(e.Recognised, seat=SOVIET) == [e.Recognised("TF 1", ("Spruance",))]
    assert not names(t, None, "Burke", "Spruance")


@pytest.mark.rule("fog.combat", "fog.no-side-channel")
def test_the_order_of_the_torpedo_dice_names_no_boat():
    twins = []
    for boats in "Akula, Victor", "Victor, Akula":
        twins.append(t := watched({"TF A": f"{boats} at 1813 sees TF 1", "TF 1": "Nimitz at 1813"}))
        t.attack("torpedoes", "TF A", "TF 1", True, True)
        t.resolve(dice=[1] * 7)
        assert t.offered("asw_reply") == [["done"]]
    assert_alike(twins, NATO)


# Side channels


@pytest.mark.rule("fog.no-side-channel")
def test_options_and_refusals_do_not_tell_a_ship_from_a_boat_or_a_dummy():
    units = {"TF 1": "Burke at 1812 speed 1"}
    twins, refusals = [hiding(what, "at 1812", units) for what in NATURES], set()
    for t in twins:
        assert t.attacks() == set()
        for weapon in "missiles", "asw", "guns":
            with pytest.raises(searoom.IllegalAnswer) as refusal:
                t.game.answer((weapon, "TF 1", "TF A"))
            refusals.add(str(refusal.value))
        t.end()
    assert len(refusals) == 3
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.no-side-channel")
def test_a_slow_force_shows_its_declared_speed_and_not_its_limit():
    among, units = ("Rogov", SHIP), {"TF 1": "Merchant at 1813"}
    twins = [hiding(w, "at 1810", units, among, mover="TF A", phase="declare") for w in among]
    for t in twins:
        t.declare(2)
    assert [t.offered("set_speed") for t in twins] == [[[0, 1, 2]], [[0, 1, 2, 3]]]
    assert_alike(twins, NATO)


@pytest.mark.rule("fog.no-side-channel", "victory.end")
def test_turns_on_station_are_private_and_never_end_a_game_early():
    terms = {"victory": (Station("Basin"),), "turns": 4}
    twins = [hiding(what, "at 1813", {"TF 1": "Knox at 1820"}, **terms) for what in NATURES]
    for t in twins:
        for _ in range(3):
            t.next_turn()
    assert [t.fleet(SOVIET).station for t in twins] == [3, 0, 0]
    assert_alike(twins, NATO)
    twins[0].end_turn()
    assert twins[0].last(e.GameEnded).station == {NATO: 0, SOVIET: 4}
