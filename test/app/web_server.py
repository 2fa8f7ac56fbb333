"""A web server on 127.0.0.1 that answers each path with the bytes that a test chose."""

import contextlib
import http.server
import ssl
import threading
from collections.abc import Iterator


def response(body: bytes = b"", status: int = 200, **headers: object) -> bytes:
    """`Content_Length=9` is the header Content-Length; None leaves a header out."""
    headers = {"Content_Length": len(body), "Connection": "close", **headers}
    lines = [f"HTTP/1.1 {status} Status"]
    for name, value in headers.items():
        if value is not None:
            lines.append(f"{name.replace('_', '-')}: {value}")
    return "\r\n".join([*lines, "", ""]).encode() + body


@contextlib.contextmanager
def serving(
    answers: dict[str, bytes], tls: ssl.SSLContext | None = None, stall: bool = False
) -> Iterator[str]:
    """Yields the server's URL. With `stall`, it leaves each connection open after its answer."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            with contextlib.suppress(OSError):  # The program hangs up on what it refuses.
                self.wfile.write(answers.get(self.path, response(status=404)))
                if stall:
                    self.rfile.read()

        # As a proxy, it is asked for a whole URL or for HOST:PORT, and never goes there.
        do_CONNECT = do_GET

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
