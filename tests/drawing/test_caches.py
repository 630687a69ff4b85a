"""Pictures are kept, until the scale changes or the game that drew them is left."""

from fourcade.drawing.back_end import (
    cached,
    cached_attribute,
    clear,
    count_drawn,
    drawing_small,
    forget_drawn_since,
    forget_pictures,
)


class Owner:
    @cached_attribute
    def picture(self):
        return object()


def new_cache(most=256):
    return cached(most)(lambda _: object())


def test_a_cache_keeps_only_its_latest_pictures():
    draw = new_cache(most=2)
    first, _, last = map(draw, "abc")
    assert draw("c") is last
    assert draw("a") is not first


def test_a_new_scale_forgets_functions_pictures_and_objects_own():
    draw, owner = new_cache(), Owner()
    shared, own = draw("a"), owner.picture
    assert owner.picture is own
    forget_pictures()
    assert draw("a") is not shared
    assert owner.picture is not own


def test_only_the_caches_that_have_grown_are_emptied():
    menu, game = new_cache(), new_cache()
    kept, counts = menu("a"), count_drawn()
    menu("a")
    dropped = game("a")
    forget_drawn_since(counts)
    assert menu("a") is kept
    assert game("a") is not dropped


def test_small_pictures_have_fewer_pixels_and_a_cache_of_their_own():
    draw = cached(1)(lambda: clear((100, 100)))
    full = draw()
    with drawing_small():
        small = draw()
    assert draw() is full
    assert (small.size, small.to_bytes()[1]) == ((100, 100), (53, 53))
