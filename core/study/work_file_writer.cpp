// The functions of work_files.h that divide a sample and write its work files.

#include "core/io/staging_directory.h"
#include "core/pack/pack_reader.h"
#include "core/project/embedded_pack.h"
#include "core/project/sample_store.h"
#include "core/project/schema.h"
#include "core/project/suggestions.h"
#include "core/study/assignment_store.h"
#include "core/study/concept_pack.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>

#include <cmath>

namespace catscope {
namespace {

QString createWorkFileName(const QString &sampleName, const QString &annotator, QStringList &usedNames)
{
    constexpr qsizetype maxPartLength = 30;
    static const QRegularExpression unsafePattern(R"([^\p{L}\p{M}\p{N}]+)");
    const QString baseName = u"%1-%2"_s.arg(sampleName.left(maxPartLength), annotator.left(maxPartLength))
                                 .replace(unsafePattern, u"-"_s)
                                 .toLower();
    return usedNames.emplace_back(makeAnnotatorNameUnique(baseName, usedNames)) + u'.' + projectSuffix;
}

struct ConceptPack {
    QByteArray bytes;
    ModelPtr model;
};

ConceptPack createConceptPack(const StudyData &data, const Progress &progress)
{
    const StagingDirectory stagingDirectory(u"-"_s);
    QFile file(stagingDirectory.getContentPath() + ".zip");
    writeConceptPack(*data.model, data.definition.listCuis(), file.fileName(), progress);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.fileName(), Tr::tr("cannot be read (%1)").arg(file.errorString()));
    return {file.readAll(), readPack(file.fileName())};
}

/// Fills a new project row by row, so that no other document is ever in its pages, and it has no action to undo.
class WorkFileBuilder {
public:
    WorkFileBuilder(const Project &project, const StudyData &data, const Assignment &assignment)
        : m_project(project), m_data(data), m_assignment(assignment),
          m_annotatorId(findAnnotatorId(project, assignment.annotator))
    {
    }

    void write(const QString &path, const ConceptPack &pack, const Progress &progress)
    {
        const ProjectTables &tables = getProjectTables();
        m_workFile->setUser(m_assignment.annotator);
        m_workFile->getDatabase().runTransaction([&] {
            const qint64 batchId = storeRow(StoredRow(tables.batches));
            storeRow(StoredRow(tables.imports, {{"id", batchId}}));
            std::map<DocumentId, std::vector<Suggestion>> suggestions;
            for (const DocumentId id : m_assignment.documentIds) {
                progress.report(suggestions.size(), m_assignment.documentIds.size());
                const StudyDocument *document = m_data.findDocument(id);
                if (!document)
                    throw Error(Tr::tr("A note of the sample has been removed from the project."));
                suggestions[addDocument(*document, batchId)] = listSuggestions(*document);
            }
            addAnswers();
            const ProjectSettings settings = addSettings(pack);
            // They are stored as those of the embedded pack, so that it does not link the documents again.
            SuggestionGenerator(pack.model, settings.filter).storeSuggestions(*m_workFile, suggestions);
        });
        Project::create(path, &m_workFile->getConnectionInfo());
    }

private:
    qint64 storeRow(const StoredRow &row) const { return insertRow(m_workFile->getDatabase(), row); }

    void storeSettingsValue(const QString &id, const QJsonObject &value) const
    {
        storeRow(StoredRow(getProjectTables().settings, {{"id", id}, {"value", value}}));
    }

    DocumentId addDocument(const StudyDocument &document, qint64 batchId)
    {
        Document review = loadStudyReview(m_project, document.summary, m_annotatorId, m_data.definition.conceptSets);
        m_initialHashes[getDocumentItemKey(document.summary.id)] = computeItemHash(review);
        // Further columns may hold identifiers or another system's answer.
        review.columns.clear();
        review.sourceJson = {};
        review.conceptRelations.clear();
        const DocumentId id = insertDocumentText(m_workFile->getDatabase(), batchId, review);
        storeDocumentReview(review, id, firstAnnotatorId, [this](const StoredRow &row) { return storeRow(row); });
        // The stratum would reveal the model's flag. The lock keeps the annotator's decisions from propagating.
        storeRow(sampleMemberToRow({id, m_assignment.sample, {}, 1, true, m_assignment.isBlind}));
        m_workFile->updateDocumentCounts(id);
        return id;
    }

    std::vector<Suggestion> listSuggestions(const StudyDocument &document) const
    {
        std::vector<Suggestion> suggestions;
        if (!m_assignment.isBlind) {
            for (const StudyMention &mention : document.mentions.predicted)
                suggestions.push_back({mention.span, mention.cui});
        }
        return suggestions;
    }

    void addAnswers()
    {
        const QList<ConceptSet> &sets = m_data.definition.conceptSets;
        const PatientAnswers allAnswers = loadPatientAnswers(m_project);
        for (const PatientKey &patient : m_assignment.patients) {
            const auto answers = getLayerAnswers(allAnswers, m_annotatorId, patient, sets);
            m_initialHashes[getPatientItemKey(patient)] = computeItemHash(answers);
            for (qsizetype index = 0; index < sets.size(); ++index) {
                if (const std::optional<PatientAnswer> answer = answers[std::size_t(index)])
                    storeRow(patientAnswerToRow(firstAnnotatorId, patient, sets[index].id, *answer));
            }
        }
    }

