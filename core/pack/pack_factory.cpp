#include "core/pack/pack_factory.h"

#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/serialization/numpy.h"

namespace catscope {

using namespace pickle;

Ref makeVocabulary(Document &document, std::span<const VocabularyEntry> words)
{
    std::vector<Ref> entries;
    std::vector<Ref> indexToWord;
    std::vector<Ref> vectorIndexToWord;
    for (const VocabularyEntry &entry : words) {
        const Ref word = document.markShared(entry.word);
        const Ref index = document.addInteger(std::int64_t(indexToWord.size() / 2));
        entries.insert(entries.end(),
                       {word, document.addDict({{"vector", entry.vector}, {"count", entry.count}, {"index", index}})});
        indexToWord.insert(indexToWord.end(), {index, word});
        if (entry.vector != Document::none)
            vectorIndexToWord.insert(vectorIndexToWord.end(), {index, word});
    }
    return document.addDict({{"vocab", document.addContainer(Kind::Dict, entries)},
                             {"index2word", document.addContainer(Kind::Dict, indexToWord)},
                             {"vec_index2word", document.addContainer(Kind::Dict, vectorIndexToWord)}});
}

Ref makeTypeInfo(Document &document, Ref id, Ref name)
{
    return document.addObject(
        Kind::Instance, document.addGlobal("medcat.cdb.concepts", "TypeInfo"), document.addTuple({}),
        document.addDict({{"type_id", id}, {"name", name}, {"cuis", document.addContainer(Kind::Set)}}));
}

void addPrefixes(Document &document, std::string_view name, std::string_view separator, std::vector<Ref> &prefixes)
{
    forEachPrefix(name, separator, [&](std::string_view prefix) { prefixes.push_back(document.addString(prefix)); });
}

Ref makeConceptInfo(Document &document, Ref cui)
{
    const auto createEmptySet = [&] { return document.addContainer(Kind::Set); };
    return document.addDict({{"cui", cui},
                             {"preferred_name", document.internString("")},
                             {"names", createEmptySet()},
                             {"subnames", createEmptySet()},
                             {"type_ids", createEmptySet()},
                             {"description", Document::none},
                             {"original_names", Document::none},
                             {"tags", Document::none},
                             {"group", Document::none},
                             {"in_other_ontology", Document::none},
                             {"count_train", document.addInteger(0)},
                             {"context_vectors", Document::none},
                             {"average_confidence", document.addFloat(0)}});
}

Ref makeNameInfo(Document &document, Ref name)
{
    return document.addDict({{"name", name},
                             {"per_cui_status", Document::none},
                             {"is_upper", Document::getBoolean(false)},
                             {"count_train", document.addInteger(0)}});
}

void putHierarchy(Document &cdb, const Hierarchy &hierarchy)
{
    if (hierarchy.size() == 0 && cdb.getRoot()["addl_info"]["pt2ch"].isNone())
        return;
    std::vector<Ref> ids(hierarchy.size());
    for (Hierarchy::Node node = 0; node < hierarchy.size(); ++node)
        ids[node] = cdb.markShared(cdb.addString(hierarchy.getId(node)));
    std::vector<Ref> pairs;
    std::vector<Ref> children;
    for (Hierarchy::Node node = 0; node < hierarchy.size(); ++node) {
        children.clear();
        for (const Hierarchy::Node child : hierarchy.getChildren(node))
            children.push_back(ids[child]);
        if (!children.empty())
            pairs.insert(pairs.end(), {ids[node], cdb.addContainer(Kind::List, children)});
    }
    if (cdb.getRoot()["addl_info"].isNone())
        cdb.setDictItem(cdb.getRoot().getRef(), "addl_info", cdb.addDict());
    cdb.setDictItem(cdb.getRoot()["addl_info"].getRef(), "pt2ch", cdb.addContainer(Kind::Dict, pairs));
}

void putVocabulary(PackFiles &files, std::span<const VocabularyWord> words)
{
    Document vocab;
    numpy::ArrayFactory arrayFactory(vocab);
    std::vector<VocabularyEntry> entries;
    for (const VocabularyWord &word : words)
        entries.push_back(
            {vocab.addString(word.word), vocab.addInteger(word.count), arrayFactory.createArray(word.vector)});
    vocab.setRoot(makeVocabulary(vocab, entries));
    putObjectDirectory(files, layout::vocabDirectory, "medcat.vocab.Vocab", vocab.serialize());
}

PackFiles createEmptyPack(const QJsonObject &config, std::span<const VocabularyWord> words)
{
    Document cdb;
    cdb.setRoot(cdb.addDict({{"cui2info", cdb.addDict()},
                             {"name2info", cdb.addDict()},
                             {"type_id2info", cdb.addDict()},
                             {"token_counts", cdb.addDict()},
                             {"addl_info", cdb.addDict()},
                             {"_subnames", cdb.addContainer(Kind::Set)}}));
    PackFiles files;
    putModelDirectories(files, config);
    files.put(layout::cdbDirectory + layout::dataFile, cdb.serialize());
    putVocabulary(files, words);
    return files;
}

} // namespace catscope
