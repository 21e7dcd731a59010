#include "core/linkers/combined/combined_linker_training.h"

#include "core/linkers/combined/combined_linker.h"
#include "core/linkers/combined/default_ranker.h"
#include "core/linkers/combined/legacy_statistics.h"
#include "core/linkers/combined/ranker_training.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/combined/statistics_accumulation.h"

#include <set>

namespace catscope::ranking {
namespace {

/// Generates the mention candidates of one document at a time.
struct CandidatePipeline {
    CandidatePipeline(const Model &model, const CorpusStatistics &statistics, const Ranker &ranker)
        : tokens(model), detector(tokens), generator(tokens, statistics)
    {
        generator.configureForFeatureGroups(ranker.featureGroups);
    }

    void processDocument(const LabeledDocument &labeledDocument, bool needsCandidates = true)
    {
        tokens.tokenize(labeledDocument.document.text);
        needsCandidates ? generator.generateCandidates(detector.detectMentions()) : generator.readWords();
    }

    TokenStream tokens;
    NameDetector detector;
    CandidateGenerator generator;
};

class CombinedLinkerTrainer {
public:
    /// `baseModel` must not have been trained on the annotations yet.
    CombinedLinkerTrainer(const Model &baseModel, std::span<const PreparedSet> annotatedSets,
                          const TrainingOptions &options)
        : m_baseModel(baseModel), m_annotatedSets(annotatedSets), m_options(options),
          m_ranker(createInitialRanker(selectFeatureGroups(baseModel, options.excludedFeatureGroups)))
    {
        if (!hasPreviousState())
            return;
        const auto previousState = CombinedLinkerModel::loadFromModel(baseModel);
        const Ranker &previousRanker = previousState->ranker;
        if (std::ranges::mismatch(previousRanker.featureGroups, m_ranker.featureGroups).in1 !=
            previousRanker.featureGroups.end()) {
            if (!options.excludedFeatureGroups.isEmpty())
                throw Error(Tr::tr("This model’s combined linker was fitted with other kinds of evidence. To leave "
                                   "these out, start from a model that has none."));
            m_ranker = Ranker(previousRanker.featureGroups);
        }
        m_hasNewFeatureGroups = previousRanker.featureGroups != m_ranker.featureGroups;
        // Feature groups that have become available since, such as the encoder's, start with their initial weights.
        m_previousStatistics = previousState->hasRecoverableCounters
                                   ? removeRecoverableCounters(baseModel, *previousState)
                                   : previousState->statistics;
        m_legacyState = previousState->hasRecoverableCounters ? previousState : nullptr;
        m_ranker.bias = previousRanker.bias;
        m_ranker.predatesMatchFeatures = previousRanker.predatesMatchFeatures;
        m_ranker.trees = previousRanker.trees;
        m_ranker.exampleCount = previousRanker.exampleCount;
        std::ranges::copy(previousRanker.weights, m_ranker.weights.begin());
    }

    /// Returns `std::nullopt` if there is no new document.
    std::optional<CombinedTrainingResult> trainLinker(std::vector<LabeledDocument> labeledDocuments,
                                                      const Model &trainedModel, const Progress &progress)
    {
        for (const LabeledDocument &labeledDocument : labeledDocuments)
            migrateDocumentCounters(labeledDocument);
        std::erase_if(labeledDocuments, [this](const LabeledDocument &labeledDocument) {
            return m_previousStatistics
                       .getFrequency(CounterKind::DocumentWithDecisions, labeledDocument.computeDecisionsHash())
                       .totalCount > 0;
        });
        m_documents = std::move(labeledDocuments);
        if (m_documents.empty() && !m_hasNewFeatureGroups && hasPreviousState())
            return std::nullopt;
        if (m_previousStatistics.meanVector.isEmpty())
            computeMeanVector();
        m_profile = m_previousStatistics.profile;
        m_spanMatching = selectSpanMatching(m_documents);
        findTrainedNames();
        for (HashKey fold = 0; fold < foldCount; ++fold)
            addFoldExamples(fold, progress.createSubrange(0.1 * double(fold), 0.1 * double(fold + 1)));
        trainRanker(m_ranker, m_examples, m_options.seed, progress.createSubrange(0.5, 0.9));
        return CombinedTrainingResult{
            CombinedLinkerModel::serialize(computeStatistics(trainedModel, foldCount, progress.createSubrange(0.9, 1)),
                                           m_ranker),
            findBestThreshold(m_ranker, m_examples)};
    }

private:
    static constexpr HashKey foldCount = 5;

