#include "core/corpus/corpus_files.h"

#include "core/corpus/brat.h"
#include "core/corpus/document_directory.h"

#include <QDir>
#include <QDirIterator>

namespace catscope {
namespace {

/// A file whose start has been examined.
struct CorpusFile {
    std::unique_ptr<TextInput> input;
    const CorpusFormat *format = nullptr; ///< Null for plain documents.
    QString unsupportedFormatName;
};

CorpusFile openCorpusFile(const QString &path, const DocumentOptions &options)
{
    CorpusFile file;
    if (options.format && options.format != DocumentFormat::Annotated)
        return file;
    auto bytes = std::make_unique<InputFile>(path);
    if (bytes->isZip())
        return file;
    file.input = std::make_unique<TextInput>(std::move(bytes), options.read);
    file.format =
        options.format ? findCorpusFormat(options.corpusFormatId) : detectCorpusFormat(path, file.input->peek());
    if (!file.format)
        file.unsupportedFormatName = detectUnsupportedCorpusFormat(path, file.input->peek());
    return file;
}

/// Examines only the first files of each suffix, so that a directory of many plain documents is not read twice.
bool hasAnnotationFiles(const QString &directory)
{
    constexpr int maxFilesPerSuffix = 20;
    QHash<QString, int> fileCountsBySuffix;
    for (QDirIterator files(directory, QDir::Files | QDir::Readable, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        const QString suffix = getFormatSuffix(path);
        const bool isCandidate = suffix == "jsonl" || (!suffix.isEmpty() && inferOutputFormat("file." + suffix));
        try {
            if (isCandidate && ++fileCountsBySuffix[suffix] <= maxFilesPerSuffix && openCorpusFile(path, {}).format)
                return true;
        } catch (const Error &) {
            continue; // The reader reports a damaged file, under the policy for invalid input.
        }
    }
    return false;
}

Corpus readPlainCorpus(const QString &path, const DocumentOptions &options, const Progress &progress)
{
    Corpus corpus;
    Collection &collection = corpus.collections.emplace_back();
    collection.name = QFileInfo(path).baseName();
    const auto appendDocument = [&](Document &&document) {
        document.isComplete = false;
        collection.documents.push_back(std::move(document));
    };
    readDocuments(path, options, appendDocument, progress);
    return corpus;
}

/// Returns std::nullopt for a file of plain documents, and an empty corpus for an invalid file that is skipped.
std::optional<Corpus> readAnnotationFile(const QString &path, const DocumentOptions &options, const Progress &progress,
                                         const DocumentSource &textSource)
{
    std::optional<Corpus> corpus = Corpus();
    options.read.report->readFile(path, [&] {
        const CorpusFile file = openCorpusFile(path, options);
        if (!file.unsupportedFormatName.isEmpty())
            throw Error(
                Tr::tr(
                    "the annotation format %1 cannot be read; convert it to MedCATtrainer JSON, PubTator, brat or BioC")
                    .arg(file.unsupportedFormatName));
        if (!file.format)
            return corpus.reset();
        CorpusImport corpusImport(path, file.input.get(), options.read, progress);
        corpusImport.setTextSource(textSource);
        file.format->read(corpusImport);
        corpus = corpusImport.takeCorpus();
    });
    if (!corpus)
        options.read.report->addRead(ImportUnit::File, -1); // The reader of plain documents counts it.
    return corpus;
}

/// Returns one collection for all files that have no project of their own.
Corpus readAnnotationDirectory(const QString &path, const DocumentOptions &options, const Progress &progress)
{
    ImportReport &report = *options.read.report;
    const QStringList relativePaths = listDocumentFiles(path, report, progress);
    Corpus corpus{.collections = {{.name = QDir(path).dirName()}}};
    for (qsizetype i = 0; i < relativePaths.size(); ++i) {
        const QString filePath = QDir(path).filePath(relativePaths[i]);
        std::optional<Corpus> part =
            readAnnotationFile(filePath, options, progress.createStep(i, relativePaths.size()), {});
        if (!part) {
            report.addSkipped(ImportUnit::File,
                              Tr::tr("it is not in an annotation format, unlike other files of its folder"),
                              {filePath});
            continue;
        }
        corpus.validationErrors += part->validationErrors;
        for (Collection &collection : part->collections) {
            if (collection.sourceJson.isEmpty())
                std::ranges::move(collection.documents, std::back_inserter(corpus.collections.front().documents));
            else
                corpus.collections.push_back(std::move(collection));
        }
    }
    if (corpus.collections.size() > 1 && corpus.collections.front().documents.empty())
        corpus.collections.erase(corpus.collections.begin());
    return corpus;
}

} // namespace

bool isAnnotatedCorpus(const QString &path)
{
    if (isBratPath(path))
        return true;
    if (QFileInfo(path).isDir())
        return hasAnnotationFiles(path);
    return withErrorContext(path, [&] { return openCorpusFile(path, {}).format != nullptr; });
}

Corpus readCorpus(const QString &path, const DocumentOptions &options, const Progress &progress,
                  const DocumentSource &textSource)
{
    if (isBratPath(path)) {
        CorpusImport corpusImport(path, nullptr, options.read, progress);
        readBrat(corpusImport);
        return corpusImport.takeCorpus();
    }
    if (path != "-" && QFileInfo(path).isDir()) {
        const bool isAnnotated =
            options.format ? options.format == DocumentFormat::Annotated : hasAnnotationFiles(path);
        return isAnnotated ? readAnnotationDirectory(path, options, progress)
                           : readPlainCorpus(path, options, progress);
    }
    std::optional<Corpus> corpus = readAnnotationFile(path, options, progress, textSource);
    return corpus ? std::move(*corpus) : readPlainCorpus(path, options, progress);
}

QStringList writeCorpus(const Corpus &corpus, const QString &path, const CorpusFormat &format, const Model *model)
{
    format.write(corpus, path, model);
    return format.describeLoss(corpus);
}

QStringList writeCorpus(const Corpus &corpus, const QString &path)
{
    const CorpusFormat *format = inferOutputFormat(path);
    return writeCorpus(corpus, path, format ? *format : getCorpusFormats().first());
}

} // namespace catscope
