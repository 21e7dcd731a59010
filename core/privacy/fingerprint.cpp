#include "core/privacy/fingerprint.h"

namespace catscope {
namespace {

/// This rule and the hashed byte sequence are part of the stored format.
bool isFingerprintWord(const PublicVocabulary &vocabulary, const TextWord &word)
{
    constexpr int minCapitalizedNameLength = 4; // A shorter name is a mention only in upper case.
    const unsigned flags = vocabulary.getFlags(word.lowercase);
    const bool isOneWordName = (flags & PublicVocabulary::OneWordName) != 0;
    switch (word.shape) {
    case WordShape::Lowercase: return flags != 0;
    case WordShape::Uppercase:
    case WordShape::Alphanumeric: return isOneWordName;
    case WordShape::Capitalized:
    case WordShape::ProperNoun: return isOneWordName && word.span.getLength() >= minCapitalizedNameLength;
    case WordShape::PersonalName:
    case WordShape::Number: break;
    }
    return false;
}

quint64 hashDecisionFields(quint64 seed, Span span, const QString &cui, Verdict verdict)
{
    const QStringList fields{QString::number(span.start), QString::number(span.end), cui, toVerdictCode(verdict)};
    return hashBytes(fields.join('\n').toStdString(), seed);
}

bool hasLegacyDecisionOnDocument(const Model &model, const Document &document)
{
    if (model.getLegacyDecisionHashes().isEmpty())
        return false;
    const quint64 textHash = hashBytes(document.text);
    for (const Annotation &annotation : document.annotations) {
        for (const Verdict verdict :
             {Verdict::Correct, Verdict::Alternative, Verdict::Incorrect, Verdict::Terminated}) {
            if (model.getLegacyDecisionHashes().contains(
                    hashDecisionFields(textHash, annotation.span, annotation.cui, verdict)))
                return true;
        }
    }
    return false;
}

} // namespace

quint64 computeDocumentFingerprint(const PublicVocabulary &vocabulary, std::span<const TextWord> words)
{
    std::string publicText;
    for (const TextWord &word : words) {
        appendAsciiPunctuation(word.gap, publicText);
        publicText.append(" ").append(isFingerprintWord(vocabulary, word) ? word.lowercase : std::string_view());
    }
    return hashBytes(publicText);
}

quint64 computeDecisionFingerprint(quint64 documentId, std::span<const TextWord> words, const Annotation &decision)
{
    return hashDecisionFields(documentId, toTextWordSpan(words, decision.span), decision.cui, decision.verdict);
}

quint64 computeLegacyDecisionHash(quint64 textHash, const Annotation &decision)
{
    return hashDecisionFields(textHash, decision.span, decision.cui, decision.verdict);
}

bool isTrainedOnDocument(const Model &model, const Document &document)
{
    const std::shared_ptr<const PublicVocabulary> vocabulary = PublicVocabulary::findStored(model);
    return hasLegacyDecisionOnDocument(model, document) ||
           (vocabulary && model.getTrainedDecisionHashes().contains(
                              computeDocumentFingerprint(*vocabulary, splitIntoTextWords(document.text))));
}

} // namespace catscope
