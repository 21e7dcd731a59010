#include "tests/support/ui/main_window_fixture.h"

#include <QSettings>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class ReferenceErrorsTest : public QObject {
    Q_OBJECT

    static void openTab(MainWindowFixture &fixture, const QString &tabWidgetName, int index)
    {
        fixture.findObject<QTabWidget>(tabWidgetName)->setCurrentIndex(index);
        fixture.waitUntilIdle();
        fixture.saveScreenshot(tabWidgetName + QString::number(index));
    }

private slots:
    void init() { QSettings().clear(); }

    void testSpellingErrorIsFoundAndFixedOnBc5cdr()
    {
        MainWindowFixture fixture({getReferenceDataPath("packs/mesh-spacy.zip"),
                                   getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt")});
        fixture.triggerAction("typesWorkspace");
        fixture.clickButton("derive");
        openTab(fixture, "typeTabs", 3);
        VERIFY_CONTAINS(fixture.getLabelText("mixNote"), "9 fixed, 25 broken, 31 wrong either way");

        fixture.triggerAction("errorsWorkspace");
        const qsizetype row = fixture.getTableRows("causes").indexOf(QRegularExpression("Spelling or lemma.*"));
        fixture.findObject<Table>("causes")->setCurrentRow(int(row));
        openTab(fixture, "errorTabs", 0);
        QVERIFY(fixture.getTableRows("causePhrases").first().startsWith("injection"));
        QCOMPARE(fixture.getTableRows("errorMentions").size(), 70);
        fixture.clickButton("applyFix");
        QCOMPARE(fixture.getTableRows("causePhrases").filter(QRegularExpression("^injection ")), QStringList());
    }
};

CATSCOPE_TEST(ReferenceErrorsTest)
#include "reference_errors_test.moc"
