#include "app/cli/project_linking.h"

#include "app/cli/progress_bar.h"
#include "core/project/suggestions.h"
#include "core/review/phrase_index.h"

namespace catscope::cli {

void updateProjectLinks(const Project &project, const ModelPtr &model)
{
    SuggestionGenerator(model, project.loadSettings().filter)
        .refreshAll(project, [](const auto &) {}, ProgressBar(Tr::tr("Linking")).getProgress());
    const PhraseIndex index(project, model.get(), {}, ProgressBar(Tr::tr("Indexing phrases")).getProgress());
}

} // namespace catscope::cli
