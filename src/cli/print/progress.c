// Draws the progress bar.
#include "cli/print/progress.h"

#include "cli/system/terminal.h"
#include "system/console.h"
#include "system/threads.h"

#define FIRST_DELAY 0.3
#define REDRAW_DELAY 0.1

enum { BAR_WIDTH = 24 };

static double next_draw, began;
static uint64_t first_done, last_done;
static bool drawn;

static void draw_bar(uint64_t done, uint64_t total, double elapsed) {
    int filled = (int)((double)done / (double)total * BAR_WIDTH);
    for (int cell = 0; cell < BAR_WIDTH; cell++)
        say_to(stderr, cell < filled ? ACCENT : FAINT, cell < filled ? "━" : "─");
    say_to(stderr, PLAIN, " %s of %s", phrase_count(done, NULL).text, phrase_count(total, NULL).text);
    if (elapsed < 1 || done <= first_done) return;
    double left = elapsed * (double)(total - done) / (double)(done - first_done);
    say_to(stderr, FAINT, left < 100 ? ", %.0f s left" : ", %.0f min left", left < 100 ? left + 0.5 : left / 60);
}

void progress_show(const char *label, uint64_t done, uint64_t total) {
    double now = seconds_now();
    if (began == 0) next_draw = now + FIRST_DELAY;
    if (began == 0 || done < last_done) {
        began = now;
        first_done = done;
    }
    last_done = done;
    if (now < next_draw) return;
    next_draw = now + REDRAW_DELAY;
    if (!console_takes_escapes(stderr)) return;
    terminal_flush();
    fputs("\r\033[?7l", stderr); // a line that wrapped could not be drawn over
    if (total)
        draw_bar(done, total, now - began);
    else
        say_to(stderr, PLAIN, "%s", phrase_count(done, NULL).text);
    say_to(stderr, FAINT, "  %s", label);
    fputs("\033[K\033[?7h", stderr);
    fflush(stderr);
    drawn = true;
}

void progress_clear(void) {
    if (!drawn) return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    drawn = false;
}
