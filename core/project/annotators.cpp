#include "core/project/annotators.h"

#include "core/project/schema.h"

namespace catscope {

std::vector<ProjectAnnotator> loadAnnotators(const Project &project)
{
    std::vector<ProjectAnnotator> annotators;
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().annotators))
        annotators.push_back({row.getInteger("id"), row.getString("name"), row.getString("source")});
    return annotators;
}

bool hasReviewedAnything(const Project &project, AnnotatorId annotatorId)
{
    return project.getDatabase()
        .queryScalar("SELECT EXISTS (SELECT 1 FROM decisions WHERE annotator = ?) "
                     "OR EXISTS (SELECT 1 FROM completions WHERE annotator = ?) "
                     "OR EXISTS (SELECT 1 FROM patient_decisions WHERE annotator = ?)",
                     {annotatorId, annotatorId, annotatorId})
        .toBool();
}

std::optional<StoredRow> findPatientDecision(const Project &project, AnnotatorId annotatorId, const QString &patient,
                                             const QString &question)
{
    const std::vector<StoredRow> rows =
        queryRows(project.getDatabase(), getProjectTables().patientDecisions,
                  u"WHERE annotator = ? AND patient_id = CAST(? AS TEXT) AND question = CAST(? AS TEXT)"_s,
                  {annotatorId, patient.toUtf8(), question.toUtf8()});
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

AnnotatorId findAnnotatorId(const Project &project, const QString &name)
{
    const std::vector<ProjectAnnotator> annotators = loadAnnotators(project);
    const auto annotator = std::ranges::find(annotators, name, &ProjectAnnotator::name);
    return annotator != annotators.end() ? annotator->id : 0;
}

AnnotatorId ensureAnnotator(Edit &edit, const QString &name)
{
    const AnnotatorId id = findAnnotatorId(edit.getProject(), name);
    return id != 0 ? id : edit.putRow(StoredRow(getProjectTables().annotators, {{"name", name}}));
}

ChangeSet selectAnnotator(const Project &project, const QString &name)
{
    const ProjectTables &tables = getProjectTables();
    ChangeSet changes = Edit::run(project, Tr::tr("Changed the annotator to %1").arg(name), {}, [&](Edit &edit) {
        const AnnotatorId id = ensureAnnotator(edit, name);
        if (id != edit.getAnnotatorId())
            edit.putRow(StoredRow(tables.activeAnnotator, {{"id", 1}, {"annotator", id}}));
    });
    project.reloadUser();
    return changes;
}

QString makeAnnotatorNameUnique(const QString &name, const QStringList &usedNames)
{
    QString uniqueName = name;
    for (int number = 2; usedNames.contains(uniqueName); ++number)
        uniqueName = u"%1 (%2)"_s.arg(name, QString::number(number));
    return uniqueName;
}

ChangeSet adjudicateSpan(const Project &project, DocumentLocation location,
                         const std::vector<ReviewAnnotation> &decisions, const QString &description)
{
    const ProjectTables &tables = getProjectTables();
    return Edit::run(project, description, location, [&](Edit &edit) {
        for (const ReviewAnnotation &decision : project.loadLayerDecisions(location.documentId, adjudicatedLayerId)) {
            if (decision.span == location.span)
                edit.removeRow(tables.decisions, decision.id);
        }
        edit.putRow(StoredRow(tables.adjudications, {{"document", location.documentId},
                                                     {"start", location.span.start},
                                                     {"end", location.span.end},
                                                     {"user", project.getUser()},
                                                     {"time", getCurrentTimestamp()}}));
        for (ReviewAnnotation decision : decisions) {
            decision.id = 0;
            decision.span = location.span;
            edit.putDecision(location.documentId, decision);
        }
    });
}

void DocumentMatcher::addDocument(DocumentId id, const QString &name, qint64 textHash)
{
    m_idsByTextHash.insert(textHash, m_idsByTextHash.value(textHash, id));
    m_idsByTextHashAndName.insert({textHash, name}, m_idsByTextHashAndName.value({textHash, name}, id));
}

DocumentId DocumentMatcher::findDocumentId(const Document &document) const
{
    const qint64 hash = computeTextHash(document.text);
    return m_idsByTextHashAndName.value({hash, document.name}, m_idsByTextHash.value(hash));
}

} // namespace catscope
