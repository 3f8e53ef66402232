"""Where the server is reached, and who may start games on it."""

from dataclasses import dataclass
from hmac import compare_digest
from ipaddress import ip_address
from secrets import token_urlsafe
from urllib.parse import urlsplit

from searoom.engine import BadInput


@dataclass(frozen=True)
class Site:
    public_url: str = ""
    """An origin, such as "https://games.example.org"."""
    host_key: str = ""
    """Needed to create and list games. A site reached only from its own machine has none."""

    @classmethod
    def listening_on(cls, host: str, public_url: str | None = None) -> Site:
        origin = _origin(public_url) if public_url else ""
        return cls(origin, "" if is_loopback(host) and not origin else token_urlsafe(18))

    def accepts_host(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return "@" not in host and (is_loopback(name) or name == urlsplit(self.public_url).hostname)

    def accepts_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (self.public_url or None, f"http://{host.lower()}")

    def accepts_key(self, key: str) -> bool:
        return not self.host_key or compare_digest(key.encode(), self.host_key.encode())


def is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name.lower() == "localhost"


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url.strip().lower())
        default_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and not parts.query + parts.fragment:
            place = parts.netloc.rpartition(":")[0] if default_port else parts.netloc
            return f"{parts.scheme}://{place}"
    except KeyError, ValueError:
        pass
    raise BadInput(f"--public-url {url!r} must be like https://games.example.org, with no path.")
