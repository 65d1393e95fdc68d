#include "cli/plain.h"

#include "cli/describe.h"
#include "cli/game_cli.h"
#include "cli/input.h"
#include "cli/options.h"
#include "engine/file/read.h"
#include "play/clock.h"
#include "play/keeper.h"
#include "play/scores.h"
#include "text/games.h"
#include "text/language.h"
#include "text/suggest.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct plain {
    struct session *session;
    struct span line; /* the whole command */
    struct span rest; /* what follows its first word */
    const char *end;  /* of the line as typed, with any comment */
    int hints;        /* since the last move */
    bool quitting;
};

void plain_print_warnings(struct player *player)
{
    for (struct phrase warning; player_take_warning(player, &warning);)
        fprintf(stderr, "%s\n", warning.text);
}

const char *plain_idle_goodbye(void)
{
    return tr("You were away for a while, so your game is saved. Come back any time!");
}

static void refuse(const char *reason)
{
    printf("refused: %s\n", reason);
}

/* Returns whether there was nothing to refuse. */
static bool allow(enum refusal refusal)
{
    if (refusal != ACCEPTED)
        refuse(tr(refusal_text(refusal)));
    return refusal == ACCEPTED;
}

static enum game_kind kind_of(const struct plain *plain)
{
    return plain->session->game->setup.deal.kind;
}

static const struct game_cli *cli_of(const struct plain *plain)
{
    return game_cli_of(kind_of(plain));
}

static void look(struct plain *plain)
{
    describe_game(plain->session->game, plain->session->player);
    session_settle(plain->session);
    const struct phrase honours = session_say_honours(plain->session);
    if (honours.text[0])
        puts(honours.text);
}

static void introduce(struct plain *plain)
{
    const struct game *game = plain->session->game;
    plain->hints = 0;
    look(plain);
    if (game->setup.deal.classic)
        puts(say_classic(kind_of(plain)));
    if (!results_has_played(&plain->session->player->results, kind_of(plain)))
        puts(say_how_to_play(kind_of(plain)));
    puts(tr(cli_of(plain)->prompt));
}

static void make_move(struct plain *plain, enum move_kind kind)
{
    struct session *session = plain->session;
    const struct move move = {.kind = kind, .target = read_target(session->game, plain->rest)};
    const bool is_planned = kind == MOVE_SHUFFLE && cli_of(plain)->shuffle;
    if (!allow(is_planned ? cli_of(plain)->shuffle(session) : session_move(session, move)))
        return;
    plain->hints = 0;
    look(plain);
}

static void hint(struct plain *plain)
{
    plain->hints += allow(cli_of(plain)->hint(plain->session, plain->hints));
}

static void odds(struct plain *plain)
{
    allow(cli_of(plain)->odds ? cli_of(plain)->odds(plain->session) : REFUSED_OTHER_GAME);
}

static void deal_anew(struct plain *plain)
{
    if (allow(keeper_deal(plain->session, keeper_next_deal(plain->session))))
        introduce(plain);
}

static void deal_as_asked(struct plain *plain, const struct options *options)
{
    struct player *player = plain->session->player;
    if (!allow(keeper_deal(plain->session, options_deal_for(options, player))))
        return;
    options_warn_of_unused(options, OUTPUT_PLAIN_GAME);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (options->settings.choices[setting] != UNCHOSEN)
            player_override(player, (enum setting)setting, options->settings.choices[setting]);
    introduce(plain);
}

static void deal_by_options(struct plain *plain)
{
    char text[INPUT_MAX_LINE + 1] = "";
    for (size_t i = 0; i < plain->line.length; i++)
        text[i] = (char)ascii_lower(plain->line.start[i]);
    char *words[INPUT_MAX_LINE / 2];
    int count = 0;
    for (char *word = strtok(text, " \t"); word; word = strtok(NULL, " \t"))
        words[count++] = word;

    struct options options;
    struct fault fault;
    if (!options_parse(&options, count, words, &fault))
        refuse(fault.cause);
    else if (task_deals_game(options.task))
        deal_as_asked(plain, &options);
    else
        refuse(tr("Type help for the commands."));
}

static void retry(struct plain *plain)
{
    keeper_retry(plain->session);
    introduce(plain);
}

static void scores(struct plain *plain)
{
    const struct player *player = plain->session->player;
    scores_print(player);
    if (player->arcade)
        scores_print_leaders(player->arcade, moment_day(player->now));
}

static void name(struct plain *plain)
{
    struct arcade *arcade = plain->session->player->arcade;
    const char *objection = N_("Only a new guest of an arcade picks a nickname.");
    /* A nickname with a # in it is to be refused, not cut short. */
    const struct span typed = {plain->rest.start, (size_t)(plain->end - plain->rest.start)};
    if (arcade && !arcade->nickname.text[0])
        objection = arcade_choose_nickname(arcade, span_trim(typed));
    if (objection)
        refuse(tr(objection));
    else
        puts(phrase(tr("Welcome, %s!"), arcade->nickname.text).text);
}

static void quit(struct plain *plain)
{
    plain->quitting = true;
}

static void help(struct plain *plain);

