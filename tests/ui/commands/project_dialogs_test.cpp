#include "core/project/annotators.h"
#include "tests/support/core/project_fixture.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QSettings>

using namespace catscope;
using namespace catscope::test;

class ProjectDialogsTest : public QObject {
    Q_OBJECT

    static void activateWindow(QWidget *window)
    {
        window->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), window);
    }

    static void replaceFieldText(MainWindowFixture &fixture, Qt::Key mnemonic, const QString &text)
    {
        fixture.pressKey(Qt::ALT | mnemonic);
        fixture.pressKey(QKeySequence::SelectAll);
        MainWindowFixture::typeText(text);
    }

    static void changeAnnotatorName(MainWindowFixture &fixture, const QString &name, const QString &buttonName = {})
    {
        fixture.expectDialog([&](QDialog &) {
            replaceFieldText(fixture, Qt::Key_Y, name);
            if (!buttonName.isEmpty())
                fixture.expectDialog([&](QDialog &) { fixture.clickButton(buttonName); });
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::CTRL | Qt::Key_Comma);
    }

private slots:
    void init() { QSettings().clear(); }

    void testFilterNamesAreResolvedOrRefused()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        QString errorMessage;
        fixture.expectDialog([&](QDialog &dialog) {
            replaceFieldText(fixture, Qt::Key_C, "fever, zzz");
            fixture.clickButton("accept");
            errorMessage = fixture.takeErrorMessage();
            activateWindow(&dialog);
            replaceFieldText(fixture, Qt::Key_C, "fever, warfarin");
            fixture.clickButton("accept");
        });
        fixture.pressKey(Qt::CTRL | Qt::Key_Comma);
        VERIFY_CONTAINS(errorMessage, "“zzz” is neither a CUI nor a concept name");
        QCOMPARE(fixture.getSession().project.getSettings().filter.cuis, (QStringList{"EX033", "EX027"}));
        QCOMPARE(fixture.getViewModel().getAnnotations().size(), 2U);
    }

    void testInvalidAssertionRulesAreRefusedWithTheirLine()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        QString errorMessage;
        fixture.expectDialog([&](QDialog &dialog) {
            replaceFieldText(fixture, Qt::Key_S, "[no such heading");
            fixture.clickButton("accept");
            errorMessage = fixture.takeErrorMessage();
            activateWindow(&dialog);
            replaceFieldText(fixture, Qt::Key_S, "# a comment");
            fixture.clickButton("accept");
        });
        fixture.pressKey(Qt::CTRL | Qt::Key_Comma);
        VERIFY_CONTAINS(errorMessage, "Assertion rules: line 1");
        QCOMPARE(fixture.getSession().project.getProject().loadSettings().assertionRules, "# a comment");
    }

    void testAnnotatorNameBelongsToProject()
    {
        const ProjectFixture otherProject;
        const QString otherPath = otherProject.directory.filePath("other.catscope");
        Project::create(otherPath, &otherProject.project->getConnectionInfo());
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        ProjectSession &session = fixture.getSession().project;
        fixture.createProjectFile();
        fixture.pressKey(Qt::Key_1);
        changeAnnotatorName(fixture, "tess", "renameAnnotator");
        QCOMPARE(session.getProject().getUser(), "tess");
        QCOMPARE(fixture.getViewModel().getAnnotations().front().verdict, Verdict::Correct);
        changeAnnotatorName(fixture, "bob", "addAnnotator");
        QCOMPARE(fixture.getViewModel().getAnnotations().front().verdict, Verdict::Unreviewed);
        changeAnnotatorName(fixture, "tess");
        QCOMPARE(fixture.getViewModel().getAnnotations().front().verdict, Verdict::Correct);

        QVERIFY(session.openProject(otherPath));
        fixture.waitUntilIdle();
        QCOMPARE(session.getProject().getUser(), "ann");
        session.closeProject();
    }

    void testHistoryShowsConceptNames()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.pressKeys({Qt::Key_1, Qt::CTRL | Qt::Key_H});
        VERIFY_CONTAINS(fixture.getTableRows("history").at(0), "Correct: “fever” → Fever (EX033)");
    }
};

CATSCOPE_TEST(ProjectDialogsTest)
#include "project_dialogs_test.moc"
