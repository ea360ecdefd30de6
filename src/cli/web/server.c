// Listens, and lets through only the requests of its own page.
#include "cli/web/server.h"

#include "system/process.h"
#include "system/sockets.h"

#include <microhttpd.h>
#ifndef _WIN32
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WAIT_MILLISECONDS = 200, IDLE_SECONDS = 60, HTTP_PORT = 80, BODY_LIMIT = 16 << 20 };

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

static const char *header_of(const Request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

// Another site can point its own name at this address, or ask from a page of its own.
static bool is_from_own_page(const Server *server, const Request *request) {
    const char *origin = header_of(request, "Origin");
    if (!names_server(server, "", header_of(request, "Host"))) return false;
    return origin ? names_server(server, "http://", origin) : !request->is_post || !*server->secret;
}

// The path after "/SECRET/", or NULL. How long it takes says nothing of the secret.
static const char *past_secret(const char *secret, const char *path) {
    const size_t length = strlen(secret);
    if (*path++ != '/' || strlen(path) < length) return NULL;
    if (!length) return path;
    unsigned differences = 0;
    for (size_t at = 0; at < length; at++) differences |= (unsigned char)(path[at] ^ secret[at]);
    return !differences && path[length] == '/' ? path + length + 1 : NULL;
}

// Why the request is refused, or NULL.
static const char *find_refusal(const Server *server, const Request *request, const char *method, HttpStatus *status) {
    *status = HTTP_FORBIDDEN;
    if (!is_from_own_page(server, request)) return "This server answers only its own page.\n";
    if (!request->path) return "Open the whole address that the program printed.\n";
    *status = HTTP_BAD_METHOD;
    const bool reads = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    if (!reads && !*server->secret) return "This server only gives.\n";
    if (!reads && !request->is_post) return "This server takes GET and POST.\n";
    *status = HTTP_TOO_LARGE;
    const char *length = header_of(request, "Content-Length");
    return length && strtoull(length, NULL, 10) > BODY_LIMIT ? "A request may hold 16 MiB at most.\n" : NULL;
}

// It is called for the headers, for each piece of the body, and once more to answer.
static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *version, const char *upload, size_t *upload_size, void **kept) {
    (void)version;
    Server *server = context;
    Buffer *body = *kept;
    const Request request = {connection, past_secret(server->secret, path), strcmp(method, "POST") == 0, body};
    if (!body && *server->ticket && is_from_own_page(server, &request) && past_secret(server->ticket, path)) {
        server->ticket[0] = '\0';
        return respond_by_leading_to(&request, server->secret) ? MHD_YES : MHD_NO;
    }
    if (!body) {
        HttpStatus status;
        const char *refusal = find_refusal(server, &request, method, &status);
        if (refusal) return respond_in_words(&request, status, refusal) ? MHD_YES : MHD_NO;
        *kept = calloc(1, sizeof *body);
        return *kept ? MHD_YES : MHD_NO;
    }
    if (!*upload_size) return server->route(server->context, &request) ? MHD_YES : MHD_NO;
    // A body that came in chunks gave no length to refuse it by, so its connection is closed.
    if (*upload_size > BODY_LIMIT - body->size) return MHD_NO;
    buffer_append(body, upload, *upload_size);
    *upload_size = 0;
    return body->failed ? MHD_NO : MHD_YES;
}

static void forget_request(void *context, struct MHD_Connection *connection, void **kept,
                           enum MHD_RequestTerminationCode reason) {
    (void)context, (void)connection, (void)reason;
    if (*kept) buffer_free(*kept);
    free(*kept);
    *kept = NULL;
}

static bool make_secret(char *out) {
    unsigned char bytes[SECRET_BYTES];
    if (!process_random_bytes(bytes, sizeof bytes)) return false;
    for (size_t index = 0; index < sizeof bytes; index++) snprintf(out + 2 * index, 3, "%02x", bytes[index]);
    return true;
}

bool server_make_secret(Server *server) {
    return make_secret(server->secret) && make_secret(server->ticket);
}

bool server_start(Server *server, uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    server->daemon = MHD_start_daemon(MHD_USE_AUTO, port, NULL, NULL, answer, server, MHD_OPTION_SOCK_ADDR, &address,
                                      MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                                      MHD_OPTION_NOTIFY_COMPLETED, forget_request, NULL, MHD_OPTION_END);
    if (server->daemon) server->port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return server->daemon != NULL;
}

void server_serve(Server *server) {
    MHD_run_wait(server->daemon, WAIT_MILLISECONDS);
}

void server_stop(Server *server) {
    MHD_stop_daemon(server->daemon);
}
