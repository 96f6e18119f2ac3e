#include "save/save_notice.h"

#include "text/rich_text.h"

#include <errno.h>
#include <string.h>

void save_notice_clear(SaveNotice *notice) {
    arena_free(&notice->arena);
    *notice = (SaveNotice){0};
}

void save_notice_tell(SaveNotice *notice, Message message) {
    if (!notice)
        return;
    SaveNotice told = {0};
    told.message = message_copy(&told.arena, message);
    told.english = rich_text(NULL, message, &told.arena).text;
    save_notice_clear(notice);
    *notice = told;
}

void save_notice_add(SaveNotice *notice, Message message) {
    if (notice)
        save_notice_tell(notice, MSG_SENTENCES(notice->message, message));
}

bool save_notice_unwritten(SaveNotice *notice, const char *path) {
    save_notice_tell(
        notice, MSG("Could not save to {file}: {cause}.", msg_verbatim(path), msg_verbatim(strerror(errno))));
    return false;
}
