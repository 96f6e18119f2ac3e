// The painter's model: strokes, reach, drafts, and what saving does to a mod's files.
#include "base/platform/files.h"
#include "dungeon/drawn_map.h"
#include "rules/effects/effect_types.h"
#include "support/fixtures.h"
#include "tools/scenario/solution.h"
#include "tools/scenario/trial.h"
#include "tools/workshop/painting/drafts.h"
#include "tools/workshop/painting/opening.h"
#include "tools/workshop/painting/palette.h"
#include "tools/workshop/painting/saving.h"
#include "tools/workshop/painting/stroke.h"
#include "tools/workshop/painting/survey.h"
#include "tools/workshop/painting/writing.h"

#include <string.h>

static const Swatch WALL = {SWATCH_WHOLE, RECIPE_WALL};
static const Swatch FLOOR = {SWATCH_WHOLE, RECIPE_FLOOR};

// A saves folder and the mods in it, as a running game has them.
typedef struct {
    ScratchPath saves;
    ContentSources given;
    ModList mods;
    Content *content;
    Painting painting;
    SaveNotice report;
    Arena arena;
} Desk;

static void reload(Desk *desk) {
    ContentSources sources = mod_list_read(&desk->mods, &desk->given, desk->saves.text);
    content_free(desk->content);
    desk->content = fixture_content_with_mods(sources.mods, sources.mod_count);
}

static int set_up(void **state) {
    Desk *desk = *state = memory_alloc(1, sizeof *desk);
    desk->saves = scratch_make();
    desk->given = (ContentSources){SOURCE_DIR, .effects = &EFFECT_TYPES};
    reload(desk);
    desk->painting = painting_new(desk->content, KIND_VAULT);
    strcpy(desk->painting.label.name, "Den");
    return 0;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    painting_free(&desk->painting);
    content_free(desk->content);
    mod_list_free(&desk->mods);
    save_notice_clear(&desk->report);
    arena_free(&desk->arena);
    scratch_remove(&desk->saves);
    free(desk);
    return 0;
}

static Swatch part(LegendKind kind, const char *id) {
    return (Swatch){SWATCH_PART, .part = ingredient_of(kind, id)};
}

static void drag(Desk *desk, Tool tool, Swatch swatch, Point from, Point to) {
    BrushStroke stroke = stroke_begin(&desk->painting, desk->content, (BrushStroke){tool, swatch, from});
    stroke_move(&stroke, &desk->painting, desk->content, (Point){from.x, to.y});
    stroke_move(&stroke, &desk->painting, desk->content, to);
    stroke_end(&stroke, &desk->painting);
}

static void dab(Desk *desk, Swatch swatch, Point at) {
    drag(desk, TOOL_BRUSH, swatch, at, at);
}

// The ids or words of what the cell holds.
static const char *cell(Desk *desk, Point at) {
    const Recipe *recipe = painting_recipe(&desk->painting, at);
    const char *text = recipe->is_wall ? "#" : "";
    EACH (const Ingredient, each, recipe->parts)
        text = text_format(&desk->arena, "%s%s;", text, each->id[0] ? each->id : "mark");
    return text;
}

static int count_of(Desk *desk, const char *contents) {
    Rect inside = rect_inset(painting_bounds(&desk->painting), 1);
    int count = 0;
    EACH_POINT (at, inside)
        count += strcmp(cell(desk, at), contents) == 0;
    return count;
}

static bool save(Desk *desk) {
    SavingPlace place = {desk->content, &desk->mods, &desk->given, desk->saves.text};
    bool saved = saving_save(&desk->painting, &place, &desk->report);
    reload(desk);
    return saved;
}

static void must_save(Desk *desk) {
    if (!save(desk))
        fail_msg("%s", save_notice_english(&desk->report));
}

static const char *text_of(Desk *desk, const char *name) {
    char *bytes = files_read(scratch_path(&desk->saves, name).text, 1 << 20, NULL);
    const char *text = span_copy(span_of(bytes ? bytes : "(no file)"), &desk->arena);
    free(bytes);
    return text;
}

static void take_up(Desk *desk, Painting painting) {
    painting_free(&desk->painting);
    desk->painting = painting;
}

