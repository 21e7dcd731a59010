#include "core/linking/explanation_text.h"

#include "core/linking/token_stream.h"
#include "core/text/unicode.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace catscope {
namespace {

QString getCandidateName(const Model &model, const CandidateScore &candidate)
{
    return toQString(model.getDisplayName(candidate.conceptId));
}

/// Returns the names of two candidates, each with its CUI if they are equal.
std::pair<QString, QString> getDistinctNames(const Model &model, const CandidateScore &first,
                                             const CandidateScore &second)
{
    const bool needsCuis =
        getCandidateName(model, first).compare(getCandidateName(model, second), Qt::CaseInsensitive) == 0;
    const auto formatName = [&](const CandidateScore &candidate) {
        const QString name = getCandidateName(model, candidate);
        return needsCuis ? Tr::tr("%1 (%2)").arg(name, toQString(model.getCui(candidate.conceptId))) : name;
    };
    return {formatName(first), formatName(second)};
}

/// Returns up to two context words whose attributions most favor the best candidate over the runner-up.
QString formatTopContextWords(const MentionExplanation &mention, const OffsetMap &text, int runnerUpIndex)
{
    std::vector<std::pair<float, Span>> margins;
    for (const ContextWord &word : mention.contextWords) {
        const float margin = word.attributions[std::size_t(mention.bestIndex)] -
                             (runnerUpIndex < 0 ? 0 : word.attributions[std::size_t(runnerUpIndex)]);
        if (margin > 0 && word.span.getLength() > 3 && !mention.span.contains(word.span))
            margins.emplace_back(-margin, word.span);
    }
    std::ranges::sort(margins);
    QStringList words;
    for (const auto &margin : margins) {
        if (const QString word = quoteSpan(text, margin.second);
            words.size() < 2 && !words.contains(word, Qt::CaseInsensitive))
            words.append(word);
    }
    return QLocale().createSeparatedList(words);
}

QString formatComparisonReason(const Model &model, const MentionExplanation &mention, const OffsetMap &text,
                               int runnerUpIndex)
{
    const CandidateScore &best = *mention.getBestCandidate();
    const CandidateScore &runnerUp = mention.candidates[std::size_t(runnerUpIndex)];
    const auto [bestName, runnerUpName] = getDistinctNames(model, best, runnerUp);
    if (best.score == runnerUp.score && best.score < best.uncappedScore)
        return Tr::tr("%1 and %2 both reach the highest score allowed, so the one listed first in the model was taken.")
            .arg(bestName, runnerUpName);
    if (best.score == runnerUp.score)
        return Tr::tr("%1 and %2 fit equally well here, so the one listed first in the model was taken.")
            .arg(bestName, runnerUpName);
    if (runnerUp.interpolatedScore > best.interpolatedScore) {
        return (best.scoreAfterPrimaryBoost > runnerUp.scoreAfterPrimaryBoost
                    ? Tr::tr("%2 fits the nearby words better, but this is the main name of %1.")
                    : Tr::tr("%2 fits the nearby words better, but the model has seen %1 more often."))
            .arg(bestName, runnerUpName);
    }
    if (best.type.type != noId && (runnerUp.conceptSimilarity > best.conceptSimilarity || !best.isTrained)) {
        return Tr::tr("The type decided: the nearby words suit %1, which put %2 ahead of %3.")
            .arg(toQString(model.getTypes()[best.type.type].name), bestName, runnerUpName);
    }
    if (std::ranges::count_if(mention.candidates, &CandidateScore::isTrained) == 1 && best.isTrained)
        return Tr::
            tr("%1 is the only meaning that the model has been trained on, and the nearby words fit it well enough.")
                .arg(bestName);
    const QString words = formatTopContextWords(mention, text, runnerUpIndex);
    return words.isEmpty()
               ? Tr::tr("The nearby words fit %1 better than %2.").arg(bestName, runnerUpName)
               : Tr::tr("Nearby words such as %3 fit %1 better than %2.").arg(bestName, runnerUpName, words);
}

QString formatNormalizedWords(const MentionExplanation &mention, const OffsetMap &text)
{
    QString sentences;
    for (const NormalizedWord &word : mention.normalizedWords) {
        sentences += ' ' + (word.correctedSpelling.empty()
                                ? Tr::tr("%1 matched as its lemma “%2” (tag %3).")
                                      .arg(quoteSpan(text, word.span), toQString(word.lemma), toQString(word.tag))
                                : Tr::tr("%1 matched with its spelling corrected to “%2”.")
                                      .arg(quoteSpan(text, word.span), toQString(word.correctedSpelling)));
    }
    return sentences;
}

QString formatTransformation(const NameTransformation &transformation, const OffsetMap &text)
{
    using enum NameTransformation::Kind;
    const QString words = quoteSpan(text, transformation.span);
    const QString nameWord = toQString(transformation.nameWord);
    switch (transformation.kind) {
    case Inflection: return Tr::tr("%1 is a form of “%2”").arg(words, nameWord);
    case Derivation: return Tr::tr("%1 has the stem of “%2”").arg(words, nameWord);
    case Misspelling: return Tr::tr("%1 is read as a misspelling of “%2”").arg(words, nameWord);
    case Compound: return Tr::tr("%1 is written with other word breaks").arg(words);
    case Substitution: return Tr::tr("%1 replaces “%2”, as in other synonyms").arg(words, nameWord);
    case Reordering: return Tr::tr("the words are in another order");
    case SkippedWord: return Tr::tr("%1 is skipped").arg(words);
    case OmittedWord: return Tr::tr("“%1” is not in the text").arg(nameWord);
    case Heading: return Tr::tr("%1 comes from the heading").arg(words);
    case SharedWords: return Tr::tr("%1 is shared with a coordinated mention").arg(words);
    case InexactSynonym: return Tr::tr("the name is not an exact synonym");
    case Definition: return Tr::tr("the note defines the abbreviation as %1").arg(words);
    }
    return {};
}

QString formatNameMatch(const MentionExplanation &mention, const OffsetMap &text)
{
    if (mention.matchedName.empty())
        return {};
    QStringList clauses;
    for (const NameTransformation &transformation : mention.transformations)
        clauses.append(formatTransformation(transformation, text));
    const QString name = toQString(mention.matchedName);
    return ' ' + (clauses.isEmpty() ? Tr::tr("It matches the name “%1”.").arg(name)
                                    : Tr::tr("It matches the name “%1”: %2.").arg(name, clauses.join("; ")));
}

QString formatLinkProbability(double probability)
{
    return Tr::tr("%L1%").arg(std::clamp(qRound(probability * 100), 1, 99));
}

/// Names up to two score contributions that most favor `higher` over `lower`. A null candidate means "no mention".
QString formatTopContributions(const CandidateScore *higher, const CandidateScore *lower)
{
    std::vector<std::pair<double, QString>> margins;
    for (std::size_t i = 1; i < (higher ? higher : lower)->contributions.size(); ++i) {
        const double margin =
            (higher ? higher->contributions[i].value : 0) - (lower ? lower->contributions[i].value : 0);
        QString label = (higher ? higher : lower)->contributions[i].label;
        if (margin > 0.1 && (!higher || higher->contributions[i].value > 0))
            margins.emplace_back(-margin, label.replace(0, 1, label[0].toLower()));
    }
    std::ranges::sort(margins);
    QStringList labels;
    for (const auto &margin : std::span(margins).first(std::min<std::size_t>(margins.size(), 2)))
        labels.append(margin.second);
    return labels.isEmpty() ? QString() : ' ' + Tr::tr("What counted most: %1.").arg(labels.join("; "));
}

QString formatProbabilityReason(const Model &model, const MentionExplanation &mention)
{
    const CandidateScore &best = *mention.getBestCandidate();
    const CandidateScore *runnerUp =
        mention.findRunnerUpIndex() < 0 ? nullptr : &mention.candidates[std::size_t(mention.findRunnerUpIndex())];
    if (!runnerUp)
        return Tr::tr("%1 is the only meaning, and is %2 likely here.")
                   .arg(getCandidateName(model, best), formatLinkProbability(best.score)) +
               formatTopContributions(&best, nullptr);
    if (const auto [bestName, runnerUpName] = getDistinctNames(model, best, *runnerUp);
        mention.scoringMethod == ScoringMethod::Ranker)
        return Tr::tr("%1 is %2 likely, and %3 %4.")
                   .arg(bestName, formatLinkProbability(best.score), runnerUpName,
                        formatLinkProbability(runnerUp->score)) +
               formatTopContributions(&best, runnerUp);
    if (best.type.type == noId)
        return Tr::tr("%1 is the commonest of the meanings that have no type.").arg(getCandidateName(model, best));
    return Tr::
        tr("The likeliest order of types in this sentence has %1 here, and %2 is the commonest meaning of that type.")
            .arg(toQString(model.getTypes()[best.type.type].name), getCandidateName(model, best));
}

QString formatLinkedReason(const Model &model, const MentionExplanation &mention, const OffsetMap &text)
{
    const QString bestName = getCandidateName(model, *mention.getBestCandidate());
    if (mention.scoringMethod == ScoringMethod::Ranker ||
        (mention.scoringMethod == ScoringMethod::TypeSequence && mention.candidates.size() > 1))
        return formatProbabilityReason(model, mention);
    if (mention.scoringMethod == ScoringMethod::OnlyCandidate || mention.scoringMethod == ScoringMethod::TypeSequence)
        return Tr::tr("%1 has only one meaning in this model, so the words around it were not consulted.")
            .arg(quoteSpan(text, mention.span));
    if (const int runnerUpIndex = mention.findRunnerUpIndex();
        runnerUpIndex >= 0 && mention.scoringMethod == ScoringMethod::Encoder)
        return Tr::tr("Read in its context, this is more like %1 than like %2.")
            .arg(bestName, getCandidateName(model, mention.candidates[std::size_t(runnerUpIndex)]));
    if (const int runnerUpIndex = mention.findRunnerUpIndex(); runnerUpIndex >= 0)
        return formatComparisonReason(model, mention, text, runnerUpIndex);
    return Tr::tr("%1 is the only candidate, and the nearby words fit it well enough.").arg(bestName);
}

} // namespace

