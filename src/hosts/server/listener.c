#include "hosts/server/listener.h"

#include "base/span.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
    char text[64];
} HostName;

static HostName name_of(const struct sockaddr *address, socklen_t size) {
    HostName name = {""};
    getnameinfo(address, size, name.text, sizeof name.text, NULL, 0, NI_NUMERICHOST);
    return name;
}

static Url url_of(const char *host, const char *port) {
    bool is_six = strchr(host, ':') != NULL;
    Url url;
    snprintf(url.text, sizeof url.text, "http://%s%s%s:%s/", is_six ? "[" : "", host,
             is_six ? "]" : "", port);
    return url;
}

// That of the first interface which is up and leads out of this machine.
static Url network_url(const char *port) {
    Url url = {""};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return url;
    }
    for (const struct ifaddrs *at = interfaces; at != NULL && url.text[0] == '\0';
         at = at->ifa_next) {
        if (at->ifa_addr != NULL && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            url = url_of(name_of(at->ifa_addr, sizeof(struct sockaddr_in)).text, port);
        }
    }
    freeifaddrs(interfaces);
    return url;
}

static ServerUrls urls_of(int listener) {
    struct sockaddr_storage storage;
    struct sockaddr *address = (struct sockaddr *)&storage;
    socklen_t size = sizeof storage;
    char port[8] = "";
    getsockname(listener, address, &size);
    getnameinfo(address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    HostName name = name_of(address, size);
    if (strcmp(name.text, "0.0.0.0") == 0 || strcmp(name.text, "::") == 0) {
        return (ServerUrls){url_of(name.text[0] == ':' ? "::1" : "127.0.0.1", port),
                            network_url(port)};
    }
    bool is_loopback = strncmp(name.text, "127.", 4) == 0 || strcmp(name.text, "::1") == 0;
    return (ServerUrls){url_of(name.text, port), is_loopback ? (Url){""} : url_of(name.text, port)};
}

// Gives -1, with the cause in errno.
static int listen_at(const struct addrinfo *place) {
    int listener = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    // So that a server which is restarted gets its port back at once.
    int reuses = 1;
    if (listener >= 0 &&
        (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &reuses, sizeof reuses) != 0 ||
         fcntl(listener, F_SETFD, FD_CLOEXEC) != 0 || fcntl(listener, F_SETFL, O_NONBLOCK) != 0 ||
         bind(listener, place->ai_addr, place->ai_addrlen) != 0 ||
         listen(listener, SOMAXCONN) != 0)) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

int listener_open(const char *host, int port, ServerUrls *urls, Error *error) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    int failure = getaddrinfo(host, service, &wanted, &places);
    int listener = failure == 0 ? listen_at(places) : -1;
    if (listener >= 0) {
        *urls = urls_of(listener);
    } else if (failure == 0 && errno == EADDRINUSE) {
        error_set(error, 0,
                  "port %d is in use; stop what is using it, or choose another with --port", port);
    } else {
        error_set(error, 0, "cannot listen on %s, port %d: %s", span_quote(span_of(host)).text,
                  port, failure != 0 ? gai_strerror(failure) : strerror(errno));
    }
    if (places != NULL) {
        freeaddrinfo(places);
    }
    return listener;
}
