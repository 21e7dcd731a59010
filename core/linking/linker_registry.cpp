#include "core/linking/linker_registry.h"

namespace catscope {

namespace {

std::vector<LinkerDescriptor> &getLinkerDescriptors()
{
    static std::vector<LinkerDescriptor> descriptors;
    return descriptors;
}

} // namespace

void registerLinker(const LinkerDescriptor &descriptor)
{
    registerLinkerId(descriptor.id);
    getLinkerDescriptors().push_back(descriptor);
}

std::span<const LinkerDescriptor> getLinkers()
{
    return getLinkerDescriptors();
}

int getLinkerIndex(LinkerId linker)
{
    return int(std::ranges::find(getLinkers(), parseStoredLinkerName(getLinkerName(linker)), &LinkerDescriptor::id) -
               getLinkers().begin());
}

std::unique_ptr<EntityLinker> createEntityLinker(const TokenStream &tokens, const LinkerOptions &options)
{
    requireTrainedFor(tokens.getModel(), options.linker);
    return getLinkers()[std::size_t(getLinkerIndex(options.linker))].create(tokens, options);
}

} // namespace catscope
