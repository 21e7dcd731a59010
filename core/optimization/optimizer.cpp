#include "core/optimization/optimizer.h"

#include "core/evaluation/gold_annotations.h"
#include "core/optimization/distillation.h"
#include "core/optimization/recipe.h"
#include "core/privacy/unlabeled_texts.h"

#include <deque>
#include <future>

namespace catscope {
namespace {

/// Returns the distinct documents of `task.texts` that are not annotated, up to maxDistilledByteCount.
Collection readUnlabeledTexts(const OptimizationTask &task, const Progress &progress)
{
    QSet<quint64> textHashes = task.excludedTextHashes;
    for (const Document *document : listDocuments(task.annotatedSets))
        textHashes.insert(hashBytes(document->text));
    Collection collection;
    std::size_t byteCount = 0;
    const auto appendDocument = [&](Document &&document) {
        const quint64 textHash = hashBytes(document.text);
        if (byteCount + document.text.size() > maxDistilledByteCount || textHashes.contains(textHash))
            return;
        textHashes.insert(textHash);
        byteCount += document.text.size();
        collection.documents.push_back({.text = std::move(document.text), .patientId = document.patientId});
    };
    if (task.texts)
        task.texts(appendDocument, progress);
    return collection;
}

FittedModel distillAndFit(const Model &baseModel, ExampleSets sets, const Collection &texts, const Recipe &recipe,
                          const Progress &progress)
{
    const double distillationFraction = texts.documents.empty() ? 0 : 0.7;
    if (!texts.documents.empty())
        sets.push_back(distillLabels(baseModel, getOriginalSets(sets), texts.getDocumentPointers(),
                                     recipe.isPublicCorpus, progress.createSubrange(0, distillationFraction)));
    return fitModel(baseModel, sets, recipe, progress.createSubrange(distillationFraction, 1));
}

ScoreDiff checkOnHeldOutDocuments(const Model &baseModel, const Model &model, const ExampleSets &testSets,
                                  const Progress &progress)
{
    // The original texts, with the completeness that the optimizer assumes.
    std::deque<Document> documents;
    AnnotatedSets sets;
    for (const ExampleSet &set : testSets) {
        sets.push_back({{}, set.allowedCuis});
        for (const ExampleDocument &example : set.documents) {
            documents.emplace_back(*example.original).isComplete = example.labeled.document.isComplete;
            sets.back().documents.push_back(&documents.back());
        }
    }
    const LinkerOptions &baseOptions = baseModel.getConfig().linkerOptions;
    return compareScores(baseModel, baseOptions.withLinker(baseOptions.getMedCatLinker()), model, sets, nullptr,
                         progress);
}

QHash<QString, NameUsage> collectNameUsage(const FittedModel &fitted)
{
    const Model &model = fitted.editor.getWorkingCopy();
    QHash<QString, NameUsage> usageByName;
    for (const auto &[name, evidence] : fitted.evidence)
        usageByName.insert(model.getReadableName(name), {evidence.correctCount, evidence.spuriousCount});
    for (const NameId name : fitted.distilledNames)
        usageByName[model.getReadableName(name)].isDistilled = true;
    return usageByName;
}

} // namespace

QString OptimizationResult::formatCheckSummary() const
{
    if (!check)
        return Tr::tr("Not checked: fewer than five of the annotated documents, or of their patients, are new to the "
                      "model. Annotate more, or optimize a version that was not trained on them.");
    return Tr::tr("Checked on held-out documents.") + ' ' + check->formatSummary();
}

QJsonObject OptimizationResult::toJson() const
{
    QJsonObject report =
        changes.toJson(std::numeric_limits<std::size_t>::max(), [this](const NameChange &change, QJsonObject &entry) {
            const NameUsage usage = usageByName.value(changes.getReadableName(change));
            entry["correct_mentions"] = usage.correctCount;
            entry["spurious_mentions"] = usage.spuriousCount;
            entry["distilled"] = usage.isDistilled;
        });
    report["annotated_documents"] = annotatedDocumentCount;
    report["distilled_documents"] = distilledDocumentCount;
    report["held_out"] = check ? check->toJson() : QJsonValue();
    return report;
}

OptimizationResult optimizeForMedCat(const ModelPtr &baseModel, const OptimizationTask &task, const Progress &progress)
{
    constexpr std::size_t heldOutDivisor = 5;
    resolveLinkerOptions(baseModel->getConfig(), contextLinkerId);
    const AnnotatedSets annotatedSets = filterDocuments(task.annotatedSets, [&](const Document &document) {
        return !task.excludedTextHashes.contains(hashBytes(document.text));
    });
    if (std::ranges::none_of(listDocuments(annotatedSets),
                             [](const Document *document) { return hasReviewedAnnotation(*document); }))
        throw Error(Tr::tr("There is no decision to optimize on. Review some notes, or choose an annotation file."));
    const Collection texts = readUnlabeledTexts(task, progress.createCancelOnly());
    const ExampleSets sets =
        prepareExampleSets(*baseModel, annotatedSets, task.isPublicCorpus, progress.createSubrange(0, 0.05));
    const ExampleSplit split = splitExampleSets(sets, heldOutDivisor, false);
    const double searchEnd = texts.documents.empty() ? 0.85 : 0.4;
    const Recipe recipe = searchRecipe(*baseModel, split.trainingSets, task.linker, task.isPublicCorpus,
                                       progress.createSubrange(0.05, searchEnd));

    // The check repeats the fit without the held-out documents, so it runs beside the final one.
    std::future<ScoreDiff> check;
    if (countDocuments(split.testSets) > 0)
        check = std::async(std::launch::async, [&] {
            const FittedModel checked =
                distillAndFit(*baseModel, split.trainingSets, texts, recipe, progress.createCancelOnly());
            return checkOnHeldOutDocuments(*baseModel, checked.editor.getWorkingCopy(), split.testSets,
                                           progress.createCancelOnly());
        });
    FittedModel fitted = distillAndFit(*baseModel, sets, texts, recipe, progress.createSubrange(searchEnd, 1));
    OptimizationResult result;
    if (check.valid())
        result.check = check.get();
    result.usageByName = collectNameUsage(fitted);
    result.annotatedDocumentCount = qint64(countDocuments(sets));
    result.distilledDocumentCount = std::ssize(texts.documents);
    QList<quint64> layoutFingerprints;
    for (const Document &text : texts.documents)
        layoutFingerprints.append(computeLayoutFingerprint(text.text));
    recordUnlabeledTexts(fitted.editor, layoutFingerprints);
    result.model = fitted.editor.commit(Tr::tr("Optimized for MedCAT on %L1 annotated and %L2 unlabelled documents")
                                            .arg(result.annotatedDocumentCount)
                                            .arg(result.distilledDocumentCount));
    result.changes = compareModels(baseModel, result.model, progress.createCancelOnly());
    return result;
}

} // namespace catscope
