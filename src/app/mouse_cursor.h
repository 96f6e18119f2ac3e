// The mouse's picture, which the desktop draws from one of the game's sprites.
#pragma once

#include "menus/core/ui.h"

// Zeroed has the desktop's own cursor.
typedef struct {
    SDL_Cursor *pictures[MOUSE_CURSOR_COUNT]; // each made when it is first needed
    bool tried[MOUSE_CURSOR_COUNT];
    int window_width, layout_width; // that they were made for
} MouseCursors;

// Shows the one that the last frame asked for, at the interface's size.
void mouse_cursor_show(MouseCursors *cursors, const Ui *ui, SDL_Window *window);
// Also call it when the sprites may have changed.
void mouse_cursor_free(MouseCursors *cursors);
