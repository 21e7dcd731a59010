#include "core/training/linker_training.h"

#include "core/privacy/unlabeled_texts.h"

#include <map>

namespace catscope {
namespace {

std::map<std::string_view, LinkerTrainer> &getLinkerTrainers()
{
    static std::map<std::string_view, LinkerTrainer> trainers;
    return trainers;
}

/// Runs MedCAT's self-supervised training. If `keepsDocuments` is true, returns the first distinct texts that are not
/// in `data.annotatedSets`.
std::vector<TrainingDocument> trainOnUnlabeledTexts(Trainer &trainer, const TrainingData &data, bool keepsDocuments,
                                                    const Progress &progress)
{
    constexpr std::size_t maxKeptByteCount = 100000000;
    QSet<quint64> textHashes;
    for (const AnnotatedSet &set : data.annotatedSets) {
        for (const Document *document : set.documents)
            textHashes.insert(hashBytes(document->text));
    }
    std::vector<TrainingDocument> keptDocuments;
    std::size_t keptByteCount = 0;
    const auto trainOnDocument = [&](Document &&document) {
        if (!keepsDocuments || keptByteCount >= maxKeptByteCount || textHashes.contains(hashBytes(document.text))) {
            trainer.trainOnUnlabeledDocument(document);
            return;
        }
        document.annotations.clear();
        document.isComplete = false;
        const TrainingDocument &prepared = keptDocuments.emplace_back(trainer.getPreparer().prepareDocument(document));
        textHashes.insert(prepared.textHash);
        keptByteCount += prepared.document.text.size();
        trainer.trainOnRedactedText(prepared.document.text, prepared.sourceId);
    };
    trainer.setAllowedCuis(data.allowedCuisInTexts);
    if (data.texts)
        data.texts(trainOnDocument, progress);
    return keptDocuments;
}

std::vector<LabeledDocument> labelDocuments(const Model &model, std::span<const PreparedSet> annotatedSets,
                                            std::vector<TrainingDocument> unlabeledDocuments, const Progress &progress)
{
    WeakLabeler labeler(model);
    std::vector<LabeledDocument> labeledDocuments;
    for (const PreparedSet &set : annotatedSets) {
        for (LabeledDocument &labeledDocument : labeler.createGoldLabels(set.documents)) {
            // With a CUI filter, mentions of other concepts are not annotated.
            labeledDocument.isFullyAnnotated &= set.allowedCuis.isEmpty();
            labeledDocuments.push_back(std::move(labeledDocument));
        }
    }
    for (TrainingDocument &document : unlabeledDocuments) {
        progress.throwIfCanceled();
        labeledDocuments.push_back(labeler.createWeakLabels(std::move(document)));
    }
    return labeledDocuments;
}

/// Records the documents whose labels the linker's stage reads, and returns their number. MedCAT's training skips some
/// of them.
qint64 recordSupervisedDocuments(ModelEditor &editor, std::span<const LabeledDocument> labeledDocuments)
{
    qint64 documentCount = 0;
    for (const LabeledDocument &labeledDocument : labeledDocuments) {
        if (!labeledDocument.isWeaklyLabeled && (labeledDocument.isFullyAnnotated || labeledDocument.hasDecisions())) {
            editor.addTrainedDecisionHash(labeledDocument.fingerprint);
            ++documentCount;
        }
    }
    return documentCount;
}

} // namespace

void registerLinkerTrainer(LinkerId linker, const LinkerTrainer &trainer)
{
    getLinkerTrainers()[linker.name] = trainer;
}

const LinkerTrainer *findLinkerTrainer(LinkerId linker)
{
    const auto entry = getLinkerTrainers().find(linker.name);
    return entry == getLinkerTrainers().end() ? nullptr : &entry->second;
}

TrainingReport trainModel(ModelEditor &editor, const TrainingData &data, const TrainingOptions &options,
                          const Progress &progress)
{
    const LinkerId linker = editor.getWorkingCopy().getConfig().linkerOptions.linker;
    const LinkerTrainer *linkerTrainer = findLinkerTrainer(linker);
    const double stageFraction = linkerTrainer ? (1 - linkerTrainer->durationFraction) / 2 : 0.5;
    Trainer trainer(editor, options);
    DocumentPreparer &preparer = trainer.getPreparer();
    if (!isMedCatLinker(linker) || !data.annotatedSets.empty())
        preparer.getVocabulary().storeInModel(editor);
    for (const AnnotatedSet &set : data.annotatedSets)
        preparer.countWords(set.documents);
    QList<quint64> layoutFingerprints;
    std::vector<TrainingDocument> unlabeledDocuments = trainOnUnlabeledTexts(
        trainer,
        {collectLayoutFingerprints(data.texts, layoutFingerprints), data.annotatedSets, data.allowedCuisInTexts},
        linkerTrainer != nullptr, progress.createSubrange(0, stageFraction));
    recordUnlabeledTexts(editor, std::move(layoutFingerprints));
    const qint64 unlabeledDocumentCount = trainer.getReport().documentCount;

    const Model modelBeforeAnnotations = editor.getWorkingCopy();
    std::vector<PreparedSet> annotatedSets;
    annotatedSets.reserve(data.annotatedSets.size());
    for (const AnnotatedSet &set : data.annotatedSets)
        annotatedSets.push_back(
            {preparer.prepareDocuments(set.documents, progress.createCancelOnly()), set.allowedCuis});
    for (const PreparedSet &set : annotatedSets)
        trainer.trainOnPreparedDocuments(set.documents, set.allowedCuis,
                                         progress.createSubrange(stageFraction, 2 * stageFraction));
    TrainingReport report = trainer.getReport();
    if (!linkerTrainer)
        return report;

    std::vector<LabeledDocument> labeledDocuments =
        labelDocuments(modelBeforeAnnotations, annotatedSets, std::move(unlabeledDocuments), progress);
    const qint64 supervisedDocumentCount = recordSupervisedDocuments(editor, labeledDocuments);
    report.hasTrainedLinker =
        linkerTrainer->train(editor, {modelBeforeAnnotations, annotatedSets, std::move(labeledDocuments), options},
                             progress.createSubrange(2 * stageFraction, 1));
    if (report.hasTrainedLinker && supervisedDocumentCount > 0 && report.documentCount == unlabeledDocumentCount)
        editor.recordTraining({true, supervisedDocumentCount});
    return report;
}

} // namespace catscope
