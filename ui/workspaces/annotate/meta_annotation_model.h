#pragma once

#include "core/assertion/meta_annotator.h"
#include "ui/workspaces/annotate/document_view_model.h"

namespace catscope {

/// Returns the project's meta-annotation tasks, followed by the built-in tasks that it does not define itself.
QList<MetaTask> getReviewTasks(const ProjectSettings &settings);

/// The meta-annotation values that are shown for the current document's annotations. For each task this is the first
/// that exists of: the reviewer's draft on an open annotation, the confirmed value, the prediction and the stored
/// suggestion.
class MetaAnnotationModel : public QObject {
    Q_OBJECT
public:
    MetaAnnotationModel(Session &session, DocumentViewModel &document);

    const QList<MetaTask> &getTasks() const { return m_tasks; }
    /// Returns the shown value of each task that has one, by task name.
    QMap<QString, QString> getValues(const ReviewAnnotation &annotation) const;
    /// Returns the value that is pre-filled for `task`, or an empty string. In blind review it is the default value of
    /// a built-in task, which reveals nothing.
    QString getSuggestedValue(const ReviewAnnotation &annotation, const MetaTask &task) const;
    /// Returns a short label such as "NO·FAMILY" for the shown values, or an empty string for the defaults.
    QString formatAssertionLabel(const ReviewAnnotation &annotation) const;
    /// Returns `annotation` with all shown values confirmed.
    ReviewAnnotation confirmValues(ReviewAnnotation annotation) const;
    /// Shows `value` for the annotation at `span` without storing a decision. An empty `value` removes the draft.
    void setDraftValue(Span span, const QString &taskName, const QString &value);

    struct TaskPrediction {
        const MetaClassifier *classifier = nullptr;
        const MetaAnnotationPrediction *prediction = nullptr;
        QString getValue() const { return classifier->getValues().value(prediction->valueIndex); }
    };
    /// The pointers are valid until changed() is emitted. Empty in blind review, and until the job has finished.
    std::vector<TaskPrediction> getPredictions(Span span) const;
    std::vector<Span> getSectionHeadings() const;

signals:
    void changed();

private:
    struct Request {
        std::shared_ptr<const DocumentText> text;
        std::vector<Span> spans; ///< Sorted and unique.
        ModelPtr model;
        QString customRules;
        bool operator==(const Request &) const = default;
    };

    void startClassification();

    Session &m_session;
    DocumentViewModel &m_document;
    QList<MetaTask> m_tasks;
    std::map<std::pair<DocumentId, Span>, QMap<QString, QString>> m_drafts;

    Request m_lastRequest;
    Request m_resultRequest; ///< The request that produced `m_result`.
    MetaAnnotationResult m_result;
    bool m_isResultForCurrentText = false;
    LatestJob m_classificationJob{m_session.jobRunner, this};
};

} // namespace catscope