static void open_own_room(Desk *desk, const char *text) {
    scratch_write(&desk->saves, "mods/mine/data/deep/rooms.txt", text);
    scratch_write(&desk->saves, "mods.txt", "on=mine\n");
    reload(desk);
    take_up(desk,
            painting_open(desk->content, KIND_VAULT, fixture_find(desk->content, KIND_VAULT, "den"), 1));
}

static void each_tool_paints_its_shape_as_one_step_to_undo(void **state) {
    Desk *desk = *state;
    static const int CELLS[] = {
        [TOOL_BRUSH] = 8, [TOOL_LINE] = 5, [TOOL_OUTLINE] = 14, [TOOL_BLOCK] = 20, [TOOL_FILL] = 77};
    for (Tool tool = 0; tool < TOOL_PICK; tool++) {
        drag(desk, tool, WALL, (Point){3, 2}, (Point){7, 5});
        assert_int_equal(count_of(desk, "#"), CELLS[tool]);
        painting_undo(&desk->painting);
        assert_int_equal(count_of(desk, "#"), 0);
        painting_redo(&desk->painting);
        assert_int_equal(count_of(desk, "#"), CELLS[tool]);
        painting_undo(&desk->painting);
    }
    drag(desk, TOOL_LINE, WALL, (Point){1, 1}, (Point){7, 7});
    drag(desk, TOOL_FILL, part(LEGEND_TERRAIN, "water"), (Point){1, 7}, (Point){1, 7});
    assert_int_equal(count_of(desk, "water;"), 21);
    assert_int_equal(desk->painting.undone.count, 0);
}

static void things_share_a_cell_only_where_they_can(void **state) {
    Desk *desk = *state;
    Point at = {5, 5};
    dab(desk, part(LEGEND_MONSTER, "rat"), at);
    dab(desk, part(LEGEND_TERRAIN, "water"), at);
    dab(desk, part(LEGEND_MONSTER, "bat"), at);
    assert_string_equal(cell(desk, at), "water;bat;");
    dab(desk, swatch_at(&desk->painting, at), (Point){0, 3});
    assert_string_equal(cell(desk, (Point){0, 3}), "water;bat;");
    dab(desk, part(LEGEND_TERRAIN, "pillar"), at);
    assert_string_equal(cell(desk, at), "water;pillar;");
    dab(desk, part(LEGEND_TERRAIN, "door"), (Point){0, 5});
    assert_string_equal(cell(desk, (Point){0, 5}), "door;");
    dab(desk, part(LEGEND_ENTRY, ""), (Point){1, 1});
    drag(desk, TOOL_BLOCK, part(LEGEND_ENTRY, ""), (Point){2, 2}, (Point){4, 4});
    assert_int_equal(count_of(desk, "mark;"), 1);
    assert_string_equal(cell(desk, (Point){4, 4}), "mark;");
}

static void resizing_moves_the_walls_and_keeps_the_contents(void **state) {
    Desk *desk = *state;
    dab(desk, part(LEGEND_MONSTER, "rat"), (Point){5, 5});
    painting_resize(&desk->painting, (Rect){-2, 0, 20, 8});
    assert_string_equal(cell(desk, (Point){7, 5}), "rat;");
    assert_int_equal(count_of(desk, ""), 18 * 6 - 1);
    assert_string_equal(cell(desk, (Point){19, 3}), "#");
    assert_string_equal(cell(desk, (Point){9, 7}), "#");
    painting_resize(&desk->painting, (Rect){0, 0, MAX_FLOOR_SIDE + 1, 8});
    painting_undo(&desk->painting);
    assert_int_equal(desk->painting.sheet.width, 13);
}

static int cut_off(Desk *desk) {
    Survey survey = {0};
    survey_make(&survey, &desk->painting, desk->content);
    int count = survey.cut_off_count;
    survey_free(&survey);
    return count;
}

static void walls_and_chasms_cut_cells_off_but_doors_and_locks_do_not(void **state) {
    Desk *desk = *state;
    drag(desk, TOOL_LINE, WALL, (Point){9, 1}, (Point){9, 7});
    assert_int_equal(cut_off(desk), 14);
    for (const char *const *way = (const char *[]){"door", "locked_door", "secret_door", NULL}; *way; way++) {
        dab(desk, part(LEGEND_TERRAIN, *way), (Point){9, 4});
        assert_int_equal(cut_off(desk), 0);
    }
    dab(desk, part(LEGEND_TERRAIN, "chasm"), (Point){9, 4});
    dab(desk, part(LEGEND_TERRAIN, "chest"), (Point){11, 4});
    assert_int_equal(cut_off(desk), 14);
}

