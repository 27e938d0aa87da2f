"""Puts Ctrl-C off until the town is between ticks: half a tick cannot be saved."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Interrupts:
    def __init__(self) -> None:
        self._caught = False
        self._allowed = False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Signals go to the main thread alone, and a handler that someone else has set is left to them."""
        on_main = threading.current_thread() is threading.main_thread()
        signals = (signal.SIGINT, signal.SIGTERM) if on_main else ()
        taken = [number for number in signals if signal.getsignal(number) is signal.default_int_handler]
        try:
            for number in taken:
                signal.signal(number, self._catch)
            yield
        finally:
            for number in taken:
                signal.signal(number, signal.default_int_handler)
        if taken:
            self._release()

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """For a wait within `held`, when nothing is half done."""
        self._allowed = True
        try:
            self._release()
            yield
        finally:
            self._allowed = False

    def _catch(self, *_: object) -> None:
        self._caught = True
        if self._allowed:
            self._release()

    def _release(self) -> None:
        if self._caught:
            self._caught = False
            raise KeyboardInterrupt
