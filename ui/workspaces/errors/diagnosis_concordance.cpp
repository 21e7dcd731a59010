#include "ui/workspaces/errors/diagnosis_concordance.h"

#include "ui/model_widgets/link_cells.h"

namespace catscope {
namespace {

std::vector<ReferenceAnnotation> listGoldReferences(const Document &document)
{
    std::vector<ReferenceAnnotation> references;
    for (const Annotation &annotation : document.annotations) {
        if (isReviewedAnnotation(annotation) && isPositiveVerdict(annotation.verdict))
            references.push_back({annotation.span, annotation.cui, Tr::tr("Gold")});
    }
    return references;
}

std::vector<ReferenceAnnotation> listLinkReferences(const ErrorDiagnosis &diagnosis, const Document &document)
{
    std::vector<ReferenceAnnotation> references;
    for (const auto &[span, conceptId] :
         std::ranges::find(diagnosis.getAnalysis().documents, &document, &AnalyzedDocument::document)->links)
        references.push_back({span, toQString(diagnosis.getModel().getCui(conceptId)), Tr::tr("Model")});
    return references;
}

} // namespace

DiagnosisConcordance::DiagnosisConcordance(Session &session, const QString &name, const QString &accessibleName,
                                           const QList<Column> &extraColumns)
    : Concordance(session, name, accessibleName, extraColumns), m_navigator(session.navigator)
{
}

DiagnosisConcordance *DiagnosisConcordance::createForFindings(Session &session, const QString &name)
{
    return new DiagnosisConcordance(session, name, tr("Mentions of the phrase"), {});
}

DiagnosisConcordance *DiagnosisConcordance::createForChanges(Session &session, const QString &name)
{
    return new DiagnosisConcordance(session, name, tr("Links that would change"),
                                    {{tr("Effect"), 11}, {tr("Link now"), 14}, {tr("New link"), 14}});
}

void DiagnosisConcordance::showFindings(const DiagnosisPtr &diagnosis, const PhraseGroup &group)
{
    Mentions mentions;
    for (const Finding &finding : group.findings)
        mentions.emplace_back(finding.document, finding.span);
    showMentions(diagnosis, std::move(mentions), {});
}

void DiagnosisConcordance::showChanges(const DiagnosisPtr &diagnosis, const std::shared_ptr<const FixPreview> &preview)
{
    Mentions mentions;
    for (const PreviewedLinkChange &change : preview->changes)
        mentions.emplace_back(change.document, change.span);
    showMentions(diagnosis, std::move(mentions), [diagnosis, preview](int row, int column) {
        const PreviewedLinkChange &change = preview->changes[std::size_t(row)];
        return column == 0 ? createLinkChangeCell(change.kind)
                           : createConceptCell(diagnosis->getModel(), column == 1 ? change.cuiBefore : change.cuiAfter);
    });
}

void DiagnosisConcordance::showMentions(const DiagnosisPtr &diagnosis, Mentions mentions,
                                        Table::CellProvider getExtraCell)
{
    const auto sharedMentions = std::make_shared<const Mentions>(std::move(mentions));
    setOpenHandler([this, diagnosis, sharedMentions](int row) {
        const auto [document, span] = (*sharedMentions)[std::size_t(row)];
        openMention(*diagnosis, *document, span);
    });
    // Each job has its own copy of the loader, and so its own `offsets`.
    auto loader = [diagnosis, sharedMentions, offsets = std::pair<const Document *, OffsetMap>()](const Project &,
                                                                                                  int row) mutable {
        const auto [document, span] = (*sharedMentions)[std::size_t(row)];
        if (offsets.first != document)
            offsets = {document, OffsetMap(document->text)};
        ReviewAnnotation annotation;
        annotation.span = span;
        return createOccurrence({diagnosis->findDocumentId(document).value_or(0), document->name}, offsets.second,
                                annotation);
    };
    setRows(sharedMentions->size(), std::move(loader), std::move(getExtraCell));
}

void DiagnosisConcordance::openMention(const ErrorDiagnosis &diagnosis, const Document &document, Span span)
{
    if (const std::optional<DocumentId> id = diagnosis.findDocumentId(&document)) {
        m_navigator.showLocation({*id, span});
        // A reviewed document shows its decisions, and no longer the model's links.
        if (document.isComplete || hasReviewedAnnotation(document))
            m_navigator.showReferences(listLinkReferences(diagnosis, document));
    } else {
        m_navigator.showText(toQString(document.text), span);
        m_navigator.showReferences(listGoldReferences(document));
    }
}

QString formatPreviewSummary(const ErrorAnalysis &analysis, const FixPreview &preview)
{
    if (preview.changes.empty())
        return Tr::tr("No link changes in %Ln document(s).", nullptr, int(analysis.documents.size()));
    QString changes = Tr::tr("%Ln link(s) change: %L1 fixed, %L2 broken, %L3 wrong either way, %L4 unreviewed.",
                             nullptr, int(preview.changes.size()))
                          .arg(preview.countChanges(LinkChangeKind::Fixed))
                          .arg(preview.countChanges(LinkChangeKind::Broken))
                          .arg(preview.countChanges(LinkChangeKind::IncorrectEitherWay))
                          .arg(preview.countChanges(LinkChangeKind::Unreviewed));
    if (analysis.evaluation.documents.empty())
        return changes;
    return changes + ' ' + Tr::tr("F1 becomes %1.").arg(preview.scores.f1.formatWithInterval()) + ' ' +
           preview.pairedTest.formatSummary();
}

void applyFix(Session &session, const ErrorDiagnosis &diagnosis, const ModelFix &fix)
{
    session.model.createVersion(Tr::tr("Changing the model"), [fix, previewedModel = diagnosis.getRequest().model](
                                                                  const ModelPtr &baseModel, const Progress &) {
        if (baseModel != previewedModel)
            throw Error(Tr::tr("The model has changed since the preview, so the fix was not applied."));
        ModelEditor editor(*baseModel);
        fix.apply(editor);
        return editor.commit(fix.summary);
    });
}

} // namespace catscope
