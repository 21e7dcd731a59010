#include "core/evaluation/document_splits.h"

#include <QHash>

#include <map>

namespace catscope {

std::vector<TrainTestSplit> createSplits(const AnnotatedSets &sets, int foldCount,
                                         const std::function<std::optional<quint64>(const Document &)> &getKey)
{
    std::map<quint64, std::vector<const Document *>> documentsByKey;
    for (const Document *document : listDocuments(sets)) {
        if (const std::optional<quint64> key = getKey(*document))
            documentsByKey[*key].push_back(document);
    }
    QHash<const Document *, qint64> foldByDocument;
    qint64 rank = 0;
    for (const auto &[key, documents] : documentsByKey) {
        for (const Document *document : documents)
            foldByDocument[document] = rank * foldCount / std::ssize(documentsByKey);
        ++rank;
    }
    std::vector<TrainTestSplit> splits;
    for (int fold = 0; fold < foldCount; ++fold) {
        const auto isInFold = [&](const Document &document) { return foldByDocument.value(&document, -1) == fold; };
        TrainTestSplit split{filterDocuments(sets, std::not_fn(isInFold)), filterDocuments(sets, isInFold)};
        if (!listDocuments(split.trainingSets).empty() && !listDocuments(split.testSets).empty())
            splits.push_back(std::move(split));
    }
    return splits;
}

} // namespace catscope
