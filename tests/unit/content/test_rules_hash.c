// Journals are stamped with what affects the rules, and nothing else.
#include "content/rules_hash.h"
#include "save/run_store.h"
#include "support/mods.h"
#include "support/played.h"

#include <string.h>

typedef struct {
    const char *one, *other; // two mods
} Pair;

#define POWER "[power]\nkey=t_test\n"
#define PLOT(members) "{\"id\":777,\"guid\":\"00000000-0000-4000-8000-000000000777\"," members "}"
#define NODE(members) PLOT("\"dialogue\":[{\"id\":\"a\",\"speaker\":\"barkeep\"," members "}]")
#define FLAGS(first, second)                                                                                 \
    PLOT("\"flags\":[{\"id\":1,\"name\":\"" first "\"},{\"id\":2,\"name\":\"" second "\"}]")

static bool hash_alike(Pair pair) {
    Modded one = modded_load(pair.one, NULL);
    Modded other = modded_load(pair.other, NULL);
    if (!one.content || !other.content)
        fail_msg("this does not load: %s", one.content ? pair.other : pair.one);
    bool alike = content_rules_hash(one.content) == content_rules_hash(other.content);
    modded_free(&one);
    modded_free(&other);
    return alike;
}

static void comments_words_art_and_sound_do_not_count(void **state) {
    (void)state;
    static const Pair PAIRS[] = {
        {"", "# A comment\n\n[text]\nenglish=Continue\ntext=Go on\n"},
        {"", "[monster]\nid=rat\nname=Mouse\ndescription=Small.\nsprite=unknown_creature\nproper=true\n"},
        {"", "[animation]\nid=t_new\n[power]\nid=8\ngfx=t_new\nsfx=ui_move\nicon=unknown_power\n"},
        {POWER "cooldown=3\nrange=4\neffect=heal,2+1\n",
         POWER "effect = Heal, 2 + 1\r\nrange=4\ncooldown=3 # x\n"},
        {POWER "effect=say,Hello, you,chance=50\n", POWER "effect=say,Good day,chance=50\n"},
        {POWER "effect=heal,2\n", POWER "effect=heal,2,says=Mends a little,quiet=true\n"},
        {"[hazard]\nid=t_lamp\nlight=ff0000,50,20\n", "[hazard]\nid=t_lamp\nlight=00ff00,90,30\n"},
        {NODE("\"text\":\"Hm.\",\"topic\":\"Ale\""), NODE("\"topic\":\"Beer\",\"text\":\"Well.\"")}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        if (!hash_alike(PAIRS[i]))
            fail_msg("this counted: %s", PAIRS[i].other);
}

static void whatever_the_rules_read_counts(void **state) {
    (void)state;
    static const Pair PAIRS[] = {
        {"", "[monster]\nid=rat\nxp=999\n"},
        {"", "[monster]\nid=t_new\n"},
        {POWER "cooldown=3\nrange=4\n", POWER "cooldown=4\nrange=3\n"},
        {POWER "cooldown=3\n", POWER "empowered_cooldown=3\n"},
        {POWER "effect=heal,2\neffect=push,1\n", POWER "effect=push,1\neffect=heal,2\n"},
        {POWER "effect=say,Hello,chance=50\n", POWER "effect=say,Hello,chance=60\n"},
        {"[hazard]\nid=t_lamp\n", "[hazard]\nid=t_lamp\nlight=00ff00,90,30\n"}, // it wakes sleepers
        {NODE("\"text\":\"Hm.\""), NODE("\"text\":\"Hm.\",\"topic\":\"Ale\"")},
        {FLAGS("t_one", "t_two"), FLAGS("t_two", "t_one")}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        if (hash_alike(PAIRS[i]))
            fail_msg("this did not count: %s", PAIRS[i].other);
}

static Content *with_everything_renamed(const Content *content) {
    Arena arena = {0};
    VEC(char) mod = {0};
    for (DefKind kind = KIND_DAMAGE_TYPE; kind <= KIND_CHANGE; kind++)
        for (DefRef ref = 1; ref <= content_count(content, kind); ref++) {
            const char *id = content_head(content, kind, ref)->id;
            const char *record = text_format(
                &arena, "[%s]\n%s=%s\nname=Thing %d\ndescription=Reworded.\n", content_kind_name(kind),
                kind == KIND_POWER && !char_is_digit(*id) ? "key" : "id", id, ref);
            while (*record)
                VEC_PUSH(mod, *record++);
        }
    VEC_PUSH(mod, '\0');
    Content *renamed = fixture_content(mod.items);
    VEC_FREE(mod);
    arena_free(&arena);
    return renamed;
}

static void a_journal_replays_with_everything_renamed(void **state) {
    Content *renamed = with_everything_renamed(*state);
    for (ClassRef hero_class = 1; hero_class <= content_count(*state, KIND_CLASS); hero_class++) {
        ScratchPath folder = scratch_make();
        SaveNotice notice = {0};
        Played played = played_start(*state, hero_class, (uint64_t)hero_class);
        RunStore *store = run_store_create(folder.text, played.game, &notice);
        for (int step = fixture_repeats(400); step > 0 && !played_is_over(&played); step--)
            run_store_record(store, played.game, played_step(&played), &notice);
        run_store_close(store);
        RunView replayed = run_replay(scratch_path(&folder, "run-1.journal").text, renamed, &notice);
        assert_string_equal(save_notice_english(&notice), "");
        assert_int_equal(replayed.turn, game_run(played.game).turn);
        played_free(&played);
        scratch_remove(&folder);
    }
    content_free(renamed);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(comments_words_art_and_sound_do_not_count),
                                       cmocka_unit_test(whatever_the_rules_read_counts),
                                       cmocka_unit_test(a_journal_replays_with_everything_renamed)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
