/*
 * The roster is the file of an arcade's nicknames. A player's last line gives their nickname, and
 * their earlier lines keep others from posing as them.
 *
 * A player who is removed is renamed to a placeholder, such as "(removed 1)". Lists leave them out.
 * A race shows the placeholder, because the other racers' places depend on everyone who ran.
 */
#ifndef STORE_ARCADE_NICKNAMES_H
#define STORE_ARCADE_NICKNAMES_H

#include "store/disk.h"
#include "text/nickname.h"

/* Returns a number, always odd, that stands for the player with this key from member_key(). */
uint64_t player_number(struct span key);

struct roster_line {
    uint64_t player;
    struct span key, nickname;
};

/* A roster holds the file as it was read, until roster_free(). A zeroed roster knows nobody. */
struct roster {
    struct buffer text;
    struct roster_line *lines;
    int count;
};

struct path roster_file(const char *arcade);
struct roster roster_read(const char *arcade);
void roster_free(struct roster *roster);

/* Reads the roster again if its file has changed in length, and returns whether it had. */
bool roster_refresh(struct roster *roster, const char *arcade);

/* Returns the line that names the player now, or NULL. */
const struct roster_line *roster_find(const struct roster *roster, uint64_t player);
/* Returns the last line that gave anyone this nickname, or NULL. */
const struct roster_line *roster_find_owner(const struct roster *roster, struct span nickname);

/* Returns the player's nickname, which is empty if they have none or have been removed. */
struct nickname roster_name(const struct roster *roster, uint64_t player);

/* Returns the last nickname that the player chose, even if they have been removed since. */
struct nickname roster_chosen_name(const struct roster *roster, uint64_t player);

/* Replaces `nickname` with the one that its owner has now. */
void roster_update(const struct roster *roster, struct nickname *nickname);

bool nickname_is_placeholder(struct span nickname);

/*
 * Hiding gives the player with this key a placeholder, and restoring gives their nickname back.
 * Each does nothing if it has been done already, or if the player has no nickname.
 */
bool nicknames_hide(const char *arcade, const char *key);
bool nicknames_restore(const char *arcade, const char *key);

enum claim { CLAIM_GRANTED, CLAIM_TAKEN, CLAIM_TOO_MANY, CLAIM_FAILED };

/* Claims a nickname with no lock. Claims are appended, and the earlier of two rival lines wins. */
enum claim nicknames_claim(const char *arcade, const char *key, const struct nickname *wanted);

#endif
