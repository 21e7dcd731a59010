#pragma once

#include "core/diagnosis/fix_preview.h"
#include "core/services/error_diagnosis.h"
#include "ui/model_widgets/concordance.h"

namespace catscope {

using DiagnosisPtr = std::shared_ptr<const ErrorDiagnosis>;

/// A concordance of spans in the documents of a ErrorDiagnosis. Enter opens a document with its gold and its links.
class DiagnosisConcordance : public Concordance {
    Q_OBJECT
public:
    static DiagnosisConcordance *createForFindings(Session &session, const QString &name);
    static DiagnosisConcordance *createForChanges(Session &session, const QString &name);

    void showFindings(const DiagnosisPtr &diagnosis, const PhraseGroup &group);
    void showChanges(const DiagnosisPtr &diagnosis, const std::shared_ptr<const FixPreview> &preview);

private:
    using Mentions = std::vector<std::pair<const Document *, Span>>;

    DiagnosisConcordance(Session &session, const QString &name, const QString &accessibleName,
                         const QList<Column> &extraColumns);
    void showMentions(const DiagnosisPtr &diagnosis, Mentions mentions, Table::CellProvider getExtraCell);
    void openMention(const ErrorDiagnosis &diagnosis, const Document &document, Span span);

    Navigator &m_navigator;
};

/// Returns a sentence with the counts of changed links and, if there are scored documents, one with the scores.
QString formatPreviewSummary(const ErrorAnalysis &analysis, const FixPreview &preview);

/// Commits `fix` as a new model version. Reports an error if the model is no longer that of `diagnosis`.
void applyFix(Session &session, const ErrorDiagnosis &diagnosis, const ModelFix &fix);

} // namespace catscope
