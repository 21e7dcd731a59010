#include "core/project/sample_store.h"
#include "core/study/study_definition.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>

using namespace catscope;
using namespace catscope::test;

class DocumentNavigationTest : public QObject {
    Q_OBJECT

    static void createWardProject(MainWindowFixture &fixture)
    {
        fixture.createProjectFromCsv("name,patient_id,text\n"
                                     "a,p1,Gout again. No fever. The gout is in the knee.\n"
                                     "b,p2,A gouty toe with fever.\n"
                                     "c,p1,Cough.\n");
    }

    static QMenu *openContextMenu(QWidget *widget, QPoint position)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, position, widget->mapToGlobal(position));
        QApplication::sendEvent(widget, &event);
        return qobject_cast<QMenu *>(QApplication::activePopupWidget());
    }

private slots:
    void testConceptListStepsThroughMentions()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.getTableRows("noteConcepts"),
                 (QStringList{"Gout |  | 1/2", "Fever | NO | 0/1", "Knee |  | 0/1"}));
        const auto &marks = dynamic_cast<MarkedScrollBar &>(*fixture.getView().verticalScrollBar()).getMarks();
        QCOMPARE(marks.size(), 4U);
        QVERIFY(!marks[0].isOpen && marks[1].isOpen && marks[0].position < marks[3].position);
        auto *table = fixture.findObject<Table>("noteConcepts");
        table->setCurrentRow(0);
        for (const char *expectedMention : {"Gout", "gout", "Gout"}) {
            QTest::keyClick(table, Qt::Key_Return);
            QCOMPARE(fixture.getCurrentMentionText(), expectedMention);
        }
    }

    void testContextMenusActOnLinkAndDocument()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        DocumentView &view = fixture.getView();
        QMenu *menu =
            openContextMenu(view.viewport(), view.getSpanRects(fixture.findTextSpan("fever")).at(0).center().toPoint());
        QVERIFY(menu);
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        QVERIFY(menu->actions().contains(fixture.findObject<QAction>("incorrect")));
        fixture.saveScreenshot("link-menu");
        QTest::keyClick(menu, Qt::Key_P);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("phraseTitle"), "“fever” → Fever");

        fixture.pressKey(Qt::CTRL | Qt::Key_1);
        menu = openContextMenu(fixture.findObject<Table>("notes")->viewport(), {20, 10});
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_P);
        QCOMPARE(fixture.getTableRows("notes"), (QStringList{"a | 0/4", "c | 0/1"}));
        fixture.clickButton("clearScope");
        QCOMPARE(fixture.getTableRows("notes").size(), 3);
    }

    void testOpenMenuSuppressesReviewKeys()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        QMenuBar *menuBar = fixture.window.menuBar();
        QTest::mouseClick(menuBar, Qt::LeftButton, {}, menuBar->actionGeometry(menuBar->actions().at(2)).center());
        QWidget *menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_1);
        menu->close();
        QVERIFY(fixture.loadDecisions().empty());
    }

    void testSearchByWholeWordAndComment()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        fixture.getSession().project.applyEdit([&] {
            return fixture.getViewModel().createReview().setComment(fixture.getViewModel().getAnnotations().at(0),
                                                                    "ask");
        });
        fixture.findObject<QAction>("showFilters")->trigger();
        fixture.clickButton("withComment");
        QCOMPARE(fixture.getTableRows("notes").size(), 1);
        fixture.clickButton("withComment");
        fixture.findObject<QLineEdit>("noteSearch")->setText("gout");
        QTRY_COMPARE(fixture.getTableRows("notes").size(), 2);
        fixture.clickButton("wholeWords");
        QCOMPARE(fixture.getTableRows("notes").size(), 1);
    }

    void testReviewedHintDoesNotFollowToNextDocument()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        fixture.pressKey(Qt::CTRL | Qt::Key_Return);
        VERIFY_CONTAINS(fixture.getLabelText("message"), "All links in this note");
        fixture.pressKey(Qt::Key_J);
        QCOMPARE(fixture.getLabelText("message"), "");
    }

    void testReferencesAreLabelledWhereTheyDiffer()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        Navigator &navigator = fixture.getSession().navigator;
        navigator.showLocation({2, {2, 7}});
        navigator.showReferences({{{17, 22}, "EX033", "Gold"}, {{2, 7}, "EX025", "Gold"}});
        QCOMPARE(fixture.getView().getReferenceMarks().at(0).label, "Gold: Gout");
        QCOMPARE(fixture.getView().getReferenceMarks().at(1).label, "");
        QCOMPARE(fixture.getLabelText("state"), "Gold: “gouty” is Gout");
        fixture.saveScreenshot("references");
        fixture.pressKey(Qt::Key_J);
        QVERIFY(fixture.getView().getReferenceMarks().empty());
    }

    void testLegendNamesConceptSets()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        Session &session = fixture.getSession();
        const Model &model = *session.model.getModel();
        const StudyDefinition study{.conceptSets = {parseConceptSet(model, "Arthritis=EX025")},
                                    .filtersProject = false};
        session.project.applyEdit([&] { return saveStudyDefinition(session.project.getProject(), study, &model); });
        fixture.waitUntilIdle();
        const auto *legend = fixture.findObject<QListWidget>("legend");
        QCOMPARE(legend->item(0)->text().trimmed(), "Arthritis (2)");
        QCOMPARE(legend->item(1)->text().trimmed(), "In no set (2)");
    }

    void testBlindSampleHidesLinksInItsDocumentsOnly()
    {
        MainWindowFixture fixture;
        createWardProject(fixture);
        Session &session = fixture.getSession();
        session.project.applyEdit([&] {
            return Edit::run(session.project.getProject(), "sample", {}, [](Edit &edit) {
                replaceSampleMembers(edit, "test",
                                     {{.documentId = 2, .sample = "test", .isLocked = true, .isBlind = true}});
            });
        });
        session.navigator.showDocuments("Sample", {2});
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getTableRows("notes"), QStringList{"b | "});
        QVERIFY(fixture.getViewModel().getAnnotations().empty() && !fixture.getViewModel().getLinkingResult());
        QCOMPARE(searchDocuments(session.project.getProject(), nullptr,
                                 {.text = {}, .conceptText = "EX033", .type = {}, .verdict = {}}),
                 std::vector<DocumentId>{1});
        session.navigator.showLocation({1, {}});
        QCOMPARE(fixture.getViewModel().getAnnotations().size(), 4U);
    }
};

CATSCOPE_TEST(DocumentNavigationTest)
#include "document_navigation_test.moc"
