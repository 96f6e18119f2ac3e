// Reads the sprite sources: each `@name` header, and the rows, swaps or steps under it.
#include "tools/bake/sprite_set.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz_"

enum { MAX_FRAME_DIGITS = 2 };

typedef struct {
    SpriteSet *set;
    SpriteSource *current; // NULL before a file's first header
} Parser;

SpriteSource *sprite_set_find(const SpriteSet *set, const char *name, int frame) {
    EACH (SpriteSource, sprite, set->sprites)
        if (sprite->id.frame == frame && strcmp(sprite->id.name, name) == 0)
            return sprite;
    return NULL;
}

void sprite_set_free(SpriteSet *set) {
    VEC_FREE(set->sprites);
    VEC_FREE(set->steps);
    arena_free(&set->arena);
}

void sprite_allocate(SpriteSet *set, SpriteSource *sprite, int width, int height) {
    sprite->width = width;
    sprite->height = height;
    sprite->pixels = arena_alloc(&set->arena, (size_t)width * (size_t)height);
    sprite->bare = arena_alloc(&set->arena, (size_t)width * (size_t)height);
}

static bool is_frame_suffix(const char *text) {
    if (text[0] != '.')
        return false;
    size_t digits = strspn(text + 1, DIGITS);
    return digits >= 1 && digits <= MAX_FRAME_DIGITS && text[1 + digits] == '\0';
}

// Names become file names, so they are kept to a few safe characters.
static void parse_id(SpriteId *id, const char *word, Origin place) {
    size_t length = strspn(word, LETTERS DIGITS);
    while (length && word[length] == '.' && strspn(word + length + 1, LETTERS))
        length += 1 + strspn(word + length + 1, LETTERS DIGITS);
    const char *suffix = word + length;
    if (length == 0 || length >= SPRITE_NAME_SIZE || (*suffix && !is_frame_suffix(suffix)))
        source_fail(
            place, "bad name '%s': use 1 to %d of a-z, 0-9 and _, then any .clip, then .0 to .99 for a frame",
            word, SPRITE_NAME_SIZE - 1);
    memcpy(id->name, word, length);
    id->name[length] = '\0';
    id->frame = *suffix ? (int)strtol(suffix + 1, NULL, 10) : SPRITE_STILL;
}

static void parse_options(SpriteSource *sprite, const SourceLine *line) {
    for (int i = 1; i < line->words.count; i++) {
        if (strcmp(line->words.items[i], "outline") == 0) {
            sprite->outlined = true;
            continue;
        }
        if (strcmp(line->words.items[i], "from") != 0 || i + 1 == line->words.count)
            source_fail(line->place, "expected 'outline' or 'from BASE' at '%s'", line->words.items[i]);
        // Names are unique across files, so the FILE of FILE:BASE only guides the reader.
        const char *base = line->words.items[++i];
        const char *colon = strchr(base, ':');
        parse_id(&sprite->base, colon ? colon + 1 : base, line->place);
    }
}

static void parse_header(Parser *parser, const SourceLine *line) {
    SpriteSet *set = parser->set;
    SpriteSource sprite = {.place = line->place, .first_step = set->steps.count};
    for (size_t i = 0; i < sizeof sprite.swaps; i++)
        sprite.swaps[i] = (char)i;
    parse_id(&sprite.id, line->words.items[0] + 1, line->place);
    parse_options(&sprite, line);
    const SpriteSource *duplicate = sprite_set_find(set, sprite.id.name, sprite.id.frame);
    if (duplicate)
        source_fail(line->place, "%s is already drawn at %s:%d", line->words.items[0], duplicate->place.file,
                    duplicate->place.line);
    VEC_PUSH(set->sprites, sprite);
    parser->current = &set->sprites.items[set->sprites.count - 1];
}

