// Answers the browser.
#include "cli/web/server.h"

#include "cli/web/page.h"

#include <ctype.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WAIT_MILLISECONDS = 200, IDLE_SECONDS = 60, HTTP_PORT = 80 };

static struct MHD_Response *response_of(const char *body, size_t size) {
    return MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_MUST_COPY);
}

// Takes the response, which is NULL if there was no memory for it.
static enum MHD_Result send_response(struct MHD_Connection *connection, unsigned status, const char *type,
                                     struct MHD_Response *response) {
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

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type, const char *body,
                               size_t size) {
    return send_response(connection, status, type, response_of(body, size));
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

// Reads digits, if there are any, and moves past them. Too large a number is read as the largest.
static bool read_offset(const char **text, size_t *out) {
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    const unsigned long long number = strtoull(*text, &end, 10);
    *out = number < SIZE_MAX ? (size_t)number : SIZE_MAX;
    *text = end;
    return true;
}

// Reads "bytes=FIRST-LAST", "bytes=FIRST-" or "bytes=-LENGTH" as the bytes from `start` up to `end`, which are none if
// the file has no such part. False for anything else, such as several ranges, which is answered with the whole file.
static bool read_range(const char *header, size_t size, size_t *start, size_t *end) {
    static const char unit[] = "bytes=";
    if (!header || strncasecmp(header, unit, strlen(unit)) != 0) return false;
    const char *text = header + strlen(unit);
    size_t first = 0, last = SIZE_MAX;
    const bool has_first = read_offset(&text, &first);
    if (*text++ != '-') return false;
    const bool has_last = read_offset(&text, &last);
    if (*text || (!has_first && !has_last) || last < first) return false;
    if (has_first) {
        *start = first < size ? first : size;
        *end = last < size ? last + 1 : size;
    } else {
        *start = last < size ? size - last : 0;
        *end = size;
    }
    return true;
}

// Safari plays a sound only from a server that gives the parts that it asks for.
static enum MHD_Result answer_asset(const Asset *asset, struct MHD_Connection *connection) {
    const size_t size = asset->bytes.size;
    size_t start = 0, end = size;
    const bool is_part =
        read_range(MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Range"), size, &start, &end);
    struct MHD_Response *response = response_of(buffer_text(&asset->bytes) + start, end - start);
    if (!response) return MHD_NO;
    MHD_add_response_header(response, "Accept-Ranges", "bytes");
    if (!is_part) return send_response(connection, MHD_HTTP_OK, asset->type, response);
    char range[80];
    if (start < end)
        snprintf(range, sizeof range, "bytes %zu-%zu/%zu", start, end - 1, size);
    else
        snprintf(range, sizeof range, "bytes */%zu", size);
    MHD_add_response_header(response, "Content-Range", range);
    const unsigned status = start < end ? MHD_HTTP_PARTIAL_CONTENT : MHD_HTTP_RANGE_NOT_SATISFIABLE;
    return send_response(connection, status, asset->type, response);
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
        if (path[0] == '/' && strcmp(path + 1, asset->address) == 0) return answer_asset(asset, connection);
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
