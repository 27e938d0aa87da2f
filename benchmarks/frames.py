"""The real window's work in each frame, its time to the first one, and its memory.

python -m benchmarks.frames --model none

The camera follows whoever is walking. Set SDL_VIDEODRIVER=dummy where there is no display; the time that
a display takes to show a finished frame is never counted.
"""

import statistics
import tempfile
import time
from pathlib import Path

import psutil
import pygame

from benchmarks import live
from game.content.loading.load import load
from game.llm.connect import ModelChoice
from game.store.play import Playthrough
from game.ui.screens.live import LiveScreen, enter
from game.ui.screens.title import TitleScreen
from game.ui.shell.model_link import ModelLink
from game.ui.shell.window import Window
from game.world.clock import HOUR, digits, midnight
from game.world.commands import Arrive

GLANCE = 240  # frames for which the camera stays with one walker


def watch(window: Window, screen: LiveScreen, seconds: float) -> dict[str, list[float]]:
    """Milliseconds a frame: in all, by the clock and on this thread's own time, and for the town alone."""
    spent: dict[str, list[float]] = {"frame": [], "frame, own time": [], "town view": []}
    view, clock = screen.view, pygame.Clock()
    draw = view.draw

    def timed_draw(surface: pygame.Surface, tick: float) -> None:
        began = time.perf_counter()
        draw(surface, tick)
        spent["town view"].append((time.perf_counter() - began) * 1000)

    view.draw = timed_draw
    for frame in range(round(seconds / live.FRAME)):
        if frame % GLANCE == 0:
            view.camera.follow(max(view.crowd.figures.values(), key=lambda each: each.walking).person.name)
        elapsed = min(clock.tick(1 / live.FRAME) / 1000, 0.1)
        began, own = time.perf_counter(), time.thread_time()
        window.frame(elapsed)
        spent["frame"].append((time.perf_counter() - began) * 1000)
        spent["frame, own time"].append((time.thread_time() - own) * 1000)
        window.display.flip()
    view.draw = draw
    return spent


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="to watch at each hour")
    parser.add_argument("--hours", type=float, nargs="+", default=(12, 21), help="of the first day, in order")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    args = parser.parse_args()

    process, link = psutil.Process(), ModelLink(ModelChoice(args.model, args.host), args.depth)
    window = Window(link, TitleScreen, tuple(args.size))
    with tempfile.TemporaryDirectory() as folder:
        try:
            window.go_home()
            window.frame(0)
            print(f"First frame of the title: {time.time() - process.create_time():.1f} s from the start")
            began, content = time.perf_counter(), load(scenario=args.scenario)
            game = Playthrough.new(
                content, Path(folder) / "frames.smallville", seed=args.seed, depth=args.depth
            )
            enter(window, game, Arrive())
            window.frame(0)
            print(f"First frame of the town: {time.perf_counter() - began:.1f} s more")
            link.start()
            while link.stage == "connecting":
                time.sleep(0.1)
            if link.error:
                raise link.error
            for hour in args.hours:
                game.runner.queue.attach(
                    None
                )  # the hours between are skipped; the next frame attaches it again
                game.runner.run_until(midnight(content.scenario.start) + round(hour * HOUR))
                print(f"\nFrom {digits(game.runner.sim.tick):<12}  median    99th   worst (ms)")
                for name, times in watch(window, window.screen, args.seconds).items():
                    cuts = statistics.quantiles(times, n=100)
                    print(f"{name:<17}{cuts[49]:8.1f}{cuts[98]:8.1f}{max(times):8.1f}")
                print(f"memory: {process.memory_info().rss / 1e6:.0f} MB")
        finally:
            window.close()


if __name__ == "__main__":
    main()
