#include "core/corpus/document_directory.h"

#include "core/base/map_entries.h"
#include "core/io/input_file.h"

#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>

namespace catscope {
namespace {

/// Returns why `entry` is not read, or an empty string.
QString getDirectoryEntrySkipCause(const QFileInfo &entry)
{
    static const QRegularExpression systemFilePattern(R"(^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$))",
                                                      QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression descriptionPattern(
        R"(^(read_?me|licen[cs]e|copying|changelog|(sha\d+|md5)sums)(\.\w+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    // In "Dept. letter" and "p17.2024-03-01", the text after the dot does not name a file type.
    static const QRegularExpression fileTypePattern("^[a-z][a-z0-9]{0,7}$");
    static const QStringList documentSuffixes{"txt",    "text",     "md",   "csv",  "tsv",     "tab",
                                              "psv",    "xlsx",     "xlsm", "docx", "json",    "jsonl",
                                              "ndjson", "pubtator", "xml",  "bioc", "biocjson"};
    if (entry.fileName().contains(systemFilePattern))
        return Tr::tr("it is a hidden, system or lock file");
    if (entry.isDir())
        return entry.isSymLink() ? Tr::tr("it is a link to a folder") : QString();
    if (!entry.isFile())
        return Tr::tr("it is a broken link, a pipe or a device");
    if (entry.fileName().contains(descriptionPattern))
        return Tr::tr("it describes the folder; to read it as a note, add it by itself");
    const QString suffix = getFormatSuffix(entry.fileName());
    if (suffix.contains(fileTypePattern) && !documentSuffixes.contains(suffix))
        return Tr::tr("the %1 format is not read from a folder").arg(suffix.toUpper());
    return {};
}

} // namespace

QStringList listDocumentFiles(const QString &directory, ImportReport &report, const Progress &progress)
{
    constexpr QDir::Filters allEntries = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    QStringList relativePaths;
    QMap<QString, QString> skipCausesByPath;
    for (QStringList pendingPrefixes{QString()}; !pendingPrefixes.isEmpty();) {
        const QString prefix = pendingPrefixes.takeLast();
        const QDir subdirectory(QDir(directory).filePath(prefix));
        if (!subdirectory.isReadable())
            report.readFile(subdirectory.path(), [] { throw Error(Tr::tr("the folder cannot be read")); });
        for (QDirIterator entries(subdirectory.path(), allEntries); entries.hasNext(); progress.throwIfCanceled()) {
            const QFileInfo entry = entries.nextFileInfo();
            if (const QString cause = getDirectoryEntrySkipCause(entry); !cause.isEmpty())
                skipCausesByPath.insert(entry.filePath(), cause);
            else if (entry.isDir())
                pendingPrefixes.append(prefix + entry.fileName() + u'/');
            else
                relativePaths.append(prefix + entry.fileName());
        }
    }
    for (const auto &[path, cause] : MapEntries(skipCausesByPath))
        report.addSkipped(ImportUnit::File, cause, {QDir::cleanPath(path)});
    relativePaths.sort();
    return relativePaths;
}

} // namespace catscope
