#pragma once

#include "core/model/model_config.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Merges the pickles in `directory` and its subdirectories into one JSON object.
QJsonObject readConfigTree(const PackFiles &files, const QString &directory);
/// Reads the tree under cdb/config/ as one JSON object.
QJsonObject readConfig(const PackFiles &files);
/// Parses `config`. Throws if a setting has a value that MedCAT could not run with.
ModelConfig parseModelConfig(const QJsonObject &config);

/// Adds a directory that MedCAT deserializes as an instance of `className`. `data` is a pickle of its attributes, or
/// empty.
void putObjectDirectory(PackFiles &files, const QString &directory, const QString &className,
                        const QByteArray &data = {}, const QStringList &constructorArguments = {});
/// Pickles `values`, converting lists to sets for the keys where MedCAT expects a set.
QByteArray serializeConfigSection(const QJsonObject &values);
/// Adds all pack members except the CDB and vocabulary data files.
void putModelDirectories(PackFiles &files, const QJsonObject &config);
/// Writes `settings`, whose keys are dotted paths. All other settings are preserved.
void putSettings(PackFiles &files, const QJsonObject &settings);
/// Updates the linker and its options. All other settings are preserved.
void putLinkerOptions(PackFiles &files, const LinkerOptions &options, double typeLearningRateFactor);

} // namespace catscope
