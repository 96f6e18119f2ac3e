#include "save/profile_writer.h"

void profile_writer_start(ProfileWriter *writer, const char *folder, Profile *profile, TalkMemory *talks) {
    writer->folder = folder;
    writer->profile = profile;
    writer->talks = talks;
}

void profile_writer_note_bar(ProfileWriter *writer, BarChange change) {
    VEC_PUSH(writer->bars, change);
}

// Must not be called while a write is under way.
static bool has_work(const ProfileWriter *writer) {
    if (!writer->folder || writer->has_failed)
        return false;
    return profile_needs_saving(writer->profile) || writer->talks->unsaved.count || writer->bars.count ||
           writer->lent.talks.count || writer->lent.bars.count;
}

// What it cannot write stays in `lent`.
static bool write_lent(void *context) {
    ProfileWriter *writer = context;
    SaveNotice *notice = &writer->lent.notice;
    profile_save(&writer->lent.profile, writer->folder, notice);
    talk_memory_save(&writer->lent.talks, writer->folder, notice);
    while (writer->lent.bars.count && bar_layout_save(writer->folder, writer->lent.bars.items, notice))
        REMOVE_AT(writer->lent.bars, 0);
    return !profile_needs_saving(&writer->lent.profile) && !writer->lent.talks.count &&
           !writer->lent.bars.count;
}

static void start_write(ProfileWriter *writer) {
    writer->lent.profile = profile_lend(writer->profile);
    EACH (const Exchange, exchange, writer->talks->unsaved)
        VEC_PUSH(writer->lent.talks, *exchange);
    EACH (const BarChange, change, writer->bars)
        VEC_PUSH(writer->lent.bars, *change);
    writer->talks->unsaved.count = writer->bars.count = 0;

    background_write_start(&writer->write, write_lent, writer);
}

static void finish_write(ProfileWriter *writer, SaveNotice *notice) {
    if (!writer->write.under_way)
        return;
    writer->has_failed = !background_write_finish(&writer->write);
    profile_take_back(writer->profile, &writer->lent.profile);
    if (*save_notice_english(&writer->lent.notice))
        save_notice_add(notice, writer->lent.notice.message);
    save_notice_clear(&writer->lent.notice);
}

void profile_writer_update(ProfileWriter *writer, SaveNotice *notice) {
    if (background_write_is_busy(&writer->write))
        return;
    finish_write(writer, notice);
    if (has_work(writer))
        start_write(writer);
}

void profile_writer_retry(ProfileWriter *writer) {
    writer->has_failed = false;
}

void profile_writer_flush(ProfileWriter *writer, SaveNotice *notice) {
    finish_write(writer, notice);
    profile_writer_retry(writer);
    profile_writer_update(writer, notice);
    finish_write(writer, notice);
}

void profile_writer_free(ProfileWriter *writer) {
    VEC_FREE(writer->bars);
    VEC_FREE(writer->lent.talks);
    VEC_FREE(writer->lent.bars);
}
