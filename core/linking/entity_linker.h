#pragma once

#include "core/base/progress.h"
#include "core/linking/name_detector.h"

namespace catscope {

/// A candidate mention and the linker's result for it.
struct LinkingResult {
    Span tokenSpan;
    MentionExplanation explanation; ///< Annotator sets its `span`.
};

/// Interface of all linkers. It processes one whole document at a time. Not thread-safe.
class EntityLinker {
public:
    EntityLinker() = default;
    virtual ~EntityLinker() = default;
    Q_DISABLE_COPY_MOVE(EntityLinker)

    /// Returns one result for each candidate mention in the stream's current text, sorted by start offset and valid
    /// until the next call. It may add mentions to `detectedMentions`. If `explanation` is null, only the name, status
    /// and scores have to be set. Annotator keeps the longest of overlapping entities.
    virtual std::span<LinkingResult> linkMentions(std::span<const DetectedMention> detectedMentions,
                                                  Explanation *explanation) = 0;

    void setProgress(const Progress &progress) { m_progress = progress; }
    /// Throws OperationCanceled if the job was cancelled. Implementations call it between mentions.
    void throwIfCanceled() const { m_progress.throwIfCanceled(); }

private:
    Progress m_progress;
};

} // namespace catscope
