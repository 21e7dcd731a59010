#include "core/text/spacy_lemmatizer.h"

#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace catscope::spacy {
namespace {

bool isAlphabetic(std::string_view word)
{
    for (std::size_t position = 0; position < word.size();) {
        if (!QChar::isLetter(unicode::decodeNextCodePoint(word, position)))
            return false;
    }
    return true;
}

std::string lemmatizeByRules(const LemmaTables &tables, std::string_view lowercaseText)
{
    std::vector<std::string> preferredForms;
    std::vector<std::string> nonAlphabeticForms;
    std::string fallbackForm;
    for (const auto &[suffix, replacement] : tables.suffixRules) {
        if (!lowercaseText.ends_with(suffix) || lowercaseText.size() - suffix.size() + replacement.size() == 0)
            continue;
        std::string form = std::string(lowercaseText.substr(0, lowercaseText.size() - suffix.size())) + replacement;
        if (tables.knownLemmas.find(form) != noId)
            preferredForms.push_back(std::move(form));
        else if (!isAlphabetic(form))
            nonAlphabeticForms.push_back(std::move(form));
        else if (fallbackForm.empty())
            fallbackForm = std::move(form);
    }
    preferredForms.insert(preferredForms.end(), nonAlphabeticForms.begin(), nonAlphabeticForms.end());
    if (const std::uint32_t irregularId = tables.irregularForms.find(lowercaseText); irregularId != noId) {
        for (const std::string &form : tables.irregularLemmas[irregularId]) {
            if (std::ranges::count(preferredForms, form) == 0)
                preferredForms.insert(preferredForms.begin(), form);
        }
    }
    return !preferredForms.empty() ? unicode::toLowerCase(preferredForms.front())
           : !fallbackForm.empty() ? fallbackForm
                                   : std::string(lowercaseText);
}

} // namespace

bool TokenPredicate::matchesValue(std::string_view value) const
{
    if (expression)
        return expression->match(toQString(value)).hasMatch();
    return std::ranges::contains(values, value) != isNegated;
}

bool AttributeRule::matchesText(std::size_t patternIndex, std::string_view tokenText,
                                std::string_view lowercaseText) const
{
    return std::ranges::all_of(pattern[patternIndex], [&](const TokenPredicate &predicate) {
        std::size_t start = 0;
        switch (predicate.attribute) {
        case TokenPredicate::Tag: return true;
        case TokenPredicate::Text: return predicate.matchesValue(tokenText);
        case TokenPredicate::Lower: return predicate.matchesValue(lowercaseText);
        case TokenPredicate::IsSpace:
            return predicate.matchesValue(unicode::isSpace(unicode::decodeNextCodePoint(tokenText, start)) ? "1" : "0");
        default: return predicate.matchesValue({});
        }
    });
}

bool AttributeRule::matchesTag(std::size_t patternIndex, std::string_view label) const
{
    return std::ranges::all_of(pattern[patternIndex], [&](const TokenPredicate &predicate) {
        return predicate.attribute != TokenPredicate::Tag || predicate.matchesValue(label);
    });
}

void AttributeRule::applyTo(TokenAttributes &attributes) const
{
    attributes = {tag.value_or(attributes.tag), partOfSpeech.value_or(attributes.partOfSpeech),
                  morphology.value_or(attributes.morphology), lemma.value_or(attributes.lemma)};
}

bool isBaseForm(const TokenAttributes &attributes)
{
    const std::string features = '|' + attributes.morphology + '|';
    const auto hasFeature = [&](const char *feature) { return features.contains(feature); };
    return (attributes.partOfSpeech == "noun" && hasFeature("|Number=Sing|")) ||
           (attributes.partOfSpeech == "verb" && hasFeature("|VerbForm=Fin|") && hasFeature("|Tense=Pres|") &&
            !hasFeature("|Number=")) ||
           hasFeature("|VerbForm=Inf|") || hasFeature("|VerbForm=None|") || hasFeature("|Degree=Pos|");
}

std::string Lemmatizer::lemmatize(std::string_view tokenText, std::string_view lowercaseText,
                                  const TokenAttributes &attributes) const
{
    if (mode == Off || (!attributes.lemma.empty() && !shouldOverwrite))
        return unicode::toLowerCase(attributes.lemma);
    if (mode == Lookup) {
        const auto entry = lookup.find(computeStringId(tokenText));
        return entry == lookup.end() ? std::string(lowercaseText) : unicode::toLowerCase(entry->second);
    }
    const auto tables = tablesByPartOfSpeech.find(attributes.partOfSpeech);
    return tables == tablesByPartOfSpeech.end() || isBaseForm(attributes)
               ? std::string(lowercaseText)
               : lemmatizeByRules(tables->second, lowercaseText);
}

} // namespace catscope::spacy
