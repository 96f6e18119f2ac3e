// One whole load. It has its own copy of all that it reads, so it can run while more keystrokes are answered.
#pragma once

#include "content/study/study.h"
#include "tools/lsp/home.h"
#include "tools/lsp/setup.h"

#include <pthread.h>

typedef struct {
    const LspSetup *setup;
    pthread_mutex_t *turn; // PhysicsFS can mount for only one load at a time
    int project;           // its serial number
    Home home;
    VEC(DataText) unsaved;
    bool wants_sound; // if there are errors, it also loads without the home's own files, for tooltips
    Study *study, *sound;
    Arena arena;
} Reload;

void reload_run(Reload *reload);
// Frees the two studies too, which takes a while.
void reload_free(Reload *reload);
