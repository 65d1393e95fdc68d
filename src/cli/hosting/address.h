/* Where an arcade listens. `listen` is an address as the host gave it, or NULL for all. */
#ifndef CLI_HOSTING_ADDRESS_H
#define CLI_HOSTING_ADDRESS_H

#include "text/text.h"

#include <ifaddrs.h>

/* NULL, or why not. sshd would say it too, but in several lines. */
const char *address_try_port(const char *listen, int port);

/* One that a friend on the same network can use: the machine's own, in place of "all". */
struct phrase address_for_friends(const char *listen);

/* Flags of an interface. They are the same on Linux, macOS and the BSDs, but POSIX names none. */
enum { INTERFACE_UP = 0x1, INTERFACE_LOOPBACK = 0x8, INTERFACE_RUNNING = 0x40 };

/* The first address of that family that another machine could reach, or else the loopback's. */
struct phrase address_among(const struct ifaddrs *interfaces, int family);

#endif
