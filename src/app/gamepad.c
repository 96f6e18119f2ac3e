#include "app/gamepad.h"

enum {
    // Of 32767. Each lets go lower than it takes hold, so that a trembling hand gives one press.
    TAKES_HOLD = 16000,
    LETS_GO = 10000,
    SETTLE_TIME = 45, // for the stick's second axis to arrive, so that a diagonal is not taken for a side
    REPEAT_DELAY = 280,
    REPEAT_TIME = 130
};

enum { ATTACHED_POLL_TIME = 10, PLUGGING_POLL_TIME = 500, SCREENSAVER_DELAY = 10 * 60 * 1000 };

void gamepad_start(Gamepad *pad) {
    // Otherwise SDL_WaitEvent wakes every millisecond while a gamepad is plugged in.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    pad->started = pad->started || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void gamepad_free(Gamepad *pad) {
    if (pad->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int gamepad_poll_wait(const Gamepad *pad, Millis now) {
    return pad->started ? int_max(0, (int32_t)(pad->poll_time - now)) : -1;
}

void gamepad_poll(Gamepad *pad, Millis now, bool focused) {
    SDL_GameControllerUpdate();
    pad->poll_time = now + (focused && SDL_NumJoysticks() > 0 ? ATTACHED_POLL_TIME : PLUGGING_POLL_TIME);
    if (now - pad->last_use >= SCREENSAVER_DELAY)
        SDL_EnableScreenSaver();
}

void gamepad_note_use(Gamepad *pad, Millis now) {
    pad->last_use = now;
    SDL_DisableScreenSaver();
}

void gamepad_let_go(Gamepad *pad) {
    pad->held = 0;
    pad->stick = pad->right_stick = (Point){0};
    pad->pointed = ACTION_NONE;
    pad->leaning = pad->repeating = false;
}

static bool is_past(int value, bool was_past) {
    return value > (was_past ? LETS_GO : TAKES_HOLD);
}

static int tilt(Point stick) {
    return (int)SDL_sqrt((double)stick.x * stick.x + (double)stick.y * stick.y);
}

static Action way_of(Point stick) {
    return action_for_step(point_toward((Point){0}, (Point){stick.x / 256, stick.y / 256}));
}

// Menus take only the stronger axis.
static void lean(Gamepad *pad, Millis now) {
    Point stick = pad->stick;
    bool was_leaning = pad->leaning;
    pad->leaning = is_past(tilt(stick), was_leaning);
    if (pad->leaning && !was_leaning) {
        pad->next = (Input){INPUT_PRESS, .on_pad = true, .time = now + SETTLE_TIME};
        pad->repeating = true;
    }
    if (pad->next.chord.device)
        return;
    if (pad->leaning) {
        Point straight =
            abs(stick.x) > abs(stick.y) ? (Point){int_sign(stick.x), 0} : (Point){0, int_sign(stick.y)};
        pad->next.action = way_of(stick);
        pad->next.menu_action = action_for_step(straight);
    } else if (pad->next.repeat) { // a flick that is over before it has settled still counts
        pad->repeating = false;
    }
}

static void move_axis(Gamepad *pad, const SDL_ControllerAxisEvent *axis, Millis now) {
    if (axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        unsigned bit = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? HELD_LT : HELD_RT;
        pad->held = is_past(axis->value, pad->held & bit) ? pad->held | bit : pad->held & ~bit;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX || axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        *(axis->axis == SDL_CONTROLLER_AXIS_LEFTX ? &pad->stick.x : &pad->stick.y) = axis->value;
        lean(pad, now);
    }
}

// Its two axes spring back one after the other, so a way counts only while the stick is moving outward or is
// at the rim.
static bool point(Gamepad *pad, const SDL_ControllerAxisEvent *axis, Input *input) {
    enum { RIM = 28000 };
    int before = tilt(pad->right_stick);
    *(axis->axis == SDL_CONTROLLER_AXIS_RIGHTX ? &pad->right_stick.x : &pad->right_stick.y) = axis->value;
    int after = tilt(pad->right_stick);
    if (after <= LETS_GO)
        pad->pointed = ACTION_NONE;
    bool springs_back = after < before && (after < RIM || before - after > LETS_GO / 2);
    if (after <= TAKES_HOLD || springs_back || way_of(pad->right_stick) == pad->pointed)
        return false;
    pad->pointed = way_of(pad->right_stick);
    *input = (Input){INPUT_PRESS, pad->pointed, .on_pad = true, .only_points = true, .time = input->time};
    return true;
}

bool gamepad_handle(Gamepad *pad, const SDL_Event *event, Input *input) {
    Millis now = input->time;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which); // SDL keeps the list, and closes them as it ends
        pad->poll_time = now;
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        gamepad_let_go(pad);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_RIGHTX ||
            event->caxis.axis == SDL_CONTROLLER_AXIS_RIGHTY)
            return point(pad, &event->caxis, input);
        move_axis(pad, &event->caxis, now);
    }
    return false;
}

void gamepad_note_button(Gamepad *pad, const Input *input) {
    if (input->kind == INPUT_PRESS && (action_repeats(input->action) || action_repeats(input->menu_action))) {
        pad->next = *input;
        pad->next.repeat = pad->repeating = true;
        pad->next.time += REPEAT_DELAY;
    } else if (pad->next.chord.device && pad->next.chord.code == input->chord.code) {
        pad->repeating = false;
    }
}

int gamepad_wait(const Gamepad *pad, Millis now) {
    return pad->repeating ? int_max(0, (int32_t)(pad->next.time - now)) : -1;
}

bool gamepad_next(Gamepad *pad, Millis now, Input *input) {
    if (gamepad_wait(pad, now) != 0)
        return false;
    *input = pad->next;
    input->time = now;
    pad->next.time = now + (input->repeat ? REPEAT_TIME : REPEAT_DELAY);
    pad->next.repeat = true;
    pad->repeating = pad->leaning || input->chord.device;
    return true;
}
