#include "store/save.h"

#include "engine/file/code.h"
#include "engine/file/format.h"
#include "engine/file/read.h"
#include "store/old_formats.h"
#include "text/text.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct path save_name(const char *folder, enum game_kind kind, uint64_t seconds, uint32_t unique)
{
    const time_t now = (time_t)seconds;
    struct tm date;
    char moment[32] = "";
    if (gmtime_r(&now, &date))
        strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", &date);
    return path_add(folder, "/%s-%s-%08" PRIx32, game_kind_names[kind], moment, unique);
}

int save_digest(const char *name)
{
    unsigned digest = 0;
    for (; *name; name++)
        digest = digest * 31 + (unsigned char)*name;
    return (int)(digest >> 1);
}

struct save save_at(const char *stem)
{
    return (struct save){.stem = path_of(stem), .file = -1, .lock = -1};
}

/*
 * A claim locks a byte of the folder's lock file. A lock on the game's own file would be dropped as
 * soon as this process read and closed that file.
 */
bool save_claim(struct save *save)
{
    const struct path folder = path_folder(save->stem.text);
    save->lock = disk_open(path_add(folder.text, ".lock").text, 0);
    /* Where nothing can be written or locked, there is nothing to fight over. */
    return save->lock < 0 ||
           disk_try_lock(save->lock, save_digest(save->stem.text + strlen(folder.text))) ||
           !disk_was_busy();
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

bool save_write_text(const char *file, struct span text)
{
    return fits(text.length) && disk_replace(file, text, DISK_QUICK);
}

void save_resume(struct save *save, const struct game *game)
{
    const struct path file = path_add(save->stem.text, ".save");
    save->written = written_whole(game);
    save->dealt = game->setup.dealt;
    save->summary.size = disk_size(file.text);
    save->file = disk_open(file.text, O_APPEND);
    if (save->file >= 0 && !disk_ends_line(save->file))
        close_if_open(&save->file);
}

static bool write_whole(struct save *save, const struct game *game, struct buffer *text)
{
    close_if_open(&save->file);
    const struct path file = path_add(save->stem.text, ".save");
    save->written = write_game(text, game);
    save->dealt = game->setup.dealt;
    save->summary.size = text->length;
    if (save_write_text(file.text, buffer_span(text)))
        save->file = disk_open(file.text, O_APPEND);
    return save->file >= 0;
}

static bool append(struct save *save, const struct game *game, struct buffer *text)
{
    write_progress(text, game, &save->written);
    save->summary.size += text->length;
    return fits(save->summary.size) && disk_write_to(save->file, buffer_span(text));
}

bool save_update(struct save *save, const struct game *game)
{
    struct buffer text = {0};
    const bool current = save->file >= 0 && save->dealt == game->setup.dealt;
    summary_describe(&save->summary, game);
    if (!(current ? append(save, game, &text) : write_whole(save, game, &text)) ||
        !label_write(save->stem.text, &save->summary, game, save->bookmark))
        close_if_open(&save->file);
    buffer_free(&text);
    return save_is_written(save);
}

bool save_is_written(const struct save *save)
{
    return save->file >= 0;
}

void save_close(struct save *save, enum save_fate fate)
{
    const struct path file = path_add(save->stem.text, ".save");
    const struct path replay = path_add(save->stem.text, ".replay");
    if (fate == SAVE_FINISH)
        rename(file.text, replay.text);
    if (fate == SAVE_DISCARD) {
        if (!disk_has(replay.text))
            unlink(path_add(save->stem.text, ".label").text);
        unlink(file.text);
    }
    close_if_open(&save->file);
    close_if_open(&save->lock);
}

/* Returns the path of the save if there is one, or else that of the replay. */
static struct path file_of(const char *stem)
{
    const struct path save = path_add(stem, ".save");
    return disk_has(save.text) ? save : path_add(stem, ".replay");
}

bool save_reopen(const char *stem)
{
    return rename(file_of(stem).text, path_add(stem, ".save").text) == 0;
}

void save_sync(const char *stem)
{
    disk_sync(file_of(stem).text);
    disk_sync(path_add(stem, ".label").text);
    disk_sync_name(stem);
}

bool save_read_text(const char *file, struct buffer *text, struct fault *fault)
{
    if (file && looks_like_code(span_of(file))) {
        buffer_add(text, span_of(file));
        return true;
    }
    if (file ? disk_read(file, GAME_FILE_MAX_BYTES, text)
             : disk_read_from(STDIN_FILENO, GAME_FILE_MAX_BYTES, text))
        return true;
    return fault_at(fault, 0, "%s",
                    errno == EFBIG ? "the file is larger than 8 MiB" : strerror(errno));
}

static bool check_title(const char *title, struct lines lines, struct fault *fault)
{
    if (text_width(title) <= TITLE_MOST_COLUMNS && strcmp(phrase("%s", title).text, title) == 0)
        return true;
    int line = 0;
    while (line == 0 && lines_next(&lines))
        line = span_is(span_word(&lines.rest), "title") ? lines.number : 0;
    return fault_at(fault, line,
                    "title needs " TITLE_EXPECTED
                    ", in UTF-8 with no control codes or joined emoji");
}

struct game *save_parse(struct span text, struct fault *fault)
{
    struct lines first = lines_of(text);
    const bool is_code = lines_next(&first) && looks_like_code(first.rest);
    struct game *game = is_code ? read_code(first.rest, fault) : old_read_game(text, fault);
    if (!game || check_title(game->setup.deal.title, lines_of(text), fault))
        return game;
    game_free(game);
    return NULL;
}

struct game *save_load(const char *file, struct fault *fault)
{
    struct buffer text = {0};
    struct game *game =
        save_read_text(file, &text, fault) ? save_parse(buffer_span(&text), fault) : NULL;
    buffer_free(&text);
    return game;
}

static struct buffer read_head(const char *file)
{
    enum { MOST_BOARD_BYTES = 1 << 15 };
    struct buffer head = {0};
    disk_read(file, MOST_BOARD_BYTES, &head);
    return head;
}

bool save_read_deal(const char *file, struct deal *deal)
{
    struct buffer head = read_head(file);
    const bool read = old_read_deal(buffer_span(&head), deal);
    buffer_free(&head);
    return read;
}

bool save_is_for_later_version(const char *file)
{
    struct buffer head = read_head(file);
    const bool later = read_version(buffer_span(&head)) > GAME_FILE_VERSION;
    buffer_free(&head);
    return later;
}
