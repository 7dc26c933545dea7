"""Where an OpenAI-compatible model is, and the one key that may be sent there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from symtom.errors import SymToMError

OPENAI_URL = "https://api.openai.com/v1"
URL, KEY, MODEL, TIMEOUT = "OPENAI_BASE_URL", "OPENAI_API_KEY", "OPENAI_MODEL", "SYMTOM_TIMEOUT"


@dataclass(frozen=True)
class Endpoint:
    """A URL, the key for it and a model's name. Its errors quote none of them."""

    url: str
    model: str
    key: str = field(default="", repr=False)
    timeout: float = 60.0

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or not self.url.isprintable() or " " in self.url:
            raise SymToMError("The endpoint's URL must look like http://localhost:11434/v1.")
        if parts.username or parts.password or parts.query:
            raise SymToMError("The endpoint's URL must hold no password and no query.")
        if not self.model.strip():
            raise SymToMError(f"Name the endpoint's model, with --model or {MODEL}.")
        if not (self.key.isascii() and self.key.isprintable()) or " " in self.key:
            raise SymToMError("The API key holds a space or a character that no key has.")
        if not 0 < self.timeout <= 86_400:
            raise SymToMError(f"{TIMEOUT} must be a number of seconds, above 0 and up to a day.")

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @classmethod
    def configured(cls, settings: Mapping[str, str], model: str | None = None) -> "Endpoint":
        """The endpoint of one source of settings, so a key goes only to the URL beside it."""
        url, key = settings.get(URL, "").strip(), settings.get(KEY, "").strip()
        if not url and not key:
            raise SymToMError(f"Set {KEY} for OpenAI, or {URL} for another server.")
        try:
            timeout = float(settings.get(TIMEOUT) or cls.timeout)
        except ValueError:
            timeout = 0
        return cls(url or OPENAI_URL, (model or settings.get(MODEL, "")).strip(), key, timeout)
