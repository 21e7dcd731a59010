#pragma once

#include "core/model/model_editor.h"
#include "core/project/phrase_rules.h"

namespace catscope {

/// Edits the model's names and PhraseOverrides so that it follows the rules that hold for every mention of a phrase, in
/// MedCAT too. Returns their number. The only document text that enters the model is a phrase that a person linked, as
/// a name. Exceptions, senses and rules for one document or one long form stay in the project, because they hold
/// context words.
int exportPhraseRules(const PhraseRules &rules, ModelEditor &editor, const Progress &progress = {});

} // namespace catscope
