#pragma once

#include "core/optimization/example_sets.h"

#include <map>

namespace catscope {

/// A detected name at a span whose correct link the labels determine.
struct JudgedMention {
    Span tokenSpan;
    NameId name = noId;
    ConceptId goldConcept = noId; ///< noId if no candidate of `name` is correct.
    /// Lower for each repetition of `name` in the document, as repetitions are not independent evidence.
    double weight = 1;
    bool isUppercase = false;
};

struct JudgedDocument {
    const LabeledDocument *labeled = nullptr;
    bool isDistilled = false;
    std::vector<JudgedMention> mentions;
};

/// Returns the mentions that `model` would link if it had no threshold. The result points into `sets`.
std::vector<JudgedDocument> judgeMentions(const Model &model, const ExampleSets &sets, const Progress &progress);

/// The sums of the weights of one name's mentions.
struct NameEvidence {
    double totalWeight = 0;
    double uppercaseWeight = 0;
    std::map<ConceptId, double> weightsByConcept; ///< noId has the weight of the spurious mentions.
    qint64 correctCount = 0;
    qint64 spuriousCount = 0;
    bool isCorrectInDistilled = false;
    bool isSpuriousInDistilled = false;

    double getWeight(ConceptId id) const;
    double getCorrectWeight() const { return totalWeight - getWeight(noId); }
};

using NameEvidenceMap = std::map<NameId, NameEvidence>;
NameEvidenceMap sumNameEvidence(std::span<const JudgedDocument> documents);

} // namespace catscope
