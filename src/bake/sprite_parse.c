#include "bake/sprite_set.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { MAX_FRAME_DIGITS = 2 };

typedef struct {
    SpriteSet *set;
    Sprite *current; // NULL before a file's first header
} Parser;

Sprite *sprites_find(const SpriteSet *set, const char *name, int frame) {
    for (size_t i = 0; i < set->count; i++)
        if (set->sprites[i].id.frame == frame && strcmp(set->sprites[i].id.name, name) == 0)
            return &set->sprites[i];
    return NULL;
}

void sprites_free(SpriteSet *set) {
    for (size_t i = 0; i < set->count; i++)
        free(set->sprites[i].pixels);
    free(set->sprites);
}

bool sprite_allocate(Sprite *sprite, int width, int height) {
    sprite->width = width;
    sprite->height = height;
    sprite->pixels = calloc((size_t)width, (size_t)height);
    return sprite->pixels || text_fail(&sprite->place, "out of memory");
}

static bool is_frame_suffix(const char *text) {
    if (text[0] != '.')
        return false;
    size_t digits = strspn(text + 1, DIGITS);
    return digits >= 1 && digits <= MAX_FRAME_DIGITS && text[1 + digits] == '\0';
}

// Names become file names, so they are kept to a few safe characters.
static bool parse_id(SpriteId *id, const char *word, const TextPlace *place) {
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz_" DIGITS);
    const char *suffix = word + length;
    if (length == 0 || length >= SPRITE_NAME_SIZE || (*suffix && !is_frame_suffix(suffix)))
        return text_fail(place, "bad name '%s': use 1 to %d of a-z, 0-9 and _, then .0 to .99 for a frame",
                         word, SPRITE_NAME_SIZE - 1);
    memcpy(id->name, word, length);
    id->name[length] = '\0';
    id->frame = *suffix ? (int)strtol(suffix + 1, NULL, 10) : SPRITE_STILL;
    return true;
}

static bool parse_options(Sprite *sprite, const TextLine *line) {
    for (int i = 1; i < line->word_count; i++) {
        if (strcmp(line->words[i], "outline") == 0) {
            sprite->outlined = true;
            continue;
        }
        if (strcmp(line->words[i], "from") != 0 || i + 1 == line->word_count)
            return text_fail(&line->place, "expected 'outline' or 'from BASE' at '%s'", line->words[i]);
        // Names are unique across files, so the FILE of FILE:BASE only guides the reader.
        const char *base = line->words[++i];
        const char *colon = strchr(base, ':');
        if (!parse_id(&sprite->base, colon ? colon + 1 : base, &line->place))
            return false;
    }
    return true;
}

static bool parse_header(Parser *parser, const TextLine *line) {
    SpriteSet *set = parser->set;
    Sprite sprite = {.place = line->place};
    for (size_t i = 0; i < sizeof sprite.swaps; i++)
        sprite.swaps[i] = (char)i;
    if (!parse_id(&sprite.id, line->words[0] + 1, &line->place) || !parse_options(&sprite, line))
        return false;
    const Sprite *twin = sprites_find(set, sprite.id.name, sprite.id.frame);
    if (twin)
        return text_fail(&line->place, "%s is already drawn at %s:%d", line->words[0], twin->place.path,
                         twin->place.line);
    Sprite *grown = realloc(set->sprites, (set->count + 1) * sizeof *grown);
    if (!grown)
        return text_fail(&line->place, "out of memory");
    set->sprites = grown;
    parser->current = &grown[set->count++];
    *parser->current = sprite;
    return true;
}

static bool check_colours(const Parser *parser, const TextLine *line, const char *pixels) {
    const char *unknown = palette_find_unknown(&parser->set->palette, pixels);
    return !unknown || text_fail(&line->place, "'%c' is not in the palette", *unknown);
}

// The pairs of one line apply at once, after those of the lines above it.
static bool parse_swap(Parser *parser, const TextLine *line) {
    if (line->word_count != 3 || strlen(line->words[1]) != strlen(line->words[2]))
        return text_fail(&line->place, "expected 'swap OLD NEW' with as many characters in each");
    const char *before = line->words[1];
    const char *after = line->words[2];
    if (!check_colours(parser, line, before) || !check_colours(parser, line, after))
        return false;
    char *swaps = parser->current->swaps;
    for (int i = 1; i <= UCHAR_MAX; i++) {
        const char *match = strchr(before, swaps[i]);
        if (match)
            swaps[i] = after[match - before];
    }
    return true;
}

static bool parse_row(Parser *parser, const TextLine *line) {
    Sprite *sprite = parser->current;
    const char *row = line->words[0];
    size_t width = strlen(row);
    if (sprite->base.name[0])
        return text_fail(&line->place, "a sprite made 'from' another takes only 'swap' lines");
    if (line->word_count != 1)
        return text_fail(&line->place, "a row cannot hold spaces; '.' is transparent");
    if (!check_colours(parser, line, row))
        return false;
    if (width != SPRITE_SMALL && width != SPRITE_LARGE && width != PICTURE_WIDTH)
        return text_fail(&line->place, "the row is %zu wide, not %d, %d or %d", width, SPRITE_SMALL,
                         SPRITE_LARGE, PICTURE_WIDTH);
    if (sprite->row_count == 0 &&
        !sprite_allocate(sprite, (int)width, width == PICTURE_WIDTH ? PICTURE_HEIGHT : (int)width))
        return false;
    if ((int)width != sprite->width)
        return text_fail(&line->place, "the row is %zu wide, but the first is %d", width, sprite->width);
    if (sprite->row_count == sprite->height)
        return text_fail(&line->place, "%s has more than %d rows", sprite->id.name, sprite->height);
    memcpy(sprite_pixel(sprite, 0, sprite->row_count++), row, width);
    return true;
}

static bool parse_line(const TextLine *line, void *context) {
    Parser *parser = context;
    if (line->words[0][0] == '@')
        return parse_header(parser, line);
    if (!parser->current)
        return text_fail(&line->place, "expected '@name' before the first row");
    return strcmp(line->words[0], "swap") == 0 ? parse_swap(parser, line) : parse_row(parser, line);
}

static int is_source_file(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcmp(extension, ".txt") == 0;
}

bool sprites_parse(SpriteSet *set, const char *folder) {
    TextPlace sources;
    if (!palette_load(&set->palette, folder) || !text_locate(&sources, folder, "sprites"))
        return false;
    struct dirent **entries = NULL;
    int count = scandir(sources.path, &entries, is_source_file, alphasort);
    if (count < 0)
        return text_fail(&sources, "%s", strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && text_read(sources.path, entries[i]->d_name, parse_line, &(Parser){.set = set});
        free(entries[i]);
    }
    free(entries);
    return ok && (set->count > 0 || text_fail(&sources, "no .txt file here holds a sprite"));
}
