#pragma once

#include "core/assertion/assertion_rules.h"

namespace catscope {

/// Sets the scope of each trigger of a sentence. It ends at a terminator, at the parenthesis that encloses the trigger,
/// or at the limit of its rule.
void computeScopes(std::span<const RuleToken> tokens, std::span<TriggerMatch> matches);

/// Returns for each task the nearest trigger whose scope includes the mention at `tokenSpan`, or null. A trigger for
/// Hypothetical wins over a nearer one, because a condition can refer to the past or the present.
std::array<const TriggerMatch *, AssertionTaskCount> findGoverningTriggers(std::span<const TriggerMatch> matches,
                                                                           Span tokenSpan);

} // namespace catscope
