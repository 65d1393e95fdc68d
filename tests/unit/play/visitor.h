/* A player whose home is the test's folder, untouched by the caller's own environment. */
#ifndef TESTS_UNIT_PLAY_VISITOR_H
#define TESTS_UNIT_PLAY_VISITOR_H

#include "play/player.h"
#include "unit/store/files.h"
#include "words/session.h"

#include <string.h>

static const struct moment christmas = {1000, 20812ULL * SECONDS_A_DAY};

static inline void isolate(void)
{
    setenv("XDG_STATE_HOME", folder.text, 1);
    setenv("XDG_CONFIG_HOME", folder.text, 1);
    for (int i = 0; i < SETTING_COUNT; i++)
        unsetenv(setting_variable((enum setting)i).text);
    unsetenv("NO_COLOR");
    unsetenv("LANGUAGE");
    setenv("LC_ALL", "C.UTF-8", 1);
}

static inline void expect_warning(struct player *player, const char *part)
{
    struct warning taken;
    const struct phrase warning =
        player_take_warning(player, &taken) ? say_warning(player, &taken) : phrase("none");
    if (!strstr(warning.text, part))
        fail_msg("expected a warning with '%s', not '%s'", part, warning.text);
}

/* Every warning must have been expected. */
static inline void see_off(struct player *player)
{
    struct warning warning;
    if (player_take_warning(player, &warning))
        fail_msg("%s", say_warning(player, &warning).text);
    player_close(player);
}

#endif
