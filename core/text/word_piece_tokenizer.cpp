#include "core/text/word_piece_tokenizer.h"

#include "core/base/error.h"
#include "core/text/unicode.h"

#include <array>

namespace catscope {
namespace {

constexpr std::size_t maxWordPieceWordLength = 100;

bool isChineseCharacter(char32_t codePoint)
{
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4DBF},
                                                                   {0x4E00, 0x9FFF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(blocks,
                               [&](auto block) { return block.first <= codePoint && codePoint <= block.second; });
}

bool isIgnoredCharacter(char32_t codePoint)
{
    if (codePoint == '\t' || codePoint == '\n' || codePoint == '\r')
        return false;
    const QChar::Category category = QChar::category(codePoint);
    return codePoint == QChar::ReplacementCharacter || category == QChar::Other_Control ||
           category == QChar::Other_Format || category == QChar::Other_PrivateUse;
}

bool isPunctuation(char32_t codePoint)
{
    return codePoint < 0x80 ? !unicode::isAsciiAlphanumeric(codePoint) : QChar::isPunct(codePoint);
}

} // namespace

Span TokenizedText::findOverlappingTokens(Span span) const
{
    const auto first = std::ranges::upper_bound(spans, span.start, {}, &Span::end);
    const auto last = std::ranges::lower_bound(first, spans.end(), span.end, {}, &Span::start);
    return {int(first - spans.begin()), int(last - spans.begin())};
}

WordPieceTokenizer::WordPieceTokenizer(std::string_view vocabulary, const QJsonObject &config)
    : m_lowersCase(config["do_lower_case"].toBool(true)), m_stripsAccents(config["strip_accents"].toBool(m_lowersCase)),
      m_splitsChinese(config["tokenize_chinese_chars"].toBool(true))
{
    while (!vocabulary.empty()) {
        std::string_view line = vocabulary.substr(0, vocabulary.find('\n'));
        vocabulary.remove_prefix(std::min(line.size() + 1, vocabulary.size()));
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        const std::uint32_t entry = m_vocabulary.intern(line);
        m_ids.resize(m_vocabulary.size());
        m_ids[entry] = m_vocabularySize++;
    }
    const auto findSpecialToken = [&](const QString &key, const QString &defaultToken) {
        const QString tokenText = config[key].toString(config[key]["content"].toString(defaultToken));
        const TokenId id = findTokenId(tokenText.toStdString());
        if (id < 0)
            throw Error(Tr::tr("lacks the mark %1, so it is not a WordPiece vocabulary").arg(tokenText.left(40)));
        return id;
    };
    m_specialTokens = {findSpecialToken("unk_token", "[UNK]"), findSpecialToken("cls_token", "[CLS]"),
                       findSpecialToken("sep_token", "[SEP]"), findSpecialToken("mask_token", "[MASK]")};
}

TokenId WordPieceTokenizer::findTokenId(std::string_view token) const
{
    const std::uint32_t entry = m_vocabulary.find(token);
    return entry == noId ? -1 : m_ids[entry];
}

QList<uint> WordPieceTokenizer::normalizeCodePoint(char32_t codePoint) const
{
    QString normalizedText = QString::fromUcs4(&codePoint, 1);
    if (m_stripsAccents)
        normalizedText = normalizedText.normalized(QString::NormalizationForm_D);
    QList<uint> codePoints = (m_lowersCase ? normalizedText.toLower() : normalizedText).toUcs4();
    if (m_stripsAccents)
        codePoints.removeIf([](char32_t decomposedCodePoint) {
            return QChar::category(decomposedCodePoint) == QChar::Mark_NonSpacing;
        });
    return codePoints;
}

void WordPieceTokenizer::flushWord(std::vector<Character> &word, TokenizedText &tokenized) const
{
    if (word.empty())
        return;
    const std::size_t initialTokenCount = tokenized.ids.size();
    std::string bytes;
    std::vector<std::size_t> byteOffsets{0};
    for (const Character &character : std::span(word).first(word.size() > maxWordPieceWordLength ? 0 : word.size())) {
        if (character.codePoint < 0x80)
            bytes += char(character.codePoint);
        else
            bytes += QString::fromUcs4(&character.codePoint, 1).toStdString();
        byteOffsets.push_back(bytes.size());
    }
    for (std::size_t start = 0, end = byteOffsets.size() - 1; start < word.size();) {
        if (end == start) {
            tokenized.ids.resize(initialTokenCount);
            tokenized.spans.resize(initialTokenCount);
            tokenized.ids.push_back(m_specialTokens.unk);
            tokenized.spans.push_back({word.front().offset, word.back().offset + 1});
            break;
        }
        const TokenId id = findTokenId((start > 0 ? "##" : "") +
                                       bytes.substr(byteOffsets[start], byteOffsets[end] - byteOffsets[start]));
        if (id < 0) {
            --end;
            continue;
        }
        tokenized.ids.push_back(id);
        tokenized.spans.push_back({word[start].offset, word[end - 1].offset + 1});
        start = std::exchange(end, word.size());
    }
    word.clear();
}

TokenizedText WordPieceTokenizer::tokenize(std::string_view text) const
{
    TokenizedText tokenized;
    std::vector<Character> word;
    const auto appendCharacter = [&](Character character, bool isSeparateWord) {
        if (isSeparateWord)
            flushWord(word, tokenized);
        if (word.size() > maxWordPieceWordLength) // The word becomes [UNK] anyway.
            word.pop_back();
        word.push_back(character);
        if (isSeparateWord)
            flushWord(word, tokenized);
    };
    int offset = 0;
    for (std::size_t byteOffset = 0; byteOffset < text.size(); ++offset) {
        const char32_t codePoint = unicode::decodeNextCodePoint(text, byteOffset);
        if (isIgnoredCharacter(codePoint))
            continue;
        if (QChar::isSpace(codePoint)) {
            flushWord(word, tokenized);
        } else if (codePoint < 0x80) {
            appendCharacter({m_lowersCase ? QChar::toLower(codePoint) : codePoint, offset}, isPunctuation(codePoint));
        } else {
            for (const char32_t normalizedCodePoint : normalizeCodePoint(codePoint))
                appendCharacter({normalizedCodePoint, offset}, isPunctuation(normalizedCodePoint) ||
                                                                   (m_splitsChinese && isChineseCharacter(codePoint)));
        }
    }
    flushWord(word, tokenized);
    return tokenized;
}

} // namespace catscope
