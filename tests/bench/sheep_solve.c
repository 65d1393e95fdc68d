/* How fast Sheep piles are solved, and how long a player waits for a hint or a shuffle. */
#include "bench/measure.h"
#include "engine/sheep/dealing/deal.h"
#include "engine/sheep/solving/advice.h"
#include "unit/engine/sheep/phone.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>

enum { PHONE_PILES = 60, DAILIES = 100, LARGE_PILES = 30 };

/* Times, kept apart by verdict. */
struct samples {
    int counts[SHEEP_UNKNOWN + 1];
    double times[SHEEP_UNKNOWN + 1][DAILIES];
};

static void record(struct samples *samples, enum sheep_verdict verdict, double start)
{
    samples->times[verdict][samples->counts[verdict]++] = cpu_ms() - start;
}

static void report(const char *name, struct samples *samples)
{
    static const char *const verdicts[] = {"winnable", "unwinnable", "unknown"};
    for (int verdict = 0; verdict < COUNT_OF(verdicts); verdict++) {
        const int count = samples->counts[verdict];
        double *times = samples->times[verdict];
        if (count > 0)
            printf("%-22s %-10s %5d %9.1f %9.1f %9.1f\n", name, verdicts[verdict], count,
                   percentile(times, count, 50), percentile(times, count, 95),
                   percentile(times, count, 100));
    }
}

static void report_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory so far: %.1f MB\n", (double)usage.ru_maxrss / 1024);
}

static void check_line(const struct sheep *sheep, const struct sheep_line *line)
{
    if (!line_wins(sheep, line)) {
        fputs("a winning line does not win\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static void time_solve(const struct sheep_pile *pile, struct samples *samples)
{
    struct sheep sheep;
    struct sheep_line line;
    sheep_init(&sheep, pile);
    const double start = cpu_ms();
    const enum sheep_verdict verdict = sheep_solve(&sheep, &line);
    record(samples, verdict, start);
    if (verdict == SHEEP_WINNABLE)
        check_line(&sheep, &line);
}

static double longest_slice_ms;

static struct sheep_hint sliced_hint(const struct sheep *sheep, struct sheep_guide *guide)
{
    struct sheep_advisor *advisor = sheep_advisor_new(sheep, guide);
    for (bool finished = false; !finished;) {
        const double start = cpu_ms();
        finished = sheep_advisor_advance(advisor);
        longest_slice_ms = fmax(longest_slice_ms, cpu_ms() - start);
    }
    const struct sheep_hint hint = sheep_advisor_hint(advisor, guide);
    sheep_advisor_free(advisor);
    return hint;
}

/* Follows the guide's line for a while, strays from it, and asks for a hint and a shuffle. */
static void time_advice(const struct sheep_pile *pile, struct sheep_guide *guide,
                        struct random *random, struct samples *hints, struct samples *shuffles)
{
    struct sheep sheep;
    sheep_init(&sheep, pile);
    for (int i = 0, moves = random_below(random, guide->dealt.length / 2 + 1); i < moves; i++)
        sheep_take(&sheep, guide->dealt.cards[i]);
    for (int strays = 1 + random_below(random, 3); strays > 0; strays--)
        sheep_take(&sheep, random_free_card(&sheep, random));

    double start = cpu_ms();
    const enum sheep_verdict verdict = sliced_hint(&sheep, guide).verdict;
    record(hints, verdict, start);
    if (verdict == SHEEP_WINNABLE)
        check_line(&sheep, &guide->latest);

    uint8_t kinds[SHEEP_MAX_CARDS];
    start = cpu_ms();
    const bool winnable = sheep_plan_shuffle(&sheep, random_next(random), guide, kinds);
    record(shuffles, winnable ? SHEEP_WINNABLE : SHEEP_UNWINNABLE, start);
}

static void measure_advice(bool daily)
{
    struct samples hints = {0};
    struct samples shuffles = {0};
    struct random random = random_from(1);
    for (int game = 0; game < (daily ? DAILIES : LARGE_PILES); game++) {
        struct sheep_guide guide = {0};
        struct sheep_pile pile;
        if (daily)
            sheep_deal(&(struct sheep_options){.mode = MODE_DAILY},
                       SHEEP_LAST_MOUND_DAY + 1 + (uint64_t)game, &pile, &guide.dealt);
        else
            pile = random_pile(SHEEP_MAX_CARDS - 1, SHEEP_KINDS, 10 + 3 * game, &random);
        time_advice(&pile, &guide, &random, &hints, &shuffles);
    }
    report(daily ? "hint, daily" : "hint, 999 cards", &hints);
    report(daily ? "shuffle, daily" : "shuffle, 999 cards", &shuffles);
}

static void measure_first_hints(void)
{
    struct samples samples = {0};
    for (int game = 0; game < PHONE_PILES; game++) {
        const struct phone_shape *shape = &phone_shapes[game % COUNT_OF(phone_shapes)];
        const struct sheep_pile pile = phone_pile(shape, (uint64_t)game);
        struct sheep sheep;
        sheep_init(&sheep, &pile);
        const double start = cpu_ms();
        record(&samples, sliced_hint(&sheep, &(struct sheep_guide){0}).verdict, start);
    }
    report("first hint, phone", &samples);
}

/* The careless player loses, and asks where it went wrong. */
static void measure_losses(void)
{
    struct samples samples = {0};
    struct random random = random_from(3);
    int named = 0;
    for (uint64_t day = 1; day <= DAILIES; day++) {
        struct sheep_guide guide = {0};
        struct sheep_pile pile;
        sheep_deal(&(struct sheep_options){.mode = MODE_DAILY}, SHEEP_LAST_MOUND_DAY + day, &pile,
                   &guide.dealt);
        struct sheep sheep;
        sheep_init(&sheep, &pile);
        while (sheep.state == STATE_PLAYING)
            sheep_take(&sheep, careless_card(&sheep, &random));
        const double start = cpu_ms();
        const struct sheep_hint hint = sliced_hint(&sheep, &guide);
        record(&samples, hint.verdict, start);
        named += hint.losing_move > 0;
    }
    report("careless game, daily", &samples);
    printf("losing move proved: %d\n", named);
}

static void measure_phone_piles(const struct phone_shape *shape)
{
    struct samples samples = {0};
    for (uint64_t seed = 0; seed < PHONE_PILES; seed++) {
        const struct sheep_pile pile = phone_pile(shape, seed);
        time_solve(&pile, &samples);
    }
    char name[32];
    snprintf(name, sizeof name, "solve, phone %s", shape->name);
    report(name, &samples);
}

/* From so deep that they are soon refuted to so shallow that they are soon won. */
static void measure_large_piles(void)
{
    struct samples samples = {0};
    struct random random = random_from(2);
    for (int side = 10; side < SHEEP_MAX_SIDE; side += 4) {
        const struct sheep_pile pile = random_pile(SHEEP_MAX_CARDS - 1, SHEEP_KINDS, side, &random);
        time_solve(&pile, &samples);
    }
    report("solve, 999 cards", &samples);
}

int main(void)
{
    puts("Sheep                  verdict    count    p50 ms    p95 ms    max ms");
    measure_advice(true);
    measure_advice(false);
    measure_first_hints();
    measure_losses();
    printf("longest slice of a hint: %.1f ms\n", longest_slice_ms);
    report_memory();
    for (int shape = 0; shape < COUNT_OF(phone_shapes); shape++)
        measure_phone_piles(&phone_shapes[shape]);
    measure_large_piles();
    report_memory();
    return EXIT_SUCCESS;
}
