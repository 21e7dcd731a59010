#pragma once

#include "core/base/progress.h"
#include "core/linkers/encoder/mention_dataset.h"
#include "core/linkers/encoder/tuned_encoder.h"

namespace catscope {

constexpr std::size_t maxPrototypesPerConcept = 16;
/// Total over all concepts. If there are more examples, the limit per concept is lowered.
constexpr std::size_t maxPrototypeRowCount = 200'000;
constexpr std::size_t maxNameVectorCount = 50'000;

/// Embeds a sample of each concept's examples, preferring manual labels, and the preferred name of each of the most
/// frequent concepts. The examples are those of ContextMasker, and a concept without a context has none.
Prototypes computePrototypes(const Model &model, const MentionDataset &dataset, const BertModel &bert, int windowSize,
                             int threadCount, const Progress &progress = {});

} // namespace catscope
