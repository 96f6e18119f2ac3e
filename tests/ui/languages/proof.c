#include "proof.h"

#include "app/display.h"
#include "base/name_map.h"
#include "render/map/overlay.h"
#include "render/map/renderer.h"
#include "support/fixtures.h"

#include <string.h>

// A sheet may lie over anything. A plate, such as a button, may not lie over the words of its own sheet. A
// fill hides what it covers.
typedef enum { BOX_SHEET, BOX_PLATE, BOX_FILL } BoxKind;
enum { NO_SHEET = -1, ON_MAP = -2 };

typedef struct {
    Rect rect;
    BoxKind kind;
} Box;

typedef struct {
    Rect rect; // from the top of its capitals to its last baseline
    const char *text;
    int sheet; // an index among the boxes
    bool is_worded, is_hidden;
} Words;

static struct {
    bool paints, is_on_map;

    Canvas *canvas;
    Arena frame, lasting;
    VEC(Box) boxes;
    VEC(Words) words;
    VEC(char *) faults;
    NameMap printed;
    int texts_read;
} proof;

void proof_start(bool paints) {
    proof.paints = paints;
}

void proof_free(void) {
    arena_free(&proof.frame);
    arena_free(&proof.lasting);
    VEC_FREE(proof.boxes);
    VEC_FREE(proof.words);
    VEC_FREE(proof.faults);
    name_map_free(&proof.printed);
    memset(&proof, 0, sizeof proof);
}

int proof_judge(const char *where) {
    int before = proof.printed.count;
    proof.texts_read += proof.words.count;
    EACH (char *const, fault, proof.faults)
        if (!name_map_get(&proof.printed, span_of(*fault))) {
            name_map_set(&proof.printed, span_copy(span_of(*fault), &proof.lasting), 1);
            print_error("%s: %s\n", where, *fault);
        }
    return proof.printed.count - before;
}

int proof_texts_read(void) {
    return proof.texts_read;
}

static void find_fault(const char *text, const char *fault, const char *other) {
    VEC_PUSH(proof.faults, text_format(&proof.frame, "\"%.*s\" %s%.*s", SPAN_SHOWN(span_of(text)), fault,
                                       SPAN_SHOWN(span_of(other))));
}

static bool meet(Rect one, Rect other) {
    return rect_overlap(one, other).width > 0;
}

// A unit is allowed for rounding.
static bool holds(Rect outer, Rect inner) {
    Rect both = rect_overlap(rect_grown(outer, 1), inner);
    return both.width == inner.width && both.height == inner.height;
}

static int sheet_under(Rect rect) {
    int index = proof.boxes.count - 1;
    while (index >= 0 &&
           !(proof.boxes.items[index].kind == BOX_SHEET && meet(proof.boxes.items[index].rect, rect)))
        index--;
    return index;
}

static void add_box(Rect rect, BoxKind kind) {
    int sheet = sheet_under(rect);
    EACH (Words, words, proof.words) {
        if (words->is_hidden || !meet(words->rect, rect))
            continue;
        if (kind == BOX_PLATE && words->is_worded && words->sheet == sheet)
            find_fault(words->text, "is under a button or a cell", "");
        words->is_hidden = true;
    }
    VEC_PUSH(proof.boxes, (Box){rect, kind});
}

// Words lie wholly within the uppermost frame that they touch, unless they have a fill of their own.
static bool is_in_its_box(Rect rect) {
    for (int i = proof.boxes.count - 1; i >= 0; i--) {
        const Box *box = &proof.boxes.items[i];
        if (box->kind == BOX_FILL ? holds(box->rect, rect) : meet(box->rect, rect))
            return holds(box->rect, rect);
    }
    return true;
}

// Figures are set across the edges of icons on purpose.
static bool has_letters(const char *text) {
    enum { FIRST_SIGN = 0x2000, LAST_SIGN = 0x2bff };
    for (Span rest = span_of(text); rest.length;) {
        uint32_t character = span_take_character(&rest);
        if (character < 0x100 ? char_is_letter((char)character)
                              : character < FIRST_SIGN || character > LAST_SIGN)
            return true;
    }
    return false;
}

static bool names_a_file(const char *text) {
    const char *slash = strchr(text, '/');
    return slash && char_is_letter(slash[1]);
}

static void add_words(const char *text, Rect rect) {
    Words words = {rect, span_copy(span_of(text), &proof.frame), proof.is_on_map ? ON_MAP : sheet_under(rect),
                   has_letters(text)};
    if (!*text || !proof.canvas)
        return;
    if (words.is_worded && !holds(canvas_bounds(proof.canvas), rect))
        find_fault(text, "is outside the window", "");
    else if (words.is_worded && !is_in_its_box(rect))
        find_fault(text, "is outside its box", "");
    EACH (const Words, other, proof.words)
        if (!other->is_hidden && (other->sheet == ON_MAP) == proof.is_on_map &&
            (words.is_worded || other->is_worded) && meet(other->rect, rect))
            find_fault(text, "is over ", other->text);
    VEC_PUSH(proof.words, words);
}

