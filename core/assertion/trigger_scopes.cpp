#include "core/assertion/trigger_scopes.h"

namespace catscope {
namespace {

/// Returns the matches that start at most `distance` tokens outside `tokenSpan`, allowing for the length of a phrase.
std::span<const TriggerMatch> getNearbyMatches(std::span<const TriggerMatch> matches, Span tokenSpan, int distance)
{
    const auto getStart = [](const TriggerMatch &match) { return match.tokenSpan.start; };
    return {std::ranges::lower_bound(matches, tokenSpan.start - distance - PhraseTrie::maxPhraseLength, {}, getStart),
            std::ranges::upper_bound(matches, tokenSpan.end + distance, {}, getStart)};
}

bool isTerminatorOf(const TriggerMatch &terminator, const TriggerMatch &trigger, std::span<const RuleToken> tokens)
{
    const TriggerRule &rule = *terminator.rule;
    if (rule.kind != TriggerRule::Terminator || rule.task != trigger.rule->task ||
        (rule.valueIndex >= 0 && rule.valueIndex != trigger.rule->valueIndex))
        return false;
    // In "Denies: fever" and "Fever: absent", the colon connects the trigger with its scope.
    const Span span = terminator.tokenSpan;
    const std::uint32_t symbol = tokens[std::size_t(span.start)].symbol;
    return span.getLength() > 1 || (symbol != ColonSymbol && symbol != CellSymbol) ||
           (span.start != trigger.tokenSpan.end && span.end != trigger.tokenSpan.start);
}

/// Returns the number of tokens from index `first` in direction `step`, at most `maxLength`, before the enclosing
/// parenthesis or a comma that ends the scope of `rule`.
int measureScope(std::span<const RuleToken> tokens, int first, int step, int maxLength, const TriggerRule &rule)
{
    int depth = 0;
    for (int length = 0; length < maxLength; ++length) {
        const std::uint32_t symbol = tokens[std::size_t(first) + std::size_t(step * length)].symbol;
        depth += step * (int(symbol == OpeningParenthesisSymbol) - int(symbol == ClosingParenthesisSymbol));
        // The parenthesis of an item number, as in "1)", encloses nothing.
        if (depth < 0 && length == 2 && tokens[std::size_t(first)].symbol == ColonSymbol)
            depth = 0;
        if (depth < 0 || (depth == 0 && symbol == CommaSymbol && rule.stopsAtComma))
            return length;
    }
    return maxLength;
}

Span computeScope(std::span<const RuleToken> tokens, std::span<const TriggerMatch> matches, const TriggerMatch &trigger)
{
    const TriggerRule &rule = *trigger.rule;
    const Span span = trigger.tokenSpan;
    Span limits{std::max(0, span.start - rule.maxScopeLength),
                std::min(int(tokens.size()), span.end + rule.maxScopeLength)};
    for (const TriggerMatch &match : getNearbyMatches(matches, span, rule.maxScopeLength)) {
        if (!isTerminatorOf(match, trigger, tokens))
            continue;
        if (match.tokenSpan.end <= span.start)
            limits.start = std::max(limits.start, match.tokenSpan.end);
        else if (match.tokenSpan.start >= span.end)
            limits.end = std::min(limits.end, match.tokenSpan.start);
    }
    if (rule.kind == TriggerRule::Forward)
        return {span.end, span.end + measureScope(tokens, span.end, 1, limits.end - span.end, rule)};
    return {span.start - measureScope(tokens, span.start - 1, -1, span.start - limits.start, rule), span.start};
}

/// Returns the number of tokens between `trigger` and the mention, or nothing if the mention is outside its scope.
/// The mention may share words with the trigger, as "smoker" does with "former smoker".
std::optional<int> measureDistance(const TriggerMatch &trigger, Span mention)
{
    if (trigger.rule->kind == TriggerRule::Forward && trigger.tokenSpan.start < mention.start &&
        mention.start < trigger.scope.end)
        return std::max(0, mention.start - trigger.tokenSpan.end);
    if (trigger.rule->kind == TriggerRule::Backward && mention.end < trigger.tokenSpan.end &&
        trigger.scope.start < mention.end)
        return std::max(0, trigger.tokenSpan.start - mention.end);
    return std::nullopt;
}

} // namespace

void computeScopes(std::span<const RuleToken> tokens, std::span<TriggerMatch> matches)
{
    for (TriggerMatch &match : matches) {
        if (match.rule->kind <= TriggerRule::Backward)
            match.scope = computeScope(tokens, matches, match);
    }
}

std::array<const TriggerMatch *, AssertionTaskCount> findGoverningTriggers(std::span<const TriggerMatch> matches,
                                                                           Span tokenSpan)
{
    static const auto hypotheticalIndex = getAssertionTasks()[TemporalityTask].values.indexOf(u"Hypothetical");
    std::array<const TriggerMatch *, AssertionTaskCount> triggers{};
    std::array<std::pair<bool, int>, AssertionTaskCount> bestCosts{};
    for (const TriggerMatch &match : getNearbyMatches(matches, tokenSpan, TriggerRule::scopeLengthLimit)) {
        const std::optional<int> distance = measureDistance(match, tokenSpan);
        if (!distance)
            continue;
        const AssertionTask task = match.rule->task;
        const std::pair cost(task != TemporalityTask || match.rule->valueIndex != hypotheticalIndex, *distance);
        if (!triggers[task] || cost <= bestCosts[task]) {
            triggers[task] = &match;
            bestCosts[task] = cost;
        }
    }
    return triggers;
}

} // namespace catscope
