#pragma once

#include "ui/session/session.h"

namespace catscope {

class NewModelDialog;

/// Opens, creates and saves model packs, and guards unsaved changes to the model.
class PackCommands : public QObject {
    Q_OBJECT
public:
    PackCommands(Session &session, QWidget *window);

    /// Does nothing if `path` is empty.
    void openPack(const QString &path);
    /// If `conceptSubset` is set, the new model is the open model restricted to those concepts.
    NewModelDialog *showNewModelDialog(const std::optional<std::vector<ConceptId>> &conceptSubset = {});
    /// Offers to build a model from the terminology files `paths`. Does nothing if there are none.
    void openTerminology(const QStringList &paths);
    void savePackAs();

    /// Asks for confirmation if a pack is being saved. Returns false if the user cancels.
    bool confirmCancelSave();
    /// Like confirmCancelSave(), and also asks if the model has unsaved edits.
    bool confirmClose();

private:
    void promptForMissingComponent(const QString &path, const PackOptions &options,
                                   const UnsupportedComponent &component);
    bool confirmDiscardEdits();
    /// Lists the names that the pack would gain. Returns false if the user cancels.
    bool confirmAddedNames(const Model &model);
    void promptForPackPath(const ModelPtr &model);
    void startSaving(const ModelPtr &model, const QString &path, const QString &unpackedDirectory);

    Session &m_session;
    QWidget *m_window;
    QString m_savedVersion;
    int m_pendingSaveCount = 0; ///< Number of running pack save jobs.
};

} // namespace catscope
