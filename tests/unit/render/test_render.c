#include "render/map/overlay.h"
#include "render/map/trim.h"
#include "support/studio.h"

static const Point SIZES[] = {{1280, 720},  {1366, 768},  {1920, 1080},
                              {1001, 1203}, {3440, 1440}, {3840, 2160}};
static const TextStyle TEXT = {FACE_TEXT, 14, 0xffffffff};

static void clicks_land_on_the_cell_that_is_drawn(void **state) {
    Studio *studio = *state;
    Point target = studio_near_hero(studio, -7, 5);
    CellView cell = *scene_cell(&studio->brawl.scene, target);
    cell_blows_add(cell.blows, &cell.danger_at, cell_blow_by(0), 1);
    brawl_add(&studio->brawl, (Event){EVENT_CELL, .at = target, .cell = cell});
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        studio_resize(studio, SIZES[i]);
        studio_draw(studio, (MapMarks){0});
        Rect edge = studio_bounds_where(&studio->canvas->image, 0xff5a50, true);
        Point first = canvas_from_pixels(studio->canvas, (Point){edge.x, edge.y});
        Point last =
            canvas_from_pixels(studio->canvas, (Point){edge.x + edge.width - 1, edge.y + edge.height - 1});
        Rect area = studio_area_of(studio, target);
        assert_true(point_steps(first, (Point){area.x, area.y}) <= 1);
        assert_true(point_steps(last, (Point){area.x + area.width - 1, area.y + area.height - 1}) <= 1);
        Rect bounds = canvas_bounds(studio->canvas);
        assert_true(bounds.width >= 1280 && bounds.height >= 720);
        Point middle = renderer_cell_at(studio->renderer, (Point){bounds.width / 2, bounds.height / 2});
        assert_true(point_equal(middle, studio_near_hero(studio, 0, 0)));
    }
}

static void memory_is_blue_and_the_unknown_is_black(void **state) {
    Studio *studio = *state;
    Point left = studio_near_hero(studio, -9, -1);
    Point right = studio_near_hero(studio, 7, -1);
    studio_set_cells(studio, (Rect){left.x, left.y, 3, 3}, SIGHT_REMEMBERED, "floor", NULL);
    studio_set_cells(studio, (Rect){right.x, right.y, 3, 3}, SIGHT_UNSEEN, NULL, NULL);
    studio_draw(studio, (MapMarks){0});
    Rgb remembered = studio_average(studio, studio_near_hero(studio, -8, 0));
    Rgb unknown = studio_average(studio, studio_near_hero(studio, 8, 0));
    assert_true(remembered[2] > 2 * remembered[0] && remembered[0] > 0);
    assert_true(unknown[0] + unknown[1] + unknown[2] == 0);
}

static void firelight_is_warm_and_stops_at_walls(void **state) {
    Studio *studio = *state;
    Point fire = studio_near_hero(studio, 9, 0);
    studio_set_cells(studio, (Rect){0, 0, BRAWL_WIDTH, BRAWL_HEIGHT}, SIGHT_VISIBLE, "floor", NULL);
    studio_set_cells(studio, (Rect){fire.x - 4, fire.y - 2, 9, 3}, SIGHT_VISIBLE, "floor",
                     "rubble"); // no tapers
    studio_set_cells(studio, (Rect){fire.x - 3, fire.y - 1, 7, 1}, SIGHT_VISIBLE, "wall", NULL);
    studio_draw(studio, (MapMarks){0});
    Rgb dark = studio_average(studio, studio_near_hero(studio, 9, -3));
    studio_set_cells(studio, (Rect){fire.x, fire.y, 1, 1}, SIGHT_VISIBLE, "floor", "brazier");
    studio_draw(studio, (MapMarks){0});
    Rgb lit = studio_average(studio, studio_near_hero(studio, 9, 2));
    assert_true(lit[0] > 2 * dark[0] && lit[0] > lit[2]);
    assert_true(studio_average(studio, studio_near_hero(studio, 9, -3))[0] < 1.05F * dark[0]);
}

