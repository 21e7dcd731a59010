#pragma once

#include "core/model/concept_search.h"
#include "core/model/model_editor.h"
#include "core/project/suggestions.h"
#include "ui/session/project_session.h"

#include <deque>

namespace catscope {

/// The model that the open project references. Loads it, queues changes to it, and keeps the project's suggestions and
/// the concept search index up to date.
class ModelSession : public QObject {
    Q_OBJECT
public:
    /// Must be constructed before the views, so that its slots run before theirs.
    ModelSession(ProjectSession &projectSession, JobRunner &jobRunner, Notifier &notifier);

    /// Null if no model is loaded; see getModelError().
    const ModelPtr &getModel() const { return m_model; }
    const ModelPtr &getPack() const { return m_pack; }
    const std::shared_ptr<const SuggestionGenerator> &getSuggester() const { return m_suggester; }
    const std::shared_ptr<const ConceptSearch> &getConceptSearch() const { return m_conceptSearch; }
    bool isLoadingModel() const { return m_isLoadingModel; }
    const QString &getModelError() const { return m_modelError; }
    QString getConceptName(const QString &cui) const;

    /// On failure this reports the error and leaves the current model open.
    void openPack(const QString &path, const PackOptions &options = {});

    /// Queues a background job that creates a new model version. Jobs run in request order. `change` returns the
    /// version's summary.
    using ModelChange = std::function<QString(ModelEditor &, const Progress &)>;
    void changeModel(const QString &title, const ModelChange &change, const std::function<void()> &onDone = {});
    /// Like changeModel(), for a function that commits the version itself. It returns null if nothing has changed.
    using VersionFactory = std::function<ModelPtr(const ModelPtr &baseModel, const Progress &)>;
    void createVersion(const QString &title, const VersionFactory &factory, const std::function<void()> &onDone = {});
    void applyLinkerOptions(const LinkerOptions &options);
    /// Makes `version`, which must be derived from getModel(), the project's current model version.
    bool commitVersion(const ModelPtr &version);
    void restoreModelVersion(const QString &version);

signals:
    void modelChanged(QPrivateSignal);
    /// The pack was not opened because it requires the unsupported `component`; it can be opened with other options.
    void packIncomplete(const QString &path, const catscope::PackOptions &options,
                        const catscope::UnsupportedComponent &component, QPrivateSignal);
    void conceptSearchChanged(QPrivateSignal);
    void suggestionJobFinished(QPrivateSignal);

private:
    void resetProjectState();
    void applySettings();
    void loadModel();
    void setModel(const ModelPtr &model);
    void startSuggestionJob();
    void startNextModelChange();

    ProjectSession &m_projectSession;
    JobRunner &m_jobRunner;
    Notifier &m_notifier;
    std::optional<ProjectSettings> m_appliedSettings; ///< Unset between projectChanged() and settingsChanged().

    ModelPtr m_pack;
    ModelPtr m_model;
    ModelPtr m_pendingVersion; ///< The version being committed; avoids reloading it from the project.
    std::shared_ptr<const SuggestionGenerator> m_suggester;
    std::shared_ptr<const ConceptSearch> m_conceptSearch;
    bool m_isLoadingModel = false;
    QString m_modelError;
    std::deque<std::function<void()>> m_modelChangeQueue;
    bool m_isChangingModel = false;

    Progress m_loadingProgress;
    LatestJob m_suggestionJob{m_jobRunner, this};
    LatestJob m_indexingJob{m_jobRunner, this};
};

} // namespace catscope
