#pragma once

#include "core/diagnosis/error_causes.h"
#include "core/model/link_settings.h"
#include "core/model/model_editor.h"

#include <functional>

namespace catscope {

/// An edit to a model's names, dictionary or settings. It holds ids, so it applies only to versions of the same pack.
struct ModelFix {
    QString title;   ///< May quote a document.
    QString summary; ///< For the model card, so without document text.
    std::function<void(ModelEditor &)> apply;
};

ModelFix createSettingsFix(const std::vector<SettingChange> &changes);

/// Returns the edits that could remove the findings of `group`, most specific first. Only a preview shows whether one
/// does.
std::vector<ModelFix> proposeFixes(const Model &model, const PhraseGroup &group);

} // namespace catscope
