#include "core/study/patient_table.h"

#include "core/evaluation/gold_annotations.h"

namespace catscope {
namespace {

/// Returns the mentions that one annotator has confirmed. Their status has no predicted part.
std::vector<StudyMention> loadLayerMentions(const Project &project, DocumentId id, AnnotatorId layerId,
                                            const StudyDefinition &definition)
{
    std::vector<StudyMention> mentions;
    for (const ReviewAnnotation &decision : project.loadLayerDecisions(id, layerId)) {
        ConceptSetMask setMask = 0;
        for (const qsizetype setIndex : definition.findSetIndices(decision.cui))
            setMask |= ConceptSetMask(1) << setIndex;
        if (isReviewedAnnotation(decision) && isPositiveVerdict(decision.verdict))
            mentions.push_back({decision.span, decision.cui, setMask, getAssertionStatus(decision.metaAnnotations),
                                MentionSource::Confirmed});
    }
    std::ranges::stable_sort(mentions, {}, &StudyMention::span);
    return mentions;
}

} // namespace

QString getBasisLabel(CellBasis basis)
{
    switch (basis) {
    case CellBasis::Model: return Tr::tr("Model");
    case CellBasis::PartlyReviewed: return Tr::tr("Partly reviewed");
    case CellBasis::Reviewed: return Tr::tr("Reviewed");
    case CellBasis::Answered: return Tr::tr("Answered");
    case CellBasis::Disputed: break;
    }
    return Tr::tr("Disputed");
}

qint64 PatientTable::countPositivePatients(qsizetype setIndex) const
{
    return std::ranges::count_if(rows,
                                 [&](const PatientRow &row) { return row.cells[std::size_t(setIndex)].isPositive; });
}

qint64 PatientTable::countRowsWithoutPatientId() const
{
    return std::ranges::count_if(rows, [](const PatientRow &row) { return !hasPatientId(row.patient); });
}

void PatientTableBuilder::addDocument(const StudyDocument &document)
{
    const auto setCount = std::size_t(m_table.definition.conceptSets.size());
    const PatientKey key = getPatientKey(document.summary);
    const std::size_t rowIndex = m_rowIndices.value(key, m_table.rows.size());
    if (rowIndex == m_table.rows.size()) {
        m_rowIndices.insert(key, rowIndex);
        m_table.rows.push_back({key, 0, std::vector<PatientCell>(setCount)});
        m_cellStates.resize(m_cellStates.size() + setCount);
    }
    ++m_table.documentCount;
    m_table.undatedDocumentCount += document.date.isNull() ? 1 : 0;
    PatientRow &row = m_table.rows[rowIndex];
    ++row.documentCount;
    for (std::size_t index = 0; index < setCount; ++index)
        addToCell(document, qsizetype(index), row.cells[index], m_cellStates[rowIndex * setCount + index]);
}

void PatientTableBuilder::addToCell(const StudyDocument &document, qsizetype setIndex, PatientCell &cell,
                                    CellState &state) const
{
    const PatientRule &rule = m_table.definition.rule;
    const bool isInRange = rule.acceptsDate(document.date);
    const bool isFinished = document.mentions.isReviewedFor(setIndex);
    state.hasDecision |= isFinished;
    state.hasUnfinishedDocument |= isInRange && !isFinished;
    state.isDisputed |= isInRange && document.mentions.isDisputedFor(setIndex);
    for (const StudyMention &mention : document.mentions.predicted)
        state.predictedCount += isInRange && mention.isEvidence(setIndex, rule) ? 1 : 0;
    for (const StudyMention &mention : document.mentions.resolved) {
        if (!mention.isInSet(setIndex))
            continue;
        state.hasDecision |= isInRange && mention.source != MentionSource::Suggested;
        if (!isInRange || !mention.isEvidence(setIndex, rule)) {
            cell.otherMentionCount += mention.source == MentionSource::Rejected ? 0 : 1;
            continue;
        }
        const bool isEarliest = document.date.isValid() && (cell.firstDate.isNull() || document.date < cell.firstDate);
        if (cell.evidenceCount++ == 0 || isEarliest)
            cell.firstEvidenceDocument = document.summary.name;
        cell.firstDate = isEarliest ? document.date : cell.firstDate;
        cell.lastDate = std::max(cell.lastDate, document.date); // A null date is less than any other.
    }
}

PatientTable PatientTableBuilder::finish(const PatientAnswers &answers) &&
{
    const StudyDefinition &definition = m_table.definition;
    auto state = m_cellStates.cbegin();
    for (PatientRow &row : m_table.rows) {
        for (PatientCell &cell : row.cells) {
            cell.isFlagged = state->predictedCount >= definition.rule.minMentionCount;
            cell.isPositive = cell.evidenceCount >= definition.rule.minMentionCount;
            cell.isReviewed = state->hasDecision && !state->hasUnfinishedDocument;
            cell.basis = state->isDisputed    ? CellBasis::Disputed
                         : cell.isReviewed    ? CellBasis::Reviewed
                         : state->hasDecision ? CellBasis::PartlyReviewed
                                              : CellBasis::Model;
            ++state;
        }
    }
    for (const auto &[question, answersByAnnotator] : answers) {
        const auto set = std::ranges::find(definition.conceptSets, question.second, &ConceptSet::id);
        if (set == definition.conceptSets.end() || !m_rowIndices.contains(question.first))
            continue;
        PatientCell &cell =
            m_table.rows[m_rowIndices[question.first]].cells[std::size_t(set - definition.conceptSets.begin())];
        cell.answer = resolveAnswers(answersByAnnotator);
        if (cell.answer != PatientAnswer::Unclear) {
            cell.isPositive = cell.answer == PatientAnswer::Yes;
            cell.basis = CellBasis::Answered;
        }
        if (needsAdjudication(answersByAnnotator))
            cell.basis = CellBasis::Disputed;
    }
    return std::move(m_table);
}

PatientTable computePatientTable(const StudyData &data)
{
    PatientTableBuilder builder(data.definition);
    for (const StudyDocument &document : data.documents)
        builder.addDocument(document);
    return std::move(builder).finish(data.answers);
}

std::vector<PatientEvidence> loadPatientEvidence(const Project &project, const StudyData &data,
                                                 const PatientKey &patient, qsizetype setIndex,
                                                 std::optional<AnnotatorId> layerId)
{
    const StudyPatient *studyPatient = data.findPatient(patient);
    if (!studyPatient)
        return {};
    const PatientRule &rule = data.definition.rule;
    std::vector<PatientEvidence> evidence;
    for (const std::size_t index : studyPatient->documentIndices) {
        const StudyDocument &document = data.documents[index];
        std::vector<StudyMention> mentions =
            layerId ? loadLayerMentions(project, document.summary.id, *layerId, data.definition)
                    : document.mentions.resolved;
        std::erase_if(mentions, [&](const StudyMention &mention) { return !mention.isInSet(setIndex); });
        const std::string text = mentions.empty() ? std::string() : project.loadText(document.summary.id);
        const OffsetMap offsets(text);
        for (const StudyMention &mention : mentions) {
            ReviewAnnotation annotation;
            annotation.span = mention.span;
            annotation.cui = mention.cui;
            evidence.push_back({createOccurrence(document.summary, offsets, annotation), mention, document.date,
                                rule.acceptsDate(document.date) && mention.isEvidence(setIndex, rule)});
        }
    }
    std::ranges::stable_partition(evidence, &PatientEvidence::isCounted);
    return evidence;
}

QString formatAssertionStatus(const AssertionStatus &status)
{
    QStringList aspects;
    for (const auto &[isSet, label] : {std::pair(status.isNegated, Tr::tr("negated")),
                                       {status.isOtherExperiencer, Tr::tr("about someone else")},
                                       {status.isHypothetical, Tr::tr("hypothetical")},
                                       {status.isUncertain, Tr::tr("uncertain")},
                                       {status.isHistorical, Tr::tr("historical")}}) {
        if (isSet)
            aspects.append(label);
    }
    return aspects.isEmpty() ? Tr::tr("affirmed") : aspects.join(", ");
}

} // namespace catscope
