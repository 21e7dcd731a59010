// Features from the transformations by which a span matches a name.

#include "core/linkers/combined/feature_extractor.h"

namespace catscope::ranking {
namespace {

struct OverlapFlags {
    bool isNested = false;      ///< Inside a longer close match.
    bool containsExact = false; ///< An exact name is a proper part of it.
    bool crossesExact = false;  ///< An exact name starts or ends inside it, but not both.
};

std::vector<OverlapFlags> findOverlaps(const std::vector<MentionCandidate> &mentions)
{
    std::vector<OverlapFlags> flags(mentions.size());
    const auto recordOverlap = [&](std::size_t index, const MentionCandidate &other) {
        const Span span = mentions[index].termSpan;
        const NameMatch *match = other.candidates[0].match;
        if (other.termSpan.contains(span))
            flags[index].isNested |= !match || match->computeCost() < 0.3F;
        else if (!match)
            (span.contains(other.termSpan) ? flags[index].containsExact : flags[index].crossesExact) = true;
    };
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        for (std::size_t j = i + 1; j < mentions.size() && mentions[j].wordSpan.start < mentions[i].wordSpan.end; ++j) {
            recordOverlap(i, mentions[j]);
            recordOverlap(j, mentions[i]);
        }
    }
    return flags;
}

/// Returns true if a content word continues the phrase of `span` on one side.
bool hasAdjacentContent(const TermSequence &terms, Span span, bool isAfter)
{
    return terms.getBoundary(isAfter ? span.end : span.start) <= Boundary::Space &&
           terms[isAfter ? span.end : span.start - 1].wordClass == WordClass::Content;
}

bool endsWithArticle(const TermSequence &terms, Span span)
{
    return terms.getSpelling(span.end - 1) == "a" && terms[span.end - 1].wordClass == WordClass::Function &&
           hasAdjacentContent(terms, span, true);
}

/// Returns how much more frequent than a technical term the word is, as a logarithm; 0 if it is not.
float computeCommonness(const CandidateGenerator &generator, int term)
{
    constexpr float minFrequency = 3e-5F;
    constexpr float minCount = 40;
    const WordSequence &words = generator.getWords();
    const Span wordSpan = words.toWordSpan(generator.getTerms()[term].tokenSpan);
    if (wordSpan.isEmpty() || words[wordSpan.start].wordId == noId)
        return 0;
    const WordFeatures &word = words[wordSpan.start];
    const float count = std::max(float(generator.getModel().getTables().wordCounts[word.wordId]), minCount);
    return std::max(0.0F, std::min(word.logFrequency - std::log(minFrequency), std::log(count / minCount)));
}

/// Returns true if the word ends in "s" and has a form in "ing" with a word vector, so that it may be no plural.
bool mayBeVerb(const Model &model, std::string_view spelling)
{
    if (!spelling.ends_with('s'))
        return false;
    spelling.remove_suffix(spelling.ends_with("es") ? 2 : 1);
    return model.findWord(std::string(spelling).append("ing")) != noId;
}

/// Returns true if the mention is one of two modifiers of a noun that no comma or conjunction separates.
bool isStackedModifier(const TermSequence &terms, const NameMatch &match)
{
    for (int term = match.fullSpan.start + 1; term < match.fullSpan.end; ++term) {
        if (terms.getBoundary(term) >= Boundary::Slash || terms[term].wordClass == WordClass::Conjunction)
            return false;
    }
    return match.conjunctWordCount > 0 && match.termSpan.getLength() == 1;
}

void setVariantFeatures(const CandidateGenerator &generator, const NameMatch &match, float *row)
{
    constexpr int distinctiveWordLength = 10;
    const NameIndex &index = generator.getIndex();
    const TermSequence &terms = generator.getTerms();
    const auto isOptional = [&](StemId stem) { return stem != noId && index.isOptional(stem); };
    const bool isSoleWordChanged = match.getMatchedCount() == 1 && match.computeCost() > 0.3F;
    const bool hasOmission = match.omittedStem != noId;
    const bool isLoose = match.computeCost() >= 1;
    const std::string_view spelling = terms.getSpelling(match.fullSpan.start);
    const bool isParticiple = spelling.ends_with("ed") || spelling.ends_with("ing");
    // A name that only adds a suffix to the word, as "scarring" does to "scar", keeps its meaning more often.
    const bool isBaseForm =
        match.wordCount == 1 &&
        index.getVocabulary().getSpelling(index.getWords(match.entry)[0]).size() > spelling.size() + 1;
    const bool hasContentBefore = (isLoose || isSoleWordChanged) && hasAdjacentContent(terms, match.fullSpan, false);
    const bool hasContentAfter = (isLoose || isSoleWordChanged) && hasAdjacentContent(terms, match.fullSpan, true);
    std::ranges::copy(
        std::initializer_list<float>{
            float(match.inflectedCount),
            float(match.derivedCount),
            float(match.correctedCount),
            float(match.compoundCount),
            float(match.substitutedCount),
            match.substitute ? (match.substitute->contrast + 0.5F) / (match.substitute->support + 0.5F) : 0,
            toIndicator(match.isReordered),
            toIndicator(match.isReordered && match.functionWordCount == 0),
            float(match.functionWordCount),
            float(match.modifierCount),
            float(match.skippedCount),
            toIndicator(match.skippedCount > 0 && isOptional(match.skippedStem)),
            toIndicator(hasOmission),
            toIndicator(isOptional(match.omittedStem)),
            toIndicator(match.isOmissionImplied && match.computeCost() < 2.5F),
            isOptional(match.omittedStem) ? std::log(index.getOmission(match.omittedStem).support) : 0,
            float(match.headingCount),
            toIndicator(match.conjunctWordCount > 0),
            toIndicator(match.hasParallelMatch),
            toIndicator(isStackedModifier(terms, match)),
            toIndicator(match.wordCount == 1 && match.inflectedCount > 0 && mayBeVerb(generator.getModel(), spelling)),
            toIndicator(index.findRelatedName(match.entry) != nullptr),
            toIndicator(isSoleWordChanged),
            isSoleWordChanged && !isBaseForm && !hasOmission && match.correctedCount == 0
                ? float(std::max(0, distinctiveWordLength - int(spelling.size())))
                : 0,
            toIndicator(isSoleWordChanged && isParticiple),
            isLoose ? float(std::min(match.getMatchedCount(), 4) - 2) : 0,
            toIndicator(hasContentBefore),
            toIndicator(hasContentAfter),
            toIndicator(match.headingCount > 0 && hasContentBefore),
            toIndicator(match.headingCount > 0 && hasContentAfter),
            toIndicator(match.headingCount > 0 && match.substitutedCount > 0),
            toIndicator(match.computeCost() > 0.3F && terms[match.fullSpan.start].isInHeading),
            match.wordCount == 1 && match.computeCost() > 0 ? computeCommonness(generator, match.fullSpan.start) : 0,
            hasOmission ? std::log(float(std::max(match.completionCount, 1))) : 0,
            hasOmission ? std::log(float(index.getNameCount(match.omittedStem))) : 0,
            toIndicator(hasOmission && match.words[0].term >= 0 && match.words.at(match.wordCount - 1U).term >= 0),
            match.substitute ? std::log(float(index.getNameCount(match.replacedStem)) / match.substitute->support) : 0,
            match.computeCost()},
        row);
}

void computeMatchFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    constexpr std::size_t commonFeatureCount = 7;
    constexpr int maxShortFormLength = 3;
    const TermSequence &terms = generator.getTerms();
    const std::vector<OverlapFlags> overlaps = findOverlaps(generator.getMentions());
    for (const MentionCandidate &mention : generator.getMentions()) {
        const OverlapFlags &overlap = overlaps[std::size_t(&mention - generator.getMentions().data())];
        const bool isShortForm = mention.termSpan.getLength() == 1 && !mention.isDefinedAbbreviation &&
                                 terms.getType(mention.termSpan.start).length <= maxShortFormLength;
        for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
            const ConceptCandidate &candidate = mention.candidates[i];
            const NameMatch *match = candidate.match;
            const WordFeatures &firstWord = generator.getWords()[mention.wordSpan.start];
            rows.setRow(
                mention, i,
                {toIndicator(overlap.isNested), toIndicator(match && overlap.containsExact),
                 toIndicator(match && overlap.crossesExact), toIndicator(match && !mention.candidates[0].match),
                 toIndicator(endsWithArticle(terms, mention.termSpan)), toIndicator(isShortForm && !match),
                 toIndicator(mention.termSpan.getLength() == 1 && firstWord.lowercaseHash == firstWord.casedHash &&
                             generator.getModel().getNameFlags(candidate.name).isUpper && firstWord.length < 6)});
            if (match)
                setVariantFeatures(generator, *match, rows.getRow(mention, i) + commonFeatureCount);
        }
    }
}

