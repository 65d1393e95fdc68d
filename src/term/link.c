#include "term/link.h"

bool link_may_ask(const struct link *link)
{
    return link->answers || link->owed == 0;
}

void link_note_question(struct link *link, int64_t now_ms)
{
    link->owed++;
    link->active_at = now_ms;
}

bool link_take_answer(struct link *link, int64_t now_ms)
{
    if (link->owed == 0)
        return false;
    *link = (struct link){.answers = true, .owed = link->owed - 1, .active_at = now_ms};
    return true;
}

int64_t link_deadline(const struct link *link)
{
    return link->answers && link->owed > 0 ? link->active_at + LINK_LOST_MS : 0;
}

void link_forget_lost(struct link *link, int64_t now_ms)
{
    if (link_deadline(link) != 0 && now_ms >= link_deadline(link))
        link->owed = 0;
}
