// Reading, merging and linking data that is correct.
#include "content/describe.h"
#include "content/mods/asset_files.h"
#include "support/mods.h"

#include <string.h>

static const PowerDef *power_named(const Content *content, const char *id) {
    return content_power(content, fixture_find(content, KIND_POWER, id));
}

static const CreatureDef *monster_named(const Content *content, const char *id) {
    return content_monster(content, fixture_find(content, KIND_MONSTER, id));
}

static Modded load_cleanly(const char *first, const char *second) {
    Modded modded = modded_load(first, second);
    fixture_expect_no_errors(&modded.diagnostics);
    return modded;
}

static char *describe_power(const char *records, const char *id) {
    Content *content = fixture_content(records);
    cJSON *json = content_describe(content, KIND_POWER, fixture_find(content, KIND_POWER, id));
    char *text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    content_free(content);
    return text;
}

static void a_messy_file_equals_a_clean_one(void **state) {
    (void)state;
    char *clean =
        describe_power("[power]\nkey=zap\nname=Zap # 1\ntype=missile\nhoming=true\ncost=mana,5\n"
                       "description=\"Big # one, really\"\ngfx=heal\ngfx=heal\ntarget_type=hostile,ground\n"
                       "effect=damage,fire,max(1,2),chance=50\n",
                       "zap");
    char *messy = describe_power(
        "\xef\xbb\xbf# A comment\r\n\r\n  [ POWER ]  # another\r\n\tKey = ZAP\r\nNAME =  Zap  \r\n"
        "Type=Missile\t# why\r\nhoming\xc2\xa0= 1\r\ncost = MANA , 5\r\n"
        "description = \"Big # one, really\" # cut\r\ngfx = HEAL , heal\r\ntarget_type = 0x24\r\n"
        "Effect = Damage , Fire , MAX( 1 , 2 ) , Chance = 50",
        "zap");
    assert_string_equal(messy, clean);
    assert_non_null(strstr(clean, "\"description\":\"Big # one, really\""));
    assert_non_null(strstr(clean, "\"effect\":[\"damage,fire,max(1,2),chance=50\"]"));
    assert_non_null(strstr(clean, "\"range\":5"));
    cJSON_free(clean);
    cJSON_free(messy);
}

static void a_later_mod_changes_only_the_keys_it_names(void **state) {
    (void)state;
    Modded modded =
        load_cleanly("[power]\nid=7001\nkey=zap\nrange=3\ncooldown=2\neffect=heal,1\ngfx=heal\nsfx=heal\n"
                     "[power]\nkey=zip\neffect=heal,1\neffect=heal,2\n[monster]\nid=gone\n",
                     "[power]\nkey=zap\nrange=4\neffect+=push,2\ngfx=\nsfx=none\n"
                     "[power]\nkey=zip\neffect=pull,1\n[monster]\nid=gone\nremove=true\n");
    const PowerDef *zap = power_named(modded.content, "7001");
    assert_ptr_equal(zap, power_named(modded.content, "ZAP"));
    assert_int_equal(zap->range, 4);
    assert_int_equal(zap->cooldown, 2);
    assert_int_equal(zap->effects.count, 2);
    assert_int_equal(zap->effects.items[1].kind, EFFECT_PUSH);
    assert_int_equal(zap->gfx.count + zap->sfx, 0);
    assert_int_equal(power_named(modded.content, "zip")->effects.count, 1);
    assert_int_equal(content_find(modded.content, KIND_MONSTER, "gone"), 0);
    modded_free(&modded);
}

static void an_heir_follows_its_base_as_mods_leave_it(void **state) {
    (void)state;
    Modded modded = load_cleanly("[monster]\nid=heir\nbase=elder\nspeed=3\nresist+=ice,10\n"
                                 "[monster]\nid=elder\nname=Elder\nmax_hp=7\nresist=fire,50\n",
                                 "[monster]\nid=elder\nmax_hp=9\n");
    const CreatureDef *heir = monster_named(modded.content, "heir");
    assert_string_equal(heir->head.name, "Elder");
    assert_int_equal(heir->stats[STAT_MAX_HP], 9);
    assert_int_equal(heir->stats[STAT_SPEED], 3);
    assert_int_equal(heir->traits.modifiers.count, 2);
    assert_int_equal(heir->traits.modifiers.items[0].stat, content_find_stat(modded.content, "resist_fire"));
    assert_int_equal(monster_named(modded.content, "elder")->stats[STAT_SPEED], 5);
    assert_string_equal(content_asset_name(modded.content, ASSET_SPRITE, heir->sprite), "unknown_creature");
    modded_free(&modded);
}

static void types_and_other_keys_supply_defaults(void **state) {
    (void)state;
    Content *content = fixture_content("[type]\nid=ray\nname=Ray\nhandler=beam\nrange=9\nvalue_is=damage\n"
                                       "[power]\nkey=zap\ntype=ray\nkind=spell\nvalue=3\neffect=push,1\n"
                                       "[power]\nkey=hum\nuse=sustained\neffect=modify,hit,5\n");
    const PowerDef *zap = power_named(content, "zap");
    assert_string_equal(zap->head.name, "zap");
    assert_int_equal(zap->range, 9);
    assert_int_equal(zap->shape, SHAPE_LINE);
    assert_int_equal(zap->auto_draw, DRAW_STOW);
    assert_int_equal(zap->target_type, WHO_HOSTILE);
    assert_int_equal(zap->effects.items[0].kind, EFFECT_DAMAGE);
    assert_null(zap->empowered);
    assert_int_equal(power_named(content, "hum")->target, TARGET_SELF);
    assert_int_equal(power_named(content, "hum")->traits.modifiers.items[0].amount, 5);
    content_free(content);
}

