#include "tools/cli/simulate_sums.h"

#include <stdint.h>

void sums_add(cJSON *row, const char *key, double amount) {
    cJSON *count = cJSON_GetObjectItemCaseSensitive(row, key);
    if (count)
        cJSON_SetNumberHelper(count, count->valuedouble + amount);
    else
        cJSON_AddNumberToObject(row, key, amount);
}

cJSON *sums_row(cJSON *table, const char *key) {
    cJSON *row = cJSON_GetObjectItemCaseSensitive(table, key);
    return row ? row : cJSON_AddObjectToObject(table, key);
}

double sums_get(const cJSON *row, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(row, key));
}

double sums_take(cJSON *row, const char *key) {
    double value = sums_get(row, key);
    cJSON_DeleteItemFromObjectCaseSensitive(row, key);
    return value;
}

double sums_ratio(double sum, double over) {
    return over > 0 ? (double)(int64_t)(10 * sum / over + 0.5) / 10 : 0;
}

void sums_average(cJSON *row, const char *key, double over) {
    double sum = sums_take(row, key);
    cJSON_AddNumberToObject(row, key, sums_ratio(sum, over));
}
