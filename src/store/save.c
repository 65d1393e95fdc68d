#include "store/save.h"

#include "engine/file/format.h"
#include "store/old_formats.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BOOKMARK_MAX_BYTES = 6 * SEEK_MAX_TILES };

struct path save_name(const struct path *folder, enum game_kind kind, uint64_t seconds,
                      uint32_t unique)
{
    const time_t now = (time_t)seconds;
    struct tm date;
    char moment[32] = "";
    if (gmtime_r(&now, &date))
        strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", &date);
    return path_add(folder, "/%s-%s-%08" PRIx32, game_kind_names[kind], moment, unique);
}

bool save_claim(struct save *save, const struct path *stem)
{
    const struct path bookmark = path_add(stem, ".place");
    *save = (struct save){
        .stem = *stem, .file = -1, .bookmark_file = disk_open(&bookmark, 0), .overtaken = true};
    /* Where nothing can be written or locked, there is nothing to fight over. */
    return save->bookmark_file < 0 || disk_try_lock(save->bookmark_file, 0) || !disk_was_busy();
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

bool save_write_text(const struct path *file, struct span text)
{
    return fits(text.length) && disk_replace(file, text, DISK_QUICK);
}

void save_resume(struct save *save, const struct game *game)
{
    const struct path file = path_add(&save->stem, ".save");
    save->written = written_whole(game);
    save->dealt = game->setup.dealt;
    save->summary.size = disk_size(&file);
    save->file = disk_open(&file, O_APPEND);
    if (save->file >= 0 && !disk_ends_line(save->file))
        close_if_open(&save->file);
}

static bool write_whole(struct save *save, const struct game *game, struct buffer *text)
{
    close_if_open(&save->file);
    if (save->bookmark_file < 0) {
        const struct save before = *save;
        save_claim(save, &before.stem);
        save->summary = before.summary;
    }
    const struct path file = path_add(&save->stem, ".save");
    save->written = write_game(text, game);
    save->dealt = game->setup.dealt;
    save->summary.size = text->length;
    if (save_write_text(&file, buffer_span(text)))
        save->file = disk_open(&file, O_APPEND);
    return save->file >= 0;
}

static bool append(struct save *save, const struct game *game, struct buffer *text)
{
    write_progress(text, game, &save->written);
    save->summary.size += text->length;
    return fits(save->summary.size) && disk_write_to(save->file, buffer_span(text));
}

static bool summary_as_last(const struct path *stem, struct summary *summary)
{
    const struct path folder = path_folder(stem);
    const uint64_t last = summary_last_order(&folder);
    if (last == 0 || summary->order != last) {
        summary->order = (last > summary->order ? last : summary->order) + 1;
        if (!summary_set_last_order(&folder, summary->order))
            return false;
    }
    return summary_write(stem, summary);
}

bool save_update(struct save *save, const struct game *game)
{
    struct buffer text = {0};
    const bool current = save->file >= 0 && save->dealt == game->setup.dealt;
    const uint64_t order = save->summary.order;
    summary_describe(&save->summary, game);
    if (!(current ? append(save, game, &text) : write_whole(save, game, &text)) ||
        !summary_as_last(&save->stem, &save->summary))
        close_if_open(&save->file);
    save->overtaken |= save->summary.order != order;
    buffer_free(&text);
    return save_is_written(save);
}

bool save_is_written(const struct save *save)
{
    return save->file >= 0;
}

bool save_was_overtaken(const struct save *save)
{
    const struct path folder = path_folder(&save->stem);
    return save->overtaken || summary_last_order(&folder) != save->summary.order;
}

void save_bookmark(struct save *save, const struct game *game, struct bookmark bookmark)
{
    /* One write replaces it all. Whatever is left of a longer one lies past the last line. */
    struct buffer text = {0};
    buffer_print(&text, "%10d %9d %10" PRIu32 "\n%d", game->move_count, bookmark.cursor + 1,
                 bookmark.time_ms, game->jottings.flag_mode);
    for (int target = 0; target < setup_target_count(&game->setup); target++)
        if (game->jottings.pencilled[target])
            buffer_print(&text, " %d", target + 1);
    buffer_print(&text, "\n");
    if (save->bookmark_file >= 0 &&
        pwrite(save->bookmark_file, text.text, text.length, 0) != (ssize_t)text.length)
        close_if_open(&save->file); /* the next update then meets the failure, and reports it */
    buffer_free(&text);
}

static void read_jottings(struct span line, struct game *game)
{
    game->jottings = (struct jottings){.flag_mode = span_is(span_word(&line), "1")};
    for (int number; span_int(span_word(&line), 1, setup_target_count(&game->setup), &number);)
        game->jottings.pencilled[number - 1] = true;
}

static struct bookmark read_bookmark(int file, struct game *game)
{
    const struct bookmark fallback = {game_last_target(game), game_time_ms(game)};
    char text[BOOKMARK_MAX_BYTES];
    const ssize_t length = pread(file, text, sizeof text, 0);
    struct span rest = {text, length > 0 ? (size_t)length : 0};
    struct span place;
    struct span jottings;
    if (!span_split(&rest, "\n", &place))
        return fallback;
    if (span_split(&rest, "\n", &jottings))
        read_jottings(jottings, game);

    int moves;
    int cursor;
    uint64_t time_ms;
    if (!span_int(span_word(&place), game->move_count, game->move_count, &moves) ||
        !span_int(span_word(&place), 0, setup_target_count(&game->setup), &cursor) ||
        !span_u64(place, &time_ms) || time_ms < fallback.time_ms || time_ms > UINT32_MAX)
        return fallback;
    return (struct bookmark){cursor - 1, (uint32_t)time_ms};
}

struct bookmark save_read_bookmark(const struct save *save, struct game *game)
{
    return read_bookmark(save->bookmark_file, game);
}

struct bookmark save_peek_bookmark(const struct path *stem, struct game *game)
{
    int file = open(path_add(stem, ".place").text, O_RDONLY | O_CLOEXEC);
    const struct bookmark bookmark = read_bookmark(file, game);
    close_if_open(&file);
    return bookmark;
}

void save_close(struct save *save, enum save_fate fate)
{
    const struct path file = path_add(&save->stem, ".save");
    const struct path replay = path_add(&save->stem, ".replay");
    if (fate == SAVE_FINISH)
        rename(file.text, replay.text);
    if (fate == SAVE_DISCARD) {
        unlink(file.text);
        if (!disk_has(&replay))
            unlink(path_add(&save->stem, ".label").text);
    }
    if (fate != SAVE_KEEP) {
        unlink(path_add(&save->stem, ".spoiled").text);
        unlink(path_add(&file, DISK_DRAFT_SUFFIX).text);
        unlink(path_add(&save->stem, ".place").text);
    }
    close_if_open(&save->file);
    close_if_open(&save->bookmark_file);
}

/* The save if there is one, else the replay. */
static struct path file_of(const struct path *stem)
{
    const struct path save = path_add(stem, ".save");
    return disk_has(&save) ? save : path_add(stem, ".replay");
}

bool save_restore(const struct path *stem, struct span text, struct summary summary,
                  enum save_fate fate)
{
    const struct path file = path_add(stem, ".save");
    struct save save;
    const bool ours = save_claim(&save, stem);
    summary.size = text.length;
    const bool restored = ours && save_write_text(&file, text) && summary_as_last(stem, &summary);
    save_close(&save, restored ? fate : SAVE_KEEP);
    return restored;
}

void save_reopen(const struct path *stem)
{
    rename(file_of(stem).text, path_add(stem, ".save").text);
}

void save_spoil(const struct path *stem)
{
    const struct path mark = path_add(stem, ".spoiled");
    disk_overwrite(&mark, span_of(""));
}

bool save_is_spoiled(const struct path *stem)
{
    const struct path mark = path_add(stem, ".spoiled");
    return disk_has(&mark);
}

void save_sync(const struct path *stem)
{
    const struct path files[] = {file_of(stem), path_add(stem, ".label"), path_folder(stem)};
    for (int i = 0; i < COUNT_OF(files); i++)
        disk_sync(&files[i]);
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
        save_read_text(file, &text, fault) ? old_read_game(buffer_span(&text), fault) : NULL;
    buffer_free(&text);
    return game;
}
