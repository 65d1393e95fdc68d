#include "play/player.h"

#include "store/leaderboard.h"
#include "store/save.h"
#include "text/locale.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WARNING_BYTES = 4096 };

void player_warn(struct player *player, const char *warning)
{
    buffer_print(&player->warnings, "%s\n", warning);
}

void player_warn_of_disk(struct player *player)
{
    if (player->warned_of_disk)
        return;
    const char *reason = tr("it cannot be written");
    if (!player->games.text[0])
        reason = tr("there is no home folder");
    else if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
        reason = tr("there is no space left");
    else if (errno == EACCES || errno == EROFS || errno == EPERM)
        reason = tr("the folder is read-only");
    player_warn(player, phrase(tr("Warning: not saved, as %s. Play goes on."), reason).text);
    player->warned_of_disk = true;
}

bool player_take_warning(struct player *player, struct phrase *warning)
{
    struct span rest = buffer_span(&player->warnings);
    struct span first;
    if (!span_split(&rest, "\n", &first))
        return false;
    *warning = phrase("%.*s", (int)first.length, first.start);
    memmove(player->warnings.text, rest.start, rest.length);
    player->warnings.length = rest.length;
    return true;
}

/* The XDG specification has a relative path ignored. A missing home is not ours to make. */
static struct path xdg_folder(const char *variable, const char *usual)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    const bool is_set = chosen && chosen[0] == '/';
    const struct path base = path_of(is_set ? chosen : home ? home : "");
    if (!is_set && !disk_has(&base))
        return path_of("");
    return path_add(&base, "%s/peekabaa", is_set ? "" : usual);
}

static void complain_of_setting(void *context, const struct fault *fault)
{
    struct player *player = context;
    const struct phrase warning =
        phrase(tr("Warning: settings line %d is ignored: %s"), fault->line, tr(fault->cause));
    /* A file that holds no settings at all must not bury the game. */
    if (player->warnings.length < MOST_WARNING_BYTES)
        player_warn(player, warning.text);
}

static void ignore_complaint(void *player, const struct fault *fault)
{
    (void)player;
    (void)fault;
}

/* NULL if it is unset or empty. */
static const char *variable_value(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static int choice_from_environment(enum setting setting)
{
    const char *value = variable_value(setting_infos[setting].variable);
    struct fault fault;
    if (value)
        return settings_parse_choice(setting, span_of(value), &fault);
    return setting == SETTING_COLOR && variable_value("NO_COLOR") ? false : UNCHOSEN;
}

static void check_variable(struct player *player, enum setting setting)
{
    const char *name = setting_infos[setting].variable;
    const char *value = variable_value(name);
    struct fault fault;
    if (value && settings_parse_choice(setting, span_of(value), &fault) == UNCHOSEN)
        player_warn(player, phrase(tr("Warning: %s is ignored: %s"), name, fault.cause).text);
}

static void apply_language(const struct player *player)
{
    const enum language chosen = (enum language)player_setting(player, SETTING_LANG);
    if (player_setting(player, SETTING_ASCII))
        language_use(LANGUAGE_ENGLISH);
    else
        language_use(chosen == LANGUAGE_AUTO ? locale_language() : chosen);
}

static void read_settings(struct player *player, const struct settings *options)
{
    struct buffer text = {0};
    const bool readable = !disk_has(&player->settings_file) ||
                          disk_read(&player->settings_file, SETTINGS_MAX_BYTES, &text);
    const struct span settings = readable ? buffer_span(&text) : span_of("");
    player->stored = settings_parse(settings, ignore_complaint, player);
    player->overriding = *options;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (options->choices[i] == UNCHOSEN)
            player->overriding.choices[i] = choice_from_environment((enum setting)i);
    apply_language(player);

    /* Only now, since the settings choose the language of the warnings about them. */
    for (int i = 0; i < SETTING_COUNT; i++)
        check_variable(player, (enum setting)i);
    settings_parse(settings, complain_of_setting, player);
    if (!readable)
        player_warn(player, tr("Warning: the settings file cannot be read."));
    buffer_free(&text);
}

enum results_reading { RESULTS_WHOLE, RESULTS_DAMAGED, RESULTS_UNREADABLE };

/* With nothing to read, the results of this run stay as they are. */
static enum results_reading read_results(struct player *player, struct fault *fault)
{
    if (!disk_has(&player->results_file))
        return RESULTS_WHOLE;
    struct buffer text = {0};
    enum results_reading reading = RESULTS_UNREADABLE;
    if (disk_read(&player->results_file, RESULTS_MAX_BYTES, &text) || errno == EFBIG)
        reading = results_parse(buffer_span(&text), &player->results, fault) ? RESULTS_WHOLE
                                                                             : RESULTS_DAMAGED;
    buffer_free(&text);
    return reading;
}

void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now)
{
    const struct path state = arcade ? arcade->home : xdg_folder("XDG_STATE_HOME", "/.local/state");
    const struct path config = arcade ? arcade->home : xdg_folder("XDG_CONFIG_HOME", "/.config");
    *player = (struct player){.arcade = arcade,
                              .now = now,
                              .games = path_add(&state, "/games"),
                              .records = path_add(&state, "/records"),
                              .results_file = path_add(&state, "/results"),
                              .settings_file = path_add(&config, "/config")};
    read_settings(player, options);
    struct fault fault;
    const enum results_reading reading = read_results(player, &fault);
    if (reading == RESULTS_UNREADABLE)
        player_warn(player, tr("Warning: the results cannot be read."));
    if (reading == RESULTS_DAMAGED)
        player_warn(player,
                    phrase(tr("Warning: the results are damaged at line %d. A copy will be kept."),
                           fault.line)
                        .text);
}

