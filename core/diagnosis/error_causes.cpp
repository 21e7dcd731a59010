#include "core/diagnosis/error_causes.h"

#include "core/linking/quirks.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace catscope {
namespace {

struct CauseText {
    const char *code;
    const char *label;
    const char *description;
};

constexpr std::array<CauseText, 16> causeTexts{{
    {"unknown_name", QT_TRANSLATE_NOOP("Catscope", "Unknown name"),
     QT_TRANSLATE_NOOP("Catscope", "The model has the gold concept, but these words are not one of its names.")},
    {"concept_not_in_model", QT_TRANSLATE_NOOP("Catscope", "Concept not in the model"),
     QT_TRANSLATE_NOOP("Catscope", "The model has no concept with the gold annotation’s id.")},
    {"spurious_name", QT_TRANSLATE_NOOP("Catscope", "Spurious name"),
     QT_TRANSLATE_NOOP("Catscope", "A name of the model was linked where the gold has no mention.")},
    {"spelling_or_lemma", QT_TRANSLATE_NOOP("Catscope", "Spelling or lemma"),
     QT_TRANSLATE_NOOP("Catscope", "A spelling correction or a lemma turned a word into part of another name.")},
    {"boundary", QT_TRANSLATE_NOOP("Catscope", "Boundary"),
     QT_TRANSLATE_NOOP("Catscope", "The link and the gold mention start or end at different offsets, or the gold "
                                   "mention does not start and end with a whole word.")},
    {"overlap", QT_TRANSLATE_NOOP("Catscope", "Overlap"),
     QT_TRANSLATE_NOOP("Catscope", "A longer link replaced the right one, or a second link was kept inside it.")},
    {"case_or_length_rule", QT_TRANSLATE_NOOP("Catscope", "Case or length rule"),
     QT_TRANSLATE_NOOP("Catscope", "A rule on length, upper case or skipped words rejected the name.")},
    {"filter", QT_TRANSLATE_NOOP("Catscope", "Filter"),
     QT_TRANSLATE_NOOP("Catscope", "The model’s concept filter excludes the gold concept, or the best candidate.")},
    {"threshold", QT_TRANSLATE_NOOP("Catscope", "Threshold"),
     QT_TRANSLATE_NOOP("Catscope", "The gold concept was the best candidate, but scored under the threshold.")},
    {"untrained_concept", QT_TRANSLATE_NOOP("Catscope", "Untrained concept"),
     QT_TRANSLATE_NOOP("Catscope", "The name needs its context to be linked, and the gold concept has no context "
                                   "vectors. Training on examples of it gives it some.")},
    {"gold_not_a_candidate", QT_TRANSLATE_NOOP("Catscope", "Gold not a candidate"),
     QT_TRANSLATE_NOOP("Catscope", "The name is known, but only for other concepts.")},
    {"wrong_candidate", QT_TRANSLATE_NOOP("Catscope", "Wrong candidate"),
     QT_TRANSLATE_NOOP("Catscope", "The gold concept was a candidate, and another one scored higher.")},
    {"tie_at_cap", QT_TRANSLATE_NOOP("Catscope", "Tie at the cap"),
     QT_TRANSLATE_NOOP("Catscope", "The gold concept and another one both reached MedCAT’s highest score, 0.99, and "
                                   "the one that is listed first was taken.")},
    {"spelling_correction", QT_TRANSLATE_NOOP("Catscope", "Suspect: corrected spelling"),
     QT_TRANSLATE_NOOP("Catscope", "Unreviewed links that needed a spelling correction. A frequent one is usually a "
                                   "real word, and no misspelling.")},
    {"short_name", QT_TRANSLATE_NOOP("Catscope", "Suspect: short name"),
     QT_TRANSLATE_NOOP("Catscope", "Unreviewed links of up to four characters, which often have other meanings.")},
    {"tie", QT_TRANSLATE_NOOP("Catscope", "Suspect: tie"),
     QT_TRANSLATE_NOOP("Catscope", "Unreviewed links whose two best candidates have the same score.")},
}};

void countFinding(const Finding &finding, FindingCounts &counts)
{
    counts.falsePositives += finding.predictedCui.isEmpty() ? 0 : 1;
    counts.falseNegatives += finding.expectedCui.isEmpty() ? 0 : 1;
}

} // namespace

QString getCauseCode(ErrorCause cause)
{
    return causeTexts.at(std::size_t(cause)).code;
}

QString getCauseLabel(ErrorCause cause)
{
    return Tr::tr(causeTexts.at(std::size_t(cause)).label);
}

QString getCauseDescription(ErrorCause cause)
{
    return Tr::tr(causeTexts.at(std::size_t(cause)).description);
}

QString formatFindingDetail(const Finding &finding)
{
    if (!finding.overlappingPhrase.isEmpty())
        return (finding.expectedCui.isEmpty() ? Tr::tr("gold: “%1”") : Tr::tr("link: “%1”"))
            .arg(finding.overlappingPhrase);
    if (!finding.overlappingCui.isEmpty()) // The gold annotation has the same span, but is not scored.
        return Tr::tr("gold id: %1").arg(finding.overlappingCui);
    if (finding.normalizedWord.isEmpty())
        return {};
    return (finding.isSpellingCorrected ? Tr::tr("corrected to “%1”") : Tr::tr("matched as “%1”"))
        .arg(finding.normalizedForm);
}

std::vector<CauseGroup> groupFindings(std::vector<Finding> findings)
{
    std::map<ErrorCause, CauseGroup> groupsByCause;
    QHash<QStringList, std::size_t> phraseIndices;
    for (Finding &finding : findings) {
        CauseGroup &group = groupsByCause.try_emplace(finding.cause, CauseGroup{finding.cause}).first->second;
        const QStringList key{
            QString::number(int(finding.cause)), finding.phrase.toLower(), finding.expectedCui, finding.predictedCui,
            finding.overlappingPhrase.toLower(), finding.overlappingCui};
        if (!phraseIndices.contains(key)) {
            phraseIndices.insert(key, group.phrases.size());
            group.phrases.emplace_back();
        }
        PhraseGroup &phrase = group.phrases[phraseIndices[key]];
        countFinding(finding, group.counts);
        countFinding(finding, phrase.counts);
        phrase.findings.push_back(std::move(finding));
    }
    std::vector<CauseGroup> groups;
    for (auto &[cause, group] : groupsByCause) {
        std::ranges::stable_sort(group.phrases, std::greater(),
                                 [](const PhraseGroup &phrase) { return phrase.counts.getTotal(); });
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, {}, [](const CauseGroup &group) {
        return std::pair(isSuspect(group.cause), -group.counts.getTotal());
    });
    return groups;
}

bool isTieAtCap(const MentionExplanation &mention)
{
    const int runnerUpIndex = mention.findRunnerUpIndex();
    const double cap = quirks::capScore(1);
    return mention.scoringMethod == ScoringMethod::ContextSimilarity && runnerUpIndex >= 0 &&
           mention.getBestCandidate()->score == cap && mention.candidates[std::size_t(runnerUpIndex)].score == cap;
}

} // namespace catscope
