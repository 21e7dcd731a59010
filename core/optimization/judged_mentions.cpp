#include "core/optimization/judged_mentions.h"

#include "core/evaluation/gold_annotations.h"
#include "core/linking/annotator.h"
#include "core/text/unicode.h"

#include <cmath>

namespace catscope {
namespace {

/// Returns the correct candidate of `entity`, noId if there is none, or std::nullopt if `gold` does not say.
std::optional<ConceptId> findGoldConcept(const Model &model, const GoldAnnotations &gold, const LinkedEntity &entity)
{
    std::optional<ConceptId> goldConcept;
    for (const Candidate &candidate : model.getCandidates(entity.name)) {
        const auto outcome = gold.classifyPrediction(entity.span, toQString(model.getCui(candidate.conceptId)));
        if (outcome == GoldAnnotations::Outcome::Correct)
            return candidate.conceptId;
        if (outcome == GoldAnnotations::Outcome::Incorrect && candidate.conceptId == entity.conceptId)
            goldConcept = ConceptId(noId);
    }
    return goldConcept;
}

void assignMentionWeights(JudgedDocument &document)
{
    // Distilled documents are those that the pack will run on, so they outweigh annotated ones.
    const double documentWeight = document.isDistilled ? 2 : 1;
    const double repetitionExponent = document.isDistilled ? -0.5 : -0.75;
    QHash<NameId, int> countsByName;
    for (const JudgedMention &mention : document.mentions)
        ++countsByName[mention.name];
    for (JudgedMention &mention : document.mentions)
        mention.weight = documentWeight * std::pow(countsByName.value(mention.name), repetitionExponent);
}

} // namespace

std::vector<JudgedDocument> judgeMentions(const Model &model, const ExampleSets &sets, const Progress &progress)
{
    Annotator annotator(model, {.threshold = std::numeric_limits<double>::lowest()});
    const std::size_t documentCount = countDocuments(sets);
    std::vector<JudgedDocument> documents;
    for (const ExampleSet &set : sets) {
        const QSet<QString> allowedCuis(set.allowedCuis.begin(), set.allowedCuis.end());
        for (const ExampleDocument &example : set.documents) {
            progress.report(documents.size(), documentCount);
            JudgedDocument &document = documents.emplace_back(JudgedDocument{&example.labeled, set.isDistilled, {}});
            const GoldAnnotations gold(example.labeled.document, allowedCuis);
            for (const LinkedEntity &entity : annotator.annotate(example.labeled.document.text)) {
                if (const std::optional<ConceptId> goldConcept = findGoldConcept(model, gold, entity))
                    document.mentions.push_back(
                        {entity.tokenSpan, entity.name, *goldConcept, 1,
                         unicode::isUpper(annotator.getTokens().getOffsets().slice(entity.span))});
            }
            assignMentionWeights(document);
        }
    }
    return documents;
}

double NameEvidence::getWeight(ConceptId id) const
{
    const auto entry = weightsByConcept.find(id);
    return entry == weightsByConcept.end() ? 0 : entry->second;
}

NameEvidenceMap sumNameEvidence(std::span<const JudgedDocument> documents)
{
    NameEvidenceMap evidenceByName;
    for (const JudgedDocument &document : documents) {
        for (const JudgedMention &mention : document.mentions) {
            NameEvidence &evidence = evidenceByName[mention.name];
            const bool isSpurious = mention.goldConcept == noId;
            evidence.totalWeight += mention.weight;
            evidence.uppercaseWeight += mention.isUppercase ? mention.weight : 0;
            evidence.weightsByConcept[mention.goldConcept] += mention.weight;
            ++(isSpurious ? evidence.spuriousCount : evidence.correctCount);
            (isSpurious ? evidence.isSpuriousInDistilled : evidence.isCorrectInDistilled) |= document.isDistilled;
        }
    }
    return evidenceByName;
}

} // namespace catscope