static void distant_foes_are_kept_clear_of_the_bar(void **state) {
    Studio *studio = *state;
    ActorView foe = {BRAWL_HERO + 1, 1, studio_near_hero(studio, 0, 7), SIDE_HOSTILE};
    brawl_add(&studio->brawl, (Event){EVENT_ACTOR, .view = foe});
    Rect bar = {288, 640, 704, 68};
    playback_set_style(studio->playback, (PlaybackStyle){.haste = 100});
    studio_draw(studio, (MapMarks){.covers = {&bar, 1}});
    Rect area = studio_area_of(studio, foe.at);
    assert_in_range(area.y + area.height, 400, 640);
}

static void a_refused_plan_is_darker_in_greyscale(void **state) {
    Studio *studio = *state;
    Plan plan;
    brawl_plan(&studio->brawl, studio_near_hero(studio, 4, 0), &plan);
    studio_draw(studio, (MapMarks){.plan = &plan});
    Rgb allowed = studio_average(studio, studio_near_hero(studio, 4, 1));
    plan.refusal = REFUSAL_NO_HEALTH;
    studio_draw(studio, (MapMarks){.plan = &plan});
    Rgb refused = studio_average(studio, studio_near_hero(studio, 4, 1));
    assert_true(allowed[0] + allowed[1] + allowed[2] > 1.4F * (refused[0] + refused[1] + refused[2]));
}

static bool changes_by(Studio *studio, Point cell, Millis time) {
    studio_draw(studio, (MapMarks){0});
    Rgb before = studio_average(studio, cell);
    renderer_draw(studio->renderer, studio->canvas, studio->playback, &(MapMarks){0}, SETTLED + time);
    Rgb change = studio_average(studio, cell) - before;
    return change[0] != 0 || change[1] != 0 || change[2] != 0;
}

static void an_autotile_moves_only_while_in_sight(void **state) {
    Studio *studio = *state;
    const Content *content = studio->brawl.content;
    Rect whole = {0, 0, BRAWL_WIDTH, BRAWL_HEIGHT};
    Point pool = studio_near_hero(studio, 9, 0);
    Millis frame = (Millis)content_terrain(content, fixture_find(content, KIND_TERRAIN, "water"))->frame_ms;
    brawl_add(&studio->brawl, (Event){EVENT_FLOOR, .floor = {.width = BRAWL_WIDTH, .height = BRAWL_HEIGHT}});
    studio_set_cells(studio, whole, SIGHT_VISIBLE, "floor", NULL);
    assert_false(changes_by(studio, pool, frame));
    studio_set_cells(studio, whole, SIGHT_VISIBLE, "water", NULL);
    assert_true(changes_by(studio, pool, frame));
    studio_set_cells(studio, whole, SIGHT_REMEMBERED, "water", NULL);
    assert_false(changes_by(studio, pool, frame));
}

static void an_elite_stands_out_in_greyscale(void **state) {
    Studio *studio = *state;
    ActorView foe = {BRAWL_HERO + 1, 1, studio_near_hero(studio, 3, 0), SIDE_HOSTILE, AWARE_HUNTING};
    float greys[2];
    for (foe.elite = 0; foe.elite < 2; foe.elite++) {
        brawl_add(&studio->brawl, (Event){EVENT_ACTOR, .view = foe});
        studio_draw(studio, (MapMarks){0});
        Rgb colour = studio_average(studio, foe.at);
        greys[foe.elite] = 0.3F * colour[0] + 0.59F * colour[1] + 0.11F * colour[2];
    }
    assert_true(greys[1] > 1.1F * greys[0]);
}

static void the_edges_redden_at_low_health(void **state) {
    Studio *studio = *state;
    const uint32_t *edge = image_row(&studio->canvas->image, 360);
    ActorView hero = *scene_actor(&studio->brawl.scene, BRAWL_HERO);
    studio_draw(studio, (MapMarks){0});
    Rgb healthy = rgb_of(*edge);
    hero.hp = 1;
    brawl_add(&studio->brawl, (Event){EVENT_ACTOR, .view = hero});
    studio_draw(studio, (MapMarks){0});
    assert_true(rgb_of(*edge)[0] > healthy[0] + 0.1F);
}

