/* How long `guests` and `remove` take in an arcade of 500 keys, each with a nickname. */
#include "bench/child.h"
#include "bench/measure.h"
#include "cli/hosting/friends.h"
#include "engine/random.h"
#include "store/arcade/members.h"
#include "tools/scratch.h"

enum { KEYS = 500, RUNS = 9, TARGET_MS = 300 };

/* OpenSSH takes any 32 bytes for an Ed25519 public key, and they are the last 43 digits. */
static void add_key(struct buffer *list, int number)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint64_t chance = (uint64_t)number;
    buffer_print(list, "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA");
    for (int digit = 1; digit < 43; digit++) {
        chance = random_mix(chance + 1);
        buffer_print(list, "%c", digits[chance % 64]);
    }
    buffer_print(list, " guest%d@home\n", number);
}

/* The files are those of an arcade that is served with a code. */
static void fill_arcade(const char *folder)
{
    struct buffer friends = {0};
    struct buffer nicknames = {0};
    for (int number = 0; number < KEYS; number++)
        add_key(&friends, number);
    scratch_write(folder, "ssh/friends", friends.text);
    scratch_write(folder, "ssh/friends.seen", friends.text);
    scratch_write(folder, "ssh/terms", "code babab-babab-babab-babab\n");

    const struct ssh_folder ssh = ssh_folder_at(folder);
    const struct key_list list = friends_identify(&ssh, buffer_span(&friends));
    for (size_t i = 0; i < list.count; i++) {
        scratch_require(list.keys[i].fingerprint.text[0], "ssh-keygen");
        const struct path home = member_home(folder, list.keys[i].fingerprint.text);
        scratch_write(home.text, "lock", "");
        buffer_print(&nicknames, "%s Guest%zu\n", member_key(folder, home.text), i);
    }
    scratch_write(folder, "nicknames", buffer_span(&nicknames).start);
    free(list.keys);
    buffer_free(&friends);
    buffer_free(&nicknames);
}

static double time_command(char *const words[])
{
    const double start_ms = wall_ms();
    if (child_run(words).status != 0) {
        fprintf(stderr, "%s failed\n", words[1]);
        exit(EXIT_FAILURE);
    }
    return wall_ms() - start_ms;
}

static void report(const char *command, double *samples)
{
    const double median = percentile(samples, RUNS, 50);
    printf("%-24s %7.0f %7.0f %7d\n", command, median, percentile(samples, RUNS, 100), TARGET_MS);
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("usage: guests PEEKABAA\n", stderr);
        return EXIT_FAILURE;
    }
    struct path folder = scratch_make();
    fill_arcade(folder.text);
    double listing[RUNS];
    double removing[RUNS];
    for (int run = 0; run < RUNS; run++) {
        struct phrase nickname = phrase("Guest%d", run * KEYS / RUNS);
        listing[run] = time_command((char *[]){argv[1], "guests", folder.text, NULL});
        removing[run] =
            time_command((char *[]){argv[1], "remove", folder.text, nickname.text, NULL});
    }
    scratch_remove(folder.text);
    printf("With %d keys, wall ms        p50     max  target\n", KEYS);
    report("guests", listing);
    report("remove", removing);
    return EXIT_SUCCESS;
}
