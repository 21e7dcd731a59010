#pragma once

#include "core/corpus/document_reader.h"
#include "core/model/model_editor.h"

/// A model's record of the texts that it was trained on without labels. Evaluation scores these, and reports how many
/// they are.
namespace catscope {

/// Hashes the punctuation of `text` and the positions of its words. It depends on no word, so it cannot confirm one.
quint64 computeLayoutFingerprint(std::string_view text);

/// Returns `texts` with the side effect of appending to `layoutFingerprints`; null if `texts` is null. The result holds
/// references to both arguments.
DocumentSource collectLayoutFingerprints(const DocumentSource &texts, QList<quint64> &layoutFingerprints);
/// Adds the results of computeLayoutFingerprint() to the record of the edited model.
void recordUnlabeledTexts(ModelEditor &editor, QList<quint64> layoutFingerprints);

/// Returns how many of `documents` have the layout fingerprint of a recorded text.
qint64 countUnlabeledTrainingTexts(const Model &model, std::span<const Document *const> documents);

} // namespace catscope
