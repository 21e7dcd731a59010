#pragma once

#include "core/model/hierarchy.h"
#include "core/model/model.h"
#include "core/pack/pack_files.h"

/// Factories for the parts of a new v2 pack.
namespace catscope {

struct VocabularyWord {
    std::string word;
    std::int64_t count = 1;
    std::vector<float> vector;
};

/// Creates an in-memory pack with `config` and the vocabulary `words`, but no concepts.
PackFiles createEmptyPack(const QJsonObject &config, std::span<const VocabularyWord> words);

void putVocabulary(PackFiles &files, std::span<const VocabularyWord> words);

struct VocabularyEntry {
    pickle::Ref word = pickle::Document::none;
    pickle::Ref count = pickle::Document::none;
    pickle::Ref vector = pickle::Document::none;
};

/// Creates the attribute dict of MedCAT's Vocab. MedCAT builds the negative sampling table on first use.
pickle::Ref makeVocabulary(pickle::Document &document, std::span<const VocabularyEntry> words);
pickle::Ref makeTypeInfo(pickle::Document &document, pickle::Ref id, pickle::Ref name);
pickle::Ref makeConceptInfo(pickle::Document &document, pickle::Ref cui);
pickle::Ref makeNameInfo(pickle::Document &document, pickle::Ref name);
/// Sets `addl_info["pt2ch"]` in `cdb`, which is MedCAT's parent-to-children map.
void putHierarchy(pickle::Document &cdb, const Hierarchy &hierarchy);

void addPrefixes(pickle::Document &document, std::string_view name, std::string_view separator,
                 std::vector<pickle::Ref> &prefixes);

} // namespace catscope
