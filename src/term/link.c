#include "term/link.h"

#include "engine/basics.h"

enum { ANSWERS_FOR_TRUST = 2 };

bool link_is_trusted(const struct link *link)
{
    return link->answers == ANSWERS_FOR_TRUST;
}

bool link_may_ask(const struct link *link)
{
    return link_is_trusted(link) || link->owed == 0;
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
    *link = (struct link){.answers = smaller(link->answers + 1, ANSWERS_FOR_TRUST),
                          .owed = link->owed - 1,
                          .active_at = now_ms};
    return true;
}

int64_t link_deadline(const struct link *link)
{
    return link_is_trusted(link) && link->owed > 0 ? link->active_at + LINK_LOST_MS : 0;
}

void link_forget_lost(struct link *link, int64_t now_ms)
{
    if (link_deadline(link) != 0 && now_ms >= link_deadline(link))
        *link = (struct link){0};
}
