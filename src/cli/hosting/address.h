/* Where an arcade listens. `listen` is an address as the host gave it, or NULL for all. */
#ifndef CLI_HOSTING_ADDRESS_H
#define CLI_HOSTING_ADDRESS_H

#include "text/text.h"

/* NULL, or why not. sshd would say it too, but in several lines. */
const char *address_try_port(const char *listen, int port);

/* One that a friend on the same network can use: the machine's own, in place of "all". */
struct phrase address_for_friends(const char *listen);

#endif
