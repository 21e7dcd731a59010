#include "core/text/bpe_tokenizer.h"

#include "core/text/offset_map.h"
#include "core/text/unicode.h"

#include <QRegularExpression>

#include <queue>

namespace catscope {
namespace {

/// Returns the byte that `c` encodes, or -1. Printable bytes map to themselves, the others to code points from 256 on.
int decodeBpeByte(char32_t c)
{
    char32_t substitute = 256;
    for (char32_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte > ' ' && byte <= '~') || (byte >= U'¡' && byte != 0xAD);
        if (c == (isPrintable ? byte : substitute++))
            return int(byte);
    }
    return -1;
}

} // namespace

void BpeTokenizer::addToken(std::string_view tokenText, std::uint32_t id)
{
    const std::uint32_t index = m_vocabulary.intern(tokenText);
    m_ids.resize(m_vocabulary.size());
    m_ids[index] = id;
    m_idLimit = std::max(m_idLimit, id + 1);
    std::size_t start = 0;
    if (const int byte = unicode::countCodePoints(tokenText) == 1
                             ? decodeBpeByte(unicode::decodeNextCodePoint(tokenText, start))
                             : -1;
        byte >= 0)
        m_byteIds[std::size_t(byte)] = id;
}

bool BpeTokenizer::addMerge(std::string_view left, std::string_view right)
{
    const std::array vocabularyIndices{m_vocabulary.find(left), m_vocabulary.find(right),
                                       m_vocabulary.find(std::string(left).append(right))};
    if (std::ranges::count(vocabularyIndices, noId) > 0)
        return false;
    m_merges.insert({m_ids[vocabularyIndices[0]], m_ids[vocabularyIndices[1]]},
                    {int(m_merges.size()), m_ids[vocabularyIndices[2]]});
    return true;
}

// The spans appended to `tokens` are byte offsets into `bytes`.
void BpeTokenizer::encodeWord(std::string_view bytes, std::vector<Token> &tokens) const
{
    struct BpeSymbol {
        std::uint32_t id = noId;
        int previous = -1;
        int next = 0;
    };
    std::vector<BpeSymbol> symbols;
    for (const char byte : bytes)
        symbols.push_back({m_byteIds[std::uint8_t(byte)], int(symbols.size()) - 1, int(symbols.size()) + 1});
    const auto findMerge = [&](int left) {
        const bool hasPair = left >= 0 && std::size_t(symbols[std::size_t(left)].next) < symbols.size();
        return hasPair ? m_merges.constFind(
                             {symbols[std::size_t(left)].id, symbols[std::size_t(symbols[std::size_t(left)].next)].id})
                       : m_merges.cend();
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> mergeQueue;
    const auto enqueueMerge = [&](int left) {
        if (const auto merge = findMerge(left); merge != m_merges.cend())
            mergeQueue.emplace(merge->rank, left);
    };
    for (int left = 0; std::size_t(left) < symbols.size(); ++left)
        enqueueMerge(left);
    while (!mergeQueue.empty()) {
        const auto [rank, left] = mergeQueue.top();
        mergeQueue.pop();
        const auto merge = findMerge(left);
        if (merge == m_merges.cend() || merge->rank != rank)
            continue;
        BpeSymbol &leftSymbol = symbols[std::size_t(left)];
        BpeSymbol &rightSymbol = symbols[std::size_t(leftSymbol.next)];
        rightSymbol.id = noId;
        leftSymbol = {merge->id, leftSymbol.previous, rightSymbol.next};
        if (std::size_t(leftSymbol.next) < symbols.size())
            symbols[std::size_t(leftSymbol.next)].previous = left;
        enqueueMerge(leftSymbol.previous);
        enqueueMerge(left);
    }
    for (int start = 0; std::size_t(start) < symbols.size(); start = symbols[std::size_t(start)].next) {
        if (const BpeSymbol &symbol = symbols[std::size_t(start)]; symbol.id != noId)
            tokens.push_back({symbol.id, {start, symbol.next}});
    }
}

std::vector<BpeTokenizer::Token> BpeTokenizer::encode(std::string_view text) const
{
    static const QRegularExpression wordPattern(
        R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)",
        QRegularExpression::UseUnicodePropertiesOption);
    const OffsetMap offsets(text);
    std::vector<Token> tokens;
    for (const auto &match : wordPattern.globalMatch(toQString(text))) {
        const Span span = offsets.fromUtf16(Span{int(match.capturedStart()), int(match.capturedEnd())});
        const int start = offsets.toByte(span.start);
        const std::size_t firstTokenIndex = tokens.size();
        encodeWord(offsets.slice(span), tokens);
        for (Token &token : std::span(tokens).subspan(firstTokenIndex)) // Widen spans to whole characters.
            token.span = {offsets.fromByte(start + token.span.start), offsets.fromByte(start + token.span.end - 1) + 1};
    }
    return tokens;
}

} // namespace catscope
