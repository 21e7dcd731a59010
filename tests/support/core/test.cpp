#include "tests/support/core/test.h"

#include "core/io/zip_archive.h"
#include "core/linking/annotator.h"
#include "core/pack/pack_reader.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace catscope::test {
namespace {

void limitFileSize([[maybe_unused]] std::optional<qint64> maxFileSize)
{
#ifdef Q_OS_UNIX
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = maxFileSize ? rlim_t(*maxFileSize) : limit.rlim_max;
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

} // namespace

QString TemporaryDirectory::writeFile(const QString &name, const QByteArray &content) const
{
    QDir().mkpath(QFileInfo(filePath(name)).path());
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write a test file");
    return file.fileName();
}

QByteArray readFileBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString captureErrorMessage(const std::function<void()> &function)
{
    try {
        function();
    } catch (const Error &error) {
        return error.getMessage();
    }
    return {};
}

QString writeZip(const TemporaryDirectory &directory, const PackFiles &files)
{
    ZipWriter zip(directory.filePath("pack.zip"));
    files.writeTo(zip);
    zip.finish();
    return directory.filePath("pack.zip");
}

QString getTestPackPath()
{
    return CATSCOPE_SMALL_MODEL "/example.zip";
}

QString getTestDocumentsPath()
{
    return getTestDataPath("small-model/notes.csv");
}

QString getTestDataPath(const QString &name)
{
    return CATSCOPE_TEST_DATA "/" + name;
}

const ModelPtr &getTestModel()
{
    static const ModelPtr model = readPack(getTestPackPath());
    return model;
}

QString getReferenceDataPath(const QString &name)
{
    return QDir(qEnvironmentVariable("CATSCOPE_REFERENCE_DATA")).absoluteFilePath(name);
}

CliResult runCli(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/catscope-cli", arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Document makeAnnotatedDocument(const QString &name, const QString &text,
                               const QList<std::tuple<QString, QString, Verdict>> &annotationSpecs)
{
    Document document;
    document.name = name;
    document.text = text.toStdString();
    const OffsetMap offsets(document.text);
    int start = 0;
    for (const auto &[mentionText, cui, verdict] : annotationSpecs) {
        start = int(text.indexOf(mentionText, start));
        Annotation &annotation = document.annotations.emplace_back();
        annotation.id = qint64(document.annotations.size());
        annotation.span = offsets.fromUtf16(Span{start, start + int(mentionText.size())});
        annotation.cui = cui;
        annotation.verdict = verdict;
    }
    return document;
}

QStringList annotateText(const Model &model, const QString &text, std::optional<LinkerOptions> options)
{
    const std::string utf8 = text.toStdString();
    Annotator annotator(model, options.value_or(model.getConfig().linkerOptions));
    QStringList entities;
    for (const LinkedEntity &entity : annotator.annotate(utf8))
        entities.append(toQString(annotator.getTokens().getOffsets().slice(entity.span)) + '=' +
                        toQString(model.getCui(entity.conceptId)));
    return entities;
}

FullDiskSimulator::FullDiskSimulator(qint64 maxFileSize)
{
    limitFileSize(maxFileSize);
}

FullDiskSimulator::~FullDiskSimulator()
{
    limitFileSize(std::nullopt);
}

} // namespace catscope::test
