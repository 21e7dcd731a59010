#pragma once

#include "core/base/string_table.h"
#include "core/model/hierarchy.h"
#include "core/model/meta_classifier.h"

#include <QStringList>

#include <memory>

namespace catscope {

namespace spacy {
struct Model;
}

using ConceptId = Id<struct ConceptTag>;
using NameId = Id<struct NameTag>;
using TypeId = Id<struct TypeTag>;
using WordId = std::uint32_t;

/// The status of a name for one concept. MedCAT's codes are A, P, PD and N.
enum class NameStatus : std::uint8_t { Automatic, Primary, PrimaryAmbiguous, Ambiguous };

inline bool isPrimary(NameStatus status)
{
    return status == NameStatus::Primary || status == NameStatus::PrimaryAmbiguous;
}

inline bool requiresDisambiguation(NameStatus status)
{
    return status == NameStatus::Ambiguous || status == NameStatus::PrimaryAmbiguous;
}

std::string_view toStatusCode(NameStatus status);
NameStatus parseStatusCode(std::string_view code);

struct Candidate {
    ConceptId conceptId = noId;
    NameStatus status = NameStatus::Automatic;
    bool operator==(const Candidate &) const = default;
};

struct NameFlags {
    bool isName : 1 = false;   ///< A complete name, which has candidates.
    bool isPrefix : 1 = false; ///< A token prefix of a name: a subname in MedCAT.
    bool isUpper : 1 = false;
    bool operator==(const NameFlags &) const = default;
};

/// Bit n is set if there is a vector for the model's window n.
using WindowMask = std::uint32_t;
/// Set for a concept that has vectors only for windows that the configuration no longer lists.
constexpr WindowMask unlistedWindowsFlag = 1U << 31U;

struct ConceptTraining {
    std::int64_t trainCount = 0;
    double confidence = 0;
    WindowMask windowMask = 0;
    std::uint32_t vectorRow = noId;
};

/// The data loaded from a pack, as flat arrays indexed by ID. All versions of a model share one instance.
struct ModelTables {
    std::shared_ptr<const void> mapping; ///< Keeps the file mapping alive if the arrays are views of one.

    StringTable cuis;
    FlatStrings preferredNames;
    FlatStrings descriptions;
    FlatStrings synonyms; ///< The raw names, one per line.
    FlatLists<TypeId> conceptTypes;
    FlatLists<NameId> conceptNames;
    FlatArray<ConceptTraining> training;
    FlatArray<float> conceptVectors; ///< Indexed by [row][window][dimension].

    Hierarchy hierarchy;
    QStringList ontologies;
    std::vector<FlatStrings> mappedCodes; ///< JSON, indexed by [ontology][concept].

    StringTable names; ///< Complete names first, then the remaining prefixes.
    FlatArray<NameFlags> nameFlags;
    FlatArray<std::int64_t> nameTrainCounts;
    FlatLists<Candidate> candidates;

    StringTable words; ///< Only those that have a vector.
    FlatArray<std::int64_t> wordCounts;
    FlatArray<float> wordVectors;
    std::size_t dimensionCount = 0;

    StringTable nameWords; ///< The spell checker's dictionary. Filled only for the spaCy tokenizer.
    FlatArray<std::int64_t> nameWordCounts;

    std::shared_ptr<const spacy::Model> spacy;
    MetaClassifiers metaClassifiers; ///< The MetaCAT add-ons.

    void forEachArray(const auto &visitor)
    {
        const auto visitArrays = [&](auto &...arrays) { (visitor(arrays), ...); };
        const auto visitNestedArrays = [&](auto &...tables) { (tables.forEachArray(visitor), ...); };
        visitArrays(training, conceptVectors, nameFlags, nameTrainCounts, wordCounts, wordVectors, nameWordCounts);
        visitNestedArrays(cuis, preferredNames, descriptions, synonyms, conceptTypes, conceptNames, names, candidates,
                          words, nameWords, hierarchy);
        for (FlatStrings &codes : mappedCodes)
            visitNestedArrays(codes);
    }
};

} // namespace catscope
