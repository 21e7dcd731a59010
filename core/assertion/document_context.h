#pragma once

#include "core/assertion/section_detector.h"
#include "core/model/meta_classifier.h"
#include "core/text/offset_map.h"

#include <deque>

namespace catscope {

/// The tokens of a sentence. Those of a list item are preceded by those of the line that introduces the list.
struct SentenceContext {
    std::vector<RuleToken> tokens;
    std::vector<TriggerMatch> matches; ///< Sorted by start.
};

struct RuleDecision {
    int valueIndex = 0;
    const TriggerMatch *trigger = nullptr; ///< Null if the value is the default of the section or of the task.
};

struct MentionContext {
    const SentenceContext *sentence = nullptr;
    Span tokenSpan{};
    const DetectedSection *section = nullptr;
    std::array<RuleDecision, AssertionTaskCount> decisions{};
};

/// Applies the rules to the requested mentions of a text, once for all classifiers. Only sentences with a mention are
/// tokenized. `rules` and `text` must outlive it.
class DocumentContext {
public:
    /// `mentions` must be sorted by start offset.
    DocumentContext(const AssertionRules &rules, std::string_view text, std::span<const MetaAnnotationInput> mentions);
    Q_DISABLE_COPY_MOVE(DocumentContext)
    ~DocumentContext() = default;

    const AssertionRules &getRules() const { return m_rules; }
    std::string_view getText() const { return m_text; }
    const std::vector<DetectedSection> &getSections() const { return m_sections; }
    const MentionContext &getMention(std::size_t index) const { return m_mentions[index]; }

    Span toCodePoints(Span byteSpan) const
    {
        return {m_offsets.fromByte(byteSpan.start), m_offsets.fromByte(byteSpan.end)};
    }
    /// Returns the code points of `tokenSpan`, which must not be empty.
    Span getTextSpan(const SentenceContext &sentence, Span tokenSpan) const;
    /// Returns the text of `span` in one line.
    QString quoteText(Span span) const;

private:
    void findListIntroductions();
    const SentenceContext &analyzeSentence(std::size_t sentenceIndex);
    const DetectedSection *findSection(int byteOffset) const;

    const AssertionRules &m_rules;
    std::string_view m_text;
    OffsetMap m_offsets;
    std::vector<Span> m_sentenceSpans;
    std::vector<Span> m_listIntroductions; ///< For each sentence; empty unless it is a list item.
    std::vector<DetectedSection> m_sections;
    std::deque<SentenceContext> m_sentences;
    std::vector<MentionContext> m_mentions;
    std::vector<RuleToken> m_tokenBuffer;
};

} // namespace catscope
