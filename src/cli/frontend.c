#include "cli/frontend.h"

#include <dlfcn.h>
#include <stdio.h>

const Frontend *frontend_load(void) {
    void *module = dlopen(FRONTEND_MODULE, RTLD_LAZY); // found by the program's run path
    const Frontend *frontend = module ? dlsym(module, "SIGILDEEP_FRONTEND") : NULL;
    if (!frontend)
        fprintf(stderr, "sigildeep: cannot start: %s\n", dlerror());
    return frontend;
}
