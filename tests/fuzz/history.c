/* Any text read as a history or as a label gives figures that are safe to show. */
#include "store/history.h"
#include "fuzz/fuzz.h"
#include "store/label.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct history history = {0};
    history_parse(&history, input_text(data, size));
    for (int i = 0; i < history.count; i++) {
        const struct finish *finish = &history.finishes[i];
        assert(history_find(&history, finish) && finish->origin <= ORIGIN_RETRY);
        const struct form form = history_form(&history, finish->category);
        assert(form.recent_count <= FORM_RECENT_GAMES && form.furthest.done <= form.furthest.total);
    }
    history_free(&history);

    struct label label;
    if (label_parse(input_text(data, size), &label))
        assert(label.state <= STATE_LOST && label.moves >= 0 &&
               timing_real_ms(&label.timing, label.timing.played_at, 0, 9) >= 9);
    return 0;
}
