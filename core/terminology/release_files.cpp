#include "core/terminology/release_files.h"

#include "core/io/text_input.h"

#include <QRegularExpression>

namespace catscope {
namespace {

QRegularExpressionMatch matchRrfPath(const QString &path)
{
    static const QRegularExpression pattern(R"(^(?<file>.*\.RRF)(?:\.(?<part>[a-z]{2}))?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(removeCompressionSuffix(path));
}

/// The elements of a name such as sct2_Description_Snapshot-en_INT_20240101.txt.
struct Rf2FileName {
    enum ReleaseType : std::uint8_t { Snapshot, Full, Delta };

    QString series; ///< Content, language and namespace.
    QString date;
    ReleaseType releaseType = Snapshot;

    explicit Rf2FileName(const QString &path)
    {
        static const QRegularExpression pattern(R"(^(.*)(snapshot|full|delta)(.*?)(\d*)\.txt$)");
        const QRegularExpressionMatch match =
            pattern.match(removeCompressionSuffix(QFileInfo(path).fileName()).toLower());
        series = match.hasMatch() ? match.captured(1) + match.captured(3) : path;
        date = match.captured(4);
        releaseType = match.captured(2) == "full" ? Full : match.captured(2) == "delta" ? Delta : Snapshot;
    }

    bool isSupersededBy(const Rf2FileName &other) const
    {
        return series == other.series && other.releaseType < releaseType &&
               (releaseType == Delta || date == other.date);
    }
};

} // namespace

bool isRrfPath(const QString &path)
{
    return matchRrfPath(path).hasMatch();
}

QStringList findReleaseFiles(const QString &directory, QDirIterator::IteratorFlags iteratorFlags, ImportReport &report)
{
    static const QRegularExpression releaseFilePattern(
        R"(^(MR(CONSO|STY|REL|DEF)\.RRF(\.[a-z]{2})?|)"
        R"(x?(sct2_(Concept|Description|TextDefinition|Relationship)_|der2_cRefset_\w*Language).*\.txt)$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    for (QDirIterator entries(directory, QDir::Files, iteratorFlags); entries.hasNext();) {
        if (const QFileInfo file = entries.nextFileInfo();
            removeCompressionSuffix(file.fileName()).contains(releaseFilePattern))
            paths.append(file.absoluteFilePath());
    }
    paths.sort();
    const std::vector<Rf2FileName> names(paths.begin(), paths.end());
    QStringList selectedPaths;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (std::ranges::any_of(names,
                                [&](const Rf2FileName &other) { return names[std::size_t(i)].isSupersededBy(other); }))
            report.addSkipped(ImportUnit::File, Tr::tr("the Snapshot or Full file of the same edition is read instead"),
                              {paths[i]});
        else
            selectedPaths.append(paths[i]);
    }
    return selectedPaths;
}

QList<QStringList> groupRrfParts(QStringList paths)
{
    paths.sort();
    QMap<QString, QStringList> partsByFile;
    QSet<QString> wholeFiles;
    for (const QString &path : std::as_const(paths)) {
        const QRegularExpressionMatch match = matchRrfPath(path);
        const QString file = match.captured("file");
        const QString part = match.captured("part").toLower();
        QStringList &parts = partsByFile[file];
        if (wholeFiles.contains(file))
            continue;
        if (part.isEmpty()) { // The user has already joined the parts.
            wholeFiles.insert(file);
            parts.clear();
        }
        const QString expectedPart = QString(QChar(int('a' + parts.size() / 26))) + QChar(int('a' + parts.size() % 26));
        if (part > expectedPart)
            throw Error(path, Tr::tr("the part “%1” before it is missing").arg(expectedPart));
        if (part.isEmpty() || part == expectedPart) // Otherwise it is the compressed copy of the previous part.
            parts.append(path);
    }
    return partsByFile.values();
}

} // namespace catscope
