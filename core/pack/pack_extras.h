#pragma once

#include "core/model/linker_state.h"
#include "core/model/model_config.h"
#include "core/pack/pack_files.h"

#include <QSet>

namespace catscope {

/// Catscope-specific pack data. It is stored under .catscope/, which MedCAT's loader ignores.
struct PackExtras {
    QSet<QString> derivedTypes;
    QSet<quint64> trainedDecisionHashes;
    LinkerStates linkerStates;
    std::optional<LinkerId> linkerOverride; ///< Overrides the linker named in the pack's config.
    double minProbability = LinkerOptions().minProbability;
    QSet<quint64> legacyDecisionHashes{}; ///< Read from formats 1 and 2, and never written.
};

PackExtras readExtras(const PackFiles &files);
void putExtras(PackFiles &files, const PackExtras &extras);

} // namespace catscope
