#pragma once

#include "core/optimization/example_sets.h"

namespace catscope {

/// Trains the `combined` linker on `annotatedSets`, and returns `texts`, redacted, with its links as their labels. A
/// link is left unreviewed, so that it never becomes a name, unless its words are public or abbreviate its concept.
ExampleSet distillLabels(const Model &baseModel, const AnnotatedSets &annotatedSets,
                         std::span<const Document *const> texts, bool isPublicCorpus, const Progress &progress);

} // namespace catscope
