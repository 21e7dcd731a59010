#include "core/project/backups.h"
#include "core/project/versions.h"
#include "core/study/adjudication.h"
#include "tests/support/core/project_fixture.h"

#include <KCompressionDevice>

using namespace catscope;
using namespace catscope::test;

class ReferenceProjectTest : public QObject {
    Q_OBJECT

    static QStringList formatDecisions(const Corpus &corpus)
    {
        QStringList lines;
        for (const Document *document : corpus.getDocumentPointers()) {
            for (const Annotation &annotation : document->annotations) {
                const QStringList fields{document->name,
                                         QString::number(computeTextHash(document->text)),
                                         QString::number(annotation.span.start),
                                         QString::number(annotation.span.end),
                                         annotation.cui,
                                         toVerdictCode(annotation.verdict),
                                         annotation.user,
                                         annotation.comment,
                                         annotation.modifiedAt};
                lines.append((fields + annotation.metaAnnotations.values()).join('|'));
            }
        }
        lines.sort();
        return lines;
    }

private slots:
    void testRelease020ProjectOpensWhole()
    {
        const TemporaryDirectory directory;
        KCompressionDevice archive(getReferenceDataPath("release-0.2.0/cohort.catscope.xz"), KCompressionDevice::Xz);
        QVERIFY(archive.open(QIODevice::ReadOnly));
        const QString path = directory.writeFile("cohort.catscope", archive.readAll());
        directory.writeFile("mesh-spacy.zip", readFileBytes(getReferenceDataPath("packs/mesh-spacy.zip")));
        const auto project = Project::open(path);
        const ModelPtr model = loadProjectModel(*project);
        QVERIFY(model);
        QCOMPARE(project->getUser(), "annotator-1");
        QCOMPARE(project->loadDocumentSummaries().size(), 2000U);
        QCOMPARE(loadStoredVersions(*project).size(), 7U);
        QCOMPARE(loadHistory(*project).size(), 209U);

        const QStringList expected =
            formatDecisions(readCorpus(getReferenceDataPath("release-0.2.0/cohort-export.json.gz")));
        QCOMPARE(expected.size(), 51);
        const Corpus corpus = exportProject(*project, {}, model.get()).corpus;
        QCOMPARE(formatDecisions(corpus), expected);
        QCOMPARE(corpus.collections.at(0).cuis.size(), 29);
        const ProjectAgreement result = measureProjectAgreement(*project);
        QCOMPARE(result.agreement.annotators, (QStringList{"annotator-1", "annotator-2"}));
        QCOMPARE(result.adjudicatedCount, 2);
        QVERIFY(result.agreement.metaTasks.at("Negation").alpha.itemCount > 0);

        int actionCount = 0;
        for (; findNextUndo(*project); ++actionCount)
            undo(*project);
        QCOMPARE(actionCount, 185);
        QVERIFY(project->listReviewedDocumentIds().size() <= 8 && project->loadDocumentSummaries().empty());
        for (int count = 0; count < actionCount; ++count)
            redo(*project);
        QCOMPARE(formatDecisions(exportProject(*project, {}, model.get()).corpus), expected);
        verifyProject(*project);
    }
};

CATSCOPE_TEST(ReferenceProjectTest)
#include "reference_project_test.moc"
