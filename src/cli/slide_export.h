/* The --slides option, which writes an HTML file instead of opening the full-screen interface. */
#ifndef CLI_SLIDE_EXPORT_H
#define CLI_SLIDE_EXPORT_H

#include "cli/output.h"

#define SLIDES_OPTION(destination)                                                                 \
    {.name = "slides",                                                                             \
     .value = "FILE",                                                                              \
     .help = "write every step as an HTML slide, and open no screen",                              \
     .text = (destination)}

/* Ends the recording and writes it to `path`. Overwrites only an empty file or earlier slides. */
enum exit_status slide_export_write(const char *path, const char *title);

#endif
