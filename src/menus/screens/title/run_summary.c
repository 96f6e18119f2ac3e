#include "menus/screens/title/run_summary.h"

const char *run_summary(const Ui *ui, const SavedRun *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    Message name =
        class ? msg_data(content_class(ui->content, class)->head.name) : msg_verbatim(run->class_id);
    return ui_words(ui, MSG("{class}, level {level}, depth {depth}", name, msg_int(run->level),
                            msg_int(content_stated_depth(ui->content, run->depth))));
}
