#include "play/session.h"

#include "engine/seek/odds.h"
#include "text/language.h"

#include <stdlib.h>
#include <string.h>

static void store(struct session *session)
{
    if (!save_update(&session->save, session->game))
        player_warn_of_disk(session->player);
}

/* The move goes to disk before the result does, so a death between the two is mended on resuming.
 */
static void store_and_count(struct session *session)
{
    struct game *game = session->game;
    store(session);
    if (game_state(game) == STATE_PLAYING || (game->counted && game_state(game) == STATE_LOST))
        return;
    session->honours = player_count(session->player, game);
    game->counted = true;
    store(session);
}

void session_mark_place(struct session *session)
{
    if (session->game)
        save_place(&session->save, session->game,
                   (struct place){session->cursor, stopwatch_read(&session->clock)});
}

static void part(struct session *session, enum parting parting)
{
    session_mark_place(session);
    save_close(&session->save, parting);
    game_free(session->game);
    session->game = NULL;
}

void session_close(struct session *session, bool player_left)
{
    if (session->game)
        part(session, player_left && game_state(session->game) != STATE_PLAYING ? PARTING_FINISH
                                                                                : PARTING_KEEP);
}

/* Leafing through the levels should not fill the list of replays. */
static void make_way(struct session *session, enum game_kind next)
{
    const struct game *game = session->game;
    if (game && game->move_count == 0 && game->setup.deal.kind == next && !game->setup.deal.daily)
        part(session, PARTING_DISCARD);
    session_close(session, true);
}

static void start(struct session *session, struct game *game, struct place place)
{
    session->game = game;
    session->cursor = place.cursor;
    session->clock = (struct stopwatch){.banked_ms = place.time_ms};
    session->honours = (struct honours){0};
    session->guide.dealt.length = session->guide.latest.length = 0;
    if (game->setup.deal.kind == GAME_SHEEP)
        session->guide.dealt = game->setup.solution;
    store_and_count(session);
    session_mark_place(session);
}

static void begin(struct session *session, struct game *game, struct place place)
{
    make_way(session, game->setup.deal.kind);
    archive_prune(&session->player->games);
    game->id = fresh_number();
    save_begin(&session->save, &session->player->games, game);
    start(session, game, place);
}

static void begin_setup(struct session *session, const struct setup *setup)
{
    begin(session, game_new(setup), (struct place){setup->deal.start, 0});
}

static bool is_daily_of(const struct game *game, const struct deal *deal)
{
    const struct deal *own = &game->setup.deal;
    return own->daily && own->kind == deal->kind && own->seed == deal->seed &&
           own->origin == ORIGIN_FRESH && game->first_end == STATE_PLAYING;
}

static bool take_up_daily(struct session *session, const struct deal *deal)
{
    struct archive archive = archive_list(&session->player->games);
    bool found = false;
    for (int i = 0; i < archive.count && !found; i++) {
        const struct archived *saved = &archive.games[i];
        if (saved->finished || saved->kind != deal->kind)
            continue;
        const struct path file = archive_file(&session->player->games, saved);
        struct fault fault;
        struct game *game = save_load(&file, &fault);
        found = game && is_daily_of(game, deal) && session_take_up(session, saved);
        game_free(game);
    }
    archive_free(&archive);
    return found;
}

enum seek_dealing session_deal(struct session *session, struct deal deal)
{
    struct player *player = session->player;
    /* A seed must mean the same pile to every player. */
    if (deal.kind == GAME_SHEEP && deal.level == 0)
        deal.level = deal.origin == ORIGIN_FRESH ? results_level_reached(&player->results) : 1;
    if (deal.origin == ORIGIN_FRESH)
        deal.seed = fresh_seed(deal.daily);
    if (deal.daily && deal.origin == ORIGIN_FRESH) {
        if (take_up_daily(session, &deal))
            return SEEK_DEALT;
        if (!player_begin_daily(player, deal.kind, deal.seed))
            deal.origin = ORIGIN_RETRY;
    }
    struct setup setup;
    enum seek_dealing dealing = SEEK_DEALT;
    if (player->arcade && deal.daily && deal.kind == GAME_SHEEP && deal.seed == today())
        arcade_deal_daily(player->arcade, &setup, &deal);
    else
        dealing = setup_deal(&setup, &deal);
    if (dealing == SEEK_DEALT)
        begin_setup(session, &setup);
    return dealing;
}

struct deal session_next_deal(const struct session *session)
{
    struct deal deal = session->game->setup.deal;
    deal.origin = ORIGIN_FRESH;
    deal.seeded = true;
    deal.daily = false;
    deal.start = NO_TILE;
    if (deal.kind == GAME_SHEEP && deal.level == 0)
        deal.level = results_level_reached(&session->player->results);
    return deal;
}

static void assist(struct session *session)
{
    if (game_state(session->game) == STATE_PLAYING && !session->game->assisted) {
        session->game->assisted = true;
        store(session);
    }
}

