#include "core/linkers/encoder/input_sequences.h"

namespace catscope {

Span computeContextWindow(int center, Span mention, int windowSize, int tokenCount)
{
    if (windowSize == 0)
        return mention;
    const int start = std::clamp(center - windowSize / 2, 0, std::max(0, tokenCount - windowSize));
    return {std::min(start, mention.start), std::max(std::min(start + windowSize, tokenCount), mention.end)};
}

std::vector<neural::InputSequence> buildInputSequences(std::span<const TokenId> tokenIds,
                                                       std::span<const Span> mentions, int windowSize,
                                                       const WordPieceTokenizer::SpecialTokenIds &specialTokens)
{
    const int stride = std::max(1, windowSize / 2);
    std::vector<neural::InputSequence> sequences;
    Span previousWindow;
    for (Span mention : mentions) {
        mention.end = std::min(mention.end, mention.start + maxMentionTokenCount);
        const Span windowSpan = computeContextWindow((mention.start + stride / 2) / stride * stride, mention,
                                                     windowSize, int(tokenIds.size()));
        if (std::exchange(previousWindow, windowSpan) != windowSpan) {
            sequences.push_back(buildNameSequence(
                tokenIds.subspan(std::size_t(windowSpan.start), std::size_t(windowSpan.getLength())), specialTokens));
            sequences.back().mentions.clear();
        }
        sequences.back().mentions.push_back({mention.start - windowSpan.start + 1, mention.end - windowSpan.start + 1});
    }
    return sequences;
}

std::vector<TokenId> tokenizeMentionText(const WordPieceTokenizer &tokenizer, std::string_view text)
{
    std::vector<TokenId> ids = tokenizer.tokenize(text).ids;
    ids.resize(std::clamp<std::size_t>(ids.size(), 1, maxMentionTokenCount), tokenizer.getSpecialTokens().unk);
    return ids;
}

std::vector<TokenId> tokenizeName(const WordPieceTokenizer &tokenizer, const Model &model, NameId name)
{
    const QString text = model.getReadableName(name);
    return tokenizeMentionText(tokenizer, (model.getNameFlags(name).isUpper ? text.toUpper() : text).toStdString());
}

neural::InputSequence buildNameSequence(std::span<const TokenId> nameTokens,
                                        const WordPieceTokenizer::SpecialTokenIds &specialTokens)
{
    neural::InputSequence sequence{{specialTokens.cls}, {{1, int(nameTokens.size()) + 1}}};
    sequence.tokenIds.insert(sequence.tokenIds.end(), nameTokens.begin(), nameTokens.end());
    sequence.tokenIds.push_back(specialTokens.sep);
    return sequence;
}

std::vector<NameId> filterNamesByAmbiguity(const Model &model, ConceptId id, bool isAmbiguous)
{
    std::vector<NameId> names;
    std::ranges::copy_if(model.getConceptNames(id), std::back_inserter(names),
                         [&](NameId name) { return (model.getCandidates(name).size() > 1) == isAmbiguous; });
    return names;
}

} // namespace catscope
