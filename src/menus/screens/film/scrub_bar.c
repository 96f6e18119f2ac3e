#include "menus/screens/film/scrub_bar.h"

#include "menus/hud/hud.h"

enum { COLUMN = 2, LOW_HEALTH = 30, BOSS_SIZE = 24, MARK_REACH = 12, NARROWEST_NUMBERED = 18 };

static int x_of(Rect rect, const Projector *projector, int place) {
    return rect.x + (int)((int64_t)place * rect.width / film_length(projector->film));
}

static int place_of(Rect rect, const Projector *projector, int x) {
    int64_t along = int_clamp(x - rect.x, 0, rect.width);
    return (int)((along * film_length(projector->film) + rect.width / 2) / rect.width);
}

// The hue of its stone, made vivid enough to tell regions apart.
static Colour theme_colour(const Content *content, ThemeRef ref) {
    enum { DARKEST = 70, RANGE = 130, USUAL = 0x8a7ac8 };
    const ThemeDef *theme = content_theme(content, ref);
    Colour stone = theme->stone.count ? theme->stone.items[theme->stone.count / 2] : USUAL;
    int parts[] = {(int)(stone >> 16 & 0xff), (int)(stone >> 8 & 0xff), (int)(stone & 0xff)};
    int least = int_min(parts[0], int_min(parts[1], parts[2]));
    int spread = int_max(parts[0], int_max(parts[1], parts[2])) - least;
    Colour vivid = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        vivid = vivid << 8 | (Colour)(DARKEST + (parts[i] - least) * RANGE / (spread + 8));
    return vivid;
}

// The mark of the floor that a place is on; the film opens with one.
static const FilmMark *floor_at(const FilmSurvey *survey, int place) {
    const FilmMark *floor = survey->marks.items;
    EACH (const FilmMark, mark, survey->marks)
        floor = mark->kind == FILM_FLOOR && mark->place <= place ? mark : floor;
    return floor;
}

// A column shows the worst of the moments in it.
static void draw_health(Ui *ui, Rect strip, const Projector *projector, int from, int to, Colour colour) {
    for (int x = from; x < to; x += COLUMN) {
        int health = 100;
        for (int place = place_of(strip, projector, x); place <= place_of(strip, projector, x + COLUMN - 1);
             place++)
            health = int_min(health, projector->survey.moments.items[place].health);
        int height = 1 + health * (strip.height - 4) / 100;
        Rect column = {x, rect_bottom(strip) - height, int_min(COLUMN, to - x), height};
        canvas_fill(ui->canvas, column,
                    health <= LOW_HEALTH ? paint_opaque(INK_BAD) : paint_faded(colour, 85));
        column.height = 1;
        canvas_fill(ui->canvas, column, paint_faded(HUE_WHITE, 55));
    }
}

static void draw_floors(Ui *ui, Rect strip, const Projector *projector) {
    const FilmSurvey *survey = &projector->survey;
    int right = rect_right(strip);
    for (int i = survey->marks.count - 1; i >= 0; i--) {
        const FilmMark *mark = &survey->marks.items[i];
        int left = x_of(strip, projector, mark->place);
        if (mark->kind != FILM_FLOOR || left == right)
            continue;
        Colour colour = theme_colour(ui->content, mark->theme);
        Rect band = {left, strip.y, right - left, strip.height};
        canvas_fill(ui->canvas, band, paint_faded(colour, 14));
        draw_health(ui, strip, projector, left, right, colour);
        canvas_fill(ui->canvas, (Rect){left, strip.y, 1, strip.height}, paint_opaque(HUE_INK));
        int depth = content_floor(ui->content, mark->ref)->stated_depth;
        if (depth && band.width >= NARROWEST_NUMBERED)
            widget_text(ui, (Point){left + 4, rect_bottom(strip) - 16}, outlined(style_heavy(12, HUE_WHITE)),
                        "%d", depth);
        right = left;
    }
}

static void draw_mark(Ui *ui, Point at, const FilmMark *mark) {
    Colour colour = mark->kind == FILM_BOSS ? INK_GOLD : INK_BAD;
    Rect face = rect_centred(at, BOSS_SIZE, BOSS_SIZE);
    canvas_fill(ui->canvas, (Rect){at.x, at.y, 1, SCRUB_LANE / 2 + SCRUB_STRIP}, paint_faded(colour, 70));
    if (mark->kind == FILM_CLOSE_CALL) {
        at.y += 4;
        canvas_diamond(ui->canvas, at, 7, paint_opaque(HUE_INK));
        canvas_diamond(ui->canvas, at, 5, paint_opaque(colour));
        return;
    }
    canvas_fill(ui->canvas, face, paint_opaque(HUE_WELL));
    if (mark->kind == FILM_BOSS) {
        canvas_sprite(ui->canvas, content_monster(ui->content, mark->ref)->sprite, face,
                      paint_opaque(HUE_WHITE));
    } else { // a cross for the grave
        canvas_fill(ui->canvas, rect_centred(at, 4, 16), paint_opaque(colour));
        canvas_fill(ui->canvas, rect_centred((Point){at.x, at.y - 2}, 12, 4), paint_opaque(colour));
    }
    canvas_frame(ui->canvas, face, 1, paint_opaque(colour));
}

