#pragma once

#include "core/evaluation/document_scoring.h"
#include "core/project/project.h"

namespace catscope {

/// What the two-step linker does to one mention that is linked by its context, compared with the context linker.
struct TypeWeightEffect {
    DocumentLocation location;
    /// The gold concept if it is a candidate, and otherwise the two-step linker's best candidate.
    ConceptId referenceConcept = noId;
    /// The similarities of `referenceConcept` minus those of the best other candidate, or minus the threshold if there
    /// is none. An untrained concept or type has similarity 0 here.
    double conceptMargin = 0;
    double typeMargin = 0;
    ConceptId contextLink = noId; ///< noId if the mention is not linked.
    ConceptId twoStepLink = noId;
    bool isContextTie = false; ///< See isTieAtCap().
    bool isTwoStepTie = false;
    /// Unreviewed unless a decision has the mention's span, in a document that the model was not trained on.
    LinkChangeKind kind = LinkChangeKind::Unchanged;
};

/// Returns up to `limit` effects. Reviewed documents come first; blind and locked ones are left out. Returns none if
/// the model has no type vectors.
std::vector<TypeWeightEffect> computeTypeWeightEffects(const Project &project, const Model &model, std::size_t limit,
                                                       const Progress &progress = {});

/// The effects whose reference concept has one type.
struct TypeEffectSummary {
    TypeId type = noId; ///< noId for the concepts without a type.
    std::vector<std::size_t> effectIndices{};
    qint64 fixedCount = 0;
    qint64 brokenCount = 0;
    qint64 tieCount = 0; ///< Under the two-step linker.
};

/// Returns the summaries with the most fixed and broken links first.
std::vector<TypeEffectSummary> summarizeTypeEffects(const Model &model, std::span<const TypeWeightEffect> effects);

} // namespace catscope
