#include "core/optimization/example_sets.h"

#include "core/privacy/fingerprint.h"

#include <algorithm>
#include <set>

namespace catscope {
namespace {

/// Sets the key of each document to the lowest fingerprint among the documents of its source.
void assignSplitKeys(ExampleSets &sets)
{
    QHash<SourceId, quint64> keysBySource;
    for (const ExampleSet &set : sets) {
        for (const ExampleDocument &document : set.documents) {
            const LabeledDocument &labeled = document.labeled;
            keysBySource[labeled.sourceId] =
                std::min(keysBySource.value(labeled.sourceId, labeled.fingerprint), labeled.fingerprint);
        }
    }
    for (ExampleSet &set : sets) {
        for (ExampleDocument &document : set.documents)
            document.splitKey = keysBySource.value(document.labeled.sourceId);
    }
}

AnnotatedSets toAnnotatedSets(const ExampleSets &sets, const Document *(*getDocument)(const ExampleDocument &))
{
    AnnotatedSets annotatedSets;
    for (const ExampleSet &set : sets) {
        AnnotatedSet &annotatedSet = annotatedSets.emplace_back(AnnotatedSet{{}, set.allowedCuis});
        std::ranges::transform(set.documents, std::back_inserter(annotatedSet.documents), getDocument);
    }
    return annotatedSets;
}

} // namespace

ExampleSets prepareExampleSets(const Model &model, const AnnotatedSets &sets, bool isPublicCorpus,
                               const Progress &progress)
{
    DocumentPreparer preparer(model, isPublicCorpus);
    preparer.countWords(listDocuments(sets));
    WeakLabeler labeler(model);
    ExampleSets exampleSets;
    for (const AnnotatedSet &set : sets) {
        std::vector<LabeledDocument> labeledDocuments = labeler.createGoldLabels(
            preparer.prepareDocuments(set.documents, progress.createStep(exampleSets.size(), sets.size())));
        ExampleSet &exampleSet = exampleSets.emplace_back(ExampleSet{{}, set.allowedCuis});
        for (std::size_t i = 0; i < labeledDocuments.size(); ++i) {
            LabeledDocument &labeled = labeledDocuments[i];
            // With a concept filter, few marked names are no sign of an incomplete file.
            labeled.document.isComplete &= labeled.isFullyAnnotated || !set.allowedCuis.isEmpty();
            labeled.isInTrainingSet |= isTrainedOnDocument(model, *set.documents[i]);
            exampleSet.documents.push_back({std::move(labeled), set.documents[i]});
        }
    }
    assignSplitKeys(exampleSets);
    return exampleSets;
}

ExampleSplit splitExampleSets(const ExampleSets &sets, std::size_t divisor, bool includesTrainedDocuments)
{
    const auto isEligible = [&](const ExampleDocument &document) {
        return includesTrainedDocuments || !document.labeled.isInTrainingSet;
    };
    std::set<quint64> testKeys;
    for (const ExampleSet &set : sets) {
        for (const ExampleDocument &document : set.documents) {
            if (isEligible(document))
                testKeys.insert(document.splitKey);
        }
    }
    testKeys.erase(std::next(testKeys.begin(), std::ptrdiff_t(testKeys.size() / divisor)), testKeys.end());

    ExampleSplit split;
    for (const ExampleSet &set : sets) {
        split.trainingSets.push_back({{}, set.allowedCuis, set.isDistilled});
        split.testSets.push_back({{}, set.allowedCuis, set.isDistilled});
        for (const ExampleDocument &document : set.documents)
            (isEligible(document) && testKeys.contains(document.splitKey) ? split.testSets : split.trainingSets)
                .back()
                .documents.push_back(document);
    }
    return split;
}

std::size_t countDocuments(const ExampleSets &sets)
{
    std::size_t documentCount = 0;
    for (const ExampleSet &set : sets)
        documentCount += set.documents.size();
    return documentCount;
}

AnnotatedSets getRedactedSets(const ExampleSets &sets)
{
    return toAnnotatedSets(sets, [](const ExampleDocument &document) { return &document.labeled.document; });
}

AnnotatedSets getOriginalSets(const ExampleSets &sets)
{
    return toAnnotatedSets(sets, [](const ExampleDocument &document) { return document.original; });
}

} // namespace catscope
