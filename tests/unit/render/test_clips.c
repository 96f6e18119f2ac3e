#include "content/load/load.h"
#include "render/gfx/png_file.h"
#include "render/map/clips.h"
#include "rules/effects/effect_types.h"
#include "support/studio.h"

#include <string.h>

enum { START = 1000, FOE = BRAWL_HERO + 1 };

// One creature, and just enough of a Viewport to choose its picture.
typedef struct {
    Content *content;
    Scene scene;
    Ceremonies ceremonies;
    Viewport viewport;
    ActorView actor;
    ActorMovement movement;
} Stage;

static void stage_begin(Stage *stage, Content *content, const char *monster) {
    *stage = (Stage){.content = content, .scene.hero_class = fixture_find(content, KIND_CLASS, "warden")};
    stage->viewport = (Viewport){.content = content, .scene = &stage->scene, .sprites.content = content};
    stage->viewport.ceremonies = &stage->ceremonies;
    stage->actor = (ActorView){.id = FOE, .hp = 1, .awareness = AWARE_HUNTING};
    stage->actor.monster = monster ? fixture_find(content, KIND_MONSTER, monster) : 0;
}

static void stage_free(Stage *stage) {
    sprites_free(&stage->viewport.sprites);
    content_free(stage->content);
}

static ActorPicture picture_at(Stage *stage, int ms) {
    stage->viewport.now = (Millis)(START + ms);
    return clips_picture(&stage->viewport, &stage->actor, &stage->movement);
}

static void expect_cel(const Stage *stage, Cel cel, const char *name, int frame) {
    assert_non_null(cel.sprite);
    SpriteRef ref = (SpriteRef)(cel.sprite - stage->viewport.sprites.items);
    assert_string_equal(content_asset_name(stage->content, ASSET_SPRITE, ref), name);
    assert_int_equal(cel.frame % (cel.sprite ? cel.sprite->frames : 1), frame);
}

// Returns when the power is seen to fire.
static int begin_pose(Stage *stage, const char *animation, Pose kind) {
    stage->movement.pose = fixture_find(stage->content, KIND_ANIMATION, animation);
    const AnimationDef *pose = content_animation(stage->content, stage->movement.pose);
    stage->movement.pose_kind = kind;
    stage->movement.posing = (Period){START, pose->frames * pose->frame_ms};
    return pose->action_frame * pose->frame_ms;
}

static int count_decoded(const Stage *stage) {
    const Sprite *items = stage->viewport.sprites.items;
    int count = 0;
    for (int ref = 1; items && ref <= content_asset_count(stage->content, ASSET_SPRITE); ref++)
        count += items[ref].frames > 0;
    return count;
}

static void write_strip(const ScratchPath *mod, const char *file, int frames) {
    ScratchPath path = scratch_write(mod, file, "");
    SDL_Surface *strip = SDL_CreateRGBSurfaceWithFormat(0, frames * TILE, TILE, 32, SDL_PIXELFORMAT_RGBA8888);
    SDL_FillRect(strip, NULL, 0x00ff00ff);
    assert_true(png_file_write(strip, path.text));
    SDL_FreeSurface(strip);
}

static bool telegraphs(const Content *content, const CreatureDef *monster) {
    bool found = power_winds_up(content_power(content, monster->attack));
    EACH (const PowerRef, power, monster->powers)
        found |= power_winds_up(content_power(content, *power));
    EACH (const RefAmount, phase, monster->phases)
        found |= power_winds_up(content_power(content, phase->ref));
    return found;
}

static int count_missing(const Content *content, SpriteRef sprite, const Clip *clips, int count) {
    int missing = 0;
    for (int i = 0; i < count; i++)
        missing += !clip_find(content, sprite, clips[i]);
    if (missing)
        print_error("%s lacks %d of its clips\n", content_asset_name(content, ASSET_SPRITE, sprite), missing);
    return missing;
}

static void every_monster_that_telegraphs_has_a_wind_up_and_the_great_have_more(void **state) {
    (void)state;
    static const Clip CLIPS[] = {CLIP_WINDUP, CLIP_STRIKE, CLIP_HURT, CLIP_FALL};
    Content *content = fixture_content(NULL);
    RankRef unique = fixture_find(content, KIND_RANK, "unique");
    int missing = 0;
    int checked = 0;
    for (MonsterRef ref = 1; ref <= content_count(content, KIND_MONSTER); ref++) {
        const CreatureDef *monster = content_monster(content, ref);
        bool is_great =
            content_is_boss(content, monster) || monster->rank == unique || monster->side == SIDE_PARTY;
        int needed = is_great ? COUNT_OF(CLIPS) : telegraphs(content, monster);
        missing += count_missing(content, monster->sprite, CLIPS, needed);
        checked += needed > 0;
    }
    assert_int_equal(missing, 0);
    assert_true(checked > 50);
    content_free(content);
}

