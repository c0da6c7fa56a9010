"""HTTP requests that end at a deadline, or as soon as nobody waits for them."""

import contextlib
import socket
import threading
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Any

import httpx

from memfold_jax.errors import InputError


class Sender:
    """Posts from any thread. Closing it cancels the requests in flight.

    httpx bounds each read but not their sum, and nothing interrupts a read or the look-up of a name. So each
    request has a thread that can be left behind, and a connection that is cut when it is.
    """

    def __init__(self, headers: Mapping[str, str], timeout: float) -> None:
        self._timeout = timeout
        self._closed = Future[Any]()
        try:
            self._client = httpx.Client(
                headers={**headers, "Connection": "close"},
                timeout=timeout,
                limits=httpx.Limits(max_connections=None),
            )
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            raise InputError(
                f"No request can be made ({error}). Check the variables that name a proxy or certificates, "
                "such as HTTPS_PROXY and SSL_CERT_FILE."
            ) from None

    def post(self, url: httpx.URL, body: str) -> httpx.Response:
        """Posts the body. Raises `httpx.RequestError` on a failure or timeout, `CancelledError` if closed."""
        response, over = Future[httpx.Response](), Future[None]()

        def watch(event: str, details: Mapping[str, Any]) -> None:
            if event.endswith(".connect_tcp.complete"):
                # A copy, because TLS takes the original over.
                connection = details["return_value"].get_extra_info("socket").dup()
                over.add_done_callback(lambda _: _cut(connection))

        def send() -> None:
            try:
                response.set_result(self._client.post(url, content=body, extensions={"trace": watch}))
            except BaseException as error:
                response.set_exception(error)

        threading.Thread(target=send, daemon=True).start()
        try:
            wait([response, self._closed], self._timeout, FIRST_COMPLETED)
            if self._closed.done():
                raise CancelledError
            if not response.done():
                raise httpx.TimeoutException(f"not finished within {self._timeout:g} s")
            return response.result()
        finally:
            over.set_result(None)

    def close(self) -> None:
        self._closed.set_result(None)
        self._client.close()


def _cut(connection: socket.socket) -> None:
    with connection, contextlib.suppress(OSError):  # The server may have hung up first.
        connection.shutdown(socket.SHUT_RDWR)
