// The system's notices of changed files, for folder_watch.c. base/linux/ and base/windows/ each hold one
// version. One thread waits while another calls the rest.
#pragma once

#include <stdbool.h>

typedef struct Notices Notices;
typedef enum { HEARD_SILENCE, HEARD_NOISE, HEARD_CHANGE, HEARD_STOP } Heard;
// Tells a change from noise, by the last name of its path.
typedef bool NoticeFilter(const char *name, bool is_folder);

// An editor saves in several steps. After this long without one, the file is taken to be whole.
extern const int NOTICES_QUIET_MILLISECONDS;

// NULL, with the cause in `errno`, on failure.
Notices *notices_open(NoticeFilter *matters);
// Takes in what lies directly in a folder, once however often it is added. False if it cannot, which for a
// single file depends on the system.
bool notices_add(Notices *notices, const char *path);
// Waits for ever if `milliseconds` is -1.
Heard notices_wait(Notices *notices, int milliseconds);
void notices_stop_waiting(Notices *notices);
void notices_close(Notices *notices);
