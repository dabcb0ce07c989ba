/* The libFuzzer entry point. $FUZZ_TARGET selects the parser. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *target = getenv("FUZZ_TARGET");
    for (size_t i = 0; target != nullptr && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(target, fuzz_targets[i].name) == 0)
            fuzz_targets[i].run((const char *)bytes, length);
    }
    return 0;
}
