// report.html: the lab gives its data, and the program adds the script and the game's pictures.
#ifndef SAND_CLI_WEB_REPORT_PAGE_H
#define SAND_CLI_WEB_REPORT_PAGE_H
#include "lab/studies/study.h"

bool report_page_make(Study *study, const char *title, JsonWriter *data, Buffer *html); // as StudyHost.make_page
bool report_page_finish_data(Study *study, JsonWriter *data); // the same, for a caller that prints the page later

#endif
