#include "ui/workspaces/annotate/meta_annotation_form.h"

#include <QGridLayout>

namespace catscope {

MetaAnnotationForm::MetaAnnotationForm(DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                                       ReviewActions &actions)
    : m_document(document), m_metaAnnotations(metaAnnotations), m_actions(actions)
{
    setObjectName("metaAnnotationForm");
    setContentLayout(this, createVBox({}));
    for (const auto signal : {&DocumentViewModel::selectionChanged, &DocumentViewModel::annotationsChanged})
        connect(&document, signal, this, &MetaAnnotationForm::refresh);
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, &MetaAnnotationForm::refresh);
    refresh();
}

void MetaAnnotationForm::rebuildButtons()
{
    m_displayedTasks = m_metaAnnotations.getTasks();
    m_valueButtons.clear();
    delete m_buttonPanel;
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const MetaTask &task : std::as_const(m_displayedTasks)) {
        const QString name =
            fontMetrics().elidedText(task.name, Qt::ElideRight, fontMetrics().horizontalAdvance('0') * 14);
        const QString key = ReviewActions::getTaskShortcut(row);
        QLabel *caption = createCaption(key.isEmpty() ? name : tr("%1 (%2)").arg(name, key));
        caption->setToolTip(formatPlainToolTip(task.name));
        grid->addWidget(caption, row, 0);
        grid->addLayout(createTaskButtons(task), row++, 1);
    }
    m_buttonPanel = createPanel(grid);
    layout()->addWidget(m_buttonPanel);
}

QLayout *MetaAnnotationForm::createTaskButtons(const MetaTask &task)
{
    constexpr int columnCount = 3;
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    int index = 0;
    for (const QString &value : task.values) {
        auto *button = new QToolButton;
        button->setObjectName(task.name + '=' + value);
        button->setAccessibleName(tr("%1: %2").arg(task.name, value));
        button->setToolTip(formatPlainToolTip(button->accessibleName()));
        button->setProperty("framed", true);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(fontMetrics().height() + 10);
        button->setFocusPolicy(Qt::TabFocus); // After a click the document view keeps focus.
        // Queued, because the first decision opens a project, which can rebuild the buttons.
        connect(
            button, &QToolButton::clicked, this,
            [this, name = task.name, value] {
                m_actions.setMetaAnnotation(name, value);
                refresh(); // Reverts the button's own toggle if nothing was stored.
            },
            Qt::QueuedConnection);
        grid->addWidget(button, index / columnCount, index % columnCount);
        grid->setColumnStretch(index % columnCount, 1);
        m_valueButtons.push_back({task.name, value, button});
        ++index;
    }
    return grid;
}

void MetaAnnotationForm::refresh()
{
    if (m_displayedTasks != m_metaAnnotations.getTasks())
        rebuildButtons();
    const ReviewAnnotation *annotation = m_document.getCurrentAnnotation();
    if (!annotation)
        return;
    const QMap<QString, QString> shownValues = m_metaAnnotations.getValues(*annotation);
    for (const auto &[taskName, value, button] : m_valueButtons) {
        const bool isShown = shownValues.value(taskName) == value;
        const bool isConfirmed = isShown && annotation->metaAnnotations.value(taskName) == value;
        button->setChecked(isShown);
        button->setText((isConfirmed ? u"✓ "_s : QString()) + escapeMnemonics(value));
        button->setAccessibleDescription(isConfirmed ? tr("Confirmed") : isShown ? tr("Not confirmed") : QString());
        QFont buttonFont = font();
        buttonFont.setPointSizeF(buttonFont.pointSizeF() * 0.85);
        buttonFont.setBold(isShown);
        button->setFont(buttonFont);
    }
}

} // namespace catscope
