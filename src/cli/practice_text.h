/* Practice in lines of text: the questions asked one by one, or printed as a worksheet. */
#ifndef CLI_PRACTICE_TEXT_H
#define CLI_PRACTICE_TEXT_H

#include "cli/output.h"
#include "practice/session.h"

enum exit_status practice_text_run(struct practice_session *session);
enum exit_status practice_text_print_worksheet(const struct practice_session *session,
                                               bool has_key);

#endif
