#pragma once

#include "core/project/document_search.h"
#include "core/study/agreement.h"

namespace catscope {

/// A span on which the annotators who reviewed it differ.
struct Disagreement {
    Occurrence occurrence;
    std::vector<SpanAnswer> answers; ///< Parallel to Agreement::annotators.
};

struct ProjectAgreement {
    Agreement agreement;
    std::vector<Disagreement> openDisagreements;
    qint64 adjudicatedCount = 0;
};

/// Compares the layers of all annotators who have reviewed anything. Adjudication does not affect `agreement`.
ProjectAgreement measureProjectAgreement(const Project &project, const Progress &progress = {});

/// Adopts the answer of the annotator `annotatorIndex`, called `annotatorName`, as one undoable action. Throws if that
/// annotator has not reviewed the span.
ChangeSet adjudicateDisagreement(const Project &project, const Disagreement &disagreement, std::size_t annotatorIndex,
                                 const QString &annotatorName);

} // namespace catscope
