#pragma once

#include "core/model/link_settings.h"
#include "core/optimization/name_fitting.h"

namespace catscope {

/// The hyperparameters of the optimizer.
struct Recipe {
    std::vector<SettingChange> settings;
    NameFittingOptions nameOptions;
    LinkerOptions linkerOptions;
    bool isPublicCorpus = false;
};

struct FittedModel {
    ModelEditor editor;
    QSet<NameId> distilledNames;
    NameEvidenceMap evidence;
};

FittedModel fitModel(const Model &baseModel, const ExampleSets &sets, const Recipe &recipe, const Progress &progress);

/// Fits on part of `sets` and selects the hyperparameters on the rest. `linker`, if set, is one of MedCAT's linkers.
Recipe searchRecipe(const Model &baseModel, const ExampleSets &sets, std::optional<LinkerId> linker,
                    bool isPublicCorpus, const Progress &progress);

} // namespace catscope
