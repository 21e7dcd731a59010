#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

#include <functional>
#include <variant>

/// Widget and layout factory functions. User-provided text is always displayed as plain text.
namespace catscope {

enum class TextStyle : std::uint8_t { Plain, Muted, Bold, Heading };

/// Creates a label with word wrap.
QLabel *createLabel(const QString &text = {}, TextStyle textStyle = TextStyle::Plain, const QString &objectName = {});
/// Creates a single-line label.
QLabel *createCaption(const QString &text = {}, TextStyle textStyle = TextStyle::Plain, const QString &objectName = {});
QString formatPlainToolTip(const QString &text);
/// Escapes `&`, which marks a mnemonic in menus and buttons.
QString escapeMnemonics(QString text);

QPushButton *createButton(const QString &text, const QString &objectName, QObject *context,
                          const std::function<void()> &onClick);
QPushButton *markPrimary(QPushButton *button);
QToolButton *createToolButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QLineEdit *createLineEdit(const QString &placeholder, const QString &objectName, const QString &text = {});
/// The combo box does not grow to fit its longest item.
QComboBox *createComboBox(const QString &accessibleName, const QString &objectName, const QStringList &items = {});
/// Creates OK and Cancel buttons connected to `dialog`, or only a Close button if `acceptText` is empty.
QDialogButtonBox *createDialogButtons(QDialog *dialog, const QString &acceptText);

struct Stretch {};
/// A layout item whose widget expands into the remaining space.
struct ExpandingWidget {
    QWidget *widget;
};
using LayoutItem = std::variant<QWidget *, QLayout *, Stretch, ExpandingWidget>;

QBoxLayout *createHBox(std::initializer_list<LayoutItem> items);
QBoxLayout *createVBox(std::initializer_list<LayoutItem> items);
QWidget *createPanel(QLayout *layout, int margin = 0);
/// Sets `layout` as the layout of `widget`, with `margin` pixels on each side.
void setContentLayout(QWidget *widget, QLayout *layout, int margin = 0);
QWidget *createScrollArea(QWidget *content);
/// `sizes` are in pixels; the pane whose size is 0 takes the remaining space.
QSplitter *createSplitter(const QList<QWidget *> &panes, const QList<int> &sizes);

/// A heading that collapses or expands its content. The state is saved in QSettings under `name`.
class CollapsibleSection : public QWidget {
    Q_OBJECT
public:
    CollapsibleSection(const QString &title, const QString &name, QWidget *content);
    bool isExpanded() const { return m_toggleButton->isChecked(); }

signals:
    void toggled(bool isExpanded);

private:
    QToolButton *m_toggleButton = new QToolButton;
};

/// Placeholder for a view without content: a title, a hint and buttons for the next steps.
class EmptyState : public QWidget {
    Q_OBJECT
public:
    EmptyState();
    void setContent(const QString &title, const QString &hint, const QList<QAction *> &actions = {});

private:
    QLabel *m_titleLabel = createLabel({}, TextStyle::Heading, "emptyTitle");
    QLabel *m_hintLabel = createLabel({}, TextStyle::Muted);
    QBoxLayout *m_buttonLayout = createHBox({});
};

} // namespace catscope
