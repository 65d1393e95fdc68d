#include "play/filing.h"

#include "engine/file/format.h"
#include "store/autosave.h"
#include "store/clock.h"
#include "store/old_formats.h"

#include <stdio.h>
#include <string.h>

enum { GUEST_KEPT_BYTES = 1 << 20 };

void filing_close(struct session *session, bool player_left)
{
    if (session->game)
        session_end(session, player_left && game_is_over(session->game) ? SAVE_FINISH : SAVE_KEEP);
}

/* Returns NULL on failure, and warns unless another window has merely finished the game. */
static struct game *load(struct player *player, const char *stem)
{
    const struct path file = path_add(stem, ".save");
    struct warning warning = {.kind = WARNING_UNREADABLE_SAVE};
    struct game *game = save_load(file.text, &warning.fault);
    if (game || !disk_has(file.text))
        return game;
    const struct path kept = warning.fault.line > 0 ? disk_keep_damaged(file.text) : path_of("");
    if (kept.text[0]) {
        struct save save = save_at(stem);
        save_close(&save, SAVE_DISCARD);
        snprintf(warning.name, sizeof warning.name, "%s", strrchr(kept.text, '/') + 1);
        warning.kind = WARNING_SAVE_SET_ASIDE;
    }
    player_warn(player, warning);
    return NULL;
}

/*
 * Leafing through the levels should not push real games out of the archive. An untouched game is
 * kept only if it stands for something: a daily that has been seen, or a puzzle started over.
 */
static enum save_fate fate_of_displaced(const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    if (game_is_over(game))
        return SAVE_FINISH;
    const bool is_seen_daily = deal_modes[deal->mode].is_dated && deal->origin == ORIGIN_FRESH;
    const bool is_restarted_puzzle = deal->journey_number && deal->origin == ORIGIN_RETRY;
    return !game_is_untouched(game) || is_seen_daily || is_restarted_puzzle ? SAVE_KEEP
                                                                            : SAVE_DISCARD;
}

/* Files the game in progress that a new one displaces, which may be from an earlier run. */
static void file_away(struct player *player, const struct archived *saved)
{
    const struct path stem = archive_stem(player->games.text, saved);
    const bool stays = saved->summary.state == STATE_PLAYING && saved->summary.moves > 0;
    struct game *game = stays ? NULL : load(player, stem.text);
    struct save save = save_at(stem.text);
    save_close(&save, game && save_claim(&save) ? fate_of_displaced(game) : SAVE_KEEP);
    game_free(game);
}

/* Time spent looking at a retry is time spent on the board that it displaced. */
static struct displaced take_displaced(struct session *session)
{
    struct displaced displaced = session->displaced;
    const struct deal *deal = &session->game->setup.deal;
    if (displaced.game && deal->origin == ORIGIN_RETRY &&
        deal->seed == displaced.game->setup.deal.seed && !game_is_over(displaced.game))
        displaced.save.bookmark.time_ms += session_time_ms(session);
    session->displaced.game = NULL;
    return displaced;
}

/* Closes the session's game, and returns the one to go back to. */
static struct displaced displace(struct session *session, enum game_kind next)
{
    if (!session->game)
        return (struct displaced){0};
    const struct displaced earlier = take_displaced(session);
    const enum save_fate fate = fate_of_displaced(session->game);
    const bool stays_in_progress = fate == SAVE_DISCARD && session->game->setup.deal.kind != next;
    const struct displaced latest =
        session_hand_over(session, stays_in_progress ? SAVE_KEEP : fate);
    const bool is_earlier_better = fate == SAVE_DISCARD && earlier.game;
    game_free(is_earlier_better ? latest.game : earlier.game);
    return is_earlier_better ? earlier : latest;
}

/*
 * Starts `game`, and makes it sort as the latest. The time alone is not enough, since the clock may
 * have gone back and the session's last game may not have reached the archive.
 */
static void start_as_last(struct session *session, struct save save, struct game *game,
                          const struct archive *archive)
{
    summary_raise_order(&save.summary, session->player->now.seconds * 1000);
    summary_raise_order(&save.summary, session->save.summary.order + 1);
    if (archive->count > 0)
        summary_raise_order(&save.summary, archive->games[0].summary.order + 1);
    session->save = save;
    session_start(session, game, save.bookmark);
}

static void begin(struct session *session, struct game *game, struct bookmark bookmark,
                  struct timing timing)
{
    struct player *player = session->player;
    const enum game_kind kind = game->setup.deal.kind;
    const struct displaced displaced = displace(session, kind);
    struct archive archive = archive_list(player->games.text);
    if (archive_in_progress(&archive, kind))
        file_away(player, archive_in_progress(&archive, kind));
    archive_prune(player->games.text, player->arcade ? GUEST_KEPT_BYTES : GAME_FILE_MAX_BYTES,
                  moment_day(player->now));
    const struct path stem =
        save_name(player->games.text, kind, player->now.seconds, (uint32_t)fresh_number());
    struct save save = save_at(stem.text);
    save_claim(&save);
    save.summary.timing = timing;
    save.bookmark = bookmark;
    start_as_last(session, save, game, &archive);
    session->displaced = displaced;
    archive_free(&archive);
}

