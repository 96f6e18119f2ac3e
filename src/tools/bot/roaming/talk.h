// Conversations.
#pragma once

#include "tools/bot/outlook.h"

// Walks up to someone who is still worth a word.
Behaviour bot_greet;
// Answers the prompt of a dialogue.
Behaviour bot_converse;

// Whoever the prompt is from. Lasts until the bot meets someone new.
Acquaintance *talk_speaker(Outlook *outlook);
