#include "arcade/files/field_log.h"

#include "engine/file/read.h"
#include "engine/file/write.h"
#include "store/moment.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 60, HEIGHT = 40, OPERATORS = 420, PLAYER_DIGITS = 20 };

static const char *const event_names[] = {"join", "turn", "flag", "unflag", "miss"};

/* The player comes last and at full width, so that a line cut short is known. */
void field_write_event(struct buffer *out, uint64_t seconds, enum field_event event, int tile,
                       uint64_t player)
{
    buffer_print(out, "%" PRIu64 " %s %d %0*" PRIu64 "\n", seconds, event_names[event], tile,
                 PLAYER_DIGITS, player);
}

static int find_worker(const struct field_log *log, uint64_t player)
{
    int index = 0;
    while (index < log->count && log->workers[index].player != player)
        index++;
    return index;
}

static void credit(struct field_log *log, struct day_of_work work)
{
    for (int i = log->day_count - 1; i >= 0; i--) {
        if (log->days[i].player == work.player && log->days[i].day == work.day) {
            log->days[i].tiles += work.tiles;
            return;
        }
    }
    log->days = reserve(log->days, &log->day_capacity, (size_t)log->day_count + 1, sizeof work);
    log->days[log->day_count++] = work;
}

static void apply(struct field_log *log, uint64_t seconds, enum field_event event, int tile,
                  uint64_t player)
{
    const struct seek *seek = &log->game->seek;
    const int turned = seek->turned;
    const bool is_hidden = seek->marks[tile] == SEEK_HIDDEN;
    const bool is_due[FIELD_EVENTS] = {[FIELD_TURN] = is_hidden && !seek->board.hides[tile],
                                       [FIELD_FLAG] = is_hidden,
                                       [FIELD_UNFLAG] = seek->marks[tile] == SEEK_FLAGGED,
                                       [FIELD_MISS] = is_hidden};
    const struct move move = {.kind = event == FIELD_TURN ? MOVE_TURN : MOVE_FLAG, .target = tile};
    if (is_due[event] && game_move(log->game, move) == ACCEPTED)
        log->makers[tile] = player;
    if (player == 0)
        return;
    const int index = find_worker(log, player);
    if (index == log->count) {
        log->workers =
            reserve(log->workers, &log->capacity, (size_t)index + 1, sizeof *log->workers);
        log->workers[log->count++] = (struct worker){.player = player};
    }
    log->workers[index].tiles += seek->turned - turned;
    if (seek->turned > turned && seconds != 0)
        credit(log, (struct day_of_work){field_player_of(player), seconds / SECONDS_A_DAY,
                                         seek->turned - turned});
    if (event == FIELD_MISS)
        log->workers[index].missed_at = seconds;
}

static void read_board(struct field_log *log, struct span *text)
{
    struct span board;
    if (!span_split(text, "\nend\n", &board))
        return;
    log->game = read_game((struct span){board.start, board.length + strlen("\nend\n")}, NULL);
    if (log->game && (log->game->setup.deal.kind != GAME_SEEK || !log->game->seek.placed))
        field_log_free(log);
}

void field_log_read(struct field_log *log, struct span text)
{
    if (!log->game)
        read_board(log, &text);
    for (struct span line;
         log->game && log->lines < FIELD_MOST_LINES && span_split(&text, "\n", &line);
         log->lines++) {
        uint64_t seconds;
        uint64_t player;
        int tile;
        const bool is_dated = span_u64(span_word(&line), &seconds);
        const int event = span_find(span_word(&line), event_names, COUNT_OF(event_names));
        if (is_dated && event >= 0 &&
            span_int(span_word(&line), 0, setup_target_count(&log->game->setup) - 1, &tile) &&
            line.length == PLAYER_DIGITS && span_u64(line, &player))
            apply(log, seconds, (enum field_event)event, tile, player);
    }
}

void field_log_deal(struct buffer *out, uint64_t seed, uint64_t id)
{
    const struct seek_grid grid = {WIDTH, HEIGHT};
    struct deal deal = {.kind = GAME_SEEK,
                        .seed = seed,
                        .seek = {grid, {OPERATORS, OPERATORS}, seek_middle(grid), SEEK_LOGIC_ANY}};
    struct setup *setup = allocate(1, sizeof *setup);
    while (setup_deal(setup, &deal) != ACCEPTED)
        deal.seed++;
    write_setup(out, setup, id);

    /* A blank in each quarter too, so that friends need not crowd round one. */
    const struct seek_board *board = &setup->seek.board;
    for (int quarter = 0; quarter < 4; quarter++) {
        int *tiles = seek_tiles_outward(grid, (1 + quarter / 2 * 2) * HEIGHT / 4 * WIDTH +
                                                  (1 + quarter % 2 * 2) * WIDTH / 4);
        const int *blank = tiles;
        while (board->hides[*blank] || seek_number(board, *blank) > 0)
            blank++;
        field_write_event(out, 0, FIELD_TURN, *blank, 0);
        free(tiles);
    }
    free(setup);
}

/* The flags come first, since a flood stops at them. */
void field_log_condense(struct buffer *out, const struct field_log *log)
{
    const struct game *game = log->game;
    write_setup(out, &game->setup, game->id);
    for (int tile = 0; tile < setup_target_count(&game->setup); tile++)
        if (game->seek.marks[tile] == SEEK_FLAGGED)
            field_write_event(out, 0, FIELD_FLAG, tile, log->makers[tile]);
    for (const struct move *move = game->log; move < game->log + game->move_count; move++)
        if (move->kind == MOVE_TURN)
            field_write_event(out, 0, FIELD_TURN, move->target, log->makers[move->target]);
}

void field_log_free(struct field_log *log)
{
    game_free(log->game);
    free(log->workers);
    free(log->days);
    memset(log, 0, sizeof *log);
}
