#include "menus/core/new_run.h"

uint64_t new_run_daily_seed(time_t moment) {
    struct tm date = {0};
    gmtime_r(&moment, &date);
    int digits = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}

void new_run_take_daily_seed(NewRun *run) {
    run->has_seed = run->terms.daily = true;
    run->seed = new_run_daily_seed(time(NULL));
}
