#include "core/services/text_exclusion.h"

namespace catscope {

TrainingData excludeTexts(TrainingData data, const QSet<quint64> &textHashes)
{
    data.annotatedSets = filterDocuments(std::move(data.annotatedSets), [&](const Document &document) {
        return !textHashes.contains(hashBytes(document.text));
    });
    if (!data.texts || textHashes.isEmpty())
        return data;
    data.texts = [texts = data.texts, textHashes](const DocumentSink &sink, const Progress &progress) {
        texts(
            [&](Document &&document) {
                if (!textHashes.contains(hashBytes(document.text)))
                    sink(std::move(document));
            },
            progress);
    };
    return data;
}

} // namespace catscope
