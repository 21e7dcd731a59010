#pragma once

#include "core/review/review_queue.h"
#include "core/review/review_state.h"

namespace catscope::review {

/// Groups the model's links by phrase, surrounding words and task, so that one answer settles a repeated sentence.
class AssertionQuestions {
public:
    AssertionQuestions(const ReviewState &state, const QString &assertionRules, const Progress &progress);

    /// Returns the best question, if it is expected to correct more than `minCorrections` values in the sample.
    std::optional<Question> findBestQuestion(const ReviewState &state, const std::set<std::uint64_t> &skippedGroupKeys,
                                             double minCorrections) const;

private:
    struct CueGroup {
        std::uint64_t groupKey = 0;
        QString task;
        QString value;
        double errorCount = 0;
        std::vector<GroupMention> mentions{};
    };

    std::vector<CueGroup> m_groups; ///< By descending `errorCount`.
};

} // namespace catscope::review
