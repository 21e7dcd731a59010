#include "ui/model_widgets/semantic_search.h"

#include "core/linkers/encoder/encoder_scorer.h"
#include "core/linkers/encoder/registration.h"
#include "core/neural/neural.h"
#include "core/text/unicode.h"

namespace catscope {

SemanticSearch::SemanticSearch(Session &session, DocumentLocation location)
    : m_session(session), m_location(location), m_searchJob(session.jobRunner, this)
{
}

QStringList SemanticSearch::findNearestCuis(const QString &query)
{
    constexpr std::size_t maxResultCount = 10;
    const ModelPtr model = m_session.model.getModel();
    if (m_lastQuery == query || !model || !isTrainedFor(*model, encoderLinkerId))
        return m_resultCuis;
    m_lastQuery = query;
    m_resultCuis.clear();
    // Without a query, the result is the encoder's own link for the span.
    if (query.isEmpty() && (m_session.project.isDocumentBlind(m_location.documentId) || m_location.documentId <= 0))
        return {};
    const auto task = [model, query, location = m_location,
                       suggester = m_session.model.getSuggester()](const Project &project, const Progress &) {
        QStringList cuis;
        if (!neural::isAvailable()) // Search by name must work without the neural module.
            return cuis;
        const std::string text = query.isEmpty() ? project.loadText(location.documentId) : query.toStdString();
        const Span span = query.isEmpty() ? location.span : Span{0, unicode::countCodePoints(text)};
        const auto isAllowed = [&](ConceptId id) {
            return !suggester || suggester->isAllowed(toQString(model->getCui(id)));
        };
        EncoderScorer scorer(*model);
        for (const auto &[id, similarity] :
             scorer.findNearestConcepts(scorer.encode(text, {&span, 1}).front(), maxResultCount, isAllowed))
            cuis.append(toQString(model->getCui(id)));
        return cuis;
    };
    m_searchJob.start({}, m_session.project.bindProjectConnection(task), [this](QStringList cuis) {
        m_resultCuis = std::move(cuis);
        emit resultsReady();
    });
    return {};
}

} // namespace catscope
