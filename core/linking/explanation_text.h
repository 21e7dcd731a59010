#pragma once

#include "core/linking/explanation.h"
#include "core/model/model.h"
#include "core/text/offset_map.h"

namespace catscope {

/// Returns the text of `span` in quotation marks, on one line and truncated to 60 characters.
QString quoteSpan(const OffsetMap &text, Span span);

/// Returns the stable identifier of `status` for output files, such as "linked" or "under_threshold".
QString getLinkStatusCode(LinkStatus status);

/// Returns a user-facing explanation of why `mention` was or was not linked. It quotes the document, so it must not be
/// logged.
QString formatLinkReason(const Model &model, const MentionExplanation &mention, const OffsetMap &text);

struct MissedLinkReason {
    const MentionExplanation *mention = nullptr; ///< The mention that matches or contains the selection, or null.
    QString reason;
};

/// Explains the linking result for an arbitrary `selection` of the text.
MissedLinkReason explainMissedLink(const Model &model, const Explanation &explanation, const OffsetMap &text,
                                   Span selection);

} // namespace catscope
