#include "ui/workspaces/annotate/document_view_model.h"

#include "ui/session/review_session.h"

#include <QThreadPool>

namespace catscope {
namespace {

void computePreviewDiffs(DocumentLinkingResult &previewResult, const std::vector<Suggestion> &baselineSuggestions)
{
    std::map<Span, QString> baselineCuiBySpan;
    for (const Suggestion &suggestion : baselineSuggestions)
        baselineCuiBySpan[suggestion.span] = suggestion.cui;
    for (const Suggestion &suggestion : previewResult.suggestions) {
        const auto baselineEntry = baselineCuiBySpan.extract(suggestion.span);
        if (baselineEntry && baselineEntry.mapped() == suggestion.cui)
            continue;
        previewResult.previewDiffs[suggestion.span] = PreviewDiff::Changed;
        previewResult.baselineCuis[suggestion.span] = baselineEntry ? baselineEntry.mapped() : QString();
    }
    for (const auto &[span, cui] : baselineCuiBySpan) {
        previewResult.previewDiffs[span] = PreviewDiff::Removed;
        previewResult.baselineCuis[span] = cui;
    }
}

std::shared_ptr<const DocumentLinkingResult> runDocumentLinking(const ModelPtr &model,
                                                                const SuggestionGenerator &suggester,
                                                                const std::optional<LinkerOptions> &previewOptions,
                                                                const DocumentText &text, const Progress &progress)
{
    // The result is deleted on the thread pool, because freeing it for a very long document would block the GUI thread.
    const std::shared_ptr<DocumentLinkingResult> linkingResult(
        new DocumentLinkingResult, [](DocumentLinkingResult *releasedResult) {
            QThreadPool::globalInstance()->start([releasedResult] { delete releasedResult; });
        });
    linkingResult->model = model;
    linkingResult->options = previewOptions.value_or(model->getConfig().linkerOptions);
    Annotator annotator(*model, linkingResult->options, progress);
    const std::vector<LinkedEntity> &links = annotator.annotate(text.getUtf8(), &linkingResult->explanation);
    linkingResult->suggestions = suggester.createSuggestions(links);
    if (previewOptions)
        computePreviewDiffs(
            *linkingResult,
            suggester.createSuggestions(
                Annotator(*model, model->getConfig().linkerOptions, progress).annotate(text.getUtf8())));
    return linkingResult;
}

} // namespace

DocumentViewModel::DocumentViewModel(Session &session) : m_session(session)
{
    // Saving the location is debounced to avoid a disk write on every arrow key press.
    m_saveLocationTimer.setSingleShot(true);
    m_saveLocationTimer.setInterval(1000);
    connect(&m_saveLocationTimer, &QTimer::timeout, this, &DocumentViewModel::saveLocation);
    connect(this, &DocumentViewModel::selectionChanged, &m_saveLocationTimer, qOverload<>(&QTimer::start));
    connect(&session.project, &ProjectSession::projectClosing, this, &DocumentViewModel::saveLocation);

    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        loadDocument(0, {});
        m_session.notifier.runReportingErrors(
            [this] { openLocation(m_session.project.getProject().loadLastLocation()); });
        ensureValidDocument();
    });
    connect(&session.project, &ProjectSession::documentListChanged, this, &DocumentViewModel::ensureValidDocument);
    connect(&session.project, &ProjectSession::edited, this, &DocumentViewModel::applyChangeSet);
    connect(&session.project, &ProjectSession::suggestionsUpdated, this,
            [this](const std::vector<DocumentId> &documentIds) {
                if (std::ranges::count(documentIds, m_id) > 0)
                    reloadSuggestions();
            });
    connect(&session.review->phrases, &PhraseSession::rulesChanged, this, &DocumentViewModel::reloadSuggestions);
    connect(&session.navigator, &Navigator::referencesRequested, this,
            [this](const std::vector<ReferenceAnnotation> &references) {
                m_references = references;
                std::ranges::stable_sort(m_references, {}, &ReferenceAnnotation::span);
                emit annotationsChanged();
            });
    connect(&session.model, &ModelSession::modelChanged, this, [this] {
        if (std::exchange(m_previewOptions, std::nullopt))
            emit previewOptionsChanged();
        startLinking();
    });
    connect(&session.project, &ProjectSession::settingsChanged, this, [this] {
        startLinking();
        rebuildAnnotations();
    });
}

std::span<const ReferenceAnnotation> DocumentViewModel::getReferences() const
{
    return isBlind() ? std::span<const ReferenceAnnotation>() : m_references;
}

