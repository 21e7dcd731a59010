#pragma once

#include "core/corpus/document.h"

namespace catscope {

class CorpusImport;
class Model;

/// An annotation format. To add one, write a function that returns this record, and list it in getCorpusFormats().
/// A format that is only written has no `detect` and `read`; one that is only read has no `write` and `describeLoss`.
struct CorpusFormat {
    QString id; ///< The value of --to and --format.
    QString label;
    QString description{}; ///< What an export holds and what it is for.
    /// The output suffixes that imply this format, the default first. An empty suffix means a directory.
    QStringList suffixes{};
    /// `suffix` is that of getFormatSuffix(), and `textPrefix` the start of the file without leading whitespace.
    bool (*detect)(const QString &suffix, const QString &textPrefix) = nullptr;
    void (*read)(CorpusImport &corpusImport) = nullptr;
    /// `model` may be null.
    void (*write)(const Corpus &corpus, const QString &path, const Model *model) = nullptr;
    /// Returns one message, with a count, for each kind of data in `corpus` that an export leaves out or changes.
    QStringList (*describeLoss)(const Corpus &corpus) = nullptr;
};

/// Returns all formats, in the order of detection and of the export dialog.
const QList<CorpusFormat> &getCorpusFormats();

/// These return null if there is no such format.
const CorpusFormat *findCorpusFormat(const QString &id);
const CorpusFormat *inferOutputFormat(const QString &path);
const CorpusFormat *detectCorpusFormat(const QString &path, std::string_view textPrefix);

/// Returns the name of the annotation format of the file, if it is a known one that cannot be read; otherwise empty.
QString detectUnsupportedCorpusFormat(const QString &path, std::string_view textPrefix);

CorpusFormat createTrainerJsonFormat();
CorpusFormat createMedCatTrainingFormat();
CorpusFormat createPubTatorFormat();
CorpusFormat createBratFormat();
CorpusFormat createBioCXmlFormat();
CorpusFormat createBioCJsonFormat();
CorpusFormat createAnnotationCsvFormat();
CorpusFormat createSuggestionsFormat();

} // namespace catscope
