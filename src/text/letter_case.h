// Changing the case of UTF-8 in place, for the letters of ASCII, Latin-1, Greek and Russian. The C library
// does so only in the system's own locale, which need not be the game's language.
#pragma once

void letter_case_capitalise(char *text, int length); // its first character
void letter_case_lower(char *text, int length);      // all of it
