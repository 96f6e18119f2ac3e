// Frames cut from one sprite, icons in small places, and pictures on wide screens.
#include "base/rng.h"
#include "render/gfx/canvas_state.h"
#include "support/fixtures.h"

typedef struct {
    Content *content;
    Canvas *canvas;
    SDL_Surface *surface;
} Easel;

static int set_up(void **state) {
    Easel *easel = memory_alloc(1, sizeof *easel);
    easel->content = fixture_content(NULL);
    easel->canvas = canvas_new(easel->content);
    *state = easel;
    return 0;
}

static int tear_down(void **state) {
    Easel *easel = *state;
    SDL_FreeSurface(easel->surface);
    canvas_free(easel->canvas);
    content_free(easel->content);
    free(easel);
    return 0;
}

static void begin(Easel *easel, int width, int height) {
    SDL_FreeSurface(easel->surface);
    easel->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    canvas_begin(easel->canvas, easel->surface);
}

static SpriteRef sprite_named(const Easel *easel, const char *name) {
    SpriteRef ref = content_find_asset(easel->content, ASSET_SPRITE, name);
    assert_true(ref);
    return ref;
}

// Which pixel of the sprite belongs at a place along a frame, at a zoom of 2.
static int source_of(int place, int length, int side) {
    int corner = side / 3;
    int end = int_min(2 * corner, length / 2);
    if (place < end || place >= length - end)
        return place < end ? place / 2 : side - 1 - (length - 1 - place) / 2;
    return corner + (place - end) / 2 % (side - 2 * corner);
}

static void a_frame_keeps_its_corners_and_repeats_the_rest(void **state) {
    enum { GROUND = 0x306090, TRIES = 60 };
    static const char *const NAMES[] = {"ui_sheet", "ui_panel", "ui_parchment", "ui_button", "rat"};
    Easel *easel = *state;
    Rng rng = rng_stream(1, "frames");
    begin(easel, 1280, 720);
    const Image *image = &easel->canvas->image;
    for (int i = 0; i < TRIES; i++) {
        SpriteRef ref = sprite_named(easel, NAMES[i % COUNT_OF(NAMES)]);
        const Image *art = &sprites_get(&easel->canvas->sprites, ref)->strip;
        Rect rect = {rng_between(&rng, -60, 60) + i % 2 * 1150, rng_between(&rng, -60, 60) + i % 3 * 330,
                     rng_between(&rng, 0, 200), rng_between(&rng, 0, 160)};
        Rect frame = rect_grown(rect, art->height / 16 * 2);
        Rect around = image_clip(image, rect_grown(frame, 3));
        image_fill(image, around, paint_opaque(GROUND));
        assert_true(canvas_slices(easel->canvas, ref, rect));
        EACH_POINT (at, around) {
            uint32_t above = 0;
            if (rect_contains(frame, at))
                above = image_row(
                    art, source_of(at.y - frame.y, frame.height,
                                   art->height))[source_of(at.x - frame.x, frame.width, art->height)];
            assert_int_equal(image_row(image, at.y)[at.x] & WHITE, pixel_over(above, GROUND) & WHITE);
        }
    }
    assert_false(canvas_slices(easel->canvas, 0, (Rect){0, 0, 50, 50}));
}

// How tall the drawn part of an icon is. None of it may lie more than a pixel outside its place.
static int icon_height(Easel *easel, const char *name, int side) {
    const Image *image = &easel->canvas->image;
    Rect place = {20, 20, side, side};
    Rect around = {0, 0, 200, 200};
    Rect allowed = rect_grown(canvas_rect_pixels(easel->canvas, place), 1);
    int top = around.height;
    int bottom = 0;
    image_fill(image, around, paint_opaque(0));
    canvas_sprite(easel->canvas, sprite_named(easel, name), place, paint_opaque(WHITE));
    EACH_POINT (at, around)
        if (image_row(image, at.y)[at.x] & WHITE) {
            assert_true(rect_contains(allowed, at));
            top = int_min(top, at.y);
            bottom = at.y + 1;
        }
    return bottom - top;
}

static void a_large_sprite_never_has_a_smaller_icon_than_a_small_one(void **state) {
    static const Point SCREENS[] = {{1024, 600}, {1280, 720}, {1920, 1080}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        begin(*state, SCREENS[i].x, SCREENS[i].y);
        for (int side = 24; side <= 84; side += 4)
            // to within the rounding of a whole zoom
            assert_true(100 * icon_height(*state, "ui_panel", side) >=
                        95 * icon_height(*state, "ui_button", side));
    }
}

static void a_wide_screen_shows_a_pictures_whole_height(void **state) {
    enum { ZOOM = 2, COLUMN = 250 };
    Easel *easel = *state;
    SpriteRef ref = sprite_named(easel, "picture_title");
    begin(easel, 860, 360);
    canvas_picture(easel->canvas, ref, 0, 0);
    const Image *art = &sprites_get(&easel->canvas->sprites, ref)->strip;
    int x = (860 - art->width * ZOOM) / 2 + COLUMN * ZOOM;
    int same = 0;
    for (int y = 0; y < art->height; y++)
        same += !((image_row(&easel->canvas->image, y * ZOOM)[x] ^ image_row(art, y)[COLUMN]) & WHITE);
    assert_true(same > art->height * 3 / 4); // what glows is brightened
}

static void a_cursor_grows_with_the_window_and_keeps_its_transparency(void **state) {
    Easel *easel = *state;
    begin(easel, 1280, 720);
    for (int times = 1; times <= 3; times++) {
        SDL_Surface *cursor =
            canvas_sprite_surface(easel->canvas, sprite_named(easel, "cursor_point"), 32, 1280 * times);
        Image image = image_of_surface(cursor);
        assert_int_equal(image.width, 32 * times);
        assert_int_equal(image_row(&image, image.width / 16)[image.width / 16] >> 24, 0xff);
        assert_int_equal(image_row(&image, 0)[image.width - 1], 0);
        SDL_FreeSurface(cursor);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_keeps_its_corners_and_repeats_the_rest),
        cmocka_unit_test(a_large_sprite_never_has_a_smaller_icon_than_a_small_one),
        cmocka_unit_test(a_wide_screen_shows_a_pictures_whole_height),
        cmocka_unit_test(a_cursor_grows_with_the_window_and_keeps_its_transparency),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