static void a_sigil_adds_effects_and_replaces_other_keys(void **state) {
    (void)state;
    Content *content = fixture_content("[power]\nkey=zap\nempowered_effect=siege\nempowered_radius=2\n"
                                       "radius=1\nrange=7\neffect=heal,1\n");
    const PowerDef *zap = power_named(content, "zap");
    assert_int_equal(zap->radius, 1);
    assert_int_equal(zap->effects.count, 1);
    assert_int_equal(zap->empowered->radius, 2);
    assert_int_equal(zap->empowered->range, 7);
    assert_int_equal(zap->empowered->effects.count, 2);
    assert_int_equal(zap->empowered->effects.items[1].kind, EFFECT_SIEGE);
    content_free(content);
}

static void a_key_alone_gives_a_stable_number(void **state) {
    (void)state;
    Content *alone = fixture_content("[power]\nkey=zap\n");
    Content *crowded = fixture_content("[power]\nkey=zip\n[power]\nkey=zap\n");
    assert_int_equal(power_named(alone, "zap")->number, power_named(crowded, "zap")->number);
    assert_true(power_named(alone, "zap")->number >= 1000000);
    assert_true(alone->hash != crowded->hash);
    content_free(alone);
    content_free(crowded);
}

static void after_inserts_a_floor(void **state) {
    (void)state;
    Content *content =
        fixture_content("[floor]\nid=deeper\nafter=cellar\n[floor]\nid=cellar\nafter=crypt_1\n");
    const char *const order[] = {"camp", "crypt_1", "cellar", "deeper", "crypt_2"};
    for (int depth = 0; depth < COUNT_OF(order); depth++)
        assert_string_equal(content_floor(content, content_floor_at(content, depth))->head.id, order[depth]);
    assert_int_equal(content_floor(content, content_floor_at(content, 3))->theme,
                     content_floor(content, content_floor_at(content, 1))->theme);
    content_free(content);
}

static void flags_are_named_by_key_or_by_plot_and_name(void **state) {
    (void)state;
    Modded modded =
        load_cleanly("[power]\nkey=zap\neffect=flag,7770001\neffect=flag,777:done\n"
                     "effect=flag,00000000-0000-4000-8000-00000000abcd:DONE\n",
                     "{\"id\": 777, \"guid\": \"00000000-0000-4000-8000-00000000ABCD\", \"flags\": [\n"
                     "{\"id\": 256, \"when\": \"flag(done) and done\"}, {\"id\": 1, \"name\": \"done\", "
                     "\"on_set\": [\"say,One, two\"]}]}");
    const char *guid = "00000000-0000-4000-8000-00000000abcd";
    const PlotDef *plot = content_plot(modded.content, fixture_find(modded.content, KIND_PLOT, guid));
    assert_true(plot->guid_hash == hash_bytes(HASH_START, guid, strlen(guid)));
    assert_int_equal(power_named(modded.content, "zap")->effects.count, 3);
    EACH (const Effect, effect, power_named(modded.content, "zap")->effects)
        assert_int_equal(effect->number, 7770001);
    assert_int_equal(formula_symbol(&content_flag(modded.content, 777000256)->when, 1)->argument, 7770001);
    assert_string_equal(content_flag(modded.content, 7770001)->on_set.items[0].text, "One, two");
    assert_null(content_flag(modded.content, 7770002));
    modded_free(&modded);
}

static void a_mod_changes_only_the_members_of_a_plot_that_it_gives(void **state) {
    (void)state;
    Modded modded =
        load_cleanly("{\"id\": 777, \"guid\": \"00000000-0000-4000-8000-000000000777\", \"name\": \"Kept\", "
                     "\"flags\": [{\"id\": 1}]}",
                     "{\"id\": 777, \"guid\": \"00000000-0000-4000-8000-000000000777\", \"flags\": []}");
    const PlotDef *plot = content_plot(modded.content, fixture_find(modded.content, KIND_PLOT, "777"));
    assert_string_equal(plot->head.name, "Kept");
    assert_int_equal(plot->flags.count, 0);
    modded_free(&modded);
}

// The zip holds zipped/mod.txt, data/a.txt with the power `zipped`, and a stand-in for the sound `heal`.
static void a_zip_with_a_top_folder_is_a_mod(void **state) {
    (void)state;
    Content *content = fixture_content_with_mod(SOURCE_DIR "/tests/fixtures/mods/zipped.zip");
    Content *twin = fixture_content_with_mod(SOURCE_DIR "/tests/fixtures/mods/zipped.zip");
    content_free(twin);
    AssetFile file = content_read_asset(content, ASSET_SOUND, power_named(content, "zipped")->sfx);
    assert_int_equal(file.size, 6);
    assert_memory_equal(file.bytes, "modded", file.size);
    free(file.bytes);
    file = content_read_asset(content, ASSET_SOUND, content_find_asset(content, ASSET_SOUND, "potion"));
    assert_int_equal(file.format, FORMAT_WAV);
    free(file.bytes);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_messy_file_equals_a_clean_one),
        cmocka_unit_test(a_later_mod_changes_only_the_keys_it_names),
        cmocka_unit_test(an_heir_follows_its_base_as_mods_leave_it),
        cmocka_unit_test(types_and_other_keys_supply_defaults),
        cmocka_unit_test(a_sigil_adds_effects_and_replaces_other_keys),
        cmocka_unit_test(a_key_alone_gives_a_stable_number),
        cmocka_unit_test(after_inserts_a_floor),
        cmocka_unit_test(flags_are_named_by_key_or_by_plot_and_name),
        cmocka_unit_test(a_mod_changes_only_the_members_of_a_plot_that_it_gives),
        cmocka_unit_test(a_zip_with_a_top_folder_is_a_mod)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
