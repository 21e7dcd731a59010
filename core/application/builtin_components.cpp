#include "core/application/builtin_components.h"

#include "core/assertion/meta_classifier_registry.h"
#include "core/assertion/rule_classifier.h"
#include "core/assertion/trained_classifier.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/encoder/registration.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/linking/medcat_linkers.h"

#include <mutex>

namespace catscope {

// Registration is an explicit call, because the link editor drops self-registering objects from static libraries.
void registerBuiltInComponents()
{
    static std::once_flag flag;
    std::call_once(flag, [] {
        registerMedCatLinkers();
        registerTypeSequenceLinker();
        registerCombinedLinker();
        registerEncoderLinker();

        // A later classifier replaces an earlier one for the same task.
        registerMetaClassifierFactory(createRuleClassifiers);
        registerMetaClassifierFactory(getPackClassifiers);
        registerMetaClassifierFactory(createTrainedClassifiers);
    });
}

} // namespace catscope
