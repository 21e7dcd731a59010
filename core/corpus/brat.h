#pragma once

#include "core/corpus/corpus_import.h"

namespace catscope {

namespace brat {

// brat has no fields for these values, so they are stored as attributes.
inline const QString verdictAttribute = u"Verdict"_s;
inline const QString addedAttribute = u"Added"_s;
inline const QString propagatedAttribute = u"Propagated"_s;
inline const QString replacedAttribute = u"Replaced"_s;
/// Precedes the task of an unconfirmed meta-annotation.
inline const QString suggestedPrefix = u"Suggested."_s;
/// Precedes a task whose name would be taken for one of the above.
inline const QString taskPrefix = u"Task."_s;

/// The database name of a normalization whose ID is a CUI as it stands.
inline const QString conceptDatabase = u"CUI"_s;
/// Lists the file names, without suffix, of the documents in its directory that are not completely reviewed.
inline const QString incompleteListName = u"incomplete.conf"_s;

} // namespace brat

/// Whether `path` is an .ann file or a directory that contains one.
bool isBratPath(const QString &path);

/// Reads brat's standoff format: a directory of .txt and .ann files, or one .ann file and the .txt file next to it.
void readBrat(CorpusImport &corpusImport);

} // namespace catscope
