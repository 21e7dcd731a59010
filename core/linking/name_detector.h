#pragma once

#include "core/linking/explanation.h"
#include "core/linking/token_stream.h"

namespace catscope {

struct DetectedMention {
    Span tokenSpan;
    NameId name = noId;
};

/// Finds a model's names by extending known prefixes token by token.
class NameDetector {
public:
    explicit NameDetector(TokenStream &tokens) : m_tokens(tokens), m_model(tokens.getModel()) {}

    /// Returns the mentions in the stream's current text. Names that the config rejects are appended to `explanation`,
    /// if it is not null.
    const std::vector<DetectedMention> &detectMentions(Explanation *explanation = nullptr);
    const std::vector<DetectedMention> &getMentions() const { return m_mentions; }

private:
    /// The state after matching one more token. A match in reversed word order sets `matchedName` but does not extend
    /// `prefix`.
    struct MatchState {
        NameId prefix = noId;
        NameId matchedName = noId;
        bool operator==(const MatchState &) const = default;
    };

    NameId filterPrefix(NameId id) const { return id != noId && m_model.getNameFlags(id).isPrefix ? id : noId; }
    NameId findInitialPrefix(FormId form) const;
    NameId findJoinedPrefix(std::string_view left, std::string_view right);
    /// `prefix` is noId at the first token.
    MatchState advanceMatch(NameId prefix, FormId norm, FormId lowercaseForm);
    /// Returns the index of the next token that is not skipped, or -1 if there is none within `maxSkippedTokens`.
    int findNextToken(int token) const;

    void resolveAmbiguousNorms();
    bool canReachName(NameId prefix, int token);
    void addMention(Span tokenSpan, NameId name);
    LinkStatus checkMention(Span tokenSpan, NameId name) const;

    TokenStream &m_tokens;
    const Model &m_model;
    Explanation *m_explanation = nullptr;
    std::vector<DetectedMention> m_mentions;
    std::vector<int> m_ambiguousTokens;
    int m_remainingSteps = 0;
    std::string m_nameBuffer;
};

} // namespace catscope
