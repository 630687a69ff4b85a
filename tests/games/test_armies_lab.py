"""The lab at the cabinet, by mouse, keyboard and gamepad."""

import errno
import random

import numpy as np
import pygame
import pytest
from helpers.player import key_event
from PIL import Image

import fourcade
from fourcade.cabinet.input.events import Source
from fourcade.cabinet.input.keyboard import rebind
from fourcade.cabinet.look import text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.theme import SMALL, TEXT
from fourcade.cabinet.widgets import PADDING
from fourcade.drawing.back_end import opaque
from fourcade.games.armies import advance, maps
from fourcade.games.armies.classic.chart import MOST_POINTS, Chart
from fourcade.games.armies.classic.commands import Paint, StartScene
from fourcade.games.armies.classic.panel import recorder
from fourcade.games.armies.classic.panel.controls import ADVICE, AREA
from fourcade.games.armies.classic.panel.tools import TOOLS
from fourcade.games.armies.classic.scenes import SCENES
from fourcade.games.armies.classic.view import FIELD, SUMMARY
from fourcade.games.armies.renderer import FieldRenderer


class Lab:
    """A held lab, and its mouse. Spots are cells."""

    def __init__(self, player):
        self.player, self.state = player, player.start("armies").state
        self.camera = player.session.stage.view.camera
        player.tap("e", "space")  # close the list of scenes, and hold

    def take(self, name):
        slot = [tool.name for tool in TOOLS].index(name)
        self.player.click(self.player.widget("Tool").slots[slot].center)

    def drag(self, *spots, button=pygame.BUTTON_LEFT):
        first, *rest = places = [self.camera.to_canvas(*spot) for spot in spots]
        self.player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=button))
        for place in rest:
            self.player.point(place)
        self.player.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=places[-1], button=button))

    def scroll(self, spot, steps):
        self.player.point(self.camera.to_canvas(*spot))
        self.player.send(pygame.Event(pygame.MOUSEWHEEL, precise_y=steps))

    def pad(self, *names):
        cabinet = self.player.cabinet
        for name in names:
            cabinet.screens[-1].handle(cabinet.devices._gamepads.press_of(Source("gamepad", name)))
            self.player.send()

    @property
    def commanders(self):
        return [(each.army, each.x, each.y) for each in self.state.commanders]


@pytest.fixture
def lab(player):
    return Lab(player)


def rule_of(state):
    return state.base, state.weight, state.wrap


def picture(player):
    return player.cabinet.front_end.canvas.to_bytes()


@pytest.mark.parametrize(
    ("tool", "kind"), [("Paint blue", 1), ("Paint orange", -1), ("Paint walls", 0)]
)
def test_a_drag_paints_until_the_button_is_let_go(lab, tool, kind):
    before = lab.state.cells.copy()
    lab.take(tool)
    lab.drag((10, 20), (90, 20))
    lab.player.point(FIELD.center)
    assert (lab.state.cells[18:23, 10:91] == kind).all()
    assert (lab.state.cells[23:] == before[23:]).all()


def test_commanders_are_placed_dragged_with_any_tool_and_removed(lab):
    lab.take("Orange commander")
    lab.drag((30, 30))
    lab.take("Blue commander")
    lab.drag((70, 70), (75, 60))
    assert lab.commanders == [(-1, 30, 30), (1, 75, 60)]
    lab.take("Paint walls")
    lab.drag((31, 30), (-20, 40))
    assert (lab.commanders[0], lab.state.scores) == ((-1, 0, 40), [5000, 5000])
    lab.drag((0, 40), button=pygame.BUTTON_RIGHT)
    lab.take("Blue commander")
    lab.drag((75, 60))
    assert lab.commanders == []


def test_one_commander_too_many_is_refused_with_a_notice(lab):
    lab.take("Blue commander")
    for n in range(13):
        lab.drag((n * 7, 50))
    assert len(lab.commanders) == 12
    assert "12 commanders at most" in lab.player.notices


