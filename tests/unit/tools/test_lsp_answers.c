// What the language server says about data. In the texts here, ^ marks the cursor.
#include "content/load/store.h"
#include "content/schema/kinds.h"
#include "support/editor.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

#define POWER "[power]\nkey=zap\n"
#define PLOT                                                                                                 \
    "{\"id\":777,\"guid\":\"40f50be2-7e71-531a-8ef4-000000000777\",\"flags\":[{\"id\":1,\"name\":\"met\"}],"
#define TALK PLOT "\"dialogue\":[{\"id\":\"hello\",\"speaker\":\"skeleton\",\"text\":\"é\","

static int set_up(void **state) {
    Editor *editor = *state = editor_start();
    scratch_write(&editor->folder, "mod/mod.txt", "name=Mine\n");
    return 0;
}

static int tear_down(void **state) {
    editor_free(*state);
    return 0;
}

static void expect_in(const char *text, const char *wanted) {
    if (!text || !strstr(text, wanted))
        fail_msg("'%s' is not in:\n%s", wanted, text ? text : "nothing");
}

static const cJSON *ask_in(Editor *editor, const char *method, const char *name, const char *marked) {
    const char *mark = strchr(marked, '^');
    Point at = {0, 0};
    for (const char *c = marked; c < mark; c++)
        at = *c == '\n' ? (Point){0, at.y + 1} : (Point){at.x + !char_continues(*c), at.y};
    const char *uri = editor_uri(editor, name);
    editor_open(editor, uri, text_format(&editor->arena, "%.*s%s", (int)(mark - marked), marked, mark + 1));
    return editor_ask(editor, method, uri, at);
}

static const cJSON *ask(Editor *editor, const char *method, const char *marked) {
    return ask_in(editor, method, *marked == '{' ? "mod/data/plots/777.json" : "mod/data/a.txt", marked);
}

// What each would insert, between spaces.
static const char *insertions(Editor *editor, const cJSON *result) {
    const char *list = " ";
    for (const cJSON *item = json_member(result, "items")->child; item; item = item->next)
        list =
            text_format(&editor->arena, "%s%s ", list, json_text(json_member(item, "textEdit"), "newText"));
    return list;
}

static const char *hover(Editor *editor, const char *marked) {
    return json_text(json_member(ask(editor, "hover", marked), "contents"), "value");
}

static const char *locations(Editor *editor, const cJSON *result) {
    const char *list = "";
    for (const cJSON *item = result->child; item; item = item->next)
        list = text_format(&editor->arena, "%s%s %s\n", list, strrchr(json_text(item, "uri"), '/') + 1,
                           editor_range(editor, item));
    return list;
}

