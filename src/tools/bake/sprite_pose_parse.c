// Reads one step of a pose.
#include "tools/bake/sprite_pose.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_NUMBER = 360 };

typedef struct {
    const char *name;
    const char *arguments; // a letter each: Box, Point, Number, optional Shift, or the Words that remain
    const char *usage;
} StepForm;

static const StepForm FORMS[POSE_STEP_KIND_COUNT] = {
    [POSE_STEP_MOVE] = {"move", "BS", "BOX RIGHT,DOWN"},
    [POSE_STEP_COPY] = {"copy", "BS", "BOX RIGHT,DOWN"},
    [POSE_STEP_ERASE] = {"erase", "B", "BOX"},
    [POSE_STEP_FLIP] = {"flip", "BS", "BOX [RIGHT,DOWN]"},
    [POSE_STEP_FLOP] = {"flop", "BS", "BOX [RIGHT,DOWN]"},
    [POSE_STEP_TURN] = {"turn", "BNPS", "BOX DEGREES X,Y [RIGHT,DOWN]"},
    [POSE_STEP_LEAN] = {"lean", "BNS", "BOX PIXELS [RIGHT,DOWN]"},
    [POSE_STEP_TILT] = {"tilt", "BNS", "BOX PIXELS [RIGHT,DOWN]"},
    [POSE_STEP_STRETCH] = {"stretch", "BPS", "BOX WIDER,TALLER [RIGHT,DOWN]"},
    [POSE_STEP_RECOLOUR] = {"recolour", "BW", "BOX OLD NEW"},
    [POSE_STEP_DRAW] = {"draw", "PW", "X,Y ROW..."},
    [POSE_STEP_SHINE] = {"shine", "PW", "X,Y ROW..."}};

// Exactly `count` numbers, with commas between them.
static bool read_numbers(const char *word, int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        long number = strtol(word, &end, 10);
        if (end == word || number < -LARGEST_NUMBER || number > LARGEST_NUMBER ||
            *end != (i + 1 < count ? ',' : '\0'))
            return false;
        numbers[i] = (int)number;
        word = end + 1;
    }
    return true;
}

static bool read_point(const char *word, Point *point) {
    int numbers[2] = {0};
    bool ok = read_numbers(word, numbers, 2);
    *point = (Point){numbers[0], numbers[1]};
    return ok;
}

static bool read_box(const char *word, Rect *box) {
    int edges[4] = {0};
    bool ok = read_numbers(word, edges, 4);
    *box = (Rect){edges[0], edges[1], edges[2] - edges[0] + 1, edges[3] - edges[1] + 1};
    return ok && box->width > 0 && box->height > 0;
}

static bool read_argument(PoseStep *step, char letter, const char *word) {
    if (letter == 'B')
        return read_box(word, &step->part);
    if (letter == 'N')
        return read_numbers(word, &step->amount, 1);
    return read_point(word, letter == 'P' ? &step->at : &step->shift);
}

static bool read_arguments(PoseStep *step, const SourceLine *line, Arena *arena) {
    int next = 1;
    for (const char *letter = FORMS[step->kind].arguments; *letter; letter++, next++) {
        if (next == line->words.count)
            return *letter == 'S' && step->kind != POSE_STEP_MOVE && step->kind != POSE_STEP_COPY;
        if (*letter == 'W') {
            step->words = (const char **)arena_alloc(arena, (size_t)line->words.count * sizeof(char *));
            while (next < line->words.count)
                step->words[step->word_count++] = span_copy(span_of(line->words.items[next++]), arena);
            return step->kind != POSE_STEP_RECOLOUR ||
                   (step->word_count == 2 && strlen(step->words[0]) == strlen(step->words[1]));
        }
        if (!read_argument(step, *letter, line->words.items[next]))
            return false;
    }
    return next == line->words.count;
}

bool pose_step_parse(PoseStep *step, const SourceLine *line, const SpritePalette *palette, Arena *arena) {
    *step = (PoseStep){0};
    while (step->kind < POSE_STEP_KIND_COUNT && strcmp(FORMS[step->kind].name, line->words.items[0]) != 0)
        step->kind++;
    if (step->kind == POSE_STEP_KIND_COUNT)
        return false;
    const StepForm *form = &FORMS[step->kind];
    if (!read_arguments(step, line, arena))
        source_fail(line->place, "expected '%s %s'%s", form->name, form->usage,
                    form->arguments[0] == 'B' ? ", where BOX is LEFT,TOP,RIGHT,BOTTOM" : "");
    if (step->kind == POSE_STEP_STRETCH &&
        (step->part.width <= -step->at.x || step->part.height <= -step->at.y))
        source_fail(line->place, "this shrinks the box to nothing");
    for (int i = 0; i < step->word_count; i++)
        palette_check(palette, step->words[i], line->place);
    return true;
}
