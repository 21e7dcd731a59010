#pragma once

#include "core/base/progress.h"
#include "core/corpus/document.h"
#include "core/model/model_editor.h"

namespace catscope {

struct MetaTaskReport {
    QString task;
    qint64 labelCount = 0;
    /// False if training did not improve on the earlier predictions in cross-validation. It then only calibrated their
    /// confidence.
    bool changesValues = false;
};

struct MetaTrainingReport {
    std::vector<MetaTaskReport> tasks; ///< Only those that had new labels.

    /// Holds no document text.
    QString formatSummary() const;
};

/// Trains a classifier for each task that has confirmed values in `documents`. If these include all documents that a
/// task was trained on before, its classifier is trained anew; otherwise the new labels update it.
MetaTrainingReport trainMetaClassifiers(ModelEditor &editor, std::span<const Document *const> documents,
                                        const QString &customRules = {}, const Progress &progress = {});

} // namespace catscope