bool isFollowedByNegation(const TermSequence &terms, Span span)
{
    int term = span.end;
    while (terms.getBoundary(term) <= Boundary::Space && term < span.end + 3 &&
           terms[term].wordClass == WordClass::Function)
        ++term;
    return terms.getBoundary(term) <= Boundary::Space && terms[term].wordClass == WordClass::Negation;
}

void computeWordingFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    const TermSequence &terms = generator.getTerms();
    for (const MentionCandidate &mention : generator.getMentions()) {
        for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
            rows.setRow(mention, i,
                        {toIndicator(terms[mention.termSpan.start].isNegated),
                         toIndicator(isFollowedByNegation(terms, mention.termSpan))});
            float *value = rows.getRow(mention, i) + 2;
            for (const auto &[kind, key] : listVariantCounterKeys(generator, mention.candidates[i]))
                *value++ = key == 0 ? missingValue : computeLogOdds(generator.getStatistics().getFrequency(kind, key));
        }
    }
}

} // namespace

VariantCounterKeys listVariantCounterKeys(const CandidateGenerator &generator, const ConceptCandidate &candidate)
{
    const NameMatch *match = candidate.match;
    if (!match)
        return {}; // NOLINT(bugprone-invalid-enum-default-initialization): all keys are 0
    const NameIndex &index = generator.getIndex();
    const auto hashStem = [&](StemId stem) { return stem == noId ? 0 : index.getVocabulary().hashStem(stem); };
    HashKey nameKey = candidate.cuiHash + hashStem(match->omittedStem);
    for (const std::uint32_t word : index.getWords(match->entry))
        nameKey += hashStem(index.getStem(word));
    return {{{CounterKind::SkippedWord, match->skippedCount == 0 ? 0 : hashStem(match->skippedStem)},
             {CounterKind::OmittedWord, hashStem(match->omittedStem)},
             {CounterKind::VariantOfName, nameKey},
             {CounterKind::VariantOfConcept, candidate.cuiHash}}};
}

