#include "core/review/phrase_export.h"

#include "core/linking/phrase_overrides.h"
#include "core/privacy/public_vocabulary.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

PhraseKey computeLowercaseKey(const QString &phrase)
{
    return computePhraseKey(phrase.toLower().toStdString());
}

bool isExportedRule(const PhraseRules &rules, const PhraseDecision &rule)
{
    const PhraseKey key = computePhraseKey(rule.phrase.toStdString());
    // A long form gets a rule from an answer about its short form, although nobody has marked its words.
    const bool isMarked = !rule.isInferred || std::ranges::any_of(rules.findDecisions(key), &PhraseDecision::isLocal);
    return isMarked && rules.findCorpusDecision(key, rule.suggestedCui) == &rule &&
           (rule.isRejection() || isSingleConcept(rule.cui));
}

/// True if the terminology has each word of `phrase` or its stem, so that the phrase can identify nobody.
bool hasOnlyTerminologyWords(const PublicVocabulary &vocabulary, std::string_view phrase)
{
    const PhraseTokens tokens(phrase);
    const OffsetMap offsets(phrase);
    for (int token = 0; token < tokens.size(); ++token) {
        const std::string word = unicode::toLowerCase(offsets.slice(tokens[token].span));
        const bool isPublic =
            (vocabulary.getFlags(word) & (PublicVocabulary::StopWord | PublicVocabulary::TerminologyWord)) != 0 ||
            (!tokens[token].startsUppercase && vocabulary.hasTerminologyStem(word));
        if (tokens[token].isWord && (!tokens[token].hasLetter || !isPublic))
            return false;
    }
    return true;
}

/// Removes the spellings of the phrase from the concepts that `rule` says are wrong. Returns false if there were none.
bool removeWrongNames(const PhraseDecision &rule, const std::vector<PreparedName> &forms, ModelEditor &editor)
{
    const Model &model = editor.getWorkingCopy();
    std::set<ConceptId> conceptIds{model.findConcept(rule.suggestedCui)};
    for (const PreparedName &form : rule.suggestedCui.isEmpty() ? forms : std::vector<PreparedName>()) {
        const NameId name = model.findName(form.joinTokens(model.getConfig().separator));
        for (const Candidate &candidate : name == noId ? std::span<const Candidate>() : model.getCandidates(name))
            conceptIds.insert(candidate.conceptId);
    }
    conceptIds.erase(noId);
    conceptIds.erase(model.findConcept(rule.cui));
    const PhraseKey key = computeLowercaseKey(rule.phrase);
    // Names have no case, and a decision on "aids" is none on "AIDS".
    const bool keepsUppercaseNames = computePhraseKey(rule.phrase.toStdString()) == key &&
                                     computePhraseKey(rule.phrase.toUpper().toStdString()) != key;
    bool hasRemovedName = false;
    for (const ConceptId conceptId : conceptIds) {
        const std::span<const NameId> names = model.getConceptNames(conceptId);
        for (const NameId name : std::vector(names.begin(), names.end())) {
            if (computeLowercaseKey(model.getReadableName(name)) == key &&
                !(keepsUppercaseNames && model.getNameFlags(name).isUpper)) {
                editor.removeName(conceptId, name);
                hasRemovedName = true;
            }
        }
    }
    return hasRemovedName;
}

} // namespace

int exportPhraseRules(const PhraseRules &rules, ModelEditor &editor, const Progress &progress)
{
    if (rules.isEmpty())
        return 0;
    TokenStream tokens(editor.getWorkingCopy());
    const std::shared_ptr<const PublicVocabulary> vocabulary = PublicVocabulary::loadFromModel(editor.getWorkingCopy());
    const std::shared_ptr<const PhraseOverrides> storedOverrides = PhraseOverrides::findStored(editor.getWorkingCopy());
    PhraseOverrides overrides = storedOverrides ? *storedOverrides : PhraseOverrides();
    int exportedCount = 0;
    for (const PhraseDecision &rule : rules.getDecisions()) {
        progress.report(&rule - rules.getDecisions().data(), rules.getDecisions().size());
        if (!isExportedRule(rules, rule))
            continue;
        const std::string phrase = rule.phrase.toStdString();
        const std::vector<PreparedName> forms = tokens.prepareNames(phrase);
        const bool hasRemovedName = removeWrongNames(rule, forms, editor);
        // Accepting one sense of an ambiguous name must not favor it in the other senses' contexts.
        const NameStatus status = rule.suggestedCui == rule.cui ? NameStatus::Automatic : NameStatus::Primary;
        for (const PreparedName &form : rule.isRejection() ? std::vector<PreparedName>() : forms)
            editor.addName(editor.addConcept(rule.cui.toStdString()), form, status);
        // An accepted phrase is a name now, so its key reveals nothing more.
        const bool hasOverride = rule.isRejection() ? hasOnlyTerminologyWords(*vocabulary, phrase) : !forms.empty();
        if (hasOverride)
            overrides.setOverride(computePhraseKey(phrase), rule.suggestedCui, rule.cui);
        exportedCount += hasRemovedName || hasOverride ? 1 : 0;
    }
    overrides.storeInModel(editor);
    return exportedCount;
}

} // namespace catscope
