#include "store/archive.h"

#include "engine/file/read.h"
#include "store/old_formats.h"
#include "store/save.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static struct buffer read_head(const struct path *folder, const struct archived *game)
{
    enum { MOST_BOARD_BYTES = 1 << 15 };
    const struct path file = archive_file(folder, game);
    struct buffer head = {0};
    disk_read(&file, MOST_BOARD_BYTES, &head);
    return head;
}

bool archive_read_deal(const struct path *folder, const struct archived *game, struct deal *deal)
{
    struct buffer head = read_head(folder, game);
    const bool read = old_read_deal(buffer_span(&head), deal);
    buffer_free(&head);
    return read;
}

static bool is_for_later_version(const struct path *folder, const struct archived *game)
{
    struct buffer head = read_head(folder, game);
    const bool later = read_needs_later_version(buffer_span(&head));
    buffer_free(&head);
    return later;
}

/* Keeps the order and the first sight from a summary that is out of date. */
static bool summarize(const struct path *folder, struct archived *saved)
{
    const struct path file = archive_file(folder, saved);
    struct fault fault;
    struct game *game = save_load(&file, &fault);
    if (!game)
        return false;
    struct summary *summary = &saved->summary;
    struct timing *timing = &summary->timing;
    summary_describe(summary, game);
    timing->played_at = (uint64_t)saved->changed_at;
    if (timing->seen_at == 0 && game->setup.dealt)
        timing->seen_at = timing->played_at - summary->time_ms / 1000;
    timing->real_ms = timing_real_ms(timing, timing->played_at, INT64_MAX, summary->time_ms);
    game_free(game);
    return true;
}

static bool describe(const struct path *folder, const char *name, struct archived *game)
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
    game->changed_at = status.st_mtime;
    const struct path path = archive_stem(folder, game);
    /* As after a backup was put back. Of the two, the save will replace the replay. */
    const struct path save = path_add(&path, ".save");
    if (game->finished && disk_has(&save))
        return false;
    if (summary_read(&path, &game->summary) && game->summary.size == (size_t)status.st_size)
        return true;
    game->unsummarized = true;
    game->summary = (struct summary){.order = game->summary.order, .timing = game->summary.timing};
    game->summary.size = (size_t)status.st_size;
    return summarize(folder, game) || !is_for_later_version(folder, game);
}

#define HIGHER_FIRST(a, b) (((a) < (b)) - ((a) > (b)))

/* The UTC time in a name, as in "-20261225-090250". */
static int later_begun_first(const struct archived *a, const struct archived *b)
{
    return strncmp(strchr(b->stem, '-'), strchr(a->stem, '-'), strlen("-20261225-090250"));
}

/*
 * Only whole seconds are portable. Within one, a game is begun after the one that it displaces,
 * which is dropped if it has no moves and becomes a replay if it is over.
 */
static int newest_first(const void *left, const void *right)
{
    const struct archived *a = left;
    const struct archived *b = right;
    const int reasons[] = {HIGHER_FIRST(a->summary.order, b->summary.order),
                           HIGHER_FIRST(a->changed_at, b->changed_at),
                           later_begun_first(a, b),
                           HIGHER_FIRST(!a->finished, !b->finished),
                           HIGHER_FIRST(a->summary.moves == 0, b->summary.moves == 0),
                           HIGHER_FIRST(!a->summary.daily, !b->summary.daily)};
    for (int i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i] != 0)
            return reasons[i];
    return strcmp(b->stem, a->stem);
}

/*
 * A game without a summary was played by version 1.0 or copied in, and has only its file's time to
 * go by. It comes after all the others if that time does, and does not lie in the future.
 */
