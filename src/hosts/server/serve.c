#include "hosts/server/serve.h"

#include "hosts/server/listener.h"
#include "hosts/server/site.h"
#include "hosts/server/sockets.h"
#include "platform/environment.h"

#include <netinet/tcp.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    // Beyond the rooms' connections: those that fetch the site, with their files, and those that
    // are being told that the server is full.
    SPARE_DESCRIPTORS = 1000,
    OWN_DESCRIPTORS = 32,
    ACCEPTS_AT_ONCE = 64,
    MOST_HEADER_BYTES = 8192,
    STOPPING_MS = 1000, // for peers to be told
};

static const char LISTENER_PROTOCOL[] = "listener";

static int on_visit(struct lws *connection, enum lws_callback_reasons reason, void *user, void *in,
                    size_t length) {
    Visit *visit = user;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return site_answer(connection, visit, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return visit != NULL ? site_send_body(connection, visit) : 0;
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        if (visit != NULL) {
            text_free(&visit->body);
        }
        return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return sockets_confirm(connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        return sockets_open(connection, visit);
    case LWS_CALLBACK_RECEIVE:
        server_receive(&station_of(connection)->server, visit->peer, (Span){in, length},
                       environment_clock());
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return sockets_send(connection, visit);
    case LWS_CALLBACK_CLOSED:
        if (visit->peer != NULL) {
            server_disconnect(&station_of(connection)->server, visit->peer, environment_clock());
            visit->peer = NULL;
        }
        return 0;
    default:
        return lws_callback_http_dummy(connection, reason, user, in, length);
    }
}

static int on_listener(struct lws *listener, enum lws_callback_reasons reason, void *user, void *in,
                       size_t length) {
    (void)user, (void)in, (void)length;
    for (int i = 0; reason == LWS_CALLBACK_RAW_RX_FILE && i < ACCEPTS_AT_ONCE; i++) {
        int socket = accept(lws_get_socket_fd(listener), NULL, NULL);
        if (socket < 0) {
            break;
        }
        // The lowest free number is always the one given, so this bounds how many are open.
        int sends_at_once = 1;
        if (socket >= station_of(listener)->most_descriptors ||
            setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &sends_at_once, sizeof sends_at_once)) {
            close(socket);
        } else {
            lws_adopt_socket_vhost(lws_get_vhost(listener), socket);
        }
    }
    return 0;
}

static const struct lws_protocols PROTOCOLS[] = {
    {
        .name = "http",
        .callback = on_visit,
        .per_session_data_size = sizeof(Visit),
        .rx_buffer_size = 1024,
        .tx_packet_size = 2 * (size_t)SOCKET_CHUNK_BYTES,
    },
    {.name = LISTENER_PROTOCOL, .callback = on_listener},
    {0},
};

static void tick(lws_sorted_usec_list_t *timer) {
    Station *station = lws_container_of(timer, Station, tick);
    if (!station->is_stopping && station->serving->should_stop(station->serving->context)) {
        station->is_stopping = true;
        server_stop(&station->server);
    }
    // While it stops, players who are sent away must not be found to have forfeited.
    if (station->is_stopping) {
        lws_cancel_service(station->context);
    } else {
        server_advance(&station->server, environment_clock());
    }
    lws_sul_schedule(station->context, 0, timer, tick, SERVER_TICK_MS * LWS_US_PER_MS);
}

// As many as the system allows, up to what the limits need. libwebsockets sizes its tables by it.
static void claim_descriptors(Station *station) {
    const rlim_t wanted = MOST_PEERS + SPARE_DESCRIPTORS + OWN_DESCRIPTORS;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    int most = (int)(limit.rlim_cur < wanted ? limit.rlim_cur : wanted) - OWN_DESCRIPTORS;
    station->most_descriptors = most;
    station->server.most_peers = (size_t)max_int(most - min_int(SPARE_DESCRIPTORS, most / 4), 0);
}

// It takes over the listener, even if it fails.
static bool start(Station *station, int listener) {
    // What it would log is what strangers have sent.
    lws_set_log_level(0, NULL);
    station->context = lws_create_context(&(struct lws_context_creation_info){
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .max_http_header_data = MOST_HEADER_BYTES,
        .pt_serv_buf_size = 2 * SOCKET_CHUNK_BYTES,
        .user = station,
    });
    struct lws_context_creation_info site = {.port = CONTEXT_PORT_NO_LISTEN_SERVER,
                                             .protocols = PROTOCOLS};
    struct lws_vhost *vhost =
        station->context != NULL ? lws_create_vhost(station->context, &site) : NULL;
    if (vhost == NULL) {
        close(listener);
        return false;
    }
    return lws_adopt_descriptor_vhost(vhost, LWS_ADOPT_RAW_FILE_DESC,
                                      (lws_sock_file_fd_type){.filefd = listener},
                                      LISTENER_PROTOCOL, NULL) != NULL;
}

static void serve(Station *station) {
    station->serving->announce(station->serving->context, &station->urls);
    tick(&station->tick);
    while (!station->is_stopping && lws_service(station->context, 0) >= 0) {
    }
    Millis deadline = environment_clock() + STOPPING_MS;
    while (station->server.peer_count > 0 && environment_clock() < deadline &&
           lws_service(station->context, 0) >= 0) {
    }
    lws_sul_cancel(&station->tick);
}

bool server_run(const Serving *serving, Error *error) {
    Station station = {.serving = serving, .server = {.host = &SOCKETS_HOST}};
    claim_descriptors(&station);
    int listener = listener_open(serving->host, serving->port, &station.urls, error);
    if (listener < 0) {
        return false;
    }
    bool ok = start(&station, listener) || refuse(error, 0, "libwebsockets could not start");
    if (ok) {
        serve(&station);
    }
    if (station.context != NULL) {
        lws_context_destroy(station.context);
    }
    server_free(&station.server);
    return ok;
}
