#include "tests/support/ui/main_window_fixture.h"

#include "core/application/application.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace catscope::test {

namespace {

void failTest(const QString &message)
{
    QTest::qFail(qPrintable(message), __FILE__, __LINE__);
}

void activateAndWait(QWidget &topLevelWidget)
{
    topLevelWidget.activateWindow();
    if (!QTest::qWaitForWindowActive(&topLevelWidget, 60000))
        failTest(u"timeout: %1 did not become the active window"_s.arg(topLevelWidget.metaObject()->className()));
}

void verifyAccessibleNames(const QWidget &topLevelWidget)
{
    if (topLevelWidget.inherits("QFileDialog"))
        return;
    for (QWidget *widget : topLevelWidget.findChildren<QWidget *>()) {
        const bool isControl =
            (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && !widget->inherits("QTabBar") &&
            !widget->window()->inherits("QComboBoxPrivateContainer") && !widget->window()->inherits("QFileDialog");
        // A hidden button may have no text until it is shown.
        const bool isHiddenButton = widget->inherits("QPushButton") && !widget->isVisible();
        if (isControl && !isHiddenButton && widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            failTest(u"%1 %2 in %3 has no name for screen readers"_s.arg(
                widget->metaObject()->className(), widget->objectName(), widget->window()->metaObject()->className()));
    }
}

} // namespace

void setUpGuiTestEnvironment()
{
    static const QTemporaryDir settingsDirectory;
    setUpApplication();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsDirectory.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    theme::applyTheme(qEnvironmentVariableIsSet("CATSCOPE_DARK") ? theme::Mode::Dark : theme::Mode::Light);
}

MainWindowFixture::MainWindowFixture(const QStringList &files)
{
    QSettings().setValue("projectFolder", directory.path());
    QSettings().setValue("user", "tester");
    getSession().project.setUser("tester");
    QObject::connect(&m_dialogPollTimer, &QTimer::timeout, &window, [this] { handleNextDialog(); });
    window.show();
    activateAndWait(window);
    window.getFileCommands().openPaths(files);
    waitUntilIdle();
}

MainWindowFixture::~MainWindowFixture()
{
    verifyAccessibleNames(window);
    if (!m_dialogHandlers.empty())
        failTest(u"%1 expected dialog(s) never opened"_s.arg(m_dialogHandlers.size()));
    for (const QMessageBox *messageBox : window.findChildren<QMessageBox *>()) {
        if (messageBox->isVisible() && messageBox->icon() == QMessageBox::Warning)
            failTest("unexpected error message: " + messageBox->text());
    }
}

void MainWindowFixture::waitUntilIdle()
{
    constexpr int timeoutMs = 600000;
    const auto isIdle = [this] {
        QCoreApplication::processEvents(); // A queued call may start another job.
        return getSession().jobRunner.isIdle();
    };
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor(isIdle, timeoutMs))
        failTest(u"timeout: a job is still running after %1 ms"_s.arg(timeoutMs));
    // Without a window manager, no window is activated when a dialog closes.
    if (!QApplication::activeWindow() || !QApplication::activeWindow()->isVisible()) {
        if (QWidget *topLevelWidget = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
            topLevelWidget->isVisible())
            activateAndWait(*topLevelWidget);
    }
}

void MainWindowFixture::pressKey(QKeyCombination key)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow(), key.key(),
                    key.keyboardModifiers());
    if (key.keyboardModifiers() == Qt::AltModifier)
        QTest::qWait(150); // A mnemonic animates the button press for 100 ms before it emits clicked().
    waitUntilIdle();
}

void MainWindowFixture::pressKeys(std::initializer_list<QKeyCombination> keys)
{
    for (const QKeyCombination key : keys)
        pressKey(key);
}

