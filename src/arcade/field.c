#include "arcade/field.h"

#include "arcade/field_plots.h"
#include "store/arcade/fields.h"
#include "store/arcade/race_log.h"
#include "store/clock.h"

#include <stdlib.h>
#include <string.h>

/* Returns the number under which this guest's moves are logged. */
static uint64_t own_number(const struct field *field)
{
    const struct player *player = field->session.player;
    return player_setting(player, SETTING_PRIVATE) ? field_private_number(player->arcade->player)
                                                   : player->arcade->player;
}

static bool is_own(const struct field *field, uint64_t worker)
{
    return field_player_of(worker) == field->session.player->arcade->player;
}

/*
 * Sums this guest's work in the field, public and private. In the result, `player` is 0 if the
 * guest has never been here.
 */
static struct worker own_work(const struct field *field)
{
    struct worker own = {0};
    for (int i = 0; i < field->log.count; i++) {
        const struct worker *worker = &field->log.workers[i];
        if (!is_own(field, worker->player))
            continue;
        const struct worker before = own;
        if (before.player == 0 || worker->last_line > before.last_line)
            own = *worker;
        own.tiles = before.tiles + worker->tiles;
        own.missed_at = before.missed_at > worker->missed_at ? before.missed_at : worker->missed_at;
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
        other->log.game->annotations = field->log.game->annotations;
    if (has_board) {
        field_log_free(&field->log);
        tail_close(&field->tail);
        field->log = other->log;
        field->tail = other->tail;
        field->session.game = field->log.game;
        field->session.cursor %= setup_target_count(&field->log.game->setup);
        field->file_number = number;
        field->arrived_at = field->told_until = field->log.lines;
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
    if (is_loaded && !fields_store_entries(arcade, latest, &field->log))
        return false;
    struct buffer text = {0};
    if (is_loaded && is_full(field))
        field_log_condense(&text, &field->log);
    else
        field_log_deal(&text, fresh_number(), fresh_number(),
                       1 + (is_loaded ? field_number(field) : latest));
    fields_create(arcade, latest + 1, buffer_span(&text));
    buffer_free(&text);
    return load(field, latest + 1);
}

static bool was_edited(const struct field *field)
{
    const struct path file = fields_file(field->session.player->arcade, field->file_number);
    return tail_check(&field->tail, file.text) == TAIL_REPLACED;
}

/* If the host's edit has left no board, the field stays as it was until somebody deals the next. */
static bool catch_up(struct field *field)
{
    if (!was_edited(field))
        return read_log(field);
    return load(field, field->file_number) ||
           (fields_latest(field->session.player->arcade) > field->file_number &&
            load_latest(field));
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

/* Logging an event twice is harmless, so one that fell past a full log's end is logged again. */
static bool log_own(struct field *field, enum field_event event, struct seek_tile_list tiles)
{
    const struct player *player = field->session.player;
    struct buffer lines = {0};
    bool logged = !is_full(field) || load_latest(field);
    for (int i = 0; i < tiles.count; i++)
        field_write_event(&lines, player->now.seconds, event, tiles.tiles[i], own_number(field));
    for (int number = 0; logged && number != field->file_number;) {
        number = field->file_number;
        logged =
            disk_append(fields_file(player->arcade, field->file_number).text, buffer_span(&lines));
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

/* A chord that trusted another guest's wrong flag earns no penalty. */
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
    /* Every tile that is left in a cleared plot shows its operator, so a click there is a slip. */
    const int plot = seek_plot_of(seek->board.grid, tile);
    if (outcome == STATE_LOST && seek_plot_grade(seek->board.grid, plot) != NO_GRADE &&
        field_plot_is_cleared(&field->log, plot))
        return REFUSED_PLOT_CLEARED;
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

void field_note_place(struct field *field)
{
    int *cursor = &field->session.cursor;
    const int plot = seek_plot_of(field->log.game->seek.board.grid, *cursor);
    if (plot != field->plot)
        log_own(field, FIELD_JOIN, (struct seek_tile_list){cursor, 1});
    field->plot = plot;
}

static void take_place(struct field *field)
{
    const struct player *player = field->session.player;
    const struct worker own = own_work(field);

    /* A penalty outlasts a reconnection, and a change of privacy. */
    if (player->now.seconds - own.missed_at < RACE_PENALTY_MS / 1000)
        field->session.waits_until = player->now.ms + RACE_PENALTY_MS -
                                     (int64_t)(player->now.seconds - own.missed_at) * 1000;
    if (own.player != 0)
        field->told_until = own.last_line;

    const int last_plot = seek_plot_of(field->log.game->seek.board.grid, own.last_tile);
    const bool goes_on = own.player != 0 && !field_plot_is_cleared(&field->log, last_plot);
    field->session.cursor = goes_on ? own.last_tile : field_free_work(&field->log, player->arcade);
    field->plot = -1;
    field_note_place(field);
}

/* A guest hears of a removed flag even after being away, but of a mistake only if present. */
static bool concerns(const struct field *field, const struct incident *incident)
{
    if (incident->line < field->told_until || is_own(field, incident->worker))
        return false;
    return incident->flag_owner != 0 ? is_own(field, incident->flag_owner)
                                     : incident->line >= field->arrived_at;
}

bool field_take_incident(struct field *field, struct field_incident *told)
{
    for (int i = 0; i < field->log.incident_count; i++) {
        const struct incident *incident = &field->log.incidents[i];
        if (!concerns(field, incident))
            continue;
        struct roster roster = roster_read(field->session.player->arcade->folder.text);
        *told = (struct field_incident){roster_name(&roster, incident->worker), incident->tile,
                                        incident->flag_owner == 0};
        roster_free(&roster);
        field->told_until = incident->line + 1;
        return true;
    }
    return false;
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

struct field *field_enter(struct player *player, bool wants_last)
{
    struct field *field = allocate(1, sizeof *field);
    field->session = session_of(player, SESSION_FIELD);
    field->session.relay = relay;
    if (!load_latest(field)) {
        field_leave(field);
        return NULL;
    }
    const int latest = field->file_number;
    if (!has_been_here(field) && load(field, latest - 1) &&
        (is_in_play(field) || !(wants_last || has_been_here(field))))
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