static Point mark_centre(Rect rect, const Projector *projector, const FilmMark *mark) {
    return (Point){x_of(rect, projector, mark->place), rect.y + BOSS_SIZE / 2};
}

void scrub_bar_draw(Ui *ui, Rect rect, const Projector *projector, bool lit) {
    Rect strip = {rect.x, rect.y + SCRUB_LANE, rect.width, SCRUB_STRIP};
    int head = x_of(strip, projector, projector_place(projector));
    canvas_fill(ui->canvas, strip, paint_opaque(HUE_INK));
    draw_floors(ui, strip, projector);
    canvas_fill(ui->canvas, (Rect){head, strip.y, rect_right(strip) - head, strip.height},
                paint_faded(HUE_INK, 42));
    canvas_frame(ui->canvas, rect_inset(strip, -1), 1, paint_opaque(lit ? INK_GOLD : HUE_BORDER));
    for (FilmMarkKind kind = FILM_BOSS; kind < FILM_MARK_KIND_COUNT; kind++)
        EACH (const FilmMark, mark, projector->survey.marks)
            if (mark->kind == kind)
                draw_mark(ui, mark_centre(rect, projector, mark), mark);
    canvas_fill(ui->canvas, (Rect){head - 2, strip.y - 2, 4, strip.height + 4}, paint_opaque(HUE_INK));
    canvas_fill(ui->canvas, (Rect){head - 1, strip.y - 2, 2, strip.height + 4}, paint_opaque(HUE_WHITE));
    canvas_diamond(ui->canvas, (Point){head, rect_bottom(strip)}, 7, paint_opaque(HUE_INK));
    canvas_diamond(ui->canvas, (Point){head, rect_bottom(strip)}, 5, paint_opaque(INK_GOLD));
}

// The nearest in the lane above the strip; NULL if none is near.
static const FilmMark *mark_at(Rect rect, const Projector *projector, Point at) {
    const FilmMark *nearest = NULL;
    int least = MARK_REACH + 1;
    EACH (const FilmMark, mark, projector->survey.marks) {
        int distance = abs(mark_centre(rect, projector, mark).x - at.x);
        if (mark->kind != FILM_FLOOR && at.y >= rect.y && at.y < rect.y + SCRUB_LANE && distance < least) {
            nearest = mark;
            least = distance;
        }
    }
    return nearest;
}

Rect scrub_bar_reach(Rect rect) {
    return (Rect){rect.x - MARK_REACH, rect.y, rect.width + 2 * MARK_REACH, rect.height};
}

int scrub_bar_place_at(Rect rect, const Projector *projector, Point at) {
    const FilmMark *mark = mark_at(rect, projector, at);
    return mark ? projector_lead_in(mark) : place_of(rect, projector, at.x);
}

static Message mark_name(const Ui *ui, const FilmMark *mark) {
    if (mark->kind == FILM_FLOOR)
        return msg_data(content_floor(ui->content, mark->ref)->head.name);
    if (mark->kind == FILM_BOSS)
        return msg_data(content_monster(ui->content, mark->ref)->head.name);
    return mark->kind == FILM_DEATH ? MSG("Death") : MSG("Close call");
}

void scrub_bar_draw_tip(Ui *ui, Rect rect, const Projector *projector) {
    const FilmMark *mark = mark_at(rect, projector, ui->pointer);
    int place = mark ? mark->place : place_of(rect, projector, ui->pointer.x);
    FilmMoment moment = projector->survey.moments.items[place];
    const char *name = ui_words(ui, mark_name(ui, mark ? mark : floor_at(&projector->survey, place)));
    const char *detail =
        ui_words(ui, MSG("Turn {turn}, health {percent}%", msg_int(moment.turn), msg_int(moment.health)));
    TextStyle large = centred(style_heavy(14, INK_GOLD));
    TextStyle small = centred(style_text(12, INK_PLAIN));
    int width =
        int_max(canvas_text_width(ui->canvas, name, large), canvas_text_width(ui->canvas, detail, small));
    Rect tip = rect_centred((Point){ui->pointer.x, rect.y - 32}, int_min(width, 400) + 28, 46);
    tip.x = int_clamp(tip.x, MARGIN, ui->bounds.width - MARGIN - tip.width);
    skin_frame(ui, tip, FRAME_WELL);
    widget_label(ui, (Rect){tip.x + 6, tip.y + 4, tip.width - 12, 20}, large, name);
    widget_label(ui, (Rect){tip.x + 6, tip.y + 23, tip.width - 12, 18}, small, detail);
}
