// The cues that make a fight readable. Those that must not depend on colour are compared in greyscale.
#include "render/map/cues/telegraphs.h"
#include "render/map/overlay.h"
#include "support/studio.h"

enum { FOE = BRAWL_HERO + 1, SIDE = 48, CLEARLY_UNLIKE = 60 };

// A cell's pixels in greyscale, from 0 to 1.
typedef struct {
    float greys[SIDE * SIDE];
} Swatch;

static Swatch swatch_of(Studio *studio, Point cell) {
    Swatch swatch;
    Rect area = studio_area_of(studio, cell);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Rgb colour = rgb_of(image_row(&studio->canvas->image, area.y + i / SIDE)[area.x + i % SIDE]);
        swatch.greys[i] = 0.3F * colour[0] + 0.59F * colour[1] + 0.11F * colour[2];
    }
    return swatch;
}

static Swatch drawn(Studio *studio, Point cell) {
    studio_draw(studio, (MapMarks){0});
    return swatch_of(studio, cell);
}

static int count_unlike(const Swatch *a, const Swatch *b) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += fabsf(a->greys[i] - b->greys[i]) > 0.12F;
    return count;
}

static void expect_all_unlike(const Swatch *swatches, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            assert_in_range(count_unlike(&swatches[i], &swatches[j]), CLEARLY_UNLIKE, SIDE * SIDE);
}

static Studio *on_bare_floor(void **state) {
    studio_set_cells(*state, (Rect){0, 0, BRAWL_WIDTH, BRAWL_HEIGHT}, SIGHT_VISIBLE, "floor", NULL);
    return *state;
}

static CellView cell_at(const Studio *studio, Point at) {
    return *scene_cell(&studio->brawl.scene, at);
}

static void set_cell(Studio *studio, Point at, CellView cell) {
    brawl_add(&studio->brawl, (Event){EVENT_CELL, .at = at, .cell = cell});
}

static void paint(Studio *studio, Rect cells, CellBlow blow, Tick lands_at) {
    EACH_POINT (at, cells) {
        CellView cell = cell_at(studio, at);
        cell_blows_add(cell.blows, &cell.danger_at, blow, lands_at);
        set_cell(studio, at, cell);
    }
}

static ActorView creature(const Studio *studio, ActorId id, const char *monster, Point at) {
    return (ActorView){
        id, fixture_find(studio->brawl.content, KIND_MONSTER, monster), at, SIDE_HOSTILE, AWARE_HUNTING, 10,
        10};
}

static void place(Studio *studio, ActorView view) {
    brawl_add(&studio->brawl, (Event){EVENT_ACTOR, .view = view});
}

static void a_cell_keeps_its_soonest_blows_in_order(void **state) {
    (void)state;
    for (int seed = 0; seed < 500; seed++) {
        CellView cell = {0};
        Tick times[8];
        for (int i = 0; i < COUNT_OF(times); i++) {
            times[i] = 1 + (int)(scatter(seed, i) % 60) * COUNT_OF(times) + i;
            for (int again = 0; again < 2; again++)
                cell_blows_add(cell.blows, &cell.danger_at, cell_blow_by(i), times[i]);
        }
        for (int i = 0; i < CELL_BLOWS; i++) {
            int sooner = 0;
            for (int j = 0; j < COUNT_OF(times); j++)
                sooner += times[j] < times[cell.blows[i].by];
            assert_int_equal(sooner, i);
            assert_int_equal(cell.danger_at + cell.blows[i].after, times[cell.blows[i].by]);
        }
    }
}