static void expect_same_map(const Content *one, VaultRef a, const Content *other, VaultRef b,
                            ThemeRef theme) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Blueprint first;
        Blueprint second;
        drawn_map_build(one, theme, &content_vault(one, a)->drawing, seed, &first);
        drawn_map_build(other, theme, &content_vault(other, b)->drawing, seed, &second);
        size_t bytes = (size_t)first.width * (size_t)first.height * sizeof(TerrainRef);
        assert_true(first.width == second.width && first.height == second.height);
        assert_memory_equal(first.ground, second.ground, bytes);
        assert_memory_equal(first.props, second.props, bytes);
        assert_int_equal(first.placements.count, second.placements.count);
        for (int i = 0; i < first.placements.count; i++)
            assert_memory_equal(&first.placements.items[i], &second.placements.items[i],
                                offsetof(Placement, awareness));
        assert_true(point_equal(first.entry, second.entry) && point_equal(first.exit, second.exit));
        blueprint_free(&first);
        blueprint_free(&second);
    }
}

static void every_base_vault_is_the_same_room_when_saved_as_a_change_or_a_copy(void **state) {
    Desk *desk = *state;
    const Content *base = desk->content;
    ScratchPath mod = scratch_path(&desk->saves, "all");
    ModFiles files;
    assert_true(mod_files_read(&files, mod.text, &desk->arena, NULL));
    for (VaultRef ref = 1; ref <= content_count(base, KIND_VAULT); ref++) {
        take_up(desk, painting_open(base, KIND_VAULT, ref, 1));
        assert_non_null(writing_put_record(&desk->painting, base, &files, content_vault(base, ref)->head.id));
        desk->painting.label.id[0] = '\0';
        assert_non_null(
            writing_put_record(&desk->painting, base, &files, text_format(&desk->arena, "copy_%d", ref)));
    }
    assert_true(mod_files_write(&files, NULL));
    mod_files_free(&files);
    Content *saved = fixture_content_with_mod(mod.text);
    for (VaultRef ref = 1; ref <= content_count(base, KIND_VAULT); ref++) {
        take_up(desk, painting_open(base, KIND_VAULT, ref, 1));
        ThemeRef theme = painting_theme(&desk->painting, base);
        expect_same_map(base, ref, saved, ref, theme);
        expect_same_map(base, ref, saved,
                        fixture_find(saved, KIND_VAULT, text_format(&desk->arena, "copy_%d", ref)), theme);
    }
    content_free(saved);
}

// The game's own files stand in for a mod's. Nothing is written.
static void saving_any_base_drawing_in_place_changes_no_byte(void **state) {
    Desk *desk = *state;
    const Content *base = desk->content;
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        for (DefRef ref = 1; painting_suits(kind) && ref <= content_count(base, kind); ref++) {
            const DefHead *head = content_head(base, kind, ref);
            if (!record_drawing(base, kind, ref)->rows.count)
                continue;
            Arena arena = {0};
            ModFiles files;
            assert_true(mod_files_read(&files, head->place.file, &arena, NULL));
            take_up(desk, painting_open(base, kind, ref, 1));
            const ModFile *file = writing_put_record(&desk->painting, base, &files, head->id);
            Span rest = span_of(file->before);
            EACH (const Text, line, file->lines)
                if (!span_take_prefix(&rest, *line))
                    fail_msg("%s gains the line %s", head->id, *line);
            assert_int_equal(rest.length, 0);
            mod_files_free(&files);
            arena_free(&arena);
        }
}

