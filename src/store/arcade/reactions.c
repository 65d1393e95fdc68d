#include "store/arcade/reactions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
    buffer_print(&text, "%" PRId64 " %" PRIu64 " %s %s\n", now_ms, place, reaction_names[reaction],
                 arcade->nickname.text);
    if (disk_size(file.text) > MOST_BYTES)
        disk_remove_all(file.text);
    disk_append(file.text, buffer_span(&text));
    buffer_free(&text);
    return true;
}

static bool parse(struct span line, uint64_t place, struct heard *heard)
{
    uint64_t at_ms;
    uint64_t said_at;
    if (!span_u64(span_word(&line), &at_ms) || !span_u64(span_word(&line), &said_at) ||
        said_at != place)
        return false;
    const int reaction = span_find(span_word(&line), reaction_names, REACTIONS);
    heard->at_ms = (int64_t)(at_ms % (INT64_MAX / 2));
    heard->reaction = (enum reaction)larger(reaction, 0);
    return reaction >= 0 && !nickname_make(line, &heard->nickname);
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
