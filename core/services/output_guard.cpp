#include "core/services/output_guard.h"

#include "core/project/project.h"

#include <QDirIterator>

#include <filesystem>

namespace catscope {
namespace {

bool isSameFile(const QString &firstPath, const QString &secondPath)
{
    std::error_code error;
    return std::filesystem::equivalent(firstPath.toStdU16String(), secondPath.toStdU16String(), error);
}

/// Recognizes a project by its name, which covers its journal and lock file, or by its content, which covers backups.
bool isProjectData(const QFileInfo &file)
{
    static const QRegularExpression namePattern(u"\\.%1(-journal|-wal|-shm|\\.lock)?$"_s.arg(projectSuffix),
                                                QRegularExpression::CaseInsensitiveOption);
    if (file.fileName().contains(namePattern) || file.canonicalFilePath().contains(namePattern))
        return true;
    QFile content(file.filePath());
    return file.isFile() && content.open(QIODevice::ReadOnly) && content.read(16).startsWith("SQLite format 3");
}

bool isInsideDirectory(const QFileInfo &file, const QString &directoryPath)
{
    // The first path is the location of the directory entry; the second differs if that is a symbolic link.
    for (QString path : {file.absoluteDir().canonicalPath(), file.canonicalFilePath()}) {
        for (QString childPath; !path.isEmpty() && path != childPath; path = QFileInfo(path).path()) {
            if (isSameFile(path, directoryPath))
                return true;
            childPath = path;
        }
    }
    return false;
}

bool isLinkedFromDirectory(const QFileInfo &file, const QString &directoryPath)
{
    QDirIterator entries(directoryPath, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        if (const QFileInfo entry = entries.nextFileInfo();
            entry.isSymLink() && isInsideDirectory(file, entry.filePath()))
            return true;
    }
    return false;
}

/// Returns `path` and the files that are read with it: the other half of a brat pair, or the companions of a cdb.dat.
QStringList listInputWithCompanions(const QString &path)
{
    if (path == u"-")
        return {"/dev/stdin"};
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    QStringList paths{path};
    if (suffix == u"ann" || suffix == u"txt") {
        if (const QString stem = file.dir().filePath(file.completeBaseName()); QFileInfo::exists(stem + ".ann"))
            paths << stem + ".ann" << stem + ".txt";
    } else if (suffix == u"dat") {
        for (const QFileInfo &sibling : file.dir().entryInfoList({"*vocab*.dat", "*config*.json", "*cnf*.json"}))
            paths.append(sibling.filePath());
        for (const QFileInfo &directory : file.dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QDir(directory.filePath()).exists("config.cfg"))
                paths.append(directory.filePath());
        }
    }
    return paths;
}

void checkOutputAgainstInput(const QFileInfo &output, const QString &inputPath)
{
    if (isSameFile(output.filePath(), inputPath))
        throw Error(output.filePath(), Tr::tr("is also an input; choose another name for the output"));
    if (!QFileInfo(inputPath).isDir())
        return;
    // A new file would be read as input by the next run, or change a pack's fingerprint, by which projects identify it.
    if (isInsideDirectory(output, inputPath) || (output.exists() && isLinkedFromDirectory(output, inputPath)))
        throw Error(output.filePath(),
                    Tr::tr("is inside the input %1; choose another directory for the output").arg(inputPath));
}

} // namespace

void checkOutputPath(const QString &outputPath, const QStringList &inputPaths)
{
    const QFileInfo output(outputPath);
    const bool isStream = outputPath == u"-" || (output.exists() && !output.isFile() && !output.isDir());
    if (outputPath.isEmpty() || isStream)
        return;
    if (output.isFile() && isProjectData(output))
        throw Error(outputPath,
                    Tr::tr("is a project, which no output may replace; choose another name for the output"));
    for (const QString &inputPath : inputPaths) {
        for (const QString &path : listInputWithCompanions(inputPath))
            checkOutputAgainstInput(output, path);
    }
}

void checkPackOutputPath(const QString &outputPath, const QString &sourcePackPath, QStringList inputPaths)
{
    inputPaths.append(sourcePackPath);
    if (QFileInfo(sourcePackPath).isFile() && isSameFile(outputPath, sourcePackPath))
        inputPaths.removeIf([&](const QString &path) { return isSameFile(path, sourcePackPath); });
    checkOutputPath(outputPath, inputPaths);
}

} // namespace catscope
