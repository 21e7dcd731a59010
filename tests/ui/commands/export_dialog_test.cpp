#include "core/corpus/corpus_files.h"
#include "core/project/sample_store.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

using namespace catscope;
using namespace catscope::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void testIncludeSuggestionsExportsEveryDocument()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile("ward");
        fixture.expectDialog([&](QDialog &) {
            QTest::keyClick(fixture.findObject<QCheckBox>("withSuggestions"), Qt::Key_Space);
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::CTRL | Qt::Key_E);
        const Corpus corpus = readCorpus(fixture.directory.filePath("ward.json"));
        QCOMPARE(corpus.getDocumentPointers().size(), 5U);
        QCOMPARE(corpus.getDocumentPointers().front()->annotations.at(0).verdict, Verdict::Unreviewed);
        QVERIFY(std::ranges::none_of(corpus.getDocumentPointers(), &Document::isComplete));
    }

    void testLockedSampleIsExportedOnlyOnRequest()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile("ward");
        fixture.pressKeys({Qt::Key_1, Qt::Key_J, Qt::Key_1});
        ProjectSession &project = fixture.getSession().project;
        project.applyEdit([&] { return lockDocuments(project.getProject(), "test", {1}); });
        const QString path = fixture.directory.filePath("ward.json");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Return); });
        fixture.expectDialog([&](QDialog &dialog) { dialog.reject(); }); // The list of what was left out.
        fixture.pressKey(Qt::CTRL | Qt::Key_E);
        QCOMPARE(readCorpus(path).getDocumentPointers().size(), 1U);

        QVERIFY(QFile::remove(path));
        fixture.expectDialog([&](QDialog &) { fixture.pressKeys({Qt::ALT | Qt::Key_L, Qt::Key_Return}); });
        fixture.pressKey(Qt::CTRL | Qt::Key_E);
        QCOMPARE(readCorpus(path).getDocumentPointers().size(), 2U);
    }

    void testMedCatExportLeavesOutRejectedLink()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile("ward.v2");
        fixture.clickInDocument("murmur");
        fixture.pressKeys({Qt::Key_1, Qt::Key_2});
        fixture.expectDialog([&](QDialog &) {
            const QString losslessDescription = fixture.getLabelText("exportDescription");
            auto *formatComboBox = fixture.findObject<QComboBox>("exportFormat");
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_Down})
                QTest::keyClick(formatComboBox, key);
            fixture.saveScreenshot("export-medcat");
            fixture.pressKey(Qt::Key_Return);
            VERIFY_CONTAINS(losslessDescription, "Not for training MedCAT");
        });
        fixture.expectDialog([&](QDialog &dialog) { dialog.reject(); }); // The list of what was left out.
        fixture.pressKey(Qt::CTRL | Qt::Key_E);
        const Corpus corpus = readCorpus(fixture.directory.filePath("ward.v2.medcat.json"));
        const Document &document = *corpus.getDocumentPointers().at(0);
        QCOMPARE(document.annotations.size(), 1U);
        QCOMPARE(document.annotations[0].cui, "EX038");
        QVERIFY(!document.isComplete);
    }
};

CATSCOPE_TEST(ExportDialogTest)
#include "export_dialog_test.moc"
