#include "core/linkers/combined/corpus_shift.h"

#include "core/linkers/combined/combined_linker.h"
#include "core/linkers/combined/registration.h"

namespace catscope {

bool differsFromTrainingCorpus(const Model &model, std::span<const std::string> texts)
{
    if (model.getConfig().linkerOptions.linker != combinedLinkerId)
        return false;
    const auto linkerModel = ranking::CombinedLinkerModel::loadFromModel(model);
    if (linkerModel->statistics.profile.isEmpty())
        return false;
    const auto index = ranking::NameIndex::getShared(model);
    TokenStream tokens(model);
    ranking::WordSequence words(tokens, linkerModel->statistics, index->getVocabulary());
    double totalSimilarity = 0;
    for (const std::string &text : texts) {
        tokens.tokenize(text);
        words.readTokens();
        totalSimilarity += linkerModel->statistics.profile.computeSimilarity(words);
    }
    return 2 * totalSimilarity < double(texts.size());
}

} // namespace catscope
