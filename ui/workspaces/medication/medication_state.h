#pragma once

#include "core/medication/recommender.h"

namespace catscope {

/// The data that is open in the Medication workspace. Any member may be null.
struct MedicationState {
    medication::CohortPtr cohort; ///< As read from the source; used for training.
    QStringList inputFiles;       ///< The files that `cohort` was read from.
    medication::RecommenderPtr recommender;
    medication::CohortPtr displayedCohort; ///< `cohort` remapped to the codes of `recommender`, if there is one.
};

inline QString getNetworkFileFilter()
{
    return Tr::tr("Medication models (*.safetensors);;All files (*)");
}

} // namespace catscope