static void enlarging_may_begin_inside_a_pixel(void **state) {
    (void)state;
    uint32_t source[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    uint32_t target[9 * 9];
    Rect corners = {0, 0, 4, 4};
    Rect whole = {0, 0, 9, 9};
    EACH_POINT (corner, corners) {
        image_enlarge(&(Image){target, 9, 9, 9}, &(Image){source, 4, 4, 4}, corner, 3);
        EACH_POINT (at, whole)
            assert_int_equal(target[at.y * 9 + at.x],
                             source[(at.y + corner.y) / 3 * 4 + (at.x + corner.x) / 3]);
    }
}

static void labels_in_a_crowd_do_not_overlap(void **state) {
    (void)state;
    Overlay overlay = {0};
    for (int i = 0; i < 9; i++)
        overlay_claim(&overlay, (Rect){i % 3 * CELL_DOTS, i / 3 * CELL_DOTS, 90, 32});
    EACH (const Rect, one, overlay.taken)
        for (const Rect *other = overlay.taken.items; other < one; other++)
            assert_int_equal(rect_overlap(*one, *other).width, 0);
    VEC_FREE(overlay.taken);
}

static void a_veil_looks_like_a_fill_over_the_map_and_its_marks(void **state) {
    Studio *studio = *state;
    const Paint dim_paint = paint_faded(0x203010, 55);
    Plan plan;
    brawl_plan(&studio->brawl, point_add(brawl_place(&studio->brawl, BRAWL_HERO), (Point){-1, 0}), &plan);
    studio_draw(studio, (MapMarks){.plan = &plan});
    canvas_fill(studio->canvas, canvas_bounds(studio->canvas), dim_paint);
    SDL_Surface *filled = SDL_DuplicateSurface(studio->surface);
    studio_draw(studio, (MapMarks){.plan = &plan, .dim_paint = dim_paint});
    const uint8_t *expected = filled->pixels;
    const uint8_t *got = studio->surface->pixels;
    int worst = 0;
    for (int i = 0; i < filled->pitch * filled->h; i++)
        worst = int_max(worst, i % 4 < 3 ? abs(expected[i] - got[i]) : 0);
    SDL_FreeSurface(filled);
    assert_in_range(worst, 0, 3); // rounding, at the soft edges of marks
}

// Over a stale picture, of one colour. The caller frees it.
static SDL_Surface *draw_with_sheet(Studio *studio, Rect sheet, bool skips) {
    SpriteRef frame = content_find_asset(studio->brawl.content, ASSET_SPRITE, "ui_sheet");
    Rect solid = canvas_slices_solid(studio->canvas, frame, sheet);
    assert_in_range(solid.width, sheet.width - 20, sheet.width + 20);
    SDL_FillRect(studio->surface, NULL, 0xff00ff);
    studio_draw(studio, (MapMarks){.hidden = skips ? solid : (Rect){0}});
    canvas_slices(studio->canvas, frame, sheet);
    return SDL_DuplicateSurface(studio->surface);
}

static void skipping_the_map_under_a_sheet_changes_no_pixel(void **state) {
    Studio *studio = *state;
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Rect sheet = {431 + 7 * i, 153 + 11 * i, 600, 400};
        studio_resize(studio, SIZES[i]);
        SDL_Surface *whole = draw_with_sheet(studio, sheet, false);
        SDL_Surface *skipped = draw_with_sheet(studio, sheet, true);
        assert_int_equal(memcmp(whole->pixels, skipped->pixels, (size_t)whole->pitch * (size_t)whole->h), 0);
        SDL_FreeSurface(whole);
        SDL_FreeSurface(skipped);
    }
}

static void the_sheet_covers_the_whole_map(void **state) {
    Studio *studio = *state;
    SDL_Surface *sheet = renderer_draw_sheet(studio->renderer, &studio->brawl.scene);
    Image image = image_of_surface(sheet);
    Rect drawn = studio_bounds_where(&image, 0, false);
    assert_in_range(drawn.width, (BRAWL_WIDTH - 1) * TILE, BRAWL_WIDTH * TILE);
    assert_in_range(drawn.height, (BRAWL_HEIGHT - 1) * TILE, BRAWL_HEIGHT * TILE);
    SDL_FreeSurface(sheet);
}

