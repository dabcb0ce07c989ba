/* The topic on $ra and the stack. Its scene is a `struct stack_scene`. */
#ifndef PRACTICE_MAXINDEX_STACK_TOPIC_H
#define PRACTICE_MAXINDEX_STACK_TOPIC_H

#include <stddef.h>

#include "practice/maxindex/stack_program.h"
#include "practice/question.h"

struct stack_scene {
    struct stack_program program;
    struct stack_state state; /* after the line that the question names */
    size_t answer_number;     /* of the line that the answer names, or 0 */
};

extern const struct practice_topic stack_topic;

#endif
