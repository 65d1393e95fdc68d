/*
 * These functions work out the network address of an arcade. `listen` is an address as the host
 * gave it, or NULL for every address.
 */
#ifndef CLI_HOSTING_ADDRESS_H
#define CLI_HOSTING_ADDRESS_H

#include "text/text.h"

#include <ifaddrs.h>

/* Returns NULL if the port can be bound, or else why not. sshd would say why in several lines. */
const char *address_try_port(const char *listen, int port);

/*
 * Returns an address for friends on the same network: `listen`, or this machine's own address if
 * `listen` means every address.
 */
struct phrase address_for_friends(const char *listen);

/* These interface flags are the same on Linux, macOS and the BSDs, but POSIX names none of them. */
enum { INTERFACE_UP = 0x1, INTERFACE_LOOPBACK = 0x8, INTERFACE_RUNNING = 0x40 };

/* Returns the first address of `family` that another machine could reach, or else the loopback. */
struct phrase address_among(const struct ifaddrs *interfaces, int family);

#endif
