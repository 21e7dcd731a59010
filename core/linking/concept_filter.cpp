#include "core/linking/concept_filter.h"

namespace catscope {

PackConceptFilter::PackConceptFilter(const Model &model) : m_isAllowedByDefault(model.getConfig().allowedCuis.isEmpty())
{
    const ModelConfig &config = model.getConfig();
    if (m_isAllowedByDefault && config.excludedCuis.isEmpty())
        return;
    m_allowed.assign(model.getConceptIdLimit(), m_isAllowedByDefault);
    for (const auto &[cuis, isAllowList] : {std::pair(&config.allowedCuis, true), {&config.excludedCuis, false}}) {
        for (const QString &cui : *cuis) {
            if (const ConceptId id = model.findConcept(cui); id != noId)
                m_allowed[id] = isAllowList;
        }
    }
}

} // namespace catscope
