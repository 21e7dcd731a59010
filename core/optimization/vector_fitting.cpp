#include "core/optimization/vector_fitting.h"

#include "core/linking/frequency_boost.h"
#include "core/math/vectors.h"
#include "core/optimization/judged_mentions.h"
#include "core/optimization/linking_objective.h"
#include "core/privacy/text_words.h"
#include "core/text/unicode.h"
#include "core/training/supported_context.h"
#include "core/training/type_vectors.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace catscope {
namespace {

bool isLinkedByContext(const Model &model, NameId name)
{
    const auto candidates = model.getCandidates(name);
    return candidates.size() > 1 || (candidates.size() == 1 && (requiresDisambiguation(candidates.front().status) ||
                                                                unicode::countCodePoints(model.getName(name)) <
                                                                    model.getConfig().disambiguationLengthLimit));
}

Eigen::VectorXf sumUnitWindowVectors(const Model &model, const TrainingView &training)
{
    const std::vector<ContextWindow> &windows = model.getConfig().windows;
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(Eigen::Index(model.getDimensionCount()));
    for (std::size_t window = 0; window < windows.size(); ++window) {
        if (training.hasWindow(window))
            sum += float(windows[window].weight) *
                   mapVector(training.vectors, model.getDimensionCount(), window).normalized();
    }
    if (!sum.allFinite())
        sum.setZero();
    return sum;
}

Eigen::VectorXf computeNameVector(const Model &model, ConceptId id)
{
    constexpr std::size_t minWordLength = 4;
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(Eigen::Index(model.getDimensionCount()));
    // Sorted, because a sum of floats depends on its order.
    std::set<WordId> words;
    for (const NameId name : model.getConceptNames(id)) {
        forEachTextWord(model.getName(name), [&](std::string_view word, Span) {
            if (word.size() >= minWordLength)
                words.insert(model.findWord(word));
        });
    }
    words.erase(noId);
    for (const WordId word : words)
        sum += mapVector(model.getWordVector(word), model.getDimensionCount()).normalized();
    return sum.normalized();
}

/// Removes the labels of `augmented` that are not the initials of a mention of their concept in `source`. Other names
/// were substituted at random, so they would distort how often a name has each meaning.
void removeRandomSubstitutions(Document &augmented, const Document &source)
{
    std::set<std::pair<QString, std::string>> initialsByCui;
    const OffsetMap sourceText(source.text);
    for (const Annotation &annotation : source.annotations) {
        std::string initials;
        forEachTextWord(sourceText.slice(annotation.span),
                        [&](std::string_view word, Span) { initials += unicode::toLowerCase(word).front(); });
        initialsByCui.emplace(annotation.cui, initials);
    }
    const OffsetMap text(augmented.text);
    std::erase_if(augmented.annotations, [&](const Annotation &annotation) {
        return !initialsByCui.contains({annotation.cui, unicode::toLowerCase(text.slice(annotation.span))});
    });
}

/// Returns copies of the annotated documents in which mentions are replaced by their initials, if those are ambiguous.
ExampleSets createAugmentedSets(const Model &model, const ExampleSets &sets, const Progress &progress)
{
    WeakLabeler labeler(model);
    Random random(0);
    ExampleSets augmentedSets;
    for (const ExampleSet &set : sets) {
        if (set.isDistilled)
            continue;
        augmentedSets.push_back({{}, set.allowedCuis});
        for (const ExampleDocument &example : set.documents) {
            progress.throwIfCanceled();
            std::optional<LabeledDocument> augmented = labeler.augmentWithAmbiguousNames(example.labeled, random);
            if (!augmented)
                continue;
            removeRandomSubstitutions(augmented->document, example.labeled.document);
            augmented->document.isComplete = false;
            augmented->sourceId = example.labeled.sourceId;
            if (!augmented->document.annotations.empty())
                augmentedSets.back().documents.push_back({std::move(*augmented)});
        }
    }
    return augmentedSets;
}

std::vector<JudgedDocument> judgeAmbiguousMentions(const Model &model, const ExampleSets &sets,
                                                   const Progress &progress)
{
    std::vector<JudgedDocument> documents = judgeMentions(model, sets, progress);
    for (JudgedDocument &document : documents)
        std::erase_if(document.mentions,
                      [&](const JudgedMention &mention) { return !isLinkedByContext(model, mention.name); });
    std::erase_if(documents, [](const JudgedDocument &document) { return document.mentions.empty(); });
    return documents;
}

constexpr double weightTolerance = 1e-6;

/// Whether no other candidate, nor the spurious mentions, have more weight in `evidence` minus `excludedEvidence`.
/// Without any weight, `candidate` keeps its status.
bool isMostFrequentMeaning(const Candidate &candidate, const NameEvidence &evidence,
                           const NameEvidence &excludedEvidence)
{
    const auto getWeight = [&](ConceptId id) { return evidence.getWeight(id) - excludedEvidence.getWeight(id); };
    if (evidence.totalWeight - excludedEvidence.totalWeight < weightTolerance)
        return isPrimary(candidate.status);
    return std::ranges::all_of(evidence.weightsByConcept, [&](const auto &entry) {
        return getWeight(entry.first) < getWeight(candidate.conceptId) + weightTolerance;
    });
}

class VectorFitter {
public:
    VectorFitter(ModelEditor &editor, const Model &baseModel, NameEvidenceMap evidence)
        : m_editor(editor), m_model(editor.getWorkingCopy()), m_baseModel(baseModel), m_evidence(std::move(evidence))
    {
    }

