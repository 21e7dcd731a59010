#pragma once

#include "core/serialization/pickle.h"

/// Parses JSON and MessagePack into the pickle value model, so that one reader handles a pack member in any of the
/// three formats.
namespace catscope::pickle {

/// Parses `text`, adds the value to `document` and returns it. Preserves key order, accepts Python's NaN, and decodes
/// MedCAT's type markers for sets, arrays, datetimes and dataclasses.
Ref readJson(Document &document, const QByteArray &text);

/// Binary strings become Kind::Bytes. Unsigned integers of 2^63 or more keep their bit pattern.
Document parseMessagePack(std::string_view bytes);

/// Parses an integer-to-integer map without allocating a pickle value per entry.
std::vector<std::pair<std::uint64_t, std::uint32_t>> parseMessagePackIntegerMap(std::string_view bytes);

} // namespace catscope::pickle
