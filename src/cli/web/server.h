// The web server of the player and the studio. It listens on loopback alone, and answers only its own page.
#ifndef SAND_CLI_WEB_SERVER_H
#define SAND_CLI_WEB_SERVER_H
#include "cli/web/request.h"

enum { SECRET_BYTES = 16 };

typedef struct Server {
    bool (*route)(void *context, const Request *request); // answers it; false closes the connection
    void *context;
    char secret[2 * SECRET_BYTES + 1]; // if there is one, every path starts with it. Only then is a POST taken
    // Leads to the secret, once. The browser is started with it, as other users can read a program's arguments.
    char ticket[2 * SECRET_BYTES + 1];
    struct MHD_Daemon *daemon;
    uint16_t port;
} Server;

bool server_make_secret(Server *server);          // and the ticket
bool server_start(Server *server, uint16_t port); // port 0 is any that is free
void server_serve(Server *server);                // answers whatever comes within a short wait
void server_stop(Server *server);

#endif
