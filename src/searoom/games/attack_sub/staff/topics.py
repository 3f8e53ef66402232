"""The reactive choices, which a player may keep or leave to doctrine."""

from searoom.catalog import Topic

TOPICS = (
    Topic(
        "searches",
        "When searched for",
        "Hides a ship that is already found or vital to the mission, and answers a ping with "
        "passive sonar.",
        "5.3",
        ("react_to_search",),
        asked=True,
        interrupts=True,
    ),
    Topic(
        "attacks",
        "When attacked",
        "Evades with your strongest cards while they lower the chance of a hit, then listens for "
        "the attacker.",
        "7.1",
        ("react_to_attack",),
        asked=True,
        unit="action.targets",
    ),
    Topic(
        "range",
        "Cancelling a range play",
        "Stops an enemy who is closing for a good shot, getting away or spoiling your own shot.",
        "8.5",
        ("react_to_range",),
        asked=True,
        interrupts=True,
    ),
    Topic(
        "playing_dead",
        "Playing dead",
        "Plays dead after a hit, unless the boat may need an evasion card again that turn.",
        "5.5",
        ("play_dead",),
        asked=True,
        unit="ship",
        interrupts=True,
    ),
)
