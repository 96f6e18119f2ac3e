// Choosing one of the powers that a tome offers.
#include "game/builds.h"
#include "menus/screens/builds/offers.h"
#include "menus/screens/builds/pick_power.h"

static Message origin_of(const Ui *ui, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    if (game_power(ui->game, power).in_tree || !def->classes.count)
        return MSG("From your own tree");
    return msg_ink(INK_SIGIL, MSG_IN(ui_arena(ui), "A secret of the {class}",
                                     msg_data(content_class(ui->content, def->classes.items[0])->head.name)));
}

static Command choosing(int index) {
    return (Command){.kind = COMMAND_CHOOSE, .index = index};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PromptView prompt = game_prompt(ui->game);
    OfferedCard cards[MOST_OFFERS];
    for (int i = 0; i < prompt.offers.count; i++) {
        PowerRef power = prompt.offers.items[i];
        cards[i] = (OfferedCard){card_of_power(ui->game, power), origin_of(ui, power),
                                 game_lacks_room_for(ui->game, power) ? intent_own(0, i)
                                                                      : intent_command(choosing(i))};
    }
    offers_draw(ui, &(OfferRow){ui_data(ui, content_item(ui->content, prompt.tome)->head.name),
                                ui_words(ui, MSG("Learn one. The other pages fade.")), cards,
                                prompt.offers.count, ui_words(ui, MSG("Keep it for later")), TOME_SCREEN.back,
                                .may_redraw = !game_provisions(ui->game).to_redraw});
}

// There is no room for the power that was chosen.
static void act(MenuContext *menus, Intent intent) {
    int index = intent.command.index;
    pick_power_open(menus,
                    (PowerPick){choosing(index), .gained = game_prompt(menus->ui.game).offers.items[index]});
}

const Screen TOME_SCREEN = {
    .draw = draw,
    .dimming = 75,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
    .act = act,
};
