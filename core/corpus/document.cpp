#include "core/corpus/document.h"

#include "core/model/concept_id_resolver.h"
#include "core/text/offset_map.h"

#include <array>

namespace catscope {

QString toVerdictCode(Verdict verdict)
{
    constexpr std::array codes{"unreviewed", "correct", "incorrect", "terminated", "alternative", "irrelevant"};
    return codes.at(std::size_t(verdict));
}

QString getVerdictLabel(Verdict verdict)
{
    const std::array labels{Tr::tr("Unreviewed"),         Tr::tr("Correct"),     Tr::tr("Incorrect"),
                            Tr::tr("Never this concept"), Tr::tr("Alternative"), Tr::tr("Irrelevant")};
    return labels.at(std::size_t(verdict));
}

std::vector<const Document *> Collection::getDocumentPointers() const
{
    std::vector<const Document *> documentPointers;
    documentPointers.reserve(documents.size());
    for (const Document &document : documents)
        documentPointers.push_back(&document);
    return documentPointers;
}

std::vector<const Document *> Corpus::getDocumentPointers() const
{
    std::vector<const Document *> documentPointers;
    for (const Collection &collection : collections)
        std::ranges::copy(collection.getDocumentPointers(), std::back_inserter(documentPointers));
    return documentPointers;
}

bool isSingleConcept(const QString &cui)
{
    const QStringList parts = splitCompositeId(cui);
    return parts.size() == 1 && !isNoConceptId(parts.first());
}

QString validateSpan(const OffsetMap &text, Span span, const std::optional<QString> &expectedText)
{
    if (span.start < 0 || span.isEmpty() || span.end > text.getLength())
        return Tr::tr("the span %1–%2 is empty or outside the text of %3 characters")
            .arg(span.start)
            .arg(span.end)
            .arg(text.getLength());
    if (!expectedText)
        return {};
    // Ignore whitespace and case: line-based formats cannot store line breaks, and MedCATtrainer versions differ in
    // preserving case.
    const auto normalizeForComparison = [](const QString &spanText) { return spanText.simplified().toCaseFolded(); };
    if (normalizeForComparison(toQString(text.slice(span))) != normalizeForComparison(*expectedText))
        return Tr::tr("the span %1–%2 does not match the words given for it").arg(span.start).arg(span.end);
    return {};
}

} // namespace catscope
