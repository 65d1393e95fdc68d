#include "store/save.h"

#include "engine/file/format.h"
#include "engine/file/read.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BOOKMARK_BYTES = 32 };

void save_begin(struct save *save, const struct path *folder, const struct game *game)
{
    const time_t now = time(NULL);
    struct tm date;
    char moment[32] = "";
    if (gmtime_r(&now, &date))
        strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", &date);
    const struct path stem =
        path_add(folder, "/%s-%s-%08" PRIx32, game_kind_names[game->setup.deal.kind], moment,
                 (uint32_t)game->id);
    save_claim(save, &stem);
}

bool save_claim(struct save *save, const struct path *stem)
{
    const struct path bookmark = path_add(stem, ".place");
    *save = (struct save){.stem = *stem, .file = -1, .bookmark_file = disk_open(&bookmark, 0)};
    /* Where nothing can be written or locked, there is nothing to fight over. */
    return save->bookmark_file < 0 || disk_try_lock(save->bookmark_file, 0) ||
           (errno != EAGAIN && errno != EACCES);
}

static void close_if_open(int *descriptor)
{
    const int reason = errno;
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = reason;
}

/* A file past the limit could never be opened again. */
static bool fits(size_t size)
{
    if (size > GAME_FILE_MAX_BYTES)
        errno = EFBIG;
    return size <= GAME_FILE_MAX_BYTES;
}

static bool write_whole(struct save *save, const struct game *game, struct buffer *text)
{
    close_if_open(&save->file);
    const struct path file = path_add(&save->stem, ".save");
    save->written = write_game(text, game);
    save->dealt = game->setup.dealt;
    save->size = text->length;
    if (fits(save->size) && disk_replace(&file, buffer_span(text), DISK_QUICK))
        save->file = disk_open(&file, O_APPEND);
    return save->file >= 0;
}

static bool append(struct save *save, const struct game *game, struct buffer *text)
{
    write_progress(text, game, &save->written);
    save->size += text->length;
    if (!fits(save->size) || !disk_write_to(save->file, buffer_span(text)))
        close_if_open(&save->file);
    return save->file >= 0;
}

/* The system's own stamps are too coarse to tell which of two games was played last. */
static void stamp(int file)
{
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
    clock_gettime(CLOCK_REALTIME, &times[1]);
    futimens(file, times);
}

bool save_update(struct save *save, const struct game *game)
{
    struct buffer text = {0};
    const bool current = save->file >= 0 && save->dealt == game->setup.dealt;
    const bool saved = current ? append(save, game, &text) : write_whole(save, game, &text);
    buffer_free(&text);
    if (saved)
        stamp(save->file);
    return saved;
}

void save_bookmark(struct save *save, const struct game *game, struct bookmark bookmark)
{
    /* Always the same length, so one write replaces it all. */
    char line[2 * BOOKMARK_BYTES];
    snprintf(line, sizeof line, "%10d %9d %10" PRIu32 "\n", game->move_count, bookmark.cursor + 1,
             bookmark.time_ms);
    if (save->bookmark_file >= 0 &&
        pwrite(save->bookmark_file, line, BOOKMARK_BYTES, 0) != BOOKMARK_BYTES)
        close_if_open(&save->file); /* the next update then meets the failure, and reports it */
}

struct bookmark save_read_bookmark(const struct save *save, const struct game *game)
{
    const struct bookmark fallback = {game_last_target(game), game_time_ms(game)};
    char line[BOOKMARK_BYTES];
    if (save->bookmark_file < 0 ||
        pread(save->bookmark_file, line, BOOKMARK_BYTES, 0) != BOOKMARK_BYTES)
        return fallback;
    struct span rest = {line, BOOKMARK_BYTES - 1};
    const int targets = setup_target_count(&game->setup);
    int moves;
    int cursor;
    uint64_t time_ms;
    if (!span_int(span_word(&rest), game->move_count, game->move_count, &moves) ||
        !span_int(span_word(&rest), 0, targets, &cursor) || !span_u64(rest, &time_ms) ||
        time_ms < fallback.time_ms || time_ms > UINT32_MAX)
        return fallback;
    return (struct bookmark){cursor - 1, (uint32_t)time_ms};
}

void save_close(struct save *save, enum save_fate fate)
{
    const struct path file = path_add(&save->stem, ".save");
    if (fate == SAVE_FINISH)
        rename(file.text, path_add(&save->stem, ".replay").text);
    if (fate == SAVE_DISCARD)
        unlink(file.text);
    if (fate != SAVE_KEEP) {
        unlink(path_add(&file, DISK_DRAFT_SUFFIX).text);
        unlink(path_add(&save->stem, ".place").text);
    }
    close_if_open(&save->file);
    close_if_open(&save->bookmark_file);
}

bool save_read_text(const struct path *file, struct buffer *text, struct fault *fault)
{
    if (file ? disk_read(file, GAME_FILE_MAX_BYTES, text)
             : disk_read_from(STDIN_FILENO, GAME_FILE_MAX_BYTES, text))
        return true;
    return fault_at(fault, 0, "%s",
                    errno == EFBIG ? "the file is larger than 8 MiB" : strerror(errno));
}

struct game *save_load(const struct path *file, struct fault *fault)
{
    struct buffer text = {0};
    struct game *game =
        save_read_text(file, &text, fault) ? read_game(buffer_span(&text), fault) : NULL;
    buffer_free(&text);
    return game;
}

bool save_copy(const struct path *file, const struct game *game)
{
    struct buffer text = {0};
    write_game(&text, game);
    const bool copied = fits(text.length) && disk_replace(file, buffer_span(&text), DISK_QUICK);
    buffer_free(&text);
    return copied;
}
