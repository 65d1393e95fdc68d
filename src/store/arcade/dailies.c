#include "store/arcade/dailies.h"

#include "engine/dealer.h"
#include "engine/random.h"
#include "store/clock.h"
#include "store/moment.h"
#include "store/save.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The secret is written whole and then linked, so that only one of two first visitors makes it. */
static bool make_secret(const char *file)
{
    const struct path draft = path_add(file, ".%ld", (long)getpid());
    struct buffer text = {0};
    buffer_print(&text, "%016" PRIx64 "\n", fresh_number());
    const bool made = disk_replace(draft.text, buffer_span(&text), DISK_SYNCED) &&
                      chmod(draft.text, 0600) == 0 &&
                      (link(draft.text, file) == 0 || errno == EEXIST);
    const int reason = errno;
    unlink(draft.text);
    disk_sync_name(file);
    errno = reason;
    buffer_free(&text);
    return made;
}

static struct path secret_file(const char *arcade)
{
    return path_add(arcade, "/secret");
}

bool dailies_have_secret(const char *arcade)
{
    return disk_has(secret_file(arcade).text);
}

bool dailies_read_secret(const char *arcade, uint64_t *secret, struct fault *fault)
{
    enum { SECRET_MAX_BYTES = 1 << 16 };
    const struct path file = secret_file(arcade);
    struct buffer text = {0};
    const bool read = (disk_has(file.text) || make_secret(file.text)) &&
                      disk_read(file.text, SECRET_MAX_BYTES, &text);
    const char *reason = read ? "the file is empty" : strerror(errno);
    /* A BOM, blanks and line endings are ignored, so that saving in an editor changes no deal. */
    const struct lines lines = lines_of(buffer_span(&text));
    *secret = 0;
    for (size_t i = 0; i < lines.unread.length; i++)
        if ((unsigned char)lines.unread.start[i] > ' ')
            *secret = random_mix(*secret + (unsigned char)lines.unread.start[i]) | 1;
    buffer_free(&text);
    return *secret != 0 || fault_at(fault, 0, "secret: %s", reason);
}

static bool read_kept(const char *file, enum game_kind kind, struct setup *setup)
{
    struct game *kept = save_load(file, NULL);
    const bool fits = kept && kept->setup.deal.kind == kind;
    if (fits)
        *setup = kept->setup;
    game_free(kept);
    return fits;
}

/* If storing fails, the next player deals the very same daily again. */
static void keep(const char *file, const struct setup *setup)
{
    const int lock = disk_lock(file);
    if (lock < 0)
        return;
    struct buffer text = {0};
    write_setup(&text, setup, 0);
    disk_replace(file, buffer_span(&text), DISK_QUICK);
    buffer_free(&text);
    close(lock);
}

void dailies_deal(const char *arcade, uint64_t secret, const struct deal *deal, uint64_t today,
                  struct setup *setup)
{
    const struct path file =
        path_add(arcade, "/daily/%s/%s%s", stored_date_of(deal->seed).text, secret ? "secret-" : "",
                 deal_is_puzzle(deal) ? "puzzle" : "pile");
    const bool is_slow = deal_is_slow(deal);
    const bool was_kept = is_slow && read_kept(file.text, deal->kind, setup);
    if (!was_kept) {
        struct deal own = *deal;
        if (secret)
            own.seed = random_mix(secret ^ random_mix(deal->seed)) + secret;
        setup_deal(setup, &own);
    }
    setup->deal.origin = deal->origin;
    setup->deal.seed = deal->seed;
    setup->deal.seeded = true;
    setup->deal.mode = deal->mode;
    if (is_slow && !was_kept && deal->seed == today)
        keep(file.text, setup);
}

static int is_date(const struct dirent *entry)
{
    return fnmatch("[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]", entry->d_name, 0) == 0;
}

/* Whatever fails here is tried again by the next visitor. */
void dailies_sweep(const char *arcade, uint64_t today)
{
    const struct stored_date oldest = stored_date_of(today - DAILIES_DAYS_KEPT);
    const struct stored_date newest = stored_date_of(today);
    const struct path folder = path_add(arcade, "/daily");
    struct dirent **days = NULL;
    int later_days = 0;
    for (int i = scandir(folder.text, &days, is_date, alphasort) - 1; i >= 0; i--) {
        const char *day = days[i]->d_name;
        if (later_days > DAILIES_DAYS_KEPT && strcmp(day, oldest.text) < 0) {
            disk_remove_all(path_add(folder.text, "/%s", day).text);
        }
        later_days += strcmp(day, newest.text) <= 0;
        free(days[i]);
    }
    free(days);
}
