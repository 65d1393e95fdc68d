#include "store/arcade/presence.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* All lines have the same length, so that one write replaces a line and disturbs no other. */
enum { LINE_BYTES = 256, MOST_BYTES = 1 << 28 };

static const char *const doing_names[] = {"menu", "game",      "lesson", "watching",
                                          "race", "standings", "field",  "private"};
static const char *const view_names[] = {"hidden", "shown"};

static struct path table_of(const struct arcade *arcade)
{
    return path_add(arcade->folder.text, "/live/guests");
}

void presence_write(const struct arcade *arcade, const struct presence *presence)
{
    char line[LINE_BYTES + 1] = "";
    if (presence->nickname.text[0])
        snprintf(line, sizeof line, "%s %s %s@%d %s", doing_names[presence->doing],
                 presence->category->key, view_names[presence->in_view], presence->cursor,
                 presence->nickname.text);
    memset(line + strlen(line), ' ', LINE_BYTES - strlen(line));
    line[LINE_BYTES - 1] = '\n';
    const int file = disk_open(table_of(arcade).text, 0);
    if (file < 0)
        return;
    /* If this fails the guest is not listed, and plays on. */
    if (lseek(file, (off_t)arcade->seat * LINE_BYTES, SEEK_SET) >= 0)
        disk_write_to(file, (struct span){line, LINE_BYTES});
    close(file);
}

bool presence_parse(struct span line, struct presence *presence)
{
    const int doing = span_find(span_word(&line), doing_names, COUNT_OF(doing_names));
    presence->category = category_named(span_word(&line));
    if (doing < 0 || !presence->category)
        return false;
    presence->doing = (enum doing)doing;
    struct span cursor = span_word(&line);
    struct span view = cursor;
    span_split(&cursor, "@", &view);
    presence->in_view = span_is(view, view_names[true]);
    presence->cursor = 0;
    span_int(cursor, 0, SEEK_MAX_TILES - 1, &presence->cursor);
    return !nickname_make(line, &presence->nickname);
}

static bool read_line(const struct arcade *arcade, int seat, const char *line,
                      struct presence *presence)
{
    presence->seat = seat;
    return disk_lock_within(arcade->seats_file, seat, 1).l_type != F_UNLCK &&
           presence_parse((struct span){line, LINE_BYTES - 1}, presence);
}

bool presence_read(const struct arcade *arcade, int seat, struct presence *presence)
{
    char line[LINE_BYTES];
    const int file = open(table_of(arcade).text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool whole = pread(file, line, LINE_BYTES, (off_t)seat * LINE_BYTES) == LINE_BYTES;
    close(file);
    return whole && read_line(arcade, seat, line, presence);
}

struct presence_list presence_list(const struct arcade *arcade, enum doing doing)
{
    struct buffer text = {0};
    disk_read(table_of(arcade).text, MOST_BYTES, &text);
    const size_t seats = text.length / LINE_BYTES;
    struct presence_list list = {.guests = allocate(seats, sizeof *list.guests)};
    for (size_t seat = 0; seat < seats; seat++)
        if (doing == DOING_ANYTHING || strncmp(text.text + seat * LINE_BYTES, doing_names[doing],
                                               strlen(doing_names[doing])) == 0)
            list.count += read_line(arcade, (int)seat, text.text + seat * LINE_BYTES,
                                    &list.guests[list.count]);
    buffer_free(&text);
    return list;
}

struct path presence_game_file(const struct arcade *arcade, int seat)
{
    return path_add(arcade->folder.text, "/live/%d.game", seat);
}

void presence_link_game(const struct arcade *arcade, const char *file_in_arcade)
{
    const struct path link = presence_game_file(arcade, arcade->seat);
    const struct path draft = path_add(link.text, DISK_DRAFT_SUFFIX);
    const struct path target = path_add("..", "%s", file_in_arcade + strlen(arcade->folder.text));
    unlink(draft.text);
    if (symlink(target.text, draft.text) == 0)
        rename(draft.text, link.text);
}

static struct path audience_of(const struct arcade *arcade, int seat)
{
    return path_add(arcade->folder.text, "/live/%d.audience", seat);
}

int presence_join_audience(const struct arcade *arcade, int seat)
{
    const int file = disk_open(audience_of(arcade, seat).text, 0);
    if (file >= 0)
        disk_try_lock(file, arcade->seat);
    return file;
}

/* The system may name any lock in a range, so the range is narrowed until none lies before. */
static off_t first_lock_from(int file, off_t start)
{
    off_t first = -1;
    struct flock lock = disk_lock_within(file, start, 0);
    while (lock.l_type != F_UNLCK) {
        first = lock.l_start;
        if (first <= start)
            return start;
        lock = disk_lock_within(file, start, first - start);
    }
    return first;
}

int presence_count_audience(const struct arcade *arcade)
{
    const int file = open(audience_of(arcade, arcade->seat).text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    int count = 0;
    for (off_t seat = first_lock_from(file, 0); seat >= 0 && count < arcade->limits.seats;
         seat = first_lock_from(file, seat + 1))
        count++;
    close(file);
    return count;
}