QString quoteSpan(const OffsetMap &text, Span span)
{
    constexpr int maxLength = 60;
    const QString excerpt =
        toQString(text.slice({span.start, std::min(span.end, span.start + maxLength)})).simplified();
    return Tr::tr("“%1”").arg(span.getLength() > maxLength ? excerpt + "…" : excerpt);
}

QString getLinkStatusCode(LinkStatus status)
{
    constexpr std::array codes{"linked",         "too_short",       "short_and_not_upper_case",
                               "not_upper_case", "no_candidates",   "filtered",
                               "untrained",      "under_threshold", "inside_longer_link"};
    return codes.at(std::size_t(status));
}

QString formatLinkReason(const Model &model, const MentionExplanation &mention, const OffsetMap &text)
{
    const QString quotedText = quoteSpan(text, mention.span);
    const ModelConfig &config = model.getConfig();
    switch (mention.status) {
    case LinkStatus::Linked:
        return formatLinkedReason(model, mention, text) + formatNormalizedWords(mention, text) +
               formatNameMatch(mention, text);
    case LinkStatus::TooShort:
        return Tr::tr("%1 is a known name, but too short: this model ignores names under %2 characters.")
            .arg(quotedText, QString::number(config.minNameLength));
    case LinkStatus::ShortNotUppercase:
        return Tr::tr("%1 is a known name, but names under %2 characters count only as one word in capitals.")
            .arg(quotedText, QString::number(config.upperCaseLengthLimit));
    case LinkStatus::NotUppercase: return Tr::tr("%1 is a known name only when written in capitals.").arg(quotedText);
    case LinkStatus::NoCandidates: return Tr::tr("%1 is a known name, but it belongs to no concept.").arg(quotedText);
    case LinkStatus::Filtered:
        return mention.getBestCandidate()
                   ? Tr::tr("%1 would be linked to %2, but the model’s filter leaves that concept out.")
                         .arg(quotedText, getCandidateName(model, *mention.getBestCandidate()))
                   : Tr::tr("The model’s filter leaves out every meaning of %1.").arg(quotedText);
    case LinkStatus::Untrained:
        return Tr::tr("%1 needs context to be linked, but all of its meanings are untrained.").arg(quotedText);
    case LinkStatus::BelowThreshold:
        if (mention.noMentionProbability)
            return Tr::tr("%1 could be %2, but is %3 likely to be no such mention.")
                       .arg(quotedText, getCandidateName(model, *mention.getBestCandidate()),
                            formatLinkProbability(*mention.noMentionProbability)) +
                   formatTopContributions(nullptr, mention.getBestCandidate()) + formatNameMatch(mention, text);
        return Tr::tr("The best fit for %1 is %2, but its score of %3 is under the threshold of %4.")
            .arg(quotedText, getCandidateName(model, *mention.getBestCandidate()),
                 QString::number(mention.getBestCandidate()->score, 'f', 3),
                 QString::number(mention.threshold, 'f', 3));
    case LinkStatus::Overlapped:
        return Tr::tr("%1 gave way to the longer link %2.").arg(quotedText, quoteSpan(text, mention.overlappedBy));
    }
    return {};
}

