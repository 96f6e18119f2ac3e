#include "render/playback/animator.h"
#include "support/brawl.h"
#include "support/fixtures.h"

enum { FOE = BRAWL_HERO + 1, MOST_SOUNDS = 64, LONG_AFTER = 60000 };

typedef struct {
    Brawl brawl;
    Playback *playback;
    const Animator *animator;
    Millis now;
    struct {
        SoundRef sound;
        Point offset;
        Millis at;
    } heard[MOST_SOUNDS];
    int heard_count;
} Show;

static void hear(void *context, SoundRef sound, Point offset) {
    Show *show = context;
    int index = show->heard_count++ % MOST_SOUNDS;
    show->heard[index].sound = sound;
    show->heard[index].offset = offset;
    show->heard[index].at = show->now;
}

static void queue(Show *show) {
    playback_queue(show->playback, brawl_take(&show->brawl), show->now);
}

static void wait_ms(Show *show, int ms) {
    show->now += (Millis)ms;
    playback_advance(show->playback, show->now);
}

// Returns how long it took.
static int play_out(Show *show) {
    int ms = 0;
    for (; playback_moving(show->playback, show->now); ms++)
        wait_ms(show, 1);
    return ms;
}

static int set_up(void **state) {
    Show *show = *state = memory_alloc(1, sizeof *show);
    brawl_begin(&show->brawl, 12);
    show->playback = playback_new(show->brawl.content, (SoundSink){hear, show});
    show->animator = playback_animator(show->playback);
    show->now = UINT32_MAX - 400; // so that the clock wraps around during each test
    queue(show);
    play_out(show);
    return 0;
}

static int tear_down(void **state) {
    Show *show = *state;
    playback_free(show->playback);
    brawl_free(&show->brawl);
    free(show);
    return 0;
}

static Position drawn_at(const Show *show, ActorId id) {
    ActorMovement movement = animator_movement(show->animator, scene_actor(&show->animator->scene, id));
    return glide_at(&movement.glide, show->now);
}

static void ends_at_the_same_scene_however_it_is_hurried(void **state) {
    Show *show = *state;
    for (int patience = 0; patience < 1500; patience += 37) {
        brawl_round(&show->brawl);
        queue(show);
        wait_ms(show, patience);
        if (patience % 2)
            continue; // the next command hurries this one
        playback_finish(show->playback, show->now);
        assert_false(playback_waiting(show->playback));
        assert_true(scene_equal(playback_scene(show->playback), &show->brawl.scene));
    }
    play_out(show);
    EACH (const ActorView, actor, show->brawl.scene.actors)
        assert_true(position_distance(drawn_at(show, actor->id), position_of(actor->at)) < 0.001F);
    wait_ms(show, LONG_AFTER);
    assert_int_equal(show->animator->vfx_list.count + show->animator->floating_texts.count, 0);
}

static void sounds_come_in_order_at_their_moments(void **state) {
    Show *show = *state;
    const PowerDef *fireball = content_power(show->brawl.content, show->brawl.fireball);
    const PowerDef *strike = content_power(show->brawl.content, show->brawl.strike);
    brawl_fireball(&show->brawl, point_add(brawl_place(&show->brawl, BRAWL_HERO), (Point){5, 0}));
    brawl_strike(&show->brawl, FOE, BRAWL_HERO);
    queue(show);
    assert_int_equal(show->heard_count, 0); // the pose has not reached its action frame
    play_out(show);
    const SoundRef expected[] = {fireball->sfx, fireball->impact_sfx, strike->sfx, strike->impact_sfx};
    assert_int_equal(show->heard_count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(show->heard[i].sound, expected[i]);
    assert_int_equal(millis_since(show->heard[1].at, show->heard[0].at),
                     5 * content_animation(show->brawl.content, fireball->projectile)->frame_ms);
    assert_true(millis_since(show->heard[2].at, show->heard[1].at) > 0);
    assert_int_equal(show->heard[2].offset.x, 2);
}

static void the_first_frame_already_moves(void **state) {
    Show *show = *state;
    Position before = drawn_at(show, BRAWL_HERO);
    brawl_step(&show->brawl, BRAWL_HERO, (Point){1, 0});
    queue(show);
    assert_in_range((int)(100 * (drawn_at(show, BRAWL_HERO).x - before.x)), 20, 50);
    assert_in_range((int)(100 * (animator_focus(show->animator, show->now).x - before.x)), 10, 25);
}

static void different_creatures_step_together(void **state) {
    Show *show = *state;
    for (ActorId id = BRAWL_HERO; id <= show->brawl.scene.actors.count; id++)
        brawl_step(&show->brawl, id, (Point){0, 1});
    queue(show);
    assert_false(playback_waiting(show->playback));
    wait_ms(show, 110);
    EACH (const ActorView, actor, show->brawl.scene.actors)
        assert_true(position_distance(drawn_at(show, actor->id), position_of(actor->at)) == 0);
    assert_in_range(play_out(show), 1, 110); // the camera settles last
    assert_true(position_distance(animator_focus(show->animator, show->now), drawn_at(show, BRAWL_HERO)) ==
                0);
}

static void a_fast_creature_is_seen_on_each_cell(void **state) {
    Show *show = *state;
    const Point steps[] = {{1, 0}, {0, 1}, {1, 0}};
    Point expected = brawl_place(&show->brawl, FOE);
    for (int i = 0; i < COUNT_OF(steps); i++)
        brawl_step(&show->brawl, FOE, steps[i]);
    queue(show);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        expected = point_add(expected, steps[i]);
        int ms = 0;
        for (; ms < 200 && position_distance(drawn_at(show, FOE), position_of(expected)) > 0.02F; ms++)
            wait_ms(show, 1);
        assert_in_range(ms, 50, 120);
    }
}

