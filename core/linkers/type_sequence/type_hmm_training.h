#pragma once

#include "core/linkers/type_sequence/type_hmm.h"
#include "core/training/linker_training.h"

namespace catscope {

/// Adds the document's gold annotations and its other unambiguous names to `hmm`. `tokens` must hold the document's
/// text.
void countTypeSequences(TypeHmm &hmm, const LabeledDocument &labeledDocument, const TokenStream &tokens,
                        std::span<const DetectedMention> detectedMentions);

/// Adds the documents that have not been counted to the HMM of the edited model. Returns whether the HMM changed.
bool trainTypeHmm(ModelEditor &editor, std::span<const LabeledDocument> labeledDocuments, const Progress &progress);

} // namespace catscope
