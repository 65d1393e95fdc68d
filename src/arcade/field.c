#include "arcade/field.h"

#include "arcade/files/fields.h"
#include "arcade/files/race_log.h"
#include "store/clock.h"

#include <stdlib.h>
#include <string.h>

/* What this guest's moves are logged under. */
static uint64_t own_number(const struct field *field)
{
    const struct player *player = field->session.player;
    return player_setting(player, SETTING_PRIVATE) ? field_unseen(player->arcade->player)
                                                   : player->arcade->player;
}

static bool is_own(const struct field *field, uint64_t worker)
{
    return field_player_of(worker) == field->session.player->arcade->player;
}

/* All that this guest has done here, seen or unseen. Its player is 0 if they were never here. */
static struct worker own_work(const struct field *field)
{
    struct worker own = {0};
    for (int i = 0; i < field->log.count; i++) {
        const struct worker *worker = &field->log.workers[i];
        if (is_own(field, worker->player))
            own = (struct worker){worker->player, own.tiles + worker->tiles,
                                  own.missed_at > worker->missed_at ? own.missed_at
                                                                    : worker->missed_at};
    }
    return own;
}

static bool read_log(struct field *field)
{
    struct buffer text = {0};
    const bool any = tail_read(&field->tail, &text);
    field_log_read(&field->log, buffer_span(&text));
    field->session.game = field->log.game;
    buffer_free(&text);
    return any;
}

static bool is_in_play(const struct field *field)
{
    return field->log.game && game_state(field->log.game) == STATE_PLAYING;
}

static bool is_full(const struct field *field)
{
    return is_in_play(field) && field->log.lines == FIELD_MOST_LINES;
}

/* A file that is missing or has no board leaves the field as it was. */
static bool load(struct field *field, int number)
{
    const struct path file = fields_file(field->session.player->arcade, number);
    struct field *other = allocate(1, sizeof *other);
    const bool has_board = tail_open(&other->tail, file.text) && read_log(other) && other->log.game;
    if (has_board && field->log.game && field->log.game->id == other->log.game->id)
        other->log.game->jottings = field->log.game->jottings;
    if (has_board) {
        field_log_free(&field->log);
        tail_close(&field->tail);
        field->log = other->log;
        field->tail = other->tail;
        field->session.game = field->log.game;
        field->session.cursor %= setup_target_count(&field->log.game->setup);
        field->number = number;
    } else {
        tail_close(&other->tail);
    }
    free(other);
    return has_board;
}

/* Whoever first finds the latest log finished or full begins the next. */
static bool load_latest(struct field *field)
{
    const struct arcade *arcade = field->session.player->arcade;
    const int latest = fields_latest(arcade);
    const bool is_loaded = load(field, latest);
    if (is_loaded && is_in_play(field) && !is_full(field))
        return true;
    if (is_loaded && !fields_store_deeds(arcade, latest, &field->log))
        return false;
    struct buffer text = {0};
    if (is_loaded && is_full(field))
        field_log_condense(&text, &field->log);
    else
        field_log_deal(&text, fresh_number(), fresh_number());
    fields_create(arcade, latest + 1, buffer_span(&text));
    buffer_free(&text);
    return load(field, latest + 1);
}

static bool was_edited(const struct field *field)
{
    const struct path file = fields_file(field->session.player->arcade, field->number);
    return tail_check(&field->tail, file.text) == TAIL_REPLACED;
}

/* If the host's edit has left no board, the field stays as it was until somebody deals the next. */
static bool catch_up(struct field *field)
{
    if (!was_edited(field))
        return read_log(field);
    return load(field, field->number) ||
           (fields_latest(field->session.player->arcade) > field->number && load_latest(field));
}

bool field_poll(struct field *field)
{
    uint8_t before[SEEK_MAX_TILES];
    memcpy(before, field->log.game->seek.marks, sizeof before);
    if (!catch_up(field))
        return false;
    if (is_full(field))
        load_latest(field);
    for (int tile = 0; tile < setup_target_count(&field->log.game->setup); tile++)
        if (before[tile] != field->log.game->seek.marks[tile] &&
            !is_own(field, field->log.makers[tile]))
            field->changed_at[tile] = field->session.player->now.ms;
    return true;
}

/* No event does harm twice, so one that fell beyond the end of a full log is logged again. */
static bool log_own(struct field *field, enum field_event event, struct seek_tile_list tiles)
{
    const struct player *player = field->session.player;
    struct buffer lines = {0};
    bool logged = !is_full(field) || load_latest(field);
    for (int i = 0; i < tiles.count; i++)
        field_write_event(&lines, player->now.seconds, event, tiles.tiles[i], own_number(field));
    for (int number = 0; logged && number != field->number;) {
        number = field->number;
        logged = disk_append(fields_file(player->arcade, field->number).text, buffer_span(&lines));
        catch_up(field);
        logged &= !was_edited(field) && (!is_full(field) || load_latest(field));
    }
    buffer_free(&lines);
    return logged;
}

int field_own_tiles(const struct field *field)
{
    return own_work(field).tiles;
}

/* A chord that trusted somebody else's flag is not its maker's mistake. */
static enum refusal judge_miss(struct field *field, int tile)
{
    const struct seek *seek = &field->log.game->seek;
    const struct seek_neighbours around = seek_neighbours(seek->board.grid, tile);
    for (int i = 0; i < around.count && seek->marks[tile] == SEEK_TURNED; i++)
        if (seek->marks[around.tiles[i]] == SEEK_FLAGGED && !seek->board.hides[around.tiles[i]] &&
            !is_own(field, field->log.makers[around.tiles[i]]))
            return REFUSED_OTHERS_FLAG;
    field->session.waits_until = field->session.player->now.ms + RACE_PENALTY_MS;
    log_own(field, FIELD_MISS, (struct seek_tile_list){&tile, 1});
    return REFUSED_WOKE;
}

