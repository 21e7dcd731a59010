#include "tests/support/ui/main_window_fixture.h"
#include "ui/model_widgets/concordance.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

using namespace catscope;
using namespace catscope::test;

class ConcordanceTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Concordance> createFeverConcordance(MainWindowFixture &fixture)
    {
        fixture.createProjectFromCsv("name,text\na,a mild fever today\nb,=no high fever since\nc,é low fever again\n");
        auto concordance =
            std::make_unique<Concordance>(fixture.getSession(), "lines", "Lines", QList<Column>{{"Score", 6, true}});
        concordance->setParent(&fixture.window);
        concordance->setLocations({{1, {7, 12}}, {2, {9, 14}}, {3, {6, 11}}},
                                  [](int row, int) { return Cell::fromCount(11 - row); });
        concordance->show();
        return concordance;
    }

private slots:
    void testSortingAndFilteringKeepSourceRows()
    {
        MainWindowFixture fixture;
        const auto concordance = createFeverConcordance(fixture);
        QCOMPARE(fixture.getTableRows("lines").at(2), "c | é low | fever | again | 9");
        concordance->getTable().horizontalHeader()->setSortIndicator(1, Qt::AscendingOrder);
        fixture.waitUntilIdle();
        QCOMPARE(concordance->getShownRows(), (std::vector{1, 2, 0}));
        QCOMPARE(concordance->getCurrentRow(), 0);
        concordance->getTable().horizontalHeader()->setSortIndicator(4, Qt::AscendingOrder);
        fixture.waitUntilIdle();
        QCOMPARE(concordance->getShownRows(), (std::vector{2, 1, 0}));

        QTest::keyClicks(fixture.findObject<QLineEdit>("linesFilter"), "HIGH fever");
        fixture.waitUntilIdle();
        QCOMPARE(concordance->getShownRows(), std::vector{1});
        QCOMPARE(fixture.getLabelText("linesCount"), "1 of 3");
        QTest::keyClick(&concordance->getTable(), Qt::Key_Return);
        QCOMPARE(fixture.getViewModel().getId(), 2);
        QCOMPARE(fixture.getViewModel().getSelectedSpan(), (Span{9, 14}));
    }

    void testExportWritesShownRowsAsText()
    {
        MainWindowFixture fixture;
        const auto concordance = createFeverConcordance(fixture);
        QTest::keyClicks(fixture.findObject<QLineEdit>("linesFilter"), "since");
        fixture.waitUntilIdle();
        QFile file(fixture.directory.filePath("lines.csv"));
        fixture.expectFileDialog(file.fileName());
        fixture.clickButton("linesExport");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(file.readAll().mid(3).replace('"', ""),
                 "document,start,end,left_context,mention,right_context,Score\nb,9,14,'=no high,fever,since,10\n");
    }

    void testOnlyVisibleRowsAreLoaded()
    {
        MainWindowFixture fixture;
        const auto concordance = createFeverConcordance(fixture);
        int loadCount = 0;
        concordance->setRows(100000, [&](const Project &, int) {
            ++loadCount;
            return Occurrence();
        });
        concordance->setCurrentRow(99999);
        concordance->grab();
        QCOMPARE(concordance->getCurrentRow(), 99999);
        QVERIFY(loadCount < 100);
    }
};

CATSCOPE_TEST(ConcordanceTest)
#include "concordance_test.moc"
