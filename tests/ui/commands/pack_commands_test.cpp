#include "core/linking/token_stream.h"
#include "core/pack/pack_reader.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QDir>
#include <QMessageBox>

using namespace catscope;
using namespace catscope::test;

class PackCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void testSaveListsAddedNamesFirst()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.getSession().model.changeModel({}, [](ModelEditor &editor, const Progress &) {
            addRawName(editor, editor.getWorkingCopy().findConcept(u"EX033"_s), "running hot", NameStatus::Automatic);
            return u"Added a name"_s;
        });
        fixture.waitUntilIdle();
        fixture.expectDialog([&](QDialog &) {
            QCOMPARE(fixture.getTableRows("addedNames"), QStringList{"running hot | Fever"});
            fixture.saveScreenshot("added-names");
            fixture.pressKey(Qt::Key_Escape);
        });
        fixture.triggerAction("savePack");
        fixture.expectDialog([&](QDialog &) { fixture.clickButton("accept"); });
        fixture.expectFileDialog(fixture.directory.filePath("saved.zip"));
        fixture.triggerAction("savePack");
        QCOMPARE(annotateText(*readPack(fixture.directory.filePath("saved.zip")), "running hot"),
                 QStringList{"running hot=EX033"});
    }

    void testSaveDoesNotReplaceProject()
    {
        MainWindowFixture fixture({getTestPackPath()});
        const QString path = fixture.createProjectFile();
        const QByteArray projectBytes = readFileBytes(path);
        fixture.expectFileDialog(path);
        fixture.expectDialog(
            [](QDialog &dialog) { qobject_cast<QMessageBox *>(&dialog)->button(QMessageBox::Yes)->click(); });
        fixture.triggerAction("savePack");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "project");
        QCOMPARE(readFileBytes(path), projectBytes);
    }

    void testSaveRenamesStaleUnpackedDirectory()
    {
        MainWindowFixture fixture({getTestPackPath()});
        QVERIFY(QDir(fixture.directory.path()).mkpath("saved/cdb"));
        fixture.directory.writeFile("saved/model_card.json", "{}");
        fixture.expectFileDialog(fixture.directory.filePath("saved.zip"));
        fixture.expectDialog([&](QDialog &) { fixture.clickButton("accept"); });
        fixture.triggerAction("savePack");
        QCOMPARE(QDir(fixture.directory.path()).entryList({"saved*"}), (QStringList{"saved.old", "saved.zip"}));
    }
};

CATSCOPE_TEST(PackCommandsTest)
#include "pack_commands_test.moc"
