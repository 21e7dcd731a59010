#include "core/linking/normalizer.h"

#include "core/base/map_entries.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/spell_checker.h"
#include "core/text/unicode.h"

#include <set>

namespace catscope {

using spacy::AttributeRule;
using spacy::TokenAttributes;

namespace {

const spacy::Model &getSpacyModel(const Model &model)
{
    static const spacy::Model tokenizerOnly;
    return model.getTables().spacy ? *model.getTables().spacy : tokenizerOnly;
}

/// Returns the tokens whose tags `rule` tests, or `std::nullopt` if the spellings around `token` do not match it.
std::optional<Span> findRuleSpan(const AttributeRule &rule, const Lexicon &lexicon, std::span<const Token> tokens,
                                 int token)
{
    const Span ruleSpan{token - int(rule.targetIndex), token - int(rule.targetIndex) + int(rule.pattern.size())};
    if (ruleSpan.start < 0 || std::size_t(ruleSpan.end) > tokens.size())
        return std::nullopt;
    for (std::size_t i = 0; i < rule.pattern.size(); ++i) {
        const LexemeId word = tokens[std::size_t(ruleSpan.start) + i].lexeme;
        if (!rule.matchesText(i, lexicon.getSpelling(word), lexicon.getForm(lexicon[word].lowercaseForm)))
            return std::nullopt;
    }
    return ruleSpan;
}

} // namespace

Normalizer::Normalizer(const Model &model, Lexicon &lexicon)
    : m_model(model), m_spacy(getSpacyModel(model)), m_lexicon(lexicon), m_addedWords(model.getDelta().protectedWords)
{
    if (m_spacy.tagger)
        m_tagger.emplace(*m_spacy.tagger);
    for (const QString &tag : model.getConfig().tagsNotNormalized)
        m_unnormalizedTags.intern(tag.toStdString());
    const auto &storedFlags = model.getTables().nameFlags;
    for (const auto &[id, record] : MapEntries(model.getDelta().names)) {
        if (!record.flags.isName || (id < storedFlags.size() && storedFlags[id].isName))
            continue;
        for (const QString &word : toQString(model.getName(id)).split(toQString(model.getConfig().separator)))
            m_addedWords.intern(word.toStdString());
    }
    // Nearly all rules apply to a few common words, so they are indexed by word.
    for (const AttributeRule &rule : m_spacy.rules) {
        const auto &predicates = rule.pattern[rule.targetIndex];
        const auto wordPredicate = std::ranges::find_if(predicates, [](const auto &predicate) {
            return predicate.attribute == spacy::TokenPredicate::Lower && !predicate.isNegated && !predicate.expression;
        });
        if (wordPredicate == predicates.end()) {
            m_generalRules.push_back(&rule);
            continue;
        }
        for (const std::string &word : wordPredicate->values)
            m_rulesByWord[word].push_back(&rule);
    }
}

void Normalizer::clearWordCache()
{
    m_normRanges.clear();
    m_norms.clear();
    if (m_tagger)
        m_tagger->clearEmbeddingCache();
}

std::vector<const AttributeRule *> Normalizer::findRules(std::string_view spelling, std::string_view lowercase) const
{
    std::vector<const AttributeRule *> rules = m_generalRules;
    if (const auto wordRules = m_rulesByWord.find(lowercase); wordRules != m_rulesByWord.end()) {
        rules.insert(rules.end(), wordRules->second.begin(), wordRules->second.end());
        std::ranges::sort(rules);
    }
    std::erase_if(
        rules, [&](const AttributeRule *rule) { return !rule->matchesText(rule->targetIndex, spelling, lowercase); });
    return rules;
}

const std::vector<TokenAttributes> &Normalizer::getPossibleAttributes(const std::vector<const AttributeRule *> &rules)
{
    const auto [entry, isNew] = m_attributeCache.try_emplace(rules);
    if (!isNew)
        return entry->second;
    // The norm depends only on these four values, so attribute sets that agree in them are deduplicated.
    std::set<std::tuple<bool, std::string, bool, std::string>> seenKeys;
    for (const std::string &label : m_spacy.labels) {
        std::vector<TokenAttributes> attributeSets{{label, {}, {}, {}}};
        for (const AttributeRule *rule : rules) {
            if (!rule->matchesTag(rule->targetIndex, label))
                continue;
            // A rule over several tokens may or may not apply.
            const std::vector<TokenAttributes> attributesWithoutRule =
                rule->pattern.size() > 1 && attributeSets.size() < 256 ? attributeSets : std::vector<TokenAttributes>();
            for (TokenAttributes &attributes : attributeSets)
                rule->applyTo(attributes);
            attributeSets.insert(attributeSets.end(), attributesWithoutRule.begin(), attributesWithoutRule.end());
        }
        for (const TokenAttributes &attributes : attributeSets) {
            const bool hasTables = m_spacy.lemmatizer.tablesByPartOfSpeech.contains(attributes.partOfSpeech) &&
                                   !spacy::isBaseForm(attributes);
            if (seenKeys
                    .emplace(m_unnormalizedTags.find(attributes.tag) != noId, hasTables ? attributes.partOfSpeech : "",
                             hasTables, attributes.lemma)
                    .second)
                entry->second.push_back(attributes);
        }
    }
    return entry->second;
}

bool Normalizer::isShort(std::string_view lowercase) const
{
    return unicode::countCodePoints(lowercase) < m_model.getConfig().minLengthToNormalize;
}

std::string Normalizer::computeNorm(std::string_view spelling, std::string_view lowercase,
                                    const TokenAttributes &attributes) const
{
    return isShort(lowercase) || m_unnormalizedTags.find(attributes.tag) != noId
               ? std::string(lowercase)
               : m_spacy.lemmatizer.lemmatize(spelling, lowercase, attributes);
}

std::string Normalizer::correctSpelling(LexemeId word) const
{
    const ModelConfig &config = m_model.getConfig();
    const ModelTables &tables = m_model.getTables();
    const std::string_view lowercase = m_lexicon.getForm(m_lexicon[word].lowercaseForm);
    if (!config.checksSpelling || m_lexicon[word].isPunctuation ||
        unicode::countCodePoints(m_lexicon.getSpelling(word)) < config.minLengthToSpellCheck ||
        lowercase.find_first_of("0123456789") != std::string_view::npos)
        return {};
    return SpellChecker{tables.nameWords, tables.nameWordCounts, m_addedWords, config.usesDiacritics,
                        config.usesDeepSpellCheck}
        .correctWord(lowercase);
}

// MedCAT runs the whole pipeline on the corrected word alone, and uses its lemma regardless of the tag.
std::string Normalizer::normalizeCorrection(const std::string &correctedSpelling, bool isShortWord)
{
    std::vector<Span> byteSpans;
    spacy::tokenizeText(correctedSpelling, m_model.getConfig().usesDiacritics, byteSpans);
    std::vector<Token> tokens;
    tokens.reserve(byteSpans.size());
    for (const Span byteSpan : byteSpans)
        tokens.push_back({byteSpan, m_lexicon.addLexeme(
                                        std::string_view(correctedSpelling)
                                            .substr(std::size_t(byteSpan.start), std::size_t(byteSpan.getLength())))});
    const std::string firstToken = correctedSpelling.substr(0, std::size_t(byteSpans.front().end));
    if (isShortWord)
        return unicode::toLowerCase(firstToken);
    std::set<std::string> lemmas;
    for (const TokenAttributes &attributes : getPossibleAttributes(findRules(firstToken, firstToken)))
        lemmas.insert(m_spacy.lemmatizer.lemmatize(firstToken, firstToken, attributes));
    return lemmas.size() == 1
               ? *lemmas.begin()
               : m_spacy.lemmatizer.lemmatize(firstToken, firstToken,
                                              computeAttributes(correctedSpelling, tokens, std::array{0}).front());
}

std::span<const FormId> Normalizer::getPossibleNorms(LexemeId word)
{
    if (word < m_normRanges.size() && m_normRanges[word].count > 0)
        return {&m_norms[m_normRanges[word].offset], m_normRanges[word].count};
    const std::string spelling(m_lexicon.getSpelling(word));
    const std::string lowercase(m_lexicon.getForm(m_lexicon[word].lowercaseForm));
    std::set<FormId> norms;
    if (const std::string correctedSpelling = correctSpelling(word); !correctedSpelling.empty()) {
        norms.insert(m_lexicon.addForm(normalizeCorrection(correctedSpelling, isShort(lowercase))));
    } else if (isShort(lowercase)) {
        norms.insert(m_lexicon[word].lowercaseForm);
    } else {
        for (const TokenAttributes &attributes : getPossibleAttributes(findRules(spelling, lowercase)))
            norms.insert(m_lexicon.addForm(computeNorm(spelling, lowercase, attributes)));
    }
    m_normRanges.resize(m_lexicon.size());
    m_normRanges[word] = {std::uint32_t(m_norms.size()), std::uint32_t(norms.size())};
    m_norms.insert(m_norms.end(), norms.begin(), norms.end());
    return {&m_norms[m_normRanges[word].offset], norms.size()};
}

std::vector<TokenAttributes> Normalizer::computeAttributes(std::string_view text, std::span<const Token> tokens,
                                                           std::span<const int> tokenIndices)
{
    std::vector<std::vector<std::pair<const AttributeRule *, Span>>> matchingRules(tokenIndices.size());
    std::vector<int> tokensToTag(tokenIndices.begin(), tokenIndices.end());
    for (std::size_t i = 0; i < tokenIndices.size(); ++i) {
        const LexemeId word = tokens[std::size_t(tokenIndices[i])].lexeme;
        for (const AttributeRule *rule :
             findRules(m_lexicon.getSpelling(word), m_lexicon.getForm(m_lexicon[word].lowercaseForm))) {
            const auto ruleSpan = rule->pattern.size() == 1 ? Span{tokenIndices[i], tokenIndices[i] + 1}
                                                            : findRuleSpan(*rule, m_lexicon, tokens, tokenIndices[i]);
            if (!ruleSpan)
                continue;
            matchingRules[i].emplace_back(rule, *ruleSpan);
            for (int token = ruleSpan->start; ruleSpan->getLength() > 1 && token < ruleSpan->end; ++token)
                tokensToTag.push_back(token);
        }
    }
    std::ranges::sort(tokensToTag);
    tokensToTag.erase(std::unique(tokensToTag.begin(), tokensToTag.end()), tokensToTag.end());
    const auto getWord = [&](int index) {
        const Token &token = tokens[std::size_t(index)];
        return spacy::Tagger::Word{token.lexeme, m_lexicon.getSpelling(token.lexeme),
                                   hasTrailingSpace(text, tokens, index)};
    };
    const std::vector<int> labels = m_tagger ? m_tagger->predictTags(getWord, int(tokens.size()), tokensToTag)
                                             : std::vector<int>(tokensToTag.size());
    const auto getLabel = [&](int token) -> const std::string & {
        return m_spacy.labels[std::size_t(
            labels[std::size_t(std::ranges::lower_bound(tokensToTag, token) - tokensToTag.begin())])];
    };

    std::vector<TokenAttributes> attributeSets;
    for (std::size_t i = 0; i < tokenIndices.size(); ++i) {
        TokenAttributes &attributes =
            attributeSets.emplace_back(TokenAttributes{getLabel(tokenIndices[i]), {}, {}, {}});
        for (const auto &[rule, ruleSpan] : matchingRules[i]) {
            bool isMatch = true;
            for (int token = ruleSpan.start; isMatch && token < ruleSpan.end; ++token)
                isMatch = rule->matchesTag(std::size_t(token - ruleSpan.start), getLabel(token));
            if (isMatch)
                rule->applyTo(attributes);
        }
    }
    return attributeSets;
}

void Normalizer::resolveNorms(std::string_view text, std::span<Token> tokens, std::span<const int> tokenIndices)
{
    const std::vector<TokenAttributes> attributeSets = computeAttributes(text, tokens, tokenIndices);
    for (std::size_t i = 0; i < tokenIndices.size(); ++i) {
        Token &token = tokens[std::size_t(tokenIndices[i])];
        token.norm =
            m_lexicon.addForm(computeNorm(m_lexicon.getSpelling(token.lexeme),
                                          m_lexicon.getForm(m_lexicon[token.lexeme].lowercaseForm), attributeSets[i]));
    }
}

std::vector<Normalization> Normalizer::explainNormalization(std::string_view text, std::span<const Token> tokens,
                                                            std::span<const int> tokenIndices)
{
    std::vector<Normalization> normalizations;
    for (const TokenAttributes &attributes : computeAttributes(text, tokens, tokenIndices)) {
        const LexemeId word = tokens[std::size_t(tokenIndices[normalizations.size()])].lexeme;
        const std::string_view lowercase = m_lexicon.getForm(m_lexicon[word].lowercaseForm);
        normalizations.push_back({attributes.tag,
                                  m_spacy.lemmatizer.lemmatize(m_lexicon.getSpelling(word), lowercase, attributes),
                                  correctSpelling(word)});
    }
    return normalizations;
}

bool hasTrailingSpace(std::string_view text, std::span<const Token> tokens, int token)
{
    const auto next = std::size_t(token) + 1;
    return std::size_t(tokens[std::size_t(token)].byteSpan.end) <
           (next < tokens.size() ? std::size_t(tokens[next].byteSpan.start) : text.size());
}

} // namespace catscope
