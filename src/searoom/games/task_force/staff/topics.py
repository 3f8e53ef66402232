"""The minor questions, in the families that a player may keep or leave to doctrine."""

from searoom.catalog import Topic
from searoom.games.task_force.staff.policies import POLICIES

TOPICS = (
    Topic(
        "report",
        "Search reports",
        "Hides your groups whenever it may, and now and then invents one that the die makes "
        "believable.",
        "9.36",
        ("report", "claim_hex", "claim_ships"),
        policies=tuple(POLICIES),
    ),
    Topic(
        "supply",
        "Which ships fire",
        "Takes missiles from the most damaged ships first, then from those with the most left.",
        "16.31",
        ("supply_missiles",),
    ),
    Topic(
        "target_group",
        "Choice of target",
        "Attacks the group in the hex that is worth the most points.",
        "14.12",
        ("target_group",),
    ),
    Topic(
        "layout",
        "Formation",
        "Puts the most valuable ship in the centre and the best escorts around it.",
        "14.24",
        ("place_ship",),
    ),
    Topic(
        "waves",
        "Wave plan",
        "Sends the fewest waves, as even as possible, with missiles that only harm systems first.",
        "16.22",
        ("wave_missile", "wave_size"),
    ),
    Topic(
        "raid",
        "Steering missiles",
        "Takes the path, and shares the missiles along it, for the most expected points.",
        "16.27",
        ("entry_arc", "commit_missiles"),
    ),
    Topic(
        "defence",
        "Defensive fire",
        "Fires at the first chance, and at the submarine that is nearest sinking.",
        "16.26",
        ("fire_anti_air", "asw_target"),
        unit="ship",
    ),
    Topic(
        "guns",
        "Gunnery",
        "Shoots where a hit counts for most, and fights on while your guns are the stronger.",
        "15.24",
        ("gun_target", "another_round"),
        unit="ship",
    ),
    Topic(
        "submarines",
        "Torpedo attacks",
        "Sends in every armed boat, and closes only while the better shot is worth the risk.",
        "18.12",
        ("join_attack", "boat_arc", "abort_attack", "torpedo_target"),
    ),
    Topic(
        "strike_target",
        "Air strike target",
        "Strikes the task force found that is worth the most points.",
        "24.31",
        ("strike_target",),
    ),
    Topic(
        "strike",
        "Flying a strike",
        "Keeps the squadrons together on the least-covered way to the best target, jams the "
        "heaviest fire, and turns back from a hopeless attack.",
        "24.52",
        ("squadron_arc", "jam_fire", "declare_attack", "next_attack"),
    ),
    Topic(
        "flak",
        "Fire at aircraft",
        "Fires at the first chance, at the most dangerous squadron that is still armed.",
        "24.53",
        ("flak_target",),
    ),
    Topic(
        "air_damage",
        "Dogfight damage",
        "Shares the points so that as few as possible are permanent.",
        "24.41",
        ("share_air_damage",),
    ),
    Topic(
        "land_cap",
        "Landing CAP",
        "Keeps a squadron up until it cannot fight, or is damaged and a stronger one is ready.",
        "23.12",
        ("land_cap",),
    ),
    Topic(
        "patrol_attack",
        "Long-range patrol attacks",
        "Attacks the task force worth the most points, but no carrier once half your patrols "
        "are lost.",
        "29.22",
        ("patrol_target",),
    ),
    Topic(
        "patrol_hits",
        "Hits from enemy patrols",
        "Spreads them so that nothing is sunk or grounded, with freighters first.",
        "29.22",
        ("share_hit",),
    ),
    Topic("sosus", "SOSUS", "Listens at every site, every turn.", "30.0", ("use_sosus",)),
)
