#include "support/http_client.h"

#include <assert.h>
#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void http_start(Server *server) {
    assert(server_start(server, 0));
    server->port = (uint16_t)strtoul(strchr(TEST_HOST, ':') + 1, NULL, 10);
    memcpy(server->secret, TEST_SECRET, sizeof TEST_SECRET);
}

// False once the server has closed its end.
static bool receive(int end, Buffer *whole) {
    char block[1 << 14];
    ssize_t size;
    while ((size = recv(end, block, sizeof block, MSG_DONTWAIT)) > 0) buffer_append(whole, block, (size_t)size);
    return size < 0 && errno == EAGAIN;
}

void http_exchange(Server *server, const char *bytes, size_t size, HttpReply *reply) {
    int ends[2];
    const struct sockaddr_in address = {.sin_family = AF_INET};
    assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    assert(MHD_add_connection(server->daemon, ends[1], (const struct sockaddr *)&address, sizeof address) == MHD_YES);
    buffer_clear(&reply->whole);
    size_t sent = 0;
    do {
        const ssize_t taken = sent < size ? send(ends[0], bytes + sent, size - sent, MSG_DONTWAIT | MSG_NOSIGNAL) : 0;
        if (taken > 0) sent += (size_t)taken;
        MHD_run_wait(server->daemon, 0);
        if (sent == size) shutdown(ends[0], SHUT_WR);
    } while (receive(ends[0], &reply->whole));
    close(ends[0]);
    const char *text = buffer_text(&reply->whole), *gap = strstr(text, "\r\n\r\n");
    reply->status = gap ? (int)strtol(text + strcspn(text, " "), NULL, 10) : 0;
    reply->body = gap ? gap + strlen("\r\n\r\n") : "";
}

void http_ask(Server *server, const char *path, const char *body, HttpReply *reply) {
    Buffer request = {0};
    buffer_printf(&request,
                  "%s /" TEST_SECRET "/%s HTTP/1.1\r\nHost: " TEST_HOST "\r\nOrigin: http://" TEST_HOST
                  "\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s",
                  body ? "POST" : "GET", path, body ? strlen(body) : 0, body ? body : "");
    http_exchange(server, request.data, request.size, reply);
    buffer_free(&request);
}
