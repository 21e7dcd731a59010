#include "ui/workspaces/annotate/document_list_panel.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/annotate/meta_annotation_model.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace catscope {
namespace {

constexpr int firstVerdictItemIndex = 4;

} // namespace

DocumentListPanel::DocumentListPanel(Session &session, DocumentViewModel &document, DocumentListModel &listModel)
    : m_session(session), m_document(document), m_listModel(listModel),
      m_table(new Table("notes", tr("Notes"), {{tr("Note")}, {{}, 6, true}}))
{
    m_searchEdit->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_searchEdit->setClearButtonEnabled(true);
    m_table->horizontalHeader()->hide();
    m_table->forwardNavigationKeysFrom(m_searchEdit);
    QWidget *filterPanel = createFilterPanel();
    filterPanel->hide();
    QAction *toggleFiltersAction = createAction(
        this, "showFilters", tr("More filters"), {},
        [this, filterPanel] {
            filterPanel->setVisible(filterPanel->isHidden());
            m_conceptFilter->clear(); // Hidden filters must not affect the query.
            m_typeFilter->setCurrentIndex(0);
            m_stateFilter->setCurrentIndex(0);
            m_metaValueFilter->setCurrentIndex(0);
            m_wholeWordsCheckBox->setChecked(false);
            m_commentCheckBox->setChecked(false);
        },
        "filter");
    toggleFiltersAction->setCheckable(true);
    m_scopeButton->setProperty("notice", true);
    m_scopeButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_filterNotice->setProperty("notice", true);
    m_filterNotice->setMargin(4);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    setContentLayout(this,
                     createVBox({createHBox({m_searchEdit, createToolButton(toggleFiltersAction)}), filterPanel,
                                 m_scopeButton, ExpandingWidget{m_table}, m_filterNotice, m_progressLabel}),
                     8);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(150);
    connect(&m_debounceTimer, &QTimer::timeout, this, &DocumentListPanel::applyQuery);
    for (QLineEdit *field : {m_searchEdit, m_conceptFilter}) {
        connect(field, &QLineEdit::textChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::returnPressed, this, [this] {
            openRow(std::max(0, m_table->getCurrentRow()));
            emit documentFocusRequested();
        });
    }
    connect(m_table, &Table::currentRowChanged, this, &DocumentListPanel::openRow);
    connect(m_table, &Table::rowActivated, this, &DocumentListPanel::documentFocusRequested);
    connect(m_table, &Table::customContextMenuRequested, this, [this](QPoint position) {
        if (m_table->getCurrentRow() >= 0)
            emit contextMenuRequested(m_table->viewport()->mapToGlobal(position));
    });
    connect(m_table, &Table::clicked, this, &DocumentListPanel::documentFocusRequested);
    connect(&document, &DocumentViewModel::documentChanged, this, &DocumentListPanel::selectCurrentDocumentRow);
    connect(&listModel, &DocumentListModel::changed, this, &DocumentListPanel::updateList);
    for (const auto signal : {&ProjectSession::summariesChanged, &ProjectSession::settingsChanged})
        connect(&session.project, signal, this, &DocumentListPanel::updateProgress);
    connect(&session.model, &ModelSession::modelChanged, this,
            [this] { m_typeFilter->loadTypes(m_session.model.getModel().get()); });
    connect(&session.project, &ProjectSession::settingsChanged, this, &DocumentListPanel::loadMetaValueFilter);
    connect(&session.project, &ProjectSession::settingsChanged, this, &DocumentListPanel::updateFilterNotice);
    loadMetaValueFilter();
    updateFilterNotice();
    updateList();
}

QWidget *DocumentListPanel::createFilterPanel()
{
    m_stateFilter->addItems({tr("Any state"), tr("Notes not started"), tr("Notes in progress"), tr("Notes finished")});
    for (int verdict = 0; verdict <= int(Verdict::Irrelevant); ++verdict)
        m_stateFilter->addItem(tr("With a link that is: %1").arg(getVerdictLabel(Verdict(verdict))));
    for (QComboBox *comboBox : std::initializer_list<QComboBox *>{m_typeFilter, m_metaValueFilter, m_stateFilter})
        connect(comboBox, &QComboBox::currentIndexChanged, this, &DocumentListPanel::applyQuery);
    m_wholeWordsCheckBox->setObjectName("wholeWords");
    m_commentCheckBox->setObjectName("withComment");
    for (QCheckBox *checkBox : {m_wholeWordsCheckBox, m_commentCheckBox})
        connect(checkBox, &QCheckBox::toggled, this, &DocumentListPanel::applyQuery);
    return createPanel(createVBox(
        {m_wholeWordsCheckBox, m_conceptFilter, m_typeFilter, m_metaValueFilter, m_stateFilter, m_commentCheckBox}));
}

void DocumentListPanel::loadMetaValueFilter()
{
    const QList<MetaTask> tasks = getReviewTasks(m_session.project.getSettings());
    if (std::exchange(m_filterTasks, tasks) == tasks)
        return;
    m_metaValueFilter->clear();
    m_metaValueFilter->addItem(tr("Any assertion"));
    for (const MetaTask &task : tasks) {
        for (const QString &value : task.values)
            m_metaValueFilter->addItem(tr("%1: %2").arg(task.name, value), QStringList{task.name, value});
    }
}

