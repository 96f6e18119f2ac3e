// Conversations and shops.
#pragma once

#include "bot/outlook.h"

// Walks up to someone who is still worth a word.
Behaviour bot_greet;
// These two answer a prompt, if it is theirs.
Behaviour bot_converse, bot_shop;
