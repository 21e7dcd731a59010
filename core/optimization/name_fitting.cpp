#include "core/optimization/name_fitting.h"

#include "core/training/trainer.h"

#include <algorithm>

namespace catscope {
namespace {

void addDistilledNames(ModelEditor &editor, const ExampleSet &set, QSet<NameId> &addedNames)
{
    const Model &model = editor.getWorkingCopy();
    TokenStream tokens(model);
    QSet<QString> visitedLabels;
    for (const ExampleDocument &example : set.documents) {
        const OffsetMap text(example.labeled.document.text);
        for (const Annotation &annotation : example.labeled.document.annotations) {
            const ConceptId id = model.findConcept(annotation.cui);
            const QString label = annotation.cui + '\n' + toQString(text.slice(annotation.span));
            if (!isGoldAnnotation(annotation) || id == noId || visitedLabels.contains(label))
                continue;
            visitedLabels.insert(label);
            for (const PreparedName &form : tokens.prepareNames(text.slice(annotation.span))) {
                const std::size_t previousNameCount = model.getConceptNames(id).size();
                const NameId name = editor.addName(id, form, NameStatus::Automatic);
                if (model.getConceptNames(id).size() > previousNameCount)
                    addedNames.insert(name);
            }
        }
    }
}

bool isAbbreviation(const NameEvidence &evidence)
{
    return evidence.uppercaseWeight > evidence.totalWeight / 2;
}

/// Estimates the fraction of a name's future mentions that are correct.
class PrecisionEstimator {
public:
    PrecisionEstimator(const Model &model, const NameEvidenceMap &evidenceByName) : m_model(model)
    {
        for (const auto &[name, evidence] : evidenceByName) {
            if (isAbbreviation(evidence))
                continue;
            auto &[precisionSum, nameCount] = m_sumsByType[getType(name)];
            precisionSum += evidence.getCorrectWeight() / evidence.totalWeight;
            ++nameCount;
        }
    }

    /// The prior is the mean precision of the names of the same semantic type. So one missing annotation removes no
    /// name of a type that is usually annotated.
    double estimatePrecision(NameId name, const NameEvidence &evidence) const
    {
        constexpr double abbreviationPrior = 0.3;
        constexpr double priorWeight = 1.5;
        constexpr double defaultPrior = 0.75;
        constexpr double defaultPriorNameCount = 10;
        if (isAbbreviation(evidence))
            return (evidence.getCorrectWeight() + abbreviationPrior) / (evidence.totalWeight + 1);
        const auto [precisionSum, nameCount] = m_sumsByType.value(getType(name));
        const double prior =
            (precisionSum + defaultPrior * defaultPriorNameCount) / (nameCount + defaultPriorNameCount);
        return (evidence.getCorrectWeight() + priorWeight * prior) / (evidence.totalWeight + priorWeight);
    }

private:
    TypeId getType(NameId name) const
    {
        const auto types = m_model.getConceptTypes(m_model.getCandidates(name).front().conceptId);
        return types.empty() ? TypeId(noId) : types.front();
    }

