#include "play/clock.h"

#include "engine/random.h"
#include "text/phrases.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t sooner(int64_t a, int64_t b)
{
    return a == 0 || (b != 0 && b < a) ? b : a;
}

int ms_until(int64_t moment)
{
    if (moment == 0)
        return -1;
    const int64_t wait_ms = moment - now_ms();
    return wait_ms < 0 ? 0 : wait_ms > INT32_MAX ? INT32_MAX : (int)wait_ms;
}

uint64_t today(void)
{
    return (uint64_t)time(NULL) / SECONDS_A_DAY;
}

uint64_t fresh_number(void)
{
    uint64_t number = 0;
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0 || read(source, &number, sizeof number) != sizeof number) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        number = random_mix(random_mix((uint64_t)now.tv_sec ^ (uint64_t)getpid() << 32) +
                            (uint64_t)now.tv_nsec);
    }
    if (source >= 0)
        close(source);
    return number ? number : 1;
}

uint64_t fresh_seed(bool daily)
{
    /* Twelve digits are few enough to pass on, and too many to search for a board. */
    return daily ? today() : fresh_number() % 1000000000000U;
}

void stopwatch_run(struct stopwatch *watch, bool running)
{
    if (running != watch->running)
        *watch = (struct stopwatch){running, stopwatch_read(watch), now_ms()};
}

uint32_t stopwatch_read(const struct stopwatch *watch)
{
    const int64_t total = watch->banked_ms + (watch->running ? now_ms() - watch->since_ms : 0);
    return total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
}
