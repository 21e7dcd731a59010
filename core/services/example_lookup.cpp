#include "core/services/example_lookup.h"

#include "core/privacy/fingerprint.h"
#include "core/text/offset_map.h"

namespace catscope {

std::vector<Occurrence> lookUpExamples(const Project &project, const Model &model,
                                       std::span<const NearestExample> examples, std::size_t limit,
                                       const Progress &progress)
{
    if (examples.empty())
        return {};
    const std::shared_ptr<const PublicVocabulary> vocabulary = PublicVocabulary::findStored(model);
    std::map<std::size_t, Occurrence> occurrenceByRank;
    for (const DocumentSummary &summary : project.loadDocumentSummaries()) {
        progress.throwIfCanceled();
        const std::string text = project.loadText(summary.id);
        const std::vector<TextWord> words = vocabulary ? splitIntoTextWords(text) : std::vector<TextWord>();
        const quint64 fingerprint = vocabulary ? computeDocumentFingerprint(*vocabulary, words) : 0;
        const quint64 textHash = hashBytes(text); // Identifies the examples of an encoder from Catscope 0.2.
        const OffsetMap offsets(text);
        for (std::size_t rank = 0; rank < examples.size(); ++rank) {
            const NearestExample &example = examples[rank];
            ReviewAnnotation annotation;
            annotation.span = example.documentHash == textHash      ? example.span
                              : example.documentHash == fingerprint ? fromTextWordSpan(words, example.span)
                                                                    : Span();
            annotation.score = example.similarity;
            if (!annotation.span.isEmpty() && Span{0, offsets.getLength()}.contains(annotation.span))
                occurrenceByRank.try_emplace(rank, createOccurrence(summary, offsets, annotation));
        }
        if (occurrenceByRank.size() == examples.size())
            break;
    }
    std::vector<Occurrence> occurrences;
    for (auto entry = occurrenceByRank.begin(); entry != occurrenceByRank.end() && occurrences.size() < limit; ++entry)
        occurrences.push_back(std::move(entry->second));
    return occurrences;
}

} // namespace catscope