static void saving_keeps_all_that_the_modder_wrote(void **state) {
    Desk *desk = *state;
    open_own_room(
        desk, "\xef\xbb\xbf[Vault] # mine\r\n  id = DEN\r\nname=Den\r\nturn=mirror\r\n"
              "  row = \"#####\"  # north\r\n# between\r\n  row = \"#r.b#\"\r\n  row = \"#####\" # south\r\n"
              "legend=r,monster,rat # fierce\r\nlegend=b,monster,bat\r\ntogether=true\r\n\r\n"
              "# The next one\r\n[item]\r\nid=pebble\r\nname=Pebble");
    dab(desk, part(LEGEND_TERRAIN, "water"), (Point){1, 1});
    dab(desk, FLOOR, (Point){3, 1});
    painting_resize(&desk->painting, (Rect){0, 0, 5, 4});
    must_save(desk);
    assert_string_equal(
        text_of(desk, "mods/mine/data/deep/rooms.txt"),
        "\xef\xbb\xbf[Vault] # mine\r\n  id = DEN\r\nname=Den\r\nturn=mirror\r\n"
        "  row = \"#####\"  # north\r\n# between\r\n  row = \"#a..#\"\r\n  row = \"#...#\" # south\r\n"
        "row=\"#####\"\r\n# "
        "fierce\r\nlegend+=a,terrain,water\r\nlegend+=a,monster,rat\r\ntogether=true\r\n\r\n"
        "# The next one\r\n[item]\r\nid=pebble\r\nname=Pebble");
    assert_false(files_exist(scratch_path(&desk->saves, "mods/my_rooms").text));
    assert_false(painting_follow(&desk->painting, desk->content));
}

static void a_failed_write_loses_nothing(void **state) {
    static const char ROOM[] = "[vault]\nid=den\nrow=\"####\"\nrow=\"#..#\"\nrow=\"####\"\n";
    Desk *desk = *state;
    open_own_room(desk, ROOM);
    dab(desk, part(LEGEND_MONSTER, "rat"), (Point){1, 1});
    ScratchPath obstacle = scratch_path(&desk->saves, "mods/mine/data/deep/rooms.txt.tmp");
    assert_true(files_make_folder(obstacle.text));
    assert_false(save(desk));
    assert_non_null(strstr(save_notice_english(&desk->report), "rooms.txt"));
    assert_string_equal(text_of(desk, "mods/mine/data/deep/rooms.txt"), ROOM);
    assert_true(desk->painting.is_unsaved);
    scratch_remove(&obstacle);
    must_save(desk);
    assert_non_null(strstr(text_of(desk, "mods/mine/data/deep/rooms.txt"), "monster,rat"));
}

static void a_room_that_would_spoil_its_floor_is_taken_out_again(void **state) {
    Desk *desk = *state;
    must_save(desk);
    const char *before = text_of(desk, "mods/my_rooms/data/painted.txt");
    painting_resize(&desk->painting, (Rect){0, 0, 70, 9});
    assert_false(save(desk));
    assert_non_null(strstr(save_notice_english(&desk->report), "does not fit"));
    assert_string_equal(text_of(desk, "mods/my_rooms/data/painted.txt"), before);
}

static void a_name_is_only_ever_text(void **state) {
    static const char *const NAMES[][3] = {{"../../Up/and out", "up_and_out", "../../Up/and out"},
                                           {"The #1 \"pit\" # x", "the_1_pit_x", "The #1 'pit' # x"},
                                           {"部屋", "painted_vault", "部屋"},
                                           {"a\n[item]\nid=b", "a_item_id_b", "a [item] id=b"},
                                           {"Crypt cell", "crypt_cell_2", "Crypt cell"}};
    Desk *desk = *state;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        take_up(desk, painting_new(desk->content, KIND_VAULT));
        text_copy_whole(desk->painting.label.name, PAINTING_NAME_BYTES, NAMES[i][0]);
        desk->painting.label.where = WHERE_BY_CHANCE;
        must_save(desk);
        const DefHead *head =
            &content_vault(desk->content, fixture_find(desk->content, KIND_VAULT, NAMES[i][1]))->head;
        assert_string_equal(head->name, NAMES[i][2]);
        assert_string_equal(head->place.file,
                            scratch_path(&desk->saves, "mods/my_rooms/data/painted.txt").text);
    }
}

// Steps as the crow flies from the stairs to the monster, or 0 if it is not on the floor.
static int distance_to(Desk *desk, const char *monster, uint64_t seed) {
    Blueprint blueprint;
    Diagnostics problems = {0};
    int steps = 0;
    assert_true(
        dungeon_generate(desk->content, content_floor_at(desk->content, 1), seed, &blueprint, &problems));
    EACH (const Placement, thing, blueprint.placements)
        if (thing->kind == KIND_MONSTER && thing->ref == fixture_find(desk->content, KIND_MONSTER, monster))
            steps = point_steps(thing->at, blueprint.entry);
    blueprint_free(&blueprint);
    return steps;
}

