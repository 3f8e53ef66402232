"""Field names and fixed words may be typed in any letter case. Free text is left as it is."""

from collections.abc import Iterable
from typing import Any

from msgspec import inspect


def respelt(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.Metadata(), _:
            return respelt(value, kind.type)
        case inspect.UnionType(), _:
            for member in kind.types:
                value = respelt(value, member)
        case inspect.LiteralType(), str():
            return _among(value, kind.values)
        case inspect.VarTupleType(), list():
            return [respelt(item, kind.item_type) for item in value]
        case inspect.TupleType(), list() if len(value) == len(kind.item_types):
            return [respelt(*pair) for pair in zip(value, kind.item_types, strict=True)]
        case inspect.DictType(), dict():
            keys = [respelt(key, kind.key_type) for key in value]
            items = [respelt(item, kind.value_type) for item in value.values()]
            return dict(zip(keys if len(set(keys)) == len(keys) else value, items, strict=True))
        case inspect.StructType(), dict():
            kinds = {field.encode_name: field.type for field in kind.fields}
            if kind.tag_field:
                kinds[kind.tag_field] = inspect.LiteralType((str(kind.tag),))
            # Two spellings of one name stay as typed, so that the second is refused.
            names = {key: name for key in value if (name := _among(key, kinds)) not in value}
            if len(set(names.values())) == len(names):
                value = {names.get(key, key): item for key, item in value.items()}
            return {k: respelt(item, kinds.get(k, inspect.AnyType())) for k, item in value.items()}
    return value


def _among(word: str, words: Iterable[object]) -> str:
    return next((str(known) for known in words if str(known).lower() == word.lower()), word)
