#include "store/archive.h"

#include "store/save.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool describe(DIR *folder, const char *name, struct archived *game)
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
    if (found < 0 || fstatat(dirfd(folder), name, &status, 0) != 0 || !S_ISREG(status.st_mode))
        return false;
    game->kind = (enum game_kind)found;
    game->played = status.st_mtim;
    game->size = (size_t)status.st_size;
    return true;
}

static int newest_first(const void *left, const void *right)
{
    const struct archived *a = left;
    const struct archived *b = right;
    if (a->played.tv_sec != b->played.tv_sec)
        return a->played.tv_sec > b->played.tv_sec ? -1 : 1;
    if (a->played.tv_nsec != b->played.tv_nsec)
        return a->played.tv_nsec > b->played.tv_nsec ? -1 : 1;
    return strcmp(b->stem, a->stem);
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
        archive.count += describe(listing, entry->d_name, &archive.games[archive.count]);
    }
    closedir(listing);
    if (archive.count > 0)
        qsort(archive.games, (size_t)archive.count, sizeof *archive.games, newest_first);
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

struct game *archive_load(const struct path *folder, const struct archived *game)
{
    const struct path file = archive_file(folder, game);
    struct fault fault;
    return save_load(&file, &fault);
}

const struct archived *archive_in_progress(const struct archive *archive, enum game_kind kind)
{
    for (int i = 0; i < archive->count; i++)
        if (archive->games[i].kind == kind)
            return archive->games[i].finished ? NULL : &archive->games[i];
    return NULL;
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
    else
        discard_unless_open(&stem);
}

/* A .place file with no save. A young one may be another copy's, which is about to lock it. */
static void discard_if_orphan(const struct path *folder, const char *name)
{
    enum { YOUTH_SECONDS = 60 };
    struct span suffix = span_of(name);
    struct span first;
    if (!span_split(&suffix, ".", &first) || !span_is(suffix, "place"))
        return;
    const struct path stem = path_add(folder, "/%.*s", (int)first.length, first.start);
    const struct path save = path_add(&stem, ".save");
    struct stat place;
    if (!disk_has(&save) && stat(path_add(folder, "/%s", name).text, &place) == 0 &&
        place.st_mtime < time(NULL) - YOUTH_SECONDS)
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

void archive_prune(const struct path *folder, size_t kept_bytes)
{
    discard_orphans(folder);
    struct archive archive = archive_list(folder);
    int games[2] = {0};
    size_t bytes[2] = {0};
    for (int i = 0; i < archive.count; i++) {
        const struct archived *game = &archive.games[i];
        games[game->finished]++;
        bytes[game->finished] += game->size;
        if ((games[game->finished] > ARCHIVE_KEPT_GAMES || bytes[game->finished] > kept_bytes) &&
            game != archive_in_progress(&archive, game->kind))
            discard(folder, game);
    }
    archive_free(&archive);
}
