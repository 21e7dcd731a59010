#pragma once

#include "core/corpus/document.h"
#include "core/privacy/public_vocabulary.h"
#include "core/privacy/text_words.h"

namespace catscope {

/// Hashes the public words of a text, its punctuation and the positions of all other words. Texts that differ only in
/// names, numbers, rare words or whitespace have the same fingerprint, so guessing these cannot be verified against it.
quint64 computeDocumentFingerprint(const PublicVocabulary &vocabulary, std::span<const TextWord> words);

/// `documentId` must be derived from the fingerprint of the document that has `words`.
quint64 computeDecisionFingerprint(quint64 documentId, std::span<const TextWord> words, const Annotation &decision);

/// Returns the hash under which Catscope 0.1 and 0.2 recorded `decision`, for a lookup in
/// Model::getLegacyDecisionHashes(). `textHash` is hashBytes() of the text. The result must never be stored.
quint64 computeLegacyDecisionHash(quint64 textHash, const Annotation &decision);

/// Returns true if `model` was trained on decisions in a document with the same fingerprint. Training on unlabeled
/// text does not count. For a model trained by Catscope 0.1 or 0.2, `document` must have one of the trained spans.
bool isTrainedOnDocument(const Model &model, const Document &document);

} // namespace catscope
