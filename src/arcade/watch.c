#include "arcade/watch.h"

#include "engine/file/read.h"
#include "play/records.h"
#include "store/arcade/races.h"
#include "store/old_formats.h"
#include "store/save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A game in a race has the race's id. */
static enum watch_state judge(const struct player *player, const struct game *game)
{
    const struct deal *deal = &game->setup.deal;
    if (daily_would_be_spoiled(player, deal))
        return WATCH_BARRED_BY_DAILY;
    struct race race;
    races_read(player->arcade, game->id, &race);
    const int own = race_find(&race, &player->arcade->nickname);
    const bool is_racing = own != NO_RACER && !racer_is_done(&race.racers[own]) &&
                           !race_is_over(&race, player->now.ms);
    return is_racing ? WATCH_BARRED_BY_RACE : WATCH_SHOWING;
}

/*
 * The first turn of Seek rewrites the whole save. The new moves are held back for watch_step(), so
 * that the watcher sees them made.
 */
static void hold_back_new_moves(struct watch *watch, int seen)
{
    struct game *whole = watch->session.game;
    write_progress(&watch->moves, whole, &(struct written){.moves = seen});
    watch->session.game = game_copy(whole, seen);
    watch->session.game->id = whole->id;
    game_free(whole);
}

static void load(struct watch *watch, const char *file)
{
    struct game *before = watch->session.game;
    struct buffer text = {0};
    char *target = realpath(file, NULL);
    watch->stem = path_of(target ? target : "");
    watch->stem.text[strlen(watch->stem.text) - (target ? strlen(".save") : 0)] = '\0';
    free(target);
    tail_follow(&watch->save, file, &text);
    watch->session.game = old_read_game(buffer_span(&text), NULL);
    watch->state_of_game =
        watch->session.game ? judge(watch->session.player, watch->session.game) : WATCH_WAITING;
    watch->told_ms = UINT32_MAX;
    watch->moves.length = watch->next_move = 0;
    if (before && watch->session.game && before->id == watch->session.game->id &&
        before->move_count < watch->session.game->move_count)
        hold_back_new_moves(watch, before->move_count);
    game_free(before);
    buffer_free(&text);
}

static void leave_audience(struct watch *watch)
{
    if (watch->audience_file >= 0)
        close(watch->audience_file);
    watch->audience_file = -1;
}

/* A guest who reconnects may come back to another seat. */
static bool find_guest(struct watch *watch)
{
    enum { SEARCH_MS = 1000 };
    const struct player *player = watch->session.player;
    struct presence found;
    if (presence_read(player->arcade, watch->guest.seat, &found) && found.doing != DOING_PRIVATE &&
        strcmp(found.nickname.text, watch->guest.nickname.text) == 0) {
        watch->guest = found;
        return true;
    }
    leave_audience(watch);
    if (player->now.ms < watch->next_search_at)
        return false;
    watch->next_search_at = player->now.ms + SEARCH_MS;
    const struct nickname nickname = watch->guest.nickname;
    return guests_find(player, span_of(nickname.text), &watch->guest);
}

static bool follow_race(struct watch *watch)
{
    const int64_t before = watch->race.last_event_at;
    if (watch->session.game &&
        (watch->guest.doing == DOING_RACE || watch->guest.doing == DOING_STANDINGS))
        races_read(watch->session.player->arcade, watch->session.game->id, &watch->race);
    else
        watch->race = (struct race){0};
    if (watch->session.game)
        watch->session.game->cannot_be_lost = watch->race.count > 0;
    return watch->race.last_event_at != before;
}

