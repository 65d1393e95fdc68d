#include "engine/journey.h"

#include "engine/basics.h"
#include "engine/file/read_setup.h"

#define CHAPTER(...) {__VA_ARGS__},
#define PUZZLE(...)
static const struct chapter chapters[] = {
#include "journey.inc"
};

int journey_chapter_count(void)
{
    return COUNT_OF(chapters);
}

const struct chapter *journey_chapter(int index)
{
    return &chapters[index];
}

enum refusal journey_deal(struct setup *setup)
{
    const struct deal asked = setup->deal;
    struct lines lines = lines_of(span_of(category_of(&setup->deal)->puzzle->board));
    uint64_t id;
    read_setup(&lines, setup, &id, NULL);
    setup->deal.origin = asked.origin;
    setup->deal.journey_number = asked.journey_number;
    return ACCEPTED;
}