def test_the_wheel_zooms_about_the_pointer_and_a_right_drag_pans_to_the_edge(lab):
    place = lab.camera.to_canvas(80, 20)
    for _ in range(4):
        lab.scroll((80, 20), 0.5)
    assert lab.camera.side == 12
    assert lab.camera.to_canvas(80, 20) == pytest.approx(place, abs=1)
    lab.drag((80, 20), (75, 25), button=pygame.BUTTON_RIGHT)
    assert lab.camera.to_canvas(80, 20) == pytest.approx((place[0] - 60, place[1] + 60), abs=1)
    lab.take("Move")
    lab.drag((80, 20), (-500, 500))
    assert (lab.camera.field.right, lab.camera.field.top) == (FIELD.right, FIELD.top)
    lab.scroll((80, 20), -9)
    assert (lab.camera.field, lab.state.is_edited) == (FIELD, False)


def test_presets_and_sliders_set_the_rule_and_it_is_saved(lab):
    lab.player.click("Voter")
    assert rule_of(lab.state) == (50.5, 6.3125, True)
    track = lab.player.widget("Weight").track
    lab.player.click((track.right, track.centery))
    lab.player.click(lab.player.widget("Base").track.topleft)
    lab.player.click("Wrap")
    lab.player.tap("escape")
    (saved,) = lab.player.cabinet.saves.list()
    assert rule_of(saved.game.state) == (0, 12, False)


def test_starting_again_deals_a_new_war_each_time(lab):
    lab.player.tap("e")
    lab.player.click("Random")
    first = lab.state.cells.copy()
    lab.player.click("Random")
    assert 0.45 < np.mean(first == lab.state.cells) < 0.55
    lab.player.click("Halves")
    assert (lab.state.step, lab.state.cells.tolist()) == (0, [[1] * 50 + [-1] * 50] * 100)


def test_the_keyboard_paints_zooms_and_works_the_controls(lab):
    player = lab.player
    player.tap("tab", "e", "e")
    player.hold("space", "down")
    player.wait(0.6)
    player.release("space", "down")
    player.tap("x", "left", "left", "left")
    assert (lab.state.cells[50:68, 50] == 0).all()
    assert (lab.state.cells[:, :48] == 1).all()
    assert (lab.camera.side, lab.state.step) == (9, 0)
    player.tap("tab", "down", "down", "down", "right")
    assert lab.state.base == 50.5
    player.tap("tab", "e")
    assert lab.state.step == 1


def test_a_gamepad_places_a_commander_zooms_and_works_the_controls(lab):
    lab.pad("y", "b", "b", "b", "right", "a", "rb")
    assert (lab.commanders, lab.camera.side) == ([(1, 50, 50)], 9)
    lab.pad("y", "down", "down", "right", "a")
    assert rule_of(lab.state) != (50, 6, False)
    assert lab.player.screen == "Play"


def test_painting_an_army_away_leaves_the_lab_open_and_at_rest(lab):
    lab.player.tap("space")
    lab.state.cells[:] = 1
    lab.state.cells[50, 50] = -1
    lab.drag((50, 50))
    lab.player.wait(2)
    assert (lab.player.screen, lab.player.wait(1), lab.state.step) == ("Play", 0, 0)
    lab.player.click("Halves")
    lab.player.wait(0.5)
    assert lab.state.step > 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_held_lab_draws_no_frames(lab, reduced_motion):
    lab.player.session.stage.view.effects.reduced_motion = reduced_motion
    lab.take("Blue commander")
    lab.drag((70, 70))
    lab.player.tap("e", "tab")
    assert lab.player.wait(2) > 0
    assert lab.player.wait(1) == 0


def test_the_controls_are_drawn_afresh_whatever_changes(lab):
    panel = lab.player.session.stage.panel
    lab.player.wait(0.5)
    for key in ("right", "x", "space", "tab", "e", "tab", "down", "right", "down", "down", "left"):
        lab.player.tap(key)
        kept = picture(lab.player)
        panel._picture = CachedRegion(AREA)
        lab.player.send(pygame.Event(pygame.USEREVENT))
        assert picture(lab.player) == kept


def test_the_summary_is_drawn_afresh_after_a_step(lab):
    view = lab.player.session.stage.view
    for _ in range(3):
        lab.player.tap("e")
        lab.player.wait(1.5)
        kept = picture(lab.player)
        view._summary = CachedRegion(SUMMARY)
        lab.player.send(pygame.Event(pygame.USEREVENT))
        assert picture(lab.player) == kept


