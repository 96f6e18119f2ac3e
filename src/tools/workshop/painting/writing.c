#include "tools/workshop/painting/writing.h"

#include "base/field.h"
#include "content/legend.h"
#include "dungeon/first_room.h"
#include "tools/workshop/painting/lettering.h"
#include "tools/workshop/painting/opening.h"
#include "tools/workshop/painting/trial_plan.h"

#include <string.h>

enum { CHANCE_WEIGHT = 6, LONGEST_STEM = 24 };

typedef struct {
    const Painting *painting;
    const Content *content;
    const ModFiles *files;
    const char *id;
    TextBlock block;
    Arena *arena;
} Writer;

static const char *stem_of(const PaintingLabel *label, Arena *arena) {
    char *stem = arena_alloc(arena, LONGEST_STEM + 1);
    int length = 0;
    for (const char *at = label->name; *at && length < LONGEST_STEM; at++)
        if (char_is_letter(*at) || (length && char_is_digit(*at)))
            stem[length++] = char_lower(*at);
        else if (length && stem[length - 1] != '_' && *at != '\'')
            stem[length++] = '_';
    if (length && stem[length - 1] == '_')
        stem[length - 1] = '\0';
    return length && strcmp(stem, "none") != 0
               ? stem
               : text_format(arena, "painted_%s", content_kind_name(label->kind));
}

const char *writing_choose_id(const Painting *painting, const Content *content, const ModFiles *files) {
    DefKind kind = painting->label.kind;
    // A change could not take out the lines about a trial's creatures, so another mod's trial is copied.
    bool is_copied = kind == KIND_TRIAL && !mod_files_find(files, kind, "id", painting->label.id).file;
    if (painting_record(painting, content) && !is_copied)
        return content_head(content, kind, painting_record(painting, content))->id;
    const char *stem = stem_of(&painting->label, files->arena);
    const char *id = stem;
    for (int number = 2; content_find(content, kind, id) || mod_files_find(files, kind, "id", id).file;
         number++)
        id = text_format(files->arena, "%s_%d", stem, number);
    return id;
}

// A value has no way to hold a double quote.
static const char *as_value(const char *text, Arena *arena) {
    char *plain = span_copy_printable(span_trim(span_of(text)), arena);
    for (char *quote = strchr(plain, '"'); quote; quote = strchr(quote, '"'))
        *quote = '\'';
    return !*plain || strchr(plain, '#') || span_is(span_of(plain), "none")
               ? text_format(arena, "\"%s\"", plain)
               : plain;
}

static const char *legend_line(const Writer *writer, char symbol, const Ingredient *part, bool appends) {
    const char *what = part->is_way ? painting_way_id(writer->id, part->id, writer->arena) : part->id;
    const char *quote = strchr("\",#()[] ", symbol) ? "\"" : "";
    if (part->choices)
        what = text_format(writer->arena, "\"%s\"", part->choices);
    return text_format(writer->arena, "legend%s=%s%c%s,%s%s%s", appends ? "+" : "", quote, symbol, quote,
                       legend_word(part->kind), *what ? "," : "", what);
}

static void remove_lines_about(TextBlock block, const char *key, char symbol) {
    for (BlockLine line = {0}; (line = block_next(block, key, line.number)).number;)
        if (line.value.length > 1 && line.value.start[0] == symbol && strchr(", \t", line.value.start[1]))
            block_remove_line(block, line.number--);
}

static void put_legend(const Writer *writer, const Lettering *lettering, bool appends) {
    const Painting *painting = writer->painting;
    const ThemeDef *theme = content_theme(writer->content, painting_theme(painting, writer->content));
    for (int i = 0; i < painting->recipes.count; i++) {
        Recipe recipe = painting->recipes.items[i];
        Ingredient plain = ingredient_of(
            LEGEND_TERRAIN,
            content_terrain(writer->content, recipe.is_wall ? theme->wall : theme->floor)->head.id);
        if (!lettering->is_new[i])
            continue;
        bool is_hero = painting->label.kind == KIND_TRIAL && lettering->symbols[i] == '@';
        if (is_hero)
            remove_lines_about(writer->block, "legend", '@');
        if (recipe.is_wall || !recipe.parts.count) // `#` or `.` has been given another meaning
            block_add(writer->block, "legend", legend_line(writer, lettering->symbols[i], &plain, appends));
        EACH (const Ingredient, part, recipe.parts)
            if (!is_hero || part->kind != LEGEND_ENTRY)
                block_add(writer->block, "legend", legend_line(writer, lettering->symbols[i], part, appends));
    }
}