void filing_begin(struct session *session, struct game *game, struct bookmark bookmark)
{
    game->id = fresh_number();
    begin(session, game, bookmark, (struct timing){0});
}

static struct path ghost_file(const struct player *player)
{
    return path_add(player->history.folder.text, "/ghost");
}

void filing_add_ghost(struct session *session, struct ghost ghost)
{
    session->ghost = ghost;
    ghost_store(&ghost, ghost_file(session->player).text, session->game->id);
}

/*
 * Returns whether `game` is a first try at a deal that another try has revealed, or that has been
 * counted already. The game's own entry in the archive is recognised by `stem`, since not every
 * label has an id. A copy of the game is recognised by its id.
 */
static bool was_scouted(const struct player *player, const struct archive *archive,
                        const char *stem, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    if (deal->origin != ORIGIN_FRESH || game->first_end != STATE_PLAYING)
        return false;
    for (const struct archived *other = archive->games; other < archive->games + archive->count;
         other++)
        if (other->kind == deal->kind && other->summary.seed == deal->seed &&
            other->summary.puzzle == deal_is_puzzle(deal) && other->summary.id != game->id &&
            strcmp(archive_stem(player->games.text, other).text, stem) != 0 &&
            (other->summary.moves > 0 || other->summary.assisted))
            return true;
    return history_of_deal(&player->history, category_of(deal), deal->seed);
}

static bool take_up(struct session *session, const char *stem)
{
    struct player *player = session->player;
    struct game *unwritten = autosave_reclaim(&player->pending, stem);
    struct game *game = unwritten ? unwritten : load(player, stem);
    if (!game)
        return false;
    filing_close(session, true);
    struct save save = save_at(stem);
    struct archive archive = archive_list(player->games.text);
    /* The archive's summary is used, since a kill may have left the label a move behind. */
    for (int i = 0; i < archive.count; i++)
        if (strcmp(archive_stem(player->games.text, &archive.games[i]).text, stem) == 0)
            save.summary = archive.games[i].summary;
    save.bookmark = label_read_bookmark(stem, game);
    /* Scouting matters only in an arcade, where games are ranked. At home the player is trusted. */
    const bool is_practice = player->arcade && was_scouted(player, &archive, stem, game);
    const bool is_as_written = !unwritten && !is_practice && game->id != 0;
    if (is_practice)
        game->setup.deal.origin = ORIGIN_RETRY;
    if (game->id == 0)
        game->id = fresh_number();
    if (save_claim(&save)) {
        if (is_as_written)
            save_resume(&save, game);
        start_as_last(session, save, game, &archive);
        if (save_is_written(&session->save))
            old_remove_files_beside(stem);
    } else {
        /*
         * Another process holds the save, usually one left over from a dropped connection. Play
         * goes on in a copy, and whichever of the two games is played on counts.
         */
        save_close(&save, SAVE_KEEP);
        player_warn(player, (struct warning){.kind = WARNING_OPEN_ELSEWHERE});
        begin(session, game, save.bookmark, save.summary.timing);
    }
    archive_free(&archive);
    session->ghost = ghost_recall(ghost_file(player).text, game->id);
    return true;
}

bool filing_take_up(struct session *session, const struct archived *saved)
{
    struct player *player = session->player;
    const struct path stem = archive_stem(player->games.text, saved);
    if (session->game && strcmp(stem.text, session->save.stem.text) == 0)
        return true;
    if (player->arcade && saved->summary.daily && saved->summary.seed > moment_day(player->now)) {
        player_warn(player, (struct warning){.kind = WARNING_FUTURE_DAY});
        return false;
    }
    return (!saved->finished || save_reopen(stem.text)) && take_up(session, stem.text);
}

bool filing_resume(struct session *session)
{
    struct archive archive = archive_list(session->player->games.text);
    const struct archived *latest = archive_latest_in_progress(&archive);
    const bool resumed = latest && filing_take_up(session, latest);
    archive_free(&archive);
    return resumed;
}

/* The displaced game is read from its file if it has one, as another window may have played on. */
bool filing_return(struct session *session)
{
    if (!session->displaced.game)
        return false;
    const struct displaced displaced = take_displaced(session);
    const struct bookmark bookmark = displaced.save.bookmark;
    session_end(session, fate_of_displaced(session->game));
    if (save_reopen(displaced.save.stem.text) && take_up(session, displaced.save.stem.text)) {
        game_free(displaced.game);
        if (session->clock.banked_ms < bookmark.time_ms)
            session->clock.banked_ms = bookmark.time_ms;
    } else {
        pending_cancel(&session->player->pending, displaced.save.stem.text);
        begin(session, displaced.game, bookmark, displaced.save.summary.timing);
    }
    return true;
}
