"""32.0: the optional rules. Each is a switch, off unless it is asked for."""

from searoom.packs import Setting

OPTIONS = {
    "long_range_helicopters": ("32.1", "Long-range helicopters"),
    "mid_course_guidance": ("32.2", "Mid-course guidance"),
    "long_range_asm": ("32.3", "Long-range ASMs"),
    "tactical_coordination": ("32.4", "Tactical coordination"),
    "aegis": ("32.5", "Aegis cruisers"),
    "dpews": ("32.6", "DPEWS jammers"),
    "rap": ("32.7", "Rocket-assisted shells"),
    "tomahawk": ("32.8", "Tomahawks"),
    "commanders": ("32.9", "Commanders"),
}
"""Each one's case and label."""

_HELP = {
    "32.1": "Starred helicopters search three megahexes away, from an allowance of their own.",
    "32.2": "A starred missile may measure its range from a friendly Task Force nearby.",
    "32.3": "Once a game, a starred squadron may fire at any ship on the Display.",
    "32.4": "Missiles may find weaker defences in a Task Force attacked from the air this turn.",
    "32.5": "Sims and Cone replace the first two US cruisers.",
    "32.6": "Better US jamming and surveillance.",
    "32.7": "US guns have range A and 1 more strength.",
    "32.8": "US Harpoon ships also carry four missiles with a range of 12 hexes.",
    "32.9": "Any number of extra leaders, each worth −1.",
}

SETTINGS = tuple(Setting(name, label, help=_HELP[case]) for name, (case, label) in OPTIONS.items())
