#include "support/ui_painter.h"

void painter_launch(Player *player) {
    player_launch(player);
    player_choose(player, BY_MOUSE, (Intent){INTENT_WORKSHOP});
    assert_int_equal(player_screen(player), SCREEN_PAINTER);
}

const Painting *painter_in_hand(const Player *player) {
    return painter_painting(player_menus(player));
}

void painter_click(Player *player, PainterButton button, int index) {
    player_choose(player, BY_MOUSE, painter_intent(button, index));
}

Point painter_point(const Player *player, Point cell) {
    return rect_centre(board_cell_rect(&painter_choices(player_menus(player))->view, cell));
}

void painter_type(Player *player, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    assert_true(SDL_IsTextInputActive());
    player_send(player, event);
}

void painter_find(Player *player, const char *name) {
    painter_click(player, PAINTER_SEARCH, 0);
    painter_type(player, name);
    player_tap(player, SDL_SCANCODE_RETURN);
}

void painter_drag(Player *player, Point from, Point to) {
    player_drag(player, painter_point(player, from), painter_point(player, to));
}

void painter_put(Player *player, const char *name, Point cell) {
    painter_find(player, name);
    painter_drag(player, cell, cell);
}
