// Sends answers, with the headers that keep a game's text and files from being run.
#include "cli/web/request.h"

#include "cli/web/page.h"

#include <ctype.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *request_argument(const Request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

static struct MHD_Response *response_of(const char *body, size_t size) {
    return MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_MUST_COPY);
}

// Takes the response, which is NULL if there was no memory for it.
static bool send_response(struct MHD_Connection *connection, unsigned status, const char *type,
                          struct MHD_Response *response) {
    if (!response) return false;
    bool page = strcmp(type, "text/html") == 0;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    // An SVG picture may hold a script.
    MHD_add_response_header(response, "Content-Security-Policy", page ? "frame-ancestors 'self'" : "sandbox");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result == MHD_YES;
}

bool respond_in_words(const Request *request, HttpStatus status, const char *words) {
    return send_response(request->connection, status, "text/plain", response_of(words, strlen(words)));
}

bool respond_by_leading_to(const Request *request, const char *folder) {
    Buffer place = {0};
    buffer_printf(&place, "/%s/", folder);
    struct MHD_Response *response = place.failed ? NULL : response_of("", 0);
    if (response) MHD_add_response_header(response, "Location", place.data);
    buffer_free(&place);
    return send_response(request->connection, MHD_HTTP_SEE_OTHER, "text/plain", response);
}

bool respond_in_json(const Request *request, const Buffer *json) {
    return !json->failed &&
           send_response(request->connection, HTTP_OK, "application/json", response_of(buffer_text(json), json->size));
}

bool respond_with_page(const Request *request, const char *page, const char *title, const Buffer *json) {
    Buffer html = {0};
    const bool is_sent = page_print(&html, page, title, json) &&
                         send_response(request->connection, HTTP_OK, "text/html", response_of(html.data, html.size));
    buffer_free(&html);
    return is_sent;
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
    if (!header || strlen(header) < strlen(unit)) return false;
    for (size_t at = 0; unit[at]; at++)
        if (tolower((unsigned char)header[at]) != unit[at]) return false;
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
bool respond_with_asset(const Request *request, const Asset *asset) {
    struct MHD_Connection *connection = request->connection;
    const size_t size = asset->bytes.size;
    size_t start = 0, end = size;
    const bool is_part =
        read_range(MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Range"), size, &start, &end);
    struct MHD_Response *response = response_of(buffer_text(&asset->bytes) + start, end - start);
    if (!response) return false;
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