static void long_commands_play_quickly(void **state) {
    Show *show = *state;
    for (int i = 0; i < 100; i++)
        brawl_step(&show->brawl, BRAWL_HERO, (Point){i % 2 ? -1 : 1, 0});
    queue(show);
    assert_in_range(play_out(show), 100 * 30, 100 * 40);
    for (int i = 0; i < 600; i++)
        brawl_step(&show->brawl, FOE, (Point){i % 2 ? -1 : 1, 0});
    queue(show);
    assert_in_range(play_out(show), 1, 2100);
}

static void changes_without_motion_take_no_time(void **state) {
    Show *show = *state;
    brawl_step(&show->brawl, FOE, (Point){0, 0});
    brawl_add(&show->brawl, (Event){EVENT_CELL, .at = {3, 3}, .cell = {SIGHT_REMEMBERED, 1}});
    queue(show);
    assert_int_equal(play_out(show), 0);
    assert_true(scene_equal(playback_scene(show->playback), &show->brawl.scene));
}

static void numbers_over_one_creature_stay_apart(void **state) {
    Show *show = *state;
    for (int i = 0; i < 4; i++)
        brawl_strike(&show->brawl, FOE, BRAWL_HERO);
    queue(show);
    wait_ms(show, 200);
    playback_finish(show->playback, show->now);
    wait_ms(show, 200);
    assert_int_equal(show->animator->floating_texts.count, 4);
    EACH (const FloatingText, one, show->animator->floating_texts)
        for (const FloatingText *other = show->animator->floating_texts.items; other < one; other++)
            assert_true(position_distance(floating_text_at(one, show->now),
                                          floating_text_at(other, show->now)) > 0.45F);
}

static void one_actions_hits_are_one_number_that_drifts_away_from_the_attacker(void **state) {
    Show *show = *state;
    const FloatingTexts *texts = &show->animator->floating_texts;
    Point at = {3, 3}; // clear of the crowd
    for (int side = 0; side < COUNT_OF(DIRECTIONS); side++) {
        Point from = point_subtract(at, DIRECTIONS[side]);
        brawl_add(&show->brawl, (Event){EVENT_CAST, .from = from, .at = at});
        for (int hit = 1; hit <= 3; hit++)
            brawl_add(&show->brawl, (Event){EVENT_DAMAGE, .actor = FOE, .at = at, .ref = hit, .amount = hit});
        queue(show);
        playback_finish(show->playback, show->now);
        assert_int_equal(texts->count, 1);
        assert_int_equal(texts->items[0].amount, -6);
        Position start = floating_text_at(&texts->items[0], texts->items[0].period.start);
        Position way = position_heading(start, floating_text_at(&texts->items[0], show->now + 500));
        Position away = position_heading(position_of(from), position_of(at));
        assert_true(position_distance(start, position_of(at)) < 0.3F);
        assert_true(way.x * away.x + way.y * away.y > 0.9F);
        play_out(show);
    }
}

static void harm_to_the_hero_is_larger_and_a_status_is_an_icon(void **state) {
    Show *show = *state;
    StatusRef burning = fixture_find(show->brawl.content, KIND_STATUS, "burning");
    brawl_add(&show->brawl, (Event){EVENT_DAMAGE, .actor = FOE, .amount = 5});
    brawl_add(&show->brawl, (Event){EVENT_DAMAGE, .actor = BRAWL_HERO, .amount = 5});
    brawl_add(&show->brawl, (Event){EVENT_DAMAGE, .actor = FOE, .amount = 2, .culprit.status = burning});
    brawl_add(&show->brawl, (Event){EVENT_STATUS, .actor = FOE, .ref = burning});
    queue(show);
    playback_finish(show->playback, show->now);
    const FloatingText *texts = show->animator->floating_texts.items;
    assert_int_equal(show->animator->floating_texts.count, 4);
    assert_true(texts[1].size > texts[0].size && texts[0].size > texts[2].size);
    assert_int_equal(texts[3].icon, content_status(show->brawl.content, burning)->icon);
}

