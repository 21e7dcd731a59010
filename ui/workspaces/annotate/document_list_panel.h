#pragma once

#include "ui/model_widgets/type_combo_box.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/document_list_model.h"
#include "ui/workspaces/annotate/document_view_model.h"

#include <QCheckBox>

namespace catscope {

/// The document list with its search field and filters.
class DocumentListPanel : public QWidget {
    Q_OBJECT
public:
    DocumentListPanel(Session &session, DocumentViewModel &document, DocumentListModel &listModel);

    void focusSearch();

signals:
    /// Emitted when keyboard focus should move to the document view.
    void documentFocusRequested();
    /// Emitted for the current document.
    void contextMenuRequested(QPoint globalPosition);

private:
    QWidget *createFilterPanel();
    void loadMetaValueFilter();
    void applyQuery();
    void selectCurrentDocumentRow();
    void openRow(int row);
    Cell createCell(int row, int column) const;
    void updateList();
    void updateProgress();
    void updateFilterNotice();

    Session &m_session;
    DocumentViewModel &m_document;
    DocumentListModel &m_listModel;
    QLineEdit *m_searchEdit = createLineEdit(tr("Search notes"), "noteSearch");
    QLineEdit *m_conceptFilter = createLineEdit(tr("Concept name or id"), "conceptFilter");
    TypeComboBox *m_typeFilter = new TypeComboBox("typeFilter", tr("Any type"));
    QComboBox *m_stateFilter = createComboBox(tr("State"), "stateFilter");
    QComboBox *m_metaValueFilter = createComboBox(tr("Meta-annotation value"), "metaValueFilter");
    QCheckBox *m_wholeWordsCheckBox = new QCheckBox(tr("Whole words"));
    QCheckBox *m_commentCheckBox = new QCheckBox(tr("With a comment"));
    QPushButton *m_scopeButton = createButton({}, "clearScope", this, [this] { m_listModel.setScope({}, {}); });
    QLabel *m_filterNotice = createLabel({}, TextStyle::Plain, "filterNotice");
    QList<MetaTask> m_filterTasks;
    Table *m_table;
    QLabel *m_progressLabel = createLabel({}, TextStyle::Muted, "noteCounts");
    QTimer m_debounceTimer;
    bool m_isSyncingSelection = false;
};

} // namespace catscope
