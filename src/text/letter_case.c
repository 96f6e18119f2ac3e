#include "text/letter_case.h"

#include "base/text.h"

// Runs of capitals, and how far above them their small letters lie. Both take as many bytes.
static const struct {
    uint32_t first, last, distance;
} CAPITALS[] = {{'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},  {0x391, 0x3a1, 32},
                {0x3a3, 0x3a9, 32}, {0x400, 0x40f, 80}, {0x410, 0x42f, 32}};

// Returns the character's length.
static int change_case(char *text, int length, bool to_capital) {
    Span rest = {text, length};
    uint32_t letter = span_take_character(&rest);
    for (int i = 0; i < COUNT_OF(CAPITALS); i++) {
        uint32_t capital = to_capital ? letter - CAPITALS[i].distance : letter;
        if (capital < CAPITALS[i].first || capital > CAPITALS[i].last)
            continue;
        uint32_t changed = to_capital ? capital : capital + CAPITALS[i].distance;
        text[0] = (char)(changed < 0x80 ? changed : 0xc0 | changed >> 6);
        if (changed >= 0x80)
            text[1] = (char)(0x80 | (changed & 0x3f));
    }
    return length - rest.length;
}

void letter_case_capitalise(char *text, int length) {
    if (length)
        change_case(text, length, true);
}

void letter_case_lower(char *text, int length) {
    for (int at = 0; at < length;)
        at += change_case(text + at, length - at, false);
}
