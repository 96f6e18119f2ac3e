// The selected target, the cursor over the map, and the preview of what is being aimed. Nothing here costs
// time: it only answers with Intents.
#pragma once

#include "menus/core/foresight.h"
#include "menus/core/ui.h"
#include "render/map/renderer.h"

enum { ROUTE_STEPS = 256 };

// While trying a move, the cursor is on a neighbouring cell for a step, or on the hero for a wait.
typedef enum { CURSOR_OFF, CURSOR_AIMING, CURSOR_LOOKING, CURSOR_TRYING } CursorMode;

// What the cursor is choosing: a power's only or first aim, its second, or where a running channel goes next.
typedef enum { AIM_STEP_FIRST, AIM_STEP_SECOND, AIM_STEP_STEER } AimStep;

// Zeroed is idle. Large: pass it by pointer.
typedef struct {
    CursorMode mode;
    Point cursor;
    PowerRef power; // being aimed
    ItemId item;    // being thrown
    AimStep step;
    Point first; // the aim already chosen, at AIM_STEP_SECOND
    ActorId selected;
    Action held; // the key that began the aim, while it is down
    Millis held_since;
    bool steered;    // the cursor has been moved by key since
    ActorId tapped;  // whom a mere tap of that key fires at; 0 if a tap leaves the cursor up
    bool by_pointer; // the mouse has moved since the last step or change of target by key
    // What the last preview points into
    Foresight foresight;
    Plan strike; // of a prop that a route leads to
    Point range[(2 * MAX_RANGE + 1) * (2 * MAX_RANGE + 1)];
    Point route[ROUTE_STEPS];
} Targeting;

// Uses the power at once if it needs no aim or takes the selected target; otherwise raises the cursor.
Intent targeting_begin(Targeting *targeting, const Ui *ui, PowerRef power);
// The same for a key that has just gone down: whatever is aimed raises the cursor, and fires on release.
// `pointed` is the foe under the pointer, or NULL, and comes before the selected one.
Intent targeting_press(Targeting *targeting, const Ui *ui, PowerRef power, const ActorView *pointed);
// Whether a tap would leave the cursor up, and not cast.
bool targeting_tap_aims(Targeting *targeting, const Ui *ui, PowerRef power, const ActorView *pointed);
// A tap casts only what is safe to cast unseen. A longer or steered hold casts at the cursor.
Intent targeting_release(Targeting *targeting, const Ui *ui, bool is_tap);
void targeting_look(Targeting *targeting, const Ui *ui);
// Raises the cursor on a step, or with none on a wait.
void targeting_try(Targeting *targeting, const Ui *ui, Point step);
// Raises the cursor for a power, even one that needs no aim.
Intent targeting_try_power(Targeting *targeting, const Ui *ui, PowerRef power);
void targeting_cancel(Targeting *targeting);
// Goes back from a second aim to the first, and otherwise cancels.
void targeting_back_out(Targeting *targeting);
// At a steered channel's prompt, raises the cursor on its present aim unless it is up already.
void targeting_resume_channel(Targeting *targeting, const Ui *ui);
// What confirming would ask for.
Command targeting_command(const Targeting *targeting, const Ui *ui);
// Casts at the cursor, or when looking selects the foe there or travels there. A bad aim keeps the cursor.
Intent targeting_confirm(Targeting *targeting, const Ui *ui);
// Uses the power on a cell with no cursor in between, or raises the cursor for its second aim.
Intent targeting_fire_at(Targeting *targeting, const Ui *ui, PowerRef power, Point at);
// The same where no preview was showing: if the hero would have to walk, it raises the cursor there instead.
Intent targeting_fire_unseen(Targeting *targeting, const Ui *ui, PowerRef power, Point at);

void targeting_steer(Targeting *targeting, const Ui *ui, Point step);
// Moves the cursor, or without one the selection, to the next target.
void targeting_cycle(Targeting *targeting, const Ui *ui);
// Call after each accepted command: an attack selects its victim, and what has left sight is let go.
void targeting_follow(Targeting *targeting, const Ui *ui, Command command);

// Each adds to `marks`, which then points into `targeting`.
void targeting_preview_aim(Targeting *targeting, const Ui *ui, MapMarks *marks);
void targeting_preview_power(Targeting *targeting, const Ui *ui, PowerRef power, MapMarks *marks);
void targeting_preview_attack(Targeting *targeting, const Ui *ui, PowerRef power, Point at, MapMarks *marks);
void targeting_preview_route(Targeting *targeting, const Ui *ui, Point to, MapMarks *marks);
void targeting_preview_turn(Targeting *targeting, const Ui *ui, Command command, MapMarks *marks);
void targeting_preview_command(Targeting *targeting, const Ui *ui, Command command, MapMarks *marks);
