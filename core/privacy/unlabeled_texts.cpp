#include "core/privacy/unlabeled_texts.h"

#include "core/base/cbor.h"
#include "core/privacy/text_words.h"

#include <algorithm>

namespace catscope {
namespace {

constexpr int unlabeledTextsFormatVersion = 1;
const QString unlabeledTextsStateName = u"unlabeled-texts"_s;

/// The result is sorted.
QList<quint64> loadLayoutFingerprints(const Model &model)
{
    const LinkerState *state = model.findLinkerState(unlabeledTextsStateName);
    if (!state)
        return {};
    const auto decode = [](const QByteArray &bytes) {
        const QCborValue content = decodeVersionedMap(bytes, unlabeledTextsFormatVersion);
        QList<quint64> fingerprints = decodeNumbers<quint64>(content["fingerprints"]);
        std::ranges::sort(fingerprints);
        return fingerprints;
    };
    return *withErrorContext(model.getSource().path, [&] {
        return withErrorContext(unlabeledTextsStateName, [&] { return state->getDecoded<QList<quint64>>(decode); });
    });
}

} // namespace

quint64 computeLayoutFingerprint(std::string_view text)
{
    std::string layout;
    std::size_t gapStart = 0;
    forEachTextWord(text, [&](std::string_view word, Span) {
        const auto wordStart = std::size_t(word.data() - text.data());
        appendAsciiPunctuation(text.substr(gapStart, wordStart - gapStart), layout);
        layout += ' ';
        gapStart = wordStart + word.size();
    });
    return hashBytes(layout);
}

DocumentSource collectLayoutFingerprints(const DocumentSource &texts, QList<quint64> &layoutFingerprints)
{
    if (!texts)
        return {};
    return [&](const DocumentSink &sink, const Progress &progress) {
        texts(
            [&](Document &&document) {
                layoutFingerprints.append(computeLayoutFingerprint(document.text));
                sink(std::move(document));
            },
            progress);
    };
}

void recordUnlabeledTexts(ModelEditor &editor, QList<quint64> layoutFingerprints)
{
    const QList<quint64> recordedFingerprints = loadLayoutFingerprints(editor.getWorkingCopy());
    layoutFingerprints += recordedFingerprints;
    std::ranges::sort(layoutFingerprints);
    layoutFingerprints.resize(std::ranges::unique(layoutFingerprints).begin() - layoutFingerprints.begin());
    if (layoutFingerprints == recordedFingerprints)
        return;
    const QCborMap content{{"format", unlabeledTextsFormatVersion},
                           {"fingerprints", encodeNumbers(layoutFingerprints)}};
    editor.setLinkerState(unlabeledTextsStateName, content.toCborValue().toCbor());
}

qint64 countUnlabeledTrainingTexts(const Model &model, std::span<const Document *const> documents)
{
    const QList<quint64> fingerprints = loadLayoutFingerprints(model);
    return fingerprints.isEmpty() ? 0 : std::ranges::count_if(documents, [&](const Document *document) {
        return std::ranges::binary_search(fingerprints, computeLayoutFingerprint(document->text));
    });
}

} // namespace catscope
