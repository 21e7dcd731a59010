#include "ui/workspaces/annotate/meta_annotation_model.h"

namespace catscope {

QList<MetaTask> getReviewTasks(const ProjectSettings &settings)
{
    QList<MetaTask> tasks = settings.metaTasks;
    for (const MetaTask &task : getAssertionTasks()) {
        if (std::ranges::count(settings.metaTasks, task.name, &MetaTask::name) == 0)
            tasks.append(task);
    }
    return tasks;
}

MetaAnnotationModel::MetaAnnotationModel(Session &session, DocumentViewModel &document)
    : m_session(session), m_document(document), m_tasks(getReviewTasks(session.project.getSettings()))
{
    connect(&document, &DocumentViewModel::documentChanged, this, [this] {
        // The first decision saves the project and reopens the document, and must confirm the values that were shown.
        m_isResultForCurrentText =
            m_resultRequest.text && m_resultRequest.text->getUtf8() == m_document.getText()->getUtf8();
    });
    connect(&document, &DocumentViewModel::annotationsChanged, this, &MetaAnnotationModel::startClassification);
    connect(&session.model, &ModelSession::modelChanged, this, &MetaAnnotationModel::startClassification);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { m_drafts.clear(); });
    connect(&session.project, &ProjectSession::settingsChanged, this, [this] {
        m_tasks = getReviewTasks(m_session.project.getSettings());
        emit changed();
    });
}

void MetaAnnotationModel::startClassification()
{
    const ProjectSettings &settings = m_session.project.getSettings();
    Request request{m_document.getText(), {}, m_session.model.getModel(), settings.assertionRules};
    for (const ReviewAnnotation &annotation : m_document.getAnnotations())
        request.spans.push_back(annotation.span);
    std::ranges::sort(request.spans);
    request.spans.erase(std::ranges::unique(request.spans).begin(), request.spans.end());
    if (std::exchange(m_lastRequest, request) == request)
        return;
    if (m_document.getId() == 0)
        return m_classificationJob.cancel();
    const auto task = [request](const Progress &) {
        return MetaAnnotator(request.model.get(), request.customRules)
            .classify(request.text->getUtf8(), request.spans, true);
    };
    m_classificationJob.start({}, task, [this, request](MetaAnnotationResult result) {
        m_result = std::move(result);
        m_resultRequest = request;
        m_isResultForCurrentText = true;
        emit changed();
    });
}

std::vector<MetaAnnotationModel::TaskPrediction> MetaAnnotationModel::getPredictions(Span span) const
{
    const std::vector<Span> &spans = m_resultRequest.spans;
    const auto position = std::ranges::lower_bound(spans, span);
    if (!m_isResultForCurrentText || m_document.isBlind() || position == spans.end() || *position != span)
        return {};
    std::vector<TaskPrediction> predictions;
    for (std::size_t taskIndex = 0; taskIndex < m_result.classifiers.size(); ++taskIndex) {
        const MetaAnnotationPrediction &prediction =
            m_result.predictions[taskIndex][std::size_t(position - spans.begin())];
        if (prediction.valueIndex >= 0)
            predictions.push_back({m_result.classifiers[taskIndex].get(), &prediction});
    }
    return predictions;
}

std::vector<Span> MetaAnnotationModel::getSectionHeadings() const
{
    std::vector<Span> headings;
    if (m_isResultForCurrentText)
        std::ranges::transform(m_result.sections, std::back_inserter(headings), &Section::heading);
    return headings;
}

QString MetaAnnotationModel::getSuggestedValue(const ReviewAnnotation &annotation, const MetaTask &task) const
{
    if (m_document.isBlind())
        return getAssertionTasks().contains(task) ? task.values.first() : QString();
    QString value = annotation.suggestedMetaAnnotations.value(task.name);
    for (const TaskPrediction &prediction : getPredictions(annotation.span)) {
        if (prediction.classifier->getTask() == task.name)
            value = prediction.getValue();
    }
    return task.values.contains(value) ? value : QString();
}

QMap<QString, QString> MetaAnnotationModel::getValues(const ReviewAnnotation &annotation) const
{
    QMap<QString, QString> values;
    if (!isRejected(annotation.verdict)) {
        for (const MetaTask &task : m_tasks) {
            if (const QString value = getSuggestedValue(annotation, task); !value.isEmpty())
                values[task.name] = value;
        }
    }
    const auto draft = m_drafts.find({m_document.getId(), annotation.span});
    const QMap<QString, QString> draftValues =
        draft != m_drafts.end() && annotation.isOpen() ? draft->second : QMap<QString, QString>();
    values.insert(annotation.metaAnnotations);
    values.insert(draftValues); // An imported annotation can have values and no verdict.
    return values;
}

QString MetaAnnotationModel::formatAssertionLabel(const ReviewAnnotation &annotation) const
{
    const AssertionStatus status = getAssertionStatus(getValues(annotation));
    QStringList labels;
    for (const auto &[isSet, label] :
         {std::pair(status.isNegated, tr("NO", "label above a negated mention")),
          std::pair(status.isOtherExperiencer, tr("FAMILY", "label above a mention about another person")),
          std::pair(status.isHistorical, tr("PAST", "label above a historical mention")),
          std::pair(status.isHypothetical, tr("IF", "label above a hypothetical mention")),
          std::pair(status.isUncertain, tr("MAYBE", "label above an uncertain mention"))}) {
        if (isSet)
            labels.append(label);
    }
    return labels.join(u'·');
}

ReviewAnnotation MetaAnnotationModel::confirmValues(ReviewAnnotation annotation) const
{
    annotation.metaAnnotations = getValues(annotation);
    for (const QString &taskName : annotation.metaAnnotations.keys())
        annotation.suggestedMetaAnnotations.remove(taskName);
    return annotation;
}

void MetaAnnotationModel::setDraftValue(Span span, const QString &taskName, const QString &value)
{
    QMap<QString, QString> &draftValues = m_drafts[{m_document.getId(), span}];
    if (value.isEmpty())
        draftValues.remove(taskName);
    else
        draftValues[taskName] = value;
    emit changed();
}

} // namespace catscope