    bool hasPreviousState() const { return m_baseModel.findLinkerState(getLinkerName(combinedLinkerId)) != nullptr; }
    HashKey computeFold(quint64 documentId) const { return combineHashes(documentId, m_options.seed) % foldCount; }

    /// If the legacy state was trained on the document, records that under the document's current keys.
    void migrateDocumentCounters(const LabeledDocument &labeledDocument)
    {
        const auto migrateCounter = [this](CounterKind kind, HashKey legacyKey, HashKey key) {
            if (m_legacyState && m_legacyState->statistics.getFrequency(kind, legacyKey).totalCount > 0)
                m_previousStatistics.addCount(kind, key);
        };
        migrateCounter(CounterKind::DocumentText, labeledDocument.textHash, labeledDocument.id);
        migrateCounter(CounterKind::DocumentWithDecisions, labeledDocument.computeLegacyDecisionsHash(),
                       labeledDocument.computeDecisionsHash());
    }

    void computeMeanVector()
    {
        std::vector<float> sum(m_baseModel.getDimensionCount());
        std::vector<double> total(sum.size());
        m_previousStatistics.meanVector.resize(std::ssize(sum));
        CandidatePipeline pipeline(m_baseModel, m_previousStatistics, m_ranker);
        double weight = 0;
        for (const LabeledDocument &labeledDocument : m_documents) {
            pipeline.processDocument(labeledDocument, false);
            weight += pipeline.generator.getWords().accumulateVectors(sum);
            std::ranges::transform(total, sum, total.begin(), std::plus());
            std::ranges::fill(sum, 0);
        }
        std::ranges::transform(total, m_previousStatistics.meanVector.begin(),
                               [weight](double value) { return weight > 0 ? float(value / weight) : 0; });
    }

    void findTrainedNames()
    {
        TokenStream tokens(m_baseModel);
        for (const LabeledDocument &labeledDocument : m_documents) {
            const OffsetMap text(labeledDocument.document.text);
            for (const Annotation &annotation : labeledDocument.document.annotations) {
                if (labeledDocument.isWeaklyLabeled || !isGoldAnnotation(annotation))
                    continue;
                for (const NameId name : tokens.findKnownNames(text.slice(annotation.span))) {
                    const auto [entry, isNew] = m_sourceFoldByName.try_emplace(
                        {name, m_baseModel.findConcept(annotation.cui)}, computeFold(labeledDocument.id));
                    if (!labeledDocument.isInTrainingSet || entry->second != computeFold(labeledDocument.id))
                        entry->second = foldCount;
                }
            }
        }
    }

    /// Removes the names that the pack may contain only because it was trained on `fold`.
    void removeNamesFromFold(HashKey fold, ModelEditor &editor) const
    {
        // Training adds no primary names, but a pack that was built from the annotations got its primary names from
        // them too.
        const bool isBuiltFromAnnotations = 2 * m_sourceFoldByName.size() > m_baseModel.getTables().candidates.size();
        for (const auto &[nameAndConcept, sourceFold] : m_sourceFoldByName) {
            const auto [name, id] = nameAndConcept;
            const auto candidates = editor.getWorkingCopy().getCandidates(name);
            const auto candidate = std::ranges::find(candidates, id, &Candidate::conceptId);
            if (sourceFold != fold || candidate == candidates.end() ||
                (candidate->status != NameStatus::Automatic && !isBuiltFromAnnotations))
                continue;
            const Candidate otherCandidate = candidates[candidate == candidates.begin() ? candidates.size() - 1 : 0];
            editor.removeName(id, name);
            editor.setNameStatus(otherCandidate.conceptId, name, otherCandidate.status);
        }
    }

