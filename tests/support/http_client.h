// Talks to the program's web server in this process and on this thread, through a pair of sockets.
#ifndef SAND_TESTS_HTTP_CLIENT_H
#define SAND_TESTS_HTTP_CLIENT_H
#include "cli/web/server.h"

// What a server is taken to have, so that stored requests stay good.
#define TEST_SECRET "5ec2e7"
#define TEST_HOST "127.0.0.1:7263"

typedef struct HttpReply {
    Buffer whole;
    int status;       // 0 if the connection was closed with no answer
    const char *body; // within `whole`
} HttpReply;

void http_start(Server *server); // give it its route first
// Sends the bytes, and reads until the server closes the connection. The reply's buffer is reused.
void http_exchange(Server *server, const char *bytes, size_t size, HttpReply *reply);
// Asks as the page does. `path` follows the secret. With a `body` it is a POST.
void http_ask(Server *server, const char *path, const char *body, HttpReply *reply);

#endif
