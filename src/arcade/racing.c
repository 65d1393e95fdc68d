#include "arcade/racing.h"

#include "arcade/news.h"
#include "engine/random.h"
#include "text/language.h"

static struct player *player_of(const struct racing *racing)
{
    return racing->session.player;
}

static int own_index(const struct racing *racing)
{
    return race_find(&racing->race, &player_of(racing)->arcade->nickname);
}

static void note_changes(struct racing *racing, const struct race *before)
{
    const struct race *now = &racing->race;
    racing->news |= RACE_NEWS_ANY | (now->count != before->count ? RACE_NEWS_STANDINGS : 0U) |
                    (now->has_rematch != before->has_rematch ? RACE_NEWS_REMATCH : 0U);
    for (int i = 0; before->started && i < now->count; i++) {
        const struct racer *racer = &now->racers[i];
        if (racer_is_done(racer) != racer_is_done(&before->racers[i]))
            racing->news |= RACE_NEWS_STANDINGS;
        const unsigned news = racer->finished != before->racers[i].finished ? RACE_NEWS_FINISH
                              : racer->losses > before->racers[i].losses    ? RACE_NEWS_MISTAKE
                                                                            : 0U;
        if (news != 0 && i != own_index(racing) && !(racing->news & RACE_NEWS_FINISH)) {
            racing->news |= news;
            racing->rival = i;
        }
    }
}

/* A change in the roster may have given a racer another name. */
static void read_log(struct racing *racing)
{
    struct buffer events = {0};
    const bool roster_changed =
        roster_refresh(&racing->roster, player_of(racing)->arcade->folder.text);
    if (tail_read(&racing->log, &events) || roster_changed) {
        const struct race before = racing->race;
        race_read_events(&racing->race, buffer_span(&events), &racing->roster);
        if (events.length > 0)
            note_changes(racing, &before);
    }
    buffer_free(&events);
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
    return path_add(races_game_stem(player_of(racing)->arcade, racing->id, index).text, ".save");
}

/* A race goes by real time, whether or not the racer is there to see it. */
static void set_clock(struct racing *racing)
{
    const struct racer *own = &racing->told;
    racing->session.clock = own->finished ? (struct stopwatch){.banked_ms = own->time_ms}
                                          : (struct stopwatch){true, 0, racing->race.begins_at};
}

static bool begin_game(struct racing *racing, const char *source)
{
    struct session *session = &racing->session;
    const int own = own_index(racing);
    const struct path stem = races_game_stem(player_of(racing)->arcade, racing->id, own);
    struct game *game = save_load(source, NULL);
    if (!game)
        return false;
    if (!session->game) {
        racing->told = racing->race.racers[own];
        session->waits_until = racing->told.waits_until;
    }
    session_end(session, SAVE_KEEP);
    session->save = save_at(stem.text);
    label_read_bookmark(stem.text, game);
    game->cannot_be_lost = true;
    session_start(session, game, (struct bookmark){game_focus(game), 0});
    session->fatal_moves = racing->told.losses;
    set_clock(racing);
    racing->news |= RACE_NEWS_GAME;
    return true;
}

static enum race_phase phase_of(const struct racing *racing)
{
    const int64_t now_ms = player_of(racing)->now.ms;
    const int own = own_index(racing);
    const bool is_over = race_is_over(&racing->race, now_ms);
    if (own == NO_RACER)
        return PHASE_GONE;
    if (!racing->race.started)
        return is_over ? PHASE_GONE : PHASE_LOBBY;
    if (is_over || racer_is_done(&racing->race.racers[own]))
        return PHASE_DONE;
    return now_ms < racing->race.begins_at ? PHASE_COUNTDOWN : PHASE_RUNNING;
}

static void announce_win(struct racing *racing)
{
    struct player *player = player_of(racing);
    const int own = own_index(racing);
    const struct racer *racer = &racing->race.racers[own];
    if (!racer->finished || race_place(&racing->race, own) != 1)
        return;
    player_log_event(player,
                     (struct log_entry){0, ENTRY_RACE_WIN, category_of(&racing->deal), racing->id,
                                        (int)racer->time_ms, 0},
                     player->now.ms);
    arcade_tell_host(player->arcade->folder.text, "%s wins a race.", racer->nickname.text);
}

