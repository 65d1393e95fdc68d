#include "store/arcade/fields.h"

#include "store/arcade/event_log.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

struct path fields_file(const struct arcade *arcade, int number)
{
    return path_add(arcade->folder.text, "/field/%d", number);
}

int fields_latest(const struct arcade *arcade)
{
    DIR *folder = opendir(path_add(arcade->folder.text, "/field").text);
    if (!folder)
        return 0;
    int latest = 0;
    int number = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (span_int(span_of(entry->d_name), 1, INT32_MAX - 1, &number))
            latest = larger(latest, number);
    rewinddir(folder);
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (latest > 2 && span_int(span_of(entry->d_name), 1, latest - 2, &number))
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    return latest;
}

bool fields_create(const struct arcade *arcade, int number, struct span text)
{
    const struct path draft = path_add(arcade->folder.text, "/field/draft-%d", arcade->seat);
    const bool made = disk_replace(draft.text, text, DISK_QUICK) &&
                      link(draft.text, fields_file(arcade, number).text) == 0;
    unlink(draft.text);
    return made;
}

/* One board may run through several logs, and each needs an id of its own. */
static void write_entries(struct buffer *out, int number, const struct field_log *log,
                          const struct roster *roster)
{
    for (int i = 0; i < log->day_count; i++) {
        const struct day_of_work *work = &log->days[i];
        const struct log_entry entry = {work->seconds,  ENTRY_FIELD,
                                        category_at(0), log->game->id + (uint64_t)number,
                                        work->tiles,    0};
        event_log_write(out, entry, work->player, roster);
    }
    if (field_log_is_cleared(log)) {
        const struct log_entry cleared = {
            log->moved_at,          ENTRY_CLEARED,
            category_at(0),         (uint64_t)field_log_number(log, number),
            field_log_seconds(log), 0};
        event_log_write(out, cleared, 0, roster);
    }
}

bool fields_store_entries(const struct arcade *arcade, int number, const struct field_log *log)
{
    struct roster roster = roster_read(arcade->folder.text);
    struct buffer entries = {0};
    write_entries(&entries, number, log, &roster);
    const bool is_stored = event_log_store(arcade->folder.text, buffer_span(&entries));
    buffer_free(&entries);
    roster_free(&roster);
    return is_stored;
}

void field_reader_catch_up(struct field_reader *reader, const struct arcade *arcade)
{
    reader->file_number = fields_latest(arcade);
    const struct path file = fields_file(arcade, reader->file_number);
    const enum tail_news news = tail_check(&reader->tail, file.text);
    if (news == TAIL_REPLACED || news == TAIL_MISSING) {
        field_log_free(&reader->log);
        tail_open(&reader->tail, file.text);
    }
    struct buffer text = {0};
    tail_read(&reader->tail, &text);
    field_log_read(&reader->log, buffer_span(&text));
    buffer_free(&text);
}

void fields_write_entries(struct buffer *out, const struct arcade *arcade,
                          struct field_reader *reader, const struct roster *roster)
{
    field_reader_catch_up(reader, arcade);
    write_entries(out, reader->file_number, &reader->log, roster);
}

bool fields_take_off_flags(const struct arcade *arcade, uint64_t player)
{
    struct field_reader *reader = allocate(1, sizeof *reader);
    field_reader_catch_up(reader, arcade);
    const struct game *game = reader->log.game;
    struct buffer lines = {0};
    for (int tile = 0; game && tile < setup_target_count(&game->setup); tile++)
        if (game->seek.marks[tile] == SEEK_FLAGGED &&
            field_player_of(reader->log.makers[tile]) == player)
            field_write_event(&lines, 0, FIELD_UNFLAG, tile, 0);
    const bool is_done =
        lines.length == 0 ||
        disk_append(fields_file(arcade, reader->file_number).text, buffer_span(&lines));
    buffer_free(&lines);
    field_reader_free(reader);
    free(reader);
    return is_done;
}

void field_reader_free(struct field_reader *reader)
{
    field_log_free(&reader->log);
    tail_close(&reader->tail);
}