FeatureGroup createMatchFeatureGroup()
{
    return {"match",
            Tr::tr("How the words differ from the name"),
            {{"nested", -1},
             {"contains_exact", 0},
             {"crosses_exact", -1},
             {"extends_exact", 0.8F},
             {"ends_with_article", -6},
             {"short_form", -1},
             {"lowercase_acronym", -2},
             {"inflected", -0.1F},
             {"derived", -0.4F},
             {"corrected", -0.8F},
             {"compound", -0.2F},
             {"substituted", -1.2F},
             {"substitute_contrast", -1.5F},
             {"reordered", -0.3F},
             {"reordered_without_link", -0.4F},
             {"function_words", -0.1F},
             {"modifiers", -0.2F},
             {"skipped", -2},
             {"skipped_optional", 0.7F},
             {"omitted", -5},
             {"omitted_optional", 3},
             {"omitted_implied", 1.5F},
             {"omission_support"},
             {"heading", -1.1F},
             {"coordinated", -2.8F},
             {"parallel", 2.2F},
             {"stacked_modifier", -1.5F},
             {"verb", -2.5F},
             {"inexact_synonym", -1.3F},
             {"sole_word", -0.6F},
             {"sole_word_shortness", -0.35F},
             {"sole_participle", -1},
             {"loose_word_count", 0.5F},
             {"content_before", -0.4F},
             {"content_after", -1},
             {"heading_content_before", -0.7F},
             {"heading_content_after", -1.5F},
             {"heading_substituted", -0.5F},
             {"in_heading", -1.5F},
             {"common_word", -1.8F},
             {"completions", -1},
             {"omitted_frequency", -0.4F},
             {"omitted_inner", 1.5F},
             {"substitute_rarity", -0.3F},
             {"cost", 0}},
            createStatelessFactory(computeMatchFeatures)};
}

FeatureGroup createWordingFeatureGroup()
{
    return {"wording",
            Tr::tr("How often such wording was annotated"),
            {{"negation_before"},
             {"negation_after"},
             {"skipped_odds", 0.2F},
             {"omitted_odds", 0.2F},
             {"name_odds", 0.3F},
             {"concept_odds", 0.1F}},
            createStatelessFactory(computeWordingFeatures)};
}

} // namespace catscope::ranking