static void the_newest_room_comes_first_and_older_ones_stay_on_the_floor(void **state) {
    Desk *desk = *state;
    dab(desk, part(LEGEND_MONSTER, "mummy"), (Point){6, 4});
    must_save(desk);
    take_up(desk, painting_new(desk->content, KIND_VAULT));
    dab(desk, part(LEGEND_MONSTER, "wraith"), (Point){6, 4});
    must_save(desk);
    for (uint64_t seed = 100; seed < 160; seed++) {
        assert_in_range(distance_to(desk, "wraith", seed), 1, 24);
        assert_true(distance_to(desk, "mummy", seed));
    }
}

static void expect_report(const Desk *desk, const char *words) {
    if (!strstr(save_notice_english(&desk->report), words))
        fail_msg("no '%s' in: %s", words, save_notice_english(&desk->report));
}

static void rooms_that_two_mods_put_first_are_both_placed(void **state) {
    Desk *desk = *state;
    dab(desk, part(LEGEND_MONSTER, "mummy"), (Point){6, 4});
    must_save(desk);
    scratch_write(&desk->saves, "mods/kiln/mod.txt", "name=Kiln\n");
    scratch_write(&desk->saves, "mods.txt", "on=my_rooms\non=kiln\n");
    reload(desk);
    take_up(desk, painting_new(desk->content, KIND_VAULT));
    strcpy(desk->painting.label.mod, "kiln");
    dab(desk, part(LEGEND_MONSTER, "wraith"), (Point){6, 4});
    must_save(desk);
    expect_report(desk, "it is the room right after the stairs");
    for (uint64_t seed = 100; seed < 130; seed++) {
        assert_in_range(distance_to(desk, "wraith", seed), 1, 24);
        assert_true(distance_to(desk, "mummy", seed));
    }
    take_up(desk,
            painting_open(desk->content, KIND_VAULT, fixture_find(desk->content, KIND_VAULT, "den"), 1));
    must_save(desk);
    expect_report(desk, "a later mod");
}

// Returns the stairs, which every seed must have.
static const char *save_branch(Desk *desk, const char *id) {
    take_up(desk, painting_new(desk->content, KIND_FLOOR));
    text_copy_whole(desk->painting.label.name, PAINTING_NAME_BYTES, id);
    desk->painting.label.is_branch = true;
    must_save(desk);
    FloorRef host = content_floor_at(desk->content, 1);
    FloorRef branch = fixture_find(desk->content, KIND_FLOOR, id);
    assert_int_equal(content_floor(desk->content, branch)->beside, host);
    TerrainRef stairs = 0;
    EACH (const Exit, exit, content_floor(desk->content, host)->exits)
        stairs = exit->to == branch ? exit->stairs : stairs;
    assert_true(stairs);
    for (uint64_t seed = 100; seed < 112; seed++) {
        Blueprint blueprint;
        assert_true(dungeon_generate(desk->content, host, seed, &blueprint, &(Diagnostics){0}));
        int found = 0;
        for (int i = 0; i < blueprint.width * blueprint.height; i++)
            found += blueprint.props[i] == stairs || blueprint.ground[i] == stairs;
        assert_int_equal(found, 1);
        blueprint_free(&blueprint);
    }
    return content_terrain(desk->content, stairs)->head.id;
}

static void a_side_branch_takes_a_painted_hatch_or_brings_its_own(void **state) {
    Desk *desk = *state;
    dab(desk, part(LEGEND_TERRAIN, "side_hatch"), (Point){6, 4});
    must_save(desk);
    expect_report(desk, "no floor behind them");
    assert_string_equal(save_branch(desk, "cellar"), "side_hatch");
    assert_string_equal(save_branch(desk, "attic"), "attic_hatch");
    take_up(desk,
            painting_open(desk->content, KIND_VAULT, fixture_find(desk->content, KIND_VAULT, "den"), 1));
    must_save(desk);
    assert_null(strstr(save_notice_english(&desk->report), "no floor behind them"));

    take_up(desk, painting_new(desk->content, KIND_FLOOR));
    desk->painting.label.is_branch = true;
    strcpy(desk->painting.label.host, "attic");
    assert_false(save(desk));
    expect_report(desk, "drawn by hand");
}