MissedLinkReason explainMissedLink(const Model &model, const Explanation &explanation, const OffsetMap &text,
                                   Span selection)
{
    // A manual selection often includes a space or a comma, or ends in the middle of a word.
    TokenStream tokens(model);
    tokens.tokenize(text.slice(selection));
    Span tokenSpan{0, tokens.size()};
    const auto isTrimmable = [&](int token) {
        std::size_t start = 0;
        return !QChar::isLetterOrNumber(unicode::decodeNextCodePoint(tokens.getLowercase(token), start));
    };
    while (tokenSpan.getLength() > 1 && isTrimmable(tokenSpan.start))
        ++tokenSpan.start;
    while (tokenSpan.getLength() > 1 && isTrimmable(tokenSpan.end - 1))
        --tokenSpan.end;
    if (tokenSpan.isEmpty())
        return {nullptr, Tr::tr("Select some words to learn why they are not linked.")};
    const Span trimmedSpan = tokens.toCharacterSpan(tokenSpan);
    const Span span{selection.start + trimmedSpan.start, selection.start + trimmedSpan.end};

    if (const MentionExplanation *exactMatch = explanation.findMention(span))
        return {exactMatch, formatLinkReason(model, *exactMatch, text)};
    for (const MentionExplanation &mention : explanation.mentions) {
        if (mention.status == LinkStatus::Linked && mention.span.contains(span))
            return {
                &mention,
                Tr::tr("%1 is inside the longer link %2.").arg(quoteSpan(text, span), quoteSpan(text, mention.span))};
    }
    const std::vector<NameId> nameIds = tokens.findKnownNames(text.slice(span));
    const NameId id = nameIds.empty() ? noId : nameIds.front();
    if (id != noId && model.getNameFlags(id).isName)
        return {nullptr,
                Tr::tr("%1 is a known name, but here it is part of a longer word or is split by too much punctuation.")
                    .arg(quoteSpan(text, span))};
    if (id != noId && model.getNameFlags(id).isPrefix)
        return {nullptr, Tr::tr("%1 is not a known name, only the start of longer ones.").arg(quoteSpan(text, span))};
    return {nullptr, Tr::tr("%1 is not a known name in this model.").arg(quoteSpan(text, span))};
}

} // namespace catscope