@pytest.mark.usefixtures("player")
def test_redrawing_only_what_changed_gives_the_whole_picture():
    game = fourcade.new("armies", seed=1)
    renderer, kept, fresh = (
        FieldRenderer(game.state),
        opaque((90, 90)),
        opaque((90, 90)),
    )
    for n in range(5):
        game.step()
        game.apply(Paint((50, n), (50, n), 1, 0))
        renderer.animate(9, reduced_motion=False)
        renderer.animate(9, reduced_motion=False)
        renderer.draw(kept, kept.rect(), (-400 - n, 0), 9)
    FieldRenderer(game.state).draw(fresh, fresh.rect(), (-404, 0), 9)
    assert kept.to_bytes() == fresh.to_bytes()


def test_the_chart_keeps_a_war_of_any_length_evenly_in_little_room():
    chart = Chart(0)
    for step in range(1, 10_000):
        chart.add(step)
    assert chart.blue_shares == list(range(0, 10_000, 64))
    assert len(chart.blue_shares) <= MOST_POINTS


@pytest.mark.long_after_first
@pytest.mark.parametrize("way_out", ["Stop", "escape", "return", "close"])
def test_a_recording_has_a_frame_a_step_however_it_ends(lab, home, way_out):
    player = lab.player
    player.click("Record")
    player.wait(0.5)
    for _ in range(3):
        player.tap("e")
        player.wait(0.2)
    if way_out == "Stop":
        player.click("Stop")
    else:
        player.send(pygame.Event(pygame.QUIT) if way_out == "close" else key_event(way_out, True))
    notices, (path,) = player.notices, (home / "recordings").iterdir()
    assert str(path) in notices
    with Image.open(path) as gif:
        assert (gif.n_frames, gif.info["duration"]) == (4, 50)
        gif.seek(3)
        is_blue = np.asarray(gif.convert("RGB"))[::4, ::4, 2] > 128
    assert (is_blue == (lab.state.cells == 1)).all()


def test_a_recording_that_cannot_start_is_reported_and_the_lab_goes_on(lab, home):
    lab.player.cabinet.autosave.finish()
    (home / "recordings").write_text("in the way")
    lab.player.click("Record")
    assert "The GIF could not be recorded" in lab.player.notices
    lab.player.wait(0.1)
    assert lab.player.widget("Record")


def record(folder, later, frames):
    game, told = fourcade.new("armies", seed=1), []
    film = recorder.GifRecorder(folder, later, told.append)
    for _ in range(frames):
        game.step()
        film.update(game.state, 0.05)
    film.stop(game.state)
    return film, told


def test_a_full_disk_ends_a_recording_and_leaves_no_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("fourcade.batch.gif.GifWriter.add", refuse)
    _, (message,) = record(tmp_path, lambda job: job(), 3)
    assert "no space left" in message.lower()
    assert list(tmp_path.iterdir()) == []


def test_a_slow_disk_loses_frames_rather_than_fills_the_memory(tmp_path):
    waiting = []
    film, _ = record(tmp_path, waiting.append, 60)
    assert (film.frames, len(waiting)) == (20, 22)


def test_a_recording_ends_itself_and_never_replaces_another(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_FRAMES", 2)
    films = [record(tmp_path, lambda job: job(), 5)[0] for _ in range(3)]
    assert [film.frames for film in films] == [2, 2, 2]
    assert len(list(tmp_path.glob("*.gif"))) == 3


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_input_leaves_a_lab_that_saves_and_loads(lab, seed):
    rng = random.Random(seed)
    keys = ["space", "tab", "e", "z", "x", "x", "left", "right", "up", "down"]
    for _ in range(300):
        place, button = (rng.randrange(-50, 1330), rng.randrange(660)), rng.choice((1, 1, 3))
        events = [
            key_event(rng.choice(keys), rng.random() < 0.6),
            key_event(rng.choice(keys), False),
            pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=button),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=place, button=button),
            pygame.Event(pygame.MOUSEWHEEL, precise_y=rng.uniform(-2, 3)),
        ]
        lab.player.cabinet.frame(rng.sample(events, 2), 0.03)
        assert lab.camera.field.contains(FIELD)
    assert lab.state.is_edited
    assert fourcade.load(lab.player.game.save()).state == lab.state


def test_a_brush_held_still_on_its_own_paint_adds_nothing_to_the_replay(lab):
    lab.player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=FIELD.center, button=1))
    recorder = lab.player.session.stage.runner.recorder
    steps = recorder.position
    lab.player.wait(0.5)
    assert recorder.position == steps == 1


