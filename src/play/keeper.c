#include "play/keeper.h"

#include "engine/file/format.h"
#include "play/clock.h"
#include "text/language.h"

#include <string.h>

enum { GUEST_KEPT_BYTES = 1 << 20 };

static const struct session_terms own_game = {.saved = true, .counted = true, .helped = true};

void keeper_close(struct session *session, bool player_left)
{
    if (session->game)
        session_end(session, player_left && game_is_over(session->game) ? SAVE_FINISH : SAVE_KEEP);
}

static void set_aside_damaged(struct player *player, struct save *save, const struct path *file,
                              int line)
{
    const struct path kept = disk_keep_damaged(file);
    save_close(save, kept.text[0] ? SAVE_DISCARD : SAVE_KEEP);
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
        save_close(&opened->save, SAVE_KEEP);
    } else if (!disk_has(&file)) { /* Another copy has just finished it. */
        save_close(&opened->save, SAVE_DISCARD);
    } else if (fault.line > 0) {
        set_aside_damaged(player, &opened->save, &file, fault.line);
    } else {
        save_close(&opened->save, SAVE_KEEP);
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
 * Files the game that a new one displaces, which may be from an earlier run. If that run was killed
 * as the game ended, it is counted now: the results remember only the last game that they counted.
 */
static void displace(struct player *player, const struct archived *saved)
{
    struct opened opened;
    if (!open_save(player, saved, &opened))
        return;
    enum save_fate fate = SAVE_KEEP;
    if (opened.ours && game_state(opened.game) != STATE_PLAYING)
        player_count(player, opened.game);
    if (opened.ours && game_is_over(opened.game))
        fate = SAVE_FINISH;
    else if (opened.ours && !is_worth_keeping(opened.game))
        fate = SAVE_DISCARD;
    save_close(&opened.save, fate);
    game_free(opened.game);
}

static void make_way(struct session *session, enum game_kind next)
{
    struct player *player = session->player;
    keeper_close(session, true);
    struct archive archive = archive_list(&player->games);
    const struct archived *displaced = archive_in_progress(&archive, next);
    if (displaced)
        displace(player, displaced);
    archive_free(&archive);
    archive_prune(&player->games, player->arcade ? GUEST_KEPT_BYTES : GAME_FILE_MAX_BYTES);
}

static void begin(struct session *session, struct game *game, struct bookmark bookmark)
{
    make_way(session, game->setup.deal.kind);
    game->id = fresh_number();
    save_begin(&session->save, &session->player->games, game);
    session_start(session, game, own_game, bookmark);
}

static void begin_setup(struct session *session, const struct setup *setup)
{
    struct game *game = game_new(setup);
    begin(session, game, (struct bookmark){game_start_target(game), 0});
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
        struct game *game = archive_load(&session->player->games, saved);
        found = game && is_daily_of(game, deal) && keeper_take_up(session, saved);
        game_free(game);
    }
    archive_free(&archive);
    return found;
}

enum refusal keeper_deal(struct session *session, struct deal deal)
{
    struct player *player = session->player;
    const uint64_t today = moment_day(player->now);
    /* Asking for today's daily by its seed must not give a practice run. */
    if (deal.daily && deal.seed == today)
        deal.origin = ORIGIN_FRESH;
    if (deal.origin == ORIGIN_FRESH)
        deal.seed = deal.daily ? today : fresh_seed();
    const bool is_todays = deal.daily && deal.origin == ORIGIN_FRESH;
    if (is_todays && take_up_daily(session, &deal))
        return ACCEPTED;

    struct setup setup;
    enum refusal refusal = ACCEPTED;
    if (player->arcade && is_todays && deal_is_slow(&deal))
        arcade_deal_daily(player->arcade, &setup, &deal);
    else
        refusal = setup_deal(&setup, &deal);
    if (refusal != ACCEPTED)
        return refusal;
    if (is_todays && !player_begin_daily(player, deal.kind, deal.seed))
        setup.deal.origin = ORIGIN_RETRY;
    begin_setup(session, &setup);
    return ACCEPTED;
}

struct deal keeper_next_deal(const struct session *session)
{
    const struct deal deal = deal_another(&session->game->setup.deal);
    return deal_preset(&deal) == NO_PRESET ? player_at_level_reached(session->player, deal) : deal;
}

void keeper_retry(struct session *session)
{
    struct setup setup = session->game->setup;
    /* Nothing has been seen yet, so a fresh game can stay fresh, with a seed of its own. */
    if (!setup.dealt) {
        keeper_deal(session, setup.deal);
        return;
    }
    setup_for_retry(&setup);
    /* The first try can still be taken up, by someone who has now seen more of it. */
    session_note_help(session);
    begin_setup(session, &setup);
}

/* If the original has ended, it has been counted, and the copy must not be again. */
static void begin_copy(struct session *session, struct game *game, struct bookmark bookmark)
{
    game->counted = game->first_end != STATE_PLAYING;
    begin(session, game, bookmark);
}

void keeper_adopt(struct session *session, struct game *game_from_file)
{
    struct game *game = game_from_file;
    game->setup.deal.origin = ORIGIN_FILE;
    begin_copy(session, game, (struct bookmark){game_last_target(game), game_time_ms(game)});
}

bool keeper_take_up(struct session *session, const struct archived *saved)
{
    struct player *player = session->player;
    if (session->game &&
        strcmp(archive_stem(&player->games, saved).text, session->save.stem.text) == 0)
        return true;
    struct opened opened;
    if (!open_save(player, saved, &opened))
        return false;
    struct game *game = opened.game;
    const struct bookmark bookmark = save_read_bookmark(&opened.save, game);
    if (!opened.ours) {
        /* The other is usually left over from a dropped link, so the copy counts in full. */
        save_close(&opened.save, SAVE_KEEP);
        player_warn(player, tr("This game is open elsewhere too, so here is a copy of it."));
        begin_copy(session, game, bookmark);
        return true;
    }
    /* Counted but unfinished: a crash lost the last move. The player saw it, so no record. */
    if (game->first_end == STATE_PLAYING && results_has_counted(&player->results, game))
        game->counted = game->assisted = true;
    keeper_close(session, true);
    session->save = opened.save;
    session_start(session, game, own_game, bookmark);
    return true;
}

bool keeper_resume(struct session *session)
{
    struct archive archive = archive_list(&session->player->games);
    const struct archived *latest = NULL;
    for (int i = 0; i < archive.count && !latest; i++)
        if (archive_in_progress(&archive, archive.games[i].kind) == &archive.games[i])
            latest = &archive.games[i];
    const bool resumed = latest && keeper_take_up(session, latest);
    archive_free(&archive);
    return resumed;
}
