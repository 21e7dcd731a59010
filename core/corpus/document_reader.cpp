#include "core/corpus/document_reader.h"

#include "core/corpus/corpus_import.h"
#include "core/corpus/document_directory.h"
#include "core/corpus/document_format.h"
#include "core/corpus/record_converter.h"
#include "core/io/docx_text.h"

#include <QDir>

#include <unordered_set>

namespace catscope {
namespace {

/// Carries an Error of the consumer, such as a full disk, past the handlers that attribute errors to an input file.
struct ConsumerError : std::exception {
    explicit ConsumerError(const Error &cause) : error(cause) {}
    Error error;
};

template <typename Function>
void callConsumer(const Function &function)
{
    try {
        function();
    } catch (const Error &error) {
        throw ConsumerError(error);
    }
}

class DocumentFilesReader {
public:
    DocumentFilesReader(const DocumentOptions &options, const DocumentSink &sink)
        : m_options(options), m_sink(sink), m_report(*options.read.report)
    {
        if (options.read.onInputWait)
            m_options.read.onInputWait = [callback = options.read.onInputWait] { callConsumer(callback); };
    }

    void readPaths(const QStringList &paths, const Progress &progress)
    {
        m_report.addRead(ImportUnit::Document, 0);
        m_hasSeveralPaths = paths.size() > 1;
        for (qsizetype i = 0; i < paths.size(); ++i) {
            const QString &path = paths[i];
            m_progress = progress.createStep(i, paths.size());
            if (path != u"-" && QFileInfo(path).isDir())
                readDirectory(path, Progress(m_progress));
            else
                readFile(path, path == u"-" ? "stdin" : QFileInfo(path).fileName(), false);
        }
        if (m_fileCount == 0 && !paths.isEmpty() && !m_report.skipsInvalid())
            throw Error(paths.size() == 1 ? ImportLocation{paths.first()}.toString() : QString(),
                        (QStringList{Tr::tr("no file of notes could be read")} + m_report.formatEntries()).join(u'\n'));
    }

private:
    void readDirectory(const QString &path, const Progress &progress)
    {
        const QStringList relativePaths = listDocumentFiles(path, m_report, progress);
        const QDir directory(path);
        for (qsizetype i = 0; i < relativePaths.size(); ++i) {
            m_progress = progress.createStep(i, relativePaths.size());
            readFile(directory.filePath(relativePaths[i]), relativePaths[i], true);
        }
    }

    void readFile(const QString &path, const QString &fileName, bool isInDirectory)
    {
        bool isSkipped = false;
        const bool isValid = m_report.readFile(path, [&] {
            try {
                readContent(DocumentFile::open(path, m_options), removeCompressionSuffix(fileName), isInDirectory);
            } catch (const Error &error) {
                isSkipped = isInDirectory && dynamic_cast<const UnsupportedFormatError *>(&error);
                const bool lacksRemedy = !m_report.skipsInvalid() && !error.getMessage().contains(u"--skip-invalid");
                if (isSkipped)
                    m_report.addSkipped(ImportUnit::File, error.getMessage(), {path});
                else if ((isInDirectory || m_hasSeveralPaths) && lacksRemedy)
                    m_report.addInvalid(ImportUnit::File, error.getMessage(), {path});
                else
                    throw;
            }
        });
        m_report.addRead(ImportUnit::File, isSkipped ? -1 : 0);
        m_fileCount += isValid && !isSkipped ? 1 : 0;
        m_progress.report(1, 1);
    }

    void readContent(DocumentFile file, const QString &name, bool isInDirectory)
    {
        if (const std::unique_ptr<RecordSource> records = file.openRecords(m_options))
            return readRecords(*records, file.path, isInDirectory && getFormatSuffix(file.path) == u"json");
        if (!m_options.keptColumns.isEmpty() || m_options.patientColumn.size() > 1)
            m_report.addNotice(ImportUnit::File, Tr::tr("it has no columns, so the requested ones are empty"),
                               {file.path});
        const auto getLocation = [&] { return ImportLocation{file.path}; };
        if (file.format == DocumentFormat::Text)
            return emitDocument({.name = name, .text = file.input->readAll()}, getLocation);
        if (file.format == DocumentFormat::Lines)
            return readLines(*file.input);
        if (file.format != DocumentFormat::Docx)
            return readAnnotatedTexts(file);
        DocxText text = readDocxText(*file.archive);
        if (text.hasUnreadText)
            m_report.addNotice(ImportUnit::File,
                               Tr::tr("its headers, footers, footnotes, comments or embedded files were not read"),
                               getLocation());
        emitDocument({.name = name, .text = std::move(text.body)}, getLocation);
    }