def test_zoom_moves_to_a_spare_key_when_its_own_is_bound_to_a_move(player):
    settings = player.cabinet.settings
    settings.change(keys=rebind(settings.now.keys, 0, "b", "x"))
    lab = Lab(player)
    player.tap("1")
    assert lab.camera.side == 9
    assert ("Z", "1") in [hint.keys for hint in player.session.stage.panel.hints()]


def labels(player):
    return [each.label for each in player.cabinet.screens[-1].form.widgets]


def test_a_new_lab_offers_its_scenes_with_the_original_rule_first_and_running(player):
    state = player.start("armies").state
    player.wait(0.25)
    assert labels(player) == [*(scene.title for scene in SCENES.values()), "Close"]
    assert (labels(player)[0], state.step > 0) == ("The original rule", True)
    player.tap("space")
    player.wait(0.25)
    assert "Weight" in labels(player)
    assert (state.cells == advance(maps.halves(100, 100), state.step, engine="numpy")).all()


def test_a_resumed_lab_offers_no_scenes(player):
    player.start("armies")
    player.tap("down", "space", "escape")
    player.open("armies")
    player.tap("space")
    assert (player.game.state.weight, "Weight" in labels(player)) == (7, True)


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad", "finger"])
def test_any_device_chooses_a_scene(lab, device):
    player = lab.player
    player.click("Scenes")
    if device == "mouse":
        player.click("Two commanders")
    elif device == "keys":
        player.tap("down", "down", "space")
    elif device == "gamepad":
        lab.pad("down", "down", "a")
    else:
        player.touch(player.widget("Two commanders").place.center)
    assert (lab.commanders, lab.state.weight) == ([(1, 54, 28), (-1, 45, 72)], 7)
    assert player.session.stage.panel.controls.advice() == SCENES["commanders"].idea


def test_painting_on_the_field_closes_the_list_of_scenes(lab):
    lab.player.click("Scenes")
    lab.drag((90, 9))
    assert ("Weight" in labels(lab.player), lab.state.cells[9, 90]) == (True, 1)


def test_closing_the_list_of_scenes_leaves_the_war_as_it_was(lab):
    lab.drag((70, 70))
    before = lab.player.game.save()
    for close in (lambda: lab.player.click("Close"), lambda: lab.pad("b")):
        lab.player.click("Scenes")
        close()
        assert ("Weight" in labels(lab.player), lab.player.game.save()) == (True, before)


@pytest.mark.parametrize(
    ("name", "steps", "comes_true"),
    [
        ("islands", 100, lambda cells: maps.front(cells) < 0.2),
        ("original", 600, lambda cells: maps.front(cells) > 0.25),
        ("commanders", 50, lambda cells: (cells[28, 63], cells[72, 36]) == (1, -1)),
        ("siege", 600, lambda cells: 1000 < maps.count(cells)[0] < 2400),
        ("bubble", 800, lambda cells: maps.count(cells)[0] == 0),
    ],
)
@pytest.mark.long_after_first
def test_a_scene_does_what_its_line_says(name, steps, comes_true):
    game = fourcade.new("armies", seed=1)
    game.apply(StartScene(name))
    assert not comes_true(game.state.cells)
    for _ in range(steps):
        game.step()
    assert comes_true(fourcade.load(game.save()).state.cells)


def test_every_control_and_tool_says_what_it_does_in_words_that_fit(lab):
    controls, said = lab.player.session.stage.panel.controls, []
    tool_bar, *others = controls.widgets
    for place in (*tool_bar.slots, *(each.place for each in others)):
        lab.player.point(place.center)
        said.append(controls.advice())
    assert len(set(said)) == len(said)
    for words in (*said, *(scene.idea for scene in SCENES.values())):
        assert text.paragraph(words, SMALL, TEXT, ADVICE.width - 2 * PADDING).height < ADVICE.height


def test_keys_gamepads_and_fingers_are_told_too(lab):
    advice = lab.player.session.stage.panel.controls.advice
    assert advice().startswith("Stops the war, or lets it go on")
    lab.player.tap("tab", "tab", "down", "down", "down")
    assert "keeps its side 50 times" in advice()
    lab.pad("down", "right")
    assert "adds 6.0625" in advice()
    lab.player.touch(lab.player.widget("Wrap").place.center)
    assert advice().startswith("Joins each edge")
