#include "core/model/added_names.h"

#include "core/base/map_entries.h"

#include <algorithm>

namespace catscope {

std::vector<AddedName> listAddedNames(const Model &model)
{
    std::vector<AddedName> addedNames;
    for (const auto &[name, record] : MapEntries(model.getDelta().names)) {
        for (const Candidate &candidate : record.candidates) {
            if (std::ranges::count(model.getTables().candidates[name], candidate.conceptId, &Candidate::conceptId) == 0)
                addedNames.push_back({model.getReadableName(name), toQString(model.getCui(candidate.conceptId))});
        }
        if (record.candidates.isEmpty() && record.trainCount > 0 && name >= model.getTables().names.size())
            addedNames.push_back({model.getReadableName(name), {}});
    }
    for (std::uint32_t word = 0; word < model.getDelta().protectedWords.size(); ++word)
        addedNames.push_back({toQString(model.getDelta().protectedWords[word]), {}});
    std::ranges::sort(addedNames, {}, [](const AddedName &entry) { return std::tie(entry.name, entry.cui); });
    return addedNames;
}

} // namespace catscope
