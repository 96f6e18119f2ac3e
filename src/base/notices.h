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

// Files directly in the folder `ignored` are noise. NULL, with the cause in `errno`, on failure.
Notices *notices_open(NoticeFilter *matters, const char *ignored);
// Takes in a folder and at least `depth` levels under it. False if the folder above must serve instead.
bool notices_add(Notices *notices, const char *path, int depth);
// Waits for ever if `milliseconds` is -1.
Heard notices_wait(Notices *notices, int milliseconds);
void notices_stop_waiting(Notices *notices);
void notices_close(Notices *notices);
