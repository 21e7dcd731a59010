#pragma once

#include "core/base/progress.h"
#include "core/corpus/document.h"
#include "core/linking/annotator.h"
#include "core/math/random.h"
#include "core/model/added_names.h"
#include "core/training/supported_context.h"
#include "core/training/training_document.h"
#include "core/training/word_sampler.h"

#include <set>

namespace catscope {

struct TrainingOptions {
    int epochCount = 1;
    quint64 seed = 0;
    bool resetsCounts = false; ///< Resets the concepts' training counts to 100, which restores their learning rate.
    /// A positive example is also a negative one for the name's other concepts.
    bool penalizesCompetingConcepts = false;
    bool trainsOnFalsePositives = false;       ///< Entities predicted at unannotated spans are negative examples.
    bool usesFilters = true;                   ///< Applies the CUI filters of the pack and of the collection.
    bool retrainsLearnedDecisions = false;     ///< Also trains on decisions that the model was already trained on.
    std::optional<double> negativeProbability; ///< Overrides the pack's negative sampling probability.
    /// Keys of the feature groups that the combined linker omits, for ablation.
    QStringList excludedFeatureGroups{};
    /// The documents hold no patient data, so no word is redacted and no statistic needs five documents.
    bool isPublicCorpus = false;
};

struct TrainingReport {
    qint64 documentCount = 0;
    qint64 positiveCount = 0;
    qint64 negativeCount = 0;
    qint64 unlinkedNameCount = 0;
    qint64 alreadyLearnedCount = 0;
    qint64 filteredCount = 0;
    qint64 unusableCount = 0; ///< Spans with no token or no valid name, or whose CUI is -1 or composite.

    bool hasTrainedLinker = false;
    QStringList addedCuis{};
    std::vector<AddedName> addedNames{}; ///< These are document text.

    bool hasUpdates() const { return hasTrainedLinker || positiveCount + negativeCount + unlinkedNameCount > 0; }
    /// Contains counts only, so it may be written to the model card.
    QString formatSummary() const;
};

/// Trains a draft model with MedCAT's update rule. Type vectors are trained too if its linker is two-step. It
/// redacts each document before it trains on it, and takes its context vectors from SupportedContextVectors.
class Trainer {
public:
    Trainer(ModelEditor &editor, const TrainingOptions &options);
    Q_DISABLE_COPY_MOVE(Trainer)
    ~Trainer() = default;

    /// Restricts further training to `cuis`, in addition to the pack's filter. An empty list allows all.
    void setAllowedCuis(const QStringList &cuis) { m_allowedCuis = {cuis.begin(), cuis.end()}; }

    /// Self-supervised training on the unambiguous names in the text.
    void trainOnText(std::string_view text) { trainOnUnlabeledDocument({.text = std::string(text)}); }
    void trainOnUnlabeledDocument(const Document &document);
    /// `text` must come from getPreparer().
    void trainOnRedactedText(std::string_view text, SourceId source);

    /// Supervised training for all epochs. A non-empty `allowedCuis` restricts the concepts.
    void trainOnAnnotatedDocuments(std::span<const Document *const> documents, const QStringList &allowedCuis,
                                   const Progress &progress = {});

    /// Like trainOnAnnotatedDocuments(), for the results of a DocumentPreparer.
    void trainOnPreparedDocuments(std::span<const TrainingDocument> documents, const QStringList &allowedCuis,
                                  const Progress &progress = {});

    DocumentPreparer &getPreparer();
    const TrainingReport &getReport() const { return m_report; }

private:
    struct DocumentExamples {
        const Document *document = nullptr;
        SourceId source = 0;
        std::vector<const Annotation *> decisions;
    };

    std::vector<DocumentExamples> collectExamples(std::span<const TrainingDocument> documents);
    void countContextWords(std::span<const TrainingDocument> documents, const Progress &progress);
    bool isAllowed(const QString &cui) const;
    void resetCounts(const DocumentExamples &examples);
    void unlinkTerminatedNames(const DocumentExamples &examples);
    void trainOnAnnotation(const Annotation &decision);
    ConceptId addConcept(const QString &cui);
    NameId addName(ConceptId id, const PreparedName &name);
    void trainOnFalsePositives(const Document &document);
    std::set<ConceptId> findCompetingConcepts(ConceptId id, std::span<const NameId> names) const;

    const ContextVectors &computeContext(ConceptId id, Span mentionTokens);
    void applyPositiveUpdate(ConceptId id, Span mentionTokens, NameId name, double typeRateFactor);
    void applyNegativeUpdate(ConceptId id, Span mentionTokens, const std::vector<NameId> &names);
    void sampleNegatives(ConceptId id, double rateFactor);
    std::vector<ConceptId> ensureTypeEntries(ConceptId id);
    double computeLearningRate(ConceptId id) const;
    void updateVectors(ConceptId id, const TrainingView &contextVectors, double rate, bool isNegative);

    ModelEditor &m_editor;
    const Model &m_model;
    TrainingOptions m_options;
    QSet<QString> m_allowedCuis;
    QSet<QString> m_packAllowedCuis;
    QSet<QString> m_packExcludedCuis;
    TokenStream m_tokens;
    TokenStream m_nameTokens;
    NameDetector m_detector;
    SupportedContextVectors m_context;
    SourceId m_source = 0; ///< Of the text in `m_tokens`.
    std::optional<Annotator> m_annotator;
    std::optional<DocumentPreparer> m_preparer;
    Random m_random;
    std::optional<WordSampler> m_sampler;
    std::vector<WeightedVector> m_terms;
    std::vector<float> m_negativeVectors;
    TrainingReport m_report;
};

} // namespace catscope
