#include "engine/file/keywords.h"

static const char *const shared_keywords[] = {"game",    "holds", "id",   "origin", "seed",
                                              "classic", "daily", "with", "title",  "end"};

const char *board_keyword(struct span word)
{
    int found = span_find(word, shared_keywords, COUNT_OF(shared_keywords));
    if (found >= 0)
        return shared_keywords[found];
    for (int kind = 0; kind < GAME_KINDS; kind++) {
        const struct board_format *format = board_format_of((enum game_kind)kind);
        found = span_find(word, format->keywords, format->keyword_count);
        if (found >= 0)
            return format->keywords[found];
    }
    return NULL;
}

bool is_shared_keyword(const char *keyword)
{
    return span_find(span_of(keyword), shared_keywords, COUNT_OF(shared_keywords)) >= 0;
}

bool check_play_keyword(struct span word, int line, struct fault *fault)
{
    if (span_find(word, move_names, MOVE_KINDS) >= 0 || span_is(word, NOTE_ASSISTED) ||
        span_is(word, NOTE_HINTED) || span_is(word, NOTE_COUNTED) || span_is(word, NOTE_WASTED))
        return true;
    if (span_is(word, "peekabaa"))
        return fault_at(fault, line, "a second game begins here; a file holds one");
    if (board_keyword(word))
        return fault_at(fault, line, "%s belongs to the board, before its end and any move",
                        span_quote(word).text);
    return fault_at(fault, line, "unknown keyword '%s'", span_quote(word).text);
}

uint64_t version_in(struct span first_line)
{
    uint64_t version = 0;
    if (span_is(span_word(&first_line), "peekabaa"))
        span_u64(first_line, &version);
    return version;
}
