#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

#include <functional>

namespace catscope {

struct ConceptMatch {
    ConceptId conceptId = noId;
    NameId name = noId; ///< noId if the query matched the CUI.
};

/// Search-as-you-type for concepts. Ranks an exact CUI or name first, then names that contain the query words in any
/// order, then names that match with one edit per word.
class ConceptSearch {
public:
    /// Reuses the index of `previousSearch` if that was built for another version of the same pack.
    explicit ConceptSearch(ModelPtr model, const ConceptSearch *previousSearch = nullptr,
                           const Progress &progress = {});

    const Model &getModel() const { return *m_model; }
    std::vector<ConceptMatch> find(const QString &query, std::size_t maxResults,
                                   const std::function<bool(ConceptId)> &isAllowed = {}) const;

private:
    class Index;
    ModelPtr m_model;
    std::shared_ptr<const Index> m_storedNameIndex;
    std::shared_ptr<const Index> m_addedNameIndex;
};

} // namespace catscope
