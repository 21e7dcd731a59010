#include "tests/support/ui/main_window_fixture.h"
#include "ui/workspaces/relations/relations_workspace.h"

#include <QDialog>
#include <QJsonDocument>
#include <QListWidget>

using namespace catscope;
using namespace catscope::test;

class ReferenceRelationsTest : public QObject {
    Q_OBJECT

    static QString getCdrSplitPath(const QString &name)
    {
        return getReferenceDataPath(u"bc5cdr/CDR_%1Set.PubTator.txt"_s.arg(name));
    }

private slots:
    void testChemicalDiseaseRelationF1OnCdr()
    {
        const test::CliResult result = runCli({"relations", "-m", getReferenceDataPath("packs/mesh-regex.zip"),
                                               "--relation", "causes:Chemical,D??:Disease,C??,F03:CID", "--labels",
                                               getCdrSplitPath("Training"), "--labels", getCdrSplitPath("Development"),
                                               "--per-note", "--window", "5", "--evaluate", getCdrSplitPath("Test")});
        const QJsonDocument report = QJsonDocument::fromJson(result.standardOutput);
        QCOMPARE(report["relations"].toInt(), 1066);
        QVERIFY2(report["all"]["f1"].toDouble() >= 0.62, result.standardOutput.constData());
    }

    void testWindowTrainsFromLabelFile()
    {
        MainWindowFixture fixture(
            {getReferenceDataPath("packs/mesh-regex.zip"), getReferenceDataPath("mtsamples/notes.csv")});
        fixture.triggerAction("relationsWorkspace");
        fixture.saveScreenshot("relations-start");
        fixture.expectDialog([&](QDialog &dialog) {
            const auto checkItems = [&](const QString &name, const QString &prefix) {
                for (QListWidgetItem *item :
                     fixture.findObject<QListWidget>(name)->findItems(prefix, Qt::MatchStartsWith))
                    item->setCheckState(Qt::Checked);
            };
            checkItems("causeTypes", "D");
            checkItems("effectTypes", "C");
            fixture.findObject<QLineEdit>("kindLabel")->setText("CID");
            fixture.clickButton("addKind");
            fixture.findObject<QComboBox>("kindName")->setCurrentText("brings");
            checkItems("causeTypes", "C");
            checkItems("effectTypes", "C");
            fixture.findObject<QLineEdit>("labelFile")->setText(getCdrSplitPath("Training"));
            fixture.saveScreenshot("relations-question");
            dialog.accept();
        });
        fixture.pressKey(Qt::Key_F4);
        VERIFY_CONTAINS(fixture.getLabelText("relationSummary"), "F1 on a held-out fifth");
        VERIFY_CONTAINS(fixture.getLabelText("relationSummary"), "No pair is labelled for “brings”");
        QVERIFY(!fixture.findObject<PassageView>()->toPlainText().isEmpty());
        fixture.saveScreenshot("relations-trained");
        fixture.pressKey(Qt::CTRL | Qt::Key_Tab);
        VERIFY_CONTAINS(fixture.findObject<PassageView>()->toPlainText(), "Chain 1, link 2");
        fixture.saveScreenshot("relations-hypotheses");
        fixture.pressKey(Qt::Key_G);
        fixture.clickButton("aroundEffect");
        fixture.saveScreenshot("relations-graph");
    }
};

CATSCOPE_TEST(ReferenceRelationsTest)
#include "reference_relations_test.moc"
