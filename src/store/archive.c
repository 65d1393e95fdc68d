#include "store/archive.h"

#include "engine/file/format.h"
#include "store/save.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Rebuilds the summary from the game's file, but keeps its order and when it was first seen. */
static bool summarize(const char *folder, struct archived *saved)
{
    struct game *game = save_load(archive_file(folder, saved).text, NULL);
    if (!game)
        return false;
    struct summary *summary = &saved->summary;
    struct timing *timing = &summary->timing;
    summary_describe(summary, game);
    timing->played_at = (uint64_t)saved->changed_ms / 1000;
    timing->real_ms = timing_real_ms(timing, timing->played_at, INT64_MAX, summary->time_ms);
    game_free(game);
    return true;
}

static bool describe(const char *folder, const char *name, struct archived *game)
{
    struct span suffix = span_of(name);
    struct span stem;
    struct span kind;
    struct stat status;
    if (!span_split(&suffix, ".", &stem) || stem.length >= sizeof game->stem ||
        !(span_is(suffix, "save") || span_is(suffix, "replay")))
        return false;
    *game = (struct archived){.finished = span_is(suffix, "replay")};
    memcpy(game->stem, stem.start, stem.length);
    const int found =
        span_split(&stem, "-", &kind) ? span_find(kind, game_kind_names, GAME_KINDS) : -1;
    if (found < 0 || stat(path_add(folder, "/%s", name).text, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return false;
    game->kind = (enum game_kind)found;
    game->changed_ms = status.st_mtim.tv_sec * 1000LL + status.st_mtim.tv_nsec / 1000000;
    const struct path path = archive_stem(folder, game);
    /* A restored backup can leave both files. The save is listed, as it will replace the replay. */
    if (game->finished && disk_has(path_add(path.text, ".save").text))
        return false;
    if (label_read_summary(path.text, &game->summary) &&
        game->summary.size == (size_t)status.st_size)
        return true;
    game->unsummarized = true;
    game->summary = (struct summary){.order = game->summary.order, .timing = game->summary.timing};
    game->summary.size = (size_t)status.st_size;
    return summarize(folder, game) || !save_is_for_later_version(archive_file(folder, game).text);
}

static int last_played_first(const void *left, const void *right)
{
    const struct archived *a = left;
    const struct archived *b = right;
    if (a->summary.order != b->summary.order)
        return a->summary.order < b->summary.order ? 1 : -1;
    return (a->changed_ms < b->changed_ms) - (a->changed_ms > b->changed_ms);
}

/*
 * A game without a summary was played by version 1.0 or copied in, and has only its file's time to
 * go by. It counts as the last played if that time is the latest and is not in the future.
 */
static void put_in_order(struct archive *archive)
{
    const int64_t now_ms = (time(NULL) + 2) * 1000LL;
    const struct archived *end = archive->games + archive->count;
    const struct archived *last = NULL;
    qsort(archive->games, (size_t)archive->count, sizeof *archive->games, last_played_first);
    for (const struct archived *game = archive->games; game < end && !last; game++)
        last = game->unsummarized ? NULL : game;
    const uint64_t last_order = last ? last->summary.order : 0;
    for (struct archived *game = archive->games; game < end; game++)
        if (game->unsummarized && game->changed_ms <= now_ms &&
            game->changed_ms >= (int64_t)last_order &&
            (!last || game->changed_ms >= last->changed_ms))
            game->summary.order = last_order + 1;
    qsort(archive->games, (size_t)archive->count, sizeof *archive->games, last_played_first);
}

struct archive archive_list(const char *folder)
{
    struct archive archive = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return archive;
    size_t capacity = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        archive.games =
            reserve(archive.games, &capacity, (size_t)archive.count + 1, sizeof *archive.games);
        archive.count += describe(folder, entry->d_name, &archive.games[archive.count]);
    }
    closedir(listing);
    if (archive.count > 0)
        put_in_order(&archive);
    return archive;
}

void archive_free(struct archive *archive)
{
    free(archive->games);
    *archive = (struct archive){0};
}

struct path archive_stem(const char *folder, const struct archived *game)
{
    return path_add(folder, "/%s", game->stem);
}

struct path archive_file(const char *folder, const struct archived *game)
{
    return path_add(folder, "/%s.%s", game->stem, game->finished ? "replay" : "save");
}

const struct archived *archive_in_progress(const struct archive *archive, enum game_kind kind)
{
    for (int i = 0; i < archive->count; i++)
        if (archive->games[i].kind == kind)
            return archive->games[i].finished ? NULL : &archive->games[i];
    return NULL;
}

const struct archived *archive_latest_in_progress(const struct archive *archive)
{
    for (int i = 0; i < archive->count; i++)
        if (archive_in_progress(archive, archive->games[i].kind) == &archive->games[i])
            return &archive->games[i];
    return NULL;
}

/* Returns the journey's puzzle that the game is a try at, or NULL. Such puzzles have no seed. */
static const struct category *puzzle_tried_in(const char *folder, const struct archived *game)
{
    struct deal deal;
    if (game->summary.seed != 0 || !save_read_deal(archive_file(folder, game).text, &deal))
        return NULL;
    return deal.journey_number > 0 ? category_of(&deal) : NULL;
}

const struct archived *archive_begun_puzzle(const char *folder, const struct archive *archive,
                                            const struct category *puzzle)
{
    for (int i = 0; i < archive->count; i++) {
        const struct archived *game = &archive->games[i];
        if (game->kind == puzzle->kind && puzzle_tried_in(folder, game) == puzzle)
            return game->summary.state == STATE_WON ? NULL : game;
    }
    return NULL;
}

static void discard(const char *folder, const struct archived *game)
{
    struct save save = save_at(archive_stem(folder, game).text);
    if (game->finished)
        unlink(archive_file(folder, game).text);
    save_close(&save, save_claim(&save) ? SAVE_DISCARD : SAVE_KEEP);
}

/* Removes a file that a killed program left half made, or an earlier version kept by a game. */
static void discard_if_stray(const char *folder, const char *name)
{
    static const char *const suffixes[] = {("save" DISK_DRAFT_SUFFIX), "place", "spoiled"};
    struct span suffix = span_of(name);
    struct span first;
    if (!span_split(&suffix, ".", &first) || span_find(suffix, suffixes, COUNT_OF(suffixes)) < 0)
        return;
    const struct path stem = path_add(folder, "/%.*s", (int)first.length, first.start);
    struct save save = save_at(stem.text);
    if (!disk_has(path_add(stem.text, ".save").text) && save_claim(&save))
        unlink(path_add(folder, "/%s", name).text);
    save_close(&save, SAVE_KEEP);
}

static void discard_strays(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        discard_if_stray(folder, entry->d_name);
    closedir(listing);
    unlink(path_add(folder, "/order").text);
}

void archive_prune(const char *folder, size_t kept_bytes, uint64_t today)
{
    struct archive archive = archive_list(folder);
    int games[2] = {0};
    size_t bytes[2] = {0};
    bool has_later_try[MOST_CATEGORIES] = {false};
    for (int i = 0; i < archive.count; i++) {
        const struct archived *game = &archive.games[i];
        const struct summary *summary = &game->summary;
        const struct category *puzzle = puzzle_tried_in(folder, game);
        if (puzzle && !has_later_try[category_number(puzzle)]) {
            has_later_try[category_number(puzzle)] = true;
            if (summary->state != STATE_WON)
                continue;
        }
        games[game->finished]++;
        bytes[game->finished] += summary->size;
        if ((games[game->finished] > ARCHIVE_KEPT_GAMES || bytes[game->finished] > kept_bytes) &&
            game != archive_in_progress(&archive, game->kind) &&
            !(summary->daily && summary->first_try && daily_still_counts(summary->seed, today)))
            discard(folder, game);
    }
    archive_free(&archive);
    discard_strays(folder);
}
