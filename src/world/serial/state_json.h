// Any struct to and from JSON, by its field table. Zero values are left out, content is named by id, and
// 64-bit numbers are strings because JSON readers round them.
#pragma once

#include "base/field.h"
#include "base/name_map.h"
#include "content/content.h"

#include <cJSON.h>

enum { STATE_LIMIT = 2000000000, STATE_LONGEST_LIST = 1000000 };

typedef struct {
    const Content *content;
    VEC(char) text;
} StateWriter;

// The records that a read has left out because the data no longer has them.
typedef struct {
    VEC(const char *) names; // such as `status 'wet'`, each once
    NameMap seen;
    int references; // how many were met, repeats included
    Arena arena;
} StateLosses;

typedef struct {
    const Content *content;
    bool forgives_missing; // an unknown id reads as none
    bool missing_content;  // the failure was an unknown id, not damage
    char path[160];        // of the faulty value, such as `.level.piles[2]`
    char cause[200];
    // If given, an unknown id is noted here and reads as none. A list loses each element that needs one.
    StateLosses *losses;
} StateReader;

// A FIELD_CUSTOM in a state table.
typedef struct {
    // Returns false for a zero value, which is then taken back wherever it can be left out.
    bool (*write)(StateWriter *writer, const Field *field, const void *value);
    // `json` is NULL for a value that was left out.
    bool (*read)(StateReader *reader, const Field *field, const cJSON *json, void *value);
} StateCodec;

// clang-format off
#define AS_ANY_INT AS_INT(-STATE_LIMIT, STATE_LIMIT)
#define AS_NATURAL AS_INT(0, STATE_LIMIT)
// The clock, and whatever else rises with it and has no cap: any value that play can write must load.
#define AS_RISING AS_INT(-STATE_LIMIT, INT32_MAX)
#define AS_TICK AS_INT(0, INT32_MAX)
#define AS_NEEDED_REF(kind) {FIELD_REF, .low = 1, .table = (kind)}
// The elements of SLOTS: a free slot is null.
#define AS_SLOTS(rows, most) {FIELD_RECORD, .high = (most), .fields = (rows)}
// clang-format on

// One line of JSON, for the caller to free. FIELD_TEXT is a char array.
char *state_to_text(const Content *content, const Field *fields, const void *record);
// Fills a zeroed struct. After a failure it may be partly filled, and is freed as usual.
bool state_from_text(StateReader *reader, const Field *fields, const char *text, void *record);
// NULL, with the cause in `reader`, unless the whole text is JSON.
cJSON *state_parse(StateReader *reader, const char *text);
// Writes "path: cause".
void state_describe_failure(const StateReader *reader, char *out, size_t size);
void state_losses_free(StateLosses *losses);

// For codecs.
// Notes an unknown id among the losses. If the reader keeps none, it fails as state_fail_missing does.
bool state_drop_missing(StateReader *reader, const char *kind, const char *id);
void state_put(StateWriter *writer, const char *json);
void state_put_string(StateWriter *writer, const char *text);
void state_put_int(StateWriter *writer, int number);
bool state_write_record(StateWriter *writer, const Field *fields, const void *record);
bool state_read_record(StateReader *reader, const Field *fields, const cJSON *json, void *record);
bool state_read_value(StateReader *reader, const Field *field, const cJSON *json, void *value);
// These two return false.
__attribute__((format(printf, 2, 3))) bool state_fail(StateReader *reader, const char *format, ...);
bool state_fail_missing(StateReader *reader, const char *kind, const char *id);
