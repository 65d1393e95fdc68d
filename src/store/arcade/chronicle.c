#include "store/arcade/chronicle.h"

#include "store/arcade/members.h"
#include "text/text.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const deed_names[] = {"visit", "win",  "first", "cleared",
                                         "daily", "race", "field"};

static struct path file_of(const char *arcade, uint64_t day)
{
    return path_add(arcade, "/log/%s", stored_date_of(monday_of(day)).text);
}

enum { PLAYER_DIGITS = 20 };

struct deed_write {
    struct pending_write write;
    enum deed_kind kind;
};

static bool append(struct pending_write *write)
{
    return disk_append(write->path.text, buffer_span(&write->text));
}

static void write_deed(struct buffer *out, struct deed deed, struct span doer)
{
    buffer_print(out, "%" PRIu64 " %s %s %" PRIu64 " %d %.*s\n", deed.seconds,
                 deed_names[deed.kind], deed.category->key, deed.id, deed.number, (int)doer.length,
                 doer.start);
}

void chronicle_add(const struct arcade *arcade, struct pending *pending, struct deed deed,
                   int64_t due_at)
{
    const struct path file = file_of(arcade->folder.text, deed.seconds / SECONDS_A_DAY);
    struct deed_write *line = pending_add(pending, sizeof *line, append, file.text, due_at);
    line->kind = deed.kind;
    write_deed(&line->write.text, deed,
               span_of(member_key(arcade->folder.text, arcade->home.text)));
}

void chronicle_flush(struct pending *pending, int64_t now_ms)
{
    pending_work(pending, now_ms, append);
}

bool chronicle_owes_points(const struct pending *pending)
{
    for (const struct pending_write *write = pending->first; write; write = write->next)
        if (write->attempt == append && ((const struct deed_write *)write)->kind >= DEED_DAILY)
            return true;
    return false;
}

/* Only the roster tells a player's folder, so one who has no nickname yet goes by their number. */
void chronicle_write(struct buffer *out, struct deed deed, uint64_t player,
                     const struct roster *roster)
{
    const struct roster_line *line = roster_find(roster, player);
    const struct phrase digits = phrase("%0*" PRIu64, PLAYER_DIGITS, player);
    write_deed(out, deed, line ? line->key : span_of(digits.text));
}

static uint64_t player_named(struct span doer)
{
    uint64_t player;
    return doer.length == PLAYER_DIGITS && span_u64(doer, &player) ? player : player_number(doer);
}

bool chronicle_store(const char *arcade, struct span text)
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

static void keep(struct chronicle *chronicle, struct deed deed, uint64_t player)
{
    int *likely = &chronicle->likely_doers[player % COUNT_OF(chronicle->likely_doers)];
    if (*likely < chronicle->doer_count && chronicle->doers[*likely].player == player)
        deed.doer = *likely;
    while (deed.doer < chronicle->doer_count && chronicle->doers[deed.doer].player != player)
        deed.doer++;
    *likely = deed.doer;
    if (deed.doer == chronicle->doer_count) {
        chronicle->doers = reserve(chronicle->doers, &chronicle->doer_capacity,
                                   (size_t)deed.doer + 1, sizeof *chronicle->doers);
        chronicle->doers[chronicle->doer_count++] = (struct doer){.player = player};
        chronicle->roster_bytes = 0;
    }
    chronicle->deeds =
        reserve(chronicle->deeds, &chronicle->capacity, (size_t)chronicle->count + 1, sizeof deed);
    chronicle->deeds[chronicle->count++] = deed;
}

void chronicle_read(struct chronicle *chronicle, struct span text)
{
    for (struct lines lines = lines_of(text); lines_next(&lines);) {
        struct deed deed = {0};
        const bool is_dated = span_u64(span_word(&lines.rest), &deed.seconds);
        const int kind = span_find(span_word(&lines.rest), deed_names, COUNT_OF(deed_names));
        deed.kind = (enum deed_kind)larger(kind, 0);
        deed.category = category_named(span_word(&lines.rest));
        if (is_dated && kind >= 0 && deed.category && span_u64(span_word(&lines.rest), &deed.id) &&
            span_int(span_word(&lines.rest), 0, INT32_MAX, &deed.number))
            keep(chronicle, deed, player_named(lines.rest));
    }
}

/* In 1.1 and 1.2, wins and visits had a short file each, with lines of "SECONDS game|race HEADING
 * MS NICKNAME". */
static void read_old_file(struct chronicle *chronicle, const char *arcade, enum deed_kind kind)
{
    enum { MOST_BYTES = 1 << 16 };
    struct buffer text = {0};
    disk_read(path_add(arcade, kind == DEED_VISIT ? "/visits" : "/news").text, MOST_BYTES, &text);
    struct roster roster = text.length > 0 ? roster_read(arcade) : (struct roster){0};
    for (struct lines lines = lines_of(buffer_span(&text)); lines_next(&lines);) {
        struct deed deed = {0};
        span_u64(span_word(&lines.rest), &deed.seconds);
        deed.kind = span_is(span_word(&lines.rest), "race") ? DEED_FIRST : kind;
        deed.category = category_named(span_word(&lines.rest));
        span_int(span_word(&lines.rest), 0, INT32_MAX, &deed.number);
        const struct roster_line *owner = roster_find_owner(&roster, lines.rest);
        if (deed.category && owner)
            keep(chronicle, deed, owner->player);
    }
    roster_free(&roster);
    buffer_free(&text);
}

static void name_doers(struct chronicle *chronicle, const char *arcade)
{
    if (disk_size(roster_file(arcade).text) == chronicle->roster_bytes)
        return;
    struct roster roster = roster_read(arcade);
    for (int i = 0; i < chronicle->doer_count; i++)
        chronicle->doers[i].nickname = roster_name(&roster, chronicle->doers[i].player);
    chronicle->roster_bytes = roster.text.length;
    roster_free(&roster);
}

static bool was_edited(const struct tail *tail, const char *path)
{
    const enum tail_news news = tail_check(tail, path);
    return tail->is_open && (news == TAIL_REPLACED || news == TAIL_MISSING);
}

void chronicle_catch_up(struct chronicle *chronicle, const char *arcade, uint64_t today)
{
    const struct path last_week = file_of(arcade, today - DAYS_A_WEEK);
    const struct path this_week = file_of(arcade, today);
    chronicle->count = chronicle->logged_count;
    if (chronicle->monday != monday_of(today) ||
        was_edited(&chronicle->last_week, last_week.text) ||
        was_edited(&chronicle->this_week, this_week.text)) {
        chronicle_free(chronicle);
        chronicle->monday = monday_of(today);
        read_old_file(chronicle, arcade, DEED_VISIT);
        read_old_file(chronicle, arcade, DEED_WIN);
    }
    struct buffer text = {0};
    tail_follow(&chronicle->last_week, last_week.text, &text);
    tail_follow(&chronicle->this_week, this_week.text, &text);
    chronicle_read(chronicle, buffer_span(&text));
    buffer_free(&text);
    chronicle->logged_count = chronicle->count;
    name_doers(chronicle, arcade);
}

void chronicle_include(struct chronicle *chronicle, const char *arcade, struct span text)
{
    chronicle_read(chronicle, text);
    name_doers(chronicle, arcade);
}

void chronicle_free(struct chronicle *chronicle)
{
    tail_close(&chronicle->last_week);
    tail_close(&chronicle->this_week);
    free(chronicle->deeds);
    free(chronicle->doers);
    *chronicle = (struct chronicle){0};
}
