#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/meta_annotation_model.h"

namespace catscope {

/// Explains the predicted meta-annotation values of the selected annotation: the trigger and its scope, the section,
/// or the deciding features.
class EvidencePanel : public QWidget {
    Q_OBJECT
public:
    EvidencePanel(DocumentViewModel &document, MetaAnnotationModel &metaAnnotations);

private:
    void refresh();
    /// Return HTML, in which all text from the document and the model is escaped.
    QString formatPrediction(const MetaAnnotationModel::TaskPrediction &taskPrediction, Span mention) const;
    QString formatTriggerSnippet(const MetaEvidence &trigger, Span mention) const;

    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    QLabel *m_label = createLabel({}, TextStyle::Plain, "metaEvidence");
};

} // namespace catscope