    void readRecords(RecordSource &records, const QString &path, bool mayBeMetadata)
    {
        RecordConverter converter(records, path, m_options);
        while (records.readRecord()) {
            if (std::exchange(mayBeMetadata, false) && DocumentColumns::find(records.headings, m_options).text < 0)
                throw UnsupportedFormatError(
                    Tr::tr("it is JSON without the key “%1”; choose another with --text-column")
                        .arg(getTextColumnAliases(m_options).first()));
            if (std::optional<Document> document = converter.convertRecord())
                emitDocument(std::move(*document), [&] { return records.getLocation(); });
            m_progress.report(records.getFractionRead(), 1);
        }
    }

    void readLines(TextInput &input)
    {
        const auto getLocation = [&] { return ImportLocation::atLine(input.getPath(), input.getLineNumber()); };
        for (std::string_view line; !(line = input.readRawLine()).empty();) {
            if (line.contains('\0'))
                m_report.addInvalid(ImportUnit::Line, input.getDecodingErrorCause(), getLocation());
            else
                emitDocument(
                    {.name = QString::number(input.getLineNumber()), .text = std::string(removeLineTerminator(line))},
                    getLocation);
            m_progress.report(input.getFractionRead(), 1);
        }
    }

    void readAnnotatedTexts(const DocumentFile &file)
    {
        CorpusImport corpusImport(file.path, file.input.get(), m_options.read, m_progress, [&](Document &&document) {
            emitDocument(std::move(document), [&] { return ImportLocation{file.path}; });
        });
        file.corpusFormat->read(corpusImport);
    }

    void emitDocument(Document &&document, const std::function<ImportLocation()> &getLocation)
    {
        if (!m_nameHashes.insert(qHash(document.name)).second)
            m_report.addNotice(ImportUnit::Document, Tr::tr("it has the same id as an earlier note; both were kept"),
                               getLocation());
        if (document.text.find_first_not_of(" \t\r\n") == std::string::npos)
            m_report.addNotice(ImportUnit::Document, Tr::tr("its text is empty"), getLocation());
        m_report.addRead(ImportUnit::Document);
        callConsumer([&] { m_sink(std::move(document)); });
    }

    DocumentOptions m_options;
    const DocumentSink &m_sink;
    ImportReport &m_report;
    Progress m_progress; ///< The range of the current file.
    std::unordered_set<std::size_t> m_nameHashes;
    qint64 m_fileCount = 0;
    bool m_hasSeveralPaths = false;
};

} // namespace

void readDocumentFiles(const QStringList &paths, const DocumentOptions &options, const DocumentSink &sink,
                       const Progress &progress)
{
    try {
        DocumentFilesReader(options, sink).readPaths(paths, progress);
    } catch (const ConsumerError &consumerError) {
        throw Error(consumerError.error);
    }
}

void readDocuments(const QString &path, const DocumentOptions &options, const DocumentSink &sink,
                   const Progress &progress)
{
    readDocumentFiles({path}, options, sink, progress);
}

DocumentSource createFileDocumentSource(const QStringList &paths, const DocumentOptions &options)
{
    if (paths.isEmpty())
        return {};
    struct State {
        DocumentOptions passOptions;
        std::optional<std::vector<Document>> cachedDocuments;
    };
    const auto state = std::make_shared<State>(State{options, {}});
    return [paths, state](const DocumentSink &sink, const Progress &progress) {
        const DocumentOptions passOptions = state->passOptions;
        state->passOptions.read = passOptions.read.withNewReport();
        if (std::ranges::none_of(paths, isPipePath))
            return readDocumentFiles(paths, passOptions, sink, progress);
        if (!state->cachedDocuments) {
            std::vector<Document> documents;
            readDocumentFiles(
                paths, passOptions, [&](Document &&document) { documents.push_back(std::move(document)); },
                progress.createCancelOnly());
            state->cachedDocuments = std::move(documents);
        }
        for (const Document &document : *state->cachedDocuments) {
            progress.report(&document - state->cachedDocuments->data(), state->cachedDocuments->size());
            sink(Document(document));
        }
    };
}

DocumentSource createMemoryDocumentSource(std::span<const Document *const> documents)
{
    return [documents](const DocumentSink &sink, const Progress &progress) {
        for (std::size_t i = 0; i < documents.size(); ++i) {
            progress.report(i, documents.size());
            const Document &document = *documents[i];
            sink(
                {.name = document.name, .text = document.text, .patientId = document.patientId, .date = document.date});
        }
    };
}

} // namespace catscope
