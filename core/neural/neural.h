#pragma once

#include "core/neural/bert_service.h"
#include "core/neural/gbert_service.h"

/// The interface of the module that contains all libtorch code. It uses no Qt or libtorch types.
namespace catscope::neural {

struct Module {
    /// The Catscope version. It must remain the first member, so that any version can read it.
    const char *version = nullptr;
    bool hasGpu = false;
    const BertService *bert = nullptr;
    const GBertService *gBert = nullptr;
};

/// Loads the module on the first call. On failure, throws an Error that says what to install. CATSCOPE_NEURAL_MODULE
/// overrides the module's default path.
const Module &loadModule();
/// Whether loadModule() succeeds.
bool isAvailable();

} // namespace catscope::neural
