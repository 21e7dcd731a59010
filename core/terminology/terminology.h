#pragma once

#include "core/linkers/combined/related_names.h"
#include "core/linking/token_stream.h"
#include "core/serialization/pickle.h"
#include "core/terminology/name_characters.h"
#include "core/terminology/row_counter.h"

namespace catscope {

/// Staging tables for concepts that are being imported into a model. Names are preprocessed as in MedCAT's CDBMaker.
class Terminology {
public:
    /// `baseModel` provides the name preprocessing rules and the existing concepts. It must outlive this object.
    explicit Terminology(const Model &baseModel);

    /// Adds the names of one row and returns the concept index, or noId if none of the names is usable.
    std::uint32_t addNames(std::string_view cui, std::span<const std::string_view> names, NameStatus status,
                           const LocationProvider &getLocation);
    /// Identifies the first usable name of the last addNames() call; noId if there was none.
    std::uint32_t getLastTextId() const { return m_rowNames.empty() ? std::uint32_t(noId) : m_rowNames.front().second; }
    bool hasPreferredName(std::uint32_t conceptIndex) const { return m_details[conceptIndex].preferredName != noId; }
    /// A concept that gets no Primary name takes the first proposed name with the lowest `rank`.
    void proposePreferredName(std::uint32_t conceptIndex, std::uint32_t textId, int rank);
    /// Returns the concept index if `cui` has been given a name or exists in the base model; otherwise noId.
    std::uint32_t findConcept(std::string_view cui);
    void addRelatedName(RelatedName name) { m_relatedNames.push_back(std::move(name)); }
    const std::vector<RelatedName> &getRelatedNames() const { return m_relatedNames; }
    void setDescription(std::uint32_t conceptIndex, std::string_view description);
    void addType(std::uint32_t conceptIndex, std::string_view id);
    void addSource(std::uint32_t conceptIndex, std::string_view ontology);
    void setTypeName(std::string_view id, std::string_view name) { m_typeNames[std::string(id)] = name; }
    /// Returns `id` in upper case if only that form is a known CUI; otherwise returns it unchanged.
    std::string normalizeId(std::string_view id) const;

    /// Adds an is-a link from a table. A data frame writes the ids of a column with empty cells as floats, so a parent
    /// such as "12.0" means "12" if only that is a concept.
    void addTableParent(std::string_view child, std::string_view parent);

    const Model &getBaseModel() const { return m_baseModel; }
    Hierarchy::Builder &getHierarchyBuilder() { return m_hierarchyBuilder; }
    RowCounter &getRowCounter() { return m_rowCounter; }
    const DroppedCharacters &getDroppedCharacters() const { return m_droppedCharacters; }
    bool hasNames() const { return !m_nameUsages.empty(); }

    /// Finalizes the tables. Call it once, after all rows have been added.
    void finish();
    /// Merges all concepts into `cdb`, the attributes of the base model's CDB.
    void mergeInto(pickle::Document &cdb, const Progress &progress) const;

private:
    friend class CdbMerger;

    struct ConceptDetails {
        std::uint32_t preferredName = noId; ///< This and the next two fields are indices into m_texts.
        std::uint32_t description = noId;
        std::uint32_t proposedName = noId;
        int proposedRank = std::numeric_limits<int>::max();
    };
    struct NameUsage {
        std::uint32_t conceptIndex = 0;
        std::uint32_t name = 0;
        std::uint32_t originalNameId = 0; ///< Index into m_texts.
        NameStatus status = NameStatus::Automatic;
    };
    /// Pairs of concept index and id in m_labels.
    using Labels = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

    void prepareName(std::string_view originalName);
    bool isKnownId(std::string_view cui) const;
    void applyProposedNames();
    std::uint32_t internConcept(std::string_view cui);

    const Model &m_baseModel;
    TokenStream m_tokenStream;
    int m_minStrippedNameLength;
    /// The current row's names: pairs of id in m_names and index of the original text in m_texts.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_rowNames;

    StringTable m_cuis;
    std::vector<ConceptDetails> m_details;
    StringTable m_names;
    /// For each name, the id of the name without its last word, or noId. These prefixes follow the names in m_names.
    std::vector<std::uint32_t> m_prefixIds;
    std::vector<bool> m_isUpper;
    std::vector<NameUsage> m_nameUsages;
    FlatStrings m_texts;
    StringTable m_words;
    std::vector<std::int64_t> m_wordCounts;
    StringTable m_labels;
    Labels m_types;
    Labels m_sources;
    std::map<std::string, std::string, std::less<>> m_typeNames;
    Hierarchy::Builder m_hierarchyBuilder;
    Hierarchy m_hierarchy;
    std::vector<std::pair<std::string, std::string>> m_floatParentLinks; ///< Pairs of child and parent.
    RowCounter m_rowCounter;
    DroppedCharacters m_droppedCharacters;
    std::vector<RelatedName> m_relatedNames;
};

} // namespace catscope
