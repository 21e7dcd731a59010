#pragma once

#include "core/linking/entity_linker.h"

namespace catscope {

struct LinkerDescriptor {
    LinkerId id;
    QString (*getLabel)() = nullptr; ///< Returns the translated name that the window shows.
    bool hasThreshold = true;
    std::unique_ptr<EntityLinker> (*create)(const TokenStream &tokens, const LinkerOptions &options) = nullptr;
};

/// Not thread-safe: all linkers are registered at start-up, by registerBuiltInComponents().
void registerLinker(const LinkerDescriptor &descriptor);
/// Returns the descriptors in the order of registration.
std::span<const LinkerDescriptor> getLinkers();
/// Returns the index of `linker` in getLinkers(). Throws if it is not registered.
int getLinkerIndex(LinkerId linker);

/// Throws if the model has not been trained for `options.linker`.
std::unique_ptr<EntityLinker> createEntityLinker(const TokenStream &tokens, const LinkerOptions &options);

} // namespace catscope
