/*
 * The list of friends holds the public keys that may enter, one to a line as in a .pub file. sshd
 * and the door read it at each arrival.
 */
#ifndef CLI_HOSTING_FRIENDS_H
#define CLI_HOSTING_FRIENDS_H

#include "cli/hosting/ssh_folder.h"
#include "text/text.h"

enum { FRIENDS_MAX_BYTES = 1 << 24 };

/* Returns the text of the list, for the caller to free. */
struct buffer friends_read(const struct ssh_folder *ssh);
bool friends_has(struct span list, struct span key);

/* Adds to `gone` each line of `before` whose key is not in `after`. */
void friends_find_gone(struct span before, struct span after, struct buffer *gone);

/* Waits for the lock that guards the list and the code. Returns a descriptor to close, or -1. */
int friends_lock(const struct ssh_folder *ssh);

/*
 * The caller of friends_add() or friends_remove() must hold the lock. A key is never added twice,
 * and removing a key removes every line that has it.
 */
bool friends_add(const struct ssh_folder *ssh, struct span key);
bool friends_remove(const struct ssh_folder *ssh, struct span key);

struct listed_key {
    struct span line;
    /*
     * The fingerprint, "SHA256:...", is the player ID of the key's owner. It is empty if OpenSSH
     * rejects the key.
     */
    struct phrase fingerprint;
};

struct key_list {
    struct listed_key *keys;
    size_t count;
};

/* Returns an entry for each whole line of `list`, pointing into it. The caller frees `keys`. */
struct key_list friends_identify(const struct ssh_folder *ssh, struct span list);

/* Runs ssh-keygen with `option` on `text`, adds its output to `out`, and returns its success. */
bool friends_ask_keygen(const struct ssh_folder *ssh, const char *option, struct span text,
                        struct buffer *out);

#endif