static void paragraphs_stay_within_what_was_measured(void **state) {
    Studio *studio = *state;
    const char *text = "Short words wrap,\nand anunbrokenwordthatisfartoolongforone\u00e9\u00e9row is cut.";
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        studio_resize(studio, SIZES[i]);
        int height = canvas_paragraph(studio->canvas, text, (Point){0}, 90, TEXT, false);
        assert_int_equal(studio_bounds_where(&studio->canvas->image, 0, false).width, 0);
        assert_int_equal(canvas_paragraph(studio->canvas, text, (Point){0}, 90, TEXT, true), height);
        Rect drawn = studio_bounds_where(&studio->canvas->image, 0, false);
        assert_in_range(drawn.x + drawn.width, canvas_pixels(studio->canvas, 70),
                        canvas_pixels(studio->canvas, 92));
        assert_in_range(drawn.y + drawn.height, canvas_pixels(studio->canvas, height - 10),
                        canvas_pixels(studio->canvas, height));
    }
    assert_int_equal(canvas_text(studio->canvas, "", (Point){0}, TEXT), 0);
}

static void a_quarter_sweep_covers_the_top_left(void **state) {
    Studio *studio = *state;
    canvas_sweep(studio->canvas, (Rect){10, 10, 40, 40}, 25, paint_opaque(WHITE));
    Rect drawn = studio_bounds_where(&studio->canvas->image, WHITE, true);
    assert_memory_equal(&drawn, (&(Rect){10, 10, 20, 20}), sizeof drawn);
}

static void a_broken_picture_is_drawn_as_a_placeholder(void **state) {
    Studio *studio = *state;
    ScratchPath mod = scratch_make();
    scratch_write(&mod, "assets/sprites/broken.png", "/* XPM */ this is no picture");
    Content *content = fixture_content_with_mod(mod.text);
    Canvas *canvas = canvas_new(content);
    canvas_begin(canvas, studio->surface);
    canvas_sprite(canvas, content_find_asset(content, ASSET_SPRITE, "broken"), (Rect){0, 0, 50, 50},
                  paint_opaque(WHITE));
    assert_int_equal(studio_bounds_where(&canvas->image, 0xff00ff, true).width, 48);
    canvas_free(canvas);
    content_free(content);
    scratch_remove(&mod);
}

// What a portrait covers of a black screen of 1280x720.
static Rect portrait_bounds(Studio *studio, const char *name, Rect frame) {
    Canvas *canvas = studio->canvas;
    canvas_fill(canvas, canvas_bounds(canvas), paint_opaque(0));
    canvas_portrait(canvas, content_find_asset(studio->brawl.content, ASSET_SPRITE, name), frame);
    return studio_bounds_where(&canvas->image, 0, false);
}

static void a_bust_stands_on_the_bottom_of_its_frame_and_never_spills(void **state) {
    for (int side = 20; side < 230; side += 7) {
        Rect frame = {100, 100, side, side};
        Rect drawn = portrait_bounds(*state, "portrait_warden", frame);
        assert_true(drawn.x >= frame.x && drawn.y >= frame.y && rect_right(drawn) <= rect_right(frame));
        assert_int_equal(rect_bottom(drawn), rect_bottom(frame));
        assert_true(drawn.height * 10 >= side * 6);
    }
    assert_int_equal(rect_bottom(portrait_bounds(*state, "portrait_warden", (Rect){-30, -30, 96, 96})), 66);
    assert_int_equal(portrait_bounds(*state, "portrait_warden", (Rect){-200, 0, 96, 96}).width, 0);
}

static void a_small_portrait_is_shown_whole(void **state) {
    Rect unzoomed = portrait_bounds(*state, "warden", (Rect){100, 100, 16, 16});
    Rect drawn = portrait_bounds(*state, "warden", (Rect){100, 100, 78, 78});
    assert_true(unzoomed.width > 0);
    assert_int_equal(drawn.width, 4 * unzoomed.width);
    assert_int_equal(drawn.height, 4 * unzoomed.height);
}