static void half_typed_lines_are_completed(void **state) {
    static const char *const CASES[][3] = {
        // the text, something offered, and something not
        {"[pow^", " power] ", " status] "},
        {"[^]", " monster ", " plot "},
        {POWER "coold^", " cooldown= ", " range= "},
        {POWER "^\nname=Zap", " range= ", " max_hp= "},
        {POWER "ran^=4", " range ", " range= "},
        {POWER "empowered_rad^", " empowered_radius= "},
        {POWER "emp^", " empowered_effect= ", " empowered_base= "},
        {"[monster]\nid=skel^", " skeleton "},
        {"[monster]\nmax_^", " max_mana= "},
        {POWER "shape=^", " cone ", " fire "},
        {POWER "target_type=hostile,gr^", " ground "},
        {POWER "base=fireb^", " fireball "},
        {POWER "icon=unknown_p^", " unknown_power "},
        {POWER "effect=^", " damage ", " fire "},
        {POWER "effect=damage,^", " weapon ", " chance= "},
        {POWER "empowered_effect=status,burn^", " burning "},
        {POWER "effect=status,burning,2,^", " chance= ", " burning "},
        {POWER "effect=heal,2,to=^", " target "},
        {POWER "effect=damage,fire,2d6+spellp^", " spellpower "},
        {POWER "effect=heal,min(3,^", " mana "},
        {POWER "effect=heal,tar^", " target. "},
        {POWER "effect=heal,1,if=target.ha^", " has( "},
        {POWER "effect=heal,1,if=target.has(burn^", " burning "},
        {POWER "effect=heal,1,if=flag(110:br^)", " 110:briefed "},
        {POWER "effect=status,fresh^\n\n[status]\nid=freshly_typed\n", " freshly_typed "},
        {"[vault]\nlegend=a,monster,skele^", " skeleton "},
        {"[scenario]\ndo=use fireb^", " fireball "},
        {POWER "name=fireb^", " ", " fireball "},
        {POWER "# ran^", " ", " range= "},
        {PLOT "\"dia^", " dialogue "},
        {TALK "\"cho^\"}]}", " choices "},
        {TALK "\"when\":\"not me^", " met "},
        {TALK "\"do\":[\"flag,^\"]}]}", " 110:briefed "},
        {TALK "\"choices\":[{\"text\":\"a\",\"next\":\"^\"}]}]}", " hello "}};
    Editor *editor = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *list = insertions(editor, ask(editor, "completion", CASES[i][0]));
        if (!strstr(list, CASES[i][1]) || (CASES[i][2] && strstr(list, CASES[i][2])))
            fail_msg("%s\nwas offered:%s", CASES[i][0], list);
    }
    const cJSON *item =
        json_member(ask(editor, "completion", POWER "effect=status, burnin^"), "items")->child;
    assert_string_equal(editor_range(editor, json_member(item, "textEdit")), "2:15-21");
    expect_in(insertions(editor, ask(editor, "completion", "[monster]\npower=f^")), " fireball ");
    assert_true(cJSON_IsTrue(json_member(ask(editor, "completion", "[monster]\npower=^"), "isIncomplete")));
    expect_in(insertions(editor, ask_in(editor, "completion", "mod/mod.txt", "req^")), " requires= ");
}

static void every_key_of_every_kind_is_offered_and_explained(void **state) {
    Editor *editor = *state;
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        if (kind == KIND_PLOT)
            continue;
        const char *list = insertions(
            editor, ask(editor, "completion", text_format(&editor->arena, "[%s]\n^", KINDS[kind]->name)));
        FieldVec fields = {0};
        field_flatten(KINDS[kind]->schema.fields, &fields);
        EACH (const Field, field, fields)
            expect_in(list, text_format(&editor->arena, " %s= ", field->key));
        const Field *last = &fields.items[fields.count - 1];
        expect_in(hover(editor, text_format(&editor->arena, "[%s]\n^%s=", KINDS[kind]->name, last->key)),
                  last->help);
        VEC_FREE(fields);
    }
}

static void hover_gives_the_reference_or_the_tooltip(void **state) {
    Editor *editor = *state;
    expect_in(hover(editor, "[monster]\nid=imp\nmistake\npower=fire^ball"), "(for a new Mage)");
    expect_in(hover(editor, "[stat^us]"), KINDS[KIND_STATUS]->help);
    expect_in(hover(editor, POWER "effect=sta^tus,burning,2"), "`status,STATUS");
    expect_in(hover(editor, POWER "effect=status,burning,2,ch^ance=5"), "Percent chance");
    expect_in(hover(editor, POWER "effect=heal,sta^cks(burning)"), "`stacks(STATUS)`");
    expect_in(hover(editor, POWER "effect=heal,spell^power"), "formulas of spells");
    expect_in(hover(editor, POWER "cost=mana,1^2"), "formula");
    expect_in(hover(editor, POWER "type=mis^sile"), "handler=missile");
    expect_in(hover(editor, TALK "\"ne^ws\":true}]}"), "is marked");
    assert_null(hover(editor, POWER "# fire^ball"));
    editor_close(editor, editor_uri(editor, "mod/data/plots/777.json"));
    hover(editor, "^" POWER "name=Zap\neffect=heal,41");
    editor_wait(editor);
    expect_in(hover(editor, "[power]\nkey=z^ap\nname=Zap\neffect=heal,41"), "for 41.");
}