static void nothing_waits_for_a_turned_blow_or_a_sigil(void **state) {
    Show *show = *state;
    Point foe = brawl_place(&show->brawl, FOE);
    brawl_add(&show->brawl, (Event){EVENT_TURNED, .actor = FOE, .at = foe});
    brawl_add(&show->brawl, (Event){EVENT_SIGIL_EARNED, .at = brawl_place(&show->brawl, BRAWL_HERO)});
    brawl_step(&show->brawl, BRAWL_HERO, (Point){0, 1});
    queue(show);
    assert_false(playback_waiting(show->playback));
    assert_int_equal(show->animator->flourishes.count, 2);
    assert_true(point_equal(show->animator->flourishes.items[1].from, foe));
    play_out(show);
    assert_int_equal(show->animator->flourishes.count, 0);
}

static void the_cells_of_a_fireball_are_one_blast(void **state) {
    Show *show = *state;
    brawl_fireball(&show->brawl, (Point){5, 5});
    queue(show);
    playback_finish(show->playback, show->now);
    int cells = 0;
    EACH (const Vfx, vfx, show->animator->vfx_list)
        cells += vfx->blast == 1 && position_distance(vfx->glide.from, (Position){5, 5}) == 0;
    assert_true(cells >= 9);
    assert_int_equal(show->animator->blasts, 1);
}

static void the_dead_fade_after_leaving_the_scene(void **state) {
    Show *show = *state;
    brawl_add(&show->brawl,
              (Event){EVENT_DEATH, .actor = FOE, .at = brawl_place(&show->brawl, FOE), .ref = 1});
    brawl_add(&show->brawl, (Event){EVENT_ACTOR_GONE, .actor = FOE});
    queue(show);
    assert_null(scene_actor(playback_scene(show->playback), FOE));
    assert_int_equal(show->animator->fading_actors.count, 1);
    assert_true(show->animator->fading_actors.items[0].dies);
    play_out(show);
    assert_int_equal(show->animator->fading_actors.count, 0);
}

static void a_kill_holds_the_picture_and_then_catches_up(void **state) {
    Show *show = *state;
    brawl_add(&show->brawl, (Event){EVENT_DEATH, .actor = FOE, .ref = 1});
    queue(show);
    int held = 0;
    for (Millis at = show->now; at != show->now + 400; at++) {
        int step = millis_since(animator_time(show->animator, at + 1), animator_time(show->animator, at));
        assert_in_range(step, 0, 2);
        held += step == 0;
    }
    assert_int_equal(held, HIT_STOP_MS);
    assert_int_equal(animator_time(show->animator, show->now + 400), show->now + 400);
}

static void the_instant_style_neither_waits_nor_shakes(void **state) {
    Show *show = *state;
    playback_set_style(show->playback, (PlaybackStyle){.haste = 100, .no_shake = true});
    brawl_round(&show->brawl);
    queue(show);
    assert_false(playback_waiting(show->playback));
    assert_true(scene_equal(playback_scene(show->playback), &show->brawl.scene));
    assert_false(period_holds(show->animator->shaking, show->now));
    EACH (const ActorView, actor, show->brawl.scene.actors)
        assert_true(position_distance(drawn_at(show, actor->id), position_of(actor->at)) == 0);
}

#define SHOW_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(ends_at_the_same_scene_however_it_is_hurried),
        SHOW_TEST(sounds_come_in_order_at_their_moments),
        SHOW_TEST(the_first_frame_already_moves),
        SHOW_TEST(different_creatures_step_together),
        SHOW_TEST(a_fast_creature_is_seen_on_each_cell),
        SHOW_TEST(long_commands_play_quickly),
        SHOW_TEST(changes_without_motion_take_no_time),
        SHOW_TEST(numbers_over_one_creature_stay_apart),
        SHOW_TEST(one_actions_hits_are_one_number_that_drifts_away_from_the_attacker),
        SHOW_TEST(harm_to_the_hero_is_larger_and_a_status_is_an_icon),
        SHOW_TEST(nothing_waits_for_a_turned_blow_or_a_sigil),
        SHOW_TEST(the_cells_of_a_fireball_are_one_blast),
        SHOW_TEST(the_dead_fade_after_leaving_the_scene),
        SHOW_TEST(a_kill_holds_the_picture_and_then_catches_up),
        SHOW_TEST(the_instant_style_neither_waits_nor_shakes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
