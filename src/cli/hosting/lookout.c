#include "cli/hosting/lookout.h"

#include "store/arcade/arcade.h"
#include "store/arcade/members.h"
#include "store/arcade/nicknames.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void announce_at_this_time(struct phrase news)
{
    char clock[8] = "";
    struct tm now;
    if (localtime_r(&(time_t){time(NULL)}, &now))
        strftime(clock, sizeof clock, "%H:%M", &now);
    printf("%s %s\n", clock, news.text);
}

static struct nickname name_of(const struct lookout *lookout, const struct visit *visit)
{
    struct roster roster = roster_read(lookout->ssh->arcade.text);
    const struct nickname nickname =
        roster_chosen_name(&roster, player_number(span_of(visit->key.text)));
    roster_free(&roster);
    return nickname.text[0] ? nickname : (struct nickname){"A new guest"};
}

/* `remove` ends a visit itself, but cannot find a guest who was on the way in at the time. */
static void check_visits(struct lookout *lookout)
{
    for (size_t i = lookout->visit_count; i-- > 0;) {
        struct visit *visit = &lookout->visits[i];
        const struct path home = path_add(lookout->ssh->arcade.text, "/%s", visit->key.text);
        const bool is_here = member_visitor(home.text) == visit->process;
        const bool is_removed = disk_has(member_removal(home.text).text);
        if (!is_here) {
            announce_at_this_time(phrase(is_removed ? "%s has been removed." : "%s has left.",
                                         name_of(lookout, visit).text));
            *visit = lookout->visits[--lookout->visit_count];
        } else if (is_removed && !visit->is_dismissed) {
            visit->is_dismissed = kill(visit->process, SIGTERM) == 0;
        }
    }
}

static void note_arrival(struct lookout *lookout, struct span rest)
{
    int process = 0;
    if (!span_int(span_word(&rest), 1, INT32_MAX, &process))
        return;
    const struct visit visit = {process, phrase("%.*s", (int)rest.length, rest.start), false};
    lookout->visits =
        reserve(lookout->visits, &lookout->visit_capacity, lookout->visit_count + 1, sizeof visit);
    lookout->visits[lookout->visit_count++] = visit;
    announce_at_this_time(phrase("%s has arrived.", name_of(lookout, &visit).text));
}

static bool take_start(struct span *line, const char *start)
{
    struct span rest = *line;
    struct span before;
    const bool starts = span_split(&rest, start, &before) && before.length == 0;
    *line = starts ? rest : *line;
    return starts;
}

/* Only sshd's refusals are shown. A stranger chooses some of their words, so those are cleaned. */
static void take_line(struct lookout *lookout, struct span line)
{
    struct span before;
    if (take_start(&line, ARCADE_LINE_MARK LOOKOUT_ARRIVAL)) {
        note_arrival(lookout, line);
    } else if (take_start(&line, ARCADE_LINE_MARK)) {
        if (line.length > 0)
            announce_at_this_time(phrase("%.*s", (int)line.length, line.start));
    } else if (take_start(&line, "Connection closed by authenticating user ")) {
        span_word(&line);
        announce_at_this_time(
            phrase("Refused someone at %s, who had no key, or none that is invited.",
                   span_quote(span_word(&line)).text));
    } else if (take_start(&line, "Invalid user ") && span_split(&line, " from ", &before)) {
        announce_at_this_time(phrase("Refused someone at %s, who mistyped the account.",
                                     span_quote(span_word(&line)).text));
    }
}

void lookout_watch(struct lookout *lookout)
{
    enum { LOOK_EVERY_MS = 100 };
    char bytes[1 << 14];
    const ssize_t count = poll(&(struct pollfd){lookout->line, POLLIN, 0}, 1, LOOK_EVERY_MS) > 0
                              ? read(lookout->line, bytes, sizeof bytes)
                              : 0;
    buffer_add(&lookout->unread, (struct span){bytes, count > 0 ? (size_t)count : 0});
    struct span rest = buffer_span(&lookout->unread);
    for (struct span line; span_split(&rest, "\n", &line);)
        take_line(lookout, line);
    struct buffer unread = {0};
    buffer_add(&unread, rest);
    buffer_free(&lookout->unread);
    lookout->unread = unread;
    check_visits(lookout);
    fflush(stdout);
}

void lookout_free(struct lookout *lookout)
{
    buffer_free(&lookout->unread);
    free(lookout->visits);
}
