#pragma once

#include "core/serialization/pickle.h"
#include "core/text/spacy_tagger.h"

/// Readers for serialized Thinc models: a list of layers, each with attributes and weights. All shapes are validated.
namespace catscope {

void readTok2vec(pickle::Value model, spacy::TaggerWeights &weights);
void readTaggerOutputLayer(pickle::Value model, spacy::TaggerWeights &weights);
/// Parses the header of the .npy file in `vectors` and stores the data offset and row count.
void parseNpyHeader(spacy::StaticVectors &vectors);

} // namespace catscope
