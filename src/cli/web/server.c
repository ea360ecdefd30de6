// Answers the browser.
#include "cli/web/server.h"

#include "cli/web/page.h"

#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>

enum { WAIT_MILLISECONDS = 200, IDLE_SECONDS = 60, HTTP_PORT = 80 };

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type, const char *body,
                               size_t size) {
    struct MHD_Response *response = MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_MUST_COPY);
    if (!response) return MHD_NO;
    bool page = strcmp(type, "text/html") == 0;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    // An SVG picture may hold a script.
    MHD_add_response_header(response, "Content-Security-Policy", page ? "frame-ancestors 'none'" : "sandbox");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result respond_in_words(struct MHD_Connection *connection, unsigned status, const char *words) {
    return respond(connection, status, "text/plain", words, strlen(words));
}

static bool names_server(const Server *server, const char *scheme, const char *text) {
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    for (size_t index = 0; text && index < COUNT_OF(hosts); index++) {
        char own[32];
        snprintf(own, sizeof own, "%s%s:%u", scheme, hosts[index], server->port);
        if (text_equals_any_case(text, own)) return true;
        *strrchr(own, ':') = '\0';
        if (server->port == HTTP_PORT && text_equals_any_case(text, own)) return true;
    }
    return false;
}

// Another site can point its own name at this address, or ask from a page of its own.
static bool is_from_own_page(const Server *server, struct MHD_Connection *connection) {
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    const char *origin = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Origin");
    return names_server(server, "", host) && (!origin || names_server(server, "http://", origin));
}

static enum MHD_Result answer_page(Live *live, struct MHD_Connection *connection) {
    live_refresh(live);
    Buffer html = {0};
    enum MHD_Result result = page_print(&html, "player", site_title(live->site), &live->json)
                                 ? respond(connection, MHD_HTTP_OK, "text/html", html.data, html.size)
                                 : MHD_NO;
    buffer_free(&html);
    return result;
}

static enum MHD_Result answer_game(Live *live, struct MHD_Connection *connection) {
    live_refresh(live);
    const char *have = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "have");
    if (have && strcmp(have, live->version) == 0) return respond_in_words(connection, MHD_HTTP_NO_CONTENT, "");
    return respond(connection, MHD_HTTP_OK, "application/json", buffer_text(&live->json), live->json.size);
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *version, const char *upload, size_t *upload_size, void **request) {
    (void)version, (void)upload;
    const Server *server = context;
    if (!is_from_own_page(server, connection))
        return respond_in_words(connection, MHD_HTTP_FORBIDDEN, "This server answers only its own page.\n");
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return respond_in_words(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "This server only gives.\n");
    // An answer before the whole request has come would close the connection.
    if (!*request || *upload_size) {
        *request = connection;
        *upload_size = 0;
        return MHD_YES;
    }
    if (strcmp(path, "/") == 0) return answer_page(server->live, connection);
    if (strcmp(path, "/game") == 0) return answer_game(server->live, connection);
    EACH(const Asset, asset, server->live->site->assets) {
        if (path[0] == '/' && strcmp(path + 1, asset->address) == 0)
            return respond(connection, MHD_HTTP_OK, asset->type, buffer_text(&asset->bytes), asset->bytes.size);
    }
    return respond_in_words(connection, MHD_HTTP_NOT_FOUND, "Not found.\n");
}

bool server_start(Server *server, Live *live, uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    *server = (Server){.live = live};
    server->daemon = MHD_start_daemon(MHD_USE_AUTO, port, NULL, NULL, answer, server, MHD_OPTION_SOCK_ADDR, &address,
                                      MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (server->daemon) server->port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return server->daemon != NULL;
}

void server_serve(Server *server) {
    MHD_run_wait(server->daemon, WAIT_MILLISECONDS);
}

void server_stop(Server *server) {
    MHD_stop_daemon(server->daemon);
}
