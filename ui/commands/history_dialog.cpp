#include "ui/commands/history_dialog.h"

#include "ui/widgets/widgets.h"

#include <QDateTime>
#include <QRegularExpression>

namespace catscope {

QString formatLocalTime(const QString &timestamp)
{
    return QDateTime::fromString(timestamp, Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

HistoryDialog::HistoryDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session),
      m_table(new Table("history", tr("History"),
                        {{tr("When"), 19}, {tr("Who"), 12}, {tr("Note"), 18}, {tr("What")}, {{}, 8}}))
{
    setWindowTitle(tr("History"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setEmptyText(tr("Nothing has happened yet."));
    setContentLayout(
        this,
        createVBox(
            {ExpandingWidget{m_table},
             createHBox({ExpandingWidget{createLabel(tr("Double-click a step to go to its place."), TextStyle::Muted)},
                         createDialogButtons(this, {})})}),
        16);
    resize(920, 500);
    connect(m_table, &Table::rowActivated, this,
            [this](int row) { m_session.navigator.showLocation(m_entries[std::size_t(row)].location); });
    connect(&session.project, &ProjectSession::edited, this, &HistoryDialog::reloadHistory);
    connect(&session.project, &ProjectSession::projectChanged, this, &QDialog::close);
    reloadHistory();
}

void HistoryDialog::reloadHistory()
{
    m_loadJob.start({}, m_session.project.bindProjectConnection([](const Project &project, const Progress &) {
        return loadHistory(project);
    }),
                    [this](std::vector<HistoryEntry> entries) {
                        m_entries = std::move(entries);
                        m_table->setRows(m_entries.size(),
                                         [this](int row, int column) { return getCell(row, column); });
                    });
}

/// Descriptions store the CUI after an arrow; this adds the concept's name in the current model.
QString HistoryDialog::formatDescription(QString description) const
{
    static const QRegularExpression cuiPattern(uR"(^.* → (\S+))"_s, QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = cuiPattern.match(description);
    const QString cui = match.captured(1);
    const QString name = match.hasMatch() ? m_session.model.getConceptName(cui) : cui;
    return name == cui ? description
                       : description.replace(match.capturedStart(1), cui.size(), u"%1 (%2)"_s.arg(name, cui));
}

Cell HistoryDialog::getCell(int row, int column) const
{
    const HistoryEntry &entry = m_entries[std::size_t(row)];
    const DocumentSummary *document = m_session.project.findDocument(entry.location.documentId);
    const bool isUndone = entry.state == ActionState::Undone || entry.state == ActionState::Abandoned;
    const std::array texts{formatLocalTime(entry.time), entry.user, document ? document->name : QString(),
                           formatDescription(entry.description), isUndone ? tr("undone") : QString()};
    Cell cell(texts.at(std::size_t(column)));
    cell.isMuted = isUndone;
    return cell;
}

} // namespace catscope
