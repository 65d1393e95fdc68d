#include "view/farm/plan.h"

#include "engine/journey.h"
#include "view/art.h"

enum { STOP_LETTER = 'o', MOST_COLUMNS = 256 };

static const struct scenery sceneries[128] = {
    ['A'] = {"apple-tree", GREEN, false},    ['B'] = {"barn", RED, false},
    ['C'] = {"cow", WHITE, false},           ['E'] = {"tent", YELLOW, true},
    ['F'] = {"campfire", RED, true},         ['G'] = {"greenhouse", CYAN, false},
    ['H'] = {"hedge", GREEN, false},         ['J'] = {"fountain", CYAN, false},
    ['K'] = {"cherry-tree", MAGENTA, false}, ['M'] = {"windmill", WHITE, false},
    ['O'] = {"crescent", YELLOW, true},      ['P'] = {"pond", CYAN, false},
    ['R'] = {"farmhouse", RED, false},       ['S'] = {"sun", YELLOW, true},
    ['T'] = {"tree", GREEN, false},          ['U'] = {"autumn-tree", YELLOW, false},
    ['W'] = {"wall", WHITE, false},          ['X'] = {"scarecrow", YELLOW, false},
    ['Y'] = {"fir", GREEN, false},           ['Z'] = {"low-sun", YELLOW, true},
    ['b'] = {"basket", RED, false},          ['c'] = {"cloud", WHITE, false},
    ['d'] = {"hen", WHITE, false},           ['h'] = {"haystack", YELLOW, false},
    ['k'] = {"maize", GREEN, false},         ['m'] = {"toadstool", RED, false},
    ['n'] = {"beehive", YELLOW, false},      ['s'] = {"signpost", WHITE, false},
    ['t'] = {"tractor", RED, false},         ['u'] = {"sunflower", YELLOW, false},
    ['v'] = {"flower-bed", MAGENTA, false},  ['z'] = {"sleeper", WHITE, false},
    ['*'] = {"daisies", WHITE, false},
};

/* The whole plan is the chapters' plans joined side by side. */
struct plan {
    int width;
    struct {
        int chapter;
        char letters[PLAN_ROWS];
    } columns[MOST_COLUMNS];
    struct point stops[MOST_CATEGORIES];
};

static void join_plans(struct plan *plan)
{
    int stops = 0;
    for (int chapter = 0; chapter < journey_chapter_count(); chapter++) {
        const struct sprite part = farm_art_find(phrase("plan-%d", chapter + 1).text);
        for (int x = 0; x < part.width && plan->width < MOST_COLUMNS; x++, plan->width++) {
            plan->columns[plan->width].chapter = chapter;
            for (int y = 0; y < PLAN_ROWS; y++) {
                plan->columns[plan->width].letters[y] = part.rows[y][part.x + x];
                if (part.rows[y][part.x + x] == STOP_LETTER)
                    plan->stops[stops++] = (struct point){plan->width, y};
            }
        }
    }
}

/* The plans are joined only once, since every frame asks about every column. */
static const struct plan *whole_plan(void)
{
    static struct plan plan;
    if (plan.width == 0)
        join_plans(&plan);
    return &plan;
}

int plan_width(void)
{
    return whole_plan()->width;
}

int plan_chapter_at(int column)
{
    return whole_plan()->columns[clamp(column, 0, plan_width() - 1)].chapter;
}

int plan_chapter_start(int chapter)
{
    int column = 0;
    while (column < plan_width() && plan_chapter_at(column) < chapter)
        column++;
    return column;
}

const struct scenery *plan_scenery_at(struct point place)
{
    const struct scenery *scenery =
        &sceneries[(int)whole_plan()->columns[place.x].letters[place.y]];
    return scenery->picture ? scenery : NULL;
}

struct point plan_place_of(const struct category *stop)
{
    return whole_plan()->stops[category_stop(stop)];
}

const struct category *plan_stop_toward(const struct category *from, int down)
{
    static const int nearest_first[] = {1, -1, 2, -2};
    for (int i = 0; i < COUNT_OF(nearest_first); i++) {
        const struct category *stop = category_of_stop(category_stop(from) + nearest_first[i]);
        if (stop && (plan_place_of(stop).y - plan_place_of(from).y) * down > 0)
            return stop;
    }
    return NULL;
}
