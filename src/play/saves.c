#include "play/saves.h"

#include "arcade/files/dailies.h"
#include "engine/file/format.h"
#include "play/records.h"
#include "store/clock.h"

#include <stdio.h>
#include <string.h>

enum { GUEST_KEPT_BYTES = 1 << 20 };

void saves_close(struct session *session, bool player_left)
{
    if (session->game)
        session_end(session, player_left && game_is_over(session->game) ? SAVE_FINISH : SAVE_KEEP);
}

static void set_aside_damaged(struct player *player, struct save *save, const struct path *file,
                              const struct fault *fault)
{
    const struct path kept = disk_keep_damaged(file);
    struct warning warning = {kept.text[0] ? WARNING_SAVE_SET_ASIDE : WARNING_DAMAGED_SAVE,
                              .fault = *fault};
    if (kept.text[0])
        snprintf(warning.name, sizeof warning.name, "%s", strrchr(kept.text, '/') + 1);
    save_close(save, kept.text[0] ? SAVE_DISCARD : SAVE_KEEP);
    player_warn(player, warning);
}

/* A save that has been read. It stays open, whether or not it is ours to write. */
struct opened {
    struct game *game;
    struct save save;
    bool ours;
};

/*
 * `unwritten` is NULL, or a newer copy of the game that could not be saved, which is taken over and
 * used instead of the file. On failure nothing is left open, and the player has been warned.
 */
static bool open_save(struct player *player, const struct archived *saved, struct game *unwritten,
                      struct opened *opened)
{
    const struct path stem = archive_stem(&player->games, saved);
    const struct path file = archive_file(&player->games, saved);
    struct fault fault;
    opened->ours = save_claim(&opened->save, &stem);
    opened->game = unwritten ? unwritten : save_load(&file, &fault);
    if (opened->game) {
        struct game *game = opened->game;
        /* Not `saved->summary`: another copy may have played on since the list was made. */
        summary_read(&stem, &opened->save.summary);
        if (game->id == 0)
            game->id = fresh_number();
        else if (opened->ours && !unwritten)
            save_resume(&opened->save, game);
        game->assisted |= game->first_end == STATE_PLAYING && save_is_spoiled(&stem);
        return true;
    }
    if (!opened->ours) {
        save_close(&opened->save, SAVE_KEEP);
    } else if (!disk_has(&file)) { /* Another copy has just finished it. */
        save_close(&opened->save, SAVE_DISCARD);
    } else if (fault.line > 0) {
        set_aside_damaged(player, &opened->save, &file, &fault);
    } else {
        save_close(&opened->save, SAVE_KEEP);
        player_warn(player, (struct warning){.kind = WARNING_UNREADABLE_SAVE});
    }
    return false;
}

/* Leafing through the levels should not push real games out of the archive. */
static enum save_fate fate_of_displaced(const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    if (game_is_over(game))
        return SAVE_FINISH;
    return game->move_count > 0 || (deal->mode == MODE_DAILY && deal->origin == ORIGIN_FRESH)
               ? SAVE_KEEP
               : SAVE_DISCARD;
}

/* Files the game in progress that a new one displaces, which may be from an earlier run. */
static void file_away(struct player *player, const struct archived *saved)
{
    struct opened opened;
    if ((saved->summary.state == STATE_PLAYING && saved->summary.moves > 0) ||
        !open_save(player, saved, NULL, &opened))
        return;
    save_close(&opened.save, opened.ours ? fate_of_displaced(opened.game) : SAVE_KEEP);
    game_free(opened.game);
}

/* Closes the session's game, and returns the one to go back to. */
static struct displaced displace(struct session *session, enum game_kind next)
{
    if (!session->game)
        return (struct displaced){0};
    const struct displaced earlier = session->displaced;
    session->displaced.game = NULL;
    const enum save_fate fate = fate_of_displaced(session->game);
    const bool is_untouched = fate == SAVE_DISCARD;
    const bool stays_in_progress = is_untouched && session->game->setup.deal.kind != next;
    const struct displaced latest =
        session_hand_over(session, stays_in_progress ? SAVE_KEEP : fate);
    const bool is_earlier_better = is_untouched && earlier.game;
    game_free(is_earlier_better ? latest.game : earlier.game);
    return is_earlier_better ? earlier : latest;
}

