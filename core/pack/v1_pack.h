#pragma once

#include "core/pack/pack_files.h"

namespace catscope {

/// Converts a MedCAT v1 pack to the v2 pack that MedCAT 2.9 would produce. Large members are converted lazily, when
/// read.
PackFiles convertV1Pack(const PackFiles &v1Files, const Progress &progress);

/// These return the attributes of the v2 CDB and Vocab.
pickle::Document convertV1Concepts(const PackFiles &v1Files, std::string_view separator, const Progress &progress);
pickle::Document convertV1Vocabulary(const PackFiles &v1Files, const Progress &progress);

} // namespace catscope
