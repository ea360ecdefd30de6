// Prints content that a study found, to be copied into a game.
#include "author/yaml/write.h"
#include "cli/print/reports.h"

enum { YAML_LINE_WIDTH = 80, YAML_INDENT = 6 };

// As a map in flow style, over as many lines as it needs.
static void print_flow_map(const Json *map) {
    Buffer member = {0};
    int column = YAML_LINE_WIDTH;
    say(PLAIN, "    %s: {", map->key);
    EACH_ITEM(weight, map) {
        buffer_clear(&member);
        yaml_print_member(&member, weight, false);
        const int width = text_width(buffer_text(&member)) + 2;
        const bool wraps = column + width > YAML_LINE_WIDTH;
        column = (wraps ? YAML_INDENT : column) + width;
        if (wraps) say(PLAIN, "\n");
        say(PLAIN, "%*s%s,", wraps ? YAML_INDENT : 1, "", buffer_text(&member));
    }
    say(PLAIN, "\n");
    say(PLAIN, "    }\n");
    buffer_free(&member);
}

void print_yaml_member(const Json *member) {
    if (json_is(member, JSON_OBJECT) && member->count) {
        print_flow_map(member);
        return;
    }
    Buffer line = {0};
    yaml_print_member(&line, member, false);
    say(PLAIN, "    %s\n", buffer_text(&line));
    buffer_free(&line);
}
