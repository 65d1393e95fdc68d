#include "play/ghost.h"

#include <inttypes.h>

struct ghost ghost_of(const struct game *recording, const struct nickname *nickname)
{
    struct ghost ghost = {.is_there = true, .nickname = *nickname};
    struct game *game = game_copy(recording, 0);
    int percent = game_percent_shown(game);
    while (game->move_count < recording->move_count &&
           game_move(game, recording->log[game->move_count]) == ACCEPTED)
        while (percent < (game_state(game) == STATE_WON ? 100 : game_percent_shown(game)))
            ghost.reached_ms[++percent] = game_time_ms(game);
    game_free(game);
    return ghost;
}

void ghost_store(const struct ghost *ghost, const char *file, uint64_t game_id)
{
    struct buffer text = {0};
    buffer_print(&text, "%" PRIu64, game_id);
    for (int percent = 0; percent < COUNT_OF(ghost->reached_ms); percent++)
        buffer_print(&text, " %" PRIu32, ghost->reached_ms[percent]);
    buffer_print(&text, " %s\n", ghost->nickname.text);
    if (ghost->is_there)
        disk_replace(file, buffer_span(&text), DISK_QUICK);
    buffer_free(&text);
}

struct ghost ghost_recall(const char *file, uint64_t game_id)
{
    enum { MOST_BYTES = 1 << 12 };
    struct ghost ghost = {0};
    struct buffer text = {0};
    uint64_t number = 0;
    disk_read(file, MOST_BYTES, &text);
    struct span rest = buffer_span(&text);
    struct span line = span_of("");
    ghost.is_there =
        span_split(&rest, "\n", &line) && span_u64(span_word(&line), &number) && number == game_id;
    for (int percent = 0; percent < COUNT_OF(ghost.reached_ms); percent++) {
        ghost.is_there &= span_u64(span_word(&line), &number);
        ghost.reached_ms[percent] = (uint32_t)number;
    }
    nickname_make(line, &ghost.nickname);
    buffer_free(&text);
    return ghost;
}

int ghost_percent(const struct ghost *ghost, uint32_t time_ms)
{
    int percent = 0;
    while (percent < 100 && ghost->reached_ms[percent + 1] <= time_ms)
        percent++;
    return percent;
}
