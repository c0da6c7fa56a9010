"""The one client for OpenAI-compatible chat endpoints."""

import contextlib
import email.utils
import functools
import json
import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from typing import Any, TypeVar

import httpx
import tenacity
from pydantic import Field, field_validator

from memfold_jax.errors import InputError
from memfold_jax.runtime.cache import Cache, digest
from memfold_jax.runtime.progress import progress
from memfold_jax.settings import Settings
from memfold_jax.text.completions import Declined, completion_text
from memfold_jax.text.replies import Schema, strict_schema
from memfold_jax.text.sender import Sender
from memfold_jax.text.truncation import Chat, TruncationCheck, tokens_read, word_count

T = TypeVar("T")

_PASSING_STATUSES = (408, 409, 429)
_REFUSING_STATUSES = (400, 422)
_LONGEST_WAIT = 600.0
# What we ask for unbidden, with the words by which a server's refusal names it.
# The first that it names is given up, since a refusal of one keyword also names the schema.
_PREFERENCES = {
    "temperature": ("temperature",),
    "string_lengths": ("minlength", "maxlength"),
    "response_format": ("response_format", "schema", "grammar", "strict"),
}
_REMEDIES = {
    401: "Check the key, and that api_key_env names its variable.",
    403: "Check that the key may use this model.",
    404: "Check the model's name and the url, which usually ends in /v1.",
}
_SETTING_REMEDIES = {
    "temperature": "Set another temperature, or null to leave it to the server.",
    "max_tokens": "Lower max_tokens or, for a reasoning model, set max_completion_tokens in its place.",
    "max_completion_tokens": "Lower max_completion_tokens, or set max_tokens in its place.",
}

_log = logging.getLogger(__name__)


class EndpointSettings(Settings):
    """Says where to send chats. There is no default address: histories go only where the user says.

    Lost connections, timeouts, HTTP 408, 409, 429 and 5xx, and replies that have no text or break the schema
    are retried. A refusal, a tool call, a reply stopped by the token limit or a content filter, and a prompt
    that the server cut are errors. Only valid replies are cached. Where JSON is wanted, the request carries a
    strict `response_format`; if the server refuses that, only the prompt asks for JSON.

    Attributes:
      url: The address of an OpenAI-compatible server up to `/chat/completions`, such as
        `http://localhost:8000/v1`.
      model: The model's name on that server.
      api_key_env: The environment variable that holds the key. The key itself is no setting, because recipes
        are saved with each run.
      timeout: The seconds that one attempt may take, up to the reply's last byte.
      retries: How many further attempts follow a failure that may pass.
      backoff: The seconds before the first retry. The wait doubles up to 60, and `Retry-After` is obeyed up
        to 600.
      concurrency: How many requests are in flight at once.
      temperature: The sampling temperature. Unless it is set, the task may ask for one, and gives it up if
        the server refuses.
      max_tokens: The most tokens in a reply. It is sent only if it is set.
      max_completion_tokens: The limit that OpenAI's reasoning models take in place of `max_tokens`. It is
        sent only if it is set.
    """

    url: str
    model: str = Field(min_length=1)
    api_key_env: str | None = None
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=5, ge=0)
    backoff: float = Field(default=1, ge=0)
    concurrency: int = Field(default=4, ge=1)
    temperature: float | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)

    @field_validator("url")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        try:
            parsed = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise ValueError(str(error)) from None
        if parsed.scheme not in ("http", "https") or not parsed.host:
            raise ValueError("write an address such as http://localhost:8000/v1")
        if parsed.userinfo:
            raise ValueError("keep the password out of the address; name its variable in api_key_env")
        return url


