// What the HUD shows in a trial: the task and the moves in place of the minimap, and the lesson in place of
// hints.
#pragma once

#include "menus/core/widgets.h"
#include "tools/scenario/attempt.h"

typedef struct {
    const TrialDef *def; // NULL outside a trial
    TrialState state;
    int moves;
    int best;      // before this attempt; 0 if it has not been solved
    TrialRef next; // 0 after the last
} TrialView;

typedef struct {
    TrialView view;
    int hint; // that is on show, from 1; 0 for the lesson
} HudTrial;

typedef enum { TRIAL_UNDO, TRIAL_RETRY, TRIAL_HINT } TrialControl;

// A trial borrows the keys of actions that it has no use for. Of INTENT_NONE for any other, or outside a
// trial.
Intent hud_trial_key(const HudTrial *trial, Action action);
void hud_trial_next_hint(HudTrial *trial);

// A button with its key. The spot gives its kind and place.
void hud_trial_button(Ui *ui, Spot spot, Message label, Action key);
void hud_trial_control(const HudTrial *trial, Ui *ui, Spot spot, TrialControl control);

void hud_trial_draw(const HudTrial *trial, Ui *ui, bool has_buttons);
// Returns its top edge.
int hud_trial_draw_lesson(const HudTrial *trial, Ui *ui);
// The keys for moving and fighting, in the tutorial only.
void hud_trial_draw_controls(const HudTrial *trial, Ui *ui);
