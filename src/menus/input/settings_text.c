// Settings as `name = value` lines. Reading forgives whatever leaves the meaning plain.
#include "menus/input/settings.h"

#include "text/rich_text.h"

#include <stdio.h>
#include <string.h>

#define LANGUAGE_VALUES "system, or a code such as en or pt_BR"

typedef struct {
    Settings *settings;
    Diagnostics *problems;
    Place place;
    int set_on[SETTING_COUNT], bound_on[ACTION_COUNT], language_on; // lines
    bool unknown_format;
    Arena arena;
} Reader;

// Always false, for the caller to return.
__attribute__((format(printf, 2, 3))) static bool complain(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(reader->problems, SEVERITY_ERROR, reader->place, format, arguments);
    va_end(arguments);
    return false;
}

// "off or on", or "0 to 100".
static const char *describe_values(Arena *arena, Setting setting) {
    const SettingInfo *info = &SETTINGS[setting];
    if (!info->words)
        return text_format(arena, "%d to %d", info->low, info->high);
    const char *text = info->words[0];
    for (int i = 1; info->words[i]; i++)
        text = text_format(arena, "%s%s%s", text, info->words[i + 1] ? ", " : " or ", info->words[i]);
    return text;
}

static bool read_value(Setting setting, Span text, int64_t *value) {
    static const char *const truths[] = {"no", "yes", "false", "true", "0", "1", NULL};
    const SettingInfo *info = &SETTINGS[setting];
    if (!info->words) {
        if (!span_take_suffix(&text, info->unit) && setting == SETTING_ZOOM)
            span_take_suffix(&text, "x");
        return span_to_integer(span_trim(text), value) && *value >= info->low && *value <= info->high;
    }
    *value = span_index(text, info->words);
    if (*value < 0 && strcmp(info->words[0], "off") == 0)
        *value = span_index(text, truths) % 2;
    return *value >= 0;
}

static bool is_first_mention(Reader *reader, int earlier_line, const char *key) {
    return !earlier_line || complain(reader, "%s was already set on line %d", key, earlier_line);
}

static void read_setting(Reader *reader, Setting setting, Span text) {
    int64_t value = 0;
    if (!is_first_mention(reader, reader->set_on[setting], SETTINGS[setting].key))
        return;
    reader->set_on[setting] = reader->place.line;
    if (read_value(setting, span_unquote(text), &value))
        reader->settings->of[setting] = (int)value;
    else
        complain(reader, "%s takes %s, not '%.*s'", SETTINGS[setting].key,
                 describe_values(&reader->arena, setting), SPAN_SHOWN(text));
}

// A code that nothing has a catalogue for is no mistake, since its mod may be off for now.
static void read_language(Reader *reader, Span text) {
    Span code = span_unquote(text);
    Span encoding;
    if (!is_first_mention(reader, reader->language_on, "language"))
        return;
    reader->language_on = reader->place.line;
    span_cut(code, '.', &code, &encoding);
    if (!language_is_code(code))
        complain(reader, "language takes " LANGUAGE_VALUES ", not '%.*s'", SPAN_SHOWN(text));
    else if (!span_is(code, "system"))
        settings_set_language(reader->settings, code);
}

// Puts a chord in the next place that is free for its device.
static bool read_chord(Reader *reader, Action action, Span name, Chord places[PLACES], int *keys) {
    Chord chord = {0};
    if (!span_is(name, "none") && !chord_read(name, &chord))
        return complain(reader, "no key or button is called '%.*s'", SPAN_SHOWN(name));
    bool on_pad = chord.device == DEVICE_PAD;
    if (on_pad ? places[PAD_PLACE].device != DEVICE_NONE : *keys == KEY_PLACES)
        return !chord.device ||
               complain(reader, "an action takes at most %d keys and one gamepad button", KEY_PLACES);
    Binding binding = {action, on_pad ? PAD_PLACE : (*keys)++};
    Message objection = binding_objection(binding, chord);
    Action rival = bindings_find(&reader->settings->bindings, chord).action;
    if (objection.kind) {
        ChordName written = chord_name(chord);
        return complain(
            reader, "%s",
            rich_text(NULL, MSG_WITH(objection, msg_verbatim(written.text)), &reader->arena).text);
    }
    if (reader->bound_on[rival])
        return complain(reader, "%s was already given to %s on line %d", chord_name(chord).text,
                        ACTIONS[rival].key, reader->bound_on[rival]);
    places[binding.place] = chord;
    return true;
}

// A line is taken whole or not at all. What it names is taken from any action that only has it by default.
static void read_binding(Reader *reader, Action action, Span text) {
    Bindings *bindings = &reader->settings->bindings;
    Chord places[PLACES] = {0};
    int keys = 0;
    if (!is_first_mention(reader, reader->bound_on[action], ACTIONS[action].key))
        return;
    text = span_unquote(text);
    for (Span name; span_next_piece(&text, ",", &name);)
        if (name.length && !read_chord(reader, action, span_unquote(name), places, &keys))
            return;
    reader->bound_on[action] = reader->place.line;
    memset(bindings->of[action], 0, sizeof places);
    for (int place = 0; place < PLACES; place++)
        bindings_swap(bindings, (Binding){action, place}, places[place]);
}

