// What the web server makes of a connection's bytes. libmicrohttpd splits them up; ours are the checks of host, origin,
// secret and size, and the reading of a range. The route here gives one small file.
#include "fuzz/fuzz.h"
#include "support/http_client.h"

#include <stdlib.h>

#define CONTENT "0123456789"
#define TICKET "71c4e7"
#define OWN_HEADERS "Host: " TEST_HOST "\r\nOrigin: http://" TEST_HOST "\r\n"

static uint32_t routed;

static bool give_file(void *context, const Request *request) {
    (void)context;
    routed++;
    count_as_accepted();
    const char *words = request_argument(request, "say");
    if (words) return respond_in_words(request, HTTP_NOT_FOUND, words);
    const Asset asset = {.type = "audio/wav", .bytes = {.data = CONTENT, .size = strlen(CONTENT)}};
    return respond_with_asset(request, &asset);
}

static Server server = {.route = give_file};

static void seed_http(void) {
    static const char *const requests[] = {
        "GET /" TEST_SECRET "/a?say=b HTTP/1.1\r\nHost: localhost:7263\r\n\r\n",
        "GET /" TICKET "/ HTTP/1.1\r\n" OWN_HEADERS "\r\n",
        "GET /" TEST_SECRET "/a HTTP/1.1\r\n" OWN_HEADERS "Range: bytes=2-5\r\n\r\n",
        "GET /" TEST_SECRET "/a HTTP/1.1\r\n" OWN_HEADERS "Range: bytes=-3\r\n\r\n",
        "HEAD /" TEST_SECRET "/a HTTP/1.0\r\n" OWN_HEADERS "Range: bytes=18446744073709551615-\r\n\r\n",
        "POST /" TEST_SECRET "/edit HTTP/1.1\r\n" OWN_HEADERS "Content-Length: 2\r\n\r\n{}",
        "POST /" TEST_SECRET "/edit HTTP/1.1\r\n" OWN_HEADERS "Content-Length: 16777217\r\n\r\n",
        "POST /" TEST_SECRET "/ HTTP/1.1\r\n" OWN_HEADERS "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        seed_add(&(Buffer){.data = (char *)requests[i], .size = strlen(requests[i])});
    http_start(&server);
}

// The part that is sent is the part that the header names.
static void require_right_part(const HttpReply *reply) {
    static const char header[] = "Content-Range: bytes ";
    char *end = strstr(reply->whole.data, header);
    REQUIRE(end);
    const size_t first = strtoul(end + strlen(header), &end, 10), last = strtoul(end + 1, NULL, 10);
    REQUIRE(first <= last && last < strlen(CONTENT));
    const size_t given = strspn(reply->body, CONTENT); // none for HEAD
    REQUIRE(!given || (given == last - first + 1 && memcmp(reply->body, &CONTENT[first], given) == 0));
}

static bool holds(const char *bytes, size_t size, const char *text) {
    return memmem(bytes, size, text, strlen(text));
}

static void run_http(const char *bytes, size_t size) {
    static HttpReply reply;
    memcpy(server.ticket, TICKET, sizeof TICKET);
    routed = 0;
    http_exchange(&server, bytes, size, &reply);
    if (routed) REQUIRE(holds(bytes, size, TEST_SECRET) || holds(bytes, size, "%"));
    if (reply.status == 206) require_right_part(&reply);
}

const Target http_target = {"http", seed_http, run_http};