static void update_phase(struct racing *racing)
{
    static const unsigned news[] = {[PHASE_COUNTDOWN] = RACE_NEWS_COUNTDOWN,
                                    [PHASE_DONE] = RACE_NEWS_DONE | RACE_NEWS_STANDINGS,
                                    [PHASE_GONE] = RACE_NEWS_STANDINGS};
    const enum race_phase phase = phase_of(racing);
    if (phase == racing->phase)
        return;
    if (phase == PHASE_DONE && racing->phase == PHASE_RUNNING)
        announce_win(racing);
    player_of(racing)->wants_bell |= phase == PHASE_COUNTDOWN;
    racing->news |= RACE_NEWS_ANY | news[phase];
    racing->phase = phase;
    racing->session.policy = &session_policies[phase == PHASE_RUNNING  ? SESSION_RACE
                                               : phase < PHASE_RUNNING ? SESSION_BEFORE_RACE
                                                                       : SESSION_AFTER_RACE];
}

/* Each id leads to the next, so racers who ask at once, or late, still meet in one race. */
static uint64_t find_rematch(const struct racing *racing, struct race *next)
{
    const struct player *player = player_of(racing);
    uint64_t id = racing->id;
    do
        id = random_mix(id);
    while (
        races_read(player->arcade, id, next) &&
        (next->started || next->count == RACE_MOST_RACERS || race_is_over(next, player->now.ms)));
    return id;
}

/* A rematch stays on offer, with the deal that its opener chose, until everyone has left it. */
static void follow_rematch(struct racing *racing)
{
    struct race next;
    struct deal deal;
    const uint64_t id = find_rematch(racing, &next);
    racing->race.has_rematch = next.count > 0;
    if (next.count == 0)
        racing->news |= RACE_NEWS_ANY;
    else if (save_read_deal(races_board_file(player_of(racing)->arcade, id).text, &deal))
        racing->next = deal_another(&deal);
}

/* Whoever is missing from a lobby is removed from the race, so that nobody waits for them. */
static void call_roll(struct racing *racing)
{
    enum { ROLL_CALL_MS = 1000 };
    struct player *player = player_of(racing);
    racing->next_roll_call_at = player->now.ms + ROLL_CALL_MS;
    for (int i = 0; i < racing->race.count; i++) {
        const bool away = !racer_is_here(player, &racing->race.racers[i]);
        if (away && !racing->race.started && !racing->race.closed)
            race_log(player, racing->id, player->now.ms, RACE_LEAVE, 0,
                     &racing->race.racers[i].nickname);
        racing->news |= away != racing->away[i] ? RACE_NEWS_ANY : 0U;
        racing->away[i] = away;
    }
    if (racing->race.has_rematch)
        follow_rematch(racing);
    read_log(racing);
}

/* The finish is dated by the winning move, however much later it reaches the log. */
static void finish(struct racing *racing)
{
    struct player *player = player_of(racing);
    struct racer *told = &racing->told;
    told->finished = true;
    told->time_ms = game_time_ms(racing->session.game);
    race_log(player, racing->id, racing->race.begins_at + told->time_ms, RACE_FINISH, 0,
             &told->nickname);
    read_log(racing);
}

static void report(struct racing *racing)
{
    struct game *game = racing->session.game;
    struct racer *told = &racing->told;
    if (racing->phase != PHASE_RUNNING || !game || told->finished)
        return;
    const bool is_cornered = game_is_cornered(game);
    racing->news |= is_cornered && !racing->is_cornered ? RACE_NEWS_CORNERED : 0U;
    racing->is_cornered = is_cornered;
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
}

/* A racer who is coming back resumes their own save. Any other starts from the race's board. */
static void begin(struct racing *racing)
{
    if (!begin_game(racing, game_file(racing, own_index(racing)).text) &&
        !begin_game(racing, races_board_file(player_of(racing)->arcade, racing->id).text))
        log_own(racing, RACE_LEAVE, 0);
}

unsigned racing_poll(struct racing *racing)
{
    const struct player *player = player_of(racing);
    report(racing);
    read_log(racing);
    if (player->now.ms >= racing->next_roll_call_at || racing->news & RACE_NEWS_REMATCH)
        call_roll(racing);
    update_phase(racing);
    if (racing->phase == PHASE_RUNNING && !racing->session.game) {
        begin(racing);
        report(racing);
        update_phase(racing);
    }
    if (racing->news & RACE_NEWS_STANDINGS)
        news_score_race(player, racing->id, &racing->race);
    const unsigned news = racing->news;
    racing->news = 0;
    return news;
}

static bool read_board(struct racing *racing)
{
    const struct path file = races_board_file(player_of(racing)->arcade, racing->id);
    struct game *game = save_load(file.text, NULL);
    if (!game)
        return false;
    racing->deal = game->setup.deal;
    racing->next = deal_another(&racing->deal);
    racing->start_percent = game_percent_shown(game);
    game_free(game);
    return true;
}

