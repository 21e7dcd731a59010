#pragma once

#include "tests/support/core/test.h"
#include "ui/widgets/table.h"
#include "ui/window/main_window.h"
#include "ui/workspaces/annotate/annotate_workspace.h"
#include "ui/workspaces/annotate/document_view.h"

namespace catscope::test {

/// Initializes the application as the product does, but stores QSettings in a temporary directory.
void setUpGuiTestEnvironment();

/// Owns a real MainWindow and simulates keyboard and mouse input on it.
class MainWindowFixture {
public:
    explicit MainWindowFixture(const QStringList &files = {});
    /// Fails the test if an expected dialog never opened, an unexpected error message is open, or a control has no
    /// accessible name.
    ~MainWindowFixture();
    Q_DISABLE_COPY_MOVE(MainWindowFixture)

    /// Waits until no job is running. Fails the test on timeout.
    void waitUntilIdle();
    /// Sends the key to the focus widget, then waits until no job is running.
    void pressKey(QKeyCombination key);
    void pressKey(QKeySequence::StandardKey key) { pressKey(QKeySequence(key)[0]); }
    void pressKeys(std::initializer_list<QKeyCombination> keys);
    static void typeText(const QString &text);
    void clickButton(const QString &objectName);
    void triggerAction(const QString &actionName);
    void clickInDocument(const QString &substring);
    void selectInDocument(const QString &substring);
    Span findTextSpan(const QString &substring);

    /// Queues `handler` to run on the next modal dialog that opens. The handler must close the dialog.
    void expectDialog(const std::function<void(QDialog &)> &handler);
    void expectFileDialog(const QString &path);
    /// Closes the active message box and returns its text. Fails the test if there is none.
    QString takeErrorMessage();

    /// Saves the current session as the project file `name`.catscope and returns its path.
    QString createProjectFile(const QString &name = "review");
    /// Opens the test pack and the documents in `csv`, then calls createProjectFile().
    QString createProjectFromCsv(const QByteArray &csv);
    void changeSettings(const std::function<void(ProjectSettings &)> &change);
    std::vector<ReviewAnnotation> loadDecisions(DocumentId id = 1);
    void saveScreenshot(const QString &name);

    template <typename Widget>
    Widget *findObject(const QString &objectName = {})
    {
        QWidget *modal = QApplication::activeModalWidget();
        auto *object = (modal ? modal : &window)->findChild<Widget *>(objectName);
        if (!object)
            qFatal("there is no widget called %s", qPrintable(objectName));
        return object;
    }
    /// Whether a widget called `objectName` is visible. Fails the test if none exists.
    bool isWidgetVisible(const QString &objectName);
    /// Fails the test if the label is hidden.
    QString getLabelText(const QString &labelName);
    /// The table's rows, with " | " between cells. Fails the test if the table is hidden.
    QStringList getTableRows(const QString &tableName);
    DocumentViewModel &getViewModel() { return window.findChild<AnnotateWorkspace *>()->getDocument(); }
    DocumentView &getView() { return *window.findChild<DocumentView *>(); }
    Session &getSession() { return window.getSession(); }
    QString getCurrentMentionText()
    {
        return getViewModel().getCurrentAnnotation()
                   ? getViewModel().getText()->getSpanText(getViewModel().getCurrentAnnotation()->span)
                   : QString();
    }

    TemporaryDirectory directory;
    MainWindow window;

private:
    void handleNextDialog();
    /// Returns null if all widgets called `objectName` are hidden.
    QWidget *findVisibleWidget(const QString &objectName);

    std::deque<std::function<void(QDialog &)>> m_dialogHandlers;
    QPointer<QDialog> m_activeDialog;
    QTimer m_dialogPollTimer;
};

} // namespace catscope::test
