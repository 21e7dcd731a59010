#pragma once

#include "ui/widgets/table.h"
#include "ui/workspaces/study/study_session.h"

class QFormLayout;

namespace catscope {

struct StudyStepStatus {
    enum State : std::uint8_t { Pending, InProgress, Done };
    State state = Pending;
    QString summary; ///< A few words for the list of steps.
    QString hint;    ///< What to do next.
};

/// The page of one step of the Study workspace.
class StudyPage : public QWidget {
    Q_OBJECT
public:
    StudyPage(StudySession &study, QString title, QString purpose);

    const QString &getTitle() const { return m_title; }
    const QString &getPurpose() const { return m_purpose; }
    /// Returns the earlier step without which the page has nothing to show. By default it needs a concept set.
    virtual std::optional<StudyStep> findMissingStep() const;
    /// These are called only while no step is missing.
    virtual StudyStepStatus getStatus() const = 0;
    virtual void refresh() = 0;

protected:
    StudySession &getStudy() const { return m_study; }
    Session &getSession() const { return m_study.getSession(); }
    const StudyOverview &getOverview() const { return *m_study.getOverview(); }

private:
    StudySession &m_study;
    QString m_title;
    QString m_purpose;
};

/// Returns the name of the set with the color that its links have in Annotate.
Cell createConceptSetCell(const QList<ConceptSet> &sets, qsizetype setIndex);
/// Keeps the current row, or the nearest one, and emits no signal.
void replaceTableRows(Table *table, const QList<QList<Cell>> &rows);
/// Adds a row whose field keeps its preferred width and is followed by `explanation`.
void addExplainedRow(QFormLayout *form, const QString &text, QWidget *field, const QString &explanation);

} // namespace catscope
