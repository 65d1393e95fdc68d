#include "arcade/files/fields.h"

#include "arcade/files/chronicle.h"

#include <dirent.h>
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
static void write_deeds(struct buffer *out, int number, const struct field_log *log,
                        const struct roster *roster)
{
    for (int i = 0; i < log->day_count; i++) {
        const struct day_of_work *work = &log->days[i];
        const struct deed deed = {work->day * SECONDS_A_DAY,        DEED_FIELD,  category_at(0),
                                  log->game->id + (uint64_t)number, work->tiles, 0};
        chronicle_write(out, deed, work->player, roster);
    }
}

bool fields_store_deeds(const struct arcade *arcade, int number, const struct field_log *log)
{
    struct roster roster = roster_read(arcade->folder.text);
    struct buffer deeds = {0};
    write_deeds(&deeds, number, log, &roster);
    const bool is_stored = chronicle_store(arcade->folder.text, buffer_span(&deeds));
    buffer_free(&deeds);
    roster_free(&roster);
    return is_stored;
}

void fields_write_deeds(struct buffer *out, const struct arcade *arcade,
                        struct field_reader *reader, const struct roster *roster)
{
    const int number = fields_latest(arcade);
    const struct path file = fields_file(arcade, number);
    const enum tail_news news = tail_check(&reader->tail, file.text);
    if (news == TAIL_REPLACED || news == TAIL_MISSING) {
        field_log_free(&reader->log);
        tail_open(&reader->tail, file.text);
    }
    struct buffer text = {0};
    tail_read(&reader->tail, &text);
    field_log_read(&reader->log, buffer_span(&text));
    buffer_free(&text);
    write_deeds(out, number, &reader->log, roster);
}

void field_reader_free(struct field_reader *reader)
{
    field_log_free(&reader->log);
    tail_close(&reader->tail);
}
