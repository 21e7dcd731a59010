#pragma once

#include "core/corpus/document_reader.h"
#include "core/io/text_input.h"

namespace catscope {

/// The maximum size in bytes of an annotation file that is parsed in one piece.
constexpr std::size_t maxCorpusFileBytes = std::size_t(1) << 30;

/// The input and the output of a format's reader.
class CorpusImport {
public:
    /// `input` is null for a directory. With a `textSink`, documents are passed to it without their annotations, and
    /// problems with annotations are not reported.
    CorpusImport(QString path, TextInput *input, ReadOptions options, Progress progress, DocumentSink textSink = {});

    const QString &getPath() const { return m_path; }
    TextInput *getInput() const { return m_input; }
    const ReadOptions &getOptions() const { return m_options; }
    const Progress &getProgress() const { return m_progress; }
    Corpus &getCorpus() { return m_corpus; }
    ImportLocation getLocation(const QString &position) const { return {m_path, position}; }

    /// The documents that supply the texts for a format that has none. May be null.
    const DocumentSource &getTextSource() const { return m_textSource; }
    void setTextSource(DocumentSource source) { m_textSource = std::move(source); }

    /// Appends `document` to the last collection, or to a new one that is named after the file.
    void addDocument(Document &&document);
    /// Throws unless invalid input is skipped.
    void addInvalidDocument(const QString &cause, const QString &position) const;

    /// Records a malformed annotation or relation: in the report if invalid input is skipped, and otherwise in
    /// Corpus::validationErrors, so that the caller can list them all.
    void addInvalid(ImportUnit unit, const QString &cause, const ImportLocation &location);
    void addSkipped(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count = 1) const;
    void addNotice(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count = 1) const;

    /// Declares that the file states which documents are complete.
    void setRecordsCompleteness() { m_mayBeComplete = true; }
    /// Returns the result. A file that has no annotation at all holds unreviewed documents, unless it states otherwise.
    Corpus takeCorpus();

private:
    QString m_path;
    TextInput *m_input;
    ReadOptions m_options;
    Progress m_progress;
    DocumentSink m_textSink;
    DocumentSource m_textSource;
    Corpus m_corpus;
    bool m_mayBeComplete = false;
};

/// Whether a document of a file that does not record completeness can be complete: no annotation awaits a review.
bool areAllAnnotationsJudged(const Document &document);

/// The inverse of toVerdictCode().
std::optional<Verdict> parseVerdictCode(const QString &code);

/// Returns `value` if it starts with an ISO 8601 date; otherwise an empty string.
QString toIsoDateOrEmpty(const QString &value);

} // namespace catscope
