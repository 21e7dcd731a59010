#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/review_actions.h"

namespace catscope {

/// One row of buttons for each meta-annotation task. The geometry depends only on the tasks, never on the values.
class MetaAnnotationForm : public QWidget {
    Q_OBJECT
public:
    MetaAnnotationForm(DocumentViewModel &document, MetaAnnotationModel &metaAnnotations, ReviewActions &actions);

private:
    struct ValueButton {
        QString taskName;
        QString value;
        QToolButton *button;
    };

    void rebuildButtons();
    QLayout *createTaskButtons(const MetaTask &task);
    void refresh();

    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    ReviewActions &m_actions;
    QList<MetaTask> m_displayedTasks;
    std::vector<ValueButton> m_valueButtons;
    QWidget *m_buttonPanel = nullptr;
};

} // namespace catscope
