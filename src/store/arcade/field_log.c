#include "store/arcade/field_log.h"

#include "engine/file/read.h"
#include "engine/file/write.h"
#include "engine/seek/dealing/plots.h"
#include "store/arcade/log_line.h"
#include "store/moment.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const event_names[] = {"join", "turn", "flag", "unflag", "miss"};

/* The player comes last and at full width, so that a line cut short can be detected. */
void field_write_event(struct buffer *out, uint64_t seconds, enum field_event event, int tile,
                       uint64_t player)
{
    buffer_print(out, "%" PRIu64 " %s %d %0*" PRIu64 "\n", seconds, event_names[event], tile,
                 LOG_PLAYER_DIGITS, player);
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
        if (log->days[i].player == work.player &&
            log->days[i].seconds / SECONDS_A_DAY == work.seconds / SECONDS_A_DAY) {
            log->days[i].seconds = work.seconds;
            log->days[i].tiles += work.tiles;
            return;
        }
    }
    log->days = reserve(log->days, &log->day_capacity, (size_t)log->day_count + 1, sizeof work);
    log->days[log->day_count++] = work;
}

static void note_incident(struct field_log *log, struct incident incident)
{
    log->incidents = reserve(log->incidents, &log->incident_capacity,
                             (size_t)log->incident_count + 1, sizeof incident);
    log->incidents[log->incident_count++] = incident;
}

/* Records the player as the maker of the tiles in every flood from index `first` on. */
static void note_floods(struct field_log *log, size_t first, uint64_t player)
{
    const struct seek *seek = &log->game->seek;
    for (size_t i = first; i < seek->flooded_count; i++)
        for (int x = 0; x < seek->board.grid.width; x++)
            if (seek_row_has(seek->flooded[i].tiles, x))
                log->makers[seek->flooded[i].y * seek->board.grid.width + x] = player;
}

/* Makes the event's move, unless an earlier event has made it pointless. */
static void make_move(struct field_log *log, uint64_t seconds, enum field_event event, int tile,
                      uint64_t player)
{
    const struct seek *seek = &log->game->seek;
    const size_t floods = seek->flooded_count;
    const uint64_t maker = log->makers[tile];
    const bool is_hidden = seek->marks[tile] == SEEK_HIDDEN;
    const bool is_due[FIELD_EVENTS] = {[FIELD_TURN] = is_hidden && !seek->board.hides[tile],
                                       [FIELD_FLAG] = is_hidden,
                                       [FIELD_UNFLAG] = seek->marks[tile] == SEEK_FLAGGED,
                                       [FIELD_MISS] = is_hidden};
    const struct move move = {.kind = event == FIELD_TURN ? MOVE_TURN : MOVE_FLAG, .target = tile};
    if (!is_due[event] || game_move(log->game, move) != ACCEPTED)
        return;
    log->makers[tile] = player;
    log->moved_at = seconds > log->moved_at ? seconds : log->moved_at;
    note_floods(log, floods, player);
    if (event == FIELD_MISS)
        note_incident(log, (struct incident){player, 0, tile, log->lines});
    else if (event == FIELD_UNFLAG && maker != 0)
        note_incident(log, (struct incident){player, maker, tile, log->lines});
}

static void apply(struct field_log *log, uint64_t seconds, enum field_event event, int tile,
                  uint64_t player)
{
    const struct seek *seek = &log->game->seek;
    const int turned = seek->turned;
    make_move(log, seconds, event, tile, player);
    if (log->began_at == 0)
        log->began_at = seconds;
    if (player == 0)
        return;
    const int index = find_worker(log, player);
    if (index == log->count) {
        log->workers =
            reserve(log->workers, &log->capacity, (size_t)index + 1, sizeof *log->workers);
        log->workers[log->count++] = (struct worker){.player = player};
    }
    log->workers[index].tiles += seek->turned - turned;
    log->workers[index].last_line = log->lines;
    log->workers[index].last_tile = tile;
    if (seek->turned > turned && seconds != 0)
        credit(log, (struct day_of_work){field_player_of(player), seconds, seek->turned - turned});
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
    if (log->game) {
        const struct seek *seek = &log->game->seek;
        log->given = seek_plot_grade(seek->board.grid, 0) == NO_GRADE ? seek->gaps : seek->turned;
    }
}

static void read_event(struct field_log *log, struct span text)
{
    struct log_line line;
    uint64_t player;
    int tile;
    if (log_line_parse(text, event_names, COUNT_OF(event_names), &line) &&
        span_int(span_word(&line.rest), 0, setup_target_count(&log->game->setup) - 1, &tile) &&
        log_line_parse_player(line.rest, &player))
        apply(log, line.time, (enum field_event)line.event, tile, player);
}

void field_log_read(struct field_log *log, struct span text)
{
    if (!log->game)
        read_board(log, &text);
    for (struct span line;
         log->game && log->lines < FIELD_MOST_LINES && span_split(&text, "\n", &line); log->lines++)
        read_event(log, line);
}

void field_log_deal(struct buffer *out, uint64_t seed, uint64_t id, int number)
{
    struct setup *setup = allocate(1, sizeof *setup);
    struct seek_board *board = &setup->seek.board;
    const int start = seek_deal_field(seed, board);
    const int operators = seek_operator_count(board);
    setup->deal =
        (struct deal){.kind = GAME_SEEK,
                      .mode = MODE_PUZZLE,
                      .seek = {board->grid, {operators, operators}, start, SEEK_LOGIC_ANY}};
    snprintf(setup->deal.title, sizeof setup->deal.title, "Field %d", number);
    setup->seek.first = NO_TILE;
    setup->dealt = true;
    write_setup(out, setup, id);
    free(setup);
}

int field_log_number(const struct field_log *log, int file_number)
{
    struct span title = span_of(log->game ? log->game->setup.deal.title : "");
    int number = file_number;
    span_word(&title);
    span_int(title, 1, INT32_MAX - 1, &number);
    return number;
}

int field_log_percent(const struct field_log *log)
{
    if (!log->game || field_log_is_cleared(log))
        return log->game ? 100 : 0;
    const struct seek *seek = &log->game->seek;
    return 100 * (seek->turned - log->given) /
           (seek_tile_count(seek->board.grid) - log->given - seek->operators);
}

int field_log_seconds(const struct field_log *log)
{
    return log->moved_at > log->began_at ? (int)((log->moved_at - log->began_at) % INT32_MAX) : 0;
}

/* The flags come first, since a flood stops at them. */
void field_log_condense(struct buffer *out, const struct field_log *log)
{
    const struct game *game = log->game;
    write_setup(out, &game->setup, game->id);
    field_write_event(out, log->began_at, FIELD_JOIN, 0, 0);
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
    free(log->incidents);
    memset(log, 0, sizeof *log);
}
