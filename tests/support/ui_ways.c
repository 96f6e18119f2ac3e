#include "support/ui_ways.h"

static Spot spot_with(const Player *player, Intent intent) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == intent.kind && spot->press.value == intent.value &&
            spot->press.command.kind == intent.command.kind &&
            spot->press.command.index == intent.command.index)
            return *spot;
    fail_msg("nothing on screen has intent %d, %d, %d", intent.kind, intent.value, intent.command.index);
    return (Spot){0};
}

void player_choose(Player *player, Way way, Intent intent) {
    Spot spot = spot_with(player, intent);
    if (way == BY_MOUSE) {
        player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
        return;
    }
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

void player_open(Player *player, Way way, SDL_Scancode key, ScreenId screen) {
    if (way == BY_MOUSE)
        player_choose(player, way, (Intent){INTENT_OPEN, (int)screen});
    else
        player_tap(player, key);
    assert_int_equal(player_screen(player), screen);
}

void player_attend(Player *player, Way way, int index) {
    const Spot *spot = ui_spot(player_ui(player), (SpotId){SPOT_MENU, index});
    if (!spot)
        fail_msg("the menu has no spot %d", index);
    else if (way == BY_MOUSE)
        player_point(player, rect_centre(spot->rect));
    else
        player_focus(player, *spot);
}

void player_wait_a_turn(Player *player, Way way) {
    if (way == BY_MOUSE)
        player_choose(player, way, intent_command((Command){COMMAND_WAIT}));
    else
        player_tap(player, SDL_SCANCODE_SPACE);
}

const MenuContext *player_menus(const Player *player) {
    return menu_manager_context(game_engine_menus(player->engine));
}

const void *player_screen_state(const Player *player, ScreenId screen) {
    return menus_state(player_menus(player), screen);
}
