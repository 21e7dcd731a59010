#pragma once

#include "core/evaluation/evaluation.h"

namespace catscope {

/// The model has been trained on every document that has a decision.
class NoHeldOutDocumentsError : public Error {
public:
    using Error::Error;
};

struct HeldOutDocuments {
    AnnotatedSets sets;
    qint64 excludedCount = 0;
};

/// Returns the documents of `sets` that none of `models` has been trained on.
HeldOutDocuments selectHeldOutDocuments(const AnnotatedSets &sets, std::initializer_list<const Model *> models);
/// Like selectHeldOutDocuments(), but throws NoHeldOutDocumentsError if that leaves no decision.
HeldOutDocuments requireHeldOutDocuments(const AnnotatedSets &sets, const Model &model);

enum class TrainingDocumentPolicy : std::uint8_t { Exclude, Include };

struct ScoredDocuments {
    AnnotatedSets sets;
    Evaluation trainingDocumentCounts; ///< Has no documents; it is to be added to the evaluation of `sets`.
};

/// Throws NoHeldOutDocumentsError if `policy` leaves no decision.
ScoredDocuments selectScoredDocuments(const AnnotatedSets &sets, const Model &model, TrainingDocumentPolicy policy);

/// Scores `model` on `sets`. The result counts the documents that the model was trained on. Throws
/// NoHeldOutDocumentsError if excluding those leaves no decision.
Evaluation evaluateHeldOut(const Model &model, const LinkerOptions &options, const AnnotatedSets &sets,
                           TrainingDocumentPolicy policy = TrainingDocumentPolicy::Exclude,
                           const Progress &progress = {});

} // namespace catscope
