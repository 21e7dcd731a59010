#pragma once

#include "core/base/string_table.h"
#include "core/text/span.h"

#include <QHash>

namespace catscope {

/// A byte-level byte-pair encoding (BPE) tokenizer, compatible with the `tokenizers` library that MetaCAT uses.
class BpeTokenizer {
public:
    struct Token {
        std::uint32_t id = 0;
        Span span; ///< In code points, including the space before the word.
    };

    /// `tokenText` is in the encoding of the library's vocabulary files, which maps each byte to a printable character.
    void addToken(std::string_view tokenText, std::uint32_t id);
    /// Merges must be added in order of rank. Returns false if `left`, `right` or their concatenation is not in the
    /// vocabulary.
    bool addMerge(std::string_view left, std::string_view right);
    std::uint32_t getIdLimit() const { return m_idLimit; }

    std::vector<Token> encode(std::string_view text) const;

private:
    struct Merge {
        int rank = 0;
        std::uint32_t id = 0;
    };
    void encodeWord(std::string_view bytes, std::vector<Token> &tokens) const;

    StringTable m_vocabulary;
    std::vector<std::uint32_t> m_ids;
    std::vector<std::uint32_t> m_byteIds = std::vector<std::uint32_t>(256, noId);
    QHash<std::pair<std::uint32_t, std::uint32_t>, Merge> m_merges;
    std::uint32_t m_idLimit = 0;
};

} // namespace catscope
