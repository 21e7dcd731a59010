#include "core/application/application.h"
#include "core/io/data_directory.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/commands/file_commands.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>

using namespace catscope;
using namespace catscope::test;

// MainWindowFixture checks in every GUI test that each control has an accessible name.
class AccessTest : public QObject {
    Q_OBJECT

    static QStringList getWorkspaceNames()
    {
        return {"annotate", "phrases", "study", "errors", "concepts", "types", "train", "relations", "medication"};
    }

private slots:
    void testContrastRatioMatchesWcag()
    {
        QCOMPARE(theme::computeContrastRatio(Qt::black, Qt::white), 21.0);
        QVERIFY(std::abs(theme::computeContrastRatio(Qt::white, QColor(0x767676)) - 4.54) < 0.01);
    }

    void testThemesMeetMinimumContrast()
    {
        for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
            theme::applyTheme(mode);
            const QPalette palette = QApplication::palette();
            const auto verifyContrast = [](const QColor &foreground, const QColor &background, double minContrast) {
                QVERIFY2(theme::computeContrastRatio(foreground, background) >= minContrast,
                         qPrintable(foreground.name() + " on " + background.name()));
            };
            for (const auto background : {QPalette::Window, QPalette::Base, QPalette::Button}) {
                for (const QColor &foreground :
                     {palette.color(QPalette::Text), theme::getMutedColor(), theme::getAccentColor(),
                      theme::getPositiveColor(), theme::getNegativeColor()})
                    verifyContrast(foreground, palette.color(background), 4.5);
                // Borders of input fields.
                verifyContrast(palette.color(QPalette::Dark), palette.color(background), 3);
            }
            for (const QColor &foreground : {palette.color(QPalette::HighlightedText), theme::getMutedColor()})
                verifyContrast(foreground, palette.color(QPalette::Highlight), 4.5);
            for (std::size_t category = 0; category < 200; ++category)
                verifyContrast(theme::getCategoryColor(category), palette.color(QPalette::Base), 3);
        }
    }

    void testControlBordersAreVisibleInBothThemes()
    {
        for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
            theme::applyTheme(mode);
            QCheckBox checkBox;
            QComboBox comboBox;
            QSpinBox spinBox;
            for (QWidget *control : std::initializer_list<QWidget *>{&checkBox, &comboBox, &spinBox}) {
                const QImage image = control->grab().toImage();
                double maxContrast = 0;
                for (int y = 0; y < image.height(); ++y)
                    maxContrast = std::max(
                        maxContrast, theme::computeContrastRatio(image.pixelColor(control == &spinBox ? 20 : 7, y),
                                                                 QApplication::palette().color(QPalette::Window)));
                QVERIFY2(maxContrast > 2.8, control->metaObject()->className());
            }
        }
    }

    void testFileOpenEventOpensFile()
    {
        MainWindowFixture fixture;
        for (const QString &path : {getTestDocumentsPath(), getTestPackPath()}) {
            QFileOpenEvent event(path);
            QApplication::sendEvent(qApp, &event);
        }
        QTRY_VERIFY(fixture.getSession().model.getModel() && !fixture.getSession().project.getDocuments().empty());
    }

    void testAccessibleInterfaceExposesTextAndSpans()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("typeText");
        fixture.getSession().navigator.showText("😀 gout and fever", {});
        fixture.waitUntilIdle();
        QAccessibleInterface *documentInterface = QAccessible::queryAccessibleInterface(&fixture.getView());
        QCOMPARE(documentInterface->textInterface()->text(3, 7), "gout");
        QCOMPARE(documentInterface->childCount(), 2);
        QAccessibleInterface *spanInterface = documentInterface->child(1);
        VERIFY_CONTAINS(spanInterface->text(QAccessible::Name), "fever: Fever, EX033");
        QCOMPARE(documentInterface->indexOfChild(spanInterface), 1);
        spanInterface->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        QVERIFY(spanInterface->state().selected);
        QCOMPARE(documentInterface->textInterface()->cursorPosition(), 12);
        QVERIFY(spanInterface->rect().contains(documentInterface->textInterface()->characterRect(13).center()));
        fixture.getSession().navigator.showText("nothing", {});
        fixture.waitUntilIdle();
        QVERIFY(!spanInterface->isValid() && spanInterface->text(QAccessible::Name).isEmpty());
    }

    void testTabOrderIncludesEveryControl()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        for (const QString &name : getWorkspaceNames()) {
            fixture.triggerAction(name + "Workspace");
            QSet<const QWidget *> focusedWidgets;
            for (int pressCount = 0; pressCount < 80; ++pressCount) {
                QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &fixture.window,
                                Qt::Key_Tab);
                focusedWidgets.insert(QApplication::focusWidget());
            }
            for (const QWidget *widget : fixture.window.centralWidget()->findChildren<QWidget *>()) {
                if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    !widget->focusProxy() && !qobject_cast<const QRadioButton *>(widget))
                    QVERIFY2(focusedWidgets.contains(widget),
                             qPrintable(name + ": " + widget->metaObject()->className() + ' ' + widget->objectName()));
            }
        }
    }

    void testWindowFitsSmallScreenInEveryLanguage()
    {
        const auto restoreGuard = qScopeGuard([] { setLanguage(QLocale(QLocale::English, QLocale::UnitedKingdom)); });
        for (const auto &[language, title] : {std::pair("en", "Types"), {"de", "Typen"}, {"nl", "Typen"}}) {
            setLanguage(QLocale(language));
            QSettings().setValue("sections/numbers", true);
            MainWindowFixture fixture({getExampleDirectory() + "/example.zip", getExampleDirectory() + "/notes.csv"});
            QCOMPARE(fixture.findObject<QAction>("typesWorkspace")->text(), title);
            for (const QString &name : getWorkspaceNames()) {
                fixture.triggerAction(name + "Workspace");
                fixture.saveScreenshot(name + '-' + language);
                for (const QScrollArea *area : fixture.window.findChildren<QScrollArea *>())
                    QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(name + ' ' + language));
                const QSize minimumSize = fixture.window.minimumSizeHint();
                QVERIFY2(
                    QSize(1366, 700).boundedTo(minimumSize) == minimumSize,
                    qPrintable(
                        u"%1 %2: %3 by %4"_s.arg(name, language).arg(minimumSize.width()).arg(minimumSize.height())));
            }
        }
    }

    void testTextSizeIsPersistedAndApplied()
    {
        MainWindowFixture fixture;
        fixture.expectDialog([](QDialog &dialog) { dialog.reject(); });
        fixture.triggerAction("textSize150");
        QCOMPARE(QSettings().value("textSize").toInt(), 150);
        const double defaultPointSize = QApplication::font().pointSizeF();
        theme::applyTheme(theme::Mode::Light, 1.5);
        QCOMPARE(QApplication::font().pointSizeF(), 1.5 * defaultPointSize);
        theme::applyTheme(theme::Mode::Light, 1);
    }

    void testManualSupportsLinksAndSearch()
    {
        MainWindowFixture fixture;
        fixture.triggerAction("manual");
        auto *pageList = fixture.findObject<QListWidget>("manualPages");
        auto *textBrowser = fixture.findObject<QTextBrowser>("manualText");
        QCOMPARE(pageList->count(), QDir(":/docs").entryList({"*.md"}).size());
        fixture.saveScreenshot("manual");
        for (int row = 0; row < pageList->count(); ++row) {
            pageList->setCurrentRow(row);
            QVERIFY(textBrowser->toPlainText().size() > 500);
            for (const QRegularExpressionMatch &link :
                 QRegularExpression(R"(\]\(([^)#]+))").globalMatch(textBrowser->toMarkdown()))
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(link.captured(1)));
        }
        emit textBrowser->anchorClicked(QUrl("formats.md#limits"));
        QCOMPARE(pageList->currentItem()->text(), "Formats and limits");
        QCOMPARE(textBrowser->textCursor().block().text(), "Limits");
        fixture.findObject<QLineEdit>("manualSearch")->setText("viterbi");
        QTest::keyClick(fixture.findObject<QLineEdit>("manualSearch"), Qt::Key_Return);
        QCOMPARE(textBrowser->textCursor().selectedText(), "Viterbi");
        fixture.saveScreenshot("manual-table");
    }
};

CATSCOPE_TEST(AccessTest)
#include "accessibility_test.moc"
