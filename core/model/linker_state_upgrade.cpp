#include "core/model/linker_state_upgrade.h"

namespace catscope {
namespace {

std::vector<std::pair<LinkerId, LinkerStateUpgrade>> &getLinkerStateUpgrades()
{
    static std::vector<std::pair<LinkerId, LinkerStateUpgrade>> upgrades;
    return upgrades;
}

} // namespace

void registerLinkerStateUpgrade(LinkerId linker, LinkerStateUpgrade upgrade)
{
    getLinkerStateUpgrades().emplace_back(linker, upgrade);
}

void upgradeLinkerStates(ModelEditor &editor)
{
    const Model &model = editor.getWorkingCopy();
    for (const auto &[linker, upgrade] : getLinkerStateUpgrades()) {
        if (const std::optional<QByteArray> bytes =
                model.findLinkerState(getLinkerName(linker)) ? upgrade(model) : std::nullopt)
            editor.setLinkerState(getLinkerName(linker), *bytes);
    }
}

} // namespace catscope
