#pragma once

#include "core/services/diff_report.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;

namespace catscope {

/// Selects the two models of a diff among the project's versions and other packs.
class DiffModelChooser : public QWidget {
    Q_OBJECT
public:
    /// Exactly one member is not empty.
    struct Selection {
        QString versionId;
        QString packPath;
    };

    explicit DiffModelChooser(Session &session);

    /// `side` is 0 for A and 1 for B.
    Selection getSelection(std::size_t side) const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Choice {
        Selection selection;
        QString time;
        QString summary;
    };

    void reloadChoices();
    void addPackChoice(std::size_t side);
    void updateLabels();
    QString formatChoice(const Choice &choice) const;
    void startScoring();

    Session &m_session;
    std::array<QComboBox *, 2> m_boxes{};
    std::vector<Choice> m_choices; ///< The versions, newest first, then the other packs.
    QString m_currentVersionId;    ///< The open version when the choices were loaded.
    QHash<QString, VersionScore> m_scoresByVersion;
    LatestJob m_scoringJob{m_session.jobRunner, this};
};

} // namespace catscope
