// What a Study holds. Private to study/.
#pragma once

#include "content/load/loader.h"
#include "content/study/study.h"

// A draft that adds more records of one kind than this has to wait for the next Study.
enum { MOST_DRAFTED = 256 };

struct Study {
    Loader loader; // as the load left it
    Diagnostics problems;
    bool is_sound; // it loaded without errors
    MentionVec mentions;
};
