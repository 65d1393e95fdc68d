#include "store/clock.h"

#include "engine/random.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

/* On macOS the monotonic clock runs on under a closed lid, and a game's clock must not. */
#ifdef CLOCK_UPTIME_RAW
#define AWAKE_CLOCK CLOCK_UPTIME_RAW
#else
#define AWAKE_CLOCK CLOCK_MONOTONIC
#endif

int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(AWAKE_CLOCK, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct moment clock_now(void)
{
    return (struct moment){now_ms(), (uint64_t)time(NULL)};
}

int ms_until(int64_t deadline_ms)
{
    if (deadline_ms == NEVER)
        return -1;
    const int64_t wait_ms = deadline_ms - now_ms();
    return wait_ms < 0 ? 0 : wait_ms > INT32_MAX ? INT32_MAX : (int)wait_ms;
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

uint64_t fresh_seed(void)
{
    /* Twelve digits are few enough to pass on, and too many to search for a board. */
    return fresh_number() % 1000000000000U;
}
