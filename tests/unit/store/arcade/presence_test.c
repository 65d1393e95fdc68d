/* Locks tell processes apart, so the other guests here are children. */
#include "store/arcade/presence.h"
#include "unit/in_scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct arcade enter(const char *id)
{
    struct arcade arcade;
    struct fault fault;
    arcade_enter(&arcade, folder.text, id, 0, &fault);
    return arcade;
}

/* A guest who watches seat 0 until killed, or until the test ends and so closes the socket. */
static pid_t seat_watcher(const char *id, struct nickname nickname)
{
    int ready[2];
    char byte = 0;
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ready), 0);
    const pid_t child = fork();
    if (child == 0) {
        close(ready[0]);
        const struct arcade arcade = enter(id);
        presence_write(&arcade, &(struct presence){.category = category_at(0),
                                                   .doing = DOING_WATCHING,
                                                   .nickname = nickname});
        presence_join_audience(&arcade, 0);
        _exit(write(ready[1], &byte, 1) == 1 && read(ready[1], &byte, 1) == 0);
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &byte, 1), 1);
    return child;
}

static void kill_guest(pid_t guest)
{
    kill(guest, SIGKILL);
    waitpid(guest, NULL, 0);
}

static int count_listed(const struct arcade *arcade)
{
    const struct presence_list list = presence_list(arcade, DOING_ANYTHING);
    free(list.guests);
    return list.count;
}

TEST(others_are_listed_and_counted_until_they_are_killed)
{
    const struct arcade arcade = enter("ann");
    presence_write(&arcade, &(struct presence){.category = category_at(0), .nickname = {"Ann"}});
    const pid_t bob = seat_watcher("bob", (struct nickname){"Bob"});
    const pid_t nameless = seat_watcher("nameless", (struct nickname){""});
    const pid_t cy = seat_watcher("cy", (struct nickname){"小 羊"});
    assert_int_equal(count_listed(&arcade), 2);
    assert_int_equal(presence_count_audience(&arcade), 3);

    kill_guest(bob);
    struct presence guest;
    assert_false(presence_read(&arcade, 1, &guest));
    assert_true(presence_read(&arcade, 3, &guest));
    assert_string_equal(guest.nickname.text, "小 羊");
    assert_int_equal(guest.doing, DOING_WATCHING);
    assert_int_equal(presence_count_audience(&arcade), 2);

    kill_guest(nameless);
    kill_guest(cy);
    assert_int_equal(count_listed(&arcade), 0);
    assert_int_equal(presence_count_audience(&arcade), 0);
}

TEST(a_line_is_taken_only_if_it_makes_sense)
{
    static const char *const bad[] = {"", "game sheep-1 shown", "nap sheep-1 shown Ann",
                                      "game chess shown Ann", "game sheep-1 shown \033[2J"};
    struct presence guest;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(presence_parse(span_of(bad[i]), &guest));
    assert_true(presence_parse(span_of("race sheep-daily shown Ann   "), &guest));
    assert_true(guest.doing == DOING_RACE && guest.in_view);
    assert_int_equal(guest.category, category_of_daily(DAILY_SHEEP));
    assert_string_equal(guest.nickname.text, "Ann");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(others_are_listed_and_counted_until_they_are_killed),
        IN_SCRATCH(a_line_is_taken_only_if_it_makes_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