static void definitions_lead_into_the_game_and_required_mods(void **state) {
    Editor *editor = *state;
    scratch_write(&editor->folder, "mod/mod.txt", "requires=near\n");
    scratch_write(&editor->folder, "near-1.0/mod.txt", "id=near\nrequires=far\n");
    scratch_write(&editor->folder, "near-1.0/data/near.txt", "\n[status]\nid=nearby\n");
    scratch_write(&editor->folder, "saves/mods/far/data/far.txt", "[status]\nid=faraway\n");
    scratch_write(&editor->folder, "other/data/other.txt", "[status]\nid=unrelated\n");
    assert_string_equal(locations(editor, ask(editor, "definition", POWER "effect=cure,near^by")),
                        "near.txt 2:3-9\n");
    assert_string_equal(locations(editor, ask(editor, "definition", POWER "effect=cure,far^away")),
                        "far.txt 1:3-10\n");
    assert_string_equal(locations(editor, ask(editor, "definition", POWER "effect=cure,un^related")), "");
    expect_in(locations(editor, ask(editor, "definition", POWER "needs=has(burn^ing) and")), "statuses.txt");
    expect_in(locations(editor, ask(editor, "definition", "[power]\nkey=fire^ball\nrange=3")), "powers.txt");
    expect_in(locations(editor, ask(editor, "definition", POWER "needs=flag(110:brie^fed)")), "110.json");
    expect_in(locations(editor, ask(editor, "definition", TALK "\n\"choices\":[{\"next\":\"hel^lo\"}]}]}")),
              "777.json 0:");

    const char *uri = editor_uri(editor, "mod/data/a.txt");
    editor_open(editor, uri, "[power]\nkey=fireball\neffect+=cure,nearby");
    editor_open(editor, editor_uri(editor, "mod/mod.txt"), "requires=volatile");
    editor_wait(editor);
    assert_string_equal(editor_problems(editor, editor_uri(editor, "mod/mod.txt")), "");
    expect_in(editor_problems(editor, uri), "unknown status 'nearby'");
}

static void references_follow_unsaved_edits(void **state) {
    Editor *editor = *state;
    scratch_write(&editor->folder, "mod/data/closed.txt",
                  "[power]\nkey=fireball\nneeds=has(giddy)\n[power]\nkey=heir\nbase=fireball\n");
    const char *uri = editor_uri(editor, "mod/data/a.txt");
    editor_open(editor, uri,
                "[status]\nid=burning\n[status]\nid=giddy\n[power]\nkey=giddy\neffect=status,GIDDY,2\n");
    assert_string_equal(locations(editor, editor_ask(editor, "references", uri, (Point){4, 3})),
                        "a.txt 3:3-8\na.txt 6:14-19\nclosed.txt 2:10-15\n");
    editor_replace(editor, uri, (Point){10, 1}, (Point){10, 1}, "\n\ncure=giddy");
    assert_string_equal(locations(editor, editor_ask(editor, "references", uri, (Point){4, 5})),
                        "a.txt 3:5-10\na.txt 5:3-8\na.txt 8:14-19\nclosed.txt 2:10-15\n");
    assert_true(cJSON_GetArraySize(editor_ask(editor, "references", uri, (Point){4, 1})) > 10);
}

static void problems_come_at_once_and_then_from_other_files(void **state) {
    Editor *editor = *state;
    scratch_write(&editor->folder, "mod/data/closed.txt", "[power]\nkey=fireball\neffect+=status,giddy,1\n");
    const char *uri = editor_uri(editor, "mod/data/a.txt");
    const char *closed = editor_uri(editor, "mod/data/closed.txt");
    assert_string_equal(editor_open(editor, uri, "[status]\nid=giddy\n[monster]\nid=skeleton\nmax_hp=50\n"),
                        "");
    expect_in(editor_replace(editor, uri, (Point){8, 4}, (Point){9, 4}, "x"),
              "4:7-9 'max_hp' needs a whole number");
    editor_wait(editor);
    expect_in(editor_replace(editor, uri, (Point){8, 1}, (Point){8, 1}, "y\n"), "5:7-9 'max_hp'");
    assert_null(editor_problems(editor, closed));
    editor_wait(editor);
    assert_string_equal(editor_problems(editor, closed),
                        "2:15-20 unknown status 'giddy'; did you mean 'giddyy'?\n");
    editor_open(editor, uri, "[status]\nid=giddy\n[power]\nkey=zap\nangle=90\neffect=heal,1\n");
    editor_wait(editor);
    assert_string_equal(editor_problems(editor, closed), "");
    expect_in(editor_problems(editor, uri), "'angle' does nothing");
    editor_close(editor, uri);
    assert_string_equal(editor_problems(editor, uri), "");
}

