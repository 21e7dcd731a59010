#pragma once

#include <string>
#include <string_view>

namespace catscope {

/// Returns the type id that MedCAT's SNOMED CT packs assign to a semantic tag: "9090192" for "disorder".
std::string computeSnomedTypeId(std::string_view semanticTag);
/// Returns the semantic tag that has `typeId`, or an empty string if it is unknown.
std::string_view findSnomedSemanticTag(std::string_view typeId);

} // namespace catscope
