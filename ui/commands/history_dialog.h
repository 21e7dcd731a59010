#pragma once

#include "ui/session/session.h"
#include "ui/widgets/table.h"

#include <QDialog>

namespace catscope {

/// Displays the project's audit log: time, user and description of each action.
class HistoryDialog : public QDialog {
    Q_OBJECT
public:
    HistoryDialog(Session &session, QWidget *parent);

private:
    void reloadHistory();
    QString formatDescription(QString description) const;
    Cell getCell(int row, int column) const;

    Session &m_session;
    std::vector<HistoryEntry> m_entries;
    Table *m_table;
    LatestJob m_loadJob{m_session.jobRunner, this};
};

/// Formats a stored ISO 8601 `timestamp` in the local time zone.
QString formatLocalTime(const QString &timestamp);

} // namespace catscope