static void overlapping_attacks_keep_their_casters_order_and_outlines(void **state) {
    Studio *studio = on_bare_floor(state);
    static const Tick TIMES[] = {90, 20, 90, 40};
    static const int PLACES[] = {3, 1, 3, 2};
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        ActorView caster = creature(studio, FOE + i, "rat", (Point){3 + i, 2});
        caster.conjuring = studio->brawl.fireball;
        place(studio, caster);
        paint(studio, (Rect){5, 5, 1 + i, 2}, cell_blow_by(caster.id), TIMES[i]);
    }
    Viewport viewport = {
        .content = studio->brawl.content, .scene = &studio->brawl.scene, .cells = {0, 0, 12, 12}};
    viewport.animator = &(Animator){.content = viewport.content, .scene = studio->brawl.scene};
    viewport_classify_cells(&viewport);
    telegraphs_gather(&viewport);
    assert_int_equal(viewport.telegraphs.count, COUNT_OF(TIMES));
    EACH (const Telegraph, telegraph, viewport.telegraphs) {
        int i = telegraph->caster->id - FOE;
        assert_int_equal(telegraph->cells, 2 * (1 + i));
        assert_int_equal(telegraph->place, PLACES[i]);
        assert_int_equal(telegraph->layer, 3 - i);
    }
    viewport_free(&viewport);
}

static void each_sort_of_attack_has_its_own_pattern(void **state) {
    Swatch swatches[5];
    for (int i = 0; i < COUNT_OF(swatches); i++) {
        Studio *studio = on_bare_floor(state);
        Point at = studio_near_hero(studio, 3, 0);
        CellBlow blow = cell_blow_by(FOE);
        blow.spares = i % 2 == 1;
        if (i < 4)
            paint(studio, (Rect){at.x - 1, at.y - 1, 5, 3}, blow, i < 2 ? 10 : 10 + ROUND_TICKS);
        swatches[i] = drawn(studio, at);
    }
    expect_all_unlike(swatches, COUNT_OF(swatches));
}

static void a_slow_action_makes_a_later_attack_imminent(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 3, 0);
    paint(studio, (Rect){at.x - 1, at.y - 1, 5, 3}, cell_blow_by(FOE), ROUND_TICKS);
    Swatch later = drawn(studio, at);
    studio_draw(studio, (MapMarks){.next_turn_in = ROUND_TICKS + 1});
    Swatch imminent = swatch_of(studio, at);
    assert_true(count_unlike(&later, &imminent) > CLEARLY_UNLIKE);
}

static void a_fuse_that_ties_with_the_heros_turn_is_imminent(void **state) {
    static const Tick times[] = {ROUND_TICKS - 1, ROUND_TICKS, ROUND_TICKS + 1};
    Swatch swatches[COUNT_OF(times)];
    for (int i = 0; i < COUNT_OF(times); i++) {
        Studio *studio = on_bare_floor(state);
        Point at = studio_near_hero(studio, 3, 0);
        CellBlow fuse = cell_blow_by(FOE);
        fuse.loose = true;
        paint(studio, (Rect){at.x - 1, at.y - 1, 5, 3}, fuse, times[i]);
        swatches[i] = drawn(studio, at);
    }
    assert_int_equal(count_unlike(&swatches[0], &swatches[1]), 0);
    assert_true(count_unlike(&swatches[1], &swatches[2]) > CLEARLY_UNLIKE);
}

// Asleep and unhurt, none has a health bar to tell it by.
static void foes_allies_and_bystanders_stand_on_unlike_bases(void **state) {
    Studio *studio = on_bare_floor(state);
    static const Side SIDES[] = {SIDE_HOSTILE, SIDE_PARTY, SIDE_NEUTRAL};
    Swatch swatches[COUNT_OF(SIDES)];
    ActorView rat = creature(studio, FOE, "rat", studio_near_hero(studio, 3, 0));
    rat.awareness = AWARE_ASLEEP;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        rat.side = SIDES[i];
        place(studio, rat);
        swatches[i] = drawn(studio, rat.at);
    }
    expect_all_unlike(swatches, COUNT_OF(SIDES));
}

static void a_northern_foes_bar_stays_off_the_heros_head(void **state) {
    Studio *studio = on_bare_floor(state);
    ActorView rat = creature(studio, FOE, "rat", studio_near_hero(studio, 0, -1));
    place(studio, rat);
    Swatch whole = drawn(studio, rat.at);
    rat.hp = 1;
    place(studio, rat);
    Swatch hurt = drawn(studio, rat.at);
    int head = ACTOR_LIFT * DOTS_PER_PIXEL * SIDE;
    assert_true(count_unlike(&whole, &hurt) > CLEARLY_UNLIKE);
    assert_memory_equal(whole.greys + (SIDE * SIDE - head), hurt.greys + (SIDE * SIDE - head),
                        (size_t)head * sizeof(float));
}