    const Model &m_model;
    QHash<TypeId, std::pair<double, double>> m_sumsByType;
};

enum class NameDecision : std::uint8_t { Link, Disambiguate, Remove };

NameDecision decideOnName(const NameEvidence &evidence, double precision, std::size_t candidateCount,
                          const NameFittingOptions &options)
{
    constexpr double minContextPrecision = 0.05;
    constexpr double maxContextPrecision = 0.5;
    constexpr double maxDistilledContextPrecision = 0.8;
    constexpr double minContextWeight = 4; // Of both the correct and the spurious mentions.
    if (options.usesContext && precision >= minContextPrecision) {
        const bool isMixed = precision < maxContextPrecision &&
                             std::min(evidence.getCorrectWeight(), evidence.getWeight(noId)) >= minContextWeight;
        if (isMixed ||
            (evidence.isCorrectInDistilled && evidence.isSpuriousInDistilled &&
             precision < maxDistilledContextPrecision) ||
            (candidateCount > 1 && isAbbreviation(evidence)))
            return NameDecision::Disambiguate;
    }
    return precision < options.minPrecision ? NameDecision::Remove : NameDecision::Link;
}

/// Removes the candidates of a name that is no abbreviation if they are rarely its meaning.
void removeRareCandidates(ModelEditor &editor, NameId name, const NameEvidence &evidence)
{
    constexpr double minCorrectWeight = 2;
    constexpr double minRatioToBest = 0.34;
    if (isAbbreviation(evidence) || evidence.getCorrectWeight() < minCorrectWeight)
        return;
    const auto currentCandidates = editor.getWorkingCopy().getCandidates(name);
    const std::vector candidates(currentCandidates.begin(), currentCandidates.end());
    double bestWeight = 0;
    for (const Candidate &candidate : candidates)
        bestWeight = std::max(bestWeight, evidence.getWeight(candidate.conceptId));
    for (const Candidate &candidate : candidates) {
        if (evidence.getWeight(candidate.conceptId) < minRatioToBest * bestWeight)
            editor.removeName(candidate.conceptId, name);
    }
}

void removeAllCandidates(ModelEditor &editor, NameId name)
{
    while (!editor.getWorkingCopy().getCandidates(name).empty())
        editor.removeName(editor.getWorkingCopy().getCandidates(name).back().conceptId, name);
}

void applyNameDecision(ModelEditor &editor, NameId name, const NameEvidence &evidence, NameDecision decision)
{
    removeRareCandidates(editor, name, evidence);
    const auto candidates = editor.getWorkingCopy().getCandidates(name);
    if (candidates.size() != 1)
        return;
    const Candidate candidate = candidates.front();
    const NameStatus status = decision == NameDecision::Disambiguate ? toAmbiguousStatus(candidate.status)
                              : isPrimary(candidate.status)          ? NameStatus::Primary
                                                                     : NameStatus::Automatic;
    // A name that was only ever spurious here keeps its need for disambiguation.
    if (status != candidate.status && evidence.correctCount > 0)
        editor.setNameStatus(candidate.conceptId, name, status);
}

} // namespace

QSet<NameId> learnNames(ModelEditor &editor, const ExampleSets &sets, bool isPublicCorpus, const Progress &progress)
{
    QSet<NameId> distilledNames;
    Trainer trainer(editor, {.isPublicCorpus = isPublicCorpus});
    trainer.getPreparer().getVocabulary().storeInModel(editor);
    for (const ExampleSet &set : sets) {
        if (set.isDistilled) {
            addDistilledNames(editor, set, distilledNames);
            continue;
        }
        std::vector<TrainingDocument> documents;
        documents.reserve(set.documents.size());
        for (const ExampleDocument &example : set.documents) {
            documents.push_back(static_cast<const TrainingDocument &>(example.labeled));
            editor.addTrainedDecisionHash(example.labeled.fingerprint);
        }
        trainer.trainOnPreparedDocuments(documents, set.allowedCuis,
                                         progress.createStep(&set - sets.data(), sets.size()));
    }
    return distilledNames;
}

NameEvidenceMap fitNames(ModelEditor &editor, const ExampleSets &sets, const NameFittingOptions &options,
                         const Progress &progress)
{
    // Removing a name exposes the shorter names inside it, which the second round judges.
    constexpr int roundCount = 2;
    const Model &model = editor.getWorkingCopy();
    NameEvidenceMap allEvidence;
    for (int round = 0; round < roundCount; ++round) {
        const NameEvidenceMap evidenceByName =
            sumNameEvidence(judgeMentions(model, sets, progress.createStep(round, roundCount)));
        const PrecisionEstimator estimator(model, evidenceByName);
        for (const auto &[name, evidence] : evidenceByName) {
            allEvidence[name] = evidence;
            const NameDecision decision = decideOnName(evidence, estimator.estimatePrecision(name, evidence),
                                                       model.getCandidates(name).size(), options);
            if (decision == NameDecision::Remove)
                removeAllCandidates(editor, name);
            else if (round == roundCount - 1)
                applyNameDecision(editor, name, evidence, decision);
        }
    }
    return allEvidence;
}

} // namespace catscope