    /// Returns the statistics of all documents outside `fold`.
    CorpusStatistics computeStatistics(const Model &model, HashKey fold, const Progress &progress) const
    {
        CorpusStatistics statistics = m_previousStatistics;
        statistics.profile = m_profile;
        // Candidate generation depends on which spellings and concepts were annotated, so a first pass counts those.
        CorpusStatistics surfaceStatistics = statistics;
        CandidatePipeline pipeline(model, surfaceStatistics, m_ranker);
        ContextStatisticsCollector contextCollector(model, statistics,
                                                    m_options.isPublicCorpus ? 1 : minSupportDocumentCount);
        for (const bool isCountingPass : {false, true}) {
            for (const LabeledDocument &labeledDocument : m_documents) {
                progress.createSubrange(isCountingPass ? 0.5 : 0.3, isCountingPass ? 1 : 0.5)
                    .report(&labeledDocument - m_documents.data(), m_documents.size());
                if (computeFold(labeledDocument.id) == fold || (!isCountingPass && labeledDocument.isWeaklyLabeled))
                    continue;
                pipeline.processDocument(labeledDocument, isCountingPass && !labeledDocument.isWeaklyLabeled);
                accumulateSurfaceCounts(isCountingPass ? statistics : surfaceStatistics, labeledDocument,
                                        pipeline.generator);
                if (!isCountingPass)
                    continue;
                accumulateStatistics(statistics, contextCollector, labeledDocument, pipeline.generator, m_spanMatching);
                statistics.addCount(CounterKind::DocumentText, labeledDocument.id);
                statistics.addCount(CounterKind::DocumentWithDecisions, labeledDocument.computeDecisionsHash());
            }
        }
        contextCollector.storeSupportedStatistics();
        return statistics;
    }

    /// Extracts the features of the documents in `fold` with a model and statistics that exclude them.
    void addFoldExamples(HashKey fold, const Progress &progress)
    {
        ModelEditor editor(m_baseModel);
        removeNamesFromFold(fold, editor);
        Trainer trainer(editor, m_options);
        for (const PreparedSet &set : m_annotatedSets) {
            std::vector<TrainingDocument> documents;
            std::ranges::copy_if(set.documents, std::back_inserter(documents),
                                 [&](const TrainingDocument &document) { return computeFold(document.id) != fold; });
            trainer.trainOnPreparedDocuments(documents, set.allowedCuis, progress.createCancelOnly());
        }
        const CorpusStatistics statistics =
            computeStatistics(editor.getWorkingCopy(), fold, progress.createSubrange(0, 0.7));
        CandidatePipeline pipeline(editor.getWorkingCopy(), statistics, m_ranker);
        FeatureExtractor extractor(pipeline.generator, m_ranker.featureGroups);
        WeakLabeler labeler(editor.getWorkingCopy());
        Random random(m_options.seed + fold);

        // Annotated examples are added before augmented ones, so they have priority within the size limit.
        constexpr std::size_t maxRowCount = 250000;
        const std::size_t maxValueCount =
            m_examples.rows.size() + maxRowCount / foldCount * extractor.getFeatureCount();
        for (const bool isAugmented : {false, true}) {
            for (const LabeledDocument &labeledDocument : m_documents) {
                progress.throwIfCanceled();
                if (computeFold(labeledDocument.id) != fold ||
                    m_previousStatistics.getFrequency(CounterKind::DocumentText, labeledDocument.id).totalCount > 0 ||
                    m_examples.rows.size() > maxValueCount)
                    continue;
                if (!isAugmented && !labeledDocument.isWeaklyLabeled)
                    addExamples(labeledDocument, pipeline, extractor);
                else if (const auto augmentedDocument =
                             isAugmented ? labeler.augmentWithAmbiguousNames(labeledDocument, random) : std::nullopt)
                    addExamples(*augmentedDocument, pipeline, extractor);
            }
        }
    }

