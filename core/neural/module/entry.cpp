#include "core/neural/module/backend.h"
#include "core/neural/module/bert_network.h"
#include "core/neural/module/gbert_network.h"
#include "core/neural/neural.h"

#include <c10/macros/Export.h>

extern "C" C10_EXPORT const catscope::neural::Module *catscopeNeuralModule()
{
    using namespace catscope::neural;
    static const Module services{CATSCOPE_VERSION, !getDevice().is_cpu(), &getBertService(), &getGBertService()};
    return &services;
}
