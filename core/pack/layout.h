#pragma once

#include "core/base/error.h"

/// File and directory paths inside a MedCAT v2 pack.
namespace catscope::layout {

inline const QString dataFile = u"raw_dict.dat"_s;
inline const QString schemaFile = u".schema.json"_s;
inline const QString serializerFile = u".serialised_by"_s;

inline const QString cdbDirectory = u"cdb/"_s;
inline const QString vocabDirectory = u"vocab/"_s;
inline const QString configDirectory = u"cdb/config/"_s;
inline const QString linkingDirectory = u"cdb/config/components/linking/"_s;
inline const QString metaDirectory = u"cdb/config/meta/"_s;
inline const QString componentsDirectory = u"saved_components/"_s;
inline const QString modelCardFile = u"model_card.json"_s;
inline const QString extrasFile = u".catscope/model.json"_s;
inline const QString linkerStateDirectory = u".catscope/learned/"_s;
/// Holds the directories of a v1 pack that have no v2 equivalent.
inline const QString preservedV1Directory = u".catscope/kept/"_s;
/// Name prefix of the spaCy model's directory.
inline const QString spacyDirectoryPrefix = u"tokenizer_internals_"_s;

inline const QString twoStepLinkerName = u"medcat2_two_step_linker"_s;
/// The linker that follows a transformer NER, which assigns concepts itself.
inline const QString noActionLinkerName = u"no_action"_s;

} // namespace catscope::layout
