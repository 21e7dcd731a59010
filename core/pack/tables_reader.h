#pragma once

#include "core/model/model.h"
#include "core/serialization/pickle.h"

namespace catscope {

constexpr std::size_t maxDimensions = 8192;
constexpr std::size_t maxTypeCount = 100000;

/// Fills the word tables from the attributes of MedCAT's Vocab. Call it after readConcepts(). Returns false and adds no
/// words if the word vector dimension differs from that of the concept vectors.
bool readVocabulary(pickle::Value vocab, ModelTables &tables, const Progress &progress);

/// Fills the concept and name tables from the attributes of MedCAT's CDB, and returns its types.
std::vector<SemanticType> readConcepts(pickle::Value cdb, const ModelConfig &modelConfig, ModelTables &tables,
                                       const Progress &progress);

/// Returns true if MedCAT would ignore the stored `_subnames` set and rebuild it from the concepts.
bool needsPrefixRebuild(pickle::Value cdb);

} // namespace catscope
