#include "base/platform/files.h"
#include "base/rng.h"
#include "content/mods/font_files.h"
#include "content/mods/mod_pack.h"
#include "render/gfx/fonts.h"
#include "render/gfx/line_breaks.h"
#include "render/gfx/paged_file.h"
#include "support/studio.h"

#include <string.h>

enum { HAN = 0x6f22, THAI = 0xe01, RED = 0xff0000 };

// `marked` has a bar before each place at which a row may begin.
static void expect_breaks(const char *marked) {
    TextBuffer plain = {0};
    TextBuffer got = {0};
    for (const char *at = marked; *at; at++)
        if (*at != '|')
            text_add(&plain, "%c", *at);
    bool *begins = line_breaks_find(plain.items);
    for (int i = 0; i < plain.count; i++)
        text_add(&got, "%s%c", begins[i] ? "|" : "", plain.items[i]);
    assert_string_equal(got.items, marked);
    free(begins);
    VEC_FREE(plain);
    VEC_FREE(got);
}

static void spaced_scripts_break_only_at_spaces(void **state) {
    (void)state;
    expect_breaks("A |wind-up  |deals |3–5 |and/or |— |огонь");
}

static void chinese_breaks_between_characters_but_keeps_its_punctuation(void **state) {
    (void)state;
    expect_breaks("造|成|3–5|点|（火|焰），|按 |Tab 。|他|说：|“好……”|走！");
}

static Rect ink_of(Studio *studio, const char *text, TextStyle style) {
    SDL_FillRect(studio->surface, NULL, 0);
    canvas_text(studio->canvas, text, (Point){20, 20}, style);
    return studio_bounds_where(&studio->canvas->image, 0, false);
}

static void mixed_scripts_share_a_baseline_and_add_their_widths(void **state) {
    Studio *studio = *state;
    for (Face face = 0; face < FACE_COUNT; face++) {
        TextStyle style = {face, 40, paint_opaque(WHITE), .unshadowed = true};
        assert_int_equal(canvas_text_width(studio->canvas, "H王王H", style),
                         2 * canvas_text_width(studio->canvas, "H", style) + 2 * style.size);
        Rect latin = ink_of(studio, "H", style);
        Rect han = ink_of(studio, "王", style);
        assert_in_range(han.y + han.height - (latin.y + latin.height), 0, style.size / 8);
        Rect both = ink_of(studio, "H王", style);
        assert_int_equal(both.y, han.y);
        assert_int_equal(both.height, han.height);
    }
}

static void a_full_stop_takes_its_character_and_its_colour_to_the_next_row(void **state) {
    Studio *studio = *state;
    TextStyle style = {FACE_TEXT, 40, paint_opaque(0), .unshadowed = true};
    InkSpan fourth = {(int)strlen("一二三"), (int)strlen("一二三王"), RED};
    RichText words = {"一二三王。", {&fourth, 1}};
    int height = canvas_rich_text(studio->canvas, words, (Point){0}, 4 * style.size, style, true);
    Rect red = studio_bounds_where(&studio->canvas->image, 0, false);
    assert_in_range(red.y, height / 2, height);
    assert_in_range(red.x + red.width, style.size / 2, style.size);
}

static void a_font_from_a_zip_comes_before_the_fallback_and_a_broken_one_is_passed_over(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    scratch_write(&folder, "m/assets/fonts/a.otf", "OTTO and no more");
    size_t size = 0;
    char *bytes = files_read(FONT_FALLBACK, MAX_FONT_BYTES, &size);
    assert_true(files_write_durably(scratch_path(&folder, "m/assets/fonts/b.ttc").text, NULL, bytes, size));
    free(bytes);
    Diagnostics problems = {0};
    ScratchPath zip = scratch_path(&folder, "m.zip");
    assert_true(mod_pack(scratch_path(&folder, "m").text, zip.text, &problems));
    Content *content = fixture_content_with_mod(zip.text);
    Fonts *fonts = fonts_new(content);
    assert_int_equal(fonts_find(fonts, FACE_TITLE, 0x416), FACE_TITLE);
    assert_int_equal(fonts_find(fonts, FACE_TITLE, HAN), FACE_COUNT + 1);
    assert_int_equal(fonts_find(fonts, FACE_TITLE, THAI), NO_FONT);
    fonts_free(fonts);
    content_free(content);
    scratch_remove(&folder);
}

static void a_paged_file_reads_as_the_file_does(void **state) {
    (void)state;
    enum { SIZE = 1000001, LONGEST = 6000 };
    static char bytes[SIZE];
    char got[LONGEST];
    Rng rng = rng_stream(1, "reads");
    for (int i = 0; i < SIZE; i++)
        bytes[i] = (char)rng_below(&rng, 128);
    SDL_RWops *file = paged_file_over(SDL_RWFromConstMem(bytes, SIZE));
    for (int i = 0; i < 5000; i++) {
        int start = rng_below(&rng, SIZE + LONGEST);
        int length = rng_below(&rng, LONGEST);
        int left = int_clamp(SIZE - start, 0, length);
        SDL_RWseek(file, start, RW_SEEK_SET);
        assert_int_equal(SDL_RWread(file, got, 1, (size_t)length), left);
        assert_memory_equal(got, bytes + int_min(start, SIZE), (size_t)left);
    }
    SDL_RWclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaced_scripts_break_only_at_spaces),
        cmocka_unit_test(chinese_breaks_between_characters_but_keeps_its_punctuation),
        STUDIO_TEST(mixed_scripts_share_a_baseline_and_add_their_widths),
        STUDIO_TEST(a_full_stop_takes_its_character_and_its_colour_to_the_next_row),
        cmocka_unit_test(a_font_from_a_zip_comes_before_the_fallback_and_a_broken_one_is_passed_over),
        cmocka_unit_test(a_paged_file_reads_as_the_file_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
