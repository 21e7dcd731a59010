#pragma once

#include "core/corpus/document.h"
#include "core/math/random.h"

namespace catscope::test {

/// Generates documents about synthetic concepts. In each group of five, every concept causes all later ones. Each
/// concept also co-occurs with unrelated concepts from other groups. The connective phrase indicates the correct label
/// with probability 0.9.
inline std::vector<Document> generateRelationDocuments(int groupCount, quint64 seed)
{
    constexpr int groupSize = 5;
    Random random(seed);
    std::vector<Document> documents;
    const auto addDocument = [&](int first, int second, bool isRelated) {
        const QStringList connectives = (random.drawUniform() < 0.9) == isRelated
                                            ? QStringList{" led to ", " was the cause of ", " brought on "}
                                            : QStringList{" and also ", " was listed with ", " was noted, as was "};
        const QString cause = u"P%1"_s.arg(first);
        const QString effect = u"P%1"_s.arg(second);
        const QString prefix = cause + connectives[qsizetype(random.drawIndex(3))];
        Document &document = documents.emplace_back();
        document.name = QString::number(documents.size());
        document.text = (prefix + effect + '.').toStdString();
        document.annotations = {
            {.id = 1, .span = {0, int(cause.size())}, .cui = cause},
            {.id = 2, .span = {int(prefix.size()), int(prefix.size() + effect.size())}, .cui = effect}};
        // A document with any concept-level relation counts as fully annotated, so the dummy relation X-Y makes its own
        // pair a negative example.
        document.conceptRelations.push_back({"causes", isRelated ? cause : "X", isRelated ? effect : "Y", {}});
    };
    for (int first = 0; first < groupCount * groupSize; ++first) {
        for (int second = first + 1; second % groupSize != 0; ++second)
            addDocument(first, second, true);
        for (int negativeIndex = 0; negativeIndex < 3; ++negativeIndex) {
            const int unrelated = int(random.drawIndex(std::size_t(groupCount) * groupSize));
            if (unrelated / groupSize != first / groupSize)
                addDocument(first, unrelated, false);
        }
    }
    return documents;
}

} // namespace catscope::test
