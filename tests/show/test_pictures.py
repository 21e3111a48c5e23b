import io
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageColor

from puzzlekit import link, show, words
from puzzlekit.show import Picture, canvas, glyphs, theme, values


def image(picture):
    return Image.open(io.BytesIO(picture._repr_png_())).convert("RGB")


def test_no_two_kinds_look_alike_even_without_colour():
    assert len({theme.face(kind)[0] for kind in range(1, 5_001)}) == 5_000
    outlines = {glyphs.outline(theme.face(kind)[0])[0].vertices.tobytes() for kind in range(1, 100)}
    assert len(outlines) == 99
    assert glyphs.can_draw("".join(theme.SYMBOLS), [glyphs.DEFAULT])


def test_each_mark_differs_from_the_others_in_grey():
    marks = [{}, {"current": (0, 0)}]
    marks += [{name: [(0, 0)]} for name in ("path", "frontier", "abandoned", "shaded")]
    greys = [image(Picture(["a"], **mark)).convert("L") for mark in marks]
    for i, grey in enumerate(greys):
        assert all(ImageChops.difference(grey, other).getextrema()[1] > 40 for other in greys[:i])


def test_a_line_is_drawn_outside_the_board():
    board = link.Board.parse("121")
    drawn = image(Picture(board, lines=[link.find_path(board, (0, 0), (0, 2))]))
    red = ImageColor.getrgb(theme.RED)
    top = (drawn.getpixel((drawn.width // 2, y)) for y in range(drawn.height // 3))
    assert any(all(abs(a - b) < 20 for a, b in zip(pixel, red)) for pixel in top)


@pytest.mark.parametrize(
    "thing",
    [link.deal(100, 100, seed=0), words.generate("cat").board, words.generate("cat")],
    ids=type,
)
def test_boards_show_as_pictures_that_fit_a_page(thing):
    assert 200 < image(thing).width < 1_000


def test_dollars_are_not_mathematics():
    assert glyphs.outline(r"$\alpha$")[1] > 3 * glyphs.outline("α")[1]


def test_a_missing_font_is_reported_once(recwarn):
    glyphs._ask_for_fonts.cache_clear()
    image(Picture([["\U000e1234", "\U000e1235"]]))
    assert [str(w.message)[:17] for w in recwarn] == ["No installed font"]


def test_a_picture_keeps_the_moment_at_which_it_was_made():
    grid, path = [[1, 1]], [(0, 0)]
    picture = Picture(grid, path=path)
    grid[0][0], path[0] = 0, (0, 1)
    assert picture == Picture([[1, 1]], path=[(0, 0)])


def test_a_hundred_frames_make_a_small_gif_with_every_frame(tmp_path):
    puzzle = words.generate("vocabulary", seed=0)
    frames = (Picture(puzzle.board, f"Step {n}", path=puzzle.path[: n % 10]) for n in range(100))
    show.animate(frames).save(tmp_path / "a.gif")
    assert (tmp_path / "a.gif").stat().st_size < 200_000
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (100, 800)


def test_a_gif_keeps_the_colours_of_the_look(tmp_path):
    show.animate([Picture([list(range(8))], rays=[[(0, 0), (0, 1)]])]).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        common = [rgb for pixels, rgb in gif.convert("RGB").getcolors() if pixels > 500]
    for wanted in map(ImageColor.getrgb, [theme.EMPTY, *theme.TINTS]):
        assert any(all(abs(a - b) <= 4 for a, b in zip(rgb, wanted)) for rgb in common)


def test_matplotlibs_own_writers_work_too(tmp_path):
    show.animate([Picture(["a"]), Picture(["b"])]).save(tmp_path / "a.gif", writer="pillow")
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 2


def test_an_endless_animation_is_refused():
    with pytest.raises(ValueError, match="1,000"):
        show.animate(iter(lambda: Picture(["a"]), None))


def test_the_engines_load_no_plotting_or_widget_library():
    code = "import sys, puzzlekit.link, puzzlekit.words; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython"} & set(loaded)


@pytest.mark.parametrize("value", [0, -1, 2**31 - 1, float("inf"), None, False, "0"])
def test_as_numbers_every_value_is_written(value):
    blank, written = (image(Picture([[x]], style="numbers")).convert("L") for x in ("", value))
    cell = 16, 16, blank.width, blank.height  # without the row and column numbers
    assert blank.crop(cell).getextrema()[0] > 150 > written.crop(cell).getextrema()[0]


def test_a_larger_number_is_darker_and_a_sentinel_is_off_the_scale():
    scale = values.scale_of([1, 4, 9, -1, 2**31 - 1, float("inf")])
    shades = [theme.SHADES.index(values.shade(x, scale)[0]) for x in (0, 1, 4, 9)]
    assert scale == (0, 9) and shades == sorted(set(shades))


def test_each_mark_shows_on_numbers_and_on_walls():
    marks = [{}, {"current": (0, 0)}, {"frontier": [(0, 0)]}, {"notes": {(0, 0): "x"}}]
    marks += [{"path": [(0, 0)]}, {"arrows": {(0, 0): (0, 1)}}, {"arrows": [((0, 0), (1, 0))]}]
    for walls in [], [(0, 0)]:
        drawn = [image(Picture([[3]], style="numbers", walls=walls, **mark)) for mark in marks]
        assert len({picture.tobytes() for picture in drawn}) == len(marks)


def test_a_strip_keeps_both_ends_of_a_long_queue():
    def drawn(entries):
        return image(Picture([[0]], strips={"queue": entries}))

    middle = [(1, 1)] * 50
    assert drawn([(0, 0), *middle, (2, 2)]) != drawn([(0, 0), *middle, (3, 3)])
    assert drawn([(0, 0), *middle, (2, 2)]) != drawn([(3, 3), *middle, (2, 2)])


def test_an_unknown_style_is_refused():
    with pytest.raises(ValueError, match='"tiles" or "numbers"'):
        Picture([[1]], style="heights")


def colour_distance(a, b):
    return max(abs(x - y) for x, y in zip(ImageColor.getrgb(a), ImageColor.getrgb(b)))


@pytest.mark.parametrize("kind", range(1, 8))
def test_the_current_cell_never_has_a_tiles_colour(kind):
    tint = theme.face(kind)[1]
    colours = image(Picture([[kind]], current=(0, 0))).getcolors()
    commonest = [f"#{bytes(rgb).hex()}" for _, rgb in sorted(colours, reverse=True)[:2]]
    assert min(colour_distance(colour, theme.CURRENT) for colour in commonest) < 10
    assert colour_distance(tint, theme.CURRENT) > 60


def test_a_picture_numbers_its_rows_and_columns(monkeypatch):
    written = []
    outline = glyphs.outline
    monkeypatch.setattr(canvas, "outline", lambda text: written.append(text) or outline(text))
    image(Picture(["abc", "def"]))
    assert sorted(filter(str.isdigit, written)) == ["0", "0", "1", "1", "2"]
