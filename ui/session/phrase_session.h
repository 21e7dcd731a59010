#pragma once

#include "core/review/phrase_index.h"
#include "ui/session/session.h"

namespace catscope {

/// Keeps the phrase decisions and the phrase index of the open project up to date.
class PhraseSession : public QObject {
    Q_OBJECT
public:
    explicit PhraseSession(Session &session);

    const PhraseRules &getRules() const { return *m_rules; }
    /// Null until it has been built, and in blind review. It lags behind the latest edit.
    const std::shared_ptr<const PhraseIndex> &getIndex() const { return m_index; }
    /// Why the last update of the index stopped; empty if it did not.
    const QString &getIndexError() const { return m_indexError; }
    /// While `isShown`, the index is updated after every edit, and otherwise only when the suggestions have changed.
    void setIndexShown(bool isShown);

signals:
    /// The suggestions of any document may have changed.
    void rulesChanged(const catscope::PhraseRules &previousRules, QPrivateSignal);
    void indexChanged(QPrivateSignal);

private:
    void resetIndex();
    /// Returns whether the rules have changed.
    bool reloadRules();
    void invalidateIndex();
    void startIndexJob();
    void finishIndexJob(const QString &errorMessage);

    Session &m_session;
    std::shared_ptr<const PhraseRules> m_rules = std::make_shared<PhraseRules>();
    std::shared_ptr<const PhraseIndex> m_index;
    QString m_indexError;
    bool m_isIndexShown = false;
    bool m_isIndexStale = true;
    bool m_isRerunRequested = false;
    std::optional<Progress> m_indexProgress; ///< Set while the job runs.
    QTimer m_debounceTimer;
};

} // namespace catscope
