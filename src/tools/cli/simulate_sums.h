// Adding up figures in the rows of a JSON table.
#pragma once

#include <cJSON.h>

// Each of these makes the member if there is none.
void sums_add(cJSON *row, const char *key, double amount);
cJSON *sums_row(cJSON *table, const char *key);

double sums_get(const cJSON *row, const char *key);
// Likewise, and removes the member.
double sums_take(cJSON *row, const char *key);
// To one decimal, and 0 if `over` is.
double sums_ratio(double sum, double over);
// Replaces a sum with that ratio, as the row's last member.
void sums_average(cJSON *row, const char *key, double over);