    LinkingProblem createProblem(std::span<const JudgedDocument> documents, bool isPublicCorpus,
                                 const Progress &progress)
    {
        TokenStream tokens(m_model);
        SupportedContextVectors context(tokens, isPublicCorpus);
        for (const JudgedDocument &document : documents) {
            progress.throwIfCanceled();
            tokens.tokenize(document.labeled->document.text);
            for (const JudgedMention &mention : document.mentions)
                context.countContextWords(mention.tokenSpan, getSupportCui(mention), document.labeled->sourceId);
        }
        LinkingProblem problem{.typeCount = int(m_model.getTypes().size())};
        for (const JudgedDocument &document : documents) {
            progress.report(&document - documents.data(), documents.size());
            tokens.tokenize(document.labeled->document.text);
            // A future annotated document will not have contributed to the statuses. A distilled one has.
            NameEvidenceMap ownEvidence = sumNameEvidence(std::span(&document, document.isDistilled ? 0 : 1));
            for (const JudgedMention &mention : document.mentions) {
                LinkingExample &example = problem.examples.emplace_back(
                    createExample(mention, ownEvidence[mention.name], document.labeled->isInTrainingSet, problem));
                example.allowsNoLink = !document.labeled->isAugmented;
                example.context = sumUnitWindowVectors(
                    m_model,
                    context.computeVectors(mention.tokenSpan, getSupportCui(mention), document.labeled->sourceId)
                        .getVectors());
            }
            problem.isPreviousWeightFixed |= document.labeled->isInTrainingSet;
        }
        return problem;
    }

    void storeStatuses()
    {
        for (const auto &[name, evidence] : m_evidence) {
            const auto currentCandidates = m_model.getCandidates(name);
            for (const Candidate &candidate : std::vector(currentCandidates.begin(), currentCandidates.end())) {
                if (const bool isMostFrequent = isMostFrequentMeaning(candidate, evidence, {});
                    isMostFrequent != isPrimary(candidate.status))
                    m_editor.setNameStatus(candidate.conceptId, name,
                                           isMostFrequent ? NameStatus::PrimaryAmbiguous : NameStatus::Ambiguous);
            }
        }
    }

    /// Trained concepts outside the examples are rewritten too, because all scores must be on one scale.
    void storeVectors(const LinkingObjective &objective, const Progress &progress)
    {
        for (ConceptId id = 0; id < m_model.getConceptIdLimit(); ++id) {
            progress.report(id, m_model.getConceptIdLimit());
            const int conceptIndex = m_conceptIndices.value(id, -1);
            if (conceptIndex >= 0 || (m_model.getTraining(id).windowMask != 0 &&
                                      std::ranges::any_of(m_model.getConceptNames(id), [this](NameId name) {
                                          return isLinkedByContext(m_model, name);
                                      })))
                storeVector(id, objective.computeConceptVector(computeFeatures(id), conceptIndex));
        }
        deriveTypeVectors(m_editor, progress.createCancelOnly()); // For the counts.
        for (TypeId type = 0; type < m_model.getTypes().size(); ++type) {
            if (m_model.getTypes()[type].isRemoved)
                continue;
            storeVector(m_editor.addTypeEntry(type), objective.computeTypeVector(int(type)));
            m_editor.setTypeDerived(type, false);
        }
    }

private:
    std::string_view getSupportCui(const JudgedMention &mention) const
    {
        return m_model.getCui(mention.goldConcept != noId ? mention.goldConcept
                                                          : m_model.getCandidates(mention.name).front().conceptId);
    }

    std::int64_t getFittedCount(ConceptId id) const
    {
        return std::max<std::int64_t>(m_model.getTraining(id).trainCount, 1);
    }

