"""The back end for any OpenAI-compatible endpoint: OpenAI, Ollama, vLLM, llama.cpp."""

import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import openai

from symtom.models.endpoint import TIMEOUT, Endpoint
from symtom.models.model import EMPTY, TOO_LONG, Reply, one_line

_PARALLEL = 4
_RETRIES = 1
#: A reasoning model thinks out of the same budget as it answers from.
_REASONING_TOKENS = 4096
#: What other settings of the environment would add to a request, whatever its URL.
_AMBIENT = ("OpenAI-Organization", "OpenAI-Project")
_STATUSES = {
    401: "{host} refused the API key.",
    403: "{host} does not let this key use “{model}”.",
    404: "{host} has no model “{model}”, or the URL is wrong (most end in /v1).",
    429: "{host} is limiting requests, or the key's quota is spent. Try again later.",
}


class _Client(openai.OpenAI):
    """A client that sends only its own key, and no headers of OPENAI_CUSTOM_HEADERS."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        ambient = {*_AMBIENT, *self._custom_headers}
        headers = {k: v for k, v in super().default_headers.items() if k not in ambient}
        return headers | self.auth_headers


class RemoteModel:
    """A model behind an endpoint. Each prompt is sent as one user message and nothing else."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.name, self._endpoint = endpoint.model, endpoint
        self._refused: set[str] = set()

    def complete(self, prompts: Sequence[str], max_tokens: int) -> list[Reply]:
        if not prompts:
            return []
        endpoint = self._endpoint
        client = _Client(
            base_url=endpoint.url,
            api_key=endpoint.key or "none",  # Given no key, the client takes the environment's.
            admin_api_key="",
            timeout=openai.Timeout(endpoint.timeout, connect=min(endpoint.timeout, 5)),
            max_retries=_RETRIES,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )
        fatal: list[str] = []

        def call(prompt: str) -> Reply:
            if fatal:
                return Reply(self.name, prompt, error=fatal[0])
            start = time.perf_counter()
            try:
                reply = self._reply(prompt, self._request(client, prompt, max_tokens))
            except (openai.OpenAIError, ValueError) as error:
                reply = Reply(self.name, prompt, error=self._explain(error))
                # Anything but a refusal of this one prompt would befall the others too.
                if getattr(error, "status_code", None) not in (400, 413, 422):
                    fatal.append(reply.error)
            return replace(reply, seconds=time.perf_counter() - start)

        with client, ThreadPoolExecutor(_PARALLEL) as pool:
            return [call(prompts[0]), *pool.map(call, prompts[1:])]

    def _request(self, client: openai.OpenAI, prompt: str, max_tokens: int) -> Any:
        """Send a prompt, and again without each parameter that the server says it refuses."""
        while True:
            options: dict[str, Any] = {"temperature": 0, "max_tokens": max_tokens}
            if "max_tokens" in self._refused:
                options["max_completion_tokens"] = max_tokens + _REASONING_TOKENS
            options = {name: options[name] for name in options if name not in self._refused}
            try:
                return client.chat.completions.create(
                    model=self.name, messages=[{"role": "user", "content": prompt}], **options
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                named = [name for name in options if name == error.param or name in error.message]
                if not named or _is_too_long(error):
                    raise
                self._refused.add(named[0])

    def _reply(self, prompt: str, completion: Any) -> Reply:
        """The client checks nothing of what a server sends, so any part may be missing."""
        choices = getattr(completion, "choices", None)
        if not isinstance(choices, list):
            raise ValueError("not a chat completion")
        choice, usage = next(iter(choices), None), getattr(completion, "usage", None)
        message = getattr(choice, "message", None)
        content, refusal = getattr(message, "content", None), getattr(message, "refusal", None)
        text = content if isinstance(content, str) else ""
        # Keyless servers are given dummies such as "x" or "ollama", which a reply may well hold.
        text = self._redacted(text) if len(self._endpoint.key) > 7 else text
        cut = getattr(choice, "finish_reason", None) == "length"
        error = ""
        if refusal and not text.strip():
            error = f"The model refused: {one_line(self._redacted(str(refusal)))}"
        elif not text.strip():
            error = f"{EMPTY} It spent its tokens before it answered." if cut else EMPTY
        counts = (getattr(usage, name, None) for name in ("prompt_tokens", "completion_tokens"))
        sent, received = (count if isinstance(count, int) else None for count in counts)
        return Reply(self.name, prompt, text, sent, received, error=error, cut=cut)

    def _explain(self, error: Exception) -> str:
        host = self._endpoint.host
        if isinstance(error, openai.APITimeoutError):
            return f"{host} did not answer in {self._endpoint.timeout:g} s ({TIMEOUT} sets this)."
        if isinstance(error, openai.APIConnectionError):
            return f"Cannot reach {host}. Is the server running, and the URL right?"
        if not isinstance(error, openai.APIStatusError):
            return f"{host} did not reply as an OpenAI-compatible server does. Check the URL."
        if error.status_code in _STATUSES:  # Servers quote the key in these, so ours are fixed.
            return _STATUSES[error.status_code].format(host=host, model=self.name)
        body = error.body if isinstance(error.body, dict) else {}
        said = body.get("message") or body.get("detail") or error.body or "no reason given"
        detail = one_line(self._redacted(str(said)))
        if _is_too_long(error):
            return f"{TOO_LONG} for {self.name}: {detail}"
        return f"{host} refused the request ({error.status_code}): {detail}"

    def _redacted(self, text: str) -> str:
        key = self._endpoint.key
        return text.replace(key, "[key]") if len(key) > 1 else text


def _is_too_long(error: openai.APIStatusError) -> bool:
    return error.status_code == 413 or bool(
        re.search(r"(?i)context[ _](?:length|size|window)|too long", error.message)
    )