void DocumentListPanel::focusSearch()
{
    m_searchEdit->setFocus();
    m_searchEdit->selectAll();
}

void DocumentListPanel::applyQuery()
{
    const int stateIndex = m_stateFilter->currentIndex();
    const QStringList taskAndValue = m_metaValueFilter->currentData().toStringList();
    m_listModel.setQuery(
        {m_searchEdit->text().trimmed(), m_conceptFilter->text().trimmed(), m_typeFilter->getSelectedType(),
         stateIndex < firstVerdictItemIndex ? std::nullopt : std::optional(Verdict(stateIndex - firstVerdictItemIndex)),
         stateIndex < firstVerdictItemIndex ? DocumentReviewState(stateIndex) : DocumentReviewState::Any,
         taskAndValue.value(0), taskAndValue.value(1), m_wholeWordsCheckBox->isChecked(),
         m_commentCheckBox->isChecked()});
}

void DocumentListPanel::openRow(int row)
{
    const DocumentSummary *selectedDocument = m_isSyncingSelection ? nullptr : m_listModel.getDocumentAt(row);
    if (!selectedDocument || selectedDocument->id == m_document.getId())
        return;
    m_document.openLocation({selectedDocument->id, {}});
    const QString searchText = m_searchEdit->text().trimmed();
    if (searchText.isEmpty())
        return;
    const QRegularExpression pattern =
        m_wholeWordsCheckBox->isChecked()
            ? createWholeWordPattern(searchText)
            : QRegularExpression(QRegularExpression::escape(searchText), QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = pattern.match(m_document.getText()->getUtf16()); match.hasMatch())
        m_document.openLocation({m_document.getId(), m_document.getText()->getOffsets().fromUtf16(
                                                         Span{int(match.capturedStart()), int(match.capturedEnd())})});
}

Cell DocumentListPanel::createCell(int row, int column) const
{
    const DocumentSummary *document = m_listModel.getDocumentAt(row);
    if (!document)
        return {};
    if (column == 1) {
        const int totalCount =
            m_session.project.isDocumentBlind(document->id) ? 0 : document->decidedCount + document->openCount;
        return Cell::createMuted(totalCount > 0               ? u"%1/%2"_s.arg(document->decidedCount).arg(totalCount)
                                 : document->decidedCount > 0 ? QString::number(document->decidedCount)
                                                              : QString());
    }
    const bool isDone = document->isFinished;
    Cell nameCell(document->name);
    if (!document->patientId.isEmpty())
        nameCell.toolTip =
            u"%1\n%2  %3"_s.arg(document->name, tr("Patient %1").arg(document->patientId), document->date);
    nameCell.icon =
        theme::createIcon(isDone                       ? "correct"
                          : document->decidedCount > 0 ? "progress"
                                                       : "unreviewed",
                          isDone || document->decidedCount > 0 ? theme::getAccentColor() : theme::getMutedColor());
    return nameCell;
}

void DocumentListPanel::updateFilterNotice()
{
    const ConceptFilter &filter = m_session.project.getSettings().filter;
    QStringList parts;
    if (!filter.cuis.isEmpty())
        parts.append(tr("%Ln concept(s)", nullptr, int(filter.cuis.size())));
    if (!filter.types.isEmpty())
        parts.append(tr("%Ln type(s)", nullptr, int(filter.types.size())));
    m_filterNotice->setText(tr("Links are limited to %1").arg(parts.join(", ")));
    m_filterNotice->setToolTip(tr("The project’s settings and the study’s concept sets define this filter."));
    m_filterNotice->setVisible(!parts.isEmpty());
}

void DocumentListPanel::updateList()
{
    m_scopeButton->setText(u"× "_s + escapeMnemonics(m_listModel.getScopeTitle()));
    m_scopeButton->setToolTip(
        formatPlainToolTip(tr("Only “%1” is listed. Click to list all notes.").arg(m_listModel.getScopeTitle())));
    m_scopeButton->setAccessibleName(tr("List all notes, not only “%1”").arg(m_listModel.getScopeTitle()));
    m_scopeButton->setVisible(!m_listModel.getScopeTitle().isEmpty());
    m_table->setEmptyText(m_listModel.isFiltered() ? tr("No note matches. Loosen the search.") : tr("No notes yet"));
    m_table->setRows(std::size_t(m_listModel.getCount()),
                     [this](int row, int column) { return createCell(row, column); });
    selectCurrentDocumentRow();
    updateProgress();
}

void DocumentListPanel::selectCurrentDocumentRow()
{
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    const int row = m_listModel.findLowerBoundRow(m_document.getId());
    m_table->setCurrentRow(
        m_listModel.getDocumentAt(row) && m_listModel.getDocumentAt(row)->id == m_document.getId() ? row : -1);
}

void DocumentListPanel::updateProgress()
{
    m_table->refresh();
    const auto &documents = m_session.project.getDocuments();
    const auto doneCount = std::ranges::count_if(documents, &DocumentSummary::isFinished);
    const QString progressText = tr("%L1 of %Ln note(s) finished", nullptr, int(documents.size())).arg(doneCount);
    m_progressLabel->setText(documents.empty() ? QString()
                             : m_listModel.isFiltered()
                                 ? tr("%L1 found").arg(m_listModel.getCount()) + " · " + progressText
                                 : progressText);
}

} // namespace catscope
