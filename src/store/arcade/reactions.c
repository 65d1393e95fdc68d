#include "store/arcade/reactions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/arcade/log_line.h"

const char *const reaction_names[REACTIONS] = {"gg", "wow", "oops", "look"};

static struct path file_of(const struct arcade *arcade)
{
    return path_add(arcade->folder.text, "/live/reactions");
}

bool reactions_say(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                   enum reaction reaction, int64_t now_ms)
{
    enum { PAUSE_MS = 2000, MOST_BYTES = 1 << 13 };
    if (now_ms < reactions->silent_until)
        return false;
    reactions->silent_until = now_ms + PAUSE_MS;
    const struct path file = file_of(arcade);
    struct buffer text = {0};
    buffer_print(&text, "%" PRId64 " %s %" PRIu64 " %s\n", now_ms, reaction_names[reaction], place,
                 arcade->nickname.text);
    if (disk_size(file.text) > MOST_BYTES)
        disk_remove_all(file.text);
    disk_append(file.text, buffer_span(&text));
    buffer_free(&text);
    return true;
}

static bool parse(struct span text, uint64_t place, struct heard *heard)
{
    struct log_line line;
    uint64_t said_in;
    if (!log_line_parse(text, reaction_names, REACTIONS, &line) ||
        !span_u64(span_word(&line.rest), &said_in) || said_in != place)
        return false;
    heard->at_ms = (int64_t)line.time;
    heard->reaction = (enum reaction)line.event;
    return !nickname_make(line.rest, &heard->nickname);
}

int reactions_listen(struct reactions *reactions, const struct arcade *arcade, uint64_t place,
                     int64_t now_ms)
{
    struct buffer text = {0};
    tail_follow(&reactions->tail, file_of(arcade).text, &text);
    int count = 0;
    for (struct span rest = buffer_span(&text), line; span_split(&rest, "\n", &line);) {
        struct heard heard;
        if (parse(line, place, &heard) && llabs(now_ms - heard.at_ms) < REACTION_SHOWN_MS) {
            memmove(reactions->heard + 1, reactions->heard, (REACTIONS_HEARD - 1) * sizeof heard);
            reactions->heard[0] = heard;
            count++;
        }
    }
    buffer_free(&text);
    return smaller(count, REACTIONS_HEARD);
}
