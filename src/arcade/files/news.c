#include "arcade/files/news.h"

#include <inttypes.h>
#include <string.h>

/* A file that has grown this long is cut back to its last items. */
enum { MOST_BYTES = 1 << 12 };

static const char *const event_names[] = {"game", "race"};

static struct path file_of(const struct arcade *arcade, enum news_topic topic)
{
    return path_add(&arcade->folder, topic == NEWS_OF_WINS ? "/news" : "/visits");
}

static void write_item(struct buffer *out, const struct news_item *item)
{
    buffer_print(out, "%" PRIu64 " %s %s %" PRIu32 " %s\n", item->seconds,
                 event_names[item->in_race], item->category->key, item->time_ms,
                 item->nickname.text);
}

/* It takes no lock: an item that is lost in the cutting was only news. */
void news_post(const struct arcade *arcade, enum news_topic topic, const struct news_item *item)
{
    const struct path file = file_of(arcade, topic);
    const bool cut = disk_size(&file) > MOST_BYTES;
    struct buffer text = {0};
    const struct news kept = cut ? news_read(arcade, topic) : (struct news){0};
    for (int i = kept.count - 1; i >= 0; i--)
        write_item(&text, &kept.items[i]);
    write_item(&text, item);
    if (cut)
        disk_replace(&file, buffer_span(&text), DISK_QUICK);
    else
        disk_append(&file, buffer_span(&text));
    buffer_free(&text);
}

static bool parse_item(struct span line, struct news_item *item)
{
    int time_ms = 0;
    if (!span_u64(span_word(&line), &item->seconds))
        return false;
    const int event = span_find(span_word(&line), event_names, COUNT_OF(event_names));
    item->in_race = event == 1;
    item->category = category_named(span_word(&line));
    if (event < 0 || !item->category || !span_int(span_word(&line), 0, INT32_MAX, &time_ms))
        return false;
    item->time_ms = (uint32_t)time_ms;
    return !nickname_make(line, &item->nickname);
}

struct news news_parse(struct span text, enum news_topic topic)
{
    struct news news = {0};
    struct lines lines;
    struct fault fault;
    for (bool readable = lines_open(&lines, text, &fault); readable && lines_next(&lines);) {
        struct news_item item;
        if (!parse_item(lines.rest, &item))
            continue;
        /* It pushes out the oldest, or an earlier visit of the same guest. */
        int kept = 0;
        while (kept < smaller(news.count, NEWS_ITEMS - 1) &&
               (topic == NEWS_OF_WINS ||
                strcmp(news.items[kept].nickname.text, item.nickname.text) != 0))
            kept++;
        memmove(news.items + 1, news.items, (size_t)kept * sizeof item);
        news.items[0] = item;
        news.count = larger(news.count, kept + 1);
    }
    return news;
}

struct news news_read(const struct arcade *arcade, enum news_topic topic)
{
    const struct path file = file_of(arcade, topic);
    struct buffer text = {0};
    disk_read(&file, (size_t)16 * MOST_BYTES, &text);
    const struct news news = news_parse(buffer_span(&text), topic);
    buffer_free(&text);
    return news;
}
