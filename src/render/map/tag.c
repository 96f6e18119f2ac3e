#include "render/map/tag.h"

#include <stdio.h>

enum { HEADLINE_DOTS = 16, NOTE_DOTS = 12, HEADLINE_ROW = 20, NOTE_ROW = 14, PADDING = 4 };

void tag_write_interval(char *text, size_t size, const char *sign, Interval interval) {
    if (interval.low == interval.high)
        snprintf(text, size, "%s%d", sign, interval.low);
    else
        snprintf(text, size, "%s%d\u2013%d", sign, interval.low, interval.high);
}

void tag_add_note(const Overlay *overlay, Tag *tag, bool applies, Message text, Colour colour) {
    if (applies && tag->note_count < MOST_NOTES)
        tag->notes[tag->note_count++] = (Note){overlay_words(overlay, text), colour};
}

void tag_add_chance_note(const Overlay *overlay, Tag *tag, bool is_sure, Message text, Colour colour) {
    // Translators: something that an attack may do, such as "Stunned?".
    tag_add_note(overlay, tag, true, is_sure ? text : MSG("{outcome}?", text), colour);
}

void tag_add_mark(const Overlay *overlay, Tag *tag, Odds odds, Icon icon, Message text, Colour colour) {
    if (!odds || tag->note_count == MOST_NOTES)
        return;
    tag_add_chance_note(overlay, tag, odds == ODDS_SURE, text, colour);
    tag->notes[tag->note_count - 1].icon = icon;
    tag->notes[tag->note_count - 1].has_icon = true;
}

static int icon_zoom(const Overlay *overlay) {
    return (2 * overlay->label_zoom + 1) / DOTS_PER_PIXEL;
}

static TextStyle note_style(const Overlay *overlay, Colour colour) {
    return overlay_style(overlay, NOTE_DOTS, paint_opaque(colour));
}

// Draws the first row from `left`, which is at its middle height, or only measures it if `left` is NULL.
static int set_headline(const Overlay *overlay, const Tag *tag, const Point *left) {
    TextStyle style = overlay_style(overlay, HEADLINE_DOTS, paint_opaque(tag->colour));
    const char *doubt = tag->kill == KILL_MAYBE ? "? " : "";
    const struct {
        const char *text;
        TextStyle style;
    } parts[] = {{doubt, note_style(overlay, INK_PLAIN)},
                 {tag->lead, note_style(overlay, INK_PLAIN)},
                 {tag->headline, style},
                 {tag->chance, note_style(overlay, INK_PLAIN)}};
    bool has_icon = tag->kill || tag->has_heart;
    int width = has_icon ? ICON_SIDE * icon_zoom(overlay) + (tag->kill != KILL_MAYBE) : 0;
    if (left && width)
        overlay_icon(overlay, tag->kill ? ICON_SKULL : ICON_HEART, (Point){left->x + width / 2 - 1, left->y},
                     icon_zoom(overlay), paint_faded(WHITE, tag->kill == KILL_MAYBE ? 60 : 100));
    for (int i = 0; i < COUNT_OF(parts); i++) {
        int part = overlay_text_width(overlay, parts[i].text, parts[i].style);
        if (left)
            overlay_text(overlay, parts[i].text, (Point){left->x + width + part / 2, left->y},
                         parts[i].style);
        width += part;
    }
    return width;
}

static int note_icon_width(const Overlay *overlay, const Note *note) {
    return note->has_icon ? ICON_SIDE * icon_zoom(overlay) + 1 : 0;
}

static int note_width(const Overlay *overlay, const Note *note) {
    return note_icon_width(overlay, note) + overlay_text_width(overlay, note->text, note_style(overlay, 0));
}

static void draw_note(const Overlay *overlay, const Note *note, Point centre) {
    int icon = note_icon_width(overlay, note);
    if (icon)
        overlay_icon(overlay, note->icon,
                     (Point){centre.x - (note_width(overlay, note) - icon) / 2 - 1, centre.y},
                     icon_zoom(overlay), paint_opaque(WHITE));
    overlay_text(overlay, note->text, (Point){centre.x + icon / 2, centre.y},
                 note_style(overlay, note->colour));
}

static void place(Overlay *overlay, Tags *tags, Tag tag, Point anchor, bool is_below) {
    int headline = set_headline(overlay, &tag, NULL);
    int width = headline;
    for (int i = 0; i < tag.note_count; i++)
        width = int_max(width, note_width(overlay, &tag.notes[i]));
    if (!width)
        return;
    width += 2 * overlay_label_pixels(overlay, PADDING);
    int height = overlay_label_pixels(overlay, headline ? HEADLINE_ROW : 3) +
                 tag.note_count * overlay_label_pixels(overlay, NOTE_ROW);
    Rect box = tag.box = overlay_claim(
        overlay, (Rect){anchor.x - width / 2, anchor.y - (is_below ? 0 : height), width, height});
    if (!rect_contains(rect_grown(box, 1), anchor))
        image_line(
            &overlay->screen, anchor,
            (Point){int_clamp(anchor.x, box.x, box.x + width), int_clamp(anchor.y, box.y, box.y + height)},
            overlay_label_pixels(overlay, 2), paint_opaque(tag.edge));
    VEC_PUSH(*tags, tag);
}

void tag_place(Overlay *overlay, Tags *tags, Tag tag, Point anchor) {
    place(overlay, tags, tag, anchor, false);
}

void tag_place_below(Overlay *overlay, Tags *tags, Tag tag, Point anchor) {
    place(overlay, tags, tag, anchor, true);
}

void tag_draw(const Overlay *overlay, const Tag *tag) {
    Rect box = tag->box;
    int middle = box.x + box.width / 2;
    int note_row = overlay_label_pixels(overlay, NOTE_ROW);
    int first_row = box.height - tag->note_count * note_row;
    image_fill(&overlay->screen, box, paint_faded(INK, 92));
    image_frame(&overlay->screen, box, int_max(1, overlay->zoom / 3), paint_opaque(tag->edge));
    set_headline(overlay, tag,
                 &(Point){middle - set_headline(overlay, tag, NULL) / 2, box.y + first_row / 2});
    for (int i = 0; i < tag->note_count; i++)
        draw_note(overlay, &tag->notes[i],
                  (Point){middle, box.y + first_row + i * note_row + note_row / 2 - 2});
}
