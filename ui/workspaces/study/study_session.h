#pragma once

#include "core/study/study_overview.h"
#include "ui/session/session.h"

namespace catscope {

class FileCommands;

enum class StudyStep : std::uint8_t { ConceptSets, Rule, Sample, Annotators, Validation, Results };

/// The state that the pages of the Study workspace share. It is reloaded only while the workspace is visible.
class StudySession : public QObject {
    Q_OBJECT
public:
    enum class LoadState : std::uint8_t { Current, Loading, Aborted };

    StudySession(Session &session, FileCommands &fileCommands);

    Session &getSession() const { return m_session; }
    /// Always current, whereas getOverview() lags behind while it is loading.
    const StudyDefinition &getDefinition() const { return m_definition; }
    /// Set if the project is a work file.
    const std::optional<Assignment> &getOwnAssignment() const { return m_ownAssignment; }
    const std::shared_ptr<const StudyOverview> &getOverview() const { return m_overview; }
    LoadState getLoadState() const { return m_loadState; }

    /// The validation of the selected sample, by default the newest. Null if there is no sample.
    const Validation *getValidation() const;
    void selectSample(const QString &name);
    /// Whether blind review hides the model's result for the cell, because nobody has reviewed it yet.
    bool isCellHidden(std::size_t patientIndex, qsizetype setIndex) const;

    /// Calls `continuation` once the project has a file.
    void ensureProject(const std::function<void()> &continuation) const;
    /// Applies `change` to the definition and stores it as one undoable action.
    void changeDefinition(const std::function<void(StudyDefinition &)> &change);
    /// Draws and stores a sample, and selects it.
    void drawSample(const SampleOptions &options);
    /// Returns a function for a job that loads the data as of then, so that no edit or export rests on outdated data.
    std::function<StudyData(const Project &, const Progress &)> createDataLoader() const;

    /// Opens the patient's first document in Annotate.
    void openPatient(const PatientKey &patient) const;

    void setActive(bool isActive);
    void reload();
    void showStep(StudyStep step) { emit stepRequested(step, {}); }
    void notifyChanged() { emit changed({}); }

signals:
    void changed(QPrivateSignal);
    void stepRequested(catscope::StudyStep step, QPrivateSignal);

private:
    void startLoading();
    void expectLinking();
    void finishLinking();

    Session &m_session;
    FileCommands &m_fileCommands;
    StudyDefinition m_definition;
    std::optional<Assignment> m_ownAssignment;
    std::shared_ptr<const StudyOverview> m_overview = std::make_shared<const StudyOverview>();
    QString m_sampleName;
    LoadState m_loadState = LoadState::Loading;
    Progress m_loadProgress;
    bool m_isActive = false;
    bool m_isLinking = false; ///< The project's linking job is running, whose work the overview would repeat.
};

} // namespace catscope
