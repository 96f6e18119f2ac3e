#include "tools/workshop/painting/drafts.h"

#include "base/platform/files.h"
#include "content/describe.h"
#include "content/legend.h"

#include <cJSON.h>
#include <limits.h>
#include <string.h>

enum { LONGEST_DRAFT = 1 << 24 };

// clang-format off
#define LABEL_TEXT(name) {#name, offsetof(PaintingLabel, name), sizeof((PaintingLabel){0}.name)}
// clang-format on
static const struct {
    const char *key;
    size_t offset, size;
} TEXTS[] = {LABEL_TEXT(id),         LABEL_TEXT(name),          LABEL_TEXT(theme),
             LABEL_TEXT(host),       LABEL_TEXT(mod),           LABEL_TEXT(trial.hero_class),
             LABEL_TEXT(trial.hand), LABEL_TEXT(trial.solution)};

static const char *path_of(const char *saves, int number, Arena *arena) {
    return text_format(arena, "%s/drafts/%d.json", saves, number);
}

static cJSON *write_recipe(const Recipe *recipe) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "symbol", recipe->symbol);
    cJSON_AddNumberToObject(json, "is_wall", recipe->is_wall);
    cJSON *parts = cJSON_AddArrayToObject(json, "parts");
    EACH (const Ingredient, part, recipe->parts) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "kind", legend_word(part->kind));
        cJSON_AddStringToObject(item, "id", part->id);
        cJSON_AddNumberToObject(item, "is_way", part->is_way);
        cJSON_AddStringToObject(item, "choices", part->choices ? part->choices : "");
        cJSON_AddItemToArray(parts, item);
    }
    return json;
}

// Each recipe is a number in base 26, whose last digit is a capital. An array would take far longer to write.
static char *write_cells(const Sheet *sheet) {
    TextBuffer text = {0};
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        int rest = sheet->cells[i];
        for (; rest >= 26; rest /= 26)
            VEC_PUSH(text, (char)('a' + rest % 26));
        VEC_PUSH(text, (char)('A' + rest));
    }
    VEC_PUSH(text, '\0');
    return text.items;
}

static char *write_draft(const Painting *painting) {
    const Sheet *sheet = &painting->sheet;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "kind", content_kind_name(painting->label.kind));
    cJSON_AddStringToObject(json, "saved_kind", content_kind_name(painting->label.saved_kind));
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        cJSON_AddStringToObject(json, TEXTS[i].key, (const char *)&painting->label + TEXTS[i].offset);
    cJSON_AddNumberToObject(json, "where", painting->label.where);
    cJSON_AddNumberToObject(json, "branch", painting->label.is_branch);
    cJSON_AddNumberToObject(json, "goal", painting->label.trial.goal);
    cJSON_AddNumberToObject(json, "par", painting->label.trial.par);
    cJSON_AddNumberToObject(json, "width", sheet->width);
    cJSON_AddNumberToObject(json, "height", sheet->height);
    cJSON_AddNumberToObject(json, "start_x", sheet->start.x);
    cJSON_AddNumberToObject(json, "start_y", sheet->start.y);
    cJSON *recipes = cJSON_AddArrayToObject(json, "recipes");
    for (int i = RECIPE_WALL + 1; i < painting->recipes.count; i++)
        cJSON_AddItemToArray(recipes, write_recipe(&painting->recipes.items[i]));
    char *cells = write_cells(sheet);
    cJSON_AddStringToObject(json, "cells", cells);
    char *text = cJSON_PrintUnformatted(json);
    free(cells);
    cJSON_Delete(json);
    return text;
}

typedef VEC(int) Numbers;

static void note_number(void *numbers, const char *name) {
    Span stem = span_of(name);
    int64_t number = 0;
    if (span_take_suffix(&stem, ".json") && span_to_integer(stem, &number) && number > 0 && number < INT_MAX)
        VEC_PUSH(*(Numbers *)numbers, (int)number);
}

static int compare_falling(const void *left, const void *right) {
    return *(const int *)right - *(const int *)left;
}

static Numbers list_numbers(const char *saves, Arena *arena) {
    Numbers numbers = {0};
    files_list(text_format(arena, "%s/drafts", saves), note_number, &numbers);
    if (numbers.count)
        qsort(numbers.items, (size_t)numbers.count, sizeof(int), compare_falling);
    return numbers;
}

void drafts_remove(const char *saves, int number) {
    Arena arena = {0};
    files_remove(path_of(saves, number, &arena));
    arena_free(&arena);
}

// It is written after every stroke, so it does not wait for the disk.
bool drafts_keep(Painting *painting, const char *saves, SaveNotice *notice) {
    if (!painting->is_unsaved) {
        if (painting->draft)
            drafts_remove(saves, painting->draft);
        painting->draft = 0;
        return true;
    }
    Arena arena = {0};
    if (!painting->draft) {
        Numbers numbers = list_numbers(saves, &arena);
        painting->draft = numbers.count ? numbers.items[0] + 1 : 1;
        VEC_FREE(numbers);
    }
    const char *path = path_of(saves, painting->draft, &arena);
    const char *temporary = text_format(&arena, "%s.tmp", path);
    char *text = write_draft(painting);
    bool kept = (files_make_folder(files_folder_of(path, &arena)) &&
                 files_write_draft(temporary, text, strlen(text)) && files_rename(temporary, path)) ||
                save_notice_unwritten(notice, path);
    free(text);
    arena_free(&arena);
    return kept;
}

