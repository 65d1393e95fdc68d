#include "play/player.h"

#include "text/locale.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void player_warn(struct player *player, struct warning warning)
{
    /* A settings file full of nonsense must not bury the game in warnings. */
    if (player->warning_count < MOST_WARNINGS)
        player->warnings[player->warning_count++] = warning;
}

static bool owes_disk_warning(const struct player *player)
{
    return player->pending.failure != 0 && !player->warned_of_disk;
}

bool player_take_warning(struct player *player, struct warning *warning)
{
    if (owes_disk_warning(player) && player->warning_count < MOST_WARNINGS) {
        player_warn(player, (struct warning){WARNING_NOT_SAVED, .error = player->pending.failure});
        player->warned_of_disk = true;
    }
    if (player->warning_count == 0)
        return false;
    *warning = player->warnings[0];
    memmove(player->warnings, player->warnings + 1,
            (size_t)--player->warning_count * sizeof *warning);
    return true;
}

/* The XDG specification says to ignore a relative path. A missing home is never created. */
static struct path xdg_folder(const char *variable, const char *usual)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    const bool is_set = chosen && chosen[0] == '/';
    const struct path base = path_of(is_set ? chosen : home ? home : "");
    if (!is_set && !disk_has(base.text))
        return path_of("");
    return path_add(base.text, "%s/peekabaa", is_set ? "" : usual);
}

static void complain_of_setting(void *player, const struct fault *fault)
{
    player_warn(player, (struct warning){WARNING_BAD_SETTING, .fault = *fault});
}

/* Returns NULL if the variable is unset or empty. */
static const char *variable_value(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static int choice_from_environment(enum setting setting)
{
    const char *value = variable_value(setting_variable(setting).text);
    if (value)
        return settings_parse_choice(setting, span_of(value), NULL);
    return setting == SETTING_COLOR && variable_value("NO_COLOR") ? false : UNCHOSEN;
}

static void check_variable(struct player *player, enum setting setting)
{
    struct warning warning = {.kind = WARNING_BAD_VARIABLE};
    snprintf(warning.name, sizeof warning.name, "%.40s", setting_variable(setting).text);
    const char *value = variable_value(warning.name);
    if (value && settings_parse_choice(setting, span_of(value), &warning.fault) == UNCHOSEN)
        player_warn(player, warning);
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
    const bool readable = !disk_has(player->settings_file.text) ||
                          disk_read(player->settings_file.text, SETTINGS_MAX_BYTES, &text);
    const struct span settings = readable ? buffer_span(&text) : span_of("");
    player->stored = settings_parse(settings, NULL, NULL);
    player->overriding = *options;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (options->choices[i] == UNCHOSEN)
            player->overriding.choices[i] = choice_from_environment((enum setting)i);
    apply_language(player);

    /* The warnings come last, since the settings choose their language. */
    for (int i = 0; i < SETTING_COUNT; i++)
        check_variable(player, (enum setting)i);
    settings_parse(settings, complain_of_setting, player);
    if (!readable)
        player_warn(player, (struct warning){.kind = WARNING_NO_SETTINGS});
    buffer_free(&text);
}

static struct path choices_file(const struct player *player)
{
    return path_add(player->history.folder.text, "/choices");
}

void player_open(struct player *player, const struct settings *options, struct arcade *arcade,
                 struct moment now)
{
    const struct path state = arcade ? arcade->home : xdg_folder("XDG_STATE_HOME", "/.local/state");
    const struct path config = arcade ? arcade->home : xdg_folder("XDG_CONFIG_HOME", "/.config");
    *player =
        (struct player){.arcade = arcade,
                        .now = now,
                        .event_log = arcade ? allocate(1, sizeof *player->event_log) : NULL,
                        .latest_field = arcade ? allocate(1, sizeof *player->latest_field) : NULL,
                        .history.folder = state,
                        .games = path_add(state.text, "/games"),
                        .settings_file = path_add(config.text, "/config"),
                        .lacks_utf8 = client_charset() == CHARSET_OTHER};
    read_settings(player, options);
    player->choices = choices_read(choices_file(player).text);
    /* The seat may still hold the presence of the guest who had it last. */
    if (arcade)
        presence_write(arcade, &player->presence);
    struct warning warning = {.kind = WARNING_NO_RESULTS};
    if (!history_read(&player->history, &warning.fault))
        player_warn(player, warning);
    else if (player->history.damaged_line > 0)
        player_warn(player, (struct warning){WARNING_DAMAGED_RESULTS,
                                             .fault.line = player->history.damaged_line});
}

void player_finish_writing(struct player *player)
{
    /* In an arcade there may be a queue for the leaderboard. */
    pending_finish(&player->pending, player->arcade ? 2000 : 500);
}

void player_log_visit(struct player *player)
{
    struct field_reader *field = player->latest_field;
    field_reader_catch_up(field, player->arcade);
    const struct log_entry visit = {
        .kind = player->presence.doing == DOING_FIELD ? ENTRY_DROPPED : ENTRY_VISIT,
        .category = category_at(0),
        .id = (uint64_t)field_log_number(&field->log, field->file_number),
        .number = field_log_percent(&field->log)};
    player_log_event(player, visit, player->now.ms);
}

void player_close(struct player *player)
{
    if (player->arcade && player->presence.category)
        player_log_visit(player);
    player_finish_writing(player);
    history_free(&player->history);
    if (player->event_log)
        event_log_free(player->event_log);
    free(player->event_log);
    if (player->latest_field)
        field_reader_free(player->latest_field);
    free(player->latest_field);
}

bool player_tend(struct player *player)
{
    const int rank = player->awards.rank;
    pending_work(&player->pending, player->now.ms, NULL);
    return owes_disk_warning(player) || player->awards.rank != rank;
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

struct setting_write {
    struct pending_write write;
    enum setting setting;
    int choice;
};

static bool store_setting(struct pending_write *write)
{
    const struct setting_write *change = (struct setting_write *)write;
    return settings_store(write->path.text, change->setting, change->choice);
}

void player_choose(struct player *player, enum setting setting, int choice)
{
    player_override(player, setting, choice);
    struct setting_write *change = pending_add(&player->pending, sizeof *change, store_setting,
                                               player->settings_file.text, player->now.ms);
    change->setting = setting;
    change->choice = choice;
}

void player_keep_choices(struct player *player)
{
    const struct path file = choices_file(player);
    /* Another window may have finished other lessons. */
    player->choices.lessons |= choices_read(file.text).lessons;
    choices_store(&player->pending, file.text, &player->choices, player->now.ms);
}

struct path player_record_file(const struct player *player, const struct category *category)
{
    return path_add(player->history.folder.text, "/records/%s.replay", category->key);
}

void player_log_event(struct player *player, struct log_entry entry, int64_t due_at)
{
    entry.seconds = entry.seconds != 0 ? entry.seconds : player->now.seconds;
    if ((entry.kind != ENTRY_WIN && entry.kind != ENTRY_RACE_WIN) ||
        !player_setting(player, SETTING_PRIVATE))
        event_log_add(player->arcade, &player->pending, entry, due_at);
    if (due_at <= player->now.ms)
        event_log_flush(&player->pending, player->now.ms);
}

bool player_take_bell(struct player *player)
{
    const bool rings = player->wants_bell && player_setting(player, SETTING_BELL);
    player->wants_bell = false;
    return rings;
}
