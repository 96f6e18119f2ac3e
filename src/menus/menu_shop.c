#include "menus/menu_shop.h"

#include "menus/hud.h"
#include "menus/menu_action_bar.h"

enum { PORTRAIT = 104, MOST_WARES = 256, WARE_ROWS = 7, WARE_PITCH = 44 };

static void draw_ware(Ui *ui, Rect row, const ItemView *ware) {
    const ItemDef *def = content_item(ui->content, ware->item);
    Spot spot = menu_spot(row, intent_command((Command){.kind = COMMAND_BUY, .item = ware->id}));
    spot.topic = (Topic){TOPIC_ITEM, ware->item};
    widget_well(ui, row, ui_add_spot(ui, spot));
    Rect icon = {row.x + 2, row.y, 40, row.height};
    canvas_sprite(ui->canvas, def->icon, icon, paint_opaque(HUE_WHITE));
    if (ware->count > 1)
        widget_count(ui, icon, ware->count);
    widget_label(ui, (Rect){row.x + 48, row.y, row.width - 130, row.height}, style_text(14, INK_PLAIN),
                 def->head.name);
    widget_text(ui, (Point){rect_right(row) - 10, row.y + 11},
                flush_right(style_heavy(14, def->price <= ui->hero.gold ? INK_GOLD : INK_BAD)), "%d gold",
                def->price);
}

void menu_shop_draw(Ui *ui) {
    static const KeyHint hints[] = {{ACTION_CONFIRM, .does = "or click to buy"},
                                    {.key = "Point", .does = "to compare with what you wear"},
                                    {ACTION_BACK, .does = "leave"},
                                    {0}};
    const CreatureDef *trader = content_monster(ui->content, game_prompt(ui->game).speaker);
    ItemView wares[MOST_WARES];
    int count = game_wares(ui->game, wares, MOST_WARES);
    int first = ui->page * WARE_ROWS < count ? ui->page * WARE_ROWS : 0;
    Rect sheet = rect_centred(rect_centre(ui->bounds), BAR_WIDTH, 100 + WARE_ROWS * WARE_PITCH);
    Rect room = widget_sheet_begin(ui, sheet, trader->head.name);
    int left = room.x + PORTRAIT + PADDING;
    widget_icon(ui, (Rect){room.x, room.y, PORTRAIT, PORTRAIT}, hud_portrait(trader), HUE_BRASS);
    canvas_text(ui->canvas, "Your purse", (Point){room.x + PORTRAIT / 2, room.y + PORTRAIT + 14},
                centred(style_text(13, INK_QUIET)));
    widget_text(ui, (Point){room.x + PORTRAIT / 2, room.y + PORTRAIT + 32},
                centred(style_heavy(18, INK_GOLD)), "%d gold", ui->hero.gold);
    for (int i = first; i < int_min(count, first + WARE_ROWS); i++)
        draw_ware(ui,
                  (Rect){left, room.y + (i - first) * WARE_PITCH, rect_right(room) - left, WARE_PITCH - 4},
                  &wares[i]);
    if (!count)
        canvas_text(ui->canvas, "Sold out.", (Point){left, room.y}, style_text(16, INK_QUIET));
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 14}, hints, 12);
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 20}, int_divide_up(count, WARE_ROWS));
    widget_sheet_end(ui, sheet, intent_command((Command){.kind = COMMAND_CANCEL}));
}