static void a_boss_covers_no_creature_beside_or_behind_it(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    Swatch bare = drawn(studio, at);
    place(studio, creature(studio, FOE, "skeleton", at));
    Swatch alone = drawn(studio, at);
    for (int side = 0; side < COUNT_OF(DIRECTIONS); side++) {
        place(studio, creature(studio, FOE + 1, "bone_king", point_add(at, DIRECTIONS[side])));
        Swatch crowded = drawn(studio, at);
        int own = 0;
        int kept = 0;
        for (int i = 0; i < SIDE * SIDE / 2; i++) { // above its health bar, which moves
            bool is_body = alone.greys[i] > bare.greys[i] + 0.3F;
            own += is_body;
            kept += is_body && fabsf(alone.greys[i] - crowded.greys[i]) < 0.12F;
        }
        assert_true(own > CLEARLY_UNLIKE);
        assert_in_range(kept, own * 9 / 10, own);
    }
}

static void a_boss_leans_its_face_clear_of_a_creature_behind_it(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    Point beside = {at.x + 1, at.y};
    place(studio, creature(studio, FOE + 1, "bone_king", (Point){at.x, at.y + 1}));
    Swatch upright = drawn(studio, beside);
    place(studio, creature(studio, FOE, "skeleton", at));
    Swatch leaning = drawn(studio, beside);
    assert_true(count_unlike(&upright, &leaning) > SIDE * SIDE / 4);
}

static void the_peril_tag_keeps_off_the_foes_around_the_hero(void **state) {
    Studio *studio = on_bare_floor(state);
    for (int side = 0; side < COUNT_OF(DIRECTIONS); side++)
        place(studio, creature(studio, FOE + side, "rat",
                               studio_near_hero(studio, DIRECTIONS[side].x, DIRECTIONS[side].y)));
    for (int side = 0; side < COUNT_OF(DIRECTIONS); side++) {
        Swatch plain = drawn(studio, brawl_place(&studio->brawl, FOE + side));
        studio_draw(studio, (MapMarks){.peril.damage = {10, 20}});
        Swatch tagged = swatch_of(studio, brawl_place(&studio->brawl, FOE + side));
        assert_in_range(count_unlike(&plain, &tagged), 0, 4 * SIDE); // room for the tag's line
    }
}

static void a_stakes_label_keeps_off_the_foe_behind_it(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 4, 0);
    Point before = {at.x, at.y + 1};
    place(studio, creature(studio, FOE, "skeleton", at));
    place(studio, creature(studio, FOE + 1, "rat", before));
    Swatch plain = drawn(studio, at);
    place(studio, creature(studio, FOE + 1, "stake_ritual", before));
    Swatch labelled = drawn(studio, at);
    int covered = 0;
    for (int i = 0; i < SIDE * SIDE * 2 / 3; i++) // above the heads of the two, which differ
        covered += fabsf(plain.greys[i] - labelled.greys[i]) > 0.3F;
    assert_int_equal(covered, 0);
}

static void paint_darkens_lava(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 3, 0);
    Rect pool = {at.x - 1, at.y - 1, 3, 3};
    studio_set_cells(studio, pool, SIGHT_VISIBLE, "lava", NULL);
    studio_draw(studio, (MapMarks){0});
    float red = studio_average(studio, at)[0];
    paint(studio, pool, cell_blow_by(FOE), 10);
    studio_draw(studio, (MapMarks){0});
    assert_true(studio_average(studio, at)[0] < 0.85F * red);
}

static void the_peril_tag_keeps_off_a_bosss_head(void **state) {
    Studio *studio = on_bare_floor(state);
    place(studio, creature(studio, FOE, "bone_king", studio_near_hero(studio, 0, -1)));
    Swatch plain = drawn(studio, studio_near_hero(studio, 0, -2));
    studio_draw(studio, (MapMarks){.peril.damage = {10, 20}});
    Swatch tagged = swatch_of(studio, studio_near_hero(studio, 0, -2));
    assert_in_range(count_unlike(&plain, &tagged), 0, 4 * SIDE);
}

