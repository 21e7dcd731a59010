#include "core/project/backups.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QComboBox>

using namespace catscope;
using namespace catscope::test;

class RecoveryDialogTest : public QObject {
    Q_OBJECT

    /// Changes one byte of the document text `text` in the project file.
    static void damageText(const QString &path, const QByteArray &text)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        const qsizetype offset = file.readAll().indexOf(text);
        QVERIFY(offset > 0 && file.seek(offset) && file.putChar('X'));
    }

    static QString createReviewedProject(MainWindowFixture &fixture)
    {
        QString path = fixture.createProjectFromCsv("name,text\na,fever and gout\nb,Known asthma\n");
        fixture.pressKey(Qt::Key_1);
        return path;
    }

private slots:
    void testTruncatedProjectIsRestoredFromBackup()
    {
        MainWindowFixture fixture;
        const QString path = createReviewedProject(fixture);
        fixture.triggerAction("closeProject");
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 4096));
        fixture.window.getFileCommands().openPaths({path});
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.findObject<QComboBox>("recoverySource")->currentText(), "The backup of");
        fixture.saveScreenshot("recovery");
        fixture.clickButton("accept");
        QCOMPARE(fixture.getSession().project.getProject().getPath(), path);
        QCOMPARE(fixture.loadDecisions().size(), 1U);
    }

    void testDamageFoundAfterOpeningIsRecoveredFromReadableRows()
    {
        MainWindowFixture fixture;
        const QString path = createReviewedProject(fixture);
        fixture.triggerAction("closeProject");
        damageText(path, "Known asthma");
        fixture.window.getFileCommands().openPaths({path});
        fixture.waitUntilIdle();
        auto *sourceComboBox = fixture.findObject<QComboBox>("recoverySource");
        sourceComboBox->setCurrentIndex(sourceComboBox->count() - 1);
        fixture.clickButton("accept");
        QCOMPARE(QApplication::activeModalWidget()->objectName(), "remarks");
        fixture.pressKey(Qt::Key_Escape);
        QCOMPARE(fixture.getTableRows("notes"), QStringList{"a | 1/2"});
    }
};

CATSCOPE_TEST(RecoveryDialogTest)
#include "recovery_dialog_test.moc"
