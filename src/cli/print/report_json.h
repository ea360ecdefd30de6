// Reads the JSON of a report. Each accepts a member that is absent.
#ifndef SAND_CLI_PRINT_REPORT_JSON_H
#define SAND_CLI_PRINT_REPORT_JSON_H
#include "lab/report.h"

// Walks the items of a list or the members of a map, which may be NULL.
#define EACH_ITEM(item, container)                                    \
    for (const Json *const *item##_at = json_items(container), *item; \
         item##_at != json_items_end(container) && (item = *item##_at); item##_at++)

static inline const Json *const *json_items(const Json *container) {
    return json_count(container) ? container->items : NULL;
}

static inline const Json *const *json_items_end(const Json *container) {
    return json_count(container) ? container->items + container->count : NULL;
}

double json_real(const Json *value);                      // NAN unless it is a number
double real_at(const Json *object, const char *key);      // the same
uint64_t count_at(const Json *object, const char *key);   // or 0
bool flag_at(const Json *object, const char *key);        // or false
const char *text_at(const Json *object, const char *key); // or NULL
bool text_at_is(const Json *object, const char *key, const char *text);
Interval interval_at(const Json *object, const char *key); // an end that is null is infinite
bool margin_is_out_of_range(const Json *object);           // it has "margin_below" or "margin_above"
NumberFormat format_named(const char *name);
NumberFormat format_of_metric(const char *name);

// The figures, series, tables and findings of an object that report_write wrote into.
void report_read(Report *report, const Json *object);

#endif
