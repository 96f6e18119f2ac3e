#include "save/keeper.h"

void keeper_start(Keeper *keeper, const char *folder, Profile *profile, TalkMemory *talks) {
    keeper->folder = folder;
    keeper->profile = profile;
    keeper->talks = talks;
}

void keeper_note_bar(Keeper *keeper, BarChange change) {
    VEC_PUSH(keeper->bars, change);
}

// Must not be called while a write is under way.
static bool has_work(const Keeper *keeper) {
    if (!keeper->folder || keeper->has_failed)
        return false;
    return (keeper->profile->unsaved && !keeper->profile->read_only) || keeper->talks->unsaved.count ||
           keeper->bars.count || keeper->lent.talks.count || keeper->lent.bars.count;
}

// What it cannot write stays in `lent`.
static bool write_lent(void *context) {
    Keeper *keeper = context;
    SaveNotice *notice = &keeper->lent.notice;
    profile_save(&keeper->lent.profile, keeper->folder, notice);
    talk_memory_save(&keeper->lent.talks, keeper->folder, notice);
    while (keeper->lent.bars.count && bar_layout_save(keeper->folder, keeper->lent.bars.items, notice))
        REMOVE_AT(keeper->lent.bars, 0);
    return (!keeper->lent.profile.unsaved || keeper->lent.profile.read_only) && !keeper->lent.talks.count &&
           !keeper->lent.bars.count;
}

static void start_write(Keeper *keeper) {
    keeper->lent.profile = profile_lend(keeper->profile);
    EACH (const Exchange, exchange, keeper->talks->unsaved)
        VEC_PUSH(keeper->lent.talks, *exchange);
    EACH (const BarChange, change, keeper->bars)
        VEC_PUSH(keeper->lent.bars, *change);
    keeper->talks->unsaved.count = keeper->bars.count = 0;
    keeper->lent.notice = (SaveNotice){0};
    background_write_start(&keeper->write, write_lent, keeper);
}

static void finish_write(Keeper *keeper, SaveNotice *notice) {
    if (!keeper->write.under_way)
        return;
    keeper->has_failed = !background_write_finish(&keeper->write);
    profile_take_back(keeper->profile, &keeper->lent.profile);
    if (*keeper->lent.notice.text)
        save_notice_add(notice, "%s", keeper->lent.notice.text);
}

void keeper_tend(Keeper *keeper, SaveNotice *notice) {
    if (background_write_is_busy(&keeper->write))
        return;
    finish_write(keeper, notice);
    if (has_work(keeper))
        start_write(keeper);
}

void keeper_retry(Keeper *keeper) {
    keeper->has_failed = false;
}

void keeper_flush(Keeper *keeper, SaveNotice *notice) {
    finish_write(keeper, notice);
    keeper_retry(keeper);
    keeper_tend(keeper, notice);
    finish_write(keeper, notice);
}

void keeper_free(Keeper *keeper) {
    VEC_FREE(keeper->bars);
    VEC_FREE(keeper->lent.talks);
    VEC_FREE(keeper->lent.bars);
}
