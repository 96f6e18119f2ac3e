// A drawing that is being painted: its cells, what it is to be saved as, and its history for undoing. It
// names records by their ids, so it outlasts any reload of the data.
#pragma once

#include "base/text.h"
#include "content/content.h"

enum { PAINTING_ID_BYTES = 64, PAINTING_NAME_BYTES = 256, SMALLEST_PAINTING = 3 };

// What one line of a legend puts in a cell.
typedef struct {
    LegendKind kind;
    char id[PAINTING_ID_BYTES]; // empty for a kind that names no record
    bool is_way;                // stairs that lead to the floor `id`
    const char *choices;        // of a mix or a pick
} Ingredient;

// All that a cell holds.
typedef struct {
    LIST(Ingredient) parts;
    bool is_wall; // the theme's, unless a part is other ground
    char symbol;  // that it was read as, or 0
} Recipe;
typedef uint16_t RecipeIndex;
enum { RECIPE_FLOOR, RECIPE_WALL }; // every painting begins with these

// The part of a painting that can be undone. Owns its cells.
typedef struct {
    int width, height;
    RecipeIndex *cells;
    Point start; // where the hero begins a trial fight in a drawing that has no entry
} Sheet;

// Where a new room goes in the dungeon.
typedef enum { WHERE_FIRST, WHERE_ANYWHERE, WHERE_BY_CHANCE, WHERE_COUNT } Whereabouts;

typedef enum { GOAL_FOES, GOAL_EXIT, GOAL_LAST, GOAL_AS_WRITTEN, GOAL_COUNT } TrialGoal;

// Each piece of the hand and of the solution ends in a semicolon.
typedef struct {
    char hero_class[PAINTING_ID_BYTES];
    char hand[1024]; // ids of powers
    TrialGoal goal;
    int par; // 0 unless it has been solved since it last changed
    char solution[8192];
} TrialPlan;

typedef struct {
    DefKind kind;
    DefKind saved_kind;
    char id[PAINTING_ID_BYTES]; // of the record that it was opened from or saved as; empty if there is none
    char name[PAINTING_NAME_BYTES];
    char theme[PAINTING_ID_BYTES];
    char host[PAINTING_ID_BYTES]; // the floor that a new room goes on, or that a new floor follows
    Whereabouts where;
    bool is_branch;                // a new floor lies beside its host, and does not follow it
    char mod[PAINTING_NAME_BYTES]; // the folder name of the one chosen; empty for the usual
    TrialPlan trial;
} PaintingLabel;

// Zeroed is none.
typedef struct Painting {
    PaintingLabel label;
    Sheet sheet;
    VEC(Recipe) recipes;
    VEC(Sheet) undone, done;
    int revision; // rises with every change
    bool is_unsaved;
    int draft; // the number of the file that keeps it while it is unsaved, or 0
    Arena arena;
} Painting;

// Whether a painting can be saved as that.
static inline bool painting_suits(DefKind kind) {
    return kind == KIND_VAULT || kind == KIND_FLOOR || kind == KIND_TRIAL;
}

// All wall, in the theme of the dungeon's first floor.
Painting painting_blank(const Content *content, DefKind kind, Size size);
// An empty room, or a floor with its two stairs.
Painting painting_new(const Content *content, DefKind kind);
void painting_free(Painting *painting);

// From 0 to one less than `count`, for stepping round a list either way.
static inline int int_wrap(int index, int count) {
    return (index % count + count) % count;
}

static inline Rect painting_bounds(const Painting *painting) {
    return (Rect){0, 0, painting->sheet.width, painting->sheet.height};
}
static inline RecipeIndex *painting_cell(const Painting *painting, Point at) {
    return &painting->sheet.cells[at.y * painting->sheet.width + at.x];
}
static inline const Recipe *painting_recipe(const Painting *painting, Point at) {
    return &painting->recipes.items[*painting_cell(painting, at)];
}

Ingredient ingredient_of(LegendKind kind, const char *id);
static inline bool recipe_has(const Recipe *recipe, LegendKind kind) {
    EACH (const Ingredient, part, recipe->parts)
        if (part->kind == kind)
            return true;
    return false;
}
// Whatever their symbols.
bool recipe_equal(const Recipe *a, const Recipe *b);
// Both copy the recipe. The first reuses an equal one.
RecipeIndex painting_intern(Painting *painting, Recipe recipe);
RecipeIndex painting_add_recipe(Painting *painting, Recipe recipe);
// The one that a mix means by a character; bare floor if there is none.
RecipeIndex painting_find_symbol(const Painting *painting, char symbol);

// The record that saving would change; 0 if it would make a new one.
DefRef painting_record(const Painting *painting, const Content *content);
// These two fall back on the usual ones if the data has lost those that were chosen.
ThemeRef painting_theme(const Painting *painting, const Content *content);
FloorRef painting_host(const Painting *painting, const Content *content);
// A room takes its floor's theme too.
void painting_set_host(Painting *painting, const Content *content, FloorRef floor);
// A room moves to the region's first floor that takes rooms, if it has one.
void painting_choose_region(Painting *painting, const Content *content, ThemeRef theme);
// These two go round, in the order of play.
void painting_step_region(Painting *painting, const Content *content, int steps);
void painting_step_host(Painting *painting, const Content *content, int steps);
// Call after changing the label.
void painting_touch(Painting *painting);

Sheet sheet_copy(const Sheet *sheet);
// Takes over `before`, and makes one step to undo of all that has changed since, if anything has.
void painting_commit(Painting *painting, Sheet before);
// Takes over `before`, and goes back to it.
void painting_revert(Painting *painting, Sheet before);
void painting_undo(Painting *painting);
void painting_redo(Painting *painting);

// Moves its outer walls to `bounds`, which is in its present cells. A size beyond the limits changes nothing.
void painting_resize(Painting *painting, Rect bounds);