enum watch_change watch_poll(struct watch *watch)
{
    enum { LOOK_MS = 250 };
    const struct arcade *arcade = watch->session.player->arcade;
    const enum watch_state before = watch->state;
    struct path file = presence_game_file(arcade, watch->guest.seat);
    /* One system call is all that most polls need. No move is shown without a look at the seat. */
    if (watch->session.player->now.ms < watch->next_look_at && before == WATCH_SHOWING &&
        tail_check(&watch->save, file.text) == TAIL_SAME)
        return WATCH_SAME;
    watch->next_look_at = watch->session.player->now.ms + LOOK_MS;
    bool loaded = false;
    if (!find_guest(watch)) {
        watch->state = WATCH_GONE;
    } else if (!watch->guest.in_view) {
        watch->state = WATCH_WAITING;
    } else {
        file = presence_game_file(arcade, watch->guest.seat);
        loaded = tail_check(&watch->save, file.text) == TAIL_REPLACED;
        if (loaded)
            load(watch, file.text);
        watch->state = watch->state_of_game;
    }
    if (watch->state == WATCH_SHOWING)
        tail_read(&watch->save, &watch->moves);
    const bool race_moved = follow_race(watch);
    if (watch->state > WATCH_WAITING)
        leave_audience(watch);
    else if (watch->audience_file < 0)
        watch->audience_file = presence_join_audience(arcade, watch->guest.seat);
    return loaded                   ? WATCH_NEW_GAME
           : watch->state != before ? WATCH_NEW_STATE
           : race_moved             ? WATCH_NEW_STANDINGS
                                    : WATCH_SAME;
}

bool watch_follow_cursor(struct watch *watch)
{
    struct session *session = &watch->session;
    const int cursor = session->cursor;
    struct bookmark bookmark = label_read_bookmark(watch->stem.text, session->game);
    session->cursor = bookmark.cursor;
    const int64_t raced_ms = session->player->now.ms - watch->race.begins_at;
    if (watch->race.started && raced_ms > 0 && game_state(session->game) == STATE_PLAYING)
        bookmark.time_ms = (uint32_t)raced_ms;
    /* Plain mode stores its clock only with a reply, so between replies the clock runs here. */
    if (bookmark.time_ms != watch->told_ms) {
        watch->told_ms = bookmark.time_ms;
        session->clock = (struct stopwatch){.banked_ms = bookmark.time_ms};
    }
    return session->cursor != cursor;
}

struct standings watch_standings(const struct watch *watch)
{
    const struct player *player = watch->session.player;
    return (struct standings){&watch->race, NULL,
                              race_find(&watch->race, &player->arcade->nickname), player->now.ms};
}

struct nickname watch_other_racer(const struct watch *watch, int step)
{
    const struct race *race = &watch->race;
    int index = larger(race_find(race, &watch->guest.nickname), 0);
    for (int i = 0; i < race->count; i++) {
        index = (index + race->count + (step < 0 ? -1 : 1)) % race->count;
        if (!racer_is_done(&race->racers[index]))
            break;
    }
    return race->racers[index].nickname;
}

bool watch_has_moves(const struct watch *watch)
{
    return watch->state == WATCH_SHOWING && watch->next_move < watch->moves.length;
}

bool watch_step(struct watch *watch)
{
    const char *start = watch->moves.text + watch->next_move;
    const char *end = memchr(start, '\n', watch->moves.length - watch->next_move);
    const struct span line = {start, (size_t)(end - start) + 1};
    const int before = watch->session.game->move_count;
    read_more_moves(watch->session.game, line);
    watch->next_move += line.length;
    if (watch->next_move == watch->moves.length)
        watch->next_move = watch->moves.length = 0;
    return watch->session.game->move_count > before;
}

void watch_begin(struct watch *watch, struct player *player, const struct nickname *nickname)
{
    *watch = (struct watch){.session = session_of(player, SESSION_WATCH),
                            .guest.nickname = *nickname,
                            .state_of_game = WATCH_WAITING,

                            .audience_file = -1};
}

void watch_end(struct watch *watch)
{
    leave_audience(watch);
    tail_close(&watch->save);
    buffer_free(&watch->moves);
    game_free(watch->session.game);
    watch->session.game = NULL;
}