static void the_ways_shelf_leaves_other_regions_to_the_search(void **state) {
    Desk *desk = *state;
    painting_change_kind(&desk->painting, desk->content, KIND_FLOOR);
    Palette palette = palette_make(&desk->painting, desk->content, &desk->arena);
    const char *shown = ";";
    int count = 0;
    EACH (const PaletteEntry, entry, palette)
        if (entry->shelf == SHELF_WAYS && !entry->is_foreign) {
            shown = text_format(&desk->arena, "%s%s;", shown, entry->swatch.part.id);
            count++;
        }
    VEC_FREE(palette);
    if (count > 18 || !strstr(shown, ";side_hatch;") || !strstr(shown, ";crypt_2;") ||
        strstr(shown, "belfry"))
        fail_msg("the shelf has %s", shown);
}

static void a_room_with_one_door_goes_further_in(void **state) {
    Desk *desk = *state;
    dab(desk, part(LEGEND_TERRAIN, "door"), (Point){6, 8});
    dab(desk, part(LEGEND_MONSTER, "wraith"), (Point){6, 4});
    must_save(desk);
    assert_non_null(strstr(save_notice_english(&desk->report), "somewhere in"));
    for (uint64_t seed = 100; seed < 130; seed++)
        assert_true(distance_to(desk, "wraith", seed));
}

static void a_floor_gains_and_loses_exits_of_its_own(void **state) {
    Desk *desk = *state;
    Swatch way = part(LEGEND_TERRAIN, "crypt_2");
    way.part.is_way = true;
    painting_change_kind(&desk->painting, desk->content, KIND_FLOOR);
    dab(desk, part(LEGEND_EXIT, ""), (Point){10, 2});
    dab(desk, way, (Point){10, 6});
    must_save(desk);
    const FloorDef *floor = content_floor(desk->content, content_floor_at(desk->content, 1));
    assert_string_equal(floor->head.id, "den");
    assert_int_equal(floor->exits.count, 2);
    assert_int_equal(floor->exits.items[0].to, fixture_find(desk->content, KIND_FLOOR, "crypt_1"));
    assert_int_equal(floor->exits.items[1].to, fixture_find(desk->content, KIND_FLOOR, "crypt_2"));
    assert_false(painting_follow(&desk->painting, desk->content));
    dab(desk, FLOOR, (Point){10, 6});
    must_save(desk);
    assert_null(strstr(text_of(desk, "mods/my_rooms/data/painted.txt"), "crypt_2"));
    drag(desk, TOOL_LINE, WALL, (Point){6, 1}, (Point){6, 7});
    assert_false(save(desk));
    assert_non_null(strstr(save_notice_english(&desk->report), "cannot be reached"));
}

static void a_generated_floor_can_be_painted_on_and_saved_as_a_new_one(void **state) {
    Desk *desk = *state;
    take_up(desk, painting_open(desk->content, KIND_FLOOR, content_floor_at(desk->content, 1), 5));
    assert_int_equal(cut_off(desk), 0);
    must_save(desk);
    assert_string_equal(content_floor(desk->content, content_floor_at(desk->content, 2))->head.id,
                        "the_upper_crypt");
}

static void a_draft_holds_the_whole_painting_and_a_damaged_one_is_passed_over(void **state) {
    Desk *desk = *state;
    take_up(desk, painting_open(desk->content, KIND_VAULT,
                                fixture_find(desk->content, KIND_VAULT, "crypt_cell"), 1));
    dab(desk, part(LEGEND_MONSTER, "rat"), (Point){3, 2});
    assert_true(drafts_keep(&desk->painting, desk->saves.text, NULL));
    Painting again = drafts_open(desk->saves.text, desk->painting.draft, desk->content);
    assert_true(painting_equal(&again, &desk->painting));
    assert_int_equal(painting_record(&again, desk->content), painting_record(&desk->painting, desk->content));
    painting_free(&again);
    scratch_write(&desk->saves, "drafts/7.json",
                  "{\"kind\":\"vault\",\"width\":2,\"height\":2,\"cells\":\"AAZA\"}");
    scratch_write(&desk->saves, "drafts/8.json", "{\"kind\":");
    Drafts drafts = drafts_list(desk->saves.text, desk->content);
    assert_int_equal(drafts.count, 1);
    VEC_FREE(drafts);
}