// The pairs of one line apply at once, after those of the lines above it.
static void parse_swap(Parser *parser, const SourceLine *line) {
    if (line->words.count != 3 || strlen(line->words.items[1]) != strlen(line->words.items[2]))
        source_fail(line->place, "expected 'swap OLD NEW' with as many characters in each");
    const char *before = line->words.items[1];
    const char *after = line->words.items[2];
    palette_check(&parser->set->palette, before, line->place);
    palette_check(&parser->set->palette, after, line->place);
    char *swaps = parser->current->swaps;
    for (int i = 1; i <= UCHAR_MAX; i++) {
        const char *match = strchr(before, swaps[i]);
        if (match)
            swaps[i] = after[match - before];
    }
}

static void parse_row(Parser *parser, const SourceLine *line) {
    SpriteSource *sprite = parser->current;
    const char *row = line->words.items[0];
    size_t width = strlen(row);
    if (sprite->base.name[0])
        source_fail(line->place,
                    "a sprite made 'from' another takes no rows, only steps such as 'swap' and 'move'");
    if (line->words.count != 1)
        source_fail(line->place, "a row cannot hold spaces; '.' is transparent");
    palette_check(&parser->set->palette, row, line->place);
    if (width != SPRITE_SMALL && width != SPRITE_LARGE && width != SPRITE_BUST && width != SPRITE_PATTERN &&
        width != LOGO_WIDTH && width != PICTURE_WIDTH)
        source_fail(line->place, "the row is %zu wide, not %d, %d, %d, %d, %d or %d", width, SPRITE_SMALL,
                    SPRITE_LARGE, SPRITE_BUST, SPRITE_PATTERN, LOGO_WIDTH, PICTURE_WIDTH);
    if (sprite->row_count == 0)
        sprite_allocate(parser->set, sprite, (int)width,
                        width == PICTURE_WIDTH ? PICTURE_HEIGHT
                        : width == LOGO_WIDTH  ? LOGO_HEIGHT
                                               : (int)width);
    if ((int)width != sprite->width)
        source_fail(line->place, "the row is %zu wide, but the first is %d", width, sprite->width);
    if (sprite->row_count == sprite->height)
        source_fail(line->place, "%s has more than %d rows", sprite->id.name, sprite->height);
    memcpy(sprite_pixel(sprite, 0, sprite->row_count++), row, width);
}

static void parse_like(Parser *parser, const SourceLine *line) {
    if (line->words.count != 2)
        source_fail(line->place, "expected 'clips SPRITE'");
    parse_id(&parser->current->like, line->words.items[1], line->place);
}

static bool parse_step(Parser *parser, const SourceLine *line) {
    SpriteSet *set = parser->set;
    PoseStep step;
    if (!pose_step_parse(&step, line, &set->palette, &set->arena))
        return false;
    if (!parser->current->base.name[0])
        source_fail(line->place, "only a sprite made 'from' another takes steps");
    VEC_PUSH(set->steps, step);
    parser->current->step_count++;
    return true;
}

static void parse_line(const SourceLine *line, void *context) {
    Parser *parser = context;
    const char *first = line->words.items[0];
    if (first[0] == SPRITE_COMMENT)
        return;
    if (first[0] == '@')
        parse_header(parser, line);
    else if (!parser->current)
        source_fail(line->place, "expected '@name' before the first row");
    else if (strcmp(first, "swap") == 0)
        parse_swap(parser, line);
    else if (strcmp(first, "clips") == 0)
        parse_like(parser, line);
    else if (!parse_step(parser, line))
        parse_row(parser, line);
}

void sprite_set_parse(SpriteSet *set, const char *folder) {
    palette_load(&set->palette, text_format(&set->arena, "%s/palette.txt", folder));
    Origin sources = {text_format(&set->arena, "%s/sprites", folder)};
    SourcePaths paths = source_list(sources.file, &set->arena);
    EACH (const char *, path, paths)
        source_read(*path, parse_line, &(Parser){.set = set});
    VEC_FREE(paths);
    if (!set->sprites.count)
        source_fail(sources, "no .txt file here holds a sprite");
}
