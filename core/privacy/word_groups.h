#pragma once

#include "core/model/model.h"

namespace catscope {

/// A partition of a model's vocabulary into equally large groups of similar words. It depends only on the vocabulary,
/// so a group's mean vector does not reveal which of its words a document had.
class WordGroups {
public:
    /// In a vocabulary of up to this many words, each word is a group.
    static constexpr std::size_t maxGroupCount = 1024;

    explicit WordGroups(const Model &model);
    /// Reuses the previous result if `model` has the same vocabulary. Thread-safe.
    static std::shared_ptr<const WordGroups> loadFromModel(const Model &model);

    std::size_t getGroupIndex(WordId word) const { return m_groupIndices[word]; }
    const float *getMeanVector(WordId word) const { return &m_means[getGroupIndex(word) * m_dimensionCount]; }

private:
    void splitIntoGroups(const Model &model, std::span<WordId> words, std::size_t groupCount);

    std::size_t m_dimensionCount;
    std::vector<std::uint16_t> m_groupIndices;
    std::vector<float> m_means; ///< Indexed by [group][dimension].
};

} // namespace catscope
