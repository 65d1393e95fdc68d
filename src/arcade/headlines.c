#include "arcade/headlines.h"

#include <stdlib.h>
#include <string.h>

#include "play/records.h"
#include "store/arcade/fields.h"
#include "store/arcade/leaderboard.h"

/* The chronicle, as one guest comes back to it. */
struct absence {
    const struct player *player;
    const struct chronicle *chronicle;
    int first_unseen;  /* This deed follows the guest's last visit. */
    struct deed visit; /* This is all zeros if that visit is older than the chronicle. */
};

static struct absence absence_of(const struct player *player)
{
    const struct chronicle *chronicle = news_chronicle(player);
    for (int i = chronicle->logged_count - 1; i >= 0; i--) {
        const struct deed *deed = &chronicle->deeds[i];
        if (deed->kind == DEED_VISIT &&
            chronicle->doers[deed->doer].player == player->arcade->player)
            return (struct absence){player, chronicle, i + 1, *deed};
    }
    return (struct absence){player, chronicle, 0, {0}};
}

static const struct doer *doer_of(const struct absence *absence, const struct deed *deed)
{
    return &absence->chronicle->doers[deed->doer];
}

static bool is_own(const struct absence *absence, const struct deed *deed)
{
    return doer_of(absence, deed)->player == absence->player->arcade->player;
}

/* Races and fields reach the chronicle late, so they go by their dates and not by their lines. */
static bool is_unseen(const struct absence *absence, const struct deed *deed)
{
    /* A race is dated only to the minute. */
    enum { RACE_DOUBT_SECONDS = 59 };
    if (is_own(absence, deed))
        return false;
    if (deed->kind == DEED_CLEARED)
        return deed->id > absence->visit.id ||
               (deed->id == absence->visit.id && absence->visit.number < 100);
    if (deed->kind == DEED_RACE || deed->kind == DEED_FIELD)
        return deed->seconds + (deed->kind == DEED_RACE ? RACE_DOUBT_SECONDS : 0) >=
               absence->visit.seconds;
    return deed - absence->chronicle->deeds >= absence->first_unseen;
}

static bool is_public_win(const struct absence *absence, const struct deed *deed)
{
    return deed->kind == DEED_WIN && doer_of(absence, deed)->nickname.text[0] &&
           !doer_of(absence, deed)->is_private;
}

static void add(struct headlines *headlines, enum headline_kind kind, struct news_item item)
{
    if (headlines->count < MOST_HEADLINES)
        headlines->all[headlines->count++] = (struct headline){kind, item};
}

static bool is_above_own(const struct absence *absence, const struct deed *win)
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
    const struct chronicle *chronicle = absence->chronicle;
    for (int i = chronicle->logged_count - 1, boards = 0;
         i >= absence->first_unseen && boards < MOST_BOARDS; i--) {
        const struct deed *deed = &chronicle->deeds[i];
        if (!is_public_win(absence, deed) || is_own(absence, deed) ||
            records_tally(absence->player, deed->category)->won == 0)
            continue;
        boards++;
        if (is_above_own(absence, deed)) {
            add(headlines, HEADLINE_BEATEN, (struct news_item){*deed, *doer_of(absence, deed)});
            return;
        }
    }
}

static struct week week_as_left(const struct absence *absence, uint64_t today)
{
    struct chronicle before = *absence->chronicle;
    before.deeds = allocate((size_t)before.count, sizeof *before.deeds);
    before.count = 0;
    for (int i = 0; i < absence->chronicle->count; i++)
        if (!is_unseen(absence, &absence->chronicle->deeds[i]))
            before.deeds[before.count++] = absence->chronicle->deeds[i];
    const struct week week = week_of(&before, today, absence->player->arcade->player);
    free(before.deeds);
    return week;
}

static int points_in(const struct week *week, const struct nickname *nickname)
{
    for (int i = 0; i < week->count; i++)
        if (strcmp(week->rows[i].nickname.text, nickname->text) == 0)
            return week->rows[i].points;
    return 0;
}

/* Of several who have passed the guest, it names the nearest. */
static void add_passed(struct headlines *headlines, const struct absence *absence, uint64_t today)
{
    const struct arcade *arcade = absence->player->arcade;
    const struct week now = week_of(absence->chronicle, today, arcade->player);
    const struct week before = week_as_left(absence, today);
    const int own = points_in(&now, &arcade->nickname);
    for (int i = now.count - 1; i >= 0 && own > 0; i--) {
        const struct week_row *row = &now.rows[i];
        if (row->points > own &&
            points_in(&before, &row->nickname) <= points_in(&before, &arcade->nickname)) {
            add(headlines, HEADLINE_PASSED,
                (struct news_item){.deed.number = row->points, .doer.nickname = row->nickname});
            break;
        }
    }
    free(before.rows);
    free(now.rows);
}

static void add_puzzle(struct headlines *headlines, const struct absence *absence, uint64_t today)
{
    const struct category *puzzle = category_of_daily(DAILY_PUZZLE);
    const struct deed *best = NULL;
    for (int i = absence->first_unseen; i < absence->chronicle->logged_count; i++) {
        const struct deed *deed = &absence->chronicle->deeds[i];
        if (is_public_win(absence, deed) && !is_own(absence, deed) && deed->category == puzzle &&
            deed->seconds / SECONDS_A_DAY == today && (!best || deed->number < best->number))
            best = deed;
    }
    const struct headline *beaten = headlines_find(headlines, HEADLINE_BEATEN);
    if (best && !(beaten && beaten->item.deed.id == best->id))
        add(headlines, HEADLINE_PUZZLE, (struct news_item){*best, *doer_of(absence, best)});
}

static void add_field(struct headlines *headlines, const struct absence *absence)
{
    const struct field_reader *field = absence->player->latest_field;
    const struct deed *cleared = NULL;
    bool is_worked = false;
    for (const struct deed *deed = absence->chronicle->deeds;
         deed < absence->chronicle->deeds + absence->chronicle->count; deed++) {
        if (deed->kind == DEED_CLEARED && is_unseen(absence, deed))
            cleared = deed;
        is_worked |= deed->kind == DEED_FIELD && is_unseen(absence, deed);
    }
    const struct deed progress = {.id = (uint64_t)field_log_number(&field->log, field->file_number),
                                  .number = field_log_percent(&field->log)};
    if (cleared)
        add(headlines, HEADLINE_FIELD_CLEARED, (struct news_item){.deed = *cleared});
    else if (is_worked &&
             (progress.id != absence->visit.id || progress.number != absence->visit.number))
        add(headlines, HEADLINE_FIELD_WORKED, (struct news_item){.deed = progress});
}

static bool has_last_week(const struct absence *absence, uint64_t today)
{
    const uint64_t monday = monday_of(today);
    if (absence->visit.seconds / SECONDS_A_DAY >= monday)
        return false;
    const struct week last =
        week_of(absence->chronicle, monday - 1, absence->player->arcade->player);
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
