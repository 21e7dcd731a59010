#include "core/corpus/source_annotation.h"

#include <cmath>

namespace catscope {
namespace {

enum class OffsetUnit : std::uint8_t { CodePoint, Utf16, Byte, CrLfAsOne };

struct OffsetConvention {
    OffsetUnit unit = OffsetUnit::CodePoint;
    int firstOffset = 0; ///< The length of a byte order mark that the offsets count.
};

class OffsetConverter {
public:
    explicit OffsetConverter(std::string_view text) : m_text(text)
    {
        for (std::size_t byte = text.find("\r\n"); byte != std::string_view::npos; byte = text.find("\r\n", byte + 2))
            m_lineBreakOffsets.push_back(m_text.fromByte(int(byte)) - int(m_lineBreakOffsets.size()));
    }

    const OffsetMap &getText() const { return m_text; }

    std::vector<Span> convertFragments(std::vector<Span> fragments, OffsetConvention convention) const
    {
        for (Span &fragment : fragments)
            fragment = {convertOffset(fragment.start, convention), convertOffset(fragment.end, convention)};
        return fragments;
    }

private:
    /// Returns -1 for an offset that lies outside the text or inside a character.
    int convertOffset(int sourceOffset, OffsetConvention convention) const
    {
        if (sourceOffset < convention.firstOffset)
            return -1;
        const int offset = sourceOffset - convention.firstOffset;
        switch (convention.unit) {
        case OffsetUnit::Utf16:
            return m_text.toUtf16(m_text.fromUtf16(offset)) == offset ? m_text.fromUtf16(offset) : -1;
        case OffsetUnit::Byte: return m_text.toByte(m_text.fromByte(offset)) == offset ? m_text.fromByte(offset) : -1;
        case OffsetUnit::CrLfAsOne:
            return offset > m_text.getLength() ? -1
                                               : offset + int(std::ranges::lower_bound(m_lineBreakOffsets, offset) -
                                                              m_lineBreakOffsets.begin());
        case OffsetUnit::CodePoint: break;
        }
        return offset;
    }

