#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/meta_training/softmax_regression.h"
#include "core/privacy/public_vocabulary.h"

namespace catscope {

/// The features of the mentions that have confirmed meta-annotation values. No feature holds a redacted word.
struct LabeledMentions {
    struct Mention {
        std::vector<SparseEntry> entries;
        QMap<QString, QString> labels;     ///< By task.
        QMap<QString, QString> baseValues; ///< By task; see findBaseClassifier().
        std::size_t documentIndex = 0;
    };
    struct DocumentRecord {
        quint64 fingerprint = 0;
        QMap<QString, quint64> labelHashes; ///< By task.
        std::uint32_t sourceId = 0;
    };

    StringTable featureKeys;
    /// By feature: whether it may be stored even if few patients have it, because all of its words are in the rules.
    std::vector<bool> isPublicFeature;
    std::vector<Mention> mentions;
    std::vector<DocumentRecord> documents;
};

LabeledMentions collectLabeledMentions(const MetaAnnotator &annotator,
                                       const std::shared_ptr<const PublicVocabulary> &vocabulary,
                                       std::span<const Document *const> documents, const Progress &progress);

} // namespace catscope
