#include "core/services/error_diagnosis.h"

#include "core/project/sample_store.h"

#include <unordered_set>

namespace catscope {
namespace {

ConfiguredModel configureAsStored(const ModelPtr &model)
{
    return {model, resolveLinkerOptions(model->getConfig())};
}

bool isInHashedTestSet(const Document &document)
{
    constexpr std::uint64_t foldCount = 5;
    return hashBytes(document.patientId.isEmpty() ? document.text : document.patientId.toStdString()) % foldCount == 0;
}

} // namespace

ErrorAnalysis analyzeHeldOut(const ConfiguredModel &configuredModel, const AnnotatedSets &goldSets,
                             TrainingDocumentPolicy policy, const AnnotatedSets &unlabeledSets, int threadCount,
                             const Progress &progress)
{
    const ScoredDocuments scored = selectScoredDocuments(goldSets, *configuredModel.model, policy);
    ErrorAnalysis analysis = analyzeErrors(configuredModel, scored.sets, unlabeledSets, threadCount, progress);
    analysis.evaluation += scored.trainingDocumentCounts;
    return analysis;
}

TrainTestSplit splitOffTestSet(const AnnotatedData &gold)
{
    if (!listDocuments(gold.getLockedSets()).empty())
        return {gold.getSets(), gold.getLockedSets()};
    return {filterDocuments(gold.getSets(), std::not_fn(isInHashedTestSet)),
            filterDocuments(gold.getSets(), isInHashedTestSet)};
}

AnnotatedSets listAllGoldSets(const AnnotatedData &gold)
{
    AnnotatedSets sets = gold.getSets();
    std::ranges::copy(gold.getLockedSets(), std::back_inserter(sets));
    return sets;
}

ErrorDiagnosis::ErrorDiagnosis(const Project &project, DiagnosisRequest request, const Progress &progress)
    : m_request(std::move(request)), m_analysis{configureAsStored(m_request.model)}
{
    if (project.loadSettings().isBlind)
        return;
    if (m_request.goldPath.isEmpty())
        m_gold.addProject(project, getModel(), progress.createSubrange(0, 0.2));
    else
        m_gold.addFile(m_request.goldPath, getModel(), UnknownIdPolicy::RejectMajority, {},
                       progress.createSubrange(0, 0.2));
    std::set<DocumentId> hiddenIds = project.loadLockedDocumentIds();
    hiddenIds.merge(loadBlindDocumentIds(project));
    TrainTestSplit split =
        m_request.holdsOutTestSet ? splitOffTestSet(m_gold) : TrainTestSplit{m_gold.getSets(), m_gold.getLockedSets()};
    split.trainingSets = filterDocuments(split.trainingSets, [&](const Document &document) {
        return !hiddenIds.contains(m_gold.findDocumentId(&document).value_or(0));
    });
    loadUnlabeledDocuments(project, hiddenIds, split.testSets, progress.createSubrange(0.2, 0.3));

    const auto analyzeSets = [&](const AnnotatedSets &goldSets) {
        m_analysis = analyzeHeldOut(configureAsStored(m_request.model), goldSets, m_request.policy,
                                    AnnotatedSets(1, {m_unlabeled.getDocumentPointers(), m_unlabeled.cuis}),
                                    m_request.threadCount, progress.createSubrange(0.3, 0.85));
    };
    try {
        analyzeSets(split.trainingSets);
    } catch (const NoHeldOutDocumentsError &) { // The suspects need no gold.
        analyzeSets({});
        m_analysis.evaluation.excludedTrainingDocumentCount = std::ssize(listDocuments(split.trainingSets));
    }
    scoreTestSet(split.testSets, progress.createSubrange(0.85, 1));
}

void ErrorDiagnosis::loadUnlabeledDocuments(const Project &project, const std::set<DocumentId> &hiddenIds,
                                            const AnnotatedSets &testSets, const Progress &progress)
{
    // The project may hold the texts of a gold file without their annotations.
    std::unordered_set<qint64> goldTextHashes;
    for (const AnnotatedSets *sets : {&m_gold.getSets(), &testSets}) {
        for (const Document *document : listDocuments(*sets))
            goldTextHashes.insert(computeTextHash(document->text));
    }
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    std::erase_if(summaries, [&](const DocumentSummary &summary) {
        return hiddenIds.contains(summary.id) || goldTextHashes.contains(summary.textHash);
    });
    m_unlabeled.cuis = project.loadSettings().filter.getAllowedCuis(&getModel());
    m_unlabeled.documents.resize(std::min(summaries.size(), maxUnlabeledDocumentCount));
    for (std::size_t i = 0; i < m_unlabeled.documents.size(); ++i) {
        progress.report(i, m_unlabeled.documents.size());
        const DocumentSummary &summary = summaries[i * summaries.size() / m_unlabeled.documents.size()];
        m_unlabeled.documents[i] = {.name = summary.name, .text = project.loadText(summary.id), .isComplete = false};
        m_unlabeledIds.insert(&m_unlabeled.documents[i], summary.id);
    }
}

void ErrorDiagnosis::scoreTestSet(const AnnotatedSets &testSets, const Progress &progress)
{
    const ModelPtr &baseline = m_request.baseline ? m_request.baseline : m_request.model;
    const AnnotatedSets sets = selectHeldOutDocuments(testSets, {&getModel(), baseline.get()}).sets;
    if (listDocuments(sets).empty())
        return;
    const auto analyzeModel = [&](const ModelPtr &model, int step) {
        return analyzeErrors(configureAsStored(model), sets, {}, m_request.threadCount, progress.createStep(step, 2));
    };
    const ErrorAnalysis current = analyzeModel(m_request.model, 0);
    m_testResult = {current.evaluation.getDocumentCount(), current.scores};
    if (baseline == m_request.model)
        return;
    const ErrorAnalysis previous = analyzeModel(baseline, 1);
    m_testResult.baselineScores = previous.scores.front();
    m_testResult.pairedTest = runPairedTest(previous.evaluation, current.evaluation);
}

std::optional<DocumentId> ErrorDiagnosis::findDocumentId(const Document *document) const
{
    return m_unlabeledIds.contains(document) ? m_unlabeledIds[document] : m_gold.findDocumentId(document);
}

std::set<DocumentId> ErrorDiagnosis::selectTestDocumentIds() const
{
    std::set<DocumentId> ids;
    for (const Document *document :
         listDocuments(selectHeldOutDocuments(splitOffTestSet(m_gold).testSets, {&getModel()}).sets)) {
        if (const std::optional<DocumentId> id = m_gold.findDocumentId(document))
            ids.insert(*id);
    }
    return ids;
}

} // namespace catscope
