#include "core/project/sample_store.h"

#include "core/project/schema.h"

namespace catscope {
namespace {

/// The values of the column `locked`.
enum LockLevel : std::uint8_t { UnlockedLevel = 0, LockedLevel = 1, BlindLevel = 2 };

std::vector<StoredRow> loadSampleRows(const Project &project)
{
    const Database &database = project.getDatabase();
    std::vector<StoredRow> rows;
    database.runReadTransaction([&] {
        for (const DocumentId id : listScopes(database, getProjectTables().sampleMembers))
            std::ranges::move(loadRows(database, getProjectTables().sampleMembers, id), std::back_inserter(rows));
    });
    return rows;
}

std::set<DocumentId> selectMemberIds(const Project &project, const std::function<bool(const SampleMember &)> &predicate)
{
    std::set<DocumentId> documentIds;
    for (const SampleMember &member : loadSampleMembers(project)) {
        if (predicate(member))
            documentIds.insert(member.documentId);
    }
    return documentIds;
}

void extendLockedSample(Edit &edit, const std::map<DocumentId, SampleMember> &members,
                        const std::vector<DocumentSummary> &summaries)
{
    QHash<QString, const SampleMember *> membersByPatient;
    for (const DocumentSummary &summary : summaries) {
        const auto member = members.find(summary.id);
        if (member != members.end() && !member->second.stratum.isEmpty() && !summary.patientId.isEmpty())
            membersByPatient.insert(summary.patientId, &member->second);
    }
    QSet<qint64> textHashes;
    for (const DocumentSummary &summary : summaries) {
        if (members.contains(summary.id) || membersByPatient.contains(summary.patientId))
            textHashes.insert(summary.textHash);
    }
    for (const DocumentSummary &summary : summaries) {
        if (members.contains(summary.id) || !textHashes.contains(summary.textHash))
            continue;
        const SampleMember *patientMember = membersByPatient.value(summary.patientId);
        SampleMember member =
            patientMember ? *patientMember : SampleMember{.sample = members.begin()->second.sample, .isLocked = true};
        member.documentId = summary.id;
        edit.putRow(sampleMemberToRow(member));
    }
}

} // namespace

StoredRow sampleMemberToRow(const SampleMember &member)
{
    const LockLevel level = !member.isLocked ? UnlockedLevel : member.isBlind ? BlindLevel : LockedLevel;
    return StoredRow(getProjectTables().sampleMembers, {{"document", member.documentId},
                                                        {"sample", member.sample},
                                                        {"stratum", member.stratum},
                                                        {"weight", member.weight},
                                                        {"locked", int(level)}});
}

std::vector<SampleMember> loadSampleMembers(const Project &project)
{
    std::vector<SampleMember> members;
    for (const StoredRow &row : loadSampleRows(project))
        members.push_back({row.getInteger("document"), row.getString("sample"), row.getString("stratum"),
                           row.getReal("weight"), row.getInteger("locked") != UnlockedLevel,
                           row.getInteger("locked") == BlindLevel});
    return members;
}

std::set<DocumentId> loadSampleDocumentIds(const Project &project, const QString &name)
{
    return selectMemberIds(project,
                           [&](const SampleMember &member) { return member.sample == name && member.weight > 0; });
}

std::set<DocumentId> loadBlindDocumentIds(const Project &project)
{
    return selectMemberIds(project, &SampleMember::isBlind);
}

void replaceSampleMembers(Edit &edit, const QString &name, const std::vector<SampleMember> &members)
{
    for (const StoredRow &row : loadSampleRows(edit.getProject())) {
        if (row.getString("sample") == name)
            edit.removeRow(row.getTable(), row.getId());
    }
    for (const SampleMember &member : members)
        edit.putRow(sampleMemberToRow(member));
    extendLockedSamples(edit);
}

void extendLockedSamples(Edit &edit)
{
    std::map<QString, std::map<DocumentId, SampleMember>> membersBySample;
    for (const SampleMember &member : loadSampleMembers(edit.getProject())) {
        if (member.isLocked)
            membersBySample[member.sample].emplace(member.documentId, member);
    }
    if (membersBySample.empty())
        return;
    const std::vector<DocumentSummary> summaries = edit.getProject().loadDocumentSummaries();
    for (const auto &entry : membersBySample)
        extendLockedSample(edit, entry.second, summaries);
}

ChangeSet lockDocuments(const Project &project, const QString &name, const std::set<DocumentId> &documentIds)
{
    std::vector<SampleMember> members;
    members.reserve(documentIds.size());
    for (const DocumentId id : documentIds)
        members.push_back({.documentId = id, .sample = name, .weight = 1, .isLocked = true});
    const QString description =
        members.empty() ? Tr::tr("Unlocked the test set “%1”").arg(name)
                        : Tr::tr("Locked %Ln note(s) as the test set “%1”", nullptr, int(members.size())).arg(name);
    return Edit::run(project, description, {}, [&](Edit &edit) { replaceSampleMembers(edit, name, members); });
}

} // namespace catscope