void DocumentViewModel::reloadSuggestions()
{
    if (!m_session.project.findDocument(m_id))
        return;
    m_session.notifier.runReportingErrors(
        [this] { m_suggestions = m_session.project.getProject().loadSuggestions(m_id); });
    rebuildAnnotations();
}

Span DocumentViewModel::snapToTokens(Span span) const
{
    return m_text->snapToTokens(span, m_session.model.getModel().get());
}

void DocumentViewModel::saveLocation()
{
    m_saveLocationTimer.stop();
    const DocumentLocation location{m_id, getSelectedSpan()};
    try {
        if (isStored() && !m_session.project.isBusy() && location != m_session.project.getProject().loadLastLocation())
            m_session.project.getProject().setLastLocation(location);
    } catch (const Error &error) {
        m_session.notifier.postStatus(error.getMessage()); // No data is lost, so no dialog is shown.
    }
}

void DocumentViewModel::ensureValidDocument()
{
    if (m_id == typedTextId || m_session.project.findDocument(m_id))
        return;
    if (m_session.project.getDocuments().empty())
        loadDocument(0, {});
    else
        openLocation({m_session.project.getDocuments().front().id, {}});
}

void DocumentViewModel::openLocation(DocumentLocation location)
{
    if (!m_session.project.findDocument(location.documentId))
        return;
    if (location.documentId != m_id && !m_session.notifier.runReportingErrors([&] {
            loadDocument(location.documentId, m_session.project.getProject().loadText(location.documentId));
        }))
        return;
    selectSpan(location.span);
}

void DocumentViewModel::openTypedText(const QString &text)
{
    loadDocument(typedTextId, text.toStdString());
}

void DocumentViewModel::loadDocument(DocumentId id, std::string text)
{
    const Project &project = m_session.project.getProject();
    if (id > 0)
        std::tie(m_decisions, m_suggestions, m_relations) =
            std::tuple(project.loadDecisions(id), project.loadSuggestions(id), project.loadRelations(id));
    else
        std::tie(m_decisions, m_suggestions, m_relations) =
            std::tuple<decltype(m_decisions), decltype(m_suggestions), decltype(m_relations)>();
    m_id = id;
    m_text = std::make_shared<const DocumentText>(std::move(text));
    m_annotations.clear();
    m_references.clear();
    m_currentIndex = -1;
    m_selection = {};
    m_isInitialSelectionPending = false;
    m_linkingResult.reset();
    emit documentChanged();
    rebuildAnnotations();
    startLinking();
}

void DocumentViewModel::applyDecisionChanges(const std::map<qint64, std::optional<ReviewAnnotation>> &changedDecisions)
{
    std::erase_if(m_decisions,
                  [&](const ReviewAnnotation &annotation) { return changedDecisions.contains(annotation.id); });
    const auto unchangedCount = std::ssize(m_decisions);
    for (const auto &entry : changedDecisions) {
        if (entry.second)
            m_decisions.push_back(*entry.second);
    }
    std::ranges::inplace_merge(m_decisions, m_decisions.begin() + unchangedCount, {}, &ReviewAnnotation::id);
}

void DocumentViewModel::rebuildAnnotations()
{
    const std::optional<ReviewAnnotation> previousAnnotation =
        getCurrentAnnotation() ? std::optional(*getCurrentAnnotation()) : std::nullopt;
    const bool usesLiveSuggestions = m_linkingResult && (m_previewOptions || m_id == typedTextId);
    m_annotations = mergeAnnotations(m_decisions, isBlind()             ? std::vector<Suggestion>()
                                                  : usesLiveSuggestions ? m_linkingResult->suggestions
                                                                        : m_suggestions);
    m_currentIndex = -1;
    if (previousAnnotation) {
        auto matchingAnnotation = std::ranges::find_if(m_annotations, [&](const ReviewAnnotation &annotation) {
            return annotation.id == previousAnnotation->id && annotation.span == previousAnnotation->span;
        });
        if (matchingAnnotation == m_annotations.end())
            matchingAnnotation = std::ranges::find(m_annotations, previousAnnotation->span, &ReviewAnnotation::span);
        if (matchingAnnotation == m_annotations.end())
            // The annotation is gone; keep its text selected for the inspector.
            m_selection = previousAnnotation->span;
        else
            m_currentIndex = int(matchingAnnotation - m_annotations.begin());
    } else if (const auto annotationAtSelection =
                   std::ranges::find(m_annotations, m_selection, &ReviewAnnotation::span);
               annotationAtSelection != m_annotations.end()) {
        m_currentIndex = int(annotationAtSelection - m_annotations.begin());
        m_selection = {};
    }
    emit annotationsChanged();
    if (m_isInitialSelectionPending && !m_annotations.empty())
        selectSpan({});
}