static void put_in_order(struct archive *archive)
{
    const int64_t now = time(NULL) + 1;
    const struct archived *end = archive->games + archive->count;
    int64_t summarized_at = INT64_MIN;
    for (const struct archived *game = archive->games; game < end; game++)
        if (!game->unsummarized && game->changed_at > summarized_at && game->changed_at <= now)
            summarized_at = game->changed_at;
    for (struct archived *game = archive->games; game < end; game++)
        if (game->unsummarized && game->changed_at >= summarized_at && game->changed_at <= now)
            game->summary.order = UINT64_MAX;
    qsort(archive->games, (size_t)archive->count, sizeof *archive->games, newest_first);
}

struct archive archive_list(const struct path *folder)
{
    struct archive archive = {0};
    DIR *listing = opendir(folder->text);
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

struct path archive_stem(const struct path *folder, const struct archived *game)
{
    return path_add(folder, "/%s", game->stem);
}

struct path archive_file(const struct path *folder, const struct archived *game)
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

void archive_spoil_other_tries(const struct path *folder, const struct deal *deal,
                               const struct path *own_stem)
{
    struct archive archive = archive_list(folder);
    for (const struct archived *game = archive.games; game < archive.games + archive.count;
         game++) {
        if (!game->summary.first_try || game->kind != deal->kind ||
            game->summary.seed != deal->seed || game->summary.daily != (deal->mode == MODE_DAILY))
            continue;
        const struct path stem = archive_stem(folder, game);
        if (strcmp(stem.text, own_stem->text) != 0)
            save_spoil(&stem);
    }
    archive_free(&archive);
}

static void discard_unless_open(const struct path *stem)
{
    struct save save;
    const bool unused = save_claim(&save, stem);
    save_close(&save, unused ? SAVE_DISCARD : SAVE_KEEP);
}

static void discard(const struct path *folder, const struct archived *game)
{
    const struct path stem = archive_stem(folder, game);
    if (game->finished)
        unlink(archive_file(folder, game).text);
    discard_unless_open(&stem);
}

/* What lies beside no game. A young one may be another copy's, which is about to write it. */
static void discard_if_orphan(const struct path *folder, const char *name)
{
    enum { YOUTH_SECONDS = 60 };
    struct span suffix = span_of(name);
    struct span first;
    if (!span_split(&suffix, ".", &first) ||
        !(span_is(suffix, "place") || span_is(suffix, "label")))
        return;
    const struct path stem = path_add(folder, "/%.*s", (int)first.length, first.start);
    const struct path save = path_add(&stem, ".save");
    const struct path replay = path_add(&stem, ".replay");
    struct stat status;
    if (!disk_has(&save) && !(span_is(suffix, "label") && disk_has(&replay)) &&
        stat(path_add(folder, "/%s", name).text, &status) == 0 &&
        status.st_mtime < time(NULL) - YOUTH_SECONDS)
        discard_unless_open(&stem);
}

static void discard_orphans(const struct path *folder)
{
    DIR *listing = opendir(folder->text);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        discard_if_orphan(folder, entry->d_name);
    closedir(listing);
}

/* In case a copy of the folder has left that file out. */
static void restore_last_order(const struct path *folder, const struct archive *archive)
{
    int last = 0;
    while (last < archive->count && archive->games[last].unsummarized)
        last++;
    if (last < archive->count && archive->games[last].summary.order > summary_last_order(folder))
        summary_set_last_order(folder, archive->games[last].summary.order);
}

void archive_prune(const struct path *folder, size_t kept_bytes)
{
    discard_orphans(folder);
    struct archive archive = archive_list(folder);
    restore_last_order(folder, &archive);
    int games[2] = {0};
    size_t bytes[2] = {0};
    for (int i = 0; i < archive.count; i++) {
        const struct archived *game = &archive.games[i];
        games[game->finished]++;
        bytes[game->finished] += game->summary.size;
        if ((games[game->finished] > ARCHIVE_KEPT_GAMES || bytes[game->finished] > kept_bytes) &&
            game != archive_in_progress(&archive, game->kind))
            discard(folder, game);
    }
    archive_free(&archive);
}