static const struct {
    const char *word, *operand, *help;
    void (*run)(struct plain *plain); /* NULL for a move */
} commands[] = {
    {"turn", "TILE", N_("turn a tile such as e5, or the neighbours of a number"), NULL},
    {"flag", "TILE", N_("put a flag on, or take it off"), NULL},
    {"take", "N", N_("take the free card with this number"), NULL},
    {"aside", "", N_("set three cards aside"), NULL},
    {"shuffle", "", N_("shuffle the pile"), NULL},
    {"revive", "", N_("revive after a full slot"), NULL},
    {"undo", "", N_("undo"), NULL},
    {"redo", "", N_("redo"), NULL},
    {"hint", "", N_("hint"), hint},
    {"odds", "", N_("each hidden tile's chance of hiding an operator"), odds},
    {"look", "", N_("show the game again"), look},
    {"new", "", N_("new deal"), deal_anew},
    {"retry", "", N_("retry this deal"), retry},
    {"seek", "[OPTIONS]", N_("begin Hide and Seek, as with seek --preset expert"), deal_by_options},
    {"sheep", "[OPTIONS]", N_("begin Sheep, as with sheep --daily"), deal_by_options},
    {"scores", "", N_("records and leaderboards"), scores},
    {"name", "NICKNAME", N_("pick a nickname, in an arcade"), name},
    {"help", "", N_("help"), help},
    {"quit", "", N_("quit"), quit},
};

static void help(struct plain *plain)
{
    for (int paragraph = 0; say_rule(kind_of(plain), paragraph); paragraph++)
        puts(say_rule(kind_of(plain), paragraph));
    puts(tr(cli_of(plain)->legend));
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("%-17s%s\n", phrase("%s %s", commands[i].word, commands[i].operand).text,
               tr(commands[i].help));
}

static void obey(struct plain *plain)
{
    const char *words[COUNT_OF(commands)];
    for (int i = 0; i < COUNT_OF(commands); i++)
        words[i] = commands[i].word;
    plain->rest = plain->line;
    const struct span word = span_word(&plain->rest);
    const int found = span_find(word, words, COUNT_OF(words));
    const char *meant = suggest(word, words, COUNT_OF(words));

    if (found < 0 && meant) {
        refuse(phrase(tr("There is no such command. Did you mean %s?"), meant).text);
    } else if (found < 0) {
        refuse(tr("There is no such command. Type help for the commands."));
    } else if (!commands[found].operand[0] && plain->rest.length > 0) {
        refuse(phrase(tr("Nothing may follow %s."), words[found]).text);
    } else if (commands[found].run) {
        commands[found].run(plain);
    } else {
        make_move(plain, (enum move_kind)span_find(word, move_names, MOVE_KINDS));
    }
}

static void finish_reply(struct session *session)
{
    session->player->now = clock_now();
    session_watch(session, true);
    session_bookmark(session);
    plain_print_warnings(session->player);
    describe_state(session->game);
}

/* Returns when to give up on input. The alarm is for a guest who blocks us by not reading. */
static int64_t limit_idleness(const struct arcade *arcade)
{
    enum { GRACE_SECONDS = 2 };
    alarm((unsigned)arcade->limits.idle_seconds + GRACE_SECONDS);
    return now_ms() + (int64_t)arcade->limits.idle_seconds * 1000;
}

/* Does the housekeeping while it waits. */
static enum reading await_line(struct session *session, struct input *input, int64_t deadline,
                               struct span *line)
{
    for (;;) {
        session_tend(session);
        const int64_t until = sooner(deadline, session_tend_at(session));
        const enum reading reading = input_read_line(input, until, line);
        session->player->now = clock_now();
        if (reading != READ_TIMEOUT || until == deadline)
            return reading;
    }
}

void plain_play(struct session *session)
{
    const struct arcade *arcade = session->player->arcade;
    struct plain plain = {.session = session};
    struct input input = {0};
    if (arcade)
        limit_idleness(arcade);
    introduce(&plain);
    if (arcade && !arcade->nickname.text[0])
        puts(tr("To be on the leaderboards, pick a nickname: type name NICKNAME."));
    finish_reply(session);

    while (!plain.quitting && !ferror(stdout)) {
        const int64_t deadline = arcade ? limit_idleness(arcade) : 0;
        struct span text;
        struct lines lines;
        struct fault fault;
        const enum reading reading = await_line(session, &input, deadline, &text);
        if (reading == READ_END)
            return;
        if (reading == READ_TIMEOUT) {
            puts(plain_idle_goodbye());
            plain.quitting = true;
        } else if (reading == READ_OVERLONG) {
            refuse(tr("That line is too long."));
        } else if (!lines_open(&lines, text, &fault)) {
            refuse(tr(fault.cause));
        } else if (lines_next(&lines)) {
            plain.line = lines.rest;
            plain.end = text.start + text.length;
            obey(&plain);
        }
        finish_reply(session);
    }
}

void plain_replay(const struct player *player, const struct game *recording)
{
    struct game *shown = game_copy(recording, 0);
    describe_game(shown, player);
    describe_state(shown);
    for (int i = 0; i < recording->move_count && !ferror(stdout); i++) {
        game_move(shown, recording->log[i]);
        describe_move(shown, recording->log[i]);
        describe_game(shown, player);
        describe_state(shown);
    }
    game_free(shown);
}
