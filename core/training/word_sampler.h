#pragma once

#include "core/model/model.h"

namespace catscope {

/// Samples words for negative examples as MedCAT does: with probability proportional to count^0.75.
class WordSampler {
public:
    /// The model must have words.
    explicit WordSampler(const Model &model);

    /// Returns the word at `quantile`, in [0, 1), of the distribution, or noId if the config excludes that word.
    WordId sampleWord(double quantile) const;

private:
    std::vector<double> m_cumulativeProbabilities; ///< Ascending, up to 1.
    std::vector<WordId> m_guideTable;              ///< First word to test, for each equal-width bucket of quantiles.
    std::vector<bool> m_isUsable;
};

} // namespace catscope
