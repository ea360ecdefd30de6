// A request that the server has let through, and the ways to answer it.
#ifndef SAND_CLI_WEB_REQUEST_H
#define SAND_CLI_WEB_REQUEST_H
#include "cli/web/assets.h"

typedef enum HttpStatus {
    HTTP_OK = 200,
    HTTP_NO_CONTENT = 204,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_LARGE = 413,
} HttpStatus;

typedef struct Request {
    struct MHD_Connection *connection;
    const char *path; // without the first slash or the secret, so the page itself is ""
    bool is_post;
    const Buffer *body;
} Request;

const char *request_argument(const Request *request, const char *name); // from after the `?`; NULL if absent

// Each is false if there was no memory for it.
bool respond_in_words(const Request *request, HttpStatus status, const char *words);
bool respond_by_leading_to(const Request *request, const char *folder); // a redirect to "/FOLDER/"
bool respond_in_json(const Request *request, const Buffer *json);
bool respond_with_page(const Request *request, const char *page, const char *title, const Buffer *json);
bool respond_with_asset(const Request *request, const Asset *asset);

#endif
