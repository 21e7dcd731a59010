#include "core/linkers/type_sequence/type_hmm_training.h"

#include "core/linkers/type_sequence/registration.h"

#include <deque>
#include <set>

namespace catscope {

void countTypeSequences(TypeHmm &hmm, const LabeledDocument &labeledDocument, const TokenStream &tokens,
                        std::span<const DetectedMention> detectedMentions)
{
    const Model &model = tokens.getModel();
    std::vector<Span> spans;
    std::deque<Candidate> goldCandidates;
    std::vector<std::span<const Candidate>> candidates;
    std::set<Span> reviewedSpans;
    for (const Annotation &annotation : labeledDocument.document.annotations) {
        const Span span = tokens.toTokenSpan(annotation.span);
        if (annotation.verdict != Verdict::Unreviewed)
            reviewedSpans.insert(span);
        if (const ConceptId id = model.findConcept(annotation.cui);
            isGoldAnnotation(annotation) && id != noId && !span.isEmpty()) {
            spans.push_back(span);
            candidates.emplace_back(&goldCandidates.emplace_back(Candidate{id}), 1);
        }
    }
    for (const DetectedMention &mention :
         labeledDocument.isFullyAnnotated ? std::span<const DetectedMention>() : detectedMentions) {
        if (!reviewedSpans.contains(mention.tokenSpan) && !model.getCandidates(mention.name).empty()) {
            spans.push_back(mention.tokenSpan);
            candidates.push_back(model.getCandidates(mention.name));
        }
    }
    std::vector<SequenceElement> sequence;
    for (const std::size_t index : selectLongestSpans(spans))
        sequence.push_back({spans[index], candidates[index]});
    hmm.forEachSentence(tokens, sequence,
                        [&](std::span<const SequenceElement> sentence) { hmm.countSentence(model, sentence); });
}

bool trainTypeHmm(ModelEditor &editor, std::span<const LabeledDocument> labeledDocuments, const Progress &progress)
{
    const Model &model = editor.getWorkingCopy();
    TypeHmm hmm = isTrainedFor(model, typeSequenceLinkerId) ? *TypeHmm::loadFromModel(model) : TypeHmm();
    const qsizetype previousDocumentCount = hmm.countedDocumentHashes.size();
    hmm.countConceptsPerType(model);
    TokenStream tokens(model);
    NameDetector detector(tokens);
    for (const LabeledDocument &labeledDocument : labeledDocuments) {
        progress.report(&labeledDocument - labeledDocuments.data(), labeledDocuments.size());
        if (hmm.countedDocumentHashes.contains(labeledDocument.computeDecisionsHash()))
            continue;
        hmm.countedDocumentHashes.insert(labeledDocument.computeDecisionsHash());
        if (hmm.legacyDocumentHashes.contains(labeledDocument.computeLegacyDecisionsHash()))
            continue;
        tokens.tokenize(labeledDocument.document.text);
        countTypeSequences(hmm, labeledDocument, tokens, detector.detectMentions());
    }
    if (hmm.countedDocumentHashes.size() == previousDocumentCount && isTrainedFor(model, typeSequenceLinkerId))
        return false;
    editor.setLinkerState(getLinkerName(typeSequenceLinkerId), hmm.toCbor().toCbor());
    return true;
}

} // namespace catscope