static void tidy_archive(struct player *player, enum game_kind next)
{
    struct archive archive = archive_list(&player->games);
    const struct archived *in_progress = archive_in_progress(&archive, next);
    if (in_progress)
        file_away(player, in_progress);
    archive_free(&archive);
    archive_prune(&player->games, player->arcade ? GUEST_KEPT_BYTES : GAME_FILE_MAX_BYTES);
}

static void begin(struct session *session, struct game *game, struct bookmark bookmark,
                  struct timing timing)
{
    struct player *player = session->player;
    const enum game_kind kind = game->setup.deal.kind;
    const struct displaced displaced = displace(session, kind);
    tidy_archive(player, kind);
    if (game->id == 0)
        game->id = fresh_number();
    const struct path stem =
        save_name(&player->games, kind, player->now.seconds, (uint32_t)fresh_number());
    save_claim(&session->save, &stem);
    session->save.summary.timing = timing;
    session_start(session, game, bookmark);
    session->displaced = displaced;
}

static void begin_setup(struct session *session, const struct setup *setup)
{
    struct game *game = game_new(setup);
    begin(session, game, (struct bookmark){game_start_target(game), 0}, (struct timing){0});
}

/* Resumes the first try, or any try at a past day. Sets `seen` if it was ever dealt before. */
static bool take_up_daily(struct session *session, const struct deal *deal, bool *seen)
{
    struct archive archive = archive_list(&session->player->games);
    const struct archived *found = NULL;
    for (int i = archive.count - 1; i >= 0; i--) {
        const struct archived *saved = &archive.games[i];
        const struct summary *summary = &saved->summary;
        if (saved->kind != deal->kind || !summary->daily || summary->seed != deal->seed)
            continue;
        *seen = true;
        const bool is_past = deal->seed < moment_day(session->player->now);
        if (!saved->finished && !(found && found->summary.first_try) &&
            (summary->first_try || (is_past && summary->state == STATE_PLAYING)))
            found = saved;
    }
    const bool taken_up = found && saves_take_up(session, found);
    archive_free(&archive);
    return taken_up;
}

/* In an arcade: a daily still to come, or an ordinary seed that deals the same as a daily. */
static bool would_reveal_daily(const struct player *player, const struct deal *deal)
{
    enum { DAYS_GUARDED = 3660 };
    const uint64_t today = moment_day(player->now);
    if (!player->arcade || deal->mode == MODE_DAILY)
        return player->arcade && deal->seed > today;
    for (uint64_t day = today; day < today + DAYS_GUARDED; day++)
        if (deal_can_be_daily(deal, day))
            return true;
    return false;
}

static bool is_open_first_try(const struct session *session, const struct deal *deal)
{
    const struct game *game = session->game;
    return game && game->setup.deal.mode == MODE_DAILY && game->setup.deal.origin == ORIGIN_FRESH &&
           game->setup.deal.kind == deal->kind && game->setup.deal.seed == deal->seed &&
           game->first_end == STATE_PLAYING;
}

static enum refusal deal_daily(struct session *session, struct deal deal)
{
    struct player *player = session->player;
    const uint64_t today = moment_day(player->now);
    if (would_reveal_daily(player, &deal))
        return REFUSED_FUTURE_DAY;
    /* Asking for today's by its seed must not give a practice run. */
    bool seen = false;
    if ((deal.origin == ORIGIN_FRESH || deal.seed == today) &&
        (is_open_first_try(session, &deal) || take_up_daily(session, &deal, &seen)))
        return ACCEPTED;

    deal.origin = ORIGIN_SEED;
    if (deal.seed == today) {
        const bool is_first = results_open_daily(player, deal.kind, today);
        deal.origin = is_first && !seen ? ORIGIN_FRESH : ORIGIN_RETRY;
    }
    struct setup setup;
    if (player->arcade)
        dailies_deal(&player->arcade->folder, player->arcade->secret, &deal, today, &setup);
    else
        setup_deal(&setup, &deal);
    begin_setup(session, &setup);
    return ACCEPTED;
}

