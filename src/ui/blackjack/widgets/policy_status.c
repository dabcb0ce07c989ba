#include "ui/blackjack/widgets/policy_status.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/text.h"

void policy_status_append(struct frame *frame, struct policy policy)
{
    const size_t original_length = frame->status.length;
    policy_format_names(&frame->status, policy);
    if ((int)frame->status.length > frame->body.width * 3 / 5 && policy.rules != 0) {
        const int rule_count = __builtin_popcount(policy.rules);
        buffer_truncate(&frame->status, original_length);
        buffer_format(&frame->status, "%s + %d rule%s", strategy_get_label(policy.strategy),
                      rule_count, text_get_plural_suffix((uint64_t)rule_count));
    }
}
