#include "world/serial/map_schema.h"

#include "world/level.h"

#include <string.h>

// A cell's symbol has as many of these digits as the palette's size needs, lowest first.
static const char DIGITS[] = "#.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
enum { DIGIT_BITS = 6, RADIX = 1 << DIGIT_BITS, WIDEST_SYMBOL = 3 };
_Static_assert(sizeof DIGITS == RADIX + 1, "a digit for each value");

// clang-format off
#define RECORD Cell
static const Schema CELL_SCHEMA = {(const Field[]){
    {"ground", AT(ground), AS_NEEDED_REF(KIND_TERRAIN)},
    {"prop", AT(prop), AS_REF(KIND_TERRAIN)},
    {"charges", AT(charges), AS_INT(0, 1000)},
    {0}}, sizeof(Cell)};
#undef RECORD

#define RECORD RememberedCell
static const Schema REMEMBERED_SCHEMA = {(const Field[]){
    {"ground", AT(ground), AS_REF(KIND_TERRAIN)},
    {"prop", AT(prop), AS_REF(KIND_TERRAIN)},
    {"hazard", AT(hazard), AS_REF(KIND_HAZARD)},
    {"loot", AT(loot), AS_REF(KIND_ITEM)},
    {"charges", AT(charges), AS_INT(0, 1000)},
    {"rarity", AT(rarity), AS_ENUM(NAMES("common", "fine", "rare", "artifact", "quest"))},
    {0}}, sizeof(RememberedCell)};
#undef RECORD
// clang-format on

// Both kinds of cell are all ints, so they have no padding and compare as bytes.
typedef VEC(const char *) Palette;

static int symbol_width(int palette_size) {
    return 1 + (palette_size > RADIX) + (palette_size > RADIX * RADIX);
}

static inline int palette_index(Palette *palette, const char *cell, size_t size) {
    for (int i = 0; i < palette->count; i++)
        if (memcmp(palette->items[i], cell, size) == 0)
            return i;
    VEC_PUSH(*palette, cell);
    return palette->count - 1;
}

static void write_row(StateWriter *writer, const int *indices, int count, int width) {
    char row[MAX_FLOOR_SIDE * WIDEST_SYMBOL + 3]; // with quotes and an end
    for (int digit = 0; digit < width; digit++)
        for (int x = 0; x < count; x++)
            row[1 + x * width + digit] = DIGITS[indices[x] >> (digit * DIGIT_BITS) & (RADIX - 1)];
    row[0] = row[count * width + 1] = '"'; // no digit needs escaping
    row[count * width + 2] = '\0';
    state_put(writer, row);
}

// Inline, so that each caller compares cells of a known size without a call.
static inline __attribute__((always_inline)) bool write_layer(StateWriter *writer, const Schema *schema,
                                                              const Level *level, const void *cells) {
    int area = level->width * level->height;
    int *indices = memory_alloc_unset(area, sizeof *indices);
    Palette palette = {0};
    for (int i = 0; i < area; i++) {
        const char *cell = (const char *)cells + (size_t)i * schema->size;
        bool repeats = i && memcmp(cell - schema->size, cell, schema->size) == 0;
        indices[i] = repeats ? indices[i - 1] : palette_index(&palette, cell, schema->size);
    }
    for (int i = 0; i < palette.count; i++) {
        state_put(writer, i ? "," : "{\"palette\":[");
        state_write_record(writer, schema->fields, palette.items[i]);
    }
    for (int start = 0; start < area; start += level->width) {
        state_put(writer, start ? "," : "],\"rows\":[");
        write_row(writer, &indices[start], level->width, symbol_width(palette.count));
    }
    state_put(writer, "]}");
    VEC_FREE(palette);
    free(indices);
    return area > 0;
}

// The palette index that a symbol stands for; -1 if it is not made of DIGITS.
static int read_symbol(const char *symbol, int width) {
    int index = 0;
    while (width-- > 0) {
        const char *digit = strchr(DIGITS, symbol[width]);
        if (!digit)
            return -1;
        index = index * RADIX + (int)(digit - DIGITS);
    }
    return index;
}

typedef struct {
    char *entries;
    int count;
    size_t size; // of one
} ReadPalette;

static bool read_rows(StateReader *reader, const cJSON *rows, ReadPalette palette, int width, char *cells) {
    int symbol = symbol_width(palette.count);
    int y = 0;
    for (const cJSON *row = rows->child; row; row = row->next, y++) {
        const char *text = cJSON_GetStringValue(row);
        if (!text || strlen(text) != (size_t)width * (size_t)symbol)
            return state_fail(reader, "row %d is not %d cells long", y, width);
        for (; *text; text += symbol, cells += palette.size) {
            int index = read_symbol(text, symbol);
            if (index < 0 || index >= palette.count)
                return state_fail(reader, "row %d has a symbol that is not in the palette", y);
            memcpy(cells, palette.entries + (size_t)index * palette.size, palette.size);
        }
    }
    return true;
}

static bool read_layer(StateReader *reader, const Schema *schema, const cJSON *json, const Level *level,
                       void *cells) {
    const cJSON *entries = cJSON_GetObjectItemCaseSensitive(json, "palette");
    const cJSON *rows = cJSON_GetObjectItemCaseSensitive(json, "rows");
    if (!cJSON_IsArray(entries) || !cJSON_IsArray(rows) || cJSON_GetArraySize(rows) != level->height)
        return state_fail(reader, "expected a palette and %d rows", level->height);
    ReadPalette palette = {memory_alloc(cJSON_GetArraySize(entries), schema->size), 0, schema->size};
    bool ok = true;
    for (const cJSON *entry = entries->child; ok && entry; entry = entry->next)
        ok = state_read_record(reader, schema->fields, entry,
                               palette.entries + (size_t)palette.count++ * schema->size);
    ok = ok && read_rows(reader, rows, palette, level->width, cells);
    free(palette.entries);
    return ok;
}

static bool write_cells(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    return write_layer(writer, &CELL_SCHEMA, value, ((const Level *)value)->cells);
}

static bool write_remembered(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    return write_layer(writer, &REMEMBERED_SCHEMA, value, ((const Level *)value)->remembered);
}

static bool read_cells(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    Level *level = value;
    level_allocate(level, level->width, level->height);
    return read_layer(reader, &CELL_SCHEMA, json, level, level->cells);
}

static bool read_remembered(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    return read_layer(reader, &REMEMBERED_SCHEMA, json, value, ((Level *)value)->remembered);
}

// Both codecs take the whole Level. In its table they must follow its width and height, in this order.
const StateCodec CELLS_CODEC = {write_cells, read_cells};
const StateCodec REMEMBERED_CODEC = {write_remembered, read_remembered};
