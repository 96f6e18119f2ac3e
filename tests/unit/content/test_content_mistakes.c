// Each mistake that a modder makes gives one problem, at its place, with its cause and the nearest valid
// word.
#include "base/platform/files.h"
#include "support/mods.h"

#include <string.h>

#define POWER "[power]\nkey=zap\n"
#define SCENARIO "[scenario]\nrow=\"####\"\nrow=\"#@.#\"\nrow=\"####\"\n"
#define PLOT "{\"id\": 777, \"guid\": \"00000000-0000-4000-8000-000000000777\",\n"
#define FLAGS(list) PLOT "\"flags\": [" list "]}"
#define DIALOGUE(list) PLOT "\"dialogue\": [" list "]}"
#define OPENING "{\"id\": \"hello\", \"text\": \"Hi\", \"speaker\": \"barkeep\""

typedef struct {
    const char *text, *place, *cause;
} Mistake;

// clang-format off
static const Mistake IN_RECORDS[] = {
    {POWER "cooldwon=3", "a.txt:3:1: error", "key 'cooldwon'; did you mean 'cooldown'?"},
    {POWER "empowered_raduis=2", ":3:1:", "did you mean 'empowered_radius'?"},
    {"\n[pwoer]\nkey=zap", ":2:2:", "record kind 'pwoer'; did you mean 'power'?"},
    {"[power\nkey=zap", ":1:7:", "expected ']'"},
    {"key=zap\nname=Zap", ":1:1:", "before any record"},
    {POWER "effect=damge,fire,3", ":3:8:", "effect 'damge'; did you mean 'damage'?"},
    {POWER "effect=damage,frie,3", ":3:15:", "did you mean 'fire'?"},
    {POWER "effect=damage,fire", ":3:19:", "a value is missing: 'damage' takes TYPE,FORMULA"},
    {POWER "effect=damage,fire,3,4", ":3:22:", "too many values"},
    {POWER "effect=siege,1", ":3:14:", "too many values"},
    {POWER "effect=heal,3,chnace=5", ":3:15:", "did you mean 'chance'?"},
    {POWER "effect=heal,2+spelpower", ":3:15:", "did you mean 'spellpower'?"},
    {POWER "effect=heal,2+", ":3:15:", "expected a number"},
    {POWER "effect=heal,1,if=traget.hp", ":3:18:", "did you mean 'target'?"},
    {POWER "effect=flag,42", ":3:13:", "unknown flag '42'"},
    {POWER "on_hit=modify,hit,1", ":3:8:", "only in a power's 'effect'"},
    {POWER "on_hurt=set_damage,0", ":3:9:", "only in 'before_damage' and 'before_hurt'"},
    {"[overlay]\nid=keen\ndamage=amount+amount/2", ":3:8:", "'amount' only once"},
    {"[overlay]\nid=keen\nfits=kind(spel)", ":3:11:", "did you mean 'spell'?"},
    {POWER "homing=ture", ":3:8:", "did you mean 'true'?"},
    {POWER "target_type=hostile|grund", ":3:21:", "did you mean 'ground'?"},
    {POWER "target_type=0x10", ":3:13:", "cannot make '0x10'"},
    {POWER "range 5", ":3:6:", "missing '='; did you mean 'range=5'?"},
    {POWER "range=far", ":3:7:", "'far'"},
{POWER "auto_draw=far", ":3:11:", "which is text"},
    {POWER "range=2.5", ":3:7:", "which is a decimal"},
    {POWER "cooldown=3s", ":3:10:", "leave out the unit"},
    {POWER "cooldown=-1", ":3:10:", "which is negative"},
    {POWER "range=1,2", ":3:7:", "too many values"},
    {POWER "auto_draw=1+level/5", ":3:11:", "a plain number, not a formula"},
    {POWER "auto_draw=level/5", ":3:11:", "a plain number, not a formula"},
    {POWER "cooldown=1d4", ":3:10:", "'cooldown' cannot roll dice"},
{POWER "radius=target.level", ":3:8:", "cannot read the target"},
{POWER "radius=6*2", ":3:8:", "from 0 to 10, and this is always 12"},
{POWER "conjure=levle*2", ":3:9:", "did you mean 'level'?"},
{POWER "needs=1d2==1", ":3:7:", "cannot roll dice"},
{POWER "target=self\nneeds=distance>1", ":4:7:", "is not aimed"},
{POWER "why=No.", ":3:5: warning", "does nothing without 'needs'"},
{POWER "modify=p,1d4", ":3:10:", "cannot roll dice"},
{POWER "modify=max_hp,hp", ":3:15:", "cannot depend on what is in that pool"},
    {POWER "effect=heal,3,chance=10+1d6", ":3:22:", "cannot roll dice"},
    {POWER "effect=heal,3,if=hp>3 && hp<9", ":3:23:", "write 'and'"},
    {POWER "effect=heal,3,if=(hp>3 || hp<9)", ":3:24:", "write 'or'"},
    {POWER "effect=heal,3,if=!drawn", ":3:18:", "write 'not'"},
    {POWER "effect=heal,3,if=hp<>3", ":3:21:", "write '!='"},
    {POWER "effect=heal,max_hp*25%", ":3:22:", "for a percentage"},
    {"[monster]\nid=imp\nhp=30", ":3:1:", "did you mean 'max_hp'?"},
    {POWER "effect=heal,level/0", ":3:13: warning", "always divides by zero"},
    {POWER "effect=heal,1+9/(level-level)", ":3:13: warning", "always divides by zero"},
    {POWER "cost=mana,hp/(1d2/3)", ":3:11: warning", "always divides by zero"},
    {POWER "effect=damage,fire,level*(1/2)", ":3:8: warning", "always 0, since division drops"},
    {POWER "effect=heal,3,if=1d6>6", ":3:8: warning", "never true"},
    {POWER "effect=heal,3,chance=0", ":3:8: warning", "its chance is 0"},
    {POWER "radius=1\neffect=teleport\neffect=heal,1", ":4:8: warning", "add to=self"},
    {POWER "name=The #one", ":3:10: warning", "this '#' starts a comment"},
    {POWER "effect=say,Go to #hell", ":3:18: warning", "this '#' starts a comment"},
    {POWER "mode=chnage", ":3:6:", "did you mean 'change'?"},
    {"[power]\nkey=firebal\nradius=3", ":2:5: error", "no power is called 'firebal'; did you mean 'fireball'?"},
    {"[power]\nkey=knight\neffect=heal,1", ":2:5: warning", "did you mean 'blight'?"},
    {"[power]\nkey=frieball\neffect=damage,fire,9", ":2:5: error", "did you mean 'fireball'?"},
    {"[power]\nkey=firebal\nname=Big\nmode=change", ":2:5: error", "did you mean 'fireball'?"},
    {"[monster]\nid=skeletn\nmax_hp=50", ":2:4: error", "did you mean 'skeleton'?"},
    {"[class]\nid=rangr\npower+=fireball", ":2:4: error", "did you mean 'ranger'?"},
    {"[item]\nid=health_potions\nprice=1", ":2:4: error", "did you mean 'health_potion'?"},
    {"[power]\nkey=envenom\nname=Deadly Poison\neffect=status,poisoned,5", ":2:5: warning", "changes the game's 'envenom'"},
    {"[damage_type]\nid=fire\nmode=add", ":2:4: error", "choose another id"},
    {"[floor]\nid=fork\nafter=crypt_1\nrow=\"#>.<.>#\"", ":4:11: warning", "one way down"},
    {"[vault]\nid=nook\nrow=\"#<.v#\"\nlegend=v,entry", ":3:9: warning", "one entry"},
    {"[vault]\nid=nook\nrow=\"#a#\"\nlegend=a,mix,\"a.\"", ":4:8: warning", "at most 4 deep"},
    {"[power]\nid=900\ntype=fixed\nicon=3\nrequires_mp=4\nnew_state=cast\nface=true", ":5:1:",
     "written for Flare, whose keys are not ours; for 'requires_mp' write cost=mana,N"},
    {POWER "range=13", ":3:7:", "from 0 to 12"},
    {POWER "range+=1", ":3:1:", "not a list"},
    {POWER "cost=mana,3,4", ":3:13:", "too many values"},
    {POWER "sfx=hael", ":3:5:", "unknown sound 'hael'; did you mean 'heal'?"},
    {POWER "sfx=heal.wav", ":3:5:", "did you mean 'heal'?"},
    {POWER "sfx=Heal", ":3:5:", "wrong letter case; did you mean 'heal'?"},
    {POWER "icon=firebal", ":3:6:", "unknown picture 'firebal'; did you mean 'fireball'?"},
    {POWER "gfx=hael", ":3:5:", "unknown animation 'hael'; did you mean 'heal'?"},
    {POWER "type=misile", ":3:6:", "did you mean 'missile'?"},
    {POWER "name=\"\xc3\xa9\"\n\tuse = chanel", ":4:8:", "did you mean 'channel'?"},
    {POWER "name=Caf\xe9", ":3:9:", "not UTF-8"},
    {POWER "name=\"Zap # why", ":3:6:", "never closed"},
    {POWER "\x1b[32mrange=1", ":3:1:", "control character 0x1b"},
    {POWER "name=\xc2\x9b" "2J", ":3:6:", "control character 0x9b"},
    {POWER "range=1\nrange=2", ":4:1: warning", "already set"},
    {POWER "key=zip", ":3:1: error", "is a [kind] line missing"},
    {POWER POWER, ":4:5:", "duplicate power id 'zap'"},
    {POWER "effect=power,zap", ":3:8:", "a loop of 'power' effects"},
    {POWER "base=zip\n[power]\nkey=zip\nbase=zap", ":6:6:", "a loop of 'base' references"},
    {"[power]\nid=zap", ":2:4:", "a word goes in key="},
    {"[power]\nname=Zap", ":1:1:", "needs an id or a key"},
    {"[monster]\nid=two words", ":2:4:", "cannot be an id"},
    {"[monster]\nid=imp\npower=shooot", ":3:7:", "unknown power 'shooot'; did you mean 'shoot'?"},
    {"[monster]\nid=imp\ncooldown=2", ":3:1:", "a key of [power], but this line is in a [monster]"},
    {"[monster]\nid=imp\nmax_hp=0", ":3:8:", "from 1 to"},
    {"[monster]\nid=skeletn\nremove=true", ":2:4:", "did you mean 'skeleton'?"},
    {POWER "target=area\nradius=1\nconjure=19\n[monster]\nid=imp\npower=zap", ":8:7: warning", "lasts 95 ticks"},
    {"[hazard]\nid=bomb\ntrigger=timer", ":3:9:", "needs a 'duration'"},
    {"[reaction]\nid=fizz\ndamage=fire", ":1:1:", "either 'terrain' or 'hazard'"},
    {"[discipline]\nid=fifth", ":1:1:", "at most 4"},
    {"[rules]\nattack=", ":2:8:", "the power is missing"},
    {"[floor]\nid=cellar\ndepth=1", ":3:7:", "is already at depth 1"},
    {"[floor]\nid=cellar", ":1:1:", "needs a 'depth'"},
    {"[floor]\nid=cellar\nafter=cellar", ":3:7:", "a loop of 'after'"},
    {"[vault]\nid=nook\nrow=\"###\"\nrow=\"#.\"", ":4:5:", "this row is 2 long"},
    {"[vault]\nid=nook\nrow=\"#`#\"", ":3:7:", "no legend explains '`'"},
    {"[vault]\nid=nook\nrow=...", ":3:5:", "double quotes"},
    {SCENARIO "do=mvoe e", ":5:4:", "did you mean 'move'?"},
    {SCENARIO "expect=b.hp == 1", ":5:1:", "no creature is 'b'"},
    {SCENARIO "spawn=a,skeleton", ":5:7:", "not drawn"},
    {"[scenario]\nrow=\"...\"", ":2:5:", "exactly one '@'"}};

