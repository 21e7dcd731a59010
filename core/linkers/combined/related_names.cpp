#include "core/linkers/combined/related_names.h"

#include "core/base/cbor.h"

#include <algorithm>

namespace catscope {
namespace {

constexpr int relatedNamesFormatVersion = 1;

} // namespace

std::vector<RelatedName> loadRelatedNames(const Model &model)
{
    std::vector<RelatedName> names;
    const LinkerState *state = model.findLinkerState(relatedNamesStateName);
    if (!state)
        return names;
    const QCborValue content = withErrorContext(model.getSource().path, [&] {
        return withErrorContext(relatedNamesStateName,
                                [&] { return decodeVersionedMap(state->getBytes(), relatedNamesFormatVersion); });
    });
    for (const QCborValue &entry : content["names"].toArray()) {
        if (model.findConcept(entry[0].toString()) != noId)
            names.push_back({entry[0].toString().toStdString(), entry[1].toString().toStdString()});
    }
    return names;
}

void storeRelatedNames(ModelEditor &editor, std::vector<RelatedName> names)
{
    const Model &model = editor.getWorkingCopy();
    if (names.empty() && !model.findLinkerState(relatedNamesStateName))
        return;
    std::ranges::move(loadRelatedNames(model), std::back_inserter(names));
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    QCborArray entries;
    for (const RelatedName &name : names) {
        if (model.findConcept(std::string_view(name.cui)) != noId)
            entries.append(QCborArray{toQString(name.cui), toQString(name.text)});
    }
    editor.setLinkerState(relatedNamesStateName,
                          QCborMap{{"format", relatedNamesFormatVersion}, {"names", entries}}.toCborValue().toCbor());
}

} // namespace catscope
