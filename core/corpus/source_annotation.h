#pragma once

#include "core/corpus/corpus_import.h"
#include "core/text/offset_map.h"

namespace catscope {

/// An annotation whose offsets are as its file gives them, and have not been checked.
struct SourceAnnotation {
    Annotation annotation;
    std::vector<Span> fragments;        ///< One for a contiguous mention. A malformed offset is negative.
    std::optional<QString> mentionText; ///< The text of the fragments, or of the span that covers them.
    ImportLocation location;
};

/// Sets the span and the fragments of `annotation` from `fragments`, which need not be sorted.
void setFragments(Annotation &annotation, std::vector<Span> fragments);
/// Returns the fragments of `annotation`, or its span if it is contiguous.
std::vector<Span> getFragments(const Annotation &annotation);
/// Returns the text of the fragments, joined by spaces.
QString getFragmentText(const OffsetMap &text, const std::vector<Span> &fragments);
/// Converts to and from "0-4;79-89".
QString formatFragments(const std::vector<Span> &fragments);
std::vector<Span> parseFragments(const QString &text);
/// Returns -1 unless `text` is an integer.
int parseOffset(const QString &text);
/// Returns 1 unless `text` is a finite number.
double parseScore(const QString &text);

/// Checks the offsets of `source` as code points of `text`. Reports an invalid annotation to `corpusImport`.
bool checkSourceAnnotation(CorpusImport &corpusImport, const OffsetMap &text, const SourceAnnotation &source);

/// Returns the valid annotations among `sources`, with offsets in code points of `text`. Tools disagree on what an
/// offset counts, so the unit under which the most mention texts match is used: code points, UTF-16 code units, UTF-8
/// bytes, or code points with CRLF as one; each with or without the byte order mark, if `hadByteOrderMark`.
std::vector<Annotation> locateAnnotations(CorpusImport &corpusImport, std::string_view text,
                                          std::vector<SourceAnnotation> sources, bool hadByteOrderMark = false);

} // namespace catscope
