#include "store/arcade/event_log.h"

#include "store/arcade/log_line.h"
#include "store/arcade/members.h"
#include "text/text.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const entry_names[] = {"visit",   "dropped", "win",  "first",
                                          "cleared", "daily",   "race", "field"};

static struct path file_of(const char *arcade, uint64_t day)
{
    return path_add(arcade, "/log/%s", stored_date_of(monday_of(day)).text);
}

struct entry_write {
    struct pending_write write;
    enum entry_kind kind;
};

static bool append(struct pending_write *write)
{
    return disk_append(write->path.text, buffer_span(&write->text));
}

static void write_entry(struct buffer *out, struct log_entry entry, struct span actor)
{
    buffer_print(out, "%" PRIu64 " %s %s %" PRIu64 " %d %.*s\n", entry.seconds,
                 entry_names[entry.kind], entry.category->key, entry.id, entry.number,
                 (int)actor.length, actor.start);
}

void event_log_add(const struct arcade *arcade, struct pending *pending, struct log_entry entry,
                   int64_t due_at)
{
    const struct path file = file_of(arcade->folder.text, entry.seconds / SECONDS_A_DAY);
    struct entry_write *line = pending_add(pending, sizeof *line, append, file.text, due_at);
    line->kind = entry.kind;
    write_entry(&line->write.text, entry,
                span_of(member_key(arcade->folder.text, arcade->home.text)));
}

void event_log_flush(struct pending *pending, int64_t now_ms)
{
    pending_work(pending, now_ms, append);
}

bool event_log_owes_points(const struct pending *pending)
{
    for (const struct pending_write *write = pending->first; write; write = write->next)
        if (write->attempt == append && ((const struct entry_write *)write)->kind >= ENTRY_DAILY)
            return true;
    return false;
}

/* Only the roster tells a player's folder, so one who has no nickname yet goes by their number. */
void event_log_write(struct buffer *out, struct log_entry entry, uint64_t player,
                     const struct roster *roster)
{
    const struct roster_line *line = roster_find(roster, player);
    const struct phrase digits = phrase("%0*" PRIu64, LOG_PLAYER_DIGITS, player);
    write_entry(out, entry, line ? line->key : span_of(digits.text));
}

static uint64_t player_named(struct span actor)
{
    uint64_t player;
    return log_line_parse_player(actor, &player) ? player : player_number(actor);
}

bool event_log_store(const char *arcade, struct span text)
{
    for (struct span line; span_split(&text, "\n", &line);) {
        const struct span with_newline = {line.start, line.length + 1};
        uint64_t seconds;
        if (span_u64(span_word(&line), &seconds) &&
            !disk_append(file_of(arcade, seconds / SECONDS_A_DAY).text, with_newline))
            return false;
    }
    return true;
}

static void keep(struct event_log *event_log, struct log_entry entry, uint64_t player)
{
    int *likely = &event_log->likely_actors[player % COUNT_OF(event_log->likely_actors)];
    if (*likely < event_log->actor_count && event_log->actors[*likely].player == player)
        entry.actor = *likely;
    while (entry.actor < event_log->actor_count && event_log->actors[entry.actor].player != player)
        entry.actor++;
    *likely = entry.actor;
    if (entry.actor == event_log->actor_count) {
        event_log->actors = reserve(event_log->actors, &event_log->actor_capacity,
                                    (size_t)entry.actor + 1, sizeof *event_log->actors);
        event_log->actors[event_log->actor_count++] = (struct actor){.player = player};
        event_log->roster_bytes = 0;
    }
    event_log->entries = reserve(event_log->entries, &event_log->capacity,
                                 (size_t)event_log->count + 1, sizeof entry);
    event_log->entries[event_log->count++] = entry;
}

void event_log_read(struct event_log *event_log, struct span text)
{
    for (struct lines lines = lines_of(text); lines_next(&lines);) {
        struct log_line line;
        if (!log_line_parse(lines.rest, entry_names, COUNT_OF(entry_names), &line))
            continue;
        struct log_entry entry = {.seconds = line.time, .kind = (enum entry_kind)line.event};
        entry.category = category_named(span_word(&line.rest));
        if (entry.category && span_u64(span_word(&line.rest), &entry.id) &&
            span_int(span_word(&line.rest), 0, INT32_MAX, &entry.number))
            keep(event_log, entry, player_named(line.rest));
    }
}

/*
 * In versions 1.1 and 1.2, wins and visits had a short file each, with lines of the form "SECONDS
 * game|race CATEGORY MS NICKNAME".
 */
static void read_old_file(struct event_log *event_log, const char *arcade, enum entry_kind kind)
{
    enum { MOST_BYTES = 1 << 16 };
    struct buffer text = {0};
    disk_read(path_add(arcade, kind == ENTRY_VISIT ? "/visits" : "/news").text, MOST_BYTES, &text);
    struct roster roster = text.length > 0 ? roster_read(arcade) : (struct roster){0};
    for (struct lines lines = lines_of(buffer_span(&text)); lines_next(&lines);) {
        struct log_entry entry = {0};
        span_u64(span_word(&lines.rest), &entry.seconds);
        entry.kind = span_is(span_word(&lines.rest), "race") ? ENTRY_RACE_WIN : kind;
        entry.category = category_named(span_word(&lines.rest));
        span_int(span_word(&lines.rest), 0, INT32_MAX, &entry.number);
        const struct roster_line *owner = roster_find_owner(&roster, lines.rest);
        if (entry.category && owner)
            keep(event_log, entry, owner->player);
    }
    roster_free(&roster);
    buffer_free(&text);
}

static void name_actors(struct event_log *event_log, const char *arcade)
{
    if (disk_size(roster_file(arcade).text) == event_log->roster_bytes)
        return;
    struct roster roster = roster_read(arcade);
    for (int i = 0; i < event_log->actor_count; i++)
        event_log->actors[i].nickname = roster_name(&roster, event_log->actors[i].player);
    event_log->roster_bytes = roster.text.length;
    roster_free(&roster);
}

static bool was_edited(const struct tail *tail, const char *path)
{
    const enum tail_news news = tail_check(tail, path);
    return tail->is_open && (news == TAIL_REPLACED || news == TAIL_MISSING);
}

void event_log_catch_up(struct event_log *event_log, const char *arcade, uint64_t today)
{
    const struct path last_week = file_of(arcade, today - DAYS_A_WEEK);
    const struct path this_week = file_of(arcade, today);
    event_log->count = event_log->logged_count;
    if (event_log->monday != monday_of(today) ||
        was_edited(&event_log->last_week, last_week.text) ||
        was_edited(&event_log->this_week, this_week.text)) {
        event_log_free(event_log);
        event_log->monday = monday_of(today);
        read_old_file(event_log, arcade, ENTRY_VISIT);
        read_old_file(event_log, arcade, ENTRY_WIN);
    }
    struct buffer text = {0};
    tail_follow(&event_log->last_week, last_week.text, &text);
    tail_follow(&event_log->this_week, this_week.text, &text);
    event_log_read(event_log, buffer_span(&text));
    buffer_free(&text);
    event_log->logged_count = event_log->count;
    name_actors(event_log, arcade);
}

void event_log_include(struct event_log *event_log, const char *arcade, struct span text)
{
    event_log_read(event_log, text);
    name_actors(event_log, arcade);
}

void event_log_free(struct event_log *event_log)
{
    tail_close(&event_log->last_week);
    tail_close(&event_log->this_week);
    free(event_log->entries);
    free(event_log->actors);
    *event_log = (struct event_log){0};
}
