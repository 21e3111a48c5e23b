from puzzlekit.show import glyphs


def test_letters_that_the_usual_font_lacks_come_from_another(recwarn):
    script_a, script_b = "𝒜", "𝒞"  # matplotlib ships STIX, which has them
    assert not glyphs.can_draw(script_a, [glyphs.DEFAULT])
    glyphs._ask_for_fonts.cache_clear()
    shapes = {glyphs.outline(f"x{letter}")[0].vertices.tobytes() for letter in (script_a, script_b)}
    assert len(shapes) == 2 and not recwarn
