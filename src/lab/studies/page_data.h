// What report.html holds beside the report: games to watch, and charts that need games of their own. Where no page is
// wanted these do nothing. Each is false after a problem.
#ifndef SAND_LAB_STUDIES_PAGE_DATA_H
#define SAND_LAB_STUDIES_PAGE_DATA_H
#include "lab/batch/replay_bundle.h"
#include "lab/search/solver.h"

struct sand_study;

typedef struct PageData {
    bool is_wanted;
    ReplayBundle bundle;
    Buffer clips_text, charts_text;
    JsonWriter clips, charts; // each inside a list
    uint32_t maps;            // drawn so far
} PageData;

void page_data_start(PageData *page, bool is_wanted);
void page_data_free(PageData *page);

// A game to watch. The page finds it by its level and its topic, which is given as for printf: "findings/0".
bool page_add_game(struct sand_study *study, const Setup *setup, uint64_t seed, Bookmark bookmark, const char *topic,
                   ...) PRINTF_LIKE(5);
bool page_add_findings(struct sand_study *study, const LevelRun *run, const char *prefix); // as PREFIXfindings/INDEX
// Plays the level with weaker bots, and for its map. Every process must call it.
bool page_add_charts(struct sand_study *study, const LevelRun *run, const BestPlay *best);

bool page_make(struct sand_study *study, Buffer *html); // once the report is complete

#endif
