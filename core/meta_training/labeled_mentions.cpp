#include "core/meta_training/labeled_mentions.h"

#include "core/assertion/meta_features.h"
#include "core/assertion/trained_classifier.h"
#include "core/base/map_entries.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/redactor.h"

namespace catscope {
namespace {

enum class WordPrivacy : std::uint8_t { Safe, Redacted, PersonalName };

/// Returns one entry for each byte of the text of `document`.
std::vector<WordPrivacy> markRedactedBytes(const Document &document, std::span<const TextWord> words,
                                           Redactor &redactor)
{
    const Document redactedDocument = redactor.redactDocument(document);
    const std::vector<TextWord> redactedWords = splitIntoTextWords(redactedDocument.text);
    std::vector<WordPrivacy> privacyByByte(document.text.size());
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= redactedWords.size() || containsPlaceholder(redactedWords[i].lowercase))
            std::fill_n(privacyByByte.begin() + (words[i].text.data() - document.text.data()), words[i].text.size(),
                        words[i].shape == WordShape::PersonalName ? WordPrivacy::PersonalName : WordPrivacy::Redacted);
    }
    return privacyByByte;
}

void addFeature(const MetaFeature &feature, const std::vector<WordPrivacy> &privacyByByte, LabeledMentions &labeled)
{
    bool isPublic = true;
    for (const RuleToken &token : feature.tokens) {
        const WordPrivacy privacy =
            *std::max_element(privacyByByte.begin() + token.byteSpan.start, privacyByByte.begin() + token.byteSpan.end);
        if (privacy == WordPrivacy::PersonalName || (privacy == WordPrivacy::Redacted && token.symbol == noId))
            return;
        isPublic &= token.symbol != noId;
    }
    const std::uint32_t id = labeled.featureKeys.intern(feature.key);
    labeled.isPublicFeature.resize(labeled.featureKeys.size(), isPublic);
    labeled.mentions.back().entries.push_back({id, feature.value});
}

void addDocumentMentions(const Document &document, const MetaAnnotator &annotator, const PublicVocabulary &vocabulary,
                         Redactor &redactor, LabeledMentions &labeled)
{
    std::vector<const Annotation *> annotations;
    for (const Annotation &annotation : document.annotations) {
        if (hasConfirmedValues(annotation))
            annotations.push_back(&annotation);
    }
    std::ranges::stable_sort(annotations, {}, &Annotation::span);
    std::vector<MetaAnnotationInput> inputs;
    inputs.reserve(annotations.size());
    for (const Annotation *annotation : annotations)
        inputs.push_back({annotation->span});

    // The rules read the original text, since redaction would remove rare triggers. Only the features are redacted.
    const DocumentContext context(annotator.getRules(), document.text, inputs);
    const std::vector<TextWord> words = splitIntoTextWords(document.text);
    const std::vector<WordPrivacy> privacyByByte = markRedactedBytes(document, words, redactor);
    LabeledMentions::DocumentRecord record{
        computeDocumentFingerprint(vocabulary, words), {}, computeSourceId(document)};
    const std::size_t firstMention = labeled.mentions.size();
    for (std::size_t i = 0; i < annotations.size(); ++i) {
        QMap<QString, QString> labels = annotations[i]->metaAnnotations;
        labels.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
        labeled.mentions.push_back({{}, labels, {}, labeled.documents.size()});
        forEachMetaFeature(context, i, {},
                           [&](const MetaFeature &feature) { addFeature(feature, privacyByByte, labeled); });
        const int wordIndex = toTextWordSpan(words, annotations[i]->span).start;
        for (const auto &[task, value] : MapEntries(labels))
            record.labelHashes[task] = hashBytes(std::to_string(wordIndex) + ' ' + value.toStdString(),
                                                 record.labelHashes.value(task, record.fingerprint));
    }
    for (const QString &task : record.labelHashes.keys()) {
        const auto base = findBaseClassifier(annotator.getClassifiers(), task);
        if (!base)
            continue;
        const std::vector<MetaAnnotationPrediction> predictions =
            base->classify({document.text, inputs, false, &context});
        for (std::size_t i = 0; i < predictions.size(); ++i)
            labeled.mentions[firstMention + i].baseValues[task] = base->getValues().value(predictions[i].valueIndex);
    }
    labeled.documents.push_back(std::move(record));
}

} // namespace

LabeledMentions collectLabeledMentions(const MetaAnnotator &annotator,
                                       const std::shared_ptr<const PublicVocabulary> &vocabulary,
                                       std::span<const Document *const> documents, const Progress &progress)
{
    Redactor redactor(vocabulary);
    for (const Document *document : documents) {
        progress.throwIfCanceled();
        redactor.countWords(*document);
    }
    LabeledMentions labeled;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        progress.report(i, documents.size());
        addDocumentMentions(*documents[i], annotator, *vocabulary, redactor, labeled);
    }
    return labeled;
}

} // namespace catscope
