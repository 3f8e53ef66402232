"""Twins: two games that differ in one secret, played on with the same dice and answers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

import pytest

import searoom
from searoom.catalog import title_of
from searoom.engine.view import encode

ANSWERS = 90


class Leak(AssertionError):
    pass


@dataclass(frozen=True)
class Secret:
    """One fact that a side keeps, and the only ways in which the rules give it away."""

    name: str
    change: Callable | None = None
    """(setup, state, owner, rng) alters it. Gives False if it cannot, or answers to translate.

    A secret that lies in its owner's answers has none, and overrides `play_on` instead.
    """
    differs: tuple = ()
    """Events that happen in both twins but may say different things."""
    appears: tuple = ()
    """Events that may happen in one twin only."""

    def alter(self, game, state, owner, rng):
        """Changes `state`, which is a copy of the checkpoint that `game` stands at."""
        return self.change and self.change(game.setup, state, owner, rng)

    def play_on(self, one, other, owner, translation, rng):
        """Takes both twins to the next look. Gives False if they cannot go on together."""
        return _answer_both(one, other, owner, translation, rng)

    def is_disclosed_by(self, one, other):
        alike = type(one) is type(other) and isinstance(one, self.differs)
        return alike or isinstance(one, self.appears) or isinstance(other, self.appears)

    def may_ask(self, kinds):
        """Whether the twins may go separate ways by asking the owner these different questions."""
        return True


class Observer:
    """Notes each different thing that one seat is shown."""

    def __init__(self, game, seat):
        self.game, self.seat, self.seen, self.logs = game, seat, [], []
        self._presenter = title_of(game.setup.scenario_id).presenter()
        self._captain = searoom.player("captain", 5)
        self._last = None
        self.look()

    def wait(self, looks):
        """Being shown nothing new, while the twin is, tells them apart too."""
        self.seen += self.seen[-1:] * (looks - len(self.seen))
        self.logs += self.logs[-1:] * (looks - len(self.logs))

    def look(self):
        view = self.game.view(self.seat)
        if view.result:  # The end of the game opens everything, but when it comes could tell.
            self.seen.append({"end": True})
            self.logs.append(view.log)
            return
        plain = view.to_json(), self.game.undoable(self.seat), self.game.view(None).to_json()
        if plain == self._last:
            return
        self._last = plain
        seen = dict(zip(("view", "undo", "spectator's view"), plain, strict=True))
        seen["log"] = self._presenter.lines(view)
        seen["scene"] = encode(self._presenter.scene(view, (), "", {}))
        if view.question:
            with pytest.raises(searoom.IllegalAnswer) as refusal:
                self.game.answer("no such answer", self.seat)
            seen["error"], seen["move"] = str(refusal.value), self._captain.choose(view)
            if view.can_imagine and len(self.seen) % 8 == 0:
                seen["imagined world"] = searoom.imagine(view, 1).truth().to_json()
        self.seen.append(seen)
        self.logs.append(view.log)


def compare(make, secret, owner, seed, rules=None):
    """Raises `Leak` if the other seat can tell the twins apart. Gives the looks compared."""
    rng, changed = Random(seed), []
    chosen = {"rules": rules} if rules else {}
    one = make(**chosen)
    other = make(lambda s: changed.append(secret.alter(one, s, owner, rng)), **chosen)
    if changed[0] is False:
        return 0
    alike = one.rules.copy(one.save().state) == other.save().state
    assert not (alike and secret.change), "the secret did not change"
    (seat,) = set(one.seats) - {owner}
    observers, matched = (Observer(one, seat), Observer(other, seat)), 0
    for _ in range(ANSWERS):
        if not secret.play_on(one, other, owner, changed[0] or {}, rng):
            kinds = {
                g.question.kind for g in (one, other) if g.question and g.question.seat == owner
            }
            if len(kinds) == 2 and not secret.may_ask(kinds):
                raise Leak(f"{secret.name} changes what its owner is asked: {sorted(kinds)}")
            for observer in observers:
                observer.wait(max(len(each.seen) for each in observers))
            break
        for observer in observers:
            observer.look()
        if any(a != b for a, b in zip(*(o.seen[matched:] for o in observers), strict=False)):
            break
        matched = min(len(observer.seen) for observer in observers)
    return _judge(*observers, secret)


def _answer_both(one, other, owner, translation, rng):
    first, second = one.question, other.question
    if first is None or second is None:
        return False
    if (first.seat, first.kind) != (second.seat, second.kind):
        # One twin's owner has a private question more, such as which ship's missiles to spend.
        behind = [g for g in (one, other) if g.question.seat == owner and not _is_opening(g, owner)]
        for game in behind[:1]:
            game.answer(game.question.options[0])
        return bool(behind)
    words = translation if first.seat == owner else {}
    common = [o for o in first.options if words.get(o, o) in second.options]
    harmless = [o for o in common if o != title_of(one.setup.scenario_id).self_harm]
    if not harmless:
        return False
    option = searoom.player("captain", 3).choose(one.view(first.seat))
    if option not in harmless or rng.random() < 0.25:
        option = rng.choice(harmless)
    one.answer(option)
    other.answer(words.get(option, option))
    return True


def _is_opening(game, seat):
    view = game.view(seat)
    return view.can_imagine and not view.draft


def _judge(one, other, secret):
    for number, (seen, twin) in enumerate(zip(one.seen, other.seen, strict=False)):
        if seen != twin:
            events = zip_longest(one.logs[number], other.logs[number])
            first = next((pair for pair in events if pair[0] != pair[1]), None)
            if first is None or not secret.is_disclosed_by(*first):
                parts = [part for part in seen if seen[part] != twin.get(part)]
                raise Leak(f"{secret.name} shows in {parts}; the first events to differ: {first}")
            return number
    return min(len(one.seen), len(other.seen))