bool writing_rows_have(TextList rows, char symbol) {
    EACH (const Text, row, rows)
        if (strchr(*row, symbol))
            return true;
    return false;
}

static bool has_fallen_out_of_use(const Drawing *old, TextList rows, char symbol) {
    EACH (const LegendEntry, entry, old->legend)
        if (entry->choices && strchr(entry->choices, symbol))
            return false;
    return writing_rows_have(old->rows, symbol) && !writing_rows_have(rows, symbol);
}

// Drops the lines for what has been rubbed out, unless another record may need them.
static void prune_legend(const Writer *writer, const Drawing *old, TextList rows) {
    if (mod_files_find(writer->files, writer->painting->label.kind, "base", writer->id).file)
        return;
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (!has_fallen_out_of_use(old, rows, (char)symbol))
            continue;
        for (const char *const *key = NAMES("legend", "spawn", "set", "cooldown", "windup"); *key; key++)
            remove_lines_about(writer->block, *key, (char)symbol);
    }
}

static void put_rows(const Writer *writer, TextList rows) {
    Text *quoted = (Text *)arena_alloc(writer->arena, (size_t)rows.count * sizeof *quoted);
    for (int y = 0; y < rows.count; y++)
        quoted[y] = text_format(writer->arena, "\"%s\"", rows.items[y]);
    block_set_list(writer->block, "row", (TextList){quoted, rows.count});
}

// Whoever has painted a thing expects to meet it as it was painted, with nothing turned or added.
static void put_new_keys(const Writer *writer) {
    const Painting *painting = writer->painting;
    if (painting->label.kind == KIND_VAULT) {
        block_set(writer->block, "turn", "never");
        block_set(writer->block, "walled", "true");
        return;
    }
    block_set(writer->block, "theme",
              content_theme(writer->content, painting_theme(painting, writer->content))->head.id);
    if (painting->label.kind != KIND_FLOOR)
        return;
    block_set(writer->block, painting->label.is_branch ? "beside" : "after",
              content_floor(writer->content, painting_host(painting, writer->content))->head.id);
    block_set(writer->block, "groups", "0");
    block_set(writer->block, "loot_rolls", "0");
}

static bool leads_to(const Painting *painting, const Lettering *lettering, const char *floor) {
    for (int i = 0; i < painting->recipes.count; i++)
        EACH (const Ingredient, part, painting->recipes.items[i].parts)
            if (lettering->symbols[i] && part->is_way && strcmp(part->id, floor) == 0)
                return true;
    return false;
}

static void add_way(const Writer *writer, const char *id, const DefHead *to) {
    const Content *content = writer->content;
    TerrainRef stairs = content_theme(content, painting_theme(writer->painting, content))->stairs_down;
    TextBlock terrain = mod_files_add(writer->files, KIND_TERRAIN, id, "add");
    block_set(terrain, "base", content_terrain(content, stairs)->head.id);
    block_set(terrain, "description", as_value(to->name, writer->arena));
    TextBlock way = mod_files_add(writer->files, KIND_WAY, id, "add");
    block_set(way, "from", writer->id);
    block_set(way, "to", to->id);
    block_set(way, "stairs", id);
}

static void remove_record(const ModFiles *files, DefKind kind, const char *id) {
    TextBlock block = mod_files_find(files, kind, "id", id);
    if (block.file)
        block_remove(block);
}

static void put_ways(const Writer *writer, const Lettering *lettering) {
    for (FloorRef ref = 1; ref <= content_count(writer->content, KIND_FLOOR); ref++) {
        const DefHead *to = &content_floor(writer->content, ref)->head;
        const char *id = painting_way_id(writer->id, to->id, writer->arena);
        bool exists = content_find(writer->content, KIND_WAY, id);
        bool is_wanted = leads_to(writer->painting, lettering, to->id);
        if (is_wanted && !exists) {
            add_way(writer, id, to);
        } else if (exists && !is_wanted) {
            remove_record(writer->files, KIND_WAY, id);
            remove_record(writer->files, KIND_TERRAIN, id);
        }
    }
}

static TextBlock copy_block(const Writer *writer, const DefHead *head) {
    DefKind kind = writer->painting->label.kind;
    ModFiles source = {0};
    mod_files_read(&source, head->place.file, writer->arena, NULL);
    TextBlock block = mod_files_find(&source, kind, "id", head->id);
    if (block.file) {
        block = mod_files_copy(writer->files, block, kind, writer->id);
    } else { // it is in a zip
        block = mod_files_add(writer->files, kind, writer->id, "add");
        block_set(block, "base", head->id);
    }
    mod_files_free(&source);
    return block;
}

