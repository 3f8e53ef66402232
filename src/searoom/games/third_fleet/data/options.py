"""The optional rules, as the switches that a scenario offers."""

from searoom.games.third_fleet.data.scenario import Scenario
from searoom.packs import Setting

SWITCHES = {
    "logistics": ("16.0", "Logistics", "Ammunition and fuel run out, and can be replenished."),
    "deep_mode": ("19.0", "Deep mode", "A submarine may creep and hide for a day."),
    "torpedo_damage": ("11.4", "Torpedo damage", "A torpedo slows a ship by a die, or stops it."),
    "sam_as_ssm": ("16.2", "SAMs at ships", "US ships may fire area anti-air missiles as SSMs."),
    "economical_fuel": (
        "16.5",
        "Economical steaming",
        "Ships that keep to two hexes burn no fuel.",
    ),
    "nuclear": ("18.0", "Nuclear weapons", "First use gives the enemy 100 points."),
    "range_options": ("20.1", "Aircraft range", "Trade load for range, fly high, or refuel."),
    "high_speed": ("20.2", "High speed", "A box of fuel buys a faster day."),
    "close_combat": ("20.3", "Close combat", "Ships fight at one hex, and shell bases."),
    "oilers": ("20.4", "Carriers as oilers", "US carriers and battleships can give fuel."),
    "coordinated_strikes": ("20.5", "Coordinated strikes", "A strike gathers aircraft on its way."),
    "stand_off": ("20.6", "Stand-off ASW", "The best US boats get one shot at up to three hexes."),
    "foster": ("20.7", "Foster's SAMs", "Fostr has area anti-air in company."),
    "drift_ice": ("20.8", "Drift ice", "Ice slows ships in the North Pacific."),
    "solitaire": ("7.1", "Solitaire missions", "Dice limit one side's strategic air missions."),
}
"""Each one's case, label and effect."""
ON_BY_DEFAULT = ("logistics", "deep_mode")
NEED_LOGISTICS = ("sam_as_ssm", "economical_fuel", "nuclear", "high_speed", "oilers")

SEASON = Setting(
    "season",
    "Season",
    {"equinox": "Spring or autumn", "winter": "Winter", "summer": "Summer"},
    "In winter the afternoon is dark too. In summer it is never dark.",
)


def settings(scenario: Scenario) -> tuple[Setting, ...]:
    switches = [
        Setting(
            name,
            label,
            help=effect + " It needs Logistics." * (name in NEED_LOGISTICS),
            on=name in ON_BY_DEFAULT,
        )
        for name, (_, label, effect) in SWITCHES.items()
        if scenario.advanced or name == "solitaire"
    ]
    return (*[SEASON] * scenario.seasons, *switches)