    /// removeNamesFromFold() removed such names wherever they are correct, so their incorrect occurrences must be
    /// skipped too.
    static bool isPossiblyMemorized(const MentionCandidate &mention, const CorpusStatistics &statistics)
    {
        return std::ranges::any_of(mention.candidates, [&](const ConceptCandidate &candidate) {
            const HashKey surface =
                candidate.abbreviationMatch == AbbreviationMatch::NotDefined ? mention.surface : mention.longForm;
            return candidate.matchType == MatchType::Exact && candidate.status == NameStatus::Automatic &&
                   statistics.getFrequency(CounterKind::SurfaceAsConcept, combineHashes(surface, candidate.cuiHash))
                           .totalCount == 0;
        });
    }

    void addExamples(const LabeledDocument &labeledDocument, CandidatePipeline &pipeline, FeatureExtractor &extractor)
    {
        pipeline.processDocument(labeledDocument);
        const std::span<const float> rows = extractor.extractFeatures(nullptr, &labeledDocument);
        if (labeledDocument.isFullyAnnotated)
            m_profile.addDocument(pipeline.generator.getWords());
        m_examples.goldAnnotationCount +=
            labeledDocument.isFullyAnnotated
                ? std::size_t(std::ranges::count_if(labeledDocument.document.annotations, isGoldAnnotation))
                : 0;
        const GoldLabels goldLabels(labeledDocument, pipeline.tokens.getModel(), m_spanMatching);
        std::set<ConceptId> matchedConcepts;
        for (const MentionCandidate &mention : pipeline.generator.getMentions()) {
            const std::optional<int> goldIndex =
                goldLabels.findGoldCandidate(mention, pipeline.tokens.toCharacterSpan(mention.tokenSpan));
            if (!goldIndex || (labeledDocument.isAugmented && *goldIndex < 0) ||
                (labeledDocument.isInTrainingSet && !labeledDocument.isWeaklyLabeled &&
                 isPossiblyMemorized(mention, pipeline.generator.getStatistics())))
                continue;
            // Several candidates can overlap one annotation. Each counts as one, so that recall stays below 1.
            if (m_spanMatching == SpanMatching::Overlap && labeledDocument.isFullyAnnotated && *goldIndex >= 0 &&
                !matchedConcepts.insert(mention.candidates[*goldIndex].conceptId).second)
                ++m_examples.goldAnnotationCount;
            m_examples.groups.push_back(
                {m_examples.rows.size() / extractor.getFeatureCount(), std::size_t(mention.candidates.size()),
                 *goldIndex, !labeledDocument.isAugmented, labeledDocument.id, labeledDocument.isFullyAnnotated});
            const float *value = &rows[mention.firstRow * extractor.getFeatureCount()];
            for (qsizetype candidateIndex = 0; candidateIndex < mention.candidates.size(); ++candidateIndex) {
                for (const FeatureGroup *featureGroup : m_ranker.featureGroups) {
                    for (const FeatureSpec &feature : featureGroup->features) {
                        m_examples.rows.push_back(feature.isFromPack && labeledDocument.isInTrainingSet ? missingValue
                                                                                                        : *value);
                        ++value;
                    }
                }
            }
        }
    }

    const Model &m_baseModel;
    std::span<const PreparedSet> m_annotatedSets;
    const TrainingOptions &m_options;
    CorpusStatistics m_previousStatistics;
    std::shared_ptr<const CombinedLinkerModel> m_legacyState; ///< The previous state, if it has format 1.
    Ranker m_ranker;
    std::vector<LabeledDocument> m_documents;
    /// `foldCount` unless it is annotated in one fold only, in documents that the pack was trained on.
    std::map<std::pair<NameId, ConceptId>, HashKey> m_sourceFoldByName;
    RankingExamples m_examples;
    CorpusProfile m_profile;
    SpanMatching m_spanMatching = SpanMatching::Exact;
    bool m_hasNewFeatureGroups = false;
};

} // namespace

std::optional<CombinedTrainingResult> trainCombinedLinker(const Model &baseModel, const Model &trainedModel,
                                                          std::span<const PreparedSet> annotatedSets,
                                                          std::vector<LabeledDocument> labeledDocuments,
                                                          const TrainingOptions &options, const Progress &progress)
{
    return CombinedLinkerTrainer(baseModel, annotatedSets, options)
        .trainLinker(std::move(labeledDocuments), trainedModel, progress);
}

} // namespace catscope::ranking
