"""Pictures in sequence: a GIF for a notebook with no kernel, and a stepper for one with."""

import base64
import html
import io
import os
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from typing import Any

import ipywidgets as widgets
from matplotlib.animation import FuncAnimation
from PIL import Image, ImageColor

from puzzlekit.show import look
from puzzlekit.show.picture import Easel, Picture, Row, png

MAX_FRAMES = 1_000
LAST_FRAME_MS = 2_500


def animate(pictures: Iterable[Picture | Row], seconds: float = 0.8) -> "Movie":
    """A matplotlib animation that shows each picture for `seconds`.

    >>> animate(Picture(["ab"], current=(0, c)) for c in range(2))
    <Animation: 2 frames>
    """
    frames = [Row([p]) if isinstance(p, Picture) else p for p in islice(pictures, MAX_FRAMES + 1)]
    if not 1 <= len(frames) <= MAX_FRAMES:
        raise ValueError(f"an animation needs from 1 to {MAX_FRAMES:,} pictures")
    if not all(isinstance(frame, Row) for frame in frames):
        raise TypeError("an animation is made of show.Picture objects")
    if not seconds > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds}")
    return Movie(frames, round(seconds * 1000))


class Movie(FuncAnimation):
    """An animation that shows itself in a notebook. `.save("search.gif")` writes it to a file."""

    def __init__(self, frames: list[Row], milliseconds: int) -> None:
        # An easel each: matplotlib draws over its figure, and may resize it when it saves.
        self._easel, easel, self._milliseconds = Easel(frames), Easel(frames), milliseconds
        super().__init__(easel.figure, easel.draw, len(easel.frames), interval=milliseconds)
        self._draw_was_started = True  # we draw without its timer, so it need not warn of that

    def save(self, filename: Any, *args: Any, **options: Any) -> None:
        """As in matplotlib, but a GIF with no options is written faster and smaller."""
        if args or options or not os.fspath(filename).lower().endswith(".gif"):
            return super().save(filename, *args, **options)
        gif = self._gif()
        with open(filename, "wb") as file:
            file.write(gif)

    def _gif(self) -> bytes:
        """All frames share one palette, so that each stores only the pixels that changed."""
        count = len(self._easel.frames)
        samples = [self._easel.image(n) for n in sorted({k * (count - 1) // 5 for k in range(6)})]
        sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
        for i, sample in enumerate(samples):
            sheet.paste(sample, (0, i * sample.height))
        # Flat colours are kept exactly, and the rest of the palette goes to smooth edges.
        flat = [value for colour in look.FLAT for value in ImageColor.getrgb(colour)]
        palette = sheet.quantize(64 - len(look.FLAT), Image.Quantize.MAXCOVERAGE)
        palette.putpalette(flat + (palette.getpalette() or []))
        first, *rest = (
            self._easel.image(n).quantize(palette=palette, dither=Image.Dither.NONE)
            for n in range(count)
        )
        buffer, durations = io.BytesIO(), [self._milliseconds] * (count - 1) + [LAST_FRAME_MS]
        first.save(buffer, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
        return buffer.getvalue()

    def __repr__(self) -> str:
        return f"<Animation: {len(self._easel.frames)} frames>"

    def _html(self) -> str:
        # Of the ways to embed a GIF, only this one plays both untrusted and after nbconvert.
        data = base64.b64encode(self._gif()).decode()
        alt = html.escape("Animation: " + self._easel.frames[0][0].caption)
        return f'<img alt="{alt}" src="data:image/gif;base64,{data}">'

    def _repr_html_(self) -> Any:
        """Turn off matplotlib's own HTML, which is large and needs a trusted notebook."""

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        image = widgets.Image(layout={"max_width": "100%", "align_self": "flex-start"})

        def paint(n: int) -> None:
            image.value = png(self._easel.image(n), quick=True)

        view = widgets.VBox([image, stepper(len(self._easel.frames), paint, self._milliseconds)])
        return {**view._repr_mimebundle_(), "text/plain": repr(self), "text/html": self._html()}


def stepper(count: int, paint: Callable[[int], None], milliseconds: int) -> widgets.Widget:
    """Controls to play, pause, step and slide through `count` frames. They call `paint(n)`."""
    play = widgets.Play(max=count - 1, interval=milliseconds, show_repeat=False)
    slider = widgets.IntSlider(
        max=count - 1, description="Step", style={"description_width": "3em"}
    )
    back = widgets.Button(description="◂ Back", layout={"width": "auto"})
    forward = widgets.Button(description="Next ▸", layout={"width": "auto"})
    error = widgets.Label()

    @lru_cache(maxsize=1)  # both linked controls report each move; the first to do so paints
    def repaint(n: int) -> None:
        try:
            paint(n)
            error.value = ""
        except Exception as problem:  # an exception in a callback is otherwise invisible
            error.value = f"{type(problem).__name__}: {problem}"

    widgets.jslink((play, "value"), (slider, "value"))
    back.on_click(lambda _: setattr(slider, "value", max(slider.value - 1, 0)))
    forward.on_click(lambda _: setattr(slider, "value", min(slider.value + 1, count - 1)))
    for control in play, slider:
        control.observe(lambda change: repaint(change.new), "value")
    repaint(0)
    return widgets.HBox([play, back, forward, slider, error], layout={"flex_flow": "row wrap"})