static void put_changes(Writer *writer, DefRef ref, const Painting *kept, const Lettering *lettering) {
    const PaintingLabel *label = &writer->painting->label;
    writer->block = mod_files_find(writer->files, label->kind, "id", writer->id);
    if (!writer->block.file)
        writer->block = label->kind == KIND_TRIAL
                            ? copy_block(writer, content_head(writer->content, label->kind, ref))
                            : mod_files_add(writer->files, label->kind, writer->id, "change");
    if (strcmp(label->name, kept->label.name) != 0)
        block_set(writer->block, "name", as_value(label->name, writer->arena));
    if (label->kind != KIND_VAULT && strcmp(label->theme, kept->label.theme) != 0)
        block_set(writer->block, "theme", label->theme);
    put_rows(writer, lettering->rows);
    put_legend(writer, lettering, true);
    prune_legend(writer, record_drawing(writer->content, label->kind, ref), lettering->rows);
}

static void put_new(Writer *writer, const Lettering *lettering) {
    const PaintingLabel *label = &writer->painting->label;
    writer->block = mod_files_add(writer->files, label->kind, writer->id, "add");
    block_set(writer->block, "name", as_value(label->name, writer->arena));
    put_new_keys(writer);
    put_rows(writer, lettering->rows);
    put_legend(writer, lettering, false);
}

const ModFile *writing_put_record(const Painting *painting, const Content *content, const ModFiles *files,
                                  const char *id) {
    Writer writer = {painting, content, files, id, .arena = files->arena};
    DefRef ref = painting_record(painting, content);
    Painting kept = ref ? painting_open(content, painting->label.kind, ref, 0) : (Painting){0};
    Lettering lettering = lettering_make(painting, ref ? &kept : NULL, files->arena);
    if (lettering.rows.count && ref)
        put_changes(&writer, ref, &kept, &lettering);
    else if (lettering.rows.count)
        put_new(&writer, &lettering);
    if (lettering.rows.count && painting->label.kind == KIND_FLOOR)
        put_ways(&writer, &lettering);
    if (lettering.rows.count && painting->label.kind == KIND_TRIAL)
        trial_plan_write(painting, &kept.label.trial, content, writer.block);
    painting_free(&kept);
    return writer.block.file;
}

static TextBlock block_to_change(const ModFiles *files, DefKind kind, const char *id) {
    TextBlock block = mod_files_find(files, kind, "id", id);
    return block.file ? block : mod_files_add(files, kind, id, "change");
}

// Takes the first place from whichever room has it, if that is `only` or `only` is NULL.
static void move_first_room(TextBlock floor, const char *only, Arena *arena) {
    for (BlockLine line = {0}; (line = block_next(floor, "approach", line.number)).number;) {
        Span room = line.value;
        if (!span_take_suffix(&room, text_format(arena, ",%d", FIRST_WEIGHT)) ||
            (only && !span_is(room, only)))
            continue;
        block_remove_line(floor, line.number);
        block_add(floor, "vault", text_format(arena, "vault+=%.*s", room.length, room.start));
        line.number = 0;
    }
}

void writing_place_room(const ModFiles *files, const Content *content, const char *id, FloorRef floor,
                        Whereabouts where) {
    Arena *arena = files->arena;
    const FloorDef *def = content_floor(content, floor);
    if (where == WHERE_BY_CHANCE) {
        block_add(block_to_change(files, KIND_THEME, content_theme(content, def->theme)->head.id), "room",
                  text_format(arena, "room+=%s,%d", id, CHANCE_WEIGHT));
        return;
    }
    TextBlock block = block_to_change(files, KIND_FLOOR, def->head.id);
    const char *first = text_format(arena, "%s,%d", id, FIRST_WEIGHT);
    if (where == WHERE_FIRST && block_has(block, "approach", first))
        return;
    move_first_room(block, where == WHERE_FIRST ? NULL : id, arena);
    if (where == WHERE_FIRST)
        block_add(block, "approach", text_format(arena, "approach+=%s", first));
    else if (!block_has(block, "vault", id))
        block_add(block, "vault", text_format(arena, "vault+=%s", id));
}

FloorRef writing_first_on(const Content *content, VaultRef room) {
    for (FloorRef floor = 1; floor <= content_count(content, KIND_FLOOR); floor++)
        EACH (const RefAmount, approach, content_floor(content, floor)->approaches)
            if (approach->ref == room && approach->amount == FIRST_WEIGHT)
                return floor;
    return 0;
}