static void read_format(Reader *reader, Span text) {
    int64_t format = 0;
    if (span_to_integer(span_unquote(text), &format) && format == SETTINGS_FORMAT)
        return;
    reader->unknown_format = true;
    complain(reader, "this version of the game reads format %d, not '%.*s'", SETTINGS_FORMAT,
             SPAN_SHOWN(text));
}

static void read_entry(Reader *reader, Span key, Span value) {
    Suggestion suggestion = {key};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (names_match(key, SETTINGS[setting].key)) {
            read_setting(reader, setting, value);
            return;
        }
    for (Action action = 1; action < ACTION_COUNT; action++)
        if (names_match(key, ACTIONS[action].key)) {
            read_binding(reader, action, value);
            return;
        }
    suggestion_offer(&suggestion, "language");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        suggestion_offer(&suggestion, SETTINGS[setting].key);
    for (Action action = 1; action < ACTION_COUNT; action++)
        suggestion_offer(&suggestion, ACTIONS[action].key);
    if (suggestion.best)
        complain(reader, "there is no setting '%.*s'; did you mean '%s'?", SPAN_SHOWN(key), suggestion.best);
    else
        complain(reader, "there is no setting '%.*s'", SPAN_SHOWN(key));
}

static void read_line(Reader *reader, Span line) {
    Span key;
    Span value;
    span_cut(line, '#', &line, &value);
    line = span_trim(line);
    if (!line.length || *line.start == ';' || (*line.start == '[' && span_end(line)[-1] == ']'))
        return;
    char sign = line.start[strcspn(line.start, "=:\r\n")];
    if (!sign || !span_cut(line, sign, &key, &value))
        complain(reader, "expected name = value, not '%.*s'", SPAN_SHOWN(line));
    else if (span_is(key, "format"))
        read_format(reader, value);
    else if (span_is(span_unquote(key), "language"))
        read_language(reader, value);
    else
        read_entry(reader, span_unquote(key), value);
}

static bool is_plain_text(Span text) {
    for (const char *at = text.start; at < span_end(text); at++)
        if ((unsigned char)*at < ' ' && !char_is_space(*at))
            return false;
    return !span_find_invalid_utf8(text);
}

void settings_read(Settings *settings, const char *file, Span text, Diagnostics *problems) {
    Reader reader = {settings, problems, {file, 1, 1}};
    settings_reset(settings);
    if (!is_plain_text(text)) {
        complain(&reader, "this is not UTF-8 text");
        return;
    }
    text = span_copy_plain(text, &reader.arena);
    for (const char *line = text.start; *line && !reader.unknown_format; reader.place.line++) {
        const char *end = line + strcspn(line, "\r\n");
        read_line(&reader, span_between(line, end));
        line = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    }
    if (reader.unknown_format)
        settings_reset(settings);
    arena_free(&reader.arena);
}

static void write_setting(TextBuffer *out, Setting setting, int value) {
    const SettingInfo *info = &SETTINGS[setting];
    int width = info->words ? text_add(out, "%s = %s", info->key, info->words[value])
                            : text_add(out, "%s = %d", info->key, value);
    Arena arena = {0};
    text_add(out, "%*s # %s\n", int_max(0, 32 - width), "", describe_values(&arena, setting));
    arena_free(&arena);
}

static void write_binding(TextBuffer *out, Action action, const Chord places[PLACES]) {
    int keys = KEY_PLACES;
    while (keys > 1 && !places[keys - 1].device)
        keys--;
    text_add(out, "%s =", ACTIONS[action].key);
    for (int place = 0; place < keys; place++)
        text_add(out, "%s %s", place ? "," : "",
                 places[place].device ? chord_name(places[place]).text : "none");
    if (places[PAD_PLACE].device)
        text_add(out, ", %s", chord_name(places[PAD_PLACE]).text);
    text_add(out, "\n");
}

char *settings_write(const Settings *settings) {
    TextBuffer text = {0};
    TextBuffer *out = &text;
    text_add(out,
             "# Sigildeep's settings. Whatever is left out takes its default.\nformat = %d\n\n[options]\n",
             SETTINGS_FORMAT);
    text_add(out, "language = %-21s # " LANGUAGE_VALUES "\n",
             *settings->language ? settings->language : "system");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        write_setting(out, setting, settings->of[setting]);
    text_add(
        out,
        "\n# Up to three keys or mouse buttons and one gamepad button each, as in Ctrl+F5, M4, Pad LT+A.\n"
        "# A key is named for the one in its place on a US keyboard.\n[controls]\n");
    for (Action action = 1; action < ACTION_COUNT; action++)
        write_binding(out, action, settings->bindings.of[action]);
    return text.items;
}
