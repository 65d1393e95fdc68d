/* The list of keys that may come, a line each. sshd and the door read it at each arrival. */
#ifndef CLI_HOSTING_FRIENDS_H
#define CLI_HOSTING_FRIENDS_H

#include "cli/hosting/ssh_folder.h"
#include "text/text.h"

enum { FRIENDS_MAX_BYTES = 1 << 24 };

/* Keys are lines as in a .pub file. The caller frees the list. */
struct buffer friends_read(const struct ssh_folder *ssh);
bool friends_has(struct span list, struct span key);

/* Adds to `gone` each line of `before` whose key is not in `after`. */
void friends_find_gone(struct span before, struct span after, struct buffer *gone);

/* Waits for the lock that guards the list and the code. Returns a descriptor to close, or -1. */
int friends_lock(const struct ssh_folder *ssh);

/* The caller holds the lock. A key has one line, and removing it takes any others too. */
bool friends_add(const struct ssh_folder *ssh, struct span key);
bool friends_remove(const struct ssh_folder *ssh, struct span key);

struct listed_key {
    struct span line;
    /* "SHA256:...", which is the ID of whoever has the key. Empty if OpenSSH does not take it. */
    struct phrase fingerprint;
};

struct key_list {
    struct listed_key *keys;
    size_t count;
};

/* Gives an entry for each whole line of `list`, pointing into it. The caller frees `keys`. */
struct key_list friends_identify(const struct ssh_folder *ssh, struct span list);

/* What ssh-keygen prints of `text`, given that option. */
bool friends_ask_keygen(const struct ssh_folder *ssh, const char *option, struct span text,
                        struct buffer *out);

#endif
