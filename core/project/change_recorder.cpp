#include "core/project/change_recorder.h"

#include "core/project/schema.h"

namespace catscope {

void ChangeRecorder::recordChange(const StoredRow &row, bool isDeleted)
{
    const ProjectTables &tables = getProjectTables();
    const TableSchema *table = &row.getTable();
    m_changes.isDocumentListChanged |= table == &tables.imports;
    m_changes.isSettingsChanged |= table == &tables.settings || table == &tables.relationVerdicts ||
                                   table == &tables.sampleMembers || table == &tables.patientDecisions;
    m_isAnnotatorChanged |= table == &tables.activeAnnotator;
    if (table == &tables.adjudications) {
        m_readjudicatedDocumentIds.insert(row.getScope());
        m_changes.documentIds.insert(row.getScope());
    }
    if (table != &tables.decisions && table != &tables.relations && table != &tables.completions)
        return;
    if (const AnnotatorId layerId = row.getInteger("annotator");
        layerId != m_annotatorId && layerId != adjudicatedLayerId)
        return;
    m_changes.documentIds.insert(row.getScope());
    if (table == &tables.decisions)
        m_changes.decisions[row.getScope()][row.getInteger("id")] =
            isDeleted ? std::nullopt : std::optional(annotationFromRow(row));
}

void ChangeRecorder::recordAllDecisions(DocumentId documentId)
{
    auto &decisions = m_changes.decisions[documentId];
    for (const StoredRow &row : loadRows(m_project.getDatabase(), getProjectTables().decisions, documentId))
        decisions[row.getInteger("id")] = std::nullopt;
    for (const ReviewAnnotation &decision : m_project.loadDecisions(documentId))
        decisions[decision.id] = decision;
}

ChangeSet ChangeRecorder::finish(DocumentLocation location)
{
    if (m_isAnnotatorChanged) {
        m_changes.documentIds.merge(m_project.listReviewedDocumentIds());
        m_changes.isDocumentListChanged = m_changes.isSettingsChanged = true;
    }
    for (const DocumentId id : m_changes.documentIds) {
        // These changes also hide or reveal decisions whose own rows are unchanged.
        if (m_isAnnotatorChanged || m_readjudicatedDocumentIds.contains(id))
            recordAllDecisions(id);
        m_project.updateDocumentCounts(id);
    }
    m_changes.location = location;
    if (location.documentId != 0)
        m_project.setLastLocation(location);
    return std::move(m_changes);
}

} // namespace catscope
