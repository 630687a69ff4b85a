import pygame
import pytest
from helpers.games import every_mode

from fourcade.cabinet.attract import AttractMode
from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.effects import Effects
from fourcade.cabinet.look.theme import SIZE, TEXT
from fourcade.desktop import fonts
from fourcade.drawing.back_end import clear, opaque
from fourcade.games import GAMES
from fourcade.games.lights.classic.geometry import centre_of


def pixels(surface):
    return surface.to_bytes()


@pytest.mark.long_after_first
@every_mode
def test_a_view_shows_the_game_moving_and_never_changes_it(name, mode):
    entry = GAMES.find(name)
    show, canvas = AttractMode(entry, entry.find_mode(mode), seed=1), opaque(SIZE)
    pictures = set()
    for _ in range(12):
        show.advance(0.1)
        before = show.stage.game.save()
        show.stage.view.animate(0.1)
        show.stage.draw(canvas)
        pictures.add(pixels(canvas))
        assert show.stage.game.save() == before
    assert len(pictures) > 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_has_no_shake_or_flash(reduced_motion):
    effects = Effects()
    effects.reduced_motion = reduced_motion
    effects.shake(9)
    effects.ring((0, 0), (255, 0, 0), 50)
    assert (effects.is_still, effects.flash(1) == 0) == (reduced_motion, reduced_motion)


def test_sparks_and_shards_spread_and_are_gone_within_a_second():
    effects, spreads = Effects(), []
    effects.sparks((640, 360), (255, 0, 0), 20)
    effects.shards((640, 360), (0, 255, 0), 20)
    for _ in range(10):
        canvas = clear(SIZE)
        effects.animate(0.1)
        effects.draw(canvas)
        spreads.append(canvas.surface.get_bounding_rect().width)
    assert 0 < spreads[0] < spreads[2]
    assert (spreads[-1], effects.is_still) == (0, True)


def test_points_scored_close_together_end_as_one_total():
    def shown(*scores):
        effects, canvas = Effects(), opaque(SIZE)
        for points in scores:
            effects.points((640, 360), points, (255, 0, 0))
        effects.animate(0.2)
        effects.draw(canvas)
        return pixels(canvas)

    assert shown(100, 200) == shown(300) != shown(100)


def test_the_face_flashes_three_times(player):
    state = player.start("lights").state
    state.lit = [[y == 2] * 5 for y in range(5)]
    player.tap("space")
    eye, was_on, flashes = centre_of((1.3, 1.3), (5, 5)), False, 0
    player.wait(0.45)
    while player.screen == "Play":
        is_on = player.cabinet.front_end.canvas.surface.get_at(eye).g > 200
        flashes, was_on = flashes + (is_on and not was_on), is_on
        player.wait(0.05)
    assert flashes == 3


@pytest.mark.parametrize("name", ["W" * 16, "小明" * 8, "محمد علي", "\u200d", "é\U0001f600"])
def test_any_name_fits_its_room(name):
    assert text.render(name, 32, room=120).width <= 120


def test_letters_that_the_font_lacks_are_not_all_the_same_box():
    assert pixels(text.render("Ж", 24)) != pixels(text.render("Я", 24))


def test_on_a_mac_the_widest_font_is_tried_first_and_the_one_of_boxes_never(monkeypatch):
    installed = ["applesymbols", "arialunicode", "lastresort", "songti"]
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: installed)
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: name)
    *tried, _pygames_own = dict.fromkeys(fonts._fallbacks(bold=False))
    assert tried == ["arialunicode", "applesymbols", "songti"]


def test_breakouts_wall_drawn_in_patches_looks_as_one_drawn_whole():
    show = AttractMode(GAMES.find("breakout"), seed=2)
    view = show.stage.view
    standing = len(view.state.wall)
    for _ in range(300):
        show.advance(1 / 30, reduced_motion=True)
        patched = view.wall.picture()
    assert 0 < len(view.state.wall) < standing
    whole = view.new_wall()
    whole.lay(view.state.wall, wipe=False)
    assert pixels(patched) == pixels(whole.picture())


@pytest.mark.parametrize(("one", "other"), [("Иван", "Олег"), ("Ελένη", "Σοφία")])
def test_wrapped_text_and_headlines_have_the_letters_that_our_font_lacks(one, other):
    assert pixels(text.paragraph(one, 20, TEXT, 300)) != pixels(
        text.paragraph(other, 20, TEXT, 300)
    )
    assert pixels(art.headline(one, 48, TEXT)) != pixels(art.headline(other, 48, TEXT))


@pytest.mark.parametrize("words", ["Иван beat Zoë again. " * 6, "Ж" * 80, "a\0b \udcff " * 20])
def test_text_in_any_script_wraps_within_its_room(words):
    wrapped, line = text.paragraph(words, 20, TEXT, 200), text.render(words, 20)
    assert wrapped.width <= 200
    assert line.width // 200 <= wrapped.height // line.height <= line.width // 100


def test_wrapping_keeps_every_word_whole_and_every_line_break():
    lines = list(text._wrap("Иван beat Zoë again, and Олег lost", 20, 120))
    assert len(lines) > 2
    assert " ".join(lines) == "Иван beat Zoë again, and Олег lost"
    heights = [text.paragraph(words, 20, TEXT, 300).height for words in ("Ж", "Ж\n\nЖ")]
    assert heights[1] == 3 * heights[0]


def test_centred_text_is_as_wide_as_its_longest_line_with_the_others_in_the_middle():
    image = text.paragraph("A long first line\nHH", 20, TEXT, 600, centred=True)
    assert image.width == text.render("A long first line", 20).width
    second = image.surface.subsurface(0, image.height // 2, image.width, image.height // 2)
    assert second.get_bounding_rect().centerx == pytest.approx(image.width / 2, abs=2)
