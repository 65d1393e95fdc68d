#include "cli/hosting/address.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

const char *address_try_port(const char *listen, int port)
{
    const struct addrinfo wanted = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    const int failure = getaddrinfo(listen, phrase("%d", port).text, &wanted, &found);
    if (failure != 0)
        return gai_strerror(failure);
    const int probe = socket(found->ai_family, SOCK_STREAM, 0);
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    const char *reason =
        bind(probe, found->ai_addr, found->ai_addrlen) == 0 ? NULL : strerror(errno);
    close(probe);
    freeaddrinfo(found);
    return reason;
}

/* Returns the address in numeric form, or an empty phrase if it is not of that family. */
static struct phrase in_figures(const struct sockaddr *address, int family)
{
    struct phrase text = {""};
    if (address && address->sa_family == family)
        getnameinfo(address,
                    family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6),
                    text.text, sizeof text.text, NULL, 0, NI_NUMERICHOST);
    return text;
}

static bool reaches_no_further(const char *address)
{
    static const char *const beginnings[] = {"127.", "169.254.", "::1", "fe80:"};
    for (int i = 0; i < COUNT_OF(beginnings); i++)
        if (strncmp(address, beginnings[i], strlen(beginnings[i])) == 0)
            return true;
    return !address[0];
}

/*
 * WSL2 gives the loopback an alias that looks like any other address. An idle bridge such as
 * docker0 is up, but is not running.
 */
static bool is_connected(const struct ifaddrs *interface)
{
    const unsigned flags = interface->ifa_flags;
    return flags & INTERFACE_UP && flags & INTERFACE_RUNNING && !(flags & INTERFACE_LOOPBACK);
}

struct phrase address_among(const struct ifaddrs *interfaces, int family)
{
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        const struct phrase address = in_figures(each->ifa_addr, family);
        if (is_connected(each) && !reaches_no_further(address.text))
            return address;
    }
    return phrase("%s", family == AF_INET ? "127.0.0.1" : "::1");
}

struct phrase address_for_friends(const char *listen)
{
    if (listen && listen[strspn(listen, "0.:")])
        return phrase("%s", listen);

    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    const struct phrase found =
        address_among(all, listen && strchr(listen, ':') ? AF_INET6 : AF_INET);
    if (all)
        freeifaddrs(all);
    return found;
}
