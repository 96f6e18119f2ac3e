#include "menus/core/card_pages.h"

#include "base/text.h"
#include "menus/core/card_table.h"
#include "menus/core/widgets.h"

#include <string.h>

enum { LARGEST_TEXT = 16, SMALLEST_TEXT = 14, FOOT = 30, BUTTON_WIDTH = 190, TABLE_WIDTH = 340 };

// Text is laid down page after page, and drawn only on the one that is open.
typedef struct {
    Ui *ui;
    Rect room;
    int open; // -1 only measures
    int page, used;
} Flow;

static RichText part_of(Arena *arena, RichText whole, int start, int end) {
    InkSpan *spans = arena_alloc(arena, (size_t)(whole.spans.count + 1) * sizeof *spans);
    int count = 0;
    EACH (const InkSpan, span, whole.spans)
        if (span->end > start && span->start < end)
            spans[count++] =
                (InkSpan){int_max(span->start, start) - start, int_min(span->end, end) - start, span->colour};
    return (RichText){arena_copy_text(arena, whole.text + start, (size_t)(end - start)), {spans, count}};
}

// After a space if there is one near, and never inside a character.
static int middle_of(const char *text) {
    int middle = (int)strlen(text) / 2;
    for (int at = middle; at > middle / 2; at--)
        if (text[at - 1] == ' ')
            return at;
    while (middle > 0 && char_continues(text[middle]))
        middle--;
    return middle;
}

static int height_of(const Flow *flow, RichText text, TextStyle style) {
    return canvas_rich_text(flow->ui->canvas, text, (Point){0}, flow->room.width, style, false);
}

// Turns the page if that would keep so much text together.
static void make_room(Flow *flow, int height) {
    if (height <= flow->room.height && flow->used + height > flow->room.height) {
        flow->page++;
        flow->used = 0;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the text
static void flow_paragraph(Flow *flow, RichText text, TextStyle style) {
    int height = height_of(flow, text, style);
    int middle = height > flow->room.height ? middle_of(text.text) : 0;
    if (middle) {
        flow_paragraph(flow, part_of(ui_arena(flow->ui), text, 0, middle), style);
        flow_paragraph(flow, part_of(ui_arena(flow->ui), text, middle, (int)strlen(text.text)), style);
        return;
    }
    make_room(flow, height);
    if (flow->page == flow->open)
        canvas_rich_text(flow->ui->canvas, text, (Point){flow->room.x, flow->room.y + flow->used},
                         flow->room.width, style, true);
    flow->used += height;
}

// Returns how many pages it takes.
static int flow_card(Flow flow, const WordedCard *words, int size) {
    const Card *card = words->card;
    TextStyle plain = style_text(size, INK_PLAIN);
    TextStyle aside = style_text(size - 1, INK_PLAIN);
    if (flow.open == 0)
        card_table_draw(flow.ui, card, (Point){flow.room.x, flow.room.y},
                        int_min(TABLE_WIDTH, flow.room.width));
    flow.used = card_table_height(card);
    if (*words->description.text) {
        flow_paragraph(&flow, words->description,
                       style_text(size, card->description_leads ? INK_PLAIN : 0xc4b9b0));
        flow.used += size - 4;
    }
    for (int i = 0; i < words->lines.count; i++) {
        bool is_aside = card->lines.items[i].is_aside;
        flow.used += is_aside ? 0 : size / 2;
        if (!is_aside && i + 1 < words->lines.count && card->lines.items[i + 1].is_aside)
            make_room(&flow, height_of(&flow, words->lines.items[i], plain) +
                                 height_of(&flow, words->lines.items[i + 1], aside));
        flow_paragraph(&flow, words->lines.items[i], is_aside ? aside : plain);
    }
    return flow.page + 1;
}

static void draw_button(Ui *ui, Rect rect, int pages) {
    Spot spot = menu_spot(rect, (Intent){INTENT_CARD_PAGE, (ui->card_page + 1) % pages});
    spot.shortcut = ACTION_NEXT_TARGET;
    Message label = MSG("Page {page} of {pages} ({key})", msg_int(ui->card_page + 1), msg_int(pages),
                        msg_verbatim(ui->keys.of[spot.shortcut]));
    widget_button(ui, spot, ui_words(ui, label), style_heavy(13, INK_GOLD));
}

void card_pages_draw(Ui *ui, const WordedCard *words, Rect room) {
    for (int size = LARGEST_TEXT; size >= SMALLEST_TEXT; size--)
        if (flow_card((Flow){ui, room, -1}, words, size) == 1) {
            flow_card((Flow){ui, room, 0}, words, size);
            return;
        }
    room.height -= FOOT;
    int pages = flow_card((Flow){ui, room, -1}, words, LARGEST_TEXT);
    if (ui->card_page >= pages || ui->paged_card != words->card->icon)
        ui->card_page = 0;
    ui->paged_card = words->card->icon;
    flow_card((Flow){ui, room, ui->card_page}, words, LARGEST_TEXT);
    draw_button(ui, (Rect){rect_right(room) - BUTTON_WIDTH, rect_bottom(room) + 6, BUTTON_WIDTH, FOOT - 6},
                pages);
}
