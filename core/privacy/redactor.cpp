#include "core/privacy/redactor.h"

#include "core/text/offset_map.h"
#include "core/text/unicode.h"

#include <set>

namespace catscope {
namespace {

constexpr std::string_view wordPlaceholder = "qxq";
constexpr std::string_view numberPlaceholder = "9090909";

struct Redaction {
    Span span;         ///< In the original text.
    Span redactedSpan; ///< In the redacted text.
    std::string placeholder;
};

bool followsOpeningBracket(const TextWord &word)
{
    return word.gap.ends_with('(') || word.gap.ends_with('[');
}

/// Returns the spans of the gold annotations, without the gaps of a discontinuous one.
std::vector<Span> collectGoldSpans(const Document &document)
{
    std::vector<Span> spans;
    for (const Annotation &annotation : document.annotations) {
        if (isGoldAnnotation(annotation) && !annotation.isPropagated)
            std::ranges::copy(annotation.fragments.empty() ? std::span(&annotation.span, 1)
                                                           : std::span(annotation.fragments),
                              std::back_inserter(spans));
    }
    return spans;
}

/// Returns one flag per code point of the text of `document`.
std::vector<bool> markMentionCharacters(const Document &document, std::span<const Span> detectedMentions)
{
    const int length = unicode::countCodePoints(document.text);
    std::vector<Span> spans = collectGoldSpans(document);
    spans.insert(spans.end(), detectedMentions.begin(), detectedMentions.end());
    std::vector<bool> isInMention(static_cast<std::size_t>(length));
    for (const Span span : spans) {
        const int start = std::clamp(span.start, 0, length);
        std::fill(isInMention.begin() + start, isInMention.begin() + std::clamp(span.end, start, length), true);
    }
    return isInMention;
}

/// Returns `mentions` without those that are a surname, as in "Mrs Addison".
std::vector<Span> removePersonalNames(std::span<const Span> mentions, std::span<const TextWord> words)
{
    std::vector<Span> remainingMentions;
    std::ranges::copy_if(mentions, std::back_inserter(remainingMentions), [&](Span mention) {
        const Span wordSpan = toTextWordSpan(words, mention);
        const TextWord *word = wordSpan.isEmpty() ? nullptr : &words[std::size_t(wordSpan.start)];
        // A title can also be an abbreviation, as in "MR angiography" or "MR ASD".
        return !word || word->shape != WordShape::PersonalName || word->text == word->lowercase ||
               unicode::isUpper(word->text);
    });
    return remainingMentions;
}

/// Returns true if word `index` is an acronym in brackets of the safe words before it, as in "heart rate (HR)".
bool isDefinedAcronym(std::span<const TextWord> words, const std::vector<bool> &isSafe, std::size_t index)
{
    const std::string &letters = words[index].lowercase;
    if (words[index].shape != WordShape::Uppercase || !followsOpeningBracket(words[index]) || letters.size() > index)
        return false;
    for (std::size_t letter = 0, word = index - letters.size(); word < index; ++letter, ++word) {
        if (!isSafe[word] || words[word].lowercase.front() != letters[letter])
            return false;
    }
    return true;
}

/// A word in brackets may be taken for the definition of an abbreviation. Its placeholder gets a suffix, so that this
/// definition does not apply to all other placeholders.
std::string createPlaceholder(const TextWord &word, std::size_t redactionIndex)
{
    if (word.shape == WordShape::Number)
        return std::string(numberPlaceholder);
    std::string placeholder(wordPlaceholder);
    if (followsOpeningBracket(word))
        placeholder += char('a' + redactionIndex % 26);
    const std::size_t uppercaseCount = word.shape == WordShape::Lowercase ? 0
                                       : word.shape == WordShape::Uppercase || word.shape == WordShape::Alphanumeric
                                           ? placeholder.size()
                                           : 1;
    for (char &letter : std::span(placeholder).first(uppercaseCount))
        letter = char(letter - 'a' + 'A');
    return word.shape == WordShape::Alphanumeric ? placeholder + '9' : placeholder;
}

/// Appends a redaction for each run of the characters of `word` that is outside all mentions.
void addRedactions(const TextWord &word, const std::vector<bool> &isInMention, std::vector<Redaction> &redactions)
{
    for (int offset = word.span.start; offset < word.span.end; ++offset) {
        if (isInMention[std::size_t(offset)])
            continue;
        if (!redactions.empty() && redactions.back().span.end == offset)
            ++redactions.back().span.end;
        else
            redactions.push_back({{offset, offset + 1}, {}, createPlaceholder(word, redactions.size())});
    }
}

/// Returns the redacted text, and sets each `redactedSpan`.
std::string applyRedactions(std::string_view text, std::vector<Redaction> &redactions)
{
    const OffsetMap offsets(text);
    std::string redactedText;
    int copiedEnd = 0;
    int shift = 0;
    for (Redaction &redaction : redactions) {
        redactedText.append(offsets.slice({copiedEnd, redaction.span.start})).append(redaction.placeholder);
        const int start = redaction.span.start + shift;
        redaction.redactedSpan = {start, start + int(redaction.placeholder.size())};
        shift = redaction.redactedSpan.end - redaction.span.end;
        copiedEnd = redaction.span.end;
    }
    return redactedText.append(offsets.slice({copiedEnd, offsets.getLength()}));
}

/// A boundary inside a redacted word moves outward to the boundary of its placeholder.
Span toRedactedSpan(const std::vector<Redaction> &redactions, Span span)
{
    const auto convertOffset = [&](int offset, int Span::*boundary) {
        const auto next =
            std::ranges::lower_bound(redactions, offset, {}, [](const Redaction &entry) { return entry.span.start; });
        if (next == redactions.begin())
            return offset;
        const Redaction &previous = *std::prev(next);
        return offset < previous.span.end ? previous.redactedSpan.*boundary
                                          : offset - previous.span.end + previous.redactedSpan.end;
    };
    return {convertOffset(span.start, &Span::start), convertOffset(span.end, &Span::end)};
}

} // namespace

bool containsPlaceholder(std::string_view lowercaseText)
{
    return lowercaseText.contains(wordPlaceholder) || lowercaseText.contains(numberPlaceholder);
}

Redactor::WordEntry &Redactor::getEntry(std::string_view lowercaseWord)
{
    const std::uint32_t id = m_words.intern(lowercaseWord);
    if (id == m_entries.size())
        m_entries.push_back({.publicFlags = std::uint8_t(m_vocabulary->getFlags(lowercaseWord)),
                             .hasTerminologyStem = m_vocabulary->hasTerminologyStem(lowercaseWord)});
    return m_entries[id];
}

void Redactor::countWords(const Document &document)
{
    const SourceId source = computeSourceId(document);
    const std::vector<bool> isInMention = markMentionCharacters(document, {});
    for (const TextWord &word : splitIntoTextWords(document.text)) {
        if (word.shape == WordShape::Number || word.shape == WordShape::PersonalName)
            continue;
        WordEntry &entry = getEntry(word.lowercase);
        entry.anyCaseSupport.addSource(source);
        if (word.shape == WordShape::Lowercase)
            entry.lowercaseSupport.addSource(source);
        entry.isInGoldAnnotation |=
            isInMention[std::size_t(word.span.start)] && isInMention[std::size_t(word.span.end - 1)];
    }
}

bool Redactor::isSafeWord(const TextWord &word)
{
    if (word.shape == WordShape::Number || word.shape == WordShape::PersonalName)
        return false;
    const WordEntry &entry = getEntry(word.lowercase);
    if ((entry.publicFlags & PublicVocabulary::TerminologyWord) != 0 &&
        entry.anyCaseSupport.isSufficient(m_minSourceCount))
        return true;
    const bool isOrdinaryWord =
        (entry.publicFlags & PublicVocabulary::StopWord) != 0 || entry.lowercaseSupport.isSufficient(m_minSourceCount);
    switch (word.shape) {
    case WordShape::Lowercase:
        return isOrdinaryWord || entry.isInGoldAnnotation || entry.publicFlags != 0 || entry.hasTerminologyStem;
    case WordShape::Capitalized: return isOrdinaryWord;
    case WordShape::Uppercase: return isOrdinaryWord || entry.isInGoldAnnotation;
    case WordShape::Alphanumeric: return entry.isInGoldAnnotation;
    default: return false;
    }
}

std::vector<bool> Redactor::findSafeWords(const Document &document, std::span<const TextWord> words,
                                          const std::vector<bool> &isInMention)
{
    std::vector<bool> isSafe(words.size());
    std::set<std::string_view> acronyms;
    for (std::size_t i = 0; i < words.size(); ++i) {
        isSafe[i] = std::all_of(isInMention.begin() + words[i].span.start, isInMention.begin() + words[i].span.end,
                                std::identity()) ||
                    isSafeWord(words[i]);
        if (!isSafe[i] && isDefinedAcronym(words, isSafe, i))
            acronyms.insert(words[i].text);
    }
    for (std::size_t i = 0; !acronyms.empty() && i < words.size(); ++i)
        isSafe[i] = isSafe[i] || acronyms.contains(words[i].text);
    // A rejected link on a variant of a name must stay learnable in any capitalization.
    for (const Annotation &annotation : document.annotations) {
        const Span span = isRejected(annotation.verdict) ? toTextWordSpan(words, annotation.span) : Span();
        for (auto i = std::size_t(span.start); i < std::size_t(span.end); ++i)
            isSafe[i] = isSafe[i] || (words[i].shape != WordShape::PersonalName &&
                                      m_vocabulary->hasTerminologyStem(words[i].lowercase));
    }
    return isSafe;
}

Document Redactor::redactDocument(const Document &document, std::span<const Span> detectedMentions)
{
    const std::vector<TextWord> words = splitIntoTextWords(document.text);
    const std::vector<bool> isInMention = markMentionCharacters(document, removePersonalNames(detectedMentions, words));
    const std::vector<bool> isSafe = findSafeWords(document, words, isInMention);
    std::vector<Redaction> redactions;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!isSafe[i])
            addRedactions(words[i], isInMention, redactions);
    }
    Document redacted{.text = applyRedactions(document.text, redactions),
                      .annotations = document.annotations,
                      .isComplete = document.isComplete};
    for (Annotation &annotation : redacted.annotations) {
        annotation.span = toRedactedSpan(redactions, annotation.span);
        for (Span &fragment : annotation.fragments)
            fragment = toRedactedSpan(redactions, fragment);
    }
    return redacted;
}

} // namespace catscope
