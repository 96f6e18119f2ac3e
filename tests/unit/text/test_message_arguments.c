// Reads the source, since the compiler cannot tell whether a message has an argument for each placeholder.
#include "base/platform/files.h"
#include "support/fixtures.h"
#include "text/placeholder.h"

#include <string.h>

// Each macro that takes arguments, and which of its own is the English that orders them.
static const struct {
    const char *opening;
    int english;
} MACROS[] = {{"MSG(", 0}, {"MSG_N(", 1}, {"MSG_C(", 1}, {"MSG_IN(", 1}};

typedef struct {
    Arena arena;
    const char *path;
    int messages, wrong;
} Survey;

// The closing quote of the literal that opens at `at`.
static const char *literal_end(const char *at) {
    char quote = *at++;
    while (*at && *at != quote)
        at += 1 + (*at == '\\');
    return at;
}

// The comma or bracket that ends the macro argument starting at `at`.
static const char *argument_end(const char *at) {
    for (int depth = 0; *at && (depth || !strchr(",)", *at)); at++) {
        if (*at == '"' || *at == '\'')
            at = literal_end(at);
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n") - 1;
        else
            depth += (strchr("({", *at) != NULL) - (strchr(")}", *at) != NULL);
    }
    return at;
}

// What the literals of a macro argument come to, once joined.
static const char *joined(Span argument, Arena *arena) {
    const char *text = "";
    for (const char *at = argument.start; at < span_end(argument); at++)
        if (*at == '"') {
            text = text_format(arena, "%s%.*s", text, (int)(literal_end(at) - at - 1), at + 1);
            at = literal_end(at);
        }
    return text;
}

// `at` is just inside the macro's bracket.
static void check_call(Survey *survey, const char *at, int english_at) {
    const char *english = "";
    int count = 0;
    for (bool more = true; more; count++) {
        const char *end = argument_end(at);
        if (count == english_at)
            english = joined(span_between(at, end), &survey->arena);
        more = *end == ',';
        at = end + 1;
    }
    int given = count - english_at - 1;
    survey->messages++;
    if (given == placeholder_count(english))
        return;
    print_message("%s: \"%s\" is given %d arguments\n", survey->path, english, given);
    survey->wrong++;
}

static void check_source(Survey *survey, const char *text) {
    for (int i = 0; i < COUNT_OF(MACROS); i++)
        for (const char *at = text; (at = strstr(at, MACROS[i].opening)); at++)
            if (at == text || !char_is_word(at[-1]))
                check_call(survey, at + strlen(MACROS[i].opening), MACROS[i].english);
}

static void visit(void *context, const char *name) {
    Survey *survey = context;
    const char *folder = survey->path;
    survey->path = text_format(&survey->arena, "%s/%s", folder, name);
    if (files_is_folder(survey->path)) {
        assert_true(files_list(survey->path, visit, survey));
    } else if (strrchr(name, '.') && strcmp(strrchr(name, '.'), ".c") == 0) {
        char *text = files_read(survey->path, 1 << 20, NULL);
        assert_non_null(text);
        check_source(survey, text);
        free(text);
    }
    survey->path = folder;
}

static void too_few_and_too_many_are_noticed(void **state) {
    (void)state;
    Survey survey = {.path = "meant to be wrong"};
    check_source(&survey,
                 "MSG(\"{a}, {a} (\" \"{b:lower}\", f(1, ','), MSG_N(\"one\", \"{n}\", (M){1, 2}));");
    assert_int_equal(survey.messages, 2);
    assert_int_equal(survey.wrong, 0);
    check_source(&survey, "MSG_C(\"verb\", \"{a}\"); MSG_IN(arena, \"none\", x);");
    assert_int_equal(survey.wrong, 2);
    arena_free(&survey.arena);
}

static void every_message_has_an_argument_for_each_placeholder(void **state) {
    (void)state;
    Survey survey = {.path = SOURCE_DIR};
    visit(&survey, "src");
    assert_true(survey.messages > 500);
    assert_int_equal(survey.wrong, 0);
    arena_free(&survey.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_few_and_too_many_are_noticed),
        cmocka_unit_test(every_message_has_an_argument_for_each_placeholder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
