// Choosing one of the powers, glyphs and artifacts that a boon offers.
#include "game/builds.h"
#include "menus/screens/builds/offers.h"
#include "menus/screens/builds/pick_power.h"

enum { GRACE_MS = 400 };

typedef struct {
    Millis shown_at; // 0 until it is drawn
} BoonScreen;

static Command taking(int index) {
    return (Command){.kind = COMMAND_TAKE_BOON, .index = index};
}

static OfferedCard card_of_boon(const Ui *ui, Boon boon, int index) {
    if (boon.kind == KIND_GLYPH)
        return (OfferedCard){card_of_offered_glyph(ui->game, boon.ref),
                             msg_ink(INK_SIGIL, MSG("A glyph, to bind into a power")), intent_own(0, index),
                             boon.ref};
    if (boon.kind == KIND_ITEM)
        return (OfferedCard){card_of_item(ui->game, boon.ref), MSG("An artifact, to wear"),
                             intent_command(taking(index))};
    bool is_full = game_lacks_room_for(ui->game, boon.ref);
    return (OfferedCard){card_of_power(ui->game, boon.ref),
                         is_full ? MSG("A power, in place of another") : MSG("A new power"),
                         is_full ? intent_own(0, index) : intent_command(taking(index))};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    BoonScreen *screen = menus_state(menus, SCREEN_BOON);
    screen->shown_at = screen->shown_at ? screen->shown_at : ui->now;
    BoonOffer offer = game_boon_offer(ui->game);
    OfferedCard cards[BOON_CHOICES];
    for (int i = 0; i < offer.count; i++)
        cards[i] = card_of_boon(ui, offer.items[i], i);
    Message advice = ui->hero.boons > 1
                         ? MSG_N("Take one. {n} more boon is waiting.",
                                 "Take one. {n} more boons are waiting.", msg_int(ui->hero.boons - 1))
                         : MSG("Take one.");
    offers_draw(ui,
                &(OfferRow){ui_words(ui, MSG("A boon")),
                            ui_words(ui, offer.count ? advice : MSG("There is nothing left to offer.")),
                            cards, offer.count, ui_words(ui, MSG("Decide later")),
                            (Intent){INTENT_TAB, TAB_TREE}, intent_command(taking(-1)), .may_redraw = true});
}

// So that a hasty Enter takes nothing.
static void begin(MenuContext *menus) {
    *(BoonScreen *)menus_state(menus, SCREEN_BOON) = (BoonScreen){0};
    menus->ui.pointed.index = UNDECIDED_FOCUS;
}

// The second half of a double click must take nothing.
static bool ignores(MenuContext *menus, const Input *input) {
    const BoonScreen *screen = menus_state(menus, SCREEN_BOON);
    return input->kind == INPUT_LEFT_DOWN && (!screen->shown_at || input->time - screen->shown_at < GRACE_MS);
}

// The choice needs one of the hero's powers to be named.
static void act(MenuContext *menus, Intent intent) {
    int index = intent.command.index;
    Boon boon = game_boon_offer(menus->ui.game).items[index];
    pick_power_open(menus, (PowerPick){taking(index), boon.kind == KIND_GLYPH ? boon.ref : 0,
                                       boon.kind == KIND_POWER ? boon.ref : 0});
}

const Screen BOON_SCREEN = {
    .state_size = sizeof(BoonScreen),
    .draw = draw,
    .dimming = 75,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = begin,
    .act = act,
    .ignores = ignores,
};