static void a_written_sigil_dims_with_every_round(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    CellView cell = cell_at(studio, at);
    cell.hazard = content_rules(studio->brawl.content)->earned_sigil;
    float before = 1;
    for (int rounds = content_hazard(studio->brawl.content, cell.hazard)->duration; rounds > 0; rounds--) {
        cell.fades_at = rounds * ROUND_TICKS;
        set_cell(studio, at, cell);
        studio_draw(studio, (MapMarks){0});
        assert_true(studio_average(studio, at)[1] < 0.95F * before);
        before = studio_average(studio, at)[1];
    }
}

static void lava_and_loot_keep_their_hue_in_memory(void **state) {
    Studio *studio = on_bare_floor(state);
    Point lava = studio_near_hero(studio, 6, 0);
    Point loot = studio_near_hero(studio, -6, 0);
    studio_set_cells(studio, rect_grown((Rect){lava.x, lava.y, 1, 1}, 1), SIGHT_REMEMBERED, "lava", NULL);
    studio_set_cells(studio, rect_grown((Rect){loot.x, loot.y, 1, 1}, 1), SIGHT_REMEMBERED, "floor", NULL);
    CellView cell = cell_at(studio, loot);
    cell.loot = fixture_find(studio->brawl.content, KIND_ITEM, "health_potion");
    set_cell(studio, loot, cell);
    studio_draw(studio, (MapMarks){0});
    assert_true(studio_average(studio, lava)[0] > 1.5F * studio_average(studio, lava)[2]);
    assert_true(studio_average(studio, loot)[0] > studio_average(studio, loot)[2]);
}

static void rarity_shows_in_greyscale_and_outlasts_sight(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    CellView cell = cell_at(studio, at);
    cell.loot = fixture_find(studio->brawl.content, KIND_ITEM, "sword");
    Swatch swatches[RARITY_ARTIFACT + 1];
    for (int rarity = 0; rarity < COUNT_OF(swatches); rarity++) {
        cell.rarity = (Rarity)rarity;
        set_cell(studio, at, cell);
        swatches[rarity] = drawn(studio, (Point){at.x, at.y - 1});
    }
    expect_all_unlike(swatches, COUNT_OF(swatches));
    for (int rarity = 0; rarity < COUNT_OF(swatches); rarity++) {
        set_cell(studio, at,
                 (CellView){SIGHT_REMEMBERED, cell.ground, .loot = cell.loot, .rarity = (Rarity)rarity});
        swatches[rarity] = drawn(studio, (Point){at.x, at.y - 1});
    }
    expect_all_unlike(swatches, COUNT_OF(swatches));
}

static void a_cloud_has_no_seams_and_drifts(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    Swatch bare = drawn(studio, at);
    Rect cells = rect_grown((Rect){at.x, at.y, 1, 1}, 1);
    CellView cell = cell_at(studio, at);
    cell.hazard = fixture_find(studio->brawl.content, KIND_HAZARD, "steam");
    EACH_POINT (each, cells)
        set_cell(studio, each, cell);
    Swatch cloudy = drawn(studio, at);
    assert_in_range(count_unlike(&bare, &cloudy), SIDE * SIDE * 95 / 100, SIDE * SIDE);
    renderer_draw(studio->renderer, studio->canvas, studio->playback, &(MapMarks){0}, SETTLED + 2000);
    Swatch later = swatch_of(studio, at);
    assert_true(count_unlike(&cloudy, &later) > CLEARLY_UNLIKE);
}

static void a_sealed_arena_is_framed_whole_from_its_corner(void **state) {
    Studio *studio = on_bare_floor(state);
    Point hero = studio_near_hero(studio, 0, 0);
    Rect arena = {hero.x, hero.y, 21, 10};
    playback_set_style(studio->playback, (PlaybackStyle){.haste = 100});
    studio_draw(studio, (MapMarks){.arena = arena});
    Rect first = studio_area_of(studio, hero);
    Rect last = studio_area_of(studio, (Point){rect_right(arena) - 1, rect_bottom(arena) - 1});
    assert_true(first.width == SIDE && last.width == SIDE && last.height == SIDE);
    assert_true(first.y >= BOSS_BAR_BOTTOM && rect_bottom(last) <= 720 - ACTION_BAR_HEIGHT);
}