static void expect_same_clips(Stage *stage, SpriteRef sprite, SpriteRef model) {
    Sprites *sprites = &stage->viewport.sprites;
    for (Clip clip = 0; clip < CLIP_COUNT; clip++) {
        const Sprite *strip = sprites_get(sprites, clip_find(stage->content, sprite, clip));
        assert_non_null(strip);
        assert_int_equal(strip->frames, sprites_get(sprites, clip_find(stage->content, model, clip))->frames);
    }
}

static void every_hero_shows_every_weapon_and_armour_in_every_clip(void **state) {
    (void)state;
    Stage stage;
    stage_begin(&stage, fixture_content(NULL), NULL);
    const Content *content = stage.content;
    SpriteRef sword = content_find_asset(content, ASSET_SPRITE, "held_sword");
    SlotRef body = fixture_find(content, KIND_SLOT, "body");
    for (ClassRef hero = 1; hero <= content_count(content, KIND_CLASS); hero++)
        for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++) {
            const ItemDef *item = content_item(content, ref);
            stage.scene.hero_class = hero;
            Costume plain = costume_of(&stage.scene, content, &(ActorView){0});
            Costume worn =
                costume_of(&stage.scene, content, &(ActorView){.armour = ref, .weapon = ref, .drawn = 1});
            if (item->slot == body && worn.body == plain.body)
                fail_msg("%s has no outfit", item->head.id);
            expect_same_clips(&stage, worn.body, sword);
            expect_same_clips(&stage, worn.held, sword);
        }
    stage_free(&stage);
}

static void a_hero_strikes_at_the_action_frame_with_the_weapon_that_is_drawn(void **state) {
    (void)state;
    Stage stage;
    stage_begin(&stage, fixture_content(NULL), NULL);
    stage.actor.armour = fixture_find(stage.content, KIND_ITEM, "mail");
    stage.actor.weapon = fixture_find(stage.content, KIND_ITEM, "axe");
    assert_null(picture_at(&stage, 0).held.sprite);
    stage.actor.drawn = 1;
    int fires = begin_pose(&stage, "swing", POSE_SWING);
    expect_cel(&stage, picture_at(&stage, fires - 1).body, "warden.heavy.strike", 0);
    expect_cel(&stage, picture_at(&stage, fires).body, "warden.heavy.strike", 1);
    expect_cel(&stage, picture_at(&stage, fires).held, "held_axe.strike", 1);
    assert_int_equal(picture_at(&stage, stage.movement.posing.length).clip, CLIP_IDLE);
    stage_free(&stage);
}

static void a_dead_hero_falls_and_stays_down(void **state) {
    (void)state;
    Stage stage;
    stage_begin(&stage, fixture_content(NULL), NULL);
    stage.actor.hp = 0;
    stage.movement.falling = (Period){START, 500};
    expect_cel(&stage, picture_at(&stage, 0).body, "warden.plain.fall", 0);
    Cel lying = picture_at(&stage, 60000).body;
    expect_cel(&stage, lying, "warden.plain.fall", lying.sprite->frames - 1);
    stage_free(&stage);
}

static void a_clip_is_decoded_when_first_shown_and_a_wind_up_outlasts_a_blow(void **state) {
    (void)state;
    Stage stage;
    stage_begin(&stage, fixture_content(NULL), "bone_king");
    picture_at(&stage, 0);
    assert_int_equal(count_decoded(&stage), 1);
    stage.actor.conjuring = fixture_find(stage.content, KIND_POWER, "aimed_shot");
    stage.movement.hurt = (Period){START, 200};
    expect_cel(&stage, picture_at(&stage, 0).body, "bone_king.windup", 0);
    assert_int_equal(count_decoded(&stage), 2);
    stage.actor.conjuring = 0;
    expect_cel(&stage, picture_at(&stage, 0).body, "bone_king.hurt", 0);
    stage_free(&stage);
}

static void a_mods_one_strip_is_shown_whatever_happens_and_takes_no_clips_of_the_old(void **state) {
    (void)state;
    ScratchPath mod = scratch_make();
    write_strip(&mod, "assets/sprites/bone_king.png", 1);
    write_strip(&mod, "assets/sprites/warden.png", 1);
    Stage stage;
    stage_begin(&stage, fixture_content_with_mod(mod.text), "bone_king");
    stage.actor.weapon = fixture_find(stage.content, KIND_ITEM, "axe");
    stage.actor.drawn = 1;
    stage.actor.conjuring = fixture_find(stage.content, KIND_POWER, "aimed_shot");
    stage.movement = (ActorMovement){.walks = true, .glide.period = {START, 300}, .hurt = {START, 300}};
    begin_pose(&stage, "swing", POSE_SWING);
    for (int ms = 0; ms < 400; ms += 20) {
        expect_cel(&stage, picture_at(&stage, ms).body, "bone_king", 0);
        assert_int_equal(picture_at(&stage, ms).clip, CLIP_IDLE);
    }
    stage.actor.monster = 0;
    stage.actor.hp = 0;
    expect_cel(&stage, picture_at(&stage, 0).body, "warden", 0);
    assert_null(picture_at(&stage, 0).held.sprite);
    stage_free(&stage);
    scratch_remove(&mod);
}

