"""Turns of phrase that every game needs."""

from collections.abc import Iterable

from searoom.packs import Source

SOURCES: dict[Source, str] = {
    "rulebook": "from the rulebook",
    "estimated": "our estimates, not the printed ones",
    "public": "from a public source",
    "mine": "your own",
}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('x') else 's'}"


def listing(items: Iterable[object], last: str = "and") -> str:
    *most, final = list(map(str, items)) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capital(text)}."
