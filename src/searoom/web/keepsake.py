"""The review as one page that needs no server: its scripts, styles, art and data are inside it."""

import re
from base64 import b64encode
from pathlib import Path

from msgspec.json import encode

from searoom.table.review import Moment, Outline
from searoom.web.pages import STATIC

POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:"
)
SPRITE = "art/symbols.svg"
ENTRY = "js/review/kept.js"
IMPORT = re.compile(r'(\b(?:from|import) ")(\.[^"]+\.js)(?=")')


def keepsake(outline: Outline, moments: list[Moment], art: Path) -> str:
    """`art` is the game's folder of pictures, which only a card table draws."""
    files = () if outline.chart else sorted(art.glob("*.svg"))
    pictures = {path.stem: _address("image/svg+xml", path.read_text("utf-8")) for path in files}
    data = {"outline": outline, "moments": moments, "art": pictures}
    scripts = (
        f'<script type="application/json" id="kept">{_json(data)}</script>'
        f'<script type="importmap">{_json({"imports": _modules()})}</script>'
        f'<script type="module">import "{ENTRY}";</script>'
    )
    parts = {
        r'<link rel="icon"[^>]*>': lambda _: (
            f'<meta http-equiv="content-security-policy" content="{POLICY}">'
        ),
        r'<link rel="stylesheet" href="/static/([^"]+)">': lambda link: _style(link[1]),
        r"</main>": lambda _: f"</main><div hidden>{_read(SPRITE)}</div>",
        r'<script type="module"[^>]*></script>': lambda _: scripts,
    }
    page = _read("review.html")
    for pattern, replacement in parts.items():
        page = re.sub(pattern, replacement, page)
    return page


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _style(name: str) -> str:
    """The reader's own fonts stand in for ours, which would be most of the file."""
    return f"<style>{re.sub(r'@font-face \{[^}]*\}', '', _read(name))}</style>"


def _json(content: object) -> str:
    """With no "<", no text can end the element that holds it."""
    return encode(content).decode().replace("<", r"\u003c")


def _address(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def _modules() -> dict[str, str]:
    """The entry module and all that it imports, each under its path from `static`."""
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        def bare(found: re.Match[str]) -> str:
            path = ((STATIC / name).parent / found[2]).resolve()
            return found[1] + add(path.relative_to(STATIC.resolve()).as_posix())

        if name not in modules:
            modules[name] = ""
            source = IMPORT.sub(bare, _read(name)).replace(f"/static/{SPRITE}", "")
            modules[name] = _address("text/javascript", source)
        return name

    add(ENTRY)
    return modules
