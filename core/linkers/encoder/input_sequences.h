#pragma once

#include "core/model/model.h"
#include "core/neural/bert_service.h"
#include "core/text/word_piece_tokenizer.h"

/// Builds the encoder's input sequences from mentions and names. `windowSize` is the number of tokens in a sequence,
/// excluding [CLS] and [SEP]; if it is 0, a mention is encoded without context.
namespace catscope {

constexpr int maxMentionTokenCount = 25; ///< Further tokens of a longer mention are not pooled.

/// Returns the span of `windowSize` tokens around `center`, shifted to lie within [0, `tokenCount`) and extended to
/// contain `mention`.
Span computeContextWindow(int center, Span mention, int windowSize, int tokenCount);

/// Returns sequences that contain `mentions`, which are token spans in ascending order. Windows lie on a fixed grid
/// with 50% overlap, so nearby mentions share one forward pass and a mention's context does not depend on the other
/// mentions.
std::vector<neural::InputSequence> buildInputSequences(std::span<const TokenId> tokenIds,
                                                       std::span<const Span> mentions, int windowSize,
                                                       const WordPieceTokenizer::SpecialTokenIds &specialTokens);

/// Returns between 1 and maxMentionTokenCount tokens.
std::vector<TokenId> tokenizeMentionText(const WordPieceTokenizer &tokenizer, std::string_view text);
std::vector<TokenId> tokenizeName(const WordPieceTokenizer &tokenizer, const Model &model, NameId name);
neural::InputSequence buildNameSequence(std::span<const TokenId> nameTokens,
                                        const WordPieceTokenizer::SpecialTokenIds &specialTokens);

/// Returns the names of concept `id` that other concepts share if `isAmbiguous` is true, otherwise its unique names.
std::vector<NameId> filterNamesByAmbiguity(const Model &model, ConceptId id, bool isAmbiguous);

} // namespace catscope
