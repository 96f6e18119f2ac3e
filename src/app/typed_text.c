#include "app/typed_text.h"

#include "app/input.h"

const char *typed_text(const SDL_Event *event) {
    if (event->type == SDL_TEXTINPUT)
        return event->text.text;
    if (event->type != SDL_KEYDOWN)
        return NULL;
    SDL_Scancode key = input_key(event->key.keysym);
    if (key == SDL_SCANCODE_BACKSPACE)
        return "\b";
    bool writes = (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
                  (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) ||
                  (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_NONUSBACKSLASH);
    return writes ? "" : NULL;
}

void typed_text_allow(bool allowed) {
    if (allowed && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!allowed && SDL_IsTextInputActive())
        SDL_StopTextInput();
}
