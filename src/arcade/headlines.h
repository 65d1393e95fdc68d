/* Headlines tell an arriving guest what has happened since they left, or what there is to do. */
#ifndef ARCADE_HEADLINES_H
#define ARCADE_HEADLINES_H

#include "arcade/news.h"

enum headline_kind {
    HEADLINE_BEATEN, /* The item is a win that has beaten the guest's time. */
    HEADLINE_PASSED, /* The item's actor has passed the guest, and its number is their points. */
    HEADLINE_PUZZLE, /* The item is the fastest win at today's puzzle. */
    HEADLINE_FIELD_WORKED,  /* The item's id is the field's number, and its number a percentage. */
    HEADLINE_FIELD_CLEARED, /* The item is an ENTRY_CLEARED. */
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
    bool was_in_field; /* The guest's connection ended there, a short while ago. */
};

/* Call this before the visit is logged, since the last logged visit marks when the guest left. */
struct headlines headlines_for(const struct player *player);

/* Returns NULL if there is no headline of that kind. */
const struct headline *headlines_find(const struct headlines *headlines, enum headline_kind kind);

#endif
