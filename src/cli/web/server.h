// The player's web server. It listens on loopback alone, and has three routes:
//   /              the page
//   /game?have=V   the live site's JSON, or no content while its version is still V
//   /assets/NAME   a picture or sound that the game names
#ifndef SAND_CLI_WEB_SERVER_H
#define SAND_CLI_WEB_SERVER_H
#include "cli/web/live.h"

typedef struct Server {
    struct MHD_Daemon *daemon;
    Live *live;
    uint16_t port;
} Server;

bool server_start(Server *server, Live *live, uint16_t port); // port 0 is any that is free
void server_serve(Server *server);                            // answers whatever comes within a short wait
void server_stop(Server *server);

#endif