// `below` is the height of any lines after the first.
static Rect ink_of(Point at, int width, int below, TextStyle style) {
    return (Rect){at.x - width * (int)style.align / 2, at.y + style.size / 4, width,
                  style.size * 3 / 4 + below};
}

// Scripts that are written without spaces take three bytes a character, and may be broken anywhere.
static void check_word_breaks(Canvas *canvas, const char *text, int width, TextStyle style) {
    for (const char *at = text; *at; at += strspn(at, " \n-/")) {
        Span word = {at, (int)strcspn(at, " \n-/")};
        at = span_end(word);
        int characters = span_characters(word);
        const char *whole = characters * style.size > width && word.length <= 2 * characters
                                ? span_copy(word, &proof.frame)
                                : NULL;
        if (whole && !strchr(whole, '_') && canvas_text_width(canvas, whole, style) > width)
            find_fault(whole, "is broken across lines", "");
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the
// linker's names
WRAP(void, ui_begin_frame, (Ui * ui, Millis now)) {
    proof.canvas = ui->canvas;
    proof.boxes.count = proof.words.count = proof.faults.count = 0;
    arena_free(&proof.frame);
    __real_ui_begin_frame(ui, now);
}

WRAP(int, canvas_text, (Canvas * canvas, const char *text, Point at, TextStyle style)) {
    int width =
        proof.paints ? __real_canvas_text(canvas, text, at, style) : canvas_text_width(canvas, text, style);

    Span stem = span_of(text);
    if (span_take_suffix(&stem, "…") && !names_a_file(text))
        find_fault(text, "is cut short", "");
    add_words(text, ink_of(at, width, 0, style));
    return width;
}

WRAP(int, canvas_rich_text,
     (Canvas * canvas, RichText words, Point at, int width, TextStyle style, bool draw)) {
    int height = __real_canvas_rich_text(canvas, words, at, width, style, draw && proof.paints);
    if (!draw)
        return height;

    int below = height - __real_canvas_rich_text(canvas, (RichText){"x"}, at, width, style, false);
    int used = below ? width : int_min(width, canvas_text_width(canvas, words.text, style));
    add_words(words.text, ink_of(at, used, below, style));
    check_word_breaks(canvas, words.text, width, style);
    return height;
}

WRAP(int, canvas_paragraph,
     (Canvas * canvas, const char *text, Point at, int width, TextStyle style, bool draw)) {
    return __wrap_canvas_rich_text(canvas, (RichText){text}, at, width, style, draw);
}

WRAP(int, canvas_message,
     (Canvas * canvas, Message message, Point at, int width, TextStyle style, bool draw)) {
    return __wrap_canvas_rich_text(canvas, canvas_words(canvas, message, &proof.frame), at, width, style,
                                   draw);
}

WRAP(void, overlay_text, (const Overlay *overlay, const char *text, Point centre, TextStyle style)) {
    Point size = canvas_from_pixels(proof.canvas,
                                    (Point){overlay_text_width(overlay, text, style), style.size * 3 / 4});
    if (proof.paints)
        __real_overlay_text(overlay, text, centre, style);
    add_words(text, rect_centred(canvas_from_pixels(proof.canvas, centre), size.x, size.y));
}

WRAP(void, renderer_draw,
     (Renderer * renderer, Canvas *canvas, const Playback *playback, const MapMarks *marks, Millis now)) {
    proof.is_on_map = true;
    if (proof.paints || !marks->dim_paint) // behind a menu it is only scenery
        __real_renderer_draw(renderer, canvas, playback, marks, now);
    proof.is_on_map = false;
}

WRAP(void, skin_frame, (Ui * ui, Rect rect, Frame frame)) {
    bool is_loose = frame == FRAME_PARCHMENT && sheet_under(rect) == NO_SHEET;
    add_box(rect, frame == FRAME_SHEET || frame == FRAME_PANEL || is_loose ? BOX_SHEET : BOX_PLATE);
    if (proof.paints)
        __real_skin_frame(ui, rect, frame);
}

WRAP(void, canvas_fill, (Canvas * canvas, Rect rect, Paint paint)) {
    enum { LEAST_SIDE = 12, LEAST_ALPHA = 200 };
    if (int_min(rect.width, rect.height) >= LEAST_SIDE && paint >> 24 >= LEAST_ALPHA)
        add_box(rect, BOX_FILL);
    if (proof.paints)
        __real_canvas_fill(canvas, rect, paint);
}

WRAP(void, canvas_picture, (Canvas * canvas, SpriteRef picture, int dimming, uint32_t now)) {
    add_box(canvas_bounds(canvas), BOX_FILL);
    if (proof.paints)
        __real_canvas_picture(canvas, picture, dimming, now);
}

WRAP(bool, display_show, (Display * display)) {
    return !proof.paints || __real_display_show(display);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
