/* Any text read as a history or as a summary gives figures that are safe to show. */
#include "store/history.h"
#include "fuzz/fuzz.h"
#include "play/records.h"
#include "store/summary.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct player player;
    struct history *history = &player.history;
    struct fault fault;
    history_parse(history, input_text(data, size), span_of(""), &fault);
    for (int i = 0; i < history->count; i++) {
        const struct finish *finish = &history->finishes[i];
        assert(history_has(history, finish) && finish->origin <= ORIGIN_RETRY);
        const struct recent_results form = records_form(&player, finish->category);
        assert(form.recent_count <= FORM_RECENT_GAMES && form.furthest.done <= form.furthest.total);
    }
    assert(records_level_reached(&player, GAME_SHEEP) < SHEEP_LEVELS);
    history_longest_streak(history, category_of_daily(DAILY_SEEK));
    history_free(history);

    struct summary summary;
    if (summary_parse(input_text(data, size), &summary))
        assert(summary.state <= STATE_LOST && summary.moves >= 0 &&
               timing_real_ms(&summary.timing, summary.timing.played_at, 0, 9) >= 9);
    return 0;
}
