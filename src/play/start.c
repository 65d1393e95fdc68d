#include "play/start.h"

#include "engine/dealer.h"
#include "play/filing.h"
#include "play/records.h"
#include "store/arcade/dailies.h"
#include "store/clock.h"

static void begin_setup(struct session *session, const struct setup *setup)
{
    struct game *game = game_new(setup);
    filing_begin(session, game, (struct bookmark){game_start_target(game), 0});
}

/* Resumes the first try at a daily, or any unfinished try if its day is past. */
static bool take_up_daily(struct session *session, const struct deal *deal)
{
    const bool is_past = deal->seed < moment_day(session->player->now);
    struct archive archive = archive_list(session->player->games.text);
    const struct archived *found = NULL;
    for (int i = archive.count - 1; i >= 0; i--) {
        const struct archived *saved = &archive.games[i];
        const struct summary *summary = &saved->summary;
        if (archived_is_daily(saved, daily_of(deal->kind, deal->mode), deal->seed) &&
            !saved->finished && !(found && found->summary.first_try) &&
            (summary->first_try || (is_past && summary->state == STATE_PLAYING)))
            found = saved;
    }
    const bool taken_up = found && filing_take_up(session, found);
    archive_free(&archive);
    return taken_up;
}

/* An arcade refuses a future daily, and an ordinary seed that would deal a daily's board. */
static bool would_reveal_daily(const struct player *player, const struct deal *deal)
{
    enum { DAYS_GUARDED = 3660 };
    const uint64_t today = moment_day(player->now);
    if (!player->arcade || deal_modes[deal->mode].is_dated)
        return player->arcade && deal->seed > today;
    for (uint64_t day = today; day < today + DAYS_GUARDED; day++)
        if (deal_can_be_daily(deal, day))
            return true;
    return false;
}

static bool is_open_first_try(const struct session *session, const struct deal *deal)
{
    const struct game *game = session->game;
    return game && game->setup.deal.mode == deal->mode && game->setup.deal.origin == ORIGIN_FRESH &&
           game->setup.deal.kind == deal->kind && game->setup.deal.seed == deal->seed &&
           game->first_end == STATE_PLAYING;
}

static enum refusal deal_daily(struct session *session, struct deal deal)
{
    struct player *player = session->player;
    const uint64_t today = moment_day(player->now);
    if (would_reveal_daily(player, &deal))
        return REFUSED_FUTURE_DAY;
    /* Asking for today's daily by its seed must not give a practice run. */
    if ((deal.origin == ORIGIN_FRESH || deal.seed == today) &&
        (is_open_first_try(session, &deal) || take_up_daily(session, &deal)))
        return ACCEPTED;

    history_read(&player->history, NULL);
    if (deal.seed != today)
        deal.origin = ORIGIN_SEED;
    else if (daily_status(player, daily_of(deal.kind, deal.mode), today).state == DAILY_NOT_BEGUN)
        deal.origin = ORIGIN_FRESH;
    else
        deal.origin = ORIGIN_RETRY;
    struct setup setup;
    if (player->arcade)
        dailies_deal(player->arcade->folder.text, player->arcade->secret, &deal, today, &setup);
    else
        setup_deal(&setup, &deal);
    begin_setup(session, &setup);
    return ACCEPTED;
}

/* A lost try is taken up too, so that its last move can still be undone. */
static bool take_up_puzzle(struct session *session, const struct category *puzzle)
{
    const char *games = session->player->games.text;
    const struct game *game = session->game;
    if (game && category_of(&game->setup.deal) == puzzle)
        return game_state(game) != STATE_WON;
    struct archive archive = archive_list(games);
    const struct archived *begun = archive_begun_puzzle(games, &archive, puzzle);
    const bool taken_up = begun && filing_take_up(session, begun);
    archive_free(&archive);
    return taken_up;
}

enum refusal start_deal(struct session *session, struct deal deal)
{
    if (deal.journey_number && take_up_puzzle(session, category_of(&deal)))
        return ACCEPTED;
    if (deal_modes[deal.mode].is_dated)
        return deal_daily(session, deal);
    if (deal.origin == ORIGIN_FRESH)
        deal.seed = fresh_seed();
    else if (would_reveal_daily(session->player, &deal))
        return REFUSED_FUTURE_DAY;
    struct setup setup;
    const enum refusal refusal = setup_deal(&setup, &deal);
    if (refusal == ACCEPTED)
        begin_setup(session, &setup);
    return refusal;
}

void start_retry(struct session *session)
{
    struct setup setup = session->game->setup;
    if (game_is_untouched(session->game))
        return;
    /* Nothing has been seen yet, so a fresh game can stay fresh, with a seed of its own. */
    if (!setup.dealt) {
        start_deal(session, setup.deal);
        return;
    }
    const struct ghost ghost = session->ghost;
    setup_for_retry(&setup);
    begin_setup(session, &setup);
    filing_add_ghost(session, ghost);
}

enum refusal start_ghost_race(struct session *session, const char *replay,
                              const struct nickname *nickname)
{
    struct game *recording = save_load(replay, NULL);
    enum refusal refusal =
        recording && game_state(recording) == STATE_WON ? ACCEPTED : REFUSED_NO_GHOST;
    if (refusal == ACCEPTED && daily_would_be_spoiled(session->player, &recording->setup.deal))
        refusal = REFUSED_DAILY_FIRST;
    if (refusal == ACCEPTED) {
        struct setup setup = recording->setup;
        setup_for_retry(&setup);
        begin_setup(session, &setup);
        filing_add_ghost(session, ghost_of(recording, nickname));
    }
    game_free(recording);
    return refusal;
}

void start_from_file(struct session *session, struct game *game)
{
    game->setup.deal.origin = ORIGIN_FILE;
    game->setup.deal.journey_number = 0;
    /* Whatever happened in the file is no result of this player's. */
    game->came_ended = game->first_end != STATE_PLAYING;
    filing_begin(session, game, (struct bookmark){game_last_target(game), game_time_ms(game)});
}
