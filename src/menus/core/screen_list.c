#include "menus/core/screen_list.h"

#define SCREEN_ADDRESS(name) &name##_SCREEN,
const Screen *const SCREENS[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_ADDRESS)};
