#include "mips/step_report.h"

#include <inttypes.h>
#include <stdint.h>
#include <string.h>

#include "mips/instruction.h"

#define BINARY_PREFIX MIPS_REPORT_PREFIX "SS"

/* spim keeps words in the byte order of its host. */
struct step_report {
    char prefix[sizeof BINARY_PREFIX - 1];
    int32_t line_index;
    int32_t address;
    int32_t word;
    int32_t registers[MIPS_REGISTER_COUNT];
};

static_assert(sizeof(struct step_report) == MIPS_STEP_REPORT_SIZE);

void mips_convert_step_reports(struct buffer *output)
{
    struct buffer text = {};
    struct step_report report = {};
    const char *next = buffer_get_text(output);
    const char *end = next + output->length;
    for (const char *start; (start = memmem(next, (size_t)(end - next), BINARY_PREFIX,
                                            sizeof report.prefix)) != nullptr &&
                            (size_t)(end - start) >= sizeof report;
         next = start + sizeof report) {
        const struct step_report previous = report;
        memcpy(&report, start, sizeof report);
        buffer_append_bytes(&text, next, (size_t)(start - next));
        buffer_format(&text, MIPS_REPORT_PREFIX "S%" PRId32 " %" PRId32 " %" PRId32,
                      report.line_index, report.address, report.word);
        for (int number = 0; number < MIPS_REGISTER_COUNT; number++) {
            if (report.registers[number] != previous.registers[number])
                buffer_format(&text, " %d %" PRId32, number, report.registers[number]);
        }
        buffer_append(&text, "\n");
    }
    buffer_append_bytes(&text, next, (size_t)(end - next));
    buffer_free(output);
    *output = text;
}