void MainWindowFixture::typeText(const QString &text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void MainWindowFixture::clickButton(const QString &objectName)
{
    auto *button = findObject<QAbstractButton>(objectName);
    if (!button->isVisible() || !button->isEnabled())
        qFatal("%s cannot be clicked", qPrintable(objectName));
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    waitUntilIdle();
}

void MainWindowFixture::triggerAction(const QString &actionName)
{
    findObject<QAction>(actionName)->trigger();
    waitUntilIdle();
}

Span MainWindowFixture::findTextSpan(const QString &substring)
{
    const int start = int(getViewModel().getText()->getUtf16().indexOf(substring));
    return getViewModel().getText()->getOffsets().fromUtf16(Span{start, start + int(substring.size())});
}

void MainWindowFixture::clickInDocument(const QString &substring)
{
    getView().scrollToSpan(findTextSpan(substring));
    const QRectF rect = getView().getSpanRects(findTextSpan(substring)).value(0);
    QTest::mouseClick(getView().viewport(), Qt::LeftButton, {}, QPointF(rect.left() + 6, rect.center().y()).toPoint());
    waitUntilIdle();
}

void MainWindowFixture::selectInDocument(const QString &substring)
{
    getView().scrollToSpan(findTextSpan(substring));
    const QList<QRectF> rects = getView().getSpanRects(findTextSpan(substring));
    const QPoint end = QPointF(rects.last().right(), rects.last().center().y()).toPoint();
    QTest::mousePress(getView().viewport(), Qt::LeftButton, {},
                      QPointF(rects.first().left(), rects.first().center().y()).toPoint());
    QTest::mouseMove(getView().viewport(), end);
    QTest::mouseRelease(getView().viewport(), Qt::LeftButton, {}, end);
    waitUntilIdle();
}

void MainWindowFixture::expectDialog(const std::function<void(QDialog &)> &handler)
{
    m_dialogHandlers.push_back(handler);
    m_dialogPollTimer.start(5);
}

void MainWindowFixture::handleNextDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog == m_activeDialog || m_dialogHandlers.empty())
        return;
    const auto handler = m_dialogHandlers.front();
    m_dialogHandlers.pop_front();
    // Use a separate timer: m_dialogPollTimer cannot fire again while its slot is blocked in a nested dialog.
    QTimer::singleShot(0, dialog,
                       [this, handler, dialog = QPointer(dialog), outerDialog = std::exchange(m_activeDialog, dialog)] {
                           activateAndWait(*dialog);
                           waitUntilIdle();
                           verifyAccessibleNames(*dialog);
                           handler(*dialog);
                           if (dialog && dialog->isVisible()) {
                               failTest("a dialog was left open");
                               dialog->reject();
                           }
                           m_activeDialog = outerDialog;
                       });
}

void MainWindowFixture::expectFileDialog(const QString &path)
{
    expectDialog([path](QDialog &dialog) {
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

QString MainWindowFixture::takeErrorMessage()
{
    auto *messageBox = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (!messageBox) {
        failTest("no message box is open");
        return {};
    }
    QString message = messageBox->text();
    messageBox->close();
    waitUntilIdle();
    return message;
}

QString MainWindowFixture::createProjectFile(const QString &name)
{
    QString path = directory.filePath(name + ".catscope");
    getSession().project.createProject(path, name, true, [] {});
    waitUntilIdle();
    return path;
}

QString MainWindowFixture::createProjectFromCsv(const QByteArray &csv)
{
    window.getFileCommands().openPaths({getTestPackPath(), directory.writeFile("notes.csv", csv)});
    waitUntilIdle();
    return createProjectFile();
}

void MainWindowFixture::changeSettings(const std::function<void(ProjectSettings &)> &change)
{
    ProjectSettings settings = getSession().project.getSettings();
    change(settings);
    getSession().project.changeSettings(settings, "settings");
    waitUntilIdle();
}

std::vector<ReviewAnnotation> MainWindowFixture::loadDecisions(DocumentId id)
{
    return getSession().project.getProject().loadDecisions(id);
}

void MainWindowFixture::saveScreenshot(const QString &name)
{
    if (const QString outputDirectory = qEnvironmentVariable("CATSCOPE_SCREENSHOTS"); !outputDirectory.isEmpty()) {
        QTest::qWait(250);
        (QApplication::activeWindow() ? QApplication::activeWindow() : &window)
            ->grab()
            .save(outputDirectory + '/' + name + ".png");
    }
}

QWidget *MainWindowFixture::findVisibleWidget(const QString &objectName)
{
    QWidget *modal = QApplication::activeModalWidget();
    const auto widgets = (modal ? modal : &window)->findChildren<QWidget *>(objectName);
    if (widgets.isEmpty())
        failTest("there is no widget called " + objectName);
    const auto visibleWidget = std::ranges::find_if(widgets, &QWidget::isVisible);
    return visibleWidget == widgets.end() ? nullptr : *visibleWidget;
}

bool MainWindowFixture::isWidgetVisible(const QString &objectName)
{
    return findVisibleWidget(objectName) != nullptr;
}

QString MainWindowFixture::getLabelText(const QString &labelName)
{
    if (const auto *label = qobject_cast<QLabel *>(findVisibleWidget(labelName)))
        return label->text();
    failTest("no visible label is called " + labelName);
    return {};
}

QStringList MainWindowFixture::getTableRows(const QString &tableName)
{
    const auto *table = qobject_cast<Table *>(findVisibleWidget(tableName));
    if (!table) {
        failTest("no visible table is called " + tableName);
        return {};
    }
    QStringList lines;
    for (int row = 0; row < table->getRowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            if (!table->isColumnHidden(column))
                cells.append(table->model()->index(row, column).data().toString());
        }
        lines.append(cells.join(" | "));
    }
    return lines;
}

} // namespace catscope::test
