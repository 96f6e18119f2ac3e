#include "tools/bot/roaming/habits.h"

#include "game/builds.h"

static const double FADE = 0.99, USUAL_SHARE = 0.12, PRIOR_CHANCES = 15;

void habits_note(Outlook *outlook, Command command) {
    BotMemory *memory = outlook->memory;
    if (command.kind != COMMAND_USE || !outlook->foes.count)
        return;
    while (memory->habits.count <= content_count(outlook->content, KIND_POWER))
        VEC_PUSH(memory->habits, (Habit){0});
    PowerRef powers[MAX_KNOWN_POWERS];
    for (int i = 0, count = game_pressed_powers(outlook->game, powers); i < count; i++) {
        Habit *habit = &memory->habits.items[powers[i]];
        habit->uses = FADE * habit->uses + (powers[i] == command.power);
        habit->chances = FADE * habit->chances + 1;
    }
}

double habits_weight(const Outlook *outlook, PowerRef power) {
    const BotMemory *memory = outlook->memory;
    Habit habit = power < memory->habits.count ? memory->habits.items[power] : (Habit){0};
    double share = (habit.uses + USUAL_SHARE * PRIOR_CHANCES) / (habit.chances + PRIOR_CHANCES);
    return real_clamp(share / USUAL_SHARE, 0.2, 2);
}
