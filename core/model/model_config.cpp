#include "core/model/model_config.h"

namespace catscope {

LinkerOptions LinkerOptions::withLinker(LinkerId newLinker) const
{
    LinkerOptions options = *this;
    options.fallsBackOnTwoStep = !isMedCatLinker(newLinker) && getMedCatLinker() == twoStepLinkerId;
    options.linker = newLinker;
    return options;
}

std::vector<UnsupportedComponent> ModelConfig::getAllUnsupportedComponents() const
{
    std::vector<UnsupportedComponent> components = unsupportedComponents;
    if (unsupportedLinker)
        components.push_back(*unsupportedLinker);
    return components;
}

LinkerOptions resolveLinkerOptions(const ModelConfig &config, std::optional<LinkerId> linker)
{
    if (!config.unsupportedComponents.empty() && !config.isApproximate())
        throw Error(config.unsupportedComponents.front().memberPath, config.unsupportedComponents.front().reason);
    if (config.unsupportedLinker && !linker && !config.isApproximate())
        throw Error(config.unsupportedLinker->memberPath, config.unsupportedLinker->reason);
    return config.linkerOptions.withLinker(linker.value_or(config.linkerOptions.linker));
}

} // namespace catscope