static const Mistake IN_PLOTS[] = {
    {PLOT "\"name\": \"A\"} junk", "777.json:2:14: error", "nothing may follow"},
    {PLOT "\"name\": \"A\",\n}", ":2:12:", "no comma after the last value"},
    {FLAGS("{\"id\": 1}, "), ":2:20:", "no comma after the last value"},
    {PLOT "  // a note\n}", ":2:3:", "JSON has no comments"},
    {PLOT "\"name\": \"\\u001b[2J\"}", ":2:10:", "control character"},
    {PLOT "\"name\" \"A\"}", ":2:8:", "not valid JSON"},
    {PLOT "\"name\": \"A\", \"name\": \"B\"}", ":2:14:", "given twice"},
    {PLOT "\"nmae\": {\"x\": [1, \"]\"]}}", ":2:1:", "did you mean 'name'?"},
    {PLOT "\"flags\": 3}", ":2:10:", "needs a list"},
    {"{\"id\": 777,\n\"guid\": \"nonsense\"}", ":2:10:", "not a GUID"},
    {"{\"id\": 777}", ":1:1:", "needs the key 'guid'"},
    {FLAGS("{\"id\": 1.5}"), ":2:18:", "which is a decimal"},
    {FLAGS("{\"id\": 512}"), ":2:18:", "from 0 to 511"},
    {FLAGS("{\"id\": 1}, {\"id\": 1}"), ":2:29:", "duplicate flag id"},
    {FLAGS("{\"id\": 256}"), ":2:11:", "needs \"when\""},
    {FLAGS("{\"id\": 1, \"name\": \"done\", \"on_set\": [\"flag,dnoe\"]}"), ":2:54:", "did you mean '777:done'?"},
    {FLAGS("{\"id\": 256, \"name\": \"a\", \"when\": \"1\"}, {\"id\": 1, \"on_set\": [\"flag,a\"]}"), ":2:77:", "cannot be set"},
    {FLAGS("{\"id\": 256, \"name\": \"a\", \"when\": \"not flag(a)\"}"), ":2:45:", "a loop of defined flags"},
    {DIALOGUE(OPENING ",\n\"choices\": [{\"text\": \"Bye\", \"next\": \"helo\"}]}"), ":3:38:", "did you mean 'hello'?"},
    {FLAGS("{\"id\": 1, \"name\": \"a\", \"on_set\": [\"flag,b\"]},\n{\"id\": 2, \"name\": \"b\", \"on_set\": [\"flag,a\"]}"),
     "777.json:3:36: error", "a loop of flag setters: 'a' leads back here"},
    {FLAGS("{\"id\": 1, \"name\": \"a\"},\n{\"id\": 256, \"when\": \"flag(a)\"}"), "777.json:3:27: warning", "nothing ever sets it"},
    {FLAGS("{\"id\": 1, \"name\": \"a\"}, {\"id\": 2, \"on_set\": [\"clear_flag,a\"]},\n{\"id\": 256, \"when\": \"a\"}"),
     "777.json:3:22: warning", "nothing ever sets it"},
    {FLAGS("\n{\"id\": 256, \"when\": \"flag(12345:retruned)\"}"), "777.json:3:27: error", "unknown flag '12345:retruned'"},
    {DIALOGUE("\n" OPENING ", \"choices\": [{\"text\": \"Again\", \"next\": \"hello\"}]}"), "777.json:3:9: error", "'hello' cannot be left"},
    {DIALOGUE(OPENING ",\n\"choices\": [{\"text\": \"Pay\", \"needs\": \"gold\"}]}"), "777.json:3:39: error", "in \"why\""},
    {DIALOGUE(OPENING "},\n{\"id\": \"lost\", \"text\": \"?\"}"), ":3:9:", "'lost' is unreachable"}};
