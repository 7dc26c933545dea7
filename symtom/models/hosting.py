"""What a host lets the visitors of its app do with models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from ipaddress import ip_address
from urllib.parse import urlsplit

from symtom.errors import SymToMError
from symtom.models.endpoint import KEY, MODEL, OPENAI_URL, URL, Endpoint

ALLOW, LOCAL_MODEL = "SYMTOM_ALLOW", "SYMTOM_LOCAL_MODEL"


@dataclass(frozen=True)
class Allowed:
    """Whether visitors may type `urls`, name and download `models`, and spend the host's `key`."""

    urls: bool
    models: bool
    key: bool


def is_loopback(name: str | None) -> bool:
    name = (name or "").strip().lower().rstrip(".")
    try:
        return name == "localhost" or ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return False


def is_own_visit(address: str | None, names: Sequence[str], origin: str | None) -> bool:
    """Whether a visitor can only be the host.

    The app must listen on a loopback `address` and serve only loopback `names`, of which none
    means any. The visitor's own Host header would not do: a proxy passes on whatever it is sent.
    The `origin` of their page must be loopback too, as Streamlit lets some other pages connect.
    """
    try:
        page = urlsplit(origin or "").hostname
    except ValueError:
        return False
    return bool(names) and all(map(is_loopback, [address, *names, page]))


class Host:
    """The app's host: its environment and its secrets. On its `own_visit`, it is the visitor."""

    def __init__(
        self, environment: Mapping[str, str], secrets: Mapping[str, str], *, own_visit: bool = False
    ) -> None:
        self._settings = {**environment, **secrets}
        if URL in secrets or KEY in secrets:  # A key stays with the URL of its own source.
            self._settings |= {name: secrets.get(name, "") for name in (URL, KEY)}
        names = [field.name for field in fields(Allowed)]
        listed = self._settings.get(ALLOW, "").replace(",", " ").lower().split()
        if set(listed) - {*names, "none"}:
            raise SymToMError(f"{ALLOW} takes “none”, or some of {', '.join(names)}.")
        private = own_visit and not listed
        self.allowed = Allowed(*(private or name in listed for name in names))
        self.local_model = self._settings.get(LOCAL_MODEL, "").strip()
        self.remote_model = self._settings.get(MODEL, "").strip()

    @property
    def offers_local(self) -> bool:
        return self.allowed.models or bool(self.local_model)

    @property
    def offers_endpoint(self) -> bool:
        return self.allowed.key and any(self._settings.get(name) for name in (URL, KEY))

    def endpoint(self, url: str, key: str, model: str) -> Endpoint:
        """The endpoint for what a visitor typed. The host's key goes only to the host's URL."""
        url, key, model = url.strip(), key.strip(), model.strip()
        if url and not self.allowed.urls:
            raise SymToMError("This host does not let visitors set a URL.")
        if url or key:
            own = self._settings.get(URL) if self.offers_endpoint else None
            settings = self._settings | {URL: url or own or OPENAI_URL, KEY: key}
        elif self.offers_endpoint:
            settings = self._settings
            if not self.allowed.models and model not in ("", self.remote_model):
                raise SymToMError("This host does not let visitors choose the model for its key.")
        else:
            raise SymToMError(f"Enter an API key{' or a URL' * self.allowed.urls}.")
        if not model and not self.remote_model:
            raise SymToMError("Enter the model's name.")
        return Endpoint.configured(settings, model)
