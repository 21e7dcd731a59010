#include "core/linkers/combined/registration.h"
#include "core/pack/pack_writer.h"
#include "core/training/linker_training.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QSignalSpy>

using namespace catscope;
using namespace catscope::test;

class CorpusShiftTest : public QObject {
    Q_OBJECT

    static QString createReport(int day) { return u"Gout and fever were seen on day %1. "_s.arg(day).repeated(20); }

    static bool warnsAbout(const QString &packPath, const QString &text)
    {
        MainWindowFixture fixture;
        const QSignalSpy spy(&fixture.getSession().notifier, &Notifier::statusMessagePosted);
        fixture.window.getFileCommands().openPaths({packPath, fixture.directory.writeFile("note.txt", text.toUtf8())});
        fixture.waitUntilIdle();
        return std::ranges::any_of(
            spy, [](const QVariantList &arguments) { return arguments[0].toString().contains("differ clearly"); });
    }

private slots:
    void testWindowWarnsOnlyAboutUnlikeDocuments()
    {
        Collection collection;
        for (int day = 0; day < 12; ++day) {
            Document &document = collection.documents.emplace_back(Document{.text = createReport(day).toStdString()});
            document.isComplete = true;
            for (std::size_t start = 0; (start = document.text.find("Gout", start)) != std::string::npos; ++start)
                document.annotations.push_back(
                    {.span = {int(start), int(start) + 4}, .cui = "EX025", .verdict = Verdict::Correct});
        }
        ModelEditor editor(*getTestModel());
        editor.setLinkerOptions(getTestModel()->getConfig().linkerOptions.withLinker(combinedLinkerId));
        trainModel(editor, {{}, {{collection.getDocumentPointers(), {}}}}, {.isPublicCorpus = true});
        const TemporaryDirectory directory;
        writePack(*editor.commit("trained"), directory.filePath("trained.zip"));

        QVERIFY(warnsAbout(directory.filePath("trained.zip"), "She has a cough."));
        QVERIFY(!warnsAbout(directory.filePath("trained.zip"), createReport(50)));
    }
};

CATSCOPE_TEST(CorpusShiftTest)
#include "corpus_shift_test.moc"
