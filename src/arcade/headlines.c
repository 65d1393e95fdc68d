#include "arcade/headlines.h"

#include <stdlib.h>
#include <string.h>

#include "play/records.h"
#include "store/arcade/fields.h"
#include "store/arcade/leaderboard.h"

/* An absence is the part of the event log that a returning guest has missed. */
struct absence {
    const struct player *player;
    const struct event_log *event_log;
    int first_unseen; /* This entry follows the guest's last visit. */
    /* `visit` is all zeros if the last visit is older than the event log. */
    struct log_entry visit;
};

static struct absence absence_of(const struct player *player)
{
    const struct event_log *event_log = news_event_log(player);
    for (int i = event_log->logged_count - 1; i >= 0; i--) {
        const struct log_entry *entry = &event_log->entries[i];
        if ((entry->kind == ENTRY_VISIT || entry->kind == ENTRY_DROPPED) &&
            event_log->actors[entry->actor].player == player->arcade->player)
            return (struct absence){player, event_log, i + 1, *entry};
    }
    return (struct absence){player, event_log, 0, {0}};
}

static const struct actor *actor_of(const struct absence *absence, const struct log_entry *entry)
{
    return &absence->event_log->actors[entry->actor];
}

static bool is_own(const struct absence *absence, const struct log_entry *entry)
{
    return actor_of(absence, entry)->player == absence->player->arcade->player;
}

/* Races and fields reach the event log late, so they go by their dates and not by their lines. */
static bool is_unseen(const struct absence *absence, const struct log_entry *entry)
{
    /* A race is dated only to the minute. */
    enum { RACE_DOUBT_SECONDS = 59 };
    if (is_own(absence, entry))
        return false;
    if (entry->kind == ENTRY_CLEARED)
        return entry->id > absence->visit.id ||
               (entry->id == absence->visit.id && absence->visit.number < 100);
    if (entry->kind == ENTRY_RACE || entry->kind == ENTRY_FIELD)
        return entry->seconds + (entry->kind == ENTRY_RACE ? RACE_DOUBT_SECONDS : 0) >=
               absence->visit.seconds;
    return entry - absence->event_log->entries >= absence->first_unseen;
}

static bool is_public_win(const struct absence *absence, const struct log_entry *entry)
{
    return entry->kind == ENTRY_WIN && actor_of(absence, entry)->nickname.text[0] &&
           !actor_of(absence, entry)->is_private;
}

static void add(struct headlines *headlines, enum headline_kind kind, struct news_item item)
{
    if (headlines->count < MOST_HEADLINES)
        headlines->all[headlines->count++] = (struct headline){kind, item};
}

static bool is_above_own(const struct absence *absence, const struct log_entry *win)
{
    const struct arcade *arcade = absence->player->arcade;
    const struct leaderboard board =
        leaderboard_read(arcade->folder.text, win->category, win->seconds / SECONDS_A_DAY);
    bool is_above = false;
    for (const struct leader *leader = board.leaders; leader < board.leaders + board.count;
         leader++) {
        if (strcmp(leader->nickname.text, arcade->nickname.text) == 0)
            return is_above && !leader->lost;
        is_above |= leader->replay == win->id;
    }
    return false;
}

/* Only a few leaderboards are read, so that a crowd does not hold up the first frame. */
static void add_beaten(struct headlines *headlines, const struct absence *absence)
{
    enum { MOST_BOARDS = 12 };
    const struct event_log *event_log = absence->event_log;
    for (int i = event_log->logged_count - 1, boards = 0;
         i >= absence->first_unseen && boards < MOST_BOARDS; i--) {
        const struct log_entry *entry = &event_log->entries[i];
        if (!is_public_win(absence, entry) || is_own(absence, entry) ||
            records_tally(absence->player, entry->category)->won == 0)
            continue;
        boards++;
        if (is_above_own(absence, entry)) {
            add(headlines, HEADLINE_BEATEN, (struct news_item){*entry, *actor_of(absence, entry)});
            return;
        }
    }
}

static struct week week_as_left(const struct absence *absence, uint64_t today)
{
    struct event_log before = *absence->event_log;
    before.entries = allocate((size_t)before.count, sizeof *before.entries);
    before.count = 0;
    for (int i = 0; i < absence->event_log->count; i++)
        if (!is_unseen(absence, &absence->event_log->entries[i]))
            before.entries[before.count++] = absence->event_log->entries[i];
    const struct week week = week_of(&before, today, absence->player->arcade->player);
    free(before.entries);
    return week;
}

static int points_in(const struct week *week, const struct nickname *nickname)
{
    for (int i = 0; i < week->count; i++)
        if (strcmp(week->rows[i].nickname.text, nickname->text) == 0)
            return week->rows[i].points;
    return 0;
}

