#include "arcade/racing.h"

#include "arcade/news.h"
#include "engine/random.h"
#include "text/language.h"

static struct player *player_of(const struct racing *racing)
{
    return racing->session.player;
}

int racing_own_index(const struct racing *racing)
{
    return race_find(&racing->race, &player_of(racing)->arcade->nickname);
}

static void record(struct racing *racing, enum deed_kind kind, int number)
{
    struct player *player = player_of(racing);
    player_record(player, (struct deed){0, kind, category_of(&racing->deal), racing->id, number, 0},
                  player->now.ms);
}

/* A guest who is not found may have a new nickname. */
static bool read_log(struct racing *racing)
{
    struct buffer events = {0};
    const bool any = tail_read(&racing->log, &events);
    if (any || racing_own_index(racing) == NO_RACER) {
        struct roster roster = roster_read(&player_of(racing)->arcade->folder);
        race_read_events(&racing->race, buffer_span(&events), &roster);
        roster_free(&roster);
    }
    buffer_free(&events);
    return any;
}

static bool log_own(struct racing *racing, enum race_event event, int number)
{
    struct player *player = player_of(racing);
    const bool logged =
        race_log(player, racing->id, player->now.ms, event, number, &player->arcade->nickname);
    read_log(racing);
    return logged;
}

static const char *say_unstored(void)
{
    return tr("The arcade could not store the race.");
}

static struct path game_file(const struct racing *racing, int index)
{
    const struct path stem = races_game_stem(player_of(racing)->arcade, racing->id, index);
    return path_add(&stem, ".save");
}

/* A race goes by real time, whether or not the racer is there to see it. */
static void set_clock(struct racing *racing)
{
    const struct racer *own = &racing->told;
    racing->session.clock = own->finished ? (struct stopwatch){.banked_ms = own->time_ms}
                                          : (struct stopwatch){true, 0, racing->race.begins_at};
}

static bool begin_game(struct racing *racing, const struct path *source)
{
    struct session *session = &racing->session;
    const int own = racing_own_index(racing);
    const struct path stem = races_game_stem(player_of(racing)->arcade, racing->id, own);
    struct fault fault;
    struct game *game = save_load(source, &fault);
    if (!game)
        return false;
    if (!session->game) {
        racing->told = racing->race.racers[own];
        session->waits_until = racing->told.waits_until;
    }
    session_end(session, SAVE_KEEP);
    session->save = save_at(&stem);
    label_read_bookmark(&stem, game);
    session_start(session, game, (struct bookmark){game_focus(game), 0});
    session->fatal_moves = racing->told.losses;
    set_clock(racing);
    return true;
}

void racing_start_over(struct racing *racing)
{
    const struct path board = races_board_file(player_of(racing)->arcade, racing->id);
    begin_game(racing, &board);
    racing_report(racing);
}

static enum race_stage stage_of(const struct racing *racing)
{
    const int64_t now_ms = player_of(racing)->now.ms;
    const int own = racing_own_index(racing);
    const bool is_over = race_is_over(&racing->race, now_ms);
    if (own == NO_RACER)
        return STAGE_GONE;
    if (!racing->race.started)
        return is_over ? STAGE_GONE : STAGE_LOBBY;
    if (is_over || racer_is_done(&racing->race.racers[own]))
        return STAGE_DONE;
    return now_ms < racing->race.begins_at ? STAGE_COUNTDOWN : STAGE_RUNNING;
}

static void enter_stage(struct racing *racing, enum race_stage stage)
{
    racing->stage = stage;
    racing->session.terms =
        &session_terms[stage == STAGE_RUNNING ? SESSION_RACE : SESSION_RACE_IDLE];
}

/* Whoever is missing from a lobby is struck off, so that nobody waits for them. */
static bool call_roll(struct racing *racing)
{
    enum { ROLL_CALL_MS = 1000 };
    struct player *player = player_of(racing);
    bool changed = false;
    racing->next_roll_call_at = player->now.ms + ROLL_CALL_MS;
    for (int i = 0; i < racing->race.count; i++) {
        const bool away = !racer_is_here(player, &racing->race.racers[i]);
        if (away && !racing->race.started && !racing->race.closed)
            race_log(player, racing->id, player->now.ms, RACE_LEAVE, 0,
                     &racing->race.racers[i].nickname);
        changed |= away != racing->away[i];
        racing->away[i] = away;
    }
    return read_log(racing) || changed;
}

bool racing_poll(struct racing *racing)
{
    const enum race_stage before = racing->stage;
    bool changed = read_log(racing);
    if (player_of(racing)->now.ms >= racing->next_roll_call_at)
        changed |= call_roll(racing);
    enter_stage(racing, stage_of(racing));
    if (racing->stage == STAGE_RUNNING && !racing->session.game) {
        const struct path own = game_file(racing, racing_own_index(racing));
        const struct path board = races_board_file(player_of(racing)->arcade, racing->id);
        if (begin_game(racing, &own) || begin_game(racing, &board))
            racing_report(racing);
        else if (racing_give_up(racing))
            enter_stage(racing, STAGE_GONE);
    }
    return changed || racing->stage != before;
}