    ConceptFeatures computeFeatures(ConceptId id) const
    {
        const auto types = m_model.getConceptTypes(id);
        const TrainingView previous =
            id < m_baseModel.getConceptIdLimit() ? m_baseModel.getTraining(id) : TrainingView();
        return {sumUnitWindowVectors(m_model, previous), computeNameVector(m_model, id),
                types.empty() ? -1 : int(types.front())};
    }

    LinkingExample createExample(const JudgedMention &mention, const NameEvidence &ownEvidence, bool isInTrainingSet,
                                 LinkingProblem &problem)
    {
        const NameEvidence &evidence = m_evidence.at(mention.name);
        // The pack may have the gold candidate only because it was trained on this document. Such an example would
        // suggest that the other candidates' evidence counts against them.
        const bool usesStatuses =
            !isInTrainingSet || mention.goldConcept == noId ||
            evidence.getWeight(mention.goldConcept) - ownEvidence.getWeight(mention.goldConcept) > weightTolerance;
        const auto candidates = m_model.getCandidates(mention.name);
        std::int64_t minCount = std::numeric_limits<std::int64_t>::max();
        for (const Candidate &candidate : candidates)
            minCount = std::min(minCount, getFittedCount(candidate.conceptId));
        LinkingExample example{.weight = float(mention.weight)};
        for (const Candidate &candidate : candidates) {
            if (!m_conceptIndices.contains(candidate.conceptId)) {
                m_conceptIndices.insert(candidate.conceptId, int(problem.concepts.size()));
                problem.concepts.push_back(computeFeatures(candidate.conceptId));
            }
            if (candidate.conceptId == mention.goldConcept)
                example.goldIndex = int(example.candidates.size());
            example.candidates.push_back({m_conceptIndices.value(candidate.conceptId),
                                          usesStatuses && isMostFrequentMeaning(candidate, evidence, ownEvidence),
                                          float(computeLogCountRatio(getFittedCount(candidate.conceptId), minCount))});
        }
        return example;
    }

    void storeVector(ConceptId id, const Eigen::VectorXf &vector)
    {
        TrainingRecord &record = m_editor.getMutableTraining(id);
        record.trainCount = std::max<std::int64_t>(record.trainCount, 1);
        for (std::size_t window = 0; window < m_model.getConfig().windows.size(); ++window) {
            mapMutableVector(record.vectors.data(), m_model.getDimensionCount(), window) = vector;
            record.windowMask |= 1U << window;
        }
    }

    ModelEditor &m_editor;
    const Model &m_model;
    const Model &m_baseModel;
    NameEvidenceMap m_evidence;
    QHash<ConceptId, int> m_conceptIndices;
};

void storeScoringSettings(ModelEditor &editor, const LinkingObjective &objective)
{
    const auto roundBoost = [](double boost) { return std::round(std::min(boost, 5.0) * 100) / 100; };
    editor.setSetting("prefer_primary_name", roundBoost(objective.getPrimaryNameBoost()));
    editor.setSetting("prefer_frequent_concepts", roundBoost(objective.getFrequencyBoost()));
    // The fit assumes MedCAT's defaults for these.
    const ModelConfig &config = editor.getWorkingCopy().getConfig();
    if (config.dynamicThreshold)
        editor.setSetting("similarity_threshold_type", "static");
    if (config.alwaysCalculateSimilarity)
        editor.setSetting("always_calculate_similarity", false);
    if (config.trainCountThreshold > 1)
        editor.setSetting("train_count_threshold", 1);
}

} // namespace

std::optional<double> fitContextVectors(ModelEditor &editor, const Model &baseModel, const ExampleSets &sets,
                                        bool isPublicCorpus, const Progress &progress)
{
    constexpr std::size_t minDocumentCount = 10;
    const Model &model = editor.getWorkingCopy();
    if (model.getDimensionCount() < 2 || model.getConfig().windows.empty())
        return std::nullopt;
    std::vector<JudgedDocument> documents = judgeAmbiguousMentions(model, sets, progress.createSubrange(0, 0.2));
    if (documents.size() < minDocumentCount)
        return std::nullopt;
    const ExampleSets augmentedSets = createAugmentedSets(model, sets, progress);
    std::ranges::move(judgeAmbiguousMentions(model, augmentedSets, progress.createSubrange(0.2, 0.4)),
                      std::back_inserter(documents));

    VectorFitter fitter(editor, baseModel, sumNameEvidence(documents));
    LinkingObjective objective(fitter.createProblem(documents, isPublicCorpus, progress.createSubrange(0.4, 0.5)));
    objective.minimize(progress.createSubrange(0.5, 0.9));
    fitter.storeStatuses();
    fitter.storeVectors(objective, progress.createSubrange(0.9, 1));
    storeScoringSettings(editor, objective);
    return LinkingObjective::neutralThreshold;
}

} // namespace catscope