static void a_mods_clips_need_no_record_but_may_name_their_action_frame(void **state) {
    (void)state;
    ScratchPath mod = scratch_make();
    write_strip(&mod, "assets/sprites/ogre.png", 1);
    write_strip(&mod, "assets/sprites/ogre.strike.png", 6);
    write_strip(&mod, "assets/sprites/ogre.walk.png", 4);
    scratch_write(&mod, "data/ogre.txt",
                  "[monster]\nid=ogre\nname=Ogre\nsprite=ogre\n\n"
                  "[animation]\nid=slow_swing\nmotion=pose\nframes=6\naction_frame=4\nframe_ms=50\n\n"
                  "[animation]\nid=quick_swing\nmotion=pose\nframes=4\naction_frame=1\nframe_ms=50\n");
    Stage stage;
    stage_begin(&stage, fixture_content_with_mod(mod.text), "ogre");
    expect_cel(&stage, picture_at(&stage, begin_pose(&stage, "quick_swing", POSE_CAST)).body, "ogre.strike",
               3);
    begin_pose(&stage, "slow_swing", POSE_SWING);
    for (int frame = 0; frame < 6; frame++)
        expect_cel(&stage, picture_at(&stage, frame * 50 + 25).body, "ogre.strike", frame);
    stage.movement = (ActorMovement){.walks = true, .hops = true, .glide.period = {START, 100}};
    for (int frame = 0; frame < 4; frame++) {
        stage.movement.second_foot = frame >= 2;
        expect_cel(&stage, picture_at(&stage, frame % 2 * 50 + 25).body, "ogre.walk", frame);
    }
    stage_free(&stage);
    scratch_remove(&mod);
}

static void an_outfit_that_no_hero_has_is_named(void **state) {
    (void)state;
    ScratchPath mod = scratch_make();
    scratch_write(&mod, "data/coats.txt",
                  "[item]\nid=good\nbase=mail\noutfit=Robe\n\n[item]\nid=bad\nbase=mail\noutfit=hevy\n");
    Diagnostics diagnostics = {0};
    const char *path = mod.text;
    Content *content = content_load(
        &(ContentSources){.base = SOURCE_DIR, .mods = &path, .mod_count = 1, .effects = &EFFECT_TYPES},
        &diagnostics);
    assert_int_equal(diagnostics.problems.count, 1);
    assert_int_equal(diagnostics.problems.items[0].place.line, 9);
    assert_non_null(strstr(diagnostics.problems.items[0].message, ".hevy.png"));
    diagnostics_free(&diagnostics);
    content_free(content);
    scratch_remove(&mod);
}

// The strip is pure green, as no hero is.
static void a_mods_one_strip_reaches_the_screen(void **state) {
    Studio *studio = *state;
    ScratchPath mod = scratch_make();
    const Brawl *brawl = &studio->brawl;
    SpriteRef hero =
        scene_actor_sprite(&brawl->scene, brawl->content, scene_actor(&brawl->scene, BRAWL_HERO));
    char file[sizeof mod.text];
    snprintf(file, sizeof file, "assets/sprites/%s.png",
             content_asset_name(brawl->content, ASSET_SPRITE, hero));
    write_strip(&mod, file, 2);
    Content *content = fixture_content_with_mod(mod.text);
    Renderer *own = studio->renderer;
    studio_draw(studio, (MapMarks){0});
    Rgb before = studio_average(studio, studio_near_hero(studio, 0, 0));
    studio->renderer = renderer_new(content);
    studio_draw(studio, (MapMarks){0});
    Rgb after = studio_average(studio, studio_near_hero(studio, 0, 0));
    assert_true(before[1] < 2 * before[0] && after[1] > 2 * after[0]);
    renderer_free(studio->renderer);
    studio->renderer = own;
    content_free(content);
    scratch_remove(&mod);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_monster_that_telegraphs_has_a_wind_up_and_the_great_have_more),
        cmocka_unit_test(every_hero_shows_every_weapon_and_armour_in_every_clip),
        cmocka_unit_test(a_hero_strikes_at_the_action_frame_with_the_weapon_that_is_drawn),
        cmocka_unit_test(a_dead_hero_falls_and_stays_down),
        cmocka_unit_test(a_clip_is_decoded_when_first_shown_and_a_wind_up_outlasts_a_blow),
        cmocka_unit_test(a_mods_one_strip_is_shown_whatever_happens_and_takes_no_clips_of_the_old),
        cmocka_unit_test(a_mods_clips_need_no_record_but_may_name_their_action_frame),
        cmocka_unit_test(an_outfit_that_no_hero_has_is_named),
        STUDIO_TEST(a_mods_one_strip_reaches_the_screen)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