static void a_tall_arena_is_framed_whole_on_a_small_screen(void **state) {
    static const Point sizes[] = {{1280, 720}, {1024, 600}, {1280, 800}};
    Studio *studio = on_bare_floor(state);
    Point hero = studio_near_hero(studio, 0, 0);
    playback_set_style(studio->playback, (PlaybackStyle){.haste = 100});
    for (int i = 0; i < 4 * COUNT_OF(sizes); i++) {
        Rect arena = {hero.x, hero.y, 19, 10 + i % 4};
        studio_resize(studio, sizes[i / 4]);
        studio_draw(studio, (MapMarks){.arena = arena});
        Point last = {rect_right(arena) - 1, rect_bottom(arena) - 1};
        assert_true(rect_centre(studio_area_of(studio, hero)).y >= BOSS_BAR_BOTTOM);
        assert_true(rect_centre(studio_area_of(studio, last)).y <=
                    canvas_bounds(studio->canvas).height - ACTION_BAR_HEIGHT);
    }
}

static void fire_joins_between_burning_cells_and_spares_the_rest(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 5, 0);
    CellView cell = cell_at(studio, at);
    cell.hazard = fixture_find(studio->brawl.content, KIND_HAZARD, "fire");
    set_cell(studio, at, cell);
    Swatch alone = drawn(studio, at);
    for (int side = 0; side < COUNT_OF(DIRECTIONS); side++)
        set_cell(studio, point_add(at, DIRECTIONS[side]), cell);
    Swatch joined = drawn(studio, at);
    assert_true(count_unlike(&alone, &joined) > SIDE * SIDE / 4);
    float burning = studio_average(studio, at)[0];
    cell.hazard = 0;
    set_cell(studio, at, cell);
    studio_draw(studio, (MapMarks){0});
    assert_true(studio_average(studio, at)[0] < 0.85F * burning);
}

static void the_camera_stays_within_the_camp(void **state) {
    Studio *studio = *state;
    ActorView hero = *scene_actor(&studio->brawl.scene, BRAWL_HERO);
    FloorView camp = {fixture_find(studio->brawl.content, KIND_FLOOR, "camp"),
                      studio->brawl.scene.theme,
                      studio->brawl.scene.hero_class,
                      BRAWL_HERO,
                      BRAWL_WIDTH,
                      BRAWL_HEIGHT};
    brawl_add(&studio->brawl, (Event){EVENT_FLOOR, .floor = camp});
    hero.at = (Point){3, 3};
    place(studio, hero);
    studio_draw(studio, (MapMarks){0});
    assert_true(point_equal(renderer_cell_at(studio->renderer, (Point){1, 1}), (Point){0, 0}));
    studio_set_cells(studio, scene_bounds(&studio->brawl.scene), SIGHT_REMEMBERED, "grass", NULL);
    studio_resize(studio, (Point){(BRAWL_WIDTH + 8) * SIDE, 720});
    studio_draw(studio, (MapMarks){0});
    assert_true(studio_average(studio, (Point){-2, 5})[1] > 0.05F); // and a wider screen has no black sides
}

static void harmful_ground_has_teeth_only_at_its_edge(void **state) {
    Studio *studio = on_bare_floor(state);
    Point first = studio_near_hero(studio, 2, -1);
    static const char *const HAZARDS[] = {"spike_trap", "fire", "gas", "steam"};
    for (int i = 0; i < COUNT_OF(HAZARDS); i++) {
        HazardRef hazard = fixture_find(studio->brawl.content, KIND_HAZARD, HAZARDS[i]);
        EACH_POINT (at, ((Rect){first.x, first.y, 1, 2})) {
            CellView cell = cell_at(studio, at);
            cell.hazard = hazard;
            set_cell(studio, at, cell);
        }
        studio_draw(studio, (MapMarks){0});
        Rect area = studio_area_of(studio, first);
        uint32_t outer = image_row(&studio->canvas->image, area.y + 1)[area.x + SIDE / 4] & WHITE;
        uint32_t inner = image_row(&studio->canvas->image, area.y + SIDE - 2)[area.x + SIDE / 4] & WHITE;
        assert_int_equal(outer == 0xff4a3c, content_hazard(studio->brawl.content, hazard)->harmful);
        assert_int_not_equal(inner, 0xff4a3c);
    }
}

