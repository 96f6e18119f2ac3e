#include "app/mouse_cursor.h"

#include "menus/core/skin.h"

enum { SIDE = 32, SPRITE_SIDE = 16 }; // in layout units, and in a usual cursor's own pixels

static const char *const NAMES[MOUSE_CURSOR_COUNT] = {[MOUSE_POINT] = "cursor_point",
                                                      [MOUSE_WALK] = "cursor_walk",
                                                      [MOUSE_ATTACK] = "cursor_attack",
                                                      [MOUSE_TALK] = "cursor_talk"};

// NULL if the sprite is missing or the desktop has no colour cursors.
static SDL_Cursor *make(const Ui *ui, int window_width) {
    SDL_Surface *picture =
        canvas_sprite_surface(ui->canvas, skin_sprite(ui, NAMES[ui->cursor]), SIDE, window_width);
    SDL_Cursor *cursor =
        picture ? SDL_CreateColorCursor(picture, picture->w / SPRITE_SIDE, picture->h / SPRITE_SIDE) : NULL;
    SDL_FreeSurface(picture);
    return cursor;
}

void mouse_cursor_show(MouseCursors *cursors, const Ui *ui, SDL_Window *window) {
    if (!ui->mouse_in_use)
        return;
    int width = 0;
    SDL_GetWindowSize(window, &width, NULL);
    if (width != cursors->window_width || ui->bounds.width != cursors->layout_width) {
        mouse_cursor_free(cursors);
        cursors->window_width = width;
        cursors->layout_width = ui->bounds.width;
    }
    if (!cursors->tried[ui->cursor])
        cursors->pictures[ui->cursor] = make(ui, width);
    cursors->tried[ui->cursor] = true;
    SDL_Cursor *wanted = cursors->pictures[ui->cursor];
    if (wanted && wanted != SDL_GetCursor())
        SDL_SetCursor(wanted);
}

void mouse_cursor_free(MouseCursors *cursors) {
    for (int i = 0; i < MOUSE_CURSOR_COUNT; i++)
        SDL_FreeCursor(cursors->pictures[i]);
    *cursors = (MouseCursors){0};
}
