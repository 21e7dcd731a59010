#include "core/base/json.h"
#include "core/pack/pack_reader.h"
#include "tests/support/core/test.h"

#include <QFileInfo>

using namespace catscope;
using namespace catscope::test;

class ReviewCommandTest : public QObject {
    Q_OBJECT

    struct CommandFixture {
        CliResult createProject(const QStringList &options = {}) const
        {
            QByteArray table = "name,mrn,text\n";
            for (int index = 0; index < 8; ++index)
                table += u"n%1,p%1,He has gout.\n"_s.arg(index).toUtf8();
            return runCli(QStringList{"project", "-m", getTestPackPath(), "--patient-column", "mrn", "-o", path,
                                      directory.writeFile("notes.csv", table)} +
                          options);
        }

        TemporaryDirectory directory;
        QString path = directory.filePath("p.catscope");
    };

private slots:
    void testAnswerReachesTheExportAndThePack()
    {
        const CommandFixture fixture;
        QCOMPARE(fixture.createProject().exitCode, 0);
        const QString packPath = fixture.directory.filePath("out.zip");
        const CliResult review =
            runCli({"review", fixture.path, "-o", packPath}, R"({"annotations":[{"start":7,"end":11,"cui":"EX024"}]})"
                                                             "\n");
        QVERIFY2(review.exitCode == 0, qPrintable(review.standardError));
        const QJsonValue question = parseJson(review.standardOutput.split('\n').first());
        QCOMPARE(std::tuple(question["start"].toInt(), question["end"].toInt(), question["cui"].toString()),
                 std::tuple(7, 11, u"EX025"_s));
        VERIFY_CONTAINS(review.standardError, "corrected 7 other mentions");
        VERIFY_CONTAINS(review.standardError, "gout\tEX024");
        const QJsonValue exported =
            parseJson(runCli({"convert", "--with-suggestions", fixture.path, "-o", "-"}).standardOutput);
        const QJsonArray documents = exported["projects"][0]["documents"].toArray();
        QCOMPARE(documents.size(), 8);
        for (const QJsonValue &document : documents) {
            QCOMPARE(document["annotations"][0]["cui"].toString(), "EX024");
            QCOMPARE(document["annotations"][0]["validated"].toBool(), document["name"] == question["document"]);
        }
        QCOMPARE(annotateText(*readPack(packPath), "He has gout."), QStringList{"gout=EX024"});
    }

    void testBadAnswerNamesItsLine()
    {
        const CommandFixture fixture;
        fixture.createProject();
        for (const QByteArray answer :
             {"{", "{}", R"({"annotations":[{"start":0,"end":2,"cui":"A"}]})",
              R"({"annotations":[{"start":7,"end":999,"cui":"A"}]})", R"({"annotations":[{"start":7.5,"end":11}]})"}) {
            const CliResult result = runCli({"review", fixture.path}, answer + '\n');
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, "standard input, line 1");
        }
        QCOMPARE(runCli({"review", fixture.path}).exitCode, 0);
    }

    void testValidationProjectHasNoQueue()
    {
        const CommandFixture fixture;
        QCOMPARE(fixture.createProject({"--purpose", "other"}).exitCode, 2);
        QCOMPARE(fixture.createProject({"--purpose", "validate"}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"review", fixture.path}).standardError, "validate");
    }

    void testProjectIsNeitherReplacedNorLeftIncomplete()
    {
        const CommandFixture fixture;
        QCOMPARE(fixture.createProject({"--date-column", "missing"}).exitCode, 1);
        QVERIFY(!QFileInfo::exists(fixture.path));
        QCOMPARE(fixture.createProject().exitCode, 0);
        QVERIFY(fixture.createProject().exitCode != 0);
        QVERIFY(QFileInfo::exists(fixture.path));
    }
};

CATSCOPE_TEST(ReviewCommandTest)
#include "review_command_test.moc"
