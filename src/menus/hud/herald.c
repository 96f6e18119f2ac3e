#include "menus/hud/herald.h"

#include "menus/core/portrait.h"
#include "menus/hud/hud.h"

#include <limits.h>
#include <string.h>

enum {
    FACE = 144,
    CARD_HEIGHT = 132,
    WORDS_WIDTH = 520,
    BANNER_HEIGHT = 104,
    PAGE_WIDTH = 560,
    PAGE_MARGIN = 34
};
enum { HERALD_GOLD = 0xffd27a, REACTION_MS = 250 };

static int percent(float share) {
    return (int)(100 * share);
}

static float eased(float share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

// What is lost by covering some rows of the map.
static int cost_of_covering(const Ui *ui, const Renderer *renderer, const Ceremony *ceremony, Rect rect) {
    enum { PAINT = 2, CREATURE = 6, SUBJECT = 40 };
    rect = rect_grown(rect, MARGIN);
    Point first = renderer_cell_at(renderer, (Point){rect.x, rect.y});
    Point last = renderer_cell_at(renderer, (Point){rect_right(rect), rect_bottom(rect)});
    Rect cells = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    const ActorView *subject = scene_actor(ui->shown, ceremony->actor);
    Point place = subject ? subject->at : ceremony->at;
    int cost = 0;
    for (int up = 0; up < 3; up++) // a boss is tall, and its loot flies higher
        cost += rect_contains(cells, (Point){place.x, place.y - up}) ? SUBJECT >> up : 0;
    EACH (const ActorView, actor, ui->shown->actors)
        cost += !rect_contains(cells, actor->at) ? 0 : actor->monster ? CREATURE : SUBJECT;
    EACH_POINT (at, cells)
        cost += scene_cell(ui->shown, at)->danger_at ? PAINT : 0;
    return cost;
}

// It is placed once, where it hides least and else nearest the middle, and stays there.
static Rect place(Herald *herald, const Ui *ui, const Renderer *renderer, const Ceremony *ceremony,
                  Point size) {
    enum { STEP = 12, UNDER_BOSS_BAR = 70 };
    int highest = TIMELINE_HEIGHT + (herald->kind == CEREMONY_ENTRANCE ? UNDER_BOSS_BAR : 0);
    Rect rect = {(ui->bounds.width - size.x) / 2, herald->rect.y, size.x, size.y};
    int lowest = int_max(highest, ui->bounds.height - BAR_HEIGHT - 2 * MARGIN - size.y);
    int least = INT_MAX;
    for (int y = highest; !herald->rect.width && y <= lowest; y += STEP) {
        int cost =
            ui->bounds.height * cost_of_covering(ui, renderer, ceremony, (Rect){rect.x, y, size.x, size.y}) +
            abs(y + size.y / 2 - ui->bounds.height / 2);
        rect.y = cost < least ? y : rect.y;
        least = int_min(least, cost);
    }
    rect.y = int_min(rect.y, lowest);
    herald->since = herald->rect.width ? herald->since : ui->now;
    herald->rect = rect;
    return rect;
}

// It opens from its middle line.
static void draw_band(Ui *ui, Rect rect, float open, Colour edge) {
    Rect band = rect_centred(rect_centre(rect), rect.width, (int)((float)rect.height * eased(open)));
    widget_band(ui, band, percent(open) * 130 / 100);
    int width = (int)((float)(rect.width + 120) * eased(open));
    for (int side = 0; side < 2; side++) {
        Point middle = {rect_centre(rect).x, side ? rect_bottom(band) : band.y};
        for (int third = 1; third <= 3; third++)
            canvas_fill(ui->canvas, rect_centred(middle, width * (third + 5) / 8, 2),
                        paint_faded(edge, percent(open) / 2));
        canvas_diamond(ui->canvas, middle, 6, paint_faded(edge, percent(open)));
    }
}

// A long name is set smaller before it is cut.
static void draw_name(Ui *ui, Rect rect, TextStyle style, const char *name) {
    style.size = int_max(22, int_min(style.size, style.size * (rect.width - 8) /
                                                     int_max(1, canvas_text_width(ui->canvas, name, style))));
    widget_label(ui, rect, style, name);
}

static void draw_entrance(Ui *ui, Rect rect, const Ceremony *entrance, const Speech *line) {
    const CreatureDef *boss = content_monster(ui->content, entrance->monster);
    float stays = ceremony_presence(entrance, ui->now);
    float slid = eased(ceremony_stage(entrance, ENTRANCE_CARD_MS + 80, ENTRANCE_CHORD_MS, ui->now));
    float named = ceremony_stage(entrance, ENTRANCE_CHORD_MS - 60, ENTRANCE_CHORD_MS + 100, ui->now);
    float spoken = ceremony_stage(entrance, ENTRANCE_CHORD_MS + 150, ENTRANCE_CHORD_MS + 400, ui->now);
    draw_band(ui, rect, stays * ceremony_stage(entrance, ENTRANCE_CARD_MS, ENTRANCE_CARD_MS + 220, ui->now),
              INK_BAD);
    if (stays < 0.7F) // the band is closing
        return;
    Rect face = {rect.x - (int)(140 * (1 - slid)), rect_centre(rect).y - FACE / 2, FACE, FACE};
    if (slid > 0) {
        canvas_glow(ui->canvas, face, 14, paint_faded(INK_BAD, percent(named) / 2));
        portrait_draw(ui, face, hud_portrait(boss), INK_BAD);
        canvas_fill(ui->canvas, rect_inset(face, 1), paint_faded(HUE_INK, percent(1 - named) * 85 / 100));
    }
    int left = rect.x + FACE + 28;
    bool speaks = line->actor == entrance->actor;
    const char *words =
        speaks ? speech_words(line, ui_data(ui, line->text)) : ui_data(ui, boss->head.description);
    if (speaks && line->named)
        words = ui_words(ui, MSG("“{words}”", msg_verbatim(words)));
    TextStyle small = {FACE_TITLE, 19, paint_faded(INK_PLAIN, percent(spoken))};
    while (small.size > 14 && canvas_paragraph(ui->canvas, words, (Point){0}, WORDS_WIDTH, small, false) > 56)
        small.size--;
    int height =
        int_min(CARD_HEIGHT - 60, canvas_paragraph(ui->canvas, words, (Point){0}, WORDS_WIDTH, small, false));
    int top = rect.y + (CARD_HEIGHT - 58 - height) / 2;
    draw_name(ui, (Rect){left + (int)(40 * (1 - eased(named))), top, WORDS_WIDTH, 54},
              (TextStyle){FACE_TITLE, 46, paint_faded(HERALD_GOLD, percent(named))},
              ui_data(ui, boss->head.name));
    widget_paragraph(ui, (Rect){left, top + 56, WORDS_WIDTH, height}, small, (RichText){words});
}

static void draw_banner(Ui *ui, Rect rect, const Ceremony *fall) {
    float stays = ceremony_presence(fall, ui->now);
    float named = stays * ceremony_stage(fall, FALL_FANFARE_MS + 100, FALL_FANFARE_MS + 350, ui->now);
    float told = stays * ceremony_stage(fall, FALL_CHORD_MS - 100, FALL_CHORD_MS + 50, ui->now);
    draw_band(ui, rect, stays * ceremony_stage(fall, FALL_FANFARE_MS, FALL_FANFARE_MS + 250, ui->now),
              INK_GOLD);
    int lift = (int)(26 * eased(ceremony_stage(fall, FALL_CHORD_MS - 300, FALL_CHORD_MS, ui->now)));
    draw_name(ui, (Rect){rect.x, rect_centre(rect).y - 15 - lift, rect.width, 30},
              (TextStyle){FACE_TITLE, 24, paint_faded(INK_PLAIN, percent(named * stays)), ALIGN_CENTRE},
              ui_data(ui, content_monster(ui->content, fall->monster)->head.name));
    TextStyle large = {FACE_TITLE, 48, paint_faded(HERALD_GOLD, percent(told * stays)), ALIGN_CENTRE};
    const char *word = ui_words(ui, MSG_C("under the name of a slain boss", "Vanquished"));
    draw_name(ui, (Rect){rect.x, rect.y + 38, rect.width, 58}, large, word);
    int reach = canvas_text_width(ui->canvas, word, large) / 2 + 24;
    for (int side = -1; side <= 1; side += 2) {
        Point gem = {rect_centre(rect).x + side * reach, rect.y + 69};
        int length = (int)(110 * eased(ceremony_stage(fall, FALL_CHORD_MS, FALL_CHORD_MS + 500, ui->now)));
        canvas_line(ui->canvas, gem, (Point){gem.x + side * length, gem.y}, 1,
                    paint_faded(HUE_BRASS, percent(told)));
        canvas_diamond(ui->canvas, gem, 4, paint_faded(INK_GOLD, percent(told)));
    }
}

// Takes an opening quotation mark, and returns the one that closes it; NULL if there is none.
static const char *take_opening_mark(Span *text) {
    static const char *const MARKS[][2] = {{"'", "'"}, {"\"", "\""}, {"«", "»"},  {"“", "”"},
                                           {"‘", "’"}, {"„", "“"},   {"「", "」"}};
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (span_take_prefix(text, MARKS[i][0]))
            return MARKS[i][1];
    return NULL;
}

// A plain mark may be an apostrophe, so it closes only a whole sentence. NULL if the quotation never ends.
static const char *find_closing_mark(const char *text, const char *mark) {
    const char *at = strstr(text, mark);
    while (at && !mark[1] && at[1] && !(at[1] == ' ' && strchr(".!?", at[-1])))
        at = strstr(at + 1, mark);
    return at;
}

// Takes what comes before the next quotation that a colon brings in, or else that quotation, with no marks.
static Span take_passage(const char **text, bool *is_quoted) {
    const char *start = *text;
    Span rest = span_of(start);
    const char *mark = take_opening_mark(&rest);
    const char *end = mark ? find_closing_mark(rest.start, mark) : NULL;
    *is_quoted = end != NULL;
    if (end) {
        *text = end + strlen(mark);
        *text += strspn(*text, ". "); // some languages put the full stop outside
        return span_between(rest.start, end);
    }
    while (rest.length) {
        bool is_colon = span_take_prefix(&rest, ": ") || span_take_prefix(&rest, "：");
        if (!is_colon)
            span_take_character(&rest);
        else if (take_opening_mark(&(Span){rest.start, rest.length}))
            break;
    }
    *text = rest.start;
    return span_trim(span_between(start, rest.start));
}

// Passages appear in turn, and what is quoted stands out in red. Returns the height; only measures unless
// `draw`.
static int write_notes(Ui *ui, Point at, const Ceremonies *all, bool draw) {
    enum { PASSAGE_MS = 220, LAST_TO_WAIT = 4 };
    int top = at.y;
    int turn = 0;
    for (int i = 0; i < all->notes.count; i++) {
        for (const char *rest = ui_data(ui, all->notes.items[i]); *rest;
             turn = int_min(turn + 1, LAST_TO_WAIT)) {
            bool is_quoted;
            const char *words = span_copy(take_passage(&rest, &is_quoted), ui_arena(ui));
            float inked = ceremony_stage(&all->of[CEREMONY_PAGE], 150 + turn * PASSAGE_MS,
                                         450 + turn * PASSAGE_MS, ui->now);
            TextStyle style = {FACE_TITLE, is_quoted ? 26 : 17,
                               paint_faded(is_quoted ? QUILL_RED : QUILL_PLAIN, percent(inked)),
                               ALIGN_CENTRE};
            at.y +=
                canvas_paragraph(ui->canvas, words, at, PAGE_WIDTH - 2 * PAGE_MARGIN, on_paper(style), draw) +
                (is_quoted ? 6 : 0);
        }
        at.y += 6;
    }
    return at.y - top;
}

enum { PAGE_HEAD = 58, PAGE_FOOT = 34 };

static void draw_page(Ui *ui, Rect rect, const Ceremonies *all) {
    rect.y += (int)(24 * (1 - eased(ceremony_stage(&all->of[CEREMONY_PAGE], 0, 300, ui->now))));
    int middle = rect_centre(rect).x;
    canvas_glow(ui->canvas, rect, 22, paint_faded(HUE_INK, 70));
    skin_frame(ui, rect, FRAME_PARCHMENT);
    widget_label(ui, (Rect){rect.x + PAGE_MARGIN, rect.y + 16, rect.width - 2 * PAGE_MARGIN, 26},
                 on_paper(centred(style_title(20, QUILL_QUIET))),
                 ui_data(ui, content_plot(ui->content, all->page_plot)->head.name));
    canvas_fill(ui->canvas, rect_centred((Point){middle, rect.y + 48}, 220, 1), paint_opaque(QUILL_QUIET));
    canvas_diamond(ui->canvas, (Point){middle, rect.y + 48}, 4, paint_opaque(QUILL_RED));
    write_notes(ui, (Point){middle, rect.y + PAGE_HEAD}, all, true);
    widget_say(ui, (Point){middle, rect_bottom(rect) - PAGE_FOOT + 2},
               on_paper(centred(style_text(12, QUILL_QUIET))), MSG("Kept in your journal. Any key goes on."));
}

// CEREMONY_COUNT for none.
static CeremonyKind due_kind(const Ceremonies *all, Millis now) {
    static const int FIRST_BEATS[] = {
        [CEREMONY_ENTRANCE] = ENTRANCE_CARD_MS, [CEREMONY_BOSS_FALL] = FALL_FANFARE_MS, [CEREMONY_PAGE] = 0};
    for (int kind = 0; kind < COUNT_OF(FIRST_BEATS); kind++) {
        const Ceremony *ceremony = ceremonies_find(all, (CeremonyKind)kind, now);
        if (ceremony && ceremony_stage(ceremony, 0, FIRST_BEATS[kind], now) >= 1)
            return (CeremonyKind)kind;
    }
    return CEREMONY_COUNT;
}

void herald_draw(Herald *herald, Ui *ui, const Ceremonies *ceremonies, const Renderer *renderer) {
    CeremonyKind kind = due_kind(ceremonies, ui->now);
    if (kind == CEREMONY_COUNT) {
        *herald = (Herald){0};
        return;
    }
    const Ceremony *ceremony = &ceremonies->of[kind];
    if (kind != herald->kind)
        *herald = (Herald){.kind = kind};
    if (kind == CEREMONY_ENTRANCE) {
        Rect rect = place(herald, ui, renderer, ceremony, (Point){FACE + 28 + WORDS_WIDTH, CARD_HEIGHT});
        draw_entrance(ui, rect, ceremony, &ceremonies->boss_line);
    } else if (kind == CEREMONY_BOSS_FALL) {
        draw_banner(ui, place(herald, ui, renderer, ceremony, (Point){WORDS_WIDTH, BANNER_HEIGHT}), ceremony);
    } else {
        int height = PAGE_HEAD + write_notes(ui, (Point){0}, ceremonies, false) + PAGE_FOOT;
        draw_page(ui, place(herald, ui, renderer, ceremony, (Point){PAGE_WIDTH, height}), ceremonies);
    }
}

// Those who press Space or click the map to be rid of the words do not mean to lose a turn. One who does so
// before they could have seen them does mean it.
bool herald_takes(const Herald *herald, const Ceremonies *ceremonies, const Input *input, bool on_target) {
    bool is_heralded = false;
    for (CeremonyKind kind = 0; kind <= CEREMONY_PAGE; kind++)
        is_heralded |= ceremonies_find(ceremonies, kind, input->time) != NULL;
    if (!is_heralded)
        return false;
    if (input->action == ACTION_BACK || input->action == ACTION_CONFIRM)
        return true;
    if (!herald->rect.width || millis_since(input->time, herald->since) < REACTION_MS)
        return false;
    if (input->kind == INPUT_PRESS)
        return input->action == ACTION_WAIT;
    return !on_target || rect_contains(herald->rect, input->at);
}
