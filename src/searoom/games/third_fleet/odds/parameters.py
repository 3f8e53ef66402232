"""The kinds of value that the procedures take."""

from typing import Annotated, Literal

from msgspec import Meta

Value = Annotated[int, Meta(ge=0, le=999)]
Defence = Annotated[int, Meta(ge=1, le=999)]
Count = Annotated[int, Meta(ge=0, le=99)]
Ships = Annotated[int, Meta(ge=1, le=99)]
Range = Annotated[int, Meta(ge=1, le=50)]
OneToFour = Annotated[int, Meta(ge=1, le=4)]
Level = Annotated[int, Meta(ge=0, le=3)]

Water = Literal["sea", "shallow", "coastal", "restricted", "fjord"]
Group = Literal["none", "tg", "tf"]
Sub = Literal["ss", "sn", "sb"]
