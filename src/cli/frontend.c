#include "cli/frontend.h"

#include "base/system.h"

#include <stdio.h>

const Frontend *frontend_load(void) {
    const char *cause = NULL;
    const Frontend *frontend = system_load(FRONTEND_MODULE, "SIGILDEEP_FRONTEND", &cause);
    if (!frontend)
        fprintf(stderr, "sigildeep: cannot start: %s\n", cause);
    return frontend;
}
