#include "core/io/data_directory.h"
#include "core/model/model_description.h"
#include "core/pack/pack_index.h"

#include "core/pack/layout.h"
#include "core/pack/pack_reader.h"
#include "tests/support/core/test.h"

#include <QProcess>

#include <random>

using namespace catscope;
using namespace catscope::test;

class PackIndexTest : public QObject {
    Q_OBJECT

    const QString m_text = "The echo shows MS with congestive heart failure.";
    std::unique_ptr<TemporaryDirectory> m_directory;

    /// Writes the test pack, padded to the minimum size for indexing, and returns its path.
    QString writeLargePack(const QByteArray &card = "{}")
    {
        PackFiles files(getTestPackPath());
        std::mt19937 random(1);
        QByteArray padding(PackIndex::minPackBytes, Qt::Uninitialized);
        std::ranges::generate(padding, [&] { return char(random()); });
        files.put("ballast", padding);
        files.put(layout::modelCardFile, card);
        return writeZip(*m_directory, files);
    }

    static QFileInfoList listIndexFiles() { return QDir(getCacheDirectory()).entryInfoList(QDir::Files); }
    static bool isMapped(const ModelPtr &model) { return model->getTables().mapping != nullptr; }

private slots:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        qputenv("CATSCOPE_CACHE_DIR", m_directory->filePath("cache").toLocal8Bit());
        qunsetenv("CATSCOPE_CACHE_LIMIT_MB");
    }

    void testSecondLoadIsMemoryMappedAndIdentical()
    {
        const QString packPath = writeLargePack();
        const ModelPtr firstModel = readPack(packPath);
        const ModelPtr secondModel = readPack(packPath);
        QVERIFY(!isMapped(firstModel) && isMapped(secondModel));
        QCOMPARE(buildModelDescription(*secondModel), buildModelDescription(*firstModel));
        QCOMPARE(annotateText(*secondModel, m_text), annotateText(*getTestModel(), m_text));
    }

    void testModifiedPackInvalidatesIndex()
    {
        readPack(writeLargePack(R"({"n":1})"));
        QCOMPARE(readPack(writeLargePack(R"({"n":2})"))->getSource().modelCard["n"], 2);
    }

    void testCorruptIndexIsRebuilt()
    {
        const QString packPath = writeLargePack();
        readPack(packPath);
        const QString indexPath = "cache/" + listIndexFiles().at(0).fileName();
        const QByteArray validBytes = readFileBytes(m_directory->filePath(indexPath));
        std::mt19937 random(2);
        for (int iteration = 0; iteration < 40; ++iteration) {
            const auto offset = iteration < 20 ? qsizetype(random() % validBytes.size())
                                               : validBytes.size() - 1 - qsizetype(random() % 100);
            QByteArray corrupted = validBytes;
            corrupted[offset] = char(corrupted[offset] ^ 4);
            m_directory->writeFile(indexPath, iteration % 2 == 0 ? corrupted : validBytes.left(offset));
            QVERIFY(!isMapped(readPack(packPath)));
            QVERIFY(isMapped(readPack(packPath)));
        }
    }

    void testCacheRespectsSizeLimit()
    {
        qputenv("CATSCOPE_CACHE_LIMIT_MB", "1");
        for (int packIndex = 0; packIndex < 20; ++packIndex)
            readPack(writeLargePack("{\"n\":" + QByteArray::number(packIndex) + '}' + QByteArray(200000, ' ')));
        qint64 totalSize = 0;
        for (const QFileInfo &indexFile : listIndexFiles())
            totalSize += indexFile.size();
        QVERIFY(totalSize <= 1 << 20 && listIndexFiles().size() < 20);
        QVERIFY(isMapped(readPack(m_directory->filePath("pack.zip"))));
    }

    void testPackLoadsWhenCacheIsUnwritable()
    {
        NEEDS_FULL_DISK();
        const QString packPath = writeLargePack();
        const FullDiskSimulator fullDisk(1000);
        QCOMPARE(annotateText(*readPack(packPath), m_text), annotateText(*getTestModel(), m_text));
        QCOMPARE(listIndexFiles().size(), 0);
    }

    void testConcurrentProcessesShareIndex()
    {
        const QStringList arguments{"annotate", "-m", writeLargePack(), getTestDocumentsPath()};
        std::array<QProcess, 6> processes;
        for (QProcess &process : processes)
            process.start(QCoreApplication::applicationDirPath() + "/catscope-cli", arguments);
        const QByteArray expected =
            runCli({"annotate", "-m", getTestPackPath(), getTestDocumentsPath()}).standardOutput;
        for (QProcess &process : processes) {
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.readAllStandardOutput(), expected);
        }
        QCOMPARE(listIndexFiles().size(), 1);
    }

    void testCacheEvictionPreservesUnrelatedFiles()
    {
        qputenv("CATSCOPE_CACHE_LIMIT_MB", "1");
        const QString largeFilePath = m_directory->writeFile("cache/faiss.index", QByteArray(2 << 20, 'x'));
        QFile oldFile(m_directory->writeFile("cache/model.index.json", "{}"));
        QVERIFY(oldFile.open(QIODevice::ReadWrite) &&
                oldFile.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        oldFile.close();
        const QString packPath = writeLargePack();
        readPack(packPath);
        QVERIFY(isMapped(readPack(packPath)) && oldFile.exists() && QFile::exists(largeFilePath));
    }
};

CATSCOPE_TEST(PackIndexTest)
#include "pack_index_test.moc"
