from itertools import pairwise
from math import dist

from hypothesis import given, settings
from hypothesis import strategies as st

from searoom import hexes

AXIAL = {f"{q:02}{row:02}": (q, row - q // 2) for q in range(1, 8) for row in range(1, 7)}
BITS = hexes.Bitmap(AXIAL)
places = st.sampled_from(sorted(AXIAL))
seeded = settings(derandomize=True, max_examples=150, deadline=None)


@seeded
@given(st.integers(-30, 30), st.integers(-30, 30))
def test_a_line_is_a_shortest_way_that_keeps_to_the_straight_one(dq, dr):
    way = ((0, 0), *hexes.line(dq, dr))
    steps = hexes.distance((0, 0), (dq, dr))
    assert (len(way), way[-1]) == (steps + 1, (dq, dr))
    assert all(hexes.distance(*pair) == 1 for pair in pairwise(way))
    for taken, place in enumerate(way[1:], 1):
        ideal = dq * taken / steps, dr * taken / steps
        assert dist(hexes.centre(place, 1), hexes.centre(ideal, 1)) < 0.51


@seeded
@given(places, st.sets(places, max_size=20))
def test_the_discs_of_a_bitmap_are_those_of_a_search_hex_by_hex(start, closed):
    def exits(place):
        near = (h for h, at in AXIAL.items() if hexes.distance(at, AXIAL[place]) == 1)
        return [h for h in near if h not in closed]

    steps = hexes.steps_from([start], exits)
    discs = BITS.discs(BITS.bit[start], BITS.mask(AXIAL.keys() - closed))
    assert list(map(BITS.places, discs)) == [
        tuple(sorted(h for h, n in steps.items() if n <= most))
        for most in range(max(steps.values()) + 1)
    ]
