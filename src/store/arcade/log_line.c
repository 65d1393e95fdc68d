#include "store/arcade/log_line.h"

bool log_line_parse(struct span text, const char *const names[], int count, struct log_line *line)
{
    if (!span_u64(span_word(&text), &line->time) || line->time > INT64_MAX / 2)
        return false;
    line->event = span_find(span_word(&text), names, count);
    line->rest = text;
    return line->event >= 0;
}

bool log_line_parse_player(struct span word, uint64_t *player)
{
    return word.length == LOG_PLAYER_DIGITS && span_u64(word, player);
}
