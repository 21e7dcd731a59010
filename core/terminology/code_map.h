#pragma once

#include "core/io/read_options.h"
#include "core/model/model.h"
#include "core/pack/pack_files.h"

/// Maps from concepts to the codes of another system. MedCAT stores the map NAME in `addl_info["cui2NAME"]`, and adds
/// the field NAME to each entity.
namespace catscope {

struct CodeMapSource {
    QString name;             ///< Such as "icd10" or "opcs4".
    QStringList paths;        ///< Tables with the columns cui and code, or map reference sets of SNOMED CT.
    QString referenceSetId{}; ///< Needed only if the files hold several reference sets, and `name` selects none.
};

struct CodeMap {
    std::string name;
    std::vector<std::pair<std::string, std::vector<std::string>>> codesByCui;
};

/// Throws if MedCAT could not use `name` as the name of a map.
void validateCodeMapName(const QString &name);
/// Reads the codes of the concepts of `model`. Throws if there are none.
CodeMap readCodeMap(const CodeMapSource &source, const Model &model, const ReadOptions &options,
                    const Progress &progress = {});
/// Adds `codeMap` to the attributes of a CDB, replacing a map of the same name.
void putCodeMap(pickle::Document &cdb, const CodeMap &codeMap);
/// Adds `name` to the config's `map_to_other_ontologies`, unless that already selects all maps.
void enableCodeMap(PackFiles &files, const QString &name);

} // namespace catscope