static enum refusal relay(struct session *session, struct move move)
{
    struct field *field = (struct field *)session;
    field_poll(field);
    const struct seek *seek = &session->game->seek;
    const int tile = move.target;
    enum state outcome;
    const enum refusal refusal = game_try(session->game, move, &outcome);
    if (tile != NO_TARGET && is_in_play(field) && field->changed_at[tile] > field->seen_until)
        return REFUSED_BEATEN;
    if (refusal != ACCEPTED)
        return refusal;
    if (outcome == STATE_LOST)
        return judge_miss(field, tile);

    int tiles[SEEK_MAX_TILES];
    struct seek_tile_list changed = {tiles, 1};
    enum field_event event = seek->marks[tile] == SEEK_FLAGGED ? FIELD_UNFLAG : FIELD_FLAG;
    tiles[0] = tile;
    if (move.kind == MOVE_TURN) {
        changed.count = seek_tiles_to_turn(seek, tile, tiles);
        event = FIELD_TURN;
    }
    const bool logged = log_own(field, event, changed);
    session->cursor = tile;
    return logged ? ACCEPTED : REFUSED_NOT_STORED;
}

/* A penalty outlasts a reconnection, and a change of privacy. */
static void take_place(struct field *field)
{
    const struct moment now = field->session.player->now;
    const struct worker own = own_work(field);
    if (now.seconds - own.missed_at < RACE_PENALTY_MS / 1000)
        field->session.waits_until =
            now.ms + RACE_PENALTY_MS - (int64_t)(now.seconds - own.missed_at) * 1000;
    if (own.player == 0)
        log_own(field, FIELD_JOIN, (struct seek_tile_list){(int[]){0}, 1});
    const struct game *game = field->log.game;
    field->session.cursor = field_next_work(field, seek_middle(game->seek.board.grid));
    for (int i = 0; i < game->move_count; i++)
        if (is_own(field, field->log.makers[game->log[i].target]))
            field->session.cursor = game->log[i].target;
}

bool field_go_on(struct field *field)
{
    if (!load_latest(field))
        return false;
    take_place(field);
    return true;
}

static bool has_been_here(const struct field *field)
{
    return own_work(field).player != 0;
}

struct field *field_enter(struct player *player)
{
    struct field *field = allocate(1, sizeof *field);
    field->session = session_of(player, SESSION_FIELD);
    field->session.relay = relay;
    if (!load_latest(field)) {
        field_leave(field);
        return NULL;
    }
    const int latest = field->number;
    if (!has_been_here(field) && load(field, latest - 1) &&
        (is_in_play(field) || !has_been_here(field)))
        load(field, latest);
    take_place(field);
    return field;
}

void field_leave(struct field *field)
{
    if (!field)
        return;
    field_log_free(&field->log);
    tail_close(&field->tail);
    free(field);
}

int field_percent(const struct field *field)
{
    const struct seek *seek = &field->log.game->seek;
    return is_in_play(field)
               ? 100 * seek->turned / (seek_tile_count(seek->board.grid) - seek->operators)
               : 100;
}

/* A number with a hidden neighbour, or with too many flags. */
static bool is_work(const struct seek *seek, int tile)
{
    return seek->marks[tile] == SEEK_TURNED &&
           (seek_count_around(seek, tile, SEEK_HIDDEN) > 0 ||
            seek_count_around(seek, tile, SEEK_FLAGGED) > seek->numbers[tile]);
}

int field_next_work(const struct field *field, int from)
{
    enum { SIDE = 10 };
    const struct seek *seek = &field->log.game->seek;
    const struct seek_grid grid = seek->board.grid;
    const int across = (grid.width + SIDE - 1) / SIDE;
    const int parts = across * ((grid.height + SIDE - 1) / SIDE);
    const int first = from / grid.width / SIDE * across + from % grid.width / SIDE + 1;
    int best = from;
    int best_steps = parts;
    for (int tile = 0; tile < seek_tile_count(grid); tile++) {
        const int steps =
            (tile / grid.width / SIDE * across + tile % grid.width / SIDE + parts - first) % parts;
        if (steps < best_steps && is_work(seek, tile)) {
            best = tile;
            best_steps = steps;
        }
    }
    return best;
}

static int most_tiles_first(const void *a, const void *b)
{
    const struct share_of_work *left = a;
    const struct share_of_work *right = b;
    return left->tiles != right->tiles ? right->tiles - left->tiles
                                       : strcmp(left->nickname.text, right->nickname.text);
}

int field_shares(const struct field *field, struct share_of_work **shares)
{
    struct roster roster = roster_read(field->session.player->arcade->folder.text);
    int count = 0;
    *shares = allocate((size_t)field->log.count, sizeof **shares);
    for (const struct worker *worker = field->log.workers;
         worker < field->log.workers + field->log.count; worker++)
        if (worker->tiles > 0)
            (*shares)[count++] =
                (struct share_of_work){roster_name(&roster, worker->player), worker->tiles};
    qsort(*shares, (size_t)count, sizeof **shares, most_tiles_first);
    roster_free(&roster);
    return count;
}
