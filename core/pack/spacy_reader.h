#pragma once

#include "core/model/model_config.h"
#include "core/pack/pack_files.h"
#include "core/text/spacy_model.h"

namespace catscope {

/// Thrown for a component that is valid but uses an architecture or feature that Catscope does not implement.
class UnsupportedComponentError : public Error {
public:
    UnsupportedComponentError(const QString &location, const QString &reason)
        : Error(location, reason), component{location, reason}
    {
    }
    UnsupportedComponent component;
};

/// Returns the directory of the pack's spaCy model, with a trailing slash. The directory may not exist in the pack.
QString getSpacyDirectory(QString modelName);
/// Returns the members that readSpacyModel() may read, relative to that directory.
const QStringList &getSpacyMemberNames();

/// Reads the components that MedCAT would run, with shapes and settings from the model's own files.
std::shared_ptr<const spacy::Model> readSpacyModel(const PackFiles &files, const ModelConfig &modelConfig);

} // namespace catscope
