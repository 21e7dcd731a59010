#include "ui/widgets/widgets.h"

#include "ui/widgets/theme.h"

#include <QAction>
#include <QDialog>
#include <QScrollArea>
#include <QSettings>

namespace catscope {
namespace {

QBoxLayout *createBoxLayout(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items)
{
    auto *layout = new QBoxLayout(direction);
    layout->setSpacing(8);
    for (const LayoutItem &item : items) {
        if (const auto *widget = std::get_if<QWidget *>(&item))
            layout->addWidget(*widget);
        else if (const auto *childLayout = std::get_if<QLayout *>(&item))
            layout->addLayout(*childLayout);
        else if (const auto *expanding = std::get_if<ExpandingWidget>(&item))
            layout->addWidget(expanding->widget, 1);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel *createCaption(const QString &text, TextStyle textStyle, const QString &objectName)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(objectName);
    label->setProperty("quiet", textStyle == TextStyle::Muted);
    if (textStyle == TextStyle::Bold || textStyle == TextStyle::Heading) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (textStyle == TextStyle::Heading ? 1.3 : 1));
        label->setFont(font);
    }
    return label;
}

QLabel *createLabel(const QString &text, TextStyle textStyle, const QString &objectName)
{
    QLabel *label = createCaption(text, textStyle, objectName);
    label->setWordWrap(true);
    label->setMinimumWidth(40); // A long word in a document must not widen the window.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QString formatPlainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(1000).toHtmlEscaped() + "</p>";
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

QPushButton *createButton(const QString &text, const QString &objectName, QObject *context,
                          const std::function<void()> &onClick)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, context, onClick);
    return button;
}

QPushButton *markPrimary(QPushButton *button)
{
    button->setProperty("primary", true);
    return button;
}

QToolButton *createToolButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setToolButtonStyle(style);
    button->setProperty("framed", true);
    button->setIconSize({18, 18});
    return button;
}

QLineEdit *createLineEdit(const QString &placeholder, const QString &objectName, const QString &text)
{
    auto *lineEdit = new QLineEdit(text);
    lineEdit->setPlaceholderText(placeholder);
    lineEdit->setAccessibleName(placeholder);
    lineEdit->setObjectName(objectName);
    return lineEdit;
}

QComboBox *createComboBox(const QString &accessibleName, const QString &objectName, const QStringList &items)
{
    auto *comboBox = new QComboBox;
    comboBox->setAccessibleName(accessibleName);
    comboBox->setObjectName(objectName);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(10);
    comboBox->addItems(items);
    return comboBox;
}

QDialogButtonBox *createDialogButtons(QDialog *dialog, const QString &acceptText)
{
    auto *buttons = new QDialogButtonBox(acceptText.isEmpty() ? QDialogButtonBox::Close
                                                              : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (QPushButton *acceptButton = buttons->button(QDialogButtonBox::Ok)) {
        acceptButton->setText(acceptText);
        acceptButton->setObjectName("accept");
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QBoxLayout *createHBox(std::initializer_list<LayoutItem> items)
{
    return createBoxLayout(QBoxLayout::LeftToRight, items);
}

QBoxLayout *createVBox(std::initializer_list<LayoutItem> items)
{
    return createBoxLayout(QBoxLayout::TopToBottom, items);
}

void setContentLayout(QWidget *widget, QLayout *layout, int margin)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    widget->setLayout(layout);
}

QWidget *createPanel(QLayout *layout, int margin)
{
    auto *widget = new QWidget;
    setContentLayout(widget, layout, margin);
    return widget;
}

QWidget *createScrollArea(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QSplitter *createSplitter(const QList<QWidget *> &panes, const QList<int> &sizes)
{
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (int i = 0; i < panes.size(); ++i) {
        splitter->addWidget(panes[i]);
        splitter->setStretchFactor(i, sizes[i] == 0 ? 1 : 0);
    }
    QList<int> initialSizes = sizes;
    std::ranges::replace(initialSizes, 0, 300);
    splitter->setSizes(initialSizes);
    return splitter;
}

CollapsibleSection::CollapsibleSection(const QString &title, const QString &name, QWidget *content)
{
    QFont font = m_toggleButton->font();
    font.setWeight(QFont::DemiBold);
    m_toggleButton->setFont(font);
    m_toggleButton->setText(title);
    m_toggleButton->setObjectName(name);
    m_toggleButton->setCheckable(true);
    m_toggleButton->setStyleSheet(
        "QToolButton { border: none; padding: 2px 0; } QToolButton:focus { color: palette(link); }");
    m_toggleButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setContentLayout(this, createVBox({m_toggleButton, content}));

    const auto setExpanded = [this, content](bool isExpanded) {
        content->setVisible(isExpanded);
        m_toggleButton->setIcon(theme::createIcon(isExpanded ? "unfolded" : "folded"));
    };
    m_toggleButton->setChecked(QSettings().value("sections/" + name).toBool());
    setExpanded(isExpanded());
    connect(m_toggleButton, &QToolButton::toggled, this, [this, setExpanded, name](bool isExpanded) {
        setExpanded(isExpanded);
        QSettings().setValue("sections/" + name, isExpanded);
        emit toggled(isExpanded);
    });
}

EmptyState::EmptyState()
{
    m_titleLabel->setAlignment(Qt::AlignCenter);
    m_hintLabel->setAlignment(Qt::AlignCenter);
    QBoxLayout *hintLayout = createHBox({Stretch(), m_hintLabel, Stretch()});
    hintLayout->setStretchFactor(m_hintLabel, 100);
    m_hintLabel->setMaximumWidth(72 * fontMetrics().horizontalAdvance('0')); // Longer lines are hard to read.
    setContentLayout(this,
                     createVBox({Stretch(), m_titleLabel, hintLayout,
                                 createHBox({Stretch(), m_buttonLayout, Stretch()}), Stretch()}),
                     32);
    layout()->setSpacing(12);
}

void EmptyState::setContent(const QString &title, const QString &hint, const QList<QAction *> &actions)
{
    m_titleLabel->setText(title);
    m_hintLabel->setText(hint);
    while (const std::unique_ptr<QLayoutItem> item{m_buttonLayout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (QAction *action : actions) {
        QPushButton *button =
            createButton(QString(action->text()).remove('&'), {}, action, [action] { action->trigger(); });
        m_buttonLayout->addWidget(action == actions.first() ? markPrimary(button) : button);
    }
}

} // namespace catscope