static void a_lone_file_a_scenario_and_the_base_data_are_each_at_home(void **state) {
    Editor *editor = *state;
    scratch_write(&editor->folder, "mod/data/a.txt", "[monster]\nid=my_imp\nbase=skeleton\n");
    const char *scenario = "[scenario]\nrow=\"####\"\nrow=\"#@a#\"\nrow=\"####\"\nspawn=a,my_imp\n";
    assert_string_equal(editor_open(editor, editor_uri(editor, "mod/tests/a.txt"), scenario), "");
    expect_in(editor_open(editor, editor_uri(editor, "fight.txt"), scenario), "unknown monster 'my_imp'");
    expect_in(editor_open(editor, editor_uri(editor, "lone.txt"), "[power]\nkey=firebal\nrange=2"),
              "did you mean 'fireball'");
    expect_in(editor_open(editor, editor_uri(editor, "777.json"), PLOT "}"), "no comma after the last value");
    assert_null(editor_open(editor, editor_uri(editor, "mod/.vscode/settings.json"), "{}"));
    assert_null(editor_open(editor, "git:/mod/data/a.txt", "["));
    const char *base = uri_of_path(SOURCE_DIR "/data/unsaved.txt", &editor->arena);
    editor_open(editor, base, "[status]\nid=burning\n");
    editor_wait(editor);
    expect_in(editor_problems(editor, base), "duplicate status id");
    assert_int_equal(editor->server.workspace.projects.count, MOST_PROJECTS);
    expect_in(locations(editor, editor_ask(editor, "definition", editor_uri(editor, "mod/tests/a.txt"),
                                           (Point){9, 4})),
              "a.txt 1:3-9");
}

static void the_outline_lists_records_and_the_parts_of_a_plot(void **state) {
    Editor *editor = *state;
    const cJSON *first = ask(editor, "documentSymbol", "^" POWER "name=Zap!\n\n[status]\n")->child;
    assert_string_equal(json_text(first, "name"), "zap");
    assert_string_equal(json_text(first, "detail"), "power: Zap!");
    assert_int_equal(json_count(json_member(json_member(first, "range"), "end"), "line"), 2);
    assert_string_equal(json_text(first->next, "name"), "status");
    first = ask(editor, "documentSymbol", TALK "^\"news\":true}]}")->child;
    assert_string_equal(json_text(first, "name"), "met");
    assert_string_equal(json_text(first->next, "name"), "hello");
}

// A comment at each end makes a draft of the whole file.
static void drafts_of_the_base_data_find_no_problems_and_change_nothing(void **state) {
    Study *study = study_load(&((Editor *)*state)->server.workspace.setup.sources, (DataTextList){0});
    const Content *content = study_content(study);
    uint64_t hashes[2] = {HASH_START, HASH_START};
    Diagnostics problems = {0};
    Arena arena = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (DefKind kind = 0; kind < KIND_COUNT; kind++)
            hashes[pass] = hash_bytes(hashes[pass], content->tables[kind].items,
                                      (size_t)(content->store->kinds[kind].records.count + 1) *
                                          KINDS[kind]->schema.size);
        for (int i = 0; !pass && i < content->store->texts.count; i++) {
            DataText file = content->store->texts.items[i];
            const char *pad = file.text.start[0] == '{' ? " " : "#-\n";
            file.text = span_of(text_format(&arena, "%s%s%s", pad, file.text.start, pad));
            study_check(study, file, &problems);
        }
    }
    diagnostics_print(&problems, stderr);
    assert_int_equal(problems.problems.count, 0);
    assert_int_equal(hashes[0], hashes[1]);
    arena_free(&arena);
    study_free(study);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {TEST(half_typed_lines_are_completed),
                                       TEST(every_key_of_every_kind_is_offered_and_explained),
                                       TEST(hover_gives_the_reference_or_the_tooltip),
                                       TEST(definitions_lead_into_the_game_and_required_mods),
                                       TEST(references_follow_unsaved_edits),
                                       TEST(problems_come_at_once_and_then_from_other_files),
                                       TEST(a_lone_file_a_scenario_and_the_base_data_are_each_at_home),
                                       TEST(the_outline_lists_records_and_the_parts_of_a_plot),
                                       TEST(drafts_of_the_base_data_find_no_problems_and_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
