// Field tables: one row for each member of a struct. Walking a table reads, checks and documents a data
// record, and saves, loads and hashes game state.
//
//     #define RECORD RankDef
//     const Field RANK_FIELDS[] = {{"damage_taken", AT(damage_taken), AS_INT(0, 1000), "100", "%."}, {0}};
//     #undef RECORD
#pragma once

#include "base/memory.h"

typedef enum {
    FIELD_INT, // from `low` to `high`; an int, or an int64_t in a data record
    FIELD_BOOL,
    FIELD_ENUM, // the index of one of `names`
    FIELD_UINT64,
    FIELD_TEXT,
    FIELD_REF,    // names an entry of the walker's table number `table`
    FIELD_TUPLE,  // a struct of `fields`, written in order
    FIELD_RECORD, // a struct of `fields`, written by key
    FIELD_INLINE, // a struct whose `fields` count as keys of the one that holds it
    FIELD_CUSTOM, // `codec` handles it
    FIELD_KIND_COUNT
} FieldKind;

typedef struct {
    FieldKind kind;
    int low, high;
    int table;
    const char *const *names;   // ends with NULL
    const struct Field *fields; // ends with a row that has no key
    const void *codec;          // its type is the walker's
    ptrdiff_t varying; // of a number that may be a formula: from it to the member that holds one; else 0
} FieldType;

typedef enum {
    SHAPE_OF_ONE,
    SHAPE_OF_LIST,   // a LIST
    SHAPE_OF_VEC,    // a VEC
    SHAPE_OF_ARRAY,  // a C array of `capacity` elements
    SHAPE_OF_BOUNDED // a struct of `items[capacity]`, and a `count` at `count_offset`
} FieldShape;

typedef struct {
    size_t offset, size; // the size is one element's
    FieldShape shape;
    int capacity;
    size_t count_offset; // from the start of the record, like `offset`
    int index; // of a LIST with a `capacity`: the member points to that many lists, or is NULL while all are
               // empty
} FieldSlot;

typedef struct Field {
    const char *key;
    FieldSlot slot;
    FieldType type;
    const char *initial; // in data, the default as a file would give it: "" for zero, or REQUIRED
    const char *help;
} Field;

#define REQUIRED NULL

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are member names
#define MEMBER(member) (((RECORD *)0)->member)
// NOLINTBEGIN(bugprone-sizeof-expression): the members may be pointers
#define AT(member) {offsetof(RECORD, member), sizeof MEMBER(member)}
#define LIST_AT(member) {offsetof(RECORD, member), sizeof MEMBER(member).items[0], SHAPE_OF_LIST}
#define LIST_AMONG(member, number, count) {offsetof(RECORD, member), sizeof MEMBER(member)->items[0], SHAPE_OF_LIST, (count), 0, (number)}
#define VEC_AT(member) {offsetof(RECORD, member), sizeof MEMBER(member).items[0], SHAPE_OF_VEC}
#define ARRAY_AT(member) {offsetof(RECORD, member), sizeof MEMBER(member)[0], SHAPE_OF_ARRAY, COUNT_OF(MEMBER(member))}
#define BOUNDED_AT(member) {offsetof(RECORD, member.items), sizeof MEMBER(member).items[0], SHAPE_OF_BOUNDED, \
                            COUNT_OF(MEMBER(member).items), offsetof(RECORD, member.count)}
// NOLINTEND(bugprone-sizeof-expression)
// NOLINTEND(bugprone-macro-parentheses)

#define AS_INT(least, most) {FIELD_INT, (least), (most)}
#define AS_BOOL {FIELD_BOOL}
#define AS_ENUM(list) {FIELD_ENUM, .names = (list)}
#define AS_UINT64 {FIELD_UINT64}
#define AS_TEXT {FIELD_TEXT}
#define AS_REF(kind) {FIELD_REF, .table = (kind)}
#define AS_TUPLE(rows) {FIELD_TUPLE, .fields = (rows)}
#define AS_RECORD(rows) {FIELD_RECORD, .fields = (rows)}
#define AS_INLINE(rows) {FIELD_INLINE, .fields = (rows)}
#define AS_CUSTOM(handler) {FIELD_CUSTOM, .codec = &(handler)}
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
// clang-format on

// A struct as a whole.
typedef struct {
    const Field *fields;
    size_t size;
} Schema;

typedef VEC(Field) FieldVec;

// Appends the rows of a table, with those of FIELD_INLINE members in their place.
void field_flatten(const Field *fields, FieldVec *flat);

// The values that a field has in one record: a single one for SHAPE_OF_ONE.
typedef struct {
    const unsigned char *items;
    int count;
} FieldValues;

FieldValues field_values(const Field *field, const void *record);

// Moves a LIST to where it has room for `more` values.
void field_list_reserve(const Field *field, void *record, int more, Arena *arena);
// Lengthens a LIST within that room, or shortens it if `more` is below 0, and returns where it ended before.
void *field_list_extend(const Field *field, void *record, int more);
// Gives a field that holds nothing yet `count` zeroed values, within any capacity, and returns the first. Not
// for a LIST.
void *field_make_room(const Field *field, void *record, int count);
