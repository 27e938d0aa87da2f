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

import psutil

GRACE = 5.0  # seconds that a server gets to stop by itself
SETTLED = 1.0  # one that gives up sooner than this after starting would only give up again
ROLL_CALL = 1.0  # seconds between looks at which processes the server has started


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
        children: set[psutil.Process] = set()  # noted meanwhile, since a crash leaves no trace of them
        try:
            called = started
            while server.poll() is None and not dismissed.wait(0.2):
                if time.monotonic() - called >= ROLL_CALL:
                    children, called = children | _children_of(server), time.monotonic()
        finally:
            _stop(server, children | _children_of(server))
        if time.monotonic() - started < SETTLED:
            return


def _children_of(server: "subprocess.Popen[bytes]") -> set[psutil.Process]:
    with suppress(psutil.Error):
        if server.poll() is None:
            return set(psutil.Process(server.pid).children(recursive=True))
    return set()


def _stop(server: "subprocess.Popen[bytes]", children: set[psutil.Process]) -> None:
    """With its children: Ollama runs each model in a process of its own."""
    server.terminate()
    with suppress(subprocess.TimeoutExpired):
        server.wait(GRACE)
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(server.pid, signal.SIGKILL)
    for child in children:
        with suppress(psutil.Error):  # psutil spares a process that has since been given the same id
            child.kill()
    server.wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        keep(sys.argv[1:])
