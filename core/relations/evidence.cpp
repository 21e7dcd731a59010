#include "core/relations/evidence.h"

#include "core/text/offset_map.h"

namespace catscope::relations {
namespace {

/// Collapses white space and replaces the middle of a long text with an ellipsis.
QString elideMiddle(std::string_view fullText)
{
    constexpr int retainedLength = 160;
    static const QRegularExpression whitespacePattern(u"\\s+"_s);
    const OffsetMap offsets(fullText);
    const QString elidedText =
        offsets.getLength() <= 2 * retainedLength
            ? toQString(fullText)
            : toQString(offsets.slice({0, retainedLength})) + u" … "_s +
                  toQString(offsets.slice({offsets.getLength() - retainedLength, offsets.getLength()}));
    return QString(elidedText).replace(whitespacePattern, " ");
}

} // namespace

std::vector<EvidencePassage> loadPassages(const CooccurrenceGraph &graph, Arc arc, const Project &project,
                                          std::size_t limit, const Progress &progress)
{
    const LinkedCorpus &corpus = graph.getCorpus();
    std::vector<EvidencePassage> passages;
    QSet<int> usedSentences;
    for (const Cooccurrence cooccurrence : graph.findNearestCooccurrences(arc, limit)) {
        progress.throwIfCanceled();
        const LinkedCorpus::Mention &first = corpus.getMentions()[cooccurrence.earlier];
        const LinkedCorpus::Mention &second = corpus.getMentions()[cooccurrence.later];
        if (usedSentences.contains(first.sentenceIndex) || usedSentences.contains(second.sentenceIndex))
            continue;
        usedSentences << first.sentenceIndex << second.sentenceIndex;
        const LinkedCorpus::DocumentRecord &document = corpus.getDocuments()[first.documentIndex];
        const std::string text = document.id == 0 ? document.text : project.loadText(document.id);
        const OffsetMap offsets(text);
        EvidencePassage passage{first.documentIndex, first.span, {}};
        for (const Span part : {Span{corpus.getSentenceSpan(first.sentenceIndex).start, first.span.start}, first.span,
                                Span{first.span.end, second.span.start}, second.span,
                                Span{second.span.end, corpus.getSentenceSpan(second.sentenceIndex).end}})
            passage.parts.append(part.isEmpty() ? QString() : elideMiddle(offsets.slice(part)));
        passages.push_back(passage);
    }
    return passages;
}

} // namespace catscope::relations
