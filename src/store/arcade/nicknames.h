/*
 * An arcade's nicknames. A player's last line counts; the earlier ones keep others from posing.
 *
 * A player who is removed is renamed to a placeholder, such as "(removed 1)". Lists leave them out.
 * A race shows the placeholder, because the other racers' places depend on everyone who ran.
 */
#ifndef STORE_ARCADE_NICKNAMES_H
#define STORE_ARCADE_NICKNAMES_H

#include "store/disk.h"
#include "text/nickname.h"

/* A number, never 0, that stands for the player with this key: see member_key(). */
uint64_t player_number(struct span key);

struct roster_line {
    uint64_t player;
    struct span key, nickname;
};

/* The file as it was read. One that is zeroed knows nobody. */
struct roster {
    struct buffer text;
    struct roster_line *lines;
    int count;
};

struct path roster_file(const char *arcade);
struct roster roster_read(const char *arcade);
void roster_free(struct roster *roster);

/* The line that names the player now, and the last that gave anyone that nickname; or NULL. */
const struct roster_line *roster_find(const struct roster *roster, uint64_t player);
const struct roster_line *roster_find_owner(const struct roster *roster, struct span nickname);

/* Empty if the player has none, or has been removed. */
struct nickname roster_name(const struct roster *roster, uint64_t player);

/* The last nickname that the player chose, even if they have been removed since. */
struct nickname roster_chosen_name(const struct roster *roster, uint64_t player);

/* Makes a nickname that its owner has since changed the one that they have now. */
void roster_update(const struct roster *roster, struct nickname *nickname);

bool nickname_is_placeholder(struct span nickname);

/*
 * The first gives the player with this key a placeholder, and the second gives their nickname back.
 * Each does nothing if it has been done already, or if the player has no nickname.
 */
bool nicknames_hide(const char *arcade, const char *key);
bool nicknames_restore(const char *arcade, const char *key);

enum claim { CLAIM_GRANTED, CLAIM_TAKEN, CLAIM_TOO_MANY, CLAIM_FAILED };

/* Takes no lock: claims are appended, and of two for one nickname the earlier line has it. */
enum claim nicknames_claim(const char *arcade, const char *key, const struct nickname *wanted);

#endif
