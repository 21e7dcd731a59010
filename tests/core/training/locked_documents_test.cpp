#include "core/pack/pack_reader.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/unlabeled_texts.h"
#include "core/project/sample_store.h"
#include "core/relations/sources.h"
#include "tests/support/core/meta_labels.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class LockedDocumentsTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    const std::vector<Document> m_documents = makeSeverityDocuments(4);
    ProjectFixture m_fixture{writeTrainerExport(m_directory, m_documents)};

private slots:
    void initTestCase()
    {
        lockDocuments(*m_fixture.project, "test", {m_fixture.project->loadDocumentSummaries().at(0).id});
    }

    void testTrainCommandSkipsLockedDocument()
    {
        const QString packPath = m_directory.filePath("trained.zip");
        const QString copyPath = writeTrainerExport(m_directory, m_documents, "copy.json");
        for (const QStringList &options : {QStringList{"--annotations", copyPath, "--texts", copyPath},
                                           QStringList{"--annotations", copyPath, "--meta-only"}}) {
            const CliResult result =
                runCli(QStringList{"train", "-m", getTestPackPath(), "--annotations", m_fixture.path, "-o", packPath} +
                       options);
            QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
            const ModelPtr model = readPack(packPath);
            QVERIFY(!isTrainedOnDocument(*model, m_documents[0]) && isTrainedOnDocument(*model, m_documents[1]));
            QCOMPARE(countUnlabeledTrainingTexts(*model, std::array{m_documents.data()}), 0);
        }
    }

    void testRelationsReadLockedDocumentOnlyForScoring()
    {
        const auto countDocuments = [&](relations::DatasetSplit split) {
            relations::LinkedCorpus corpus(getTestModel(), {});
            relations::addProject(corpus, *m_fixture.project, split);
            return corpus.getDocuments().size();
        };
        QCOMPARE(countDocuments(relations::DatasetSplit::Inference), 3U);
        QCOMPARE(countDocuments(relations::DatasetSplit::Test), 4U);
    }
};

CATSCOPE_TEST(LockedDocumentsTest)
#include "locked_documents_test.moc"
