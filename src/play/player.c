#include "play/player.h"

#include "play/backlog.h"
#include "play/ledger.h"
#include "text/locale.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNING_BYTES = 4096 };

void player_warn(struct player *player, const char *warning)
{
    buffer_print(&player->warnings, "%s\n", warning);
}

enum chores player_note_failure(struct player *player)
{
    if (disk_was_busy())
        return CHORES_LOCKED;
    if (player->warned_of_disk)
        return CHORES_FAILED;
    const char *reason = tr("it cannot be written");
    if (!player->games.text[0])
        reason = tr("there is no home folder");
    else if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG)
        reason = tr("there is no space left");
    else if (errno == EACCES || errno == EROFS || errno == EPERM)
        reason = tr("the folder is read-only");
    player_warn(player, phrase(tr("Warning: not saved, as %s. Play goes on."), reason).text);
    player->warned_of_disk = true;
    return CHORES_FAILED;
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

void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now)
{
    const struct path state = arcade ? arcade->home : xdg_folder("XDG_STATE_HOME", "/.local/state");
    const struct path config = arcade ? arcade->home : xdg_folder("XDG_CONFIG_HOME", "/.config");
    *player = (struct player){.arcade = arcade,
                              .now = now,
                              .state = state,
                              .games = path_add(&state, "/games"),
                              .settings_file = path_add(&config, "/config"),
                              .lacks_utf8 = client_charset() == CHARSET_OTHER,
                              .unstored = settings_unchosen()};
    read_settings(player, options);
    /* The seat may still bear the line of whoever had it last. */
    if (arcade)
        presence_write(arcade, &player->presence);
    ledger_open(player);
    if (player->owed)
        backlog_plan(player, 0);
}

void player_close(struct player *player)
{
    backlog_finish(player);
    history_free(&player->history);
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
    if (player->overriding.choices[SETTING_ASCII] == UNCHOSEN && player->lacks_utf8)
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
    player->unstored.choices[setting] = choice;
    backlog_plan(player, 0);
}

struct path player_record_file(const struct player *player, enum category category)
{
    return path_add(&player->state, "/records/%s.replay", category_key(category));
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
