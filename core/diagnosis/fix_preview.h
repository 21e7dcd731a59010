#pragma once

#include "core/diagnosis/error_analysis.h"
#include "core/diagnosis/model_fixes.h"
#include "core/evaluation/document_scoring.h"

namespace catscope {

/// A span whose link a fix changes.
struct PreviewedLinkChange {
    const Document *document = nullptr;
    Span span;
    QString cuiBefore; ///< Empty if the span was not linked.
    QString cuiAfter;
    LinkChangeKind kind = LinkChangeKind::Unreviewed;
};

struct FixPreview {
    std::vector<PreviewedLinkChange> changes; ///< Broken links first, then fixed ones; otherwise in corpus order.
    ConfusionScores scores;                   ///< With the fix, on the scored documents of the analysis.
    PairedTest pairedTest;                    ///< Without the fix against with it.
    std::size_t relinkedDocumentCount = 0;

    qint64 countChanges(LinkChangeKind kind) const;
};

/// Returns the effect of `fix` on all documents of `analysis`. Under MedCAT's linkers, a change to names, protected
/// words or context scoring relinks only the documents that it can affect. Throws if `fix` is invalid for the model.
FixPreview previewFix(const ErrorAnalysis &analysis, const ModelFix &fix, int threadCount = 1,
                      const Progress &progress = {});

} // namespace catscope
