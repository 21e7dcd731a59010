#pragma once

#include "core/corpus/corpus_import.h"

/// BioC XML and BioC JSON have the same structure, so both are read and written through the records of BioC JSON.
namespace catscope::bioc {

// The infons for what BioC has no fields for.
inline const QString isCompleteInfon = u"is_complete"_s;
inline const QString patientInfon = u"patient_id"_s;
inline const QString dateInfon = u"document_date"_s;
inline const QString columnPrefix = u"column:"_s;
inline const QString taskPrefix = u"meta:"_s;
inline const QString suggestedPrefix = u"suggested:"_s;

/// The key in `sourceJson` that preserves all other infons of a document or annotation.
inline const QString otherInfonsKey = u"bioc_infons"_s;

/// Reads document number `number` of the file into `corpusImport`.
void readDocument(CorpusImport &corpusImport, const QJsonObject &record, qint64 number);

QJsonObject buildDocumentRecord(const Document &document, const Collection &collection);

} // namespace catscope::bioc