    ProjectSettings addSettings(const ConceptPack &pack) const
    {
        StudyDefinition definition = m_data.definition;
        for (ConceptSet &set : definition.conceptSets) {
            // The embedded pack has no hierarchy, and the annotator's clock may differ.
            set.extendedAt.clear();
            set.entries.clear();
            for (const QString &cui : std::as_const(set.cuis))
                set.entries.append({cui, false, false});
        }
        ProjectSettings settings = m_project.loadSettings();
        const QString packName = embedPack(*m_workFile, pack.bytes);
        settings.name = u"%1: %2"_s.arg(m_assignment.sample, m_assignment.annotator);
        settings.model = {packName, packName, pack.model->getSource().fingerprint, pack.model->getVersion()};
        settings.filter = {definition.listCuis(), {}};
        settings.isBlind = m_assignment.isBlind;
        settings.isOnlineLearningEnabled = false;
        storeSettingsValue(u"project"_s, settings.toJson());
        storeSettingsValue(studySettingsId, studyDefinitionToJson(definition));
        storeSettingsValue(workFileSettingsId,
                           {{"assignment", assignmentToJson(m_assignment)}, {"initial_hashes", m_initialHashes}});
        return settings;
    }

    const Project &m_project;
    const StudyData &m_data;
    const Assignment &m_assignment;
    AnnotatorId m_annotatorId; ///< In m_project; 0 for a new annotator.
    std::unique_ptr<Project> m_workFile = Project::createInMemory();
    QJsonObject m_initialHashes;
};

} // namespace

std::vector<Assignment> planAssignments(const StudyData &data, const Sample &sample, const WorkFileOptions &options)
{
    std::vector<Assignment> assignments;
    QStringList usedFileNames;
    for (const QString &name : options.annotators) {
        if (name.trimmed().isEmpty() || std::ranges::count(assignments, name.trimmed(), &Assignment::annotator) > 0)
            throw Error(Tr::tr("Every annotator needs a name of their own."));
        assignments.push_back({QUuid::createUuid().toString(QUuid::Id128), name.trimmed(), sample.options.name,
                               createWorkFileName(sample.options.name, name.trimmed(), usedFileNames),
                               options.isBlind});
    }
    if (assignments.empty())
        throw Error(Tr::tr("Name at least one annotator."));
    // A patient's annotators depend only on the positions in the stratum, which enlarging the sample preserves.
    const auto countSharedPatients = [&](std::size_t patientCount) {
        return std::size_t(std::llround(std::clamp(options.overlap, 0.0, 1.0) * double(patientCount)));
    };
    for (std::size_t stratumIndex = 0; stratumIndex < sample.strata.size(); ++stratumIndex) {
        const std::vector<PatientKey> &patients = sample.strata[stratumIndex].patients;
        for (std::size_t index = 0; index < patients.size(); ++index) {
            const bool isShared = countSharedPatients(index + 1) > countSharedPatients(index);
            const std::size_t ownerIndex = (stratumIndex + index - countSharedPatients(index)) % assignments.size();
            for (Assignment &assignment :
                 std::span(assignments).subspan(isShared ? 0 : ownerIndex, isShared ? assignments.size() : 1))
                assignment.patients.push_back(patients[index]);
        }
    }
    for (Assignment &assignment : assignments) {
        shufflePatients(assignment.patients, ~sample.options.seed);
        assignment.documentIds = data.listDocumentIds(assignment.patients);
    }
    return assignments;
}

ChangeSet writeWorkFiles(const Project &project, const StudyData &data, const std::vector<Assignment> &assignments,
                         const QString &directory, const Progress &progress)
{
    requireCompleteStudyData(data);
    const ConceptPack pack = createConceptPack(data, progress.createCancelOnly());
    QStringList writtenPaths;
    auto removalGuard = qScopeGuard([&writtenPaths] {
        for (const QString &path : std::as_const(writtenPaths))
            QFile::remove(path);
    });
    std::vector<Assignment> datedAssignments = assignments;
    for (Assignment &assignment : datedAssignments) {
        assignment.createdAt = getCurrentTimestamp();
        const QString path = QDir(directory).filePath(assignment.fileName);
        WorkFileBuilder(project, data, assignment)
            .write(path, pack, progress.createStep(writtenPaths.size(), assignments.size()));
        writtenPaths.append(path);
    }
    ChangeSet changes =
        Edit::run(project, Tr::tr("Wrote %Ln work file(s)", nullptr, int(assignments.size())), {}, [&](Edit &edit) {
            for (const Assignment &assignment : datedAssignments)
                putAssignment(edit, assignment);
        });
    removalGuard.dismiss();
    return changes;
}

} // namespace catscope
