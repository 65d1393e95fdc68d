/* The latest wins in an arcade, and in the same form its latest visits. */
#ifndef ARCADE_FILES_NEWS_H
#define ARCADE_FILES_NEWS_H

#include "arcade/files/arcade.h"
#include "engine/category.h"

enum { NEWS_ITEMS = 5 };

enum news_topic { NEWS_OF_WINS, NEWS_OF_VISITS };

struct news_item {
    uint64_t seconds; /* since 1970 */
    bool in_race;
    const struct category *category;
    uint32_t time_ms;
    struct nickname nickname;
};

/* The newest first. */
struct news {
    struct news_item items[NEWS_ITEMS];
    int count;
};

void news_post(const struct arcade *arcade, enum news_topic topic, const struct news_item *item);
struct news news_read(const struct arcade *arcade, enum news_topic topic);

/* `text` may be any bytes. Lines that make no sense are passed over. */
struct news news_parse(struct span text, enum news_topic topic);

#endif