static const char *text_in(const cJSON *json, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(json, key));
    return text && !span_find_invalid_utf8(span_of(text)) && !strpbrk(text, "\r\n") ? text : "";
}

static int number_in(const cJSON *json, const char *key, int most) {
    const cJSON *number = cJSON_GetObjectItem(json, key);
    return cJSON_IsNumber(number) ? int_clamp(number->valueint, 0, most) : 0;
}

static void read_recipe(Painting *painting, const cJSON *json) {
    VEC(Ingredient) parts = {0};
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(json, "parts")) {
        Ingredient part = ingredient_of(legend_kind_for(text_in(item, "kind")), text_in(item, "id"));
        part.is_way = number_in(item, "is_way", 1);
        part.choices = *text_in(item, "choices") ? text_in(item, "choices") : NULL;
        bool chooses = part.kind == LEGEND_MIX || part.kind == LEGEND_PICK;
        if ((legend_names(part.kind) != KIND_COUNT) == (part.id[0] != '\0') &&
            chooses == (part.choices != NULL))
            VEC_PUSH(parts, part);
    }
    painting_add_recipe(painting, (Recipe){{parts.items, parts.count},
                                           number_in(json, "is_wall", 1),
                                           (char)number_in(json, "symbol", SCHAR_MAX)});
    VEC_FREE(parts);
}

static bool read_cells(Painting *painting, const char *text) {
    for (int i = 0; i < painting->sheet.width * painting->sheet.height; i++) {
        int index = 0;
        int worth = 1;
        for (; *text >= 'a' && *text <= 'z' && worth <= UINT16_MAX; worth *= 26)
            index += worth * (*text++ - 'a');
        if (*text < 'A' || *text > 'Z')
            return false;
        index += worth * (*text++ - 'A');
        if (index >= painting->recipes.count)
            return false;
        painting->sheet.cells[i] = (RecipeIndex)index;
    }
    return true;
}

static Painting read_draft(const cJSON *json, const Content *content) {
    DefKind kind = content_kind_named(text_in(json, "kind"));
    Size size = {number_in(json, "width", MAX_FLOOR_SIDE), number_in(json, "height", MAX_FLOOR_SIDE)};
    if (!size.width || !size.height || !painting_suits(kind))
        return (Painting){0};
    Painting painting = painting_blank(content, kind, size);
    painting.label.saved_kind = painting_suits(content_kind_named(text_in(json, "saved_kind")))
                                    ? content_kind_named(text_in(json, "saved_kind"))
                                    : kind;
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        text_copy_whole((char *)&painting.label + TEXTS[i].offset, TEXTS[i].size,
                        text_in(json, TEXTS[i].key));
    painting.label.trial.goal = (TrialGoal)number_in(json, "goal", GOAL_COUNT - 1);
    painting.label.trial.par = number_in(json, "par", INT_MAX);
    painting.label.where = (Whereabouts)number_in(json, "where", WHERE_COUNT - 1);
    painting.label.is_branch = cJSON_GetNumberValue(cJSON_GetObjectItem(json, "branch")) > 0;
    painting.sheet.start =
        (Point){number_in(json, "start_x", MAX_FLOOR_SIDE), number_in(json, "start_y", MAX_FLOOR_SIDE)};
    const cJSON *recipe = NULL;
    cJSON_ArrayForEach(recipe, cJSON_GetObjectItem(json, "recipes")) {
        read_recipe(&painting, recipe);
    }
    if (!read_cells(&painting, text_in(json, "cells")))
        painting_free(&painting);
    return painting;
}

Painting drafts_open(const char *saves, int number, const Content *content) {
    Arena arena = {0};
    char *text = files_read(path_of(saves, number, &arena), LONGEST_DRAFT, NULL);
    cJSON *json = cJSON_Parse(text);
    Painting painting = read_draft(json, content);
    painting.is_unsaved = painting.sheet.cells != NULL;
    painting.draft = painting.is_unsaved ? number : 0;
    cJSON_Delete(json);
    free(text);
    arena_free(&arena);
    return painting;
}

Drafts drafts_list(const char *saves, const Content *content) {
    Arena arena = {0};
    Numbers numbers = list_numbers(saves, &arena);
    Drafts drafts = {0};
    EACH (const int, number, numbers) {
        Painting painting = drafts_open(saves, *number, content);
        if (painting.draft)
            VEC_PUSH(drafts, (Draft){*number, painting.label, {painting.sheet.width, painting.sheet.height}});
        painting_free(&painting);
    }
    VEC_FREE(numbers);
    arena_free(&arena);
    return drafts;
}
