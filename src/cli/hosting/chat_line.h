/* The chat line is the ssh command that a host sends to friends. `serve` and `guests` print it. */
#ifndef CLI_HOSTING_CHAT_LINE_H
#define CLI_HOSTING_CHAT_LINE_H

#include "cli/hosting/ssh_folder.h"
#include "text/text.h"

/* A word that holds any of these characters needs quotes in a shell. */
#define SHELL_SPECIALS " \"'$&|;<>()*?[#~`\\"

/* Records where the arcade is served. `listen` is NULL for every address. */
bool chat_line_store(const struct ssh_folder *ssh, int port, const char *listen);

/*
 * Returns the line, with the present entry code and the machine's present address. It is empty if
 * chat_line_store() has recorded nothing.
 */
struct phrase chat_line(const struct ssh_folder *ssh);

#endif
