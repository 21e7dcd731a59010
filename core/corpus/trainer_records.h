#pragma once

#include "core/corpus/document.h"

/// Parsers for single records of a MedCATtrainer export. The writer parses a record again to detect whether it was
/// modified.
namespace catscope::trainer {

/// Catscope's extension key in a document record, for PubTator data that MedCATtrainer has no fields for.
inline const QString pubTatorKey = u"pubtator"_s;
/// Catscope's extension key in a document record, for Document::isComplete.
inline const QString isCompleteKey = u"is_complete"_s;

// MedCATtrainer's upload requires a user and a time, so these stand in for missing ones. The user is its default
// account.
inline const QString placeholderUser = u"admin"_s;
inline const QString isUserUnknownKey = u"user_unknown"_s;
inline const QString placeholderTime = u"1970-01-01 00:00:00.000000"_s;

QString readUser(const QJsonObject &record);
Annotation readAnnotation(const QJsonObject &record);
Collection readCollectionHeader(const QJsonObject &record);
QString getDocumentName(const QJsonObject &record, qsizetype number);

} // namespace catscope::trainer
