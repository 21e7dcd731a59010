#pragma once

#include "core/corpus/document.h"
#include "core/model/model.h"
#include "core/pack/pack_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace catscope::test {

/// Registers a test class under the base name of `file`, which is also its CTest name.
bool registerTest(const char *file, const std::function<QObject *()> &factory) noexcept;
#define CATSCOPE_TEST(Class)                                                                                           \
    const bool is##Class##Registered = catscope::test::registerTest(__FILE__, [] { return new (Class); });

/// A temporary directory that is removed on destruction.
class TemporaryDirectory : public QTemporaryDir {
public:
    QString writeFile(const QString &name, const QByteArray &content) const;
};

QByteArray readFileBytes(const QString &path);
/// Returns the message of the Error that `function` throws, or an empty string if it throws none.
QString captureErrorMessage(const std::function<void()> &function);

/// Returns the path of `name` in tests/data.
QString getTestDataPath(const QString &name);
/// Returns the path of the pack built from tests/data/small-model, which is not the example pack shipped to users.
QString getTestPackPath();
QString getTestDocumentsPath();
const ModelPtr &getTestModel();
/// Returns the path of `name` in the public data directory given by CATSCOPE_REFERENCE_DATA.
QString getReferenceDataPath(const QString &name);

struct CliResult {
    int exitCode = 0;
    QByteArray standardOutput;
    QString standardError;
};
CliResult runCli(const QStringList &arguments, const QByteArray &input = {});

/// Writes `files` to pack.zip in `directory` and returns its path.
QString writeZip(const TemporaryDirectory &directory, const PackFiles &files);

/// Returns a document with one annotation per (mention text, CUI, verdict) in `annotationSpecs`. The mentions are
/// searched for in `text` in order.
Document makeAnnotatedDocument(const QString &name, const QString &text,
                               const QList<std::tuple<QString, QString, Verdict>> &annotationSpecs);
/// Returns "mention=CUI" for each entity that `model` links in `text`.
QStringList annotateText(const Model &model, const QString &text, std::optional<LinkerOptions> options = {});

/// Simulates a full disk: during its lifetime no file can grow beyond `maxFileSize` bytes.
class FullDiskSimulator {
public:
    explicit FullDiskSimulator(qint64 maxFileSize);
    ~FullDiskSimulator();
    Q_DISABLE_COPY_MOVE(FullDiskSimulator)
};

} // namespace catscope::test

#ifdef Q_OS_UNIX
#define NEEDS_FULL_DISK() static_cast<void>(0)
#else
#define NEEDS_FULL_DISK() QSKIP("This system cannot limit the size of a process's files")
#endif

/// Evaluates `text` once.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString verifiedText = QString(text);                                                                    \
        QVERIFY2(verifiedText.contains(part), qPrintable(verifiedText));                                               \
    } while (false)
