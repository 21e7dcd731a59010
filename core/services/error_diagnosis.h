#pragma once

#include "core/diagnosis/error_analysis.h"
#include "core/evaluation/document_splits.h"
#include "core/services/annotated_data.h"
#include "core/services/model_evaluation.h"

namespace catscope {

/// Runs analyzeErrors() on the documents of `goldSets` that `policy` admits. Throws like evaluateHeldOut().
ErrorAnalysis analyzeHeldOut(const ConfiguredModel &configuredModel, const AnnotatedSets &goldSets,
                             TrainingDocumentPolicy policy, const AnnotatedSets &unlabeledSets = {},
                             int threadCount = 1, const Progress &progress = {});

/// Returns the locked documents of `gold` as the test set or, if there are none, about a fifth of its documents. These
/// are selected by a hash of the patient id, or else of the text, so adding documents moves none to the other side.
TrainTestSplit splitOffTestSet(const AnnotatedData &gold);
/// Returns the sets of `gold`, followed by its locked sets.
AnnotatedSets listAllGoldSets(const AnnotatedData &gold);

struct DiagnosisRequest {
    ModelPtr model;
    ModelPtr baseline{}; ///< If set, it is compared with `model` on the test set.
    QString goldPath{};  ///< If empty, the project's decisions are the gold.
    /// Whether to call splitOffTestSet() even if no document is locked.
    bool holdsOutTestSet = false;
    TrainingDocumentPolicy policy = TrainingDocumentPolicy::Exclude;
    int threadCount = 1;
};

/// The result on the test documents that neither the model nor the baseline was trained on.
struct TestSetResult {
    qint64 documentCount = 0;
    MatchScores scores{};
    std::optional<ConfusionScores> baselineScores{};
    PairedTest pairedTest{}; ///< The baseline against the model.
};

/// The errors and suspects of a model in a project. It owns the documents that its analysis points to. Test documents
/// are scored separately, and blind documents not at all, so the analysis reveals no link in either.
class ErrorDiagnosis {
public:
    static constexpr std::size_t maxUnlabeledDocumentCount = 10000;

    /// The unlabeled documents are those of `project` whose text is not in the gold, evenly sampled if they exceed the
    /// limit.
    ErrorDiagnosis(const Project &project, DiagnosisRequest request, const Progress &progress = {});

    const DiagnosisRequest &getRequest() const { return m_request; }
    const Model &getModel() const { return *m_request.model; }
    const ErrorAnalysis &getAnalysis() const { return m_analysis; }
    const TestSetResult &getTestResult() const { return m_testResult; }
    /// What was skipped or rewritten while the gold was read.
    QStringList getGoldMessages() const { return m_gold.getValidationErrors() + m_gold.getResolutionMessages(); }
    /// Returns std::nullopt for a document of the gold file.
    std::optional<DocumentId> findDocumentId(const Document *document) const;
    /// Returns the project's documents that splitOffTestSet() selects, without those that the model was trained on.
    std::set<DocumentId> selectTestDocumentIds() const;

private:
    void loadUnlabeledDocuments(const Project &project, const std::set<DocumentId> &hiddenIds,
                                const AnnotatedSets &testSets, const Progress &progress);
    void scoreTestSet(const AnnotatedSets &testSets, const Progress &progress);

    DiagnosisRequest m_request;
    AnnotatedData m_gold;
    Collection m_unlabeled;
    QHash<const Document *, DocumentId> m_unlabeledIds;
    ErrorAnalysis m_analysis;
    TestSetResult m_testResult;
};

} // namespace catscope
