#include "core/services/regression_check.h"

#include "core/linking/annotator.h"

#include <algorithm>

namespace catscope {

std::vector<RegressionResult> checkRegressionCases(const Project &project, std::span<const RegressionCase> cases,
                                                   const Model &model, const Progress &progress)
{
    std::vector<RegressionResult> results;
    if (cases.empty())
        return results;
    Annotator annotator(model, resolveLinkerOptions(model.getConfig()), progress);
    std::string text;
    for (const RegressionCase &regressionCase : cases) {
        progress.report(results.size(), cases.size());
        const DocumentLocation &location = regressionCase.location;
        if (results.empty() || results.back().regressionCase.location.documentId != location.documentId) {
            text = project.loadText(location.documentId);
            annotator.annotate(text);
        }
        const auto entity = std::ranges::find(annotator.getEntities(), location.span, &LinkedEntity::span);
        results.push_back({regressionCase, entity == annotator.getEntities().end()
                                               ? QString()
                                               : toQString(model.getCui(entity->conceptId))});
    }
    return results;
}

} // namespace catscope
