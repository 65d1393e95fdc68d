/* How fast Sheep piles are solved, and how long a player waits for a hint or a shuffle. */
#include "bench/measure.h"
#include "engine/sheep/advice.h"
#include "engine/sheep/deal.h"
#include "unit/engine/sheep/phone.h"

#include <stdio.h>
#include <sys/resource.h>

enum { PHONE_PILES = 60, DAILIES = 300, LARGE_PILES = 30 };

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
    const enum sheep_verdict verdict = sheep_hint(&sheep, guide).verdict;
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
            sheep_deal(&(struct sheep_options){.daily = true}, (uint64_t)game, &pile, &guide.dealt);
        else
            pile = random_pile(SHEEP_MAX_CARDS - 1, SHEEP_KINDS, 10 + 3 * game, &random);
        time_advice(&pile, &guide, &random, &hints, &shuffles);
    }
    report(daily ? "hint, daily" : "hint, 999 cards", &hints);
    report(daily ? "shuffle, daily" : "shuffle, 999 cards", &shuffles);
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
    report_memory();
    for (int shape = 0; shape < COUNT_OF(phone_shapes); shape++)
        measure_phone_piles(&phone_shapes[shape]);
    measure_large_piles();
    report_memory();
    return EXIT_SUCCESS;
}