static void a_pattern_spans_cells_and_a_bank_lies_only_along_the_north(void **state) {
    Studio *studio = *state;
    Point corner = studio_near_hero(studio, -10, -5);
    studio_set_cells(studio, (Rect){corner.x, corner.y, 9, 9}, SIGHT_REMEMBERED, "floor", NULL);
    studio_set_cells(studio, (Rect){corner.x, corner.y + 1, 9, 8}, SIGHT_REMEMBERED, "hollow_void", NULL);
    studio_draw(studio, (MapMarks){.frameless = true});
    Point inside = point_add(corner, (Point){2, 2});
    Rgb first = studio_average(studio, inside);
    Rgb next = studio_average(studio, point_add(inside, (Point){1, 0}));
    Rgb repeat = studio_average(studio, point_add(inside, (Point){4, 4}));
    assert_true(first[2] != next[2]);
    assert_float_equal(first[2], repeat[2], 0.0001);
    Rgb bank = studio_average(studio, point_add(inside, (Point){0, -1}));
    assert_true(bank[0] > 1.5F * studio_average(studio, point_add(inside, (Point){0, 3}))[0]);
    assert_true(bank[0] > 0.6F * bank[2]); // a drop is not turned blue in memory, as safe ground is
}

static void trims_keep_to_bare_floor_along_edges(void **state) {
    Studio *studio = *state;
    static const char *const ROWS[] = {"wall",  "floor", "floor", "floor", "wall",
                                       "floor", "wall",  "water", "floor", "chasm"};
    for (int y = 0; y < COUNT_OF(ROWS); y++)
        studio_set_cells(studio, (Rect){0, y, BRAWL_WIDTH, 1}, SIGHT_VISIBLE, ROWS[y],
                         y == 3 ? "rubble" : NULL);
    const Viewport viewport = {.content = studio->brawl.content, .scene = &studio->brawl.scene};
    for (int y = 0; y < COUNT_OF(ROWS); y++) {
        int trimmed = 0;
        for (int x = 0; x < BRAWL_WIDTH; x++)
            trimmed += trim_at(&viewport, (Point){x, y}) != 0;
        assert_int_equal(trimmed > 0, y == 1 || y == 8);
    }
}

static void a_pillar_keeps_its_top_before_the_unknown(void **state) {
    Studio *studio = *state;
    Point top = studio_near_hero(studio, 3, -3);
    studio_set_cells(studio, rect_grown((Rect){top.x, top.y, 1, 1}, 1), SIGHT_VISIBLE, "floor", NULL);
    studio_set_cells(studio, (Rect){top.x, top.y + 1, 1, 1}, SIGHT_VISIBLE, "floor", "pillar");
    studio_draw(studio, (MapMarks){0});
    float known = studio_average(studio, top)[2];
    studio_set_cells(studio, (Rect){top.x, top.y, 1, 1}, SIGHT_UNSEEN, NULL, NULL);
    studio_draw(studio, (MapMarks){0});
    assert_true(studio_average(studio, top)[2] > 0.8F * known);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(clicks_land_on_the_cell_that_is_drawn),
        STUDIO_TEST(memory_is_blue_and_the_unknown_is_black),
        STUDIO_TEST(firelight_is_warm_and_stops_at_walls),
        STUDIO_TEST(distant_foes_are_kept_clear_of_the_bar),
        STUDIO_TEST(a_refused_plan_is_darker_in_greyscale),
        STUDIO_TEST(an_autotile_moves_only_while_in_sight),
        STUDIO_TEST(a_pattern_spans_cells_and_a_bank_lies_only_along_the_north),
        STUDIO_TEST(trims_keep_to_bare_floor_along_edges),
        STUDIO_TEST(a_pillar_keeps_its_top_before_the_unknown),
        STUDIO_TEST(an_elite_stands_out_in_greyscale),
        STUDIO_TEST(the_edges_redden_at_low_health),
        cmocka_unit_test(enlarging_may_begin_inside_a_pixel),
        cmocka_unit_test(labels_in_a_crowd_do_not_overlap),
        STUDIO_TEST(a_veil_looks_like_a_fill_over_the_map_and_its_marks),
        STUDIO_TEST(skipping_the_map_under_a_sheet_changes_no_pixel),
        STUDIO_TEST(the_sheet_covers_the_whole_map),
        STUDIO_TEST(paragraphs_stay_within_what_was_measured),
        STUDIO_TEST(a_quarter_sweep_covers_the_top_left),
        STUDIO_TEST(a_bust_stands_on_the_bottom_of_its_frame_and_never_spills),
        STUDIO_TEST(a_small_portrait_is_shown_whole),
        STUDIO_TEST(a_broken_picture_is_drawn_as_a_placeholder)};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
