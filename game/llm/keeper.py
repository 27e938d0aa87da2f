"""A small program that keeps a server running for exactly as long as the game lives.

Its standard input is a pipe from the game. However the game ends, `kill -9` included, the system closes
that pipe, and the keeper stops the server. It runs as a script and imports nothing of the game's.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from threading import Event, Thread

GRACE = 5.0  # seconds that a server gets to stop by itself
SETTLED = 1.0  # one that gives up sooner than this after starting would only give up again


def keep(command: list[str]) -> None:
    dismissed = Event()

    def watch_the_game() -> None:
        while os.read(sys.stdin.fileno(), 1):
            pass
        dismissed.set()

    Thread(target=watch_the_game, daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    while not dismissed.is_set():
        started = time.monotonic()
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        try:
            while server.poll() is None and not dismissed.wait(0.2):
                pass
        finally:
            _stop(server)
        if time.monotonic() - started < SETTLED:
            return


def _stop(server: "subprocess.Popen[bytes]") -> None:
    """With its children: Ollama runs each model in a process of its own."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(server.pid)], capture_output=True, check=False)
    else:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(GRACE)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(server.pid, signal.SIGKILL)
    server.wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        keep(sys.argv[1:])
