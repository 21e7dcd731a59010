#include "core/linking/explanation.h"

#include <algorithm>

namespace catscope {

int MentionExplanation::findRunnerUpIndex() const
{
    int runnerUpIndex = -1;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (int(i) != bestIndex && candidates[i].isScored &&
            (runnerUpIndex < 0 || candidates[i].score > candidates[std::size_t(runnerUpIndex)].score))
            runnerUpIndex = int(i);
    }
    return runnerUpIndex;
}

const MentionExplanation *Explanation::findMention(Span span) const
{
    const auto iterator = std::ranges::lower_bound(mentions, span, {}, &MentionExplanation::span);
    return iterator != mentions.end() && iterator->span == span ? &*iterator : nullptr;
}

} // namespace catscope
