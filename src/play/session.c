#include "play/session.h"

#include "engine/file/format.h"
#include "engine/seek/odds.h"
#include "text/language.h"

#include <stdlib.h>
#include <string.h>

enum { GUEST_KEPT_BYTES = 1 << 20 };

static void store(struct session *session)
{
    if (!save_update(&session->save, session->game))
        player_warn_of_disk(session->player);
}

/* The move goes to disk before the result, so a death between the two can be mended later. */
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

static void set_aside_damaged(struct player *player, struct save *save, const struct path *file,
                              int line)
{
    const struct path kept = disk_keep_damaged(file);
    save_close(save, kept.text[0] ? PARTING_DISCARD : PARTING_KEEP);
    struct phrase warning = phrase("%s", tr("Warning: a damaged save could not be opened."));
    if (kept.text[0] && player->arcade)
        warning = phrase("%s", tr("Warning: a damaged save was set aside."));
    else if (kept.text[0])
        warning = phrase(tr("Warning: a save damaged at line %d was set aside as %s"), line,
                         strrchr(kept.text, '/') + 1);
    player_warn(player, warning.text);
}

/* A save that has been read. It stays open, whether or not it is ours to write. */
struct opened {
    struct game *game;
    struct save save;
    bool ours;
};

/* On failure nothing is left open, and the player has been told whatever there is to tell. */
static bool open_save(struct player *player, const struct archived *saved, struct opened *opened)
{
    const struct path stem = archive_stem(&player->games, saved);
    const struct path file = archive_file(&player->games, saved);
    struct fault fault;
    opened->ours = save_claim(&opened->save, &stem);
    opened->game = save_load(&file, &fault);
    if (opened->game) {
        if (opened->game->id == 0)
            opened->game->id = fresh_number();
        return true;
    }
    if (!opened->ours) {
        save_close(&opened->save, PARTING_KEEP);
    } else if (!disk_has(&file)) { /* Another copy has just finished it. */
        save_close(&opened->save, PARTING_DISCARD);
    } else if (fault.line > 0) {
        set_aside_damaged(player, &opened->save, &file, fault.line);
    } else {
        save_close(&opened->save, PARTING_KEEP);
        player_warn(player, tr("Warning: a save cannot be read, and is left as it is."));
    }
    return false;
}

/* Leafing through the levels should not push real games out of the archive. */
static bool is_worth_keeping(const struct game *game)
{
    return game->move_count > 0 || game->setup.deal.daily;
}

/*
 * Settles the game that a new one displaces, which may be from an earlier run. If that died at the
 * game's end, the results can tell only until the next game whether they have counted it.
 */
static void displace(struct player *player, const struct archived *saved)
{
    struct opened opened;
    if (!open_save(player, saved, &opened))
        return;
    enum parting parting = PARTING_KEEP;
    if (opened.ours && game_state(opened.game) != STATE_PLAYING) {
        player_count(player, opened.game);
        parting = PARTING_FINISH;
    } else if (opened.ours && !is_worth_keeping(opened.game)) {
        parting = PARTING_DISCARD;
    }
    save_close(&opened.save, parting);
    game_free(opened.game);
}

static void make_way(struct session *session, enum game_kind next)
{
    struct player *player = session->player;
    session_close(session, true);
    struct archive archive = archive_list(&player->games);
    const struct archived *displaced = archive_in_progress(&archive, next);
    if (displaced)
        displace(player, displaced);
    archive_free(&archive);
    archive_prune(&player->games, player->arcade ? GUEST_KEPT_BYTES : GAME_FILE_MAX_BYTES);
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
    /* Today's daily is the same by any name: its seed buys no practice. */
    if (deal.daily && deal.seed == today())
        deal.origin = ORIGIN_FRESH;
    if (deal.origin == ORIGIN_FRESH)
        deal.seed = fresh_seed(deal.daily);
    const bool is_todays = deal.daily && deal.origin == ORIGIN_FRESH;
    if (is_todays && take_up_daily(session, &deal))
        return SEEK_DEALT;

    struct setup setup;
    enum seek_dealing dealing = SEEK_DEALT;
    if (player->arcade && is_todays && deal.kind == GAME_SHEEP)
        arcade_deal_daily(player->arcade, &setup, &deal);
    else
        dealing = setup_deal(&setup, &deal);
    if (dealing != SEEK_DEALT)
        return dealing;
    if (is_todays && !player_begin_daily(player, deal.kind, deal.seed))
        setup.deal.origin = ORIGIN_RETRY;
    begin_setup(session, &setup);
    return SEEK_DEALT;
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
    /* Nothing has been seen yet, so a fresh game can stay fresh, with a seed of its own. */
    if (!setup.dealt) {
        session_deal(session, setup.deal);
        return;
    }
    setup_for_retry(&setup);
    /* The first try can still be taken up, by someone who has now seen more of it. */
    assist(session);
    begin_setup(session, &setup);
}

/* The game has a life elsewhere, where any ending that it has had belongs. */
static void begin_copy(struct session *session, struct game *game, struct place place)
{
    game->counted = game->first_end != STATE_PLAYING;
    begin(session, game, place);
}

void session_adopt(struct session *session, struct game *game_from_file)
{
    struct game *game = game_from_file;
    game->setup.deal.origin = ORIGIN_FILE;
    begin_copy(session, game, (struct place){game_last_target(game), game_time_ms(game)});
}

bool session_take_up(struct session *session, const struct archived *saved)
{
    struct player *player = session->player;
    if (session->game &&
        strcmp(archive_stem(&player->games, saved).text, session->save.stem.text) == 0)
        return true;
    struct opened opened;
    if (!open_save(player, saved, &opened))
        return false;
    struct game *game = opened.game;
    const struct place place = save_read_place(&opened.save, game);
    if (!opened.ours) {
        /* The other is usually left over from a dropped link, so the copy counts in full. */
        save_close(&opened.save, PARTING_KEEP);
        player_warn(player, tr("This game is open elsewhere too, so here is a copy of it."));
        begin_copy(session, game, place);
        return true;
    }
    /* A save that has lost its ending belongs to a player who has seen it. */
    if (game->first_end == STATE_PLAYING && results_has_counted(&player->results, game))
        game->counted = game->assisted = true;
    session_close(session, true);
    session->save = opened.save;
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
    if (session->player->arcade && game->move_count >= ARCADE_MOST_MOVES)
        return REFUSED_TOO_LONG;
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
    const bool reckoned = seek_odds(&sight, BUDGET_PLAY, chances) == SEEK_RECKONED;
    if (reckoned)
        assist(session);
    return reckoned;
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
        return phrase(tr("Number %d on the leaderboard!"), honours.rank);
    if (honours.best_time)
        return phrase("%s", tr("A new best time!"));
    if (game_state(game) != STATE_WON || results_is_clean(game))
        return (struct phrase){""};
    return phrase("%s", game->assisted ? tr("Assisted, so no record.")
                                       : tr("A known deal, so no record."));
}
