/* What a guest is told on arriving: what has happened since they left, or what there is to do. */
#ifndef ARCADE_HEADLINES_H
#define ARCADE_HEADLINES_H

#include "arcade/news.h"

enum headline_kind {
    HEADLINE_BEATEN,        /* The item is a win that has beaten the guest's time. */
    HEADLINE_PASSED,        /* Its actor has more points now, and its number is those points. */
    HEADLINE_PUZZLE,        /* It is the fastest win at today's puzzle. */
    HEADLINE_FIELD_WORKED,  /* Its id is the field's number, and its number a percentage. */
    HEADLINE_FIELD_CLEARED, /* It is a ENTRY_CLEARED. */
    HEADLINE_LAST_WEEK,     /* This kind and those below have no item. */
    HEADLINE_TRY_PUZZLE,
    HEADLINE_TRY_FIELD,
    HEADLINE_TRY_FRIENDS,
};

struct headline {
    enum headline_kind kind;
    struct news_item item;
};

enum { MOST_HEADLINES = 4 };

struct headlines {
    struct headline all[MOST_HEADLINES];
    int count;
};

/* Ask before this visit is logged, as the guest's last line in the log marks when they left. */
struct headlines headlines_for(const struct player *player);

/* NULL if there is none of that kind. */
const struct headline *headlines_find(const struct headlines *headlines, enum headline_kind kind);

#endif
