"""Private pencil marks, on any game's chart. The client selects a cell as "cell:NAME"."""

from collections.abc import Container, Mapping
from typing import Any

from searoom.scene.basics import Act, Button
from searoom.scene.chart import Area, Token
from searoom.scene.desk import Desk
from searoom.scene.panels import Block, Choices, Jotter, Note, Panel
from searoom.scene.screen import Scene


def draw(scene: Scene, desk: Desk[Any], notes: Mapping[str, str], cells: Container[str]) -> None:
    if desk.view.seat is None:
        return
    for key, text in notes.items():
        if cell := _cell(key, cells):
            act = Act(desk.picks, focus=key)
            scene.tokens.append(Token(key, cell, "ui-pencil", "neutral", label=text, act=act))
    if cell := _cell(key := desk.focus, cells):
        blocks: list[Block] = [Jotter("Mark", key, notes.get(key, "")), Note("Only you see it.")]
        if key in notes:
            blocks.append(Choices([Button("Rub out", Act(desk.picks, note=(key, "")))]))
        scene.inspector = Panel("Pencil", f"Hex {cell}", blocks)
        scene.areas.append(Area([cell], "picked"))


def _cell(key: str, cells: Container[str]) -> str:
    kind, _, cell = key.partition(":")
    return cell if kind == "cell" and cell in cells else ""
