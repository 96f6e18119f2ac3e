// Which options are locked for a player who has done certain deeds.
#pragma once

#include "content/content.h"

// The first deed that would open the option. 0 if it is open: no deed names it, or one that does is `done`.
DeedRef unlocks_deed_needed(const Content *content, RefList done, Unlock option);
// For a way, that of the floor which it leads to.
const DefHead *unlocks_head(const Content *content, Unlock option);
