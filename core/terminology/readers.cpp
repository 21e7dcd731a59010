#include "core/terminology/readers.h"

#include "core/io/table_reader.h"
#include "core/terminology/release_files.h"

namespace catscope {
namespace {

/// Listed in reading order: parent tables refer to the concepts of the other files.
enum class TerminologyFormat : std::uint8_t { Table, Obo, Rrf, Rf2, Parents };

bool isReleaseFormat(TerminologyFormat format)
{
    return format == TerminologyFormat::Rrf || format == TerminologyFormat::Rf2;
}

TerminologyFormat detectTerminologyFormat(const QString &path, const ReadOptions &options)
{
    static const QRegularExpression oboPattern(R"(^(\[Term\]|format-version:))", QRegularExpression::MultilineOption);
    const QString suffix = getFormatSuffix(path);
    if (suffix == "zip")
        throw Error(Tr::tr("is a zip file; unpack it, and give its folder or files"));
    if (suffix == "owl")
        throw Error(Tr::tr("is in OWL; use the ontology’s OBO edition"));
    if (isRrfPath(path))
        return TerminologyFormat::Rrf;
    const QString fileHead = isWorkbook(path) ? QString() : toQString(TextInput(path, options).peek());
    if (fileHead.trimmed().startsWith("id\teffectiveTime\t", Qt::CaseInsensitive))
        return TerminologyFormat::Rf2;
    if (suffix == "obo" || fileHead.contains(oboPattern))
        return TerminologyFormat::Obo;
    return isParentTable(path, options) ? TerminologyFormat::Parents : TerminologyFormat::Table;
}

class TerminologyFiles {
public:
    explicit TerminologyFiles(const ReadOptions &options) : m_options(options) {}

    void addPath(const QString &path)
    {
        if (path == "-")
            throw Error(Tr::tr("A terminology cannot come from standard input; give a file."));
        if (QFileInfo(path).isDir()) {
            const QStringList files = findReleaseFiles(path, QDirIterator::Subdirectories, *m_options.report);
            if (files.isEmpty())
                throw Error(path, Tr::tr("holds neither MRCONSO.RRF nor the sct2 files of SNOMED CT"));
            for (const QString &file : files)
                addFile(file);
        } else if (const auto format = addFile(path); format && isReleaseFormat(*format)) {
            ImportReport siblingReport;
            for (const QString &siblingPath :
                 findReleaseFiles(QFileInfo(path).path(), QDirIterator::NoIteratorFlags, siblingReport)) {
                if (isRrfPath(siblingPath) == isRrfPath(path))
                    addFile(siblingPath);
            }
        }
    }

    const std::map<TerminologyFormat, QStringList> &getPathsByFormat() const { return m_pathsByFormat; }

private:
    std::optional<TerminologyFormat> addFile(const QString &path)
    {
        std::optional<TerminologyFormat> format;
        const ReadOptions probeOptions = m_options.withNewReport();
        ImportReport failureReport(m_options.report->skipsInvalid());
        if (!failureReport.readFile(path, [&] { format = detectTerminologyFormat(path, probeOptions); }))
            m_options.report->merge(failureReport);
        if (!format)
            return format;
        const QString listedPath = isReleaseFormat(*format) ? QFileInfo(path).absoluteFilePath() : path;
        if (!m_pathsByFormat[*format].contains(listedPath))
            m_pathsByFormat[*format].append(listedPath);
        return format;
    }

    const ReadOptions &m_options;
    std::map<TerminologyFormat, QStringList> m_pathsByFormat;
};

double sumFileSizes(const QStringList &paths)
{
    return std::accumulate(paths.begin(), paths.end(), 0.0,
                           [](double sum, const QString &path) { return sum + 1 + double(QFileInfo(path).size()); });
}

/// Returns the same value for the ISO 639 codes of a language and for the code that UMLS has for it.
QString normalizeLanguageCode(const QString &code)
{
    static const QHash<QString, QString> aliases{{"no", "nb"},  {"nor", "nb"}, {"nn", "nb"},
                                                 {"nno", "nb"}, {"scr", "hr"}, {"scc", "sr"}};
    const QString baseCode = code.trimmed().toLower().replace('_', '-').section('-', 0, 0);
    const QLocale::Language language = QLocale::codeToLanguage(aliases.value(baseCode, baseCode));
    return language == QLocale::AnyLanguage ? baseCode : QLocale::languageToCode(language);
}

} // namespace

bool ReleaseFilter::acceptsLanguage(std::string_view code) const
{
    return normalizeLanguageCode(toQString(code)) == normalizeLanguageCode(language);
}

bool isTerminologyFile(const QString &path)
{
    if (!QFileInfo(path).isFile()) // Reading a pipe would consume it.
        return false;
    try {
        const TerminologyFormat format = detectTerminologyFormat(path, {});
        return format == TerminologyFormat::Table ? isConceptTable(path) : format != TerminologyFormat::Parents;
    } catch (const Error &) { // Whichever reader opens the file next reports the error.
        return false;
    }
}

void readTerminology(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
                     Terminology &terminology, const Progress &progress)
{
    TerminologyFiles files(options);
    for (const QString &path : paths)
        files.addPath(path);
    double totalBytes = 0;
    for (const auto &source : files.getPathsByFormat())
        totalBytes += sumFileSizes(source.second);
    double processedBytes = 0;
    const auto createSubProgress = [&](const QStringList &stepPaths) {
        const double startBytes = std::exchange(processedBytes, processedBytes + sumFileSizes(stepPaths));
        return progress.createSubrange(startBytes / totalBytes, processedBytes / totalBytes);
    };

    for (const auto &[format, formatPaths] : files.getPathsByFormat()) {
        if (isReleaseFormat(format)) {
            (format == TerminologyFormat::Rrf ? readRrf : readRf2)(formatPaths, filter, options, terminology,
                                                                   createSubProgress(formatPaths));
            continue;
        }
        const auto readSource = format == TerminologyFormat::Obo     ? readObo
                                : format == TerminologyFormat::Table ? readConceptTable
                                                                     : readParentTable;
        for (const QString &path : formatPaths)
            options.report->readFile(path, [&] { readSource(path, options, terminology, createSubProgress({path})); });
    }
    terminology.getRowCounter().flush(*options.report);
}

} // namespace catscope
