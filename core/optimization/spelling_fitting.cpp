#include "core/optimization/spelling_fitting.h"

#include "core/evaluation/gold_annotations.h"
#include "core/linking/annotator.h"
#include "core/text/unicode.h"

#include <map>

namespace catscope {
namespace {

struct CorrectionEvidence {
    qint64 correctCount = 0;
    qint64 incorrectCount = 0;
    DocumentSupport lowercaseSupport;
};

using CorrectionEvidenceMap = std::map<std::string, CorrectionEvidence>;

void countCorrections(Annotator &annotator, const LabeledDocument &labeled, const GoldAnnotations &gold,
                      CorrectionEvidenceMap &evidenceByWord)
{
    Explanation explanation;
    annotator.annotateWithDecisions(labeled.document.text, explanation);
    const Model &model = annotator.getTokens().getModel();
    for (const MentionExplanation &mention : explanation.mentions) {
        if (mention.status != LinkStatus::Linked)
            continue;
        const auto outcome =
            gold.classifyPrediction(mention.span, toQString(model.getCui(mention.getBestCandidate()->conceptId)));
        if (outcome == GoldAnnotations::Outcome::Unknown)
            continue;
        for (const NormalizedWord &word : annotator.explainNormalization(mention)) {
            if (word.correctedSpelling.empty())
                continue;
            const std::string_view spelling = annotator.getTokens().getOffsets().slice(word.span);
            const std::string lowercase = unicode::toLowerCase(spelling);
            CorrectionEvidence &evidence = evidenceByWord[lowercase];
            ++(outcome == GoldAnnotations::Outcome::Correct ? evidence.correctCount : evidence.incorrectCount);
            if (spelling == lowercase)
                evidence.lowercaseSupport.addSource(labeled.sourceId);
        }
    }
}

} // namespace

void protectMiscorrectedWords(ModelEditor &editor, const ExampleSets &sets, const Progress &progress)
{
    const Model &model = editor.getWorkingCopy();
    if (!model.getConfig().usesSpacy() || !model.getConfig().checksSpelling)
        return;
    CorrectionEvidenceMap evidenceByWord;
    Annotator annotator(model, {}, progress);
    for (const ExampleSet &set : sets) {
        const QSet<QString> allowedCuis(set.allowedCuis.begin(), set.allowedCuis.end());
        for (const ExampleDocument &example : set.documents)
            countCorrections(annotator, example.labeled, GoldAnnotations(example.labeled.document, allowedCuis),
                             evidenceByWord);
    }
    const std::shared_ptr<const PublicVocabulary> vocabulary = PublicVocabulary::loadFromModel(model);
    for (const auto &[word, evidence] : evidenceByWord) {
        if (evidence.incorrectCount > 2 * evidence.correctCount &&
            (vocabulary->getFlags(word) != 0 || evidence.lowercaseSupport.isSufficient()))
            editor.protectWord(word);
    }
}

} // namespace catscope