void player_close(struct player *player)
{
    buffer_free(&player->warnings);
}

int player_setting(const struct player *player, enum setting setting)
{
    if (player->overriding.choices[setting] != UNCHOSEN)
        return player->overriding.choices[setting];
    const int stored = player->stored.choices[setting];
    return stored != UNCHOSEN ? stored : setting_infos[setting].usual;
}

bool player_wants_ascii(const struct player *player)
{
    if (player->overriding.choices[SETTING_ASCII] == UNCHOSEN && client_charset() == CHARSET_OTHER)
        return true;
    return player_setting(player, SETTING_ASCII);
}

void player_override(struct player *player, enum setting setting, int choice)
{
    player->overriding.choices[setting] = choice;
    apply_language(player);
}

void player_choose(struct player *player, enum setting setting, int choice)
{
    player_override(player, setting, choice);
    if (!settings_store(&player->settings_file, setting, choice))
        player_warn_of_disk(player);
}

/* Another copy may have changed the file. Returns its lock, or -1 if it must not be written. */
static int lock_results(struct player *player)
{
    const int lock = disk_lock(&player->results_file);
    if (lock < 0)
        return -1;
    struct fault fault;
    const enum results_reading reading = read_results(player, &fault);
    if (reading == RESULTS_WHOLE ||
        (reading == RESULTS_DAMAGED && disk_keep_damaged(&player->results_file).text[0]))
        return lock;
    close(lock);
    return -1;
}

static void store_results(struct player *player, int lock)
{
    struct buffer text = {0};
    results_write(&text, &player->results);
    if (lock < 0 || !disk_replace(&player->results_file, buffer_span(&text), DISK_SYNCED))
        player_warn_of_disk(player);
    buffer_free(&text);
    if (lock >= 0)
        close(lock);
}

static int enter_leaderboard(struct player *player, const struct game *game)
{
    const struct arcade *arcade = player->arcade;
    int rank = 0;
    if (arcade && arcade->nickname.text[0] && !results_has_counted(&player->results, game) &&
        game->first_end == STATE_WON && results_is_clean(game) &&
        category_is_timed(category_of(&game->setup.deal)) &&
        !leaderboard_enter(&arcade->folder, game, &arcade->nickname, moment_day(player->now),
                           &rank))
        player_warn_of_disk(player);
    return rank;
}

struct honours player_count(struct player *player, const struct game *game)
{
    const int lock = lock_results(player);
    struct honours honours = {.rank = enter_leaderboard(player, game)};
    honours.best_time = results_count(&player->results, game);
    const struct path record = player_record_file(player, category_of(&game->setup.deal));
    if (honours.best_time && lock >= 0 && !save_copy(&record, game))
        player_warn_of_disk(player);
    store_results(player, lock);
    return honours;
}

bool player_begin_daily(struct player *player, enum game_kind kind, uint64_t day)
{
    const int lock = lock_results(player);
    struct counts *counts = &player->results.counts[category_of_daily(kind)];
    const bool first = counts->begun_day != day;
    counts->begun_day = day;
    store_results(player, lock);
    return first;
}

struct path player_record_file(const struct player *player, enum category category)
{
    return path_add(&player->records, "/%s.replay", category_key(category));
}

struct deal player_at_level_reached(const struct player *player, struct deal deal)
{
    if (deal.daily || !deal_has_levels(deal.kind))
        return deal;
    struct deal reached =
        deal_of_preset(deal.kind, results_preset_reached(&player->results, deal.kind));
    reached.classic = deal.classic;
    return reached;
}
