#include "core/linking/name_detector.h"

#include "core/text/unicode.h"

#include <QVarLengthArray>

namespace catscope {

const std::vector<DetectedMention> &NameDetector::detectMentions(Explanation *explanation)
{
    m_explanation = explanation;
    m_mentions.clear();
    if (m_tokens.hasNormalizer())
        resolveAmbiguousNorms();
    for (int first = 0; first < m_tokens.size(); ++first) {
        if (m_tokens.getLexeme(first).isSkipped)
            continue;
        MatchState state;
        for (int token = first; token >= 0; token = findNextToken(token)) {
            state = advanceMatch(state.prefix, m_tokens[token].norm, m_tokens.getLexeme(token).lowercaseForm);
            if (state.matchedName == noId)
                break;
            if (token != first || !m_tokens.getLexeme(first).isStopWord)
                addMention({first, token + 1}, state.matchedName);
        }
    }
    return m_mentions;
}

NameId NameDetector::findInitialPrefix(FormId form) const
{
    const NameId id = m_tokens.getLexicon().getStoredName(form);
    return filterPrefix(id == noId && m_model.getDelta().addedNames.size() > 0
                            ? m_model.findName(m_tokens.getLexicon().getForm(form))
                            : id);
}

NameId NameDetector::findJoinedPrefix(std::string_view left, std::string_view right)
{
    return filterPrefix(
        m_model.findName(m_nameBuffer.assign(left).append(m_model.getConfig().separator).append(right)));
}

NameDetector::MatchState NameDetector::advanceMatch(NameId prefix, FormId norm, FormId lowercaseForm)
{
    const std::array forms{norm, lowercaseForm};
    MatchState reversedState{prefix, noId};
    for (const FormId form : std::span(forms).first(norm == lowercaseForm ? 1 : 2)) {
        const NameId matchedPrefix =
            prefix == noId ? findInitialPrefix(form)
                           : findJoinedPrefix(m_model.getName(prefix), m_tokens.getLexicon().getForm(form));
        if (matchedPrefix != noId)
            return {matchedPrefix, matchedPrefix};
        if (prefix == noId || !m_model.getConfig().tryReverseWordOrder)
            continue;
        if (const NameId name = findJoinedPrefix(m_tokens.getLexicon().getForm(form), m_model.getName(prefix));
            name != noId)
            reversedState.matchedName = name;
    }
    return reversedState;
}

int NameDetector::findNextToken(int token) const
{
    for (int next = token + 1; next < m_tokens.size() && next - token - 1 <= m_model.getConfig().maxSkippedTokens;
         ++next) {
        if (!m_tokens.getLexeme(next).isSkipped)
            return next;
    }
    return -1;
}

void NameDetector::resolveAmbiguousNorms()
{
    m_tokens.assignProvisionalNorms();
    m_ambiguousTokens.clear();
    for (int token = 0; token < m_tokens.size(); ++token) {
        m_remainingSteps = 1000;
        if (!m_tokens.getLexeme(token).isSkipped)
            canReachName(noId, token);
        if (m_remainingSteps < 0) { // The search exceeded its step limit, so every word is tagged.
            m_ambiguousTokens = m_tokens.getUnskippedTokens({0, m_tokens.size()});
            break;
        }
    }
    std::ranges::sort(m_ambiguousTokens);
    m_ambiguousTokens.erase(std::unique(m_ambiguousTokens.begin(), m_ambiguousTokens.end()), m_ambiguousTokens.end());
    m_tokens.resolveNorms(m_ambiguousTokens);
}

// Explores every possible norm of each token. Appends to `m_ambiguousTokens` the tokens whose norms lead to different
// states, at least one of which reaches a name.
bool NameDetector::canReachName(NameId prefix, int token)
{
    if (token < 0)
        return false;
    if (--m_remainingSteps < 0)
        return true;
    QVarLengthArray<MatchState, 8> states;
    for (const FormId norm : m_tokens.getPossibleNorms(token)) {
        if (const MatchState state = advanceMatch(prefix, norm, m_tokens.getLexeme(token).lowercaseForm);
            !states.contains(state))
            states.append(state);
    }
    bool reachesName = false;
    for (const MatchState &state : states) {
        if (state.matchedName != noId &&
            (canReachName(state.prefix, findNextToken(token)) || m_model.getNameFlags(state.matchedName).isName))
            reachesName = true;
    }
    if (reachesName && states.size() > 1)
        m_ambiguousTokens.push_back(token);
    return reachesName;
}

void NameDetector::addMention(Span tokenSpan, NameId name)
{
    if (!m_model.getNameFlags(name).isName)
        return;
    const LinkStatus status = checkMention(tokenSpan, name);
    if (status == LinkStatus::Linked)
        m_mentions.push_back({tokenSpan, name});
    else if (m_explanation)
        m_explanation->mentions.push_back(
            {.span = m_tokens.toCharacterSpan(tokenSpan), .name = name, .status = status});
}

LinkStatus NameDetector::checkMention(Span tokenSpan, NameId name) const
{
    const ModelConfig &config = m_model.getConfig();
    if (config.checkUpperCaseNames && m_model.getNameFlags(name).isUpper) {
        for (int token = tokenSpan.start; token < tokenSpan.end; ++token) {
            if (!m_tokens.getLexeme(token).isSkipped && !m_tokens.getLexeme(token).isUppercase)
                return LinkStatus::NotUppercase;
        }
    }
    const int length = unicode::countCodePoints(m_model.getName(name));
    if (length < config.minNameLength)
        return LinkStatus::TooShort;
    if (length < config.upperCaseLengthLimit &&
        (tokenSpan.getLength() > 1 || !m_tokens.getLexeme(tokenSpan.start).isUppercase))
        return LinkStatus::ShortNotUppercase;
    return LinkStatus::Linked;
}

} // namespace catscope
