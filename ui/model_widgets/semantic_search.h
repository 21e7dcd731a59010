#pragma once

#include "ui/session/session.h"

namespace catscope {

/// Finds the concepts that are most similar to a text, using the model's encoder if it has one.
class SemanticSearch : public QObject {
    Q_OBJECT
public:
    /// `location` is the span that a concept is being searched for.
    SemanticSearch(Session &session, DocumentLocation location);

    /// Returns the CUIs most similar to `query`, or to the span in its document if `query` is empty, by descending
    /// similarity. The search is asynchronous: the result is empty until resultsReady() is emitted.
    QStringList findNearestCuis(const QString &query);

signals:
    void resultsReady();

private:
    Session &m_session;
    DocumentLocation m_location;
    std::optional<QString> m_lastQuery;
    QStringList m_resultCuis;
    LatestJob m_searchJob;
};

} // namespace catscope
