#include "play/racing.h"

#include "engine/random.h"
#include "text/language.h"

static const struct player *player_of(const struct racing *racing)
{
    return racing->session.player;
}

int racing_own_index(const struct racing *racing)
{
    return race_find(&racing->race, &player_of(racing)->arcade->nickname);
}

static bool read_log(struct racing *racing)
{
    struct buffer events = {0};
    const bool any = tail_read(&racing->log, &events);
    race_read_events(&racing->race, buffer_span(&events));
    buffer_free(&events);
    return any;
}

static bool log_for(struct racing *racing, const struct nickname *nickname, enum race_event event,
                    int number)
{
    const struct player *player = player_of(racing);
    return races_log(player->arcade, racing->id, player->now.ms, event, number, nickname);
}

static bool log_own(struct racing *racing, enum race_event event, int number)
{
    const bool logged = log_for(racing, &player_of(racing)->arcade->nickname, event, number);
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
    const struct racer *own = &racing->race.racers[racing_own_index(racing)];
    racing->session.clock = own->finished
                                ? (struct stopwatch){.banked_ms = own->time_ms}
                                : (struct stopwatch){true, (int64_t)own->losses * RACE_PENALTY_MS,
                                                     racing->race.begins_at};
}

static bool begin_game(struct racing *racing, const struct path *source)
{
    struct session *session = &racing->session;
    const int own = racing_own_index(racing);
    const struct path file = game_file(racing, own);
    struct fault fault;
    struct game *game = save_load(source, &fault);
    if (!game)
        return false;
    session_end(session, SAVE_KEEP);
    session_start(session, game, (struct session_terms){.racing = true},
                  (struct bookmark){game_focus(game), 0});
    session->save.stem = races_game_stem(player_of(racing)->arcade, racing->id, own);
    session->fatal_moves = racing->race.racers[own].losses;
    set_clock(racing);
    racing->is_cornered = game_is_cornered(game);
    struct buffer text = {0};
    racing->written = write_game(&text, game);
    save_write_text(&file, buffer_span(&text));
    buffer_free(&text);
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

/* Whoever is missing from a lobby is struck off, so that nobody waits for them. */
static bool call_roll(struct racing *racing)
{
    enum { ROLL_CALL_MS = 1000 };
    const struct player *player = player_of(racing);
    bool changed = false;
    racing->next_roll_call_at = player->now.ms + ROLL_CALL_MS;
    for (int i = 0; i < racing->race.count; i++) {
        const bool away = !racer_is_here(player, &racing->race.racers[i]);
        if (away && !racing->race.started && !racing->race.closed)
            log_for(racing, &racing->race.racers[i].nickname, RACE_LEAVE, 0);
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
    racing->stage = stage_of(racing);
    if (racing->stage == STAGE_RUNNING && !racing->session.game) {
        const struct path own = game_file(racing, racing_own_index(racing));
        const struct path board = races_board_file(player_of(racing)->arcade, racing->id);
        if (begin_game(racing, &own) || begin_game(racing, &board))
            racing_report(racing);
        else if (racing_give_up(racing))
            racing->stage = STAGE_GONE;
    }
    return changed || racing->stage != before;
}

static void finish(struct racing *racing)
{
    if (!log_own(racing, RACE_FINISH, 0))
        return;
    int finishers = 0;
    for (int i = 0; i < racing->race.count; i++)
        finishers += racing->race.racers[i].finished;
    if (finishers == 1)
        company_post_win(player_of(racing), &racing->deal,
                         racing->race.racers[racing_own_index(racing)].time_ms, true);
}

void racing_report(struct racing *racing)
{
    const struct game *game = racing->session.game;
    if (racing->stage != STAGE_RUNNING || !game)
        return;
    const struct racer own = racing->race.racers[racing_own_index(racing)];
    struct buffer text = {0};
    write_progress(&text, game, &racing->written);
    if (text.length > 0) {
        const struct path file = game_file(racing, racing_own_index(racing));
        disk_append(&file, buffer_span(&text));
        racing->is_cornered = game_is_cornered(racing->session.game);
    }
    buffer_free(&text);

    for (int losses = own.losses; losses < smaller(racing->session.fatal_moves, RACE_MOST_LOSSES);
         losses++)
        log_own(racing, RACE_LOSS, 0);
    if (game->assisted && !own.used_prop)
        log_own(racing, RACE_PROP, 0);
    const int percent =
        100 * (game_percent_shown(game) - racing->start_percent) / (100 - racing->start_percent);
    if (game_state(game) == STATE_WON)
        finish(racing);
    else if (percent != own.percent)
        log_own(racing, RACE_PROGRESS, percent);
    set_clock(racing);
    racing->stage = stage_of(racing);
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
    *racing = (struct racing){.session.player = player, .id = id};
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
    if (!racing->race.started)
        log_own(racing, RACE_LEAVE, 0);
    if (racing->race.count == 0)
        races_remove(player_of(racing)->arcade, racing->id);
    session_end(&racing->session, SAVE_KEEP);
    tail_close(&racing->log);
}

static const char *log_step(struct racing *racing, enum race_event event)
{
    const bool logged = log_own(racing, event, 0);
    racing->stage = stage_of(racing);
    return logged ? NULL : say_unstored();
}

const char *racing_start(struct racing *racing)
{
    call_roll(racing);
    if (!racing->race.started && racing->race.count < RACE_FEWEST_RACERS)
        return tr("A race needs at least two. Wait for someone to join.");
    return log_step(racing, RACE_START);
}

const char *racing_give_up(struct racing *racing)
{
    return log_step(racing, RACE_LEAVE);
}

/* Each id leads to the next, so racers who ask at once, or late, still meet in one race. */
const char *racing_rematch(struct racing *racing, uint64_t *id)
{
    struct player *player = racing->session.player;
    struct race next;
    *id = racing->id;
    do
        *id = random_mix(*id);
    while (races_read(player->arcade, *id, &next) &&
           (next.started || next.count == RACE_MOST_RACERS || race_is_over(&next, player->now.ms)));
    const char *objection =
        next.count > 0 ? NULL : race_open(player, deal_another(&racing->deal), *id);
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