void DocumentViewModel::selectSpan(Span span)
{
    if (span.isEmpty()) {
        const auto firstOpen = std::ranges::find_if(m_annotations, &ReviewAnnotation::isOpen);
        selectAnnotation(firstOpen == m_annotations.end() ? -1 : int(firstOpen - m_annotations.begin()));
        m_isInitialSelectionPending = m_annotations.empty();
        return;
    }
    if (getCurrentAnnotation() && getCurrentAnnotation()->span == span)
        return selectAnnotation(m_currentIndex);
    const auto annotation = std::ranges::find(m_annotations, span, &ReviewAnnotation::span);
    if (annotation == m_annotations.end())
        selectText(span);
    else
        selectAnnotation(int(annotation - m_annotations.begin()));
}

void DocumentViewModel::selectAnnotation(int index)
{
    m_currentIndex = std::size_t(index) < m_annotations.size() ? index : -1;
    m_selection = {};
    m_isInitialSelectionPending = false;
    emit selectionChanged();
}

void DocumentViewModel::selectText(Span span)
{
    m_currentIndex = -1;
    m_selection = {std::max(span.start, 0), std::min(span.end, m_text->getLength())};
    m_isInitialSelectionPending = false;
    emit selectionChanged();
}

void DocumentViewModel::applyChangeSet(const ChangeSet &changeSet)
{
    if (changeSet.documentIds.contains(m_id)) {
        if (const auto changedDecisions = changeSet.decisions.find(m_id); changedDecisions != changeSet.decisions.end())
            applyDecisionChanges(changedDecisions->second);
        m_session.notifier.runReportingErrors(
            [this] { m_relations = m_session.project.getProject().loadRelations(m_id); });
        rebuildAnnotations();
        if (m_linkingResult && !m_previewOptions)
            setLinkingResult(m_linkingResult); // An undo may have reopened a document with stale suggestions.
    }
    if (changeSet.location.documentId != 0 &&
        (changeSet.location.documentId != m_id || !changeSet.location.span.isEmpty()))
        openLocation(changeSet.location);
    // After a boundary change is undone, the annotation shares only one boundary with the selected span.
    const auto nearbyAnnotation = std::ranges::find_if(m_annotations, [this](const ReviewAnnotation &annotation) {
        return annotation.span.start == m_selection.start || annotation.span.end == m_selection.end;
    });
    if (changeSet.isReplay && !m_selection.isEmpty() && nearbyAnnotation != m_annotations.end())
        selectAnnotation(int(nearbyAnnotation - m_annotations.begin()));
}

void DocumentViewModel::setPreviewOptions(const std::optional<LinkerOptions> &options)
{
    m_previewOptions = m_session.model.getModel() && options != m_session.model.getModel()->getConfig().linkerOptions
                           ? options
                           : std::nullopt;
    emit previewOptionsChanged();
    startLinking();
}

void DocumentViewModel::startLinking()
{
    m_linkingJob.cancel();
    if (!m_session.model.getSuggester() || m_id == 0 || isBlind()) {
        m_linkingResult.reset();
        emit linkingResultChanged();
        return;
    }
    const auto task = [model = m_session.model.getModel(), suggester = m_session.model.getSuggester(),
                       previewOptions = m_previewOptions, text = m_text](const Progress &progress) {
        return runDocumentLinking(model, *suggester, previewOptions, *text, progress);
    };
    m_linkingJob.start({}, task, [this](const std::shared_ptr<const DocumentLinkingResult> &linkingResult) {
        setLinkingResult(linkingResult);
        rebuildAnnotations();
        emit linkingResultChanged();
    });
}

void DocumentViewModel::setLinkingResult(const std::shared_ptr<const DocumentLinkingResult> &linkingResult)
{
    m_linkingResult = linkingResult;
    const auto &suggester = m_session.model.getSuggester();
    if (!isStored() || m_previewOptions || !suggester || &suggester->getModel() != linkingResult->model.get() ||
        linkingResult->options != linkingResult->model->getConfig().linkerOptions || m_session.project.isBusy())
        return;
    // Store the suggestions of the current document now instead of waiting for the background linking job.
    m_session.notifier.runReportingErrors([&] {
        if (!suggester->isStale(m_session.project.getProject(), m_id))
            return;
        suggester->storeSuggestions(m_session.project.getProject(), {{m_id, linkingResult->suggestions}});
        m_session.project.notifySuggestions({m_id});
    });
}

} // namespace catscope
