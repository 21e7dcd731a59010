#include "core/base/json.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "tests/support/core/test.h"

#include <QJsonObject>

using namespace catscope;
using namespace catscope::test;

class ReferenceLegacyPackTest : public QObject {
    Q_OBJECT

    /// Returns the score of each link in the output of `annotate`, by "document start end CUI".
    static QMap<QString, double> parseLinkScores(const QByteArray &jsonLines)
    {
        QMap<QString, double> scores;
        for (const QByteArray &line : jsonLines.trimmed().split('\n')) {
            const QJsonValue document = parseJson(line);
            for (const QJsonValue &entity : document["entities"].toObject())
                scores[u"%1 %2 %3 %4"_s.arg(document["name"].toString(), QString::number(entity["start"].toInt()),
                                            QString::number(entity["end"].toInt()), entity["cui"].toString())] =
                    entity["acc"].toDouble();
        }
        return scores;
    }

    static QMap<QString, double> linkNotes(const QString &packPath)
    {
        return parseLinkScores(
            runCli({"annotate", "-m", packPath, getReferenceDataPath("release-0.2.0/notes.csv")}).standardOutput);
    }

    const QString m_packPath = getReferenceDataPath("release-0.2.0/combined.zip");

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_packPath))
            QSKIP("CATSCOPE_REFERENCE_DATA has no release-0.2.0");
    }

    void testLegacyPackKeepsItsLinks()
    {
        const QMap<QString, double> expected =
            parseLinkScores(readFileBytes(getReferenceDataPath("release-0.2.0/combined-links.jsonl")));
        const QMap<QString, double> actual = linkNotes(m_packPath);
        QCOMPARE_GT(expected.size(), 100);
        // Candidate generation has changed since, so variants and ambiguous names may differ.
        const auto sharedCount =
            double(std::ranges::count_if(expected.keys(), [&](const QString &link) { return actual.contains(link); }));
        QCOMPARE_GT(sharedCount / double(expected.size()), 0.9);
        QCOMPARE_GT(sharedCount / double(actual.size()), 0.9);
    }

    void testSavedLegacyPackGivesSameLinks()
    {
        const TemporaryDirectory directory;
        const ModelPtr model = readPack(m_packPath);
        QVERIFY(!model->getLegacyDecisionHashes().isEmpty());
        writePack(*model, directory.filePath("saved.zip"));
        QVERIFY(readPack(directory.filePath("saved.zip"))->getLegacyDecisionHashes().isEmpty());
        QCOMPARE(linkNotes(directory.filePath("saved.zip")).keys(), linkNotes(m_packPath).keys());
    }
};

CATSCOPE_TEST(ReferenceLegacyPackTest)
#include "reference_legacy_pack_test.moc"
