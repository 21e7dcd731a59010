#pragma once

#include "core/assertion/document_context.h"

namespace catscope {

struct MetaFeature {
    /// The values are the first character of a stored key, and must not change.
    enum Kind : char {
        Bias = '1',
        BaseValue = 'V',    ///< The prediction of the rules or the MetaCAT for the same task.
        RuleValue = 'U',    ///< A value of the rules for any task.
        InnerTrigger = 'I', ///< A trigger inside the mention.
        SectionName = 'S',
        MentionWord = 'M',
        FirstWord = 'F',
        LastWord = 'Z',
        NearbyWord = 'N', ///< In the mention or next to it.
        PreviousWord = 'P',
        NextWord = 'X',
        ClauseWordBefore = 'B',
        ClauseWordAfter = 'A',
        SentenceWordBefore = 'L',
        SentenceWordAfter = 'R',
        MentionLength = 'K',
        StandaloneMention = 'W', ///< The sentence has no other word.
        MentionClass = 'C',      ///< A word class of the rule files.
        StandaloneMentionClass = 'O',
    };

    std::string_view key; ///< The kind, then a name or lowercase words. Valid only during the visit.
    float value = 1;
    std::span<const RuleToken> tokens{}; ///< The tokens whose text or class is in `key`.
};

using MetaFeatureVisitor = std::function<void(const MetaFeature &)>;

/// Returns true if `key` describes the mention's shape or word class. There are few such features, and many mentions
/// share each, so they need less regularization than words.
bool isClassFeatureKey(std::string_view key);

std::string createBaseValueKey(const QString &baseValue);

/// Calls `visit` with each feature of a mention. Letter case is no feature. `baseValue` is empty if there is none.
void forEachMetaFeature(const DocumentContext &context, std::size_t mentionIndex, const QString &baseValue,
                        const MetaFeatureVisitor &visit);

/// Describes `feature` for an explanation. Returns an empty label for the bias.
MetaEvidence explainMetaFeature(const DocumentContext &context, std::size_t mentionIndex, const MetaFeature &feature);

} // namespace catscope