// clang-format on

static void expect_each(const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++) {
        Modded modded = modded_load(mistakes[i].text, NULL);
        modded_expect(&modded, mistakes[i].place, mistakes[i].cause);
        if (modded.diagnostics.problems.count != 1)
            modded_expect(&modded, "only one problem for", mistakes[i].text);
        assert_non_null(modded.diagnostics.problems.items[0].excerpt.word);
        assert_int_equal(modded.content != NULL, strstr(mistakes[i].place, "warning") != NULL);
        modded_free(&modded);
    }
}

static void mistakes_in_records_are_located(void **state) {
    (void)state;
    expect_each(IN_RECORDS, COUNT_OF(IN_RECORDS));
}

static void mistakes_in_plots_are_located(void **state) {
    (void)state;
    expect_each(IN_PLOTS, COUNT_OF(IN_PLOTS));
}

static void one_pass_reports_every_stage_in_file_order(void **state) {
    (void)state;
    Modded modded =
        modded_load(POWER "effect=power,zap\nsfx=hael\nrnage=1\n[power]\nkey=heir\nbase=zap", NULL);
    assert_int_equal(modded.diagnostics.error_count, 3);
    for (int i = 0; i < 3; i++)
        assert_int_equal(modded.diagnostics.problems.items[i].place.line, 3 + i);
    modded_free(&modded);
}

