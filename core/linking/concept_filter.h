#pragma once

#include "core/model/model.h"

namespace catscope {

/// Applies the model pack's lists of allowed and excluded CUIs.
class PackConceptFilter {
public:
    explicit PackConceptFilter(const Model &model);

    bool isEmpty() const { return m_allowed.empty(); }
    bool isAllowed(ConceptId id) const { return id < m_allowed.size() ? m_allowed[id] : m_isAllowedByDefault; }

private:
    std::vector<bool> m_allowed;
    bool m_isAllowedByDefault;
};

} // namespace catscope
