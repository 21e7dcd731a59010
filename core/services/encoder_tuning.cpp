#include "core/services/encoder_tuning.h"

#include "core/linkers/encoder/registration.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/unlabeled_texts.h"

namespace catscope {

void EncoderTuningResult::storeInModel(ModelEditor &editor) const
{
    editor.setLinkerState(getLinkerName(encoderLinkerId), encoder);
    vocabulary->storeInModel(editor);
    for (const quint64 fingerprint : annotatedFingerprints)
        editor.addTrainedDecisionHash(fingerprint);
    recordUnlabeledTexts(editor, layoutFingerprints);
}

EncoderTuningResult tuneEncoder(const Model &model, const TrainingData &data, const EncoderTrainingOptions &options,
                                const EncoderStatusCallback &statusCallback, const Progress &progress)
{
    ModelEditor annotatedCopy(model);
    for (const AnnotatedSet &set : data.annotatedSets)
        Trainer(annotatedCopy, {.isPublicCorpus = options.isPublicCorpus})
            .trainOnAnnotatedDocuments(set.documents, set.allowedCuis, progress.createCancelOnly());

    EncoderTuningResult result;
    const std::vector<const Document *> annotatedDocuments = listDocuments(data.annotatedSets);
    result.status = trainEncoder(annotatedCopy, collectLayoutFingerprints(data.texts, result.layoutFingerprints),
                                 annotatedDocuments, options, statusCallback, progress);
    result.encoder = annotatedCopy.getWorkingCopy().findLinkerState(getLinkerName(encoderLinkerId))->getBytes();
    result.vocabulary = PublicVocabulary::loadFromModel(annotatedCopy.getWorkingCopy());
    for (const Document *document : annotatedDocuments) {
        if (isTrainedOnDocument(annotatedCopy.getWorkingCopy(), *document))
            result.annotatedFingerprints.insert(
                computeDocumentFingerprint(*result.vocabulary, splitIntoTextWords(document->text)));
    }
    return result;
}

} // namespace catscope