enum refusal saves_deal(struct session *session, struct deal deal)
{
    if (deal.mode == MODE_DAILY)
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

void saves_retry(struct session *session)
{
    struct setup setup = session->game->setup;
    /* Nothing has been seen yet, so a fresh game can stay fresh, with a seed of its own. */
    if (!setup.dealt) {
        saves_deal(session, setup.deal);
        return;
    }
    const struct ghost ghost = session->ghost;
    setup_for_retry(&setup);
    begin_setup(session, &setup);
    session->ghost = ghost;
}

enum refusal saves_race_ghost(struct session *session, const struct path *replay,
                              const struct nickname *nickname)
{
    struct fault fault;
    struct game *recording = save_load(replay, &fault);
    enum refusal refusal =
        recording && game_state(recording) == STATE_WON ? ACCEPTED : REFUSED_NO_GHOST;
    if (refusal == ACCEPTED && daily_would_be_spoiled(session->player, &recording->setup.deal))
        refusal = REFUSED_DAILY_FIRST;
    if (refusal == ACCEPTED) {
        struct setup setup = recording->setup;
        setup_for_retry(&setup);
        begin_setup(session, &setup);
        session->ghost = ghost_of(recording, nickname);
    }
    game_free(recording);
    return refusal;
}

void saves_adopt(struct session *session, struct game *game_from_file)
{
    struct game *game = game_from_file;
    game->id = 0;
    game->setup.deal.origin = ORIGIN_FILE;
    /* Whatever happened in the file is no result of this player's. */
    game->counted = game->first_end != STATE_PLAYING;
    begin(session, game, (struct bookmark){game_last_target(game), game_time_ms(game)},
          (struct timing){0});
}

bool saves_take_up(struct session *session, const struct archived *saved)
{
    struct player *player = session->player;
    const struct path stem = archive_stem(&player->games, saved);
    if (session->game && strcmp(stem.text, session->save.stem.text) == 0)
        return true;
    if (player->arcade && saved->summary.daily && saved->summary.seed > moment_day(player->now)) {
        player_warn(player, (struct warning){.kind = WARNING_FUTURE_DAY});
        return false;
    }
    struct opened opened;
    if (!open_save(player, saved, session_reclaim(player, &stem), &opened))
        return false;
    struct game *game = opened.game;
    const struct bookmark bookmark = save_read_bookmark(&opened.save, game);
    /* Counted but unfinished: it ended in another window, or a crash lost the last move. */
    const struct finish alike = finish_of(game, 0);
    game->assisted |= game->first_end == STATE_PLAYING && history_has(&player->history, &alike);
    if (!opened.ours) {
        /* The other is usually left over from a dropped link, so whichever is played on counts. */
        save_close(&opened.save, SAVE_KEEP);
        player_warn(player, (struct warning){.kind = WARNING_OPEN_ELSEWHERE});
        begin(session, game, bookmark, opened.save.summary.timing);
        return true;
    }
    saves_close(session, true);
    session->save = opened.save;
    session_start(session, game, bookmark);
    return true;
}

const struct game *saves_displaced(const struct session *session)
{
    return session->displaced.game;
}

/* Reads it again, since another window may have played on. False if its file has gone. */
static bool return_to_file(struct session *session, const struct displaced *displaced)
{
    struct player *player = session->player;
    save_reopen(&displaced->stem);
    struct archive archive = archive_list(&player->games);
    bool returned = false;
    for (int i = 0; i < archive.count && !returned; i++)
        returned = strcmp(archive_stem(&player->games, &archive.games[i]).text,
                          displaced->stem.text) == 0 &&
                   saves_take_up(session, &archive.games[i]);
    archive_free(&archive);
    return returned;
}

bool saves_return(struct session *session)
{
    if (!saves_displaced(session))
        return false;
    const struct displaced displaced = session->displaced;
    session->displaced.game = NULL;
    session_end(session, fate_of_displaced(session->game));
    if (return_to_file(session, &displaced)) {
        game_free(displaced.game);
        return true;
    }
    game_free(session_reclaim(session->player, &displaced.stem));
    save_claim(&session->save, &displaced.stem);
    session->save.summary.timing = displaced.timing;
    session_start(session, displaced.game, displaced.bookmark);
    return true;
}

bool saves_resume(struct session *session)
{
    struct archive archive = archive_list(&session->player->games);
    const struct archived *latest = NULL;
    for (int i = 0; i < archive.count && !latest; i++)
        if (archive_in_progress(&archive, archive.games[i].kind) == &archive.games[i])
            latest = &archive.games[i];
    const bool resumed = latest && saves_take_up(session, latest);
    archive_free(&archive);
    return resumed;
}