/* At the time of the winning move, however much later the log can take it. */
static void finish(struct racing *racing)
{
    struct player *player = player_of(racing);
    struct racer *told = &racing->told;
    told->finished = true;
    told->time_ms = game_time_ms(racing->session.game);
    race_log(player, racing->id, racing->race.begins_at + told->time_ms, RACE_FINISH, 0,
             &told->nickname);
    read_log(racing);
    const int own = racing_own_index(racing);
    if (race_wins(&racing->race, own) > racing->race.racers[own].earlier_wins)
        record(racing, DEED_FIRST, (int)told->time_ms);
}

void racing_report(struct racing *racing)
{
    struct game *game = racing->session.game;
    struct racer *told = &racing->told;
    if (racing->stage != STAGE_RUNNING || !game || told->finished)
        return;
    racing->is_cornered = game_is_cornered(game);
    for (; told->losses < smaller(racing->session.fatal_moves, RACE_MOST_LOSSES); told->losses++)
        log_own(racing, RACE_LOSS, 0);
    if (game->assisted && !told->used_prop)
        log_own(racing, RACE_PROP, 0);
    told->used_prop |= game->assisted;

    const int percent =
        100 * (game_percent_shown(game) - racing->start_percent) / (100 - racing->start_percent);
    if (game_state(game) == STATE_WON)
        finish(racing);
    else if (percent != told->percent)
        log_own(racing, RACE_PROGRESS, percent);
    told->percent = percent;
    set_clock(racing);
    enter_stage(racing, stage_of(racing));
}

static bool read_board(struct racing *racing)
{
    const struct path file = races_board_file(player_of(racing)->arcade, racing->id);
    struct fault fault;
    struct game *game = save_load(&file, &fault);
    if (!game)
        return false;
    racing->deal = game->setup.deal;
    racing->start_percent = game_percent_shown(game);
    game_free(game);
    return true;
}

const char *racing_join(struct racing *racing, struct player *player, uint64_t id)
{
    const struct path log = races_log_file(player->arcade, id);
    *racing = (struct racing){.session = session_of(player, SESSION_RACE_IDLE), .id = id};
    if (!player->arcade->nickname.text[0])
        return tr("Pick a nickname first: type name NICKNAME.");
    if (!read_board(racing) || !tail_open(&racing->log, &log))
        return tr("That race has gone.");
    const bool logged = log_own(racing, RACE_JOIN, player->arcade->seat);
    if (stage_of(racing) == STAGE_GONE) {
        tail_close(&racing->log);
        if (!logged)
            return say_unstored();
        if (racing->race.closed)
            return tr("That race has gone.");
        return racing->race.started ? tr("That race has begun without you.")
                                    : tr("That race is full.");
    }

    race_leave_others(player, id);
    racing_poll(racing);
    return NULL;
}

void racing_end(struct racing *racing)
{
    read_log(racing);
    if (!racing->race.started && racing_own_index(racing) != 0)
        log_own(racing, RACE_LEAVE, 0);
    if (racing->race.count == 0)
        races_remove(player_of(racing)->arcade, racing->id);
    session_end(&racing->session, SAVE_KEEP);
    tail_close(&racing->log);
}

static const char *log_step(struct racing *racing, enum race_event event)
{
    const bool logged = log_own(racing, event, 0);
    enter_stage(racing, stage_of(racing));
    return logged ? NULL : say_unstored();
}

const char *racing_start(struct racing *racing)
{
    call_roll(racing);
    if (!racing->race.started && racing->race.count < RACE_FEWEST_RACERS)
        return tr("A race needs at least two. Wait for someone to join.");
    const bool was_started = racing->race.started;
    const char *objection = log_step(racing, RACE_START);
    const struct arcade *arcade = player_of(racing)->arcade;
    if (!objection && !was_started)
        arcade_tell_host(&arcade->folder, "%s starts a race of %d at %s.", arcade->nickname.text,
                         racing->race.count, category_of(&racing->deal)->key);
    return objection;
}

const char *racing_give_up(struct racing *racing)
{
    return log_step(racing, RACE_LEAVE);
}

/* Each id leads to the next, so racers who ask at once, or late, still meet in one race. */
const char *racing_rematch(struct racing *racing, struct deal deal, uint64_t *id)
{
    struct player *player = racing->session.player;
    struct race next;
    *id = racing->id;
    do
        *id = random_mix(*id);
    while (races_read(player->arcade, *id, &next) &&
           (next.started || next.count == RACE_MOST_RACERS || race_is_over(&next, player->now.ms)));
    const char *objection = next.count > 0 ? NULL : race_open(player, deal, *id);
    if (objection && !races_read(player->arcade, *id, &next))
        return objection;
    if (!racing->race.has_rematch)
        log_own(racing, RACE_REMATCH, 0);
    return NULL;
}

struct game *racing_load_replay(const struct racing *racing, int index)
{
    const struct path file = game_file(racing, index);
    struct fault fault;
    const bool is_done = racer_is_done(&racing->race.racers[index]) ||
                         race_is_over(&racing->race, player_of(racing)->now.ms);
    return racing->stage == STAGE_DONE && is_done ? save_load(&file, &fault) : NULL;
}

struct standings racing_standings(const struct racing *racing)
{
    return (struct standings){&racing->race, racing->away, racing_own_index(racing),
                              player_of(racing)->now.ms};
}