static bool has_teeth(Studio *studio, Point at) {
    studio_draw(studio, (MapMarks){0});
    Rect area = studio_area_of(studio, at);
    return (image_row(&studio->canvas->image, area.y + SIDE - 2)[area.x + SIDE / 4] & WHITE) == 0xff4a3c;
}

static void whatever_ground_hurts_has_teeth_even_under_a_boss(void **state) {
    Studio *studio = on_bare_floor(state);
    Point at = studio_near_hero(studio, 4, 0);
    place(studio, creature(studio, FOE, "bone_king", (Point){at.x, at.y + 1}));
    CellView cell = cell_at(studio, at);
    cell.hazard = fixture_find(studio->brawl.content, KIND_HAZARD, "grove_mycelium");
    for (cell.hurts = 0; cell.hurts < 2; cell.hurts++) {
        set_cell(studio, at, cell);
        assert_int_equal(has_teeth(studio, at), cell.hurts);
    }
    studio_set_cells(studio, (Rect){at.x, at.y, 1, 1}, SIGHT_VISIBLE, "floor", "glasshouse_broken_glass");
    assert_true(has_teeth(studio, at));
}

static void paint_shows_under_a_creature_and_behind_a_boss(void **state) {
    for (int rows = 0; rows < 2; rows++) {
        Studio *studio = on_bare_floor(state);
        Point at = studio_near_hero(studio, 4, 0);
        place(studio, creature(studio, FOE, rows ? "bone_king" : "skeleton", (Point){at.x, at.y + rows}));
        Swatch safe = drawn(studio, at);
        paint(studio, (Rect){at.x - 1, at.y - 1, 3, 3}, cell_blow_by(FOE + 1), 10);
        Swatch painted = drawn(studio, at);
        assert_in_range(count_unlike(&safe, &painted), SIDE * SIDE / 5, SIDE * SIDE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_cell_keeps_its_soonest_blows_in_order),
                                       STUDIO_TEST(overlapping_attacks_keep_their_casters_order_and_outlines),
                                       STUDIO_TEST(each_sort_of_attack_has_its_own_pattern),
                                       STUDIO_TEST(a_slow_action_makes_a_later_attack_imminent),
                                       STUDIO_TEST(a_fuse_that_ties_with_the_heros_turn_is_imminent),
                                       STUDIO_TEST(foes_allies_and_bystanders_stand_on_unlike_bases),
                                       STUDIO_TEST(a_northern_foes_bar_stays_off_the_heros_head),
                                       STUDIO_TEST(a_boss_covers_no_creature_beside_or_behind_it),
                                       STUDIO_TEST(the_peril_tag_keeps_off_the_foes_around_the_hero),
                                       STUDIO_TEST(a_stakes_label_keeps_off_the_foe_behind_it),
                                       STUDIO_TEST(paint_darkens_lava),
                                       STUDIO_TEST(whatever_ground_hurts_has_teeth_even_under_a_boss),
                                       STUDIO_TEST(paint_shows_under_a_creature_and_behind_a_boss),
                                       STUDIO_TEST(harmful_ground_has_teeth_only_at_its_edge),
                                       STUDIO_TEST(the_peril_tag_keeps_off_a_bosss_head),
                                       STUDIO_TEST(a_written_sigil_dims_with_every_round),
                                       STUDIO_TEST(lava_and_loot_keep_their_hue_in_memory),
                                       STUDIO_TEST(rarity_shows_in_greyscale_and_outlasts_sight),
                                       STUDIO_TEST(a_cloud_has_no_seams_and_drifts),
                                       STUDIO_TEST(a_boss_leans_its_face_clear_of_a_creature_behind_it),
                                       STUDIO_TEST(a_tall_arena_is_framed_whole_on_a_small_screen),
                                       STUDIO_TEST(fire_joins_between_burning_cells_and_spares_the_rest),
                                       STUDIO_TEST(a_sealed_arena_is_framed_whole_from_its_corner),
                                       STUDIO_TEST(the_camera_stays_within_the_camp)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
