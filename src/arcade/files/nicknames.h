/* An arcade's nicknames. A player's last line counts; the earlier ones keep others from posing. */
#ifndef ARCADE_FILES_NICKNAMES_H
#define ARCADE_FILES_NICKNAMES_H

#include "store/disk.h"
#include "text/nickname.h"
#include "text/text.h"

/* Leaves `nickname` as it is if the player has none. */
void nicknames_recall(const struct path *arcade, const char *key, struct nickname *nickname);

/* Each player who has one, in the order that they first came. */
struct named {
    struct phrase key;
    struct nickname nickname;
};

struct named_list {
    struct named *all; /* for the caller to free */
    int count;
};

struct named_list nicknames_list(const struct path *arcade);

enum claim { CLAIM_GRANTED, CLAIM_TAKEN, CLAIM_TOO_MANY, CLAIM_FAILED };

/* Takes no lock: claims are appended, and of two for one nickname the earlier line has it. */
enum claim nicknames_claim(const struct path *arcade, const char *key,
                           const struct nickname *wanted);

#endif
