// Whom the bot talks to, and how it answers.
#pragma once

#include "tools/bot/outlook.h"

// Walks up to someone who may have something left to say or sell.
Behaviour bot_greet;
// Answers the prompt of a dialogue.
Behaviour bot_converse;

// The record of whoever the prompt is from. The pointer lasts until the bot meets someone new.
TalkRecord *talk_speaker(Outlook *outlook);
