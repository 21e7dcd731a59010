#pragma once

#include "core/assertion/meta_annotator.h"

#include <QJsonArray>

namespace catscope {

struct SpanClassificationOptions {
    bool includesEvidence = false;
    bool replacesConfirmedValues = false;
};

/// Predicts every task for each annotation of `corpus`. The values are stored as suggestions, and their confidence in
/// the MedCATtrainer records. Returns the number of confirmed values that were kept in place of a prediction.
qint64 classifySpans(const MetaAnnotator &annotator, Corpus &corpus, const SpanClassificationOptions &options = {});

QJsonArray metaEvidenceToJson(std::span<const MetaEvidence> evidence);

} // namespace catscope
