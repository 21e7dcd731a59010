#pragma once

#include "core/corpus/document.h"

namespace catscope {

/// Returns the title length and document-level relations, for formats without fields for them. Empty if `document` has
/// neither.
QJsonObject getPubTatorMetadata(const Document &document);
void setPubTatorMetadata(Document &document, const QJsonValue &metadata);

class OffsetMap;

/// Whether `document` consists of a title of Document::titleLength, one space and an abstract.
bool hasTitleAndAbstract(const Document &document, const OffsetMap &text);

} // namespace catscope