static void two_mods_setting_one_key_get_a_warning_that_names_both(void **state) {
    (void)state;
    Modded modded = modded_load("[power]\nid=8\ncooldown=1\nrange=2", "[power]\nid=8\n\ncooldown=2\nnoise=1");
    modded_expect(&modded, "second/data/a.txt:4:1: warning", "first/data/a.txt:3");
    assert_int_equal(modded.diagnostics.problems.count, 1);
    modded_free(&modded);
}

static void a_guid_belongs_to_one_plot(void **state) {
    (void)state;
    Modded modded = modded_load(PLOT "\"name\": \"A\"}", NULL);
    scratch_write(&modded.folder, "first/data/plots/778.json",
                  "{\"id\": 778, \"guid\": \"00000000-0000-4000-8000-000000000777\"}");
    scratch_write(&modded.folder, "first/data/plots/779.json",
                  "{\"id\": 777, \"guid\": \"00000000-0000-4000-8000-000000000779\"}");
    modded_reload(&modded, (const char *[]){"first"}, 1);
    modded_expect(&modded, "778.json:1:8: error", "777.json:1 has already taken");
    modded_expect(&modded, "779.json:1:8: error", "duplicate plot id '777'");
    modded_free(&modded);
}

static void what_is_not_a_mod_says_so(void **state) {
    (void)state;
    Modded modded = modded_load("", NULL);
    ScratchPath wide = scratch_path(&modded.folder, "first/data/a.txt");
    assert_true(files_write_durably(wide.text, NULL, "\xff\xfe[\0p\0", 6));
    scratch_write(&modded.folder, "fake.zip", "not a zip");
    scratch_write(&modded.folder, "capital/Data/a.txt", "");
    modded_reload(&modded, (const char *[]){"first", "absent", "fake.zip", "capital"}, 4);
    modded_expect(&modded, "a.txt:1:1: error", "UTF-16");
    modded_expect(&modded, "absent:1:1: error", "cannot open");
    modded_expect(&modded, "fake.zip:1:1: error", "cannot open");
    modded_expect(&modded, "capital/Data:1:1: error", "did you mean 'data'?");
    modded_free(&modded);
}

static void a_long_chain_of_bases_is_an_error_and_not_a_crash(void **state) {
    (void)state;
    Arena arena = {0};
    Modded modded = modded_load("[monster]\nid=m3000\n", NULL);
    ScratchPath file = scratch_path(&modded.folder, "first/data/a.txt");
    for (int i = 0; i < 3000; i++) {
        const char *record = text_format(&arena, "[monster]\nid=m%d\nbase=m%d\n", i, i + 1);
        assert_true(files_append(file.text, record, strlen(record)));
    }
    modded_reload(&modded, (const char *[]){"first"}, 1);
    modded_expect(&modded, "error", "at most 64 long");
    arena_free(&arena);
    modded_free(&modded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_records_are_located),
        cmocka_unit_test(mistakes_in_plots_are_located),
        cmocka_unit_test(one_pass_reports_every_stage_in_file_order),
        cmocka_unit_test(two_mods_setting_one_key_get_a_warning_that_names_both),
        cmocka_unit_test(a_guid_belongs_to_one_plot),
        cmocka_unit_test(what_is_not_a_mod_says_so),
        cmocka_unit_test(a_long_chain_of_bases_is_an_error_and_not_a_crash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
