#pragma once

#include "core/linking/annotator.h"

#include <QVarLengthArray>

namespace catscope {

/// An inverted index from the forms that name detection matches, lowercase words and their norms, to documents.
class WordIndex {
public:
    /// Adds the text that `annotator` has last annotated. All calls must pass the same annotator, and ascending
    /// indices.
    void addDocument(std::uint32_t documentIndex, Annotator &annotator);

    /// Sets the flags of the documents that contain all `forms`.
    void markDocumentsWithForms(const QStringList &forms, std::vector<bool> &isMarked) const;
    /// Sets the flags of a superset of the documents that contain a word within one edit of `word`.
    void markDocumentsNearWord(std::string_view word, std::vector<bool> &isMarked) const;

private:
    StringTable m_forms;
    std::vector<std::vector<std::uint32_t>> m_documentsByForm;
    std::vector<QVarLengthArray<std::uint32_t, 3>> m_formsByLexeme;
    int m_lexiconGeneration = 0;
};

} // namespace catscope