    OffsetMap m_text;
    std::vector<int> m_lineBreakOffsets; ///< The offset of each CRLF, when each counts as one character.
};

bool areFragmentsInText(const OffsetMap &text, const std::vector<Span> &fragments)
{
    const auto isInText = [&](Span fragment) {
        return fragment.start >= 0 && fragment.start <= fragment.end && fragment.end <= text.getLength();
    };
    if (fragments.empty() || !std::ranges::all_of(fragments, isInText))
        return false;
    return std::ranges::min(fragments, {}, &Span::start).start < std::ranges::max(fragments, {}, &Span::end).end;
}

bool matchesMentionText(const OffsetMap &text, const std::vector<Span> &fragments, const QString &mentionText)
{
    // Ignore whitespace and case: line-based formats cannot store line breaks, and MedCATtrainer versions differ in
    // preserving case.
    const auto normalizeText = [](const QString &spanText) { return spanText.simplified().toCaseFolded(); };
    const auto matches = [&](const std::vector<Span> &parts, const QString &expectedText) {
        qint64 length = 0;
        for (const Span part : parts)
            length += part.getLength();
        constexpr qint64 maxExtraWhitespace = 1024; // Keeps the time linear in the size of the file.
        return length <= expectedText.size() + maxExtraWhitespace &&
               normalizeText(getFragmentText(text, parts)) == normalizeText(expectedText);
    };
    if (matches(fragments, mentionText))
        return true;
    const Span coveringSpan{std::ranges::min(fragments, {}, &Span::start).start,
                            std::ranges::max(fragments, {}, &Span::end).end};
    return fragments.size() > 1 && (matches({coveringSpan}, mentionText) ||
                                    matches(fragments, QString(mentionText).replace("...", " ").replace(u'…', ' ')));
}

std::size_t countMatches(const OffsetConverter &converter, const std::vector<SourceAnnotation> &sources,
                         OffsetConvention convention)
{
    return std::size_t(std::ranges::count_if(sources, [&](const SourceAnnotation &source) {
        const std::vector<Span> fragments = converter.convertFragments(source.fragments, convention);
        return source.mentionText && areFragmentsInText(converter.getText(), fragments) &&
               matchesMentionText(converter.getText(), fragments, *source.mentionText);
    }));
}

/// Returns std::nullopt if no convention matches more mentions than code points do.
std::optional<OffsetConvention> selectOtherConvention(const OffsetConverter &converter,
                                                      const std::vector<SourceAnnotation> &sources,
                                                      bool hadByteOrderMark)
{
    std::optional<OffsetConvention> bestConvention;
    std::size_t bestCount = countMatches(converter, sources, {});
    for (const OffsetUnit unit : {OffsetUnit::CodePoint, OffsetUnit::Utf16, OffsetUnit::Byte, OffsetUnit::CrLfAsOne}) {
        const int byteOrderMarkLength = unit == OffsetUnit::Byte ? 3 : 1;
        for (const int firstOffset : {0, byteOrderMarkLength}) {
            if (bestCount == sources.size() || (firstOffset > 0 && !hadByteOrderMark))
                continue;
            if (const std::size_t count = countMatches(converter, sources, {unit, firstOffset}); count > bestCount) {
                bestCount = count;
                bestConvention = OffsetConvention{unit, firstOffset};
            }
        }
    }
    return bestConvention;
}

/// Joins fragments that only whitespace separates: brat splits every span at its line breaks.
std::vector<Span> joinAdjacentFragments(const OffsetMap &text, std::vector<Span> fragments)
{
    std::ranges::sort(fragments);
    std::vector<Span> joinedFragments;
    for (const Span fragment : fragments) {
        if (joinedFragments.empty() ||
            text.slice({joinedFragments.back().end, fragment.start}).find_first_not_of(" \t\r\n") !=
                std::string_view::npos)
            joinedFragments.push_back(fragment);
        else
            joinedFragments.back().end = std::max(joinedFragments.back().end, fragment.end);
    }
    return joinedFragments;
}

} // namespace

void setFragments(Annotation &annotation, std::vector<Span> fragments)
{
    std::ranges::sort(fragments);
    annotation.fragments.clear();
    for (const Span fragment : fragments) {
        if (annotation.fragments.empty() || annotation.fragments.back().end < fragment.start)
            annotation.fragments.push_back(fragment);
        else
            annotation.fragments.back().end = std::max(annotation.fragments.back().end, fragment.end);
    }
    if (!annotation.fragments.empty())
        annotation.span = {annotation.fragments.front().start, annotation.fragments.back().end};
    if (annotation.fragments.size() == 1)
        annotation.fragments.clear();
}

std::vector<Span> getFragments(const Annotation &annotation)
{
    const std::vector<Span> &fragments = annotation.fragments;
    const bool isDiscontinuous =
        fragments.size() > 1 && Span{fragments.front().start, fragments.back().end} == annotation.span;
    return isDiscontinuous ? fragments : std::vector{annotation.span};
}

QString getFragmentText(const OffsetMap &text, const std::vector<Span> &fragments)
{
    QStringList fragmentTexts;
    for (const Span fragment : fragments)
        fragmentTexts.append(toQString(text.slice(fragment)));
    return fragmentTexts.join(' ');
}

QString formatFragments(const std::vector<Span> &fragments)
{
    QStringList ranges;
    for (const Span fragment : fragments)
        ranges.append(u"%1-%2"_s.arg(fragment.start).arg(fragment.end));
    return ranges.join(';');
}

std::vector<Span> parseFragments(const QString &text)
{
    std::vector<Span> fragments;
    for (const QString &range : text.split(';'))
        fragments.push_back({parseOffset(range.section('-', 0, 0)), parseOffset(range.section('-', 1))});
    return fragments;
}

int parseOffset(const QString &text)
{
    bool isNumber = false;
    const double offset = text.toDouble(&isNumber); // Scripts that use data frames write 5 as "5.0".
    const bool isValid =
        isNumber && offset >= 0 && offset <= std::numeric_limits<int>::max() && offset == std::floor(offset);
    return isValid ? int(offset) : -1;
}

double parseScore(const QString &text)
{
    bool isNumber = false;
    const double score = text.toDouble(&isNumber);
    return isNumber && std::isfinite(score) ? score : 1;
}

bool checkSourceAnnotation(CorpusImport &corpusImport, const OffsetMap &text, const SourceAnnotation &source)
{
    QString cause;
    if (!areFragmentsInText(text, source.fragments))
        cause = Tr::tr("the span is empty or outside the text");
    else if (source.mentionText && !matchesMentionText(text, source.fragments, *source.mentionText))
        cause = Tr::tr("the span does not match the words given for it");
    else
        return true;
    const Span span = source.fragments.empty() ? Span() : source.fragments.front();
    corpusImport.addInvalid(
        ImportUnit::Annotation, cause,
        {source.location.path, source.location.position + ", " + Tr::tr("span %1–%2").arg(span.start).arg(span.end)});
    return false;
}

std::vector<Annotation> locateAnnotations(CorpusImport &corpusImport, std::string_view text,
                                          std::vector<SourceAnnotation> sources, bool hadByteOrderMark)
{
    if (sources.empty())
        return {};
    const OffsetConverter converter(text);
    const std::optional<OffsetConvention> convention = selectOtherConvention(converter, sources, hadByteOrderMark);
    if (convention && convention->unit != OffsetUnit::CodePoint)
        corpusImport.addNotice(ImportUnit::Annotation,
                               convention->unit == OffsetUnit::CrLfAsOne
                                   ? Tr::tr("offsets that count CRLF as one character were converted")
                                   : Tr::tr("offsets in bytes or UTF-16 code units were converted to code points"),
                               sources.front().location, qint64(sources.size()));
    std::vector<Annotation> annotations;
    for (SourceAnnotation &source : sources) {
        if (convention)
            source.fragments = converter.convertFragments(source.fragments, *convention);
        if (!checkSourceAnnotation(corpusImport, converter.getText(), source))
            continue;
        setFragments(source.annotation, joinAdjacentFragments(converter.getText(), source.fragments));
        annotations.push_back(std::move(source.annotation));
    }
    return annotations;
}

} // namespace catscope
