"""The minor choices, which a player may keep or leave to doctrine."""

from searoom.catalog import Topic

TOPICS = (
    Topic(
        "cap",
        "Combat air patrol",
        "Puts up every fighter that has no strike to fly, with AEW, and EW that no strike needs.",
        "8.1",
        ("assign_cap",),
        asked=True,
    ),
    Topic(
        "groups",
        "Groups at the start",
        "Makes one group of the ships in a hex that are travelling together.",
        "6.2",
        ("deploy",),
        asked=True,
        recurs=False,
    ),
    Topic(
        "intercept",
        "Sending in CAP",
        "Attacks where its odds are best, with every mission in range, unless the escort is too "
        "strong.",
        "8.2",
        ("engage", "join_cap"),
        asked=True,
        interrupts=True,
    ),
    Topic(
        "support",
        "Supporting a strike with CAP",
        "Helps, unless that CAP guards a carrier and the enemy's aircraft have yet to act.",
        "8.2",
        ("support_strike",),
    ),
    Topic(
        "stack",
        "Stack order",
        "Splits the valuable ships between the halves, each above the best close anti-air left.",
        "6.1",
        ("stack_ship",),
    ),
    Topic(
        "aim",
        "Aiming an attack",
        "Shares the points where they are expected to do the most toward victory.",
        "10.1",
        ("aim_target", "aim_points"),
        asked=True,
    ),
    Topic(
        "area_fire",
        "Spending area anti-air",
        "Fires, unless the defence would be as strong without that ship. Never goes nuclear first.",
        "16.2",
        ("area_fire",),
        unit="ship",
    ),
    Topic(
        "losses",
        "Placing losses",
        "Finishes off a damaged enemy, or else hits the strongest. Gives up its own cheapest "
        "undamaged unit.",
        "11.2",
        ("air_victim", "flak_victim", "mine_victim", "gust_victim"),
    ),
    Topic(
        "scouting",
        "Reconnaissance targets",
        "Marks the most valuable ships, then looks for the nearest submarines. Pools aircraft "
        "only for a better chance.",
        "7.3",
        ("scout_target", "scout_with"),
        asked=True,
    ),
    Topic(
        "coordination",
        "Tactical coordination",
        "Marks the most valuable detected target that can be attacked this turn, or else waits.",
        "7.4",
        ("coordinate",),
        asked=True,
    ),
    Topic(
        "following",
        "Following a stack that splits",
        "Stays with the more valuable part.",
        "7.4",
        ("follow_stack",),
    ),
    Topic(
        "mining",
        "Laying mines",
        "Mines the enemy's objectives and the way to them, but no hex that its own ships need.",
        "12.1",
        ("choose_minelayer", "mine_hex"),
        asked=True,
    ),
    Topic(
        "modes",
        "Deep mode and high speed",
        "Takes missile boats and damaged submarines deep. Raises speed only to keep up with a "
        "convoy.",
        "19.1",
        ("change_depth", "raise_speed"),
        asked=True,
    ),
    Topic(
        "replenishment",
        "Replenishment",
        "Refills a unit that is down to one fuel box or out of a weapon, unless that holds up a "
        "convoy or the enemy is near.",
        "16.6",
        ("replenish",),
        asked=True,
    ),
    Topic(
        "landing",
        "Where to land",
        "Lands at home, or else at the nearest airfield.",
        "5.4",
        ("landing_field",),
        unit="unit",
    ),
    Topic(
        "events",
        "Replacements and commandos",
        "Replaces the best fighter. Raids the airfield with the most aircraft.",
        "17.0",
        ("replace_aircraft", "raid_airfield"),
        asked=True,
    ),
)
