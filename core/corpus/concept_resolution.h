#pragma once

#include "core/corpus/document.h"
#include "core/model/model.h"

namespace catscope {

/// What resolveConceptIds() found. IDs are counted once each; spans are counted individually.
struct ConceptResolution {
    qint64 knownIdCount = 0;
    qint64 rewrittenIdCount = 0; ///< Known IDs that the file spells differently from the model.
    QStringList unknownIds;      ///< Sorted. Training adds these as new concepts.
    qint64 noConceptSpanCount = 0;
    qint64 compositeSpanCount = 0;

    /// One line for each nonzero count other than `knownIdCount`.
    QStringList formatMessages() const;
};

enum class UnknownIdPolicy : std::uint8_t { RejectMajority, Allow };

/// Rewrites every concept ID of `corpus` (annotations, concept relations and filters) with ConceptIdResolver. With
/// RejectMajority, throws an Error, without a path, if `model` lacks more than half of the IDs.
ConceptResolution resolveConceptIds(Corpus &corpus, const Model &model,
                                    UnknownIdPolicy policy = UnknownIdPolicy::RejectMajority);

/// The key in Annotation::sourceJson for the IDs of the same concept in other terminologies. resolveConceptIds() uses
/// one if the model lacks Annotation::cui.
inline const QString equivalentCuisKey = u"equivalent_cuis"_s;

} // namespace catscope
