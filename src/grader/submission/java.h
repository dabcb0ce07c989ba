/* Derives the required path and the main class of a Java file from its declarations. */
#ifndef GRADER_SUBMISSION_JAVA_H
#define GRADER_SUBMISSION_JAVA_H

#include "base/buffer.h"
#include "grader/submission/source_files.h"

struct java_names {
    struct buffer path;       /* "./edu/cs130/Blackjack.java", whatever the submitted name is */
    struct buffer main_class; /* "edu.cs130.Blackjack" */
};

struct java_names java_parse_names(const struct source_file *file);
void java_names_free(struct java_names *names);

#endif