void session_retry(struct session *session)
{
    struct setup setup = session->game->setup;
    setup_for_retry(&setup);
    /* The first try can still be taken up, by someone who has now seen more of it. */
    assist(session);
    begin_setup(session, &setup);
}

void session_adopt(struct session *session, struct game *game_from_file)
{
    struct game *game = game_from_file;
    game->setup.deal.origin = ORIGIN_FILE;
    game->counted = game->first_end != STATE_PLAYING;
    begin(session, game, (struct place){game_last_target(game), game_time_ms(game)});
}

static void set_aside_damaged(struct session *session, struct save *save, const struct path *file,
                              const struct fault *fault)
{
    const struct path kept = disk_keep_damaged(file);
    save_close(save, kept.text[0] ? PARTING_DISCARD : PARTING_KEEP);
    struct phrase warning = phrase("%s", _("Warning: a damaged save could not be opened."));
    if (kept.text[0] && session->player->arcade)
        warning = phrase("%s", _("Warning: a damaged save was set aside."));
    else if (kept.text[0])
        warning = phrase(_("Warning: a save damaged at line %d was set aside as %s"), fault->line,
                         strrchr(kept.text, '/') + 1);
    player_warn(session->player, warning.text);
}

bool session_take_up(struct session *session, const struct archived *saved)
{
    const struct path stem = archive_stem(&session->player->games, saved);
    if (session->game && strcmp(stem.text, session->save.stem.text) == 0)
        return true;
    struct save save;
    const bool unused = save_claim(&save, &stem);
    const struct path file = archive_file(&session->player->games, saved);
    struct fault fault;
    struct game *game = save_load(&file, &fault);
    if (!game) {
        if (unused)
            set_aside_damaged(session, &save, &file, &fault);
        else
            save_close(&save, PARTING_KEEP);
        return false;
    }
    const struct place place = save_read_place(&save, game);
    if (!unused) {
        save_close(&save, PARTING_KEEP);
        player_warn(session->player,
                    _("This game is open elsewhere too, so here is a copy of it."));
        begin(session, game, place);
        return true;
    }
    session_close(session, true);
    if (game->id == 0)
        game->id = fresh_number();
    session->save = save;
    start(session, game, place);
    return true;
}

bool session_resume(struct session *session)
{
    struct archive archive = archive_list(&session->player->games);
    const struct archived *latest = NULL;
    for (int i = 0; i < archive.count && !latest; i++)
        if (archive_in_progress(&archive, archive.games[i].kind) == &archive.games[i])
            latest = &archive.games[i];
    const bool resumed = latest && session_take_up(session, latest);
    archive_free(&archive);
    return resumed;
}

enum refusal session_move(struct session *session, enum move_kind kind, int target)
{
    struct game *game = session->game;
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    /* Read first: the player does not pay for a search. */
    const struct move move = {kind, target, stopwatch_read(&session->clock), kinds};
    if (kind == MOVE_SHUFFLE && game->setup.deal.kind == GAME_SHEEP &&
        sheep_check_prop(&game->sheep, SHEEP_SHUFFLE) == ACCEPTED)
        session->shuffle_winnable =
            sheep_plan_shuffle(&game->sheep, game->setup.deal.seed + (uint64_t)game->move_count,
                               &session->guide, kinds);
    const enum refusal refusal = game_move(game, move);
    if (refusal != ACCEPTED)
        return refusal;
    session->honours = (struct honours){0};
    if (game_state(game) != STATE_PLAYING)
        session->clock = (struct stopwatch){.banked_ms = move.time_ms};
    session_watch(session, true);
    store_and_count(session);
    return ACCEPTED;
}

void session_watch(struct session *session, bool in_view)
{
    const struct game *game = session->game;
    stopwatch_run(&session->clock,
                  in_view && game && game_has_begun(game) && game_state(game) == STATE_PLAYING);
}

struct seek_hint session_seek_hint(struct session *session, int near, struct seek_sight *sight)
{
    const struct seek *seek = &session->game->seek;
    bool flags[SEEK_MAX_TILES];
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++)
        flags[tile] = seek->marks[tile] == SEEK_FLAGGED;
    seek_look(seek, sight);
    assist(session);
    return seek_hint(sight, flags, near);
}

bool session_seek_odds(struct session *session, double *chances)
{
    struct seek_sight sight;
    seek_look(&session->game->seek, &sight);
    assist(session);
    return seek_odds(&sight, BUDGET_PLAY, chances) == SEEK_RECKONED;
}

struct sheep_hint session_sheep_hint(struct session *session)
{
    assist(session);
    return sheep_hint(&session->game->sheep, &session->guide);
}

struct phrase session_say_standing(const struct session *session)
{
    const struct honours honours = session->honours;
    const struct game *game = session->game;
    if (honours.rank > 0)
        return phrase(_("Number %d on the leaderboard!"), honours.rank);
    if (honours.best_time)
        return phrase("%s", _("A new best time!"));
    if (game_state(game) != STATE_WON || results_is_clean(game))
        return (struct phrase){""};
    return phrase("%s",
                  game->assisted ? _("Assisted, so no record.") : _("A known deal, so no record."));
}
