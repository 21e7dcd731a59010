#pragma once

#include "core/text/spacy_lemmatizer.h"
#include "core/text/spacy_tagger.h"

namespace catscope::spacy {

/// The components of a spaCy model that MedCAT runs, in pipeline order: tagger, attribute ruler, lemmatizer. Each is
/// optional.
struct Model {
    QString name;
    QStringList components;              ///< The names of the components that are run.
    std::vector<std::string> labels{""}; ///< Without a tagger, all tokens have the empty tag.
    std::optional<TaggerWeights> tagger;
    std::vector<AttributeRule> rules;
    Lemmatizer lemmatizer;
};

} // namespace catscope::spacy