static const char *enter(struct racing *racing)
{
    const struct arcade *arcade = player_of(racing)->arcade;
    if (!arcade->nickname.text[0])
        return tr("Pick a nickname first: type name NICKNAME.");
    if (!read_board(racing) || !tail_open(&racing->log, races_log_file(arcade, racing->id).text))
        return tr("That race has gone.");
    const bool logged = log_own(racing, RACE_JOIN, arcade->seat);
    if (phase_of(racing) != PHASE_GONE)
        return NULL;
    tail_close(&racing->log);
    roster_free(&racing->roster);
    if (!logged)
        return say_unstored();
    if (racing->race.closed)
        return tr("That race has gone.");
    return racing->race.started ? tr("That race has begun without you.") : tr("That race is full.");
}

const char *racing_join(struct racing *racing, struct player *player, uint64_t id)
{
    if (racing->id == id)
        return tr("You are in that race already.");
    struct racing entered = {.session = session_of(player, SESSION_BEFORE_RACE), .id = id};
    const char *objection = enter(&entered);
    if (objection)
        return objection;
    race_leave_others(player, id);
    racing_end(racing);
    *racing = entered;
    racing->session.place = id;
    racing->news = RACE_NEWS_ANY | RACE_NEWS_ENTERED | RACE_NEWS_STANDINGS;
    update_phase(racing);

    /* A lobby is offered only while someone in it is here, so a return is news too. */
    guests_tell(player, &racing->session, false);
    if (!racing->race.started)
        races_announce(player->arcade);
    return NULL;
}

void racing_end(struct racing *racing)
{
    if (racing->id == 0)
        return;
    read_log(racing);
    if (!racing->race.started && own_index(racing) != 0)
        log_own(racing, RACE_LEAVE, 0);
    if (racing->race.count == 0)
        races_remove(player_of(racing)->arcade, racing->id);
    session_end(&racing->session, SAVE_KEEP);
    tail_close(&racing->log);
    roster_free(&racing->roster);
    racing->id = 0;
}

static const char *start(struct racing *racing)
{
    const struct arcade *arcade = player_of(racing)->arcade;
    call_roll(racing);
    if (racing->race.started)
        return NULL;
    if (racing->race.count < RACE_FEWEST_RACERS)
        return tr("A race needs at least two. Wait for someone to join.");
    if (!log_own(racing, RACE_START, (int)(player_of(racing)->now.seconds / 60 % INT32_MAX)))
        return say_unstored();
    arcade_tell_host(arcade->folder.text, "%s starts a race of %d at %s.", arcade->nickname.text,
                     racing->race.count, game_kind_names[racing->deal.kind]);
    return NULL;
}

static const char *rematch(struct racing *racing)
{
    struct player *player = player_of(racing);
    struct race next;
    const uint64_t id = find_rematch(racing, &next);
    const char *objection = next.count > 0 ? NULL : race_open(player, racing->next, id);
    if (objection && !races_read(player->arcade, id, &next))
        return objection;
    if (!racing->race.has_rematch)
        log_own(racing, RACE_REMATCH, 0);
    return racing_join(racing, player, id);
}

const char *racing_carry_out(struct racing *racing, enum race_order order)
{
    const enum race_phase phase = racing->phase;
    if (racing->id == 0)
        return tr("You are in no race. Type race, or join.");
    if (order == ORDER_REMATCH)
        return phase == PHASE_DONE ? rematch(racing)
                                   : tr("That has to wait until the game has ended.");
    /* An order to start is not refused just because a rival started the race a moment sooner. */
    if (order == ORDER_START)
        return phase < PHASE_DONE && !(racing->session.game && racing->session.game->move_count > 0)
                   ? start(racing)
                   : tr("The race has started already.");
    if (phase != PHASE_RUNNING && !(order == ORDER_GIVE_UP && phase == PHASE_LOBBY))
        return tr(refusal_text(REFUSED_RACE_NOT_ON));
    if (order == ORDER_GIVE_UP)
        return log_own(racing, RACE_LEAVE, 0) ? NULL : say_unstored();
    const struct path board = races_board_file(player_of(racing)->arcade, racing->id);
    return begin_game(racing, board.text) ? NULL : tr("That race has gone.");
}

struct game *racing_load_replay(const struct racing *racing, int index)
{
    const struct path file = game_file(racing, index);
    const bool is_done = racer_is_done(&racing->race.racers[index]) ||
                         race_is_over(&racing->race, player_of(racing)->now.ms);
    return racing->phase == PHASE_DONE && is_done ? save_load(file.text, NULL) : NULL;
}

struct standings racing_standings(const struct racing *racing)
{
    return (struct standings){&racing->race, racing->away, own_index(racing),
                              player_of(racing)->now.ms};
}