/* If several rivals have passed the guest, the headline names the nearest. */
static void add_passed(struct headlines *headlines, const struct absence *absence, uint64_t today)
{
    const struct arcade *arcade = absence->player->arcade;
    const struct week now = week_of(absence->event_log, today, arcade->player);
    const struct week before = week_as_left(absence, today);
    const int own = points_in(&now, &arcade->nickname);
    for (int i = now.count - 1; i >= 0 && own > 0; i--) {
        const struct week_row *row = &now.rows[i];
        if (row->points > own &&
            points_in(&before, &row->nickname) <= points_in(&before, &arcade->nickname)) {
            add(headlines, HEADLINE_PASSED,
                (struct news_item){.entry.number = row->points, .actor.nickname = row->nickname});
            break;
        }
    }
    free(before.rows);
    free(now.rows);
}

static void add_puzzle(struct headlines *headlines, const struct absence *absence, uint64_t today)
{
    const struct category *puzzle = category_of_daily(DAILY_PUZZLE);
    const struct log_entry *best = NULL;
    for (int i = absence->first_unseen; i < absence->event_log->logged_count; i++) {
        const struct log_entry *entry = &absence->event_log->entries[i];
        if (is_public_win(absence, entry) && !is_own(absence, entry) && entry->category == puzzle &&
            entry->seconds / SECONDS_A_DAY == today && (!best || entry->number < best->number))
            best = entry;
    }
    const struct headline *beaten = headlines_find(headlines, HEADLINE_BEATEN);
    if (best && !(beaten && beaten->item.entry.id == best->id))
        add(headlines, HEADLINE_PUZZLE, (struct news_item){*best, *actor_of(absence, best)});
}

/* Returns the latest other guest to be seen at work in the field, or one with no name. */
static struct actor latest_worker(const struct absence *absence)
{
    const struct field_log *log = &absence->player->latest_field->log;
    const struct worker *latest = NULL;
    for (const struct worker *worker = log->workers; worker < log->workers + log->count; worker++)
        if (worker->tiles > 0 &&
            field_player_of(worker->player) != absence->player->arcade->player &&
            (!latest || worker->last_line > latest->last_line))
            latest = worker;
    for (int i = 0; latest && i < absence->event_log->actor_count; i++)
        if (absence->event_log->actors[i].player == latest->player &&
            !absence->event_log->actors[i].is_private)
            return absence->event_log->actors[i];
    return (struct actor){0};
}

static void add_field(struct headlines *headlines, const struct absence *absence)
{
    const struct field_reader *field = absence->player->latest_field;
    const struct log_entry *cleared = NULL;
    bool is_worked = false;
    for (const struct log_entry *entry = absence->event_log->entries;
         entry < absence->event_log->entries + absence->event_log->count; entry++) {
        if (entry->kind == ENTRY_CLEARED && is_unseen(absence, entry))
            cleared = entry;
        is_worked |= entry->kind == ENTRY_FIELD && is_unseen(absence, entry);
    }
    const struct log_entry progress = {
        .id = (uint64_t)field_log_number(&field->log, field->file_number),
        .number = field_log_percent(&field->log)};
    if (cleared)
        add(headlines, HEADLINE_FIELD_CLEARED, (struct news_item){.entry = *cleared});
    else if (is_worked && progress.number > 0 &&
             (progress.id != absence->visit.id || progress.number != absence->visit.number))
        add(headlines, HEADLINE_FIELD_WORKED, (struct news_item){progress, latest_worker(absence)});
}

static bool has_last_week(const struct absence *absence, uint64_t today)
{
    const uint64_t monday = monday_of(today);
    if (absence->visit.seconds / SECONDS_A_DAY >= monday)
        return false;
    const struct week last =
        week_of(absence->event_log, monday - 1, absence->player->arcade->player);
    free(last.rows);
    return last.count > 0;
}

struct headlines headlines_for(const struct player *player)
{
    struct headlines headlines = {.count = 0};
    if (!player->arcade)
        return headlines;
    const struct absence absence = absence_of(player);
    if (absence.first_unseen == 0 && !player->arcade->nickname.text[0]) {
        for (int kind = HEADLINE_TRY_PUZZLE; kind <= HEADLINE_TRY_FRIENDS; kind++)
            add(&headlines, (enum headline_kind)kind, (struct news_item){0});
        return headlines;
    }

    enum { SHORT_WHILE_SECONDS = 3600 };
    headlines.was_in_field = absence.visit.kind == ENTRY_DROPPED &&
                             player->now.seconds - absence.visit.seconds < SHORT_WHILE_SECONDS;

    const uint64_t today = moment_day(player->now);
    add_beaten(&headlines, &absence);
    add_passed(&headlines, &absence, today);
    add_puzzle(&headlines, &absence, today);
    add_field(&headlines, &absence);
    if (has_last_week(&absence, today))
        add(&headlines, HEADLINE_LAST_WEEK, (struct news_item){0});
    return headlines;
}

const struct headline *headlines_find(const struct headlines *headlines, enum headline_kind kind)
{
    for (int i = 0; i < headlines->count; i++)
        if (headlines->all[i].kind == kind)
            return &headlines->all[i];
    return NULL;
}
