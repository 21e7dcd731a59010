#include "core/io/text_input.h"
#include "tests/support/core/input_files.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QPlainTextEdit>

using namespace catscope;
using namespace catscope::test;

class ImportPreviewTest : public QObject {
    Q_OBJECT

    static void selectItem(MainWindowFixture &fixture, const QString &boxName, const QString &text)
    {
        auto *box = fixture.findObject<QComboBox>(boxName);
        box->setFocus();
        const int index = box->findText(text);
        QVERIFY(index >= 0);
        for (int step = 0; step < box->count() && box->currentIndex() != index; ++step)
            fixture.pressKey(box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(box->currentText(), text);
    }

    static void addFile(MainWindowFixture &fixture, const QString &path,
                        const QList<std::function<void()>> &previewHandlers)
    {
        fixture.expectFileDialog(path);
        for (const auto &handler : previewHandlers) {
            fixture.expectDialog([&fixture, handler](QDialog &) {
                handler();
                fixture.pressKey(Qt::Key_Return);
            });
        }
        fixture.triggerAction("addNotes");
        fixture.waitUntilIdle();
    }

    static QStringList getDocumentNames(MainWindowFixture &fixture)
    {
        QStringList names;
        for (const DocumentSummary &summary : fixture.getSession().project.getDocuments())
            names.append(summary.name);
        return names;
    }

    static void importTable(MainWindowFixture &fixture, const QString &buttonName, const QByteArray &content,
                            const QList<std::pair<QString, QString>> &choices)
    {
        fixture.expectFileDialog(fixture.directory.writeFile("table.csv", content));
        fixture.expectDialog([&fixture, choices](QDialog &) {
            fixture.waitUntilIdle();
            for (const auto &[boxName, text] : choices)
                selectItem(fixture, boxName, text);
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.clickButton(buttonName);
        fixture.waitUntilIdle();
    }

private slots:
    void testTypesAreReadWithChosenEncodingAndColumns()
    {
        if (!isSupportedEncoding("windows-1252"))
            QSKIP("This build of Qt has no ICU");
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("typesWorkspace");
        importTable(fixture, "assignFromFile", "Code;Groupe;Nom\nEX001;G1;D\xE9my\xE9linisation\n",
                    {{"encoding", "windows-1252"},
                     {"cuiColumn", "Code"},
                     {"type_idColumn", "Groupe"},
                     {"type_nameColumn", "Nom"}});
        const Model &model = *fixture.getSession().model.getModel();
        const auto types = model.getConceptTypes(model.findConcept(u"EX001"_s));
        QCOMPARE(types.size(), 1U);
        QCOMPARE(toQString(model.getTypes()[types.front()].name), "Démyélinisation");
    }

    void testHierarchyIsReadWithChosenColumns()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("conceptsWorkspace");
        importTable(fixture, "loadHierarchy", "Broader,Narrower\nEX017,EX002\n",
                    {{"cuiColumn", "Narrower"}, {"parentColumn", "Broader"}});
        const Hierarchy &hierarchy = fixture.getSession().model.getModel()->getHierarchy();
        QCOMPARE(hierarchy.countEdges(), 1U);
        QVERIFY(std::ranges::contains(hierarchy.getParents(hierarchy.find("EX002")), hierarchy.find("EX017")));
    }

    void testPreviewOffersEncodingAndColumns()
    {
        if (!isSupportedEncoding("windows-1252"))
            QSKIP("This build of Qt has no ICU");
        MainWindowFixture fixture({getTestPackPath()});
        const QString path = fixture.directory.writeFile("n.csv", "Ref;Letter;Who\nr1;38\xB0 fever since Monday;p7\n");
        addFile(fixture, path, {[&] {
                    VERIFY_CONTAINS(fixture.getLabelText("importError"), "line 2: is not UTF-8");
                    selectItem(fixture, "encoding", "windows-1252");
                    QVERIFY(!fixture.isWidgetVisible("importError"));
                    QCOMPARE(fixture.getTableRows("preview"), {"r1 | 38° fever since Monday | p7"});
                    QCOMPARE(fixture.findObject<QComboBox>("textColumn")->currentText(), "Letter");
                    selectItem(fixture, "nameColumn", "Ref");
                    selectItem(fixture, "patientColumn", "Who");
                    fixture.saveScreenshot("import-preview");
                }});
        QCOMPARE(getDocumentNames(fixture), {"r1"});
        QCOMPARE(fixture.getSession().project.getDocuments()[0].patientId, "p7");
    }

    void testPreviewOffersSheets()
    {
        MainWindowFixture fixture({getTestPackPath()});
        const QString path = writeWorkbook(fixture.directory.filePath("n.xlsx"),
                                           {{"A", {"id|text", "1|gout"}}, {"B", {"id|text", "2|fever"}}});
        addFile(fixture, path, {[&] {
                    QCOMPARE(fixture.getTableRows("preview").size(), 2);
                    selectItem(fixture, "sheet", "B");
                    QCOMPARE(fixture.getTableRows("preview"), {"2 | fever"});
                }});
        QCOMPARE(getDocumentNames(fixture), {"2"});
    }

    void testFailedImportOffersSkippingAndShowsReport()
    {
        MainWindowFixture fixture({getTestPackPath()});
        QByteArray csv = "id,text\n";
        for (int i = 0; i < 40; ++i)
            csv += "n" + QByteArray::number(i) + ",note " + QByteArray::number(i) + (i == 35 ? ", unquoted\n" : "\n");
        const QString path = fixture.directory.writeFile("n.csv", csv);
        addFile(fixture, path,
                {[&] { QVERIFY(!fixture.isWidgetVisible("importError")); },
                 [&] {
                     VERIFY_CONTAINS(fixture.getLabelText("importError"), "line 37");
                     fixture.pressKey(Qt::ALT | Qt::Key_K);
                     QTRY_VERIFY(fixture.findObject<QCheckBox>("skipInvalid")->isChecked());
                     fixture.waitUntilIdle();
                 }});
        QTRY_COMPARE(getDocumentNames(fixture).size(), 39);
        const QString report = fixture.findObject<QPlainTextEdit>()->toPlainText();
        VERIFY_CONTAINS(report, "line 37");
        QCOMPARE(report, runCli({"annotate", "-m", getTestPackPath(), "--skip-invalid", path})
                             .standardError.remove("catscope-cli: ")
                             .trimmed());
        fixture.pressKey(Qt::Key_Escape);
    }
};

CATSCOPE_TEST(ImportPreviewTest)
#include "import_preview_test.moc"