// Each is copied into a mod with its solution put into words anew, and must still hold.
static void every_base_trial_can_be_solved_again_and_copied(void **state) {
    Desk *desk = *state;
    const Content *base = desk->content;
    ScratchPath mod = scratch_path(&desk->saves, "all");
    ModFiles files;
    assert_true(mod_files_read(&files, mod.text, &desk->arena, NULL));
    int count = content_count(base, KIND_TRIAL);
    for (TrialRef ref = 1; ref <= count; ref++) {
        Attempt *attempt = attempt_start(base, content_trial(base, ref));
        EACH (const ScenarioStep, step, content_trial(base, ref)->room.steps)
            attempt_play_step(attempt, step);
        take_up(desk, painting_open(base, KIND_TRIAL, ref, 1));
        TrialPlan *plan = &desk->painting.label.trial;
        plan->par = attempt_moves(attempt);
        text_copy_whole(plan->solution, sizeof plan->solution, solution_write(attempt, &desk->arena));
        attempt_free(attempt);
        assert_non_null(writing_put_record(&desk->painting, base, &files,
                                           writing_choose_id(&desk->painting, base, &files)));
    }
    assert_true(mod_files_write(&files, NULL));
    mod_files_free(&files);
    Content *saved = fixture_content_with_mod(mod.text);
    Diagnostics failures = {0};
    assert_int_equal(content_count(saved, KIND_TRIAL), 2 * count);
    for (TrialRef ref = count + 1; ref <= 2 * count; ref++)
        trial_check(saved, content_trial(saved, ref), &failures);
    fixture_expect_no_errors(&failures);
    content_free(saved);
}

static void a_changed_trial_is_saved_only_while_its_solution_holds(void **state) {
    Desk *desk = *state;
    take_up(desk, painting_new(desk->content, KIND_TRIAL));
    strcpy(desk->painting.label.name, "Walk");
    dab(desk, part(LEGEND_EXIT, ""), (Point){4, 4});
    dab(desk, part(LEGEND_TERRAIN, "grass"), (Point){2, 4});
    TrialPlan *plan = &desk->painting.label.trial;
    plan->goal = GOAL_EXIT;
    plan->par = 2;
    strcpy(plan->solution, "move e;move e;");
    must_save(desk);
    assert_false(painting_follow(&desk->painting, desk->content));
    dab(desk, WALL, (Point){3, 3});
    must_save(desk);
    dab(desk, part(LEGEND_EXIT, ""), (Point){5, 4});
    assert_false(save(desk));
    assert_non_null(strstr(save_notice_english(&desk->report), "solve it again"));
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(each_tool_paints_its_shape_as_one_step_to_undo),
        DESK_TEST(things_share_a_cell_only_where_they_can),
        DESK_TEST(resizing_moves_the_walls_and_keeps_the_contents),
        DESK_TEST(walls_and_chasms_cut_cells_off_but_doors_and_locks_do_not),
        DESK_TEST(every_base_vault_is_the_same_room_when_saved_as_a_change_or_a_copy),
        DESK_TEST(saving_any_base_drawing_in_place_changes_no_byte),
        DESK_TEST(saving_keeps_all_that_the_modder_wrote),
        DESK_TEST(a_failed_write_loses_nothing),
        DESK_TEST(a_room_that_would_spoil_its_floor_is_taken_out_again),
        DESK_TEST(a_name_is_only_ever_text),
        DESK_TEST(every_base_trial_can_be_solved_again_and_copied),
        DESK_TEST(a_changed_trial_is_saved_only_while_its_solution_holds),
        DESK_TEST(the_newest_room_comes_first_and_older_ones_stay_on_the_floor),
        DESK_TEST(rooms_that_two_mods_put_first_are_both_placed),
        DESK_TEST(a_side_branch_takes_a_painted_hatch_or_brings_its_own),
        DESK_TEST(the_ways_shelf_leaves_other_regions_to_the_search),
        DESK_TEST(a_room_with_one_door_goes_further_in),
        DESK_TEST(a_floor_gains_and_loses_exits_of_its_own),
        DESK_TEST(a_generated_floor_can_be_painted_on_and_saved_as_a_new_one),
        DESK_TEST(a_draft_holds_the_whole_painting_and_a_damaged_one_is_passed_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