class _PassingError(Exception):
    """Marks a failure that another attempt may not meet."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Endpoint:
    """Sends each distinct chat once, and keeps every usable reply in the cache.

    `temperature` is the caller's preference. It yields to the user's setting, and to a server's refusal.
    """

    def __init__(self, settings: EndpointSettings, cache: Cache, *, temperature: float | None = None) -> None:
        self.settings = settings
        self._preferred_temperature = None if "temperature" in settings.model_fields_set else temperature
        self._refused: set[str] = set()
        self._truncation = TruncationCheck()
        self._cache = cache
        base = httpx.URL(settings.url)
        path = base.path.rstrip("/").removesuffix("/chat/completions")
        self._url = base.copy_with(path=f"{path}/chat/completions")
        self._name = str(self._url.copy_with(query=None))

    def complete(
        self,
        chats: Sequence[Chat],
        parse: Callable[[str], T],
        *,
        label: str = "Asking",
        schema: Schema | None = None,
    ) -> list[T]:
        """Returns the parsed reply to each chat. If `parse` raises ValueError, the chat is sent again.

        A server that offers it holds the replies to the JSON `schema`. Any other goes by the prompt.
        A reply to a prompt that the server cut is an error, and is not kept.
        """
        bodies = [self._body(chat) for chat in chats]
        results: dict[str, T] = {}
        for body in dict.fromkeys(bodies):
            if (reply := self._cache.get_reply(self._key(body))) is not None:
                with contextlib.suppress(ValueError):
                    results[body] = parse(reply.decode())
        if missing := [body for body in dict.fromkeys(bodies) if body not in results]:
            results |= self._fetch_all(
                missing, functools.partial(self._attempt, parse=parse, schema=schema), label
            )
        return [results[body] for body in bodies]

    def _body(self, chat: Chat) -> str:
        """Returns the request's body. It is the cache key, so a change to it loses paid-for replies."""
        chosen = self.settings.model_dump(include={"model", *_SETTING_REMEDIES}, exclude_none=True)
        if self._preferred_temperature is not None:
            chosen["temperature"] = float(self._preferred_temperature)
        return json.dumps({**chosen, "messages": [dict(message) for message in chat]}, sort_keys=True)

    def _key(self, body: str) -> str:
        return digest("chat", str(self._url), body)

    def _api_key(self) -> str | None:
        if self.settings.api_key_env is None:
            return None
        key = os.environ.get(self.settings.api_key_env, "").strip()
        if not key or not key.isascii() or not key.isprintable():
            raise InputError(
                f"The environment variable {self.settings.api_key_env} holds no usable key. "
                f"Set it to the key for {self._name}."
            )
        return key

    def _fetch_all(self, bodies: list[str], attempt: Callable[[Sender, str], T], label: str) -> dict[str, T]:
        headers = {"Content-Type": "application/json"}
        if key := self._api_key():
            headers["Authorization"] = f"Bearer {key}"
        stopped = threading.Event()
        results: dict[str, T] = {}
        with (
            ThreadPoolExecutor(self.settings.concurrency) as pool,
            # It closes first, so that an interrupt leaves the pool nothing to wait for.
            contextlib.closing(Sender(headers, self.settings.timeout)) as sender,
        ):

            def fetch(body: str) -> None:
                # Requests cost money, so none starts after a failure or an interrupt.
                try:
                    if not stopped.is_set():
                        results[body] = self._fetch(functools.partial(attempt, sender, body), stopped)
                except CancelledError:
                    pass
                except BaseException:
                    stopped.set()
                    raise

            try:
                futures = [pool.submit(fetch, body) for body in bodies]
                for future in progress(as_completed(futures), label=label, total=len(futures)):
                    if future.exception():
                        pool.shutdown()  # The replies on their way are paid for, and worth caching.
                    future.result()
            finally:
                stopped.set()
        return results

    def _fetch(self, attempt: Callable[[], T], stopped: threading.Event) -> T:
        backoff = tenacity.wait_exponential(self.settings.backoff, max=60)
        jitter = tenacity.wait_random(0, self.settings.backoff)

        def wait(state: Any) -> float:
            error = state.outcome.exception()
            return max(backoff(state) + jitter(state), min(error.retry_after, _LONGEST_WAIT))

        def announce(state: Any) -> None:
            _log.warning(
                "%s: %s. Retrying in %.0f s.", self._name, state.outcome.exception(), state.upcoming_sleep
            )

        def sleep(seconds: float) -> None:
            if stopped.wait(seconds):
                raise CancelledError

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_PassingError),
            stop=tenacity.stop_after_attempt(self.settings.retries + 1),
            wait=wait,
            before_sleep=announce,
            sleep=sleep,
            reraise=True,
        )
        try:
            return retrying(attempt)
        except _PassingError as error:
            raise InputError(
                f"{self._name}: gave up after {self.settings.retries + 1} attempt(s): {error}. Check the "
                "server and the model, or raise retries or timeout. Replies received so far are cached."
            ) from None

    def _attempt(self, sender: Sender, body: str, parse: Callable[[str], T], schema: Schema | None) -> T:
        response = self._checked(lambda: self._post(sender, body, schema))
        if not response.is_success:
            raise InputError(f"{self._name}: {self._status(response)}. {self._remedy(response)}")
        completion = _json_in(response)
        self._require_whole_prompt(sender, json.loads(body)["messages"], tokens_read(completion))
        try:
            text = completion_text(completion)
            encoded = text.encode()
        except Declined as error:
            raise InputError(f"{self._name}: {self._one_line(str(error))}") from None
        except ValueError as error:
            raise _PassingError(f"{error} ({self._quote(response)})") from None
        try:
            result = parse(text)
        except ValueError as error:
            raise _PassingError(str(error).rstrip(".")) from None
        self._cache.put_reply(self._key(body), encoded)
        return result

    def _require_whole_prompt(self, sender: Sender, chat: Chat, tokens: int | None) -> None:
        if tokens and self._truncation.is_cut(chat, tokens, functools.partial(self._count_tokens, sender)):
            raise InputError(
                f"{self._name}: the server cut the prompt. It read {tokens:,} tokens of a text of about "
                f"{word_count(chat):,} words, so its reply was not used. Raise its context window (for "
                "Ollama, OLLAMA_CONTEXT_LENGTH), or use a model with a longer one."
            )

    def _count_tokens(self, sender: Sender, chat: Chat) -> int | None:
        """Sends a chat only to learn how many of its tokens the server reads."""
        limit = "max_completion_tokens" if self.settings.max_completion_tokens else "max_tokens"
        body = json.dumps({"model": self.settings.model, "messages": chat, limit: 1})
        return tokens_read(_json_in(self._checked(lambda: sender.post(self._url, body))))

    def _checked(self, post: Callable[[], httpx.Response]) -> httpx.Response:
        """Returns the response, unless the request failed in a way that may pass."""
        try:
            response = post()
        except httpx.RequestError as error:
            raise _PassingError(f"no reply ({type(error).__name__}: {error})") from None
        if response.is_server_error or response.status_code in _PASSING_STATUSES:
            raise _PassingError(self._status(response), _retry_after(response))
        return response

    def _post(self, sender: Sender, body: str, schema: Schema | None) -> httpx.Response:
        """Leaves out a schema, or a temperature that the user did not ask for, if the server refuses it."""
        unbidden = set() if self._preferred_temperature is None else {"temperature"}
        if schema is not None:
            unbidden |= {"string_lengths", "response_format"}
        left_out = unbidden & self._refused
        while True:
            response = sender.post(self._url, _request(body, schema, left_out))
            refused = [
                name
                for name, words in _PREFERENCES.items()
                if name in unbidden - left_out and any(_objects_to(response, word) for word in words)
            ]
            if not refused:
                break
            left_out.add(refused[0])
        for name in left_out - self._refused if response.is_success else ():
            self._refused.add(name)
            if name == "temperature":
                preferred = self._preferred_temperature
                _log.warning("%s refuses a temperature of %g, so it uses its own.", self._name, preferred)
            elif name == "response_format":
                _log.warning("%s refuses a JSON schema, so only the prompt asks for JSON.", self._name)
        return response

    def _status(self, response: httpx.Response) -> str:
        return f"HTTP {response.status_code} ({self._quote(response)})"

    def _remedy(self, response: httpx.Response) -> str:
        for name, remedy in _SETTING_REMEDIES.items():
            if getattr(self.settings, name) is not None and _objects_to(response, name):
                return remedy
        return _REMEDIES.get(response.status_code, "Check the url and the endpoint's other settings.")

    def _quote(self, response: httpx.Response) -> str:
        """Returns the start of the server's words."""
        return self._one_line(response.text)[:300] or response.reason_phrase

    def _one_line(self, text: str) -> str:
        """Puts the text on one line and hides the key, which some servers echo."""
        key = self._api_key()
        return " ".join((text.replace(key, "***") if key else text).split())


def _request(body: str, schema: Schema | None, left_out: set[str]) -> str:
    request = json.loads(body)
    if schema is not None:
        enforced = strict_schema(schema, string_lengths="string_lengths" not in left_out)
        form = {"name": "reply", "strict": True, "schema": enforced}
        request["response_format"] = {"type": "json_schema", "json_schema": form}
    return json.dumps({name: value for name, value in request.items() if name not in left_out})


def _objects_to(response: httpx.Response, setting: str) -> bool:
    return response.status_code in _REFUSING_STATUSES and setting in response.text.lower()


def _json_in(response: httpx.Response) -> Any:
    try:
        return response.json()
    except (ValueError, RecursionError):
        return None


def _retry_after(response: httpx.Response) -> float:
    """Returns the seconds that the server asks for, given as a number or as a date; else 0."""
    value = response.headers.get("Retry-After", "")
    try:
        return float(value)
    except ValueError:
        date = email.utils.parsedate_tz(value)
        return 0 if date is None else email.utils.mktime_tz(date) - time.time()
