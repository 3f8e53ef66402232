"""What must be true of the state at every checkpoint."""

from searoom.games.attack_sub.rules import deck, helicopters, ships
from searoom.games.attack_sub.setup import Setup
from searoom.games.attack_sub.state import BEST_CONTACT, DOWN, NO_CONTACT, State


def check(setup: Setup, state: State) -> None:
    board = state.board
    held = [card for hand in state.hands.values() for card in hand]
    everywhere = [*held, *state.pile, *state.discards, *deck.face_up(board)]
    assert sorted(everywhere) == sorted(setup.cards), "a card is missing or in two places"
    assert state.pile and not board.table, "an action or a reshuffle is unfinished"
    places = [*board.ships, *board.waiting, *board.sunk, *board.exited]
    assert sorted(places) == sorted(setup.ships), "a ship is missing or in two places"
    observers = {setup.observer[s] for s in board.ships if not setup.ships[s].transport}
    assert set(board.contacts) == observers, "markers are held by the wrong observers"
    for observer, row in board.contacts.items():
        enemies = ships.in_play(setup, board, setup.enemy[setup.owner[observer]])
        assert sorted(row) == sorted(enemies), "markers lie on the wrong ships"
        assert all(NO_CONTACT <= level <= BEST_CONTACT for level in row.values()), "off the track"
    for name, ship in board.ships.items():
        card = setup.ships[name]
        assert 0 <= ship.sensor_hits < len(card.sensor), "a sunk ship is in play"
        assert 0 <= ship.attack_hits < len(card.attack), "a sunk ship is in play"
        assert 0 <= ship.sensor_fault <= DOWN and 0 <= ship.attack_fault <= DOWN, "worse than Down"
        assert card.submarine or not ship.playing_dead, "a surface ship is playing dead"
        room = helicopters.capacity(setup, board, name)
        assert len(helicopters.aloft(board, name)) <= room, "too many helicopters"
    assert all(h.parent in board.ships for h in board.helicopters.values()), "an orphan is aloft"
    assert not (board.bad_weather and board.helicopters), "a helicopter is up in bad weather"
    assert all(len(done) <= 2 for done in board.acted.values()), "a unit acted three times"
