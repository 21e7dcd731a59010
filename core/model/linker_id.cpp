#include "core/model/linker_id.h"

#include "core/base/error.h"

namespace catscope {

namespace {

std::vector<LinkerId> &getRegisteredLinkerIds()
{
    static std::vector<LinkerId> linkers;
    return linkers;
}

} // namespace

void registerLinkerId(LinkerId linker)
{
    getRegisteredLinkerIds().push_back(linker);
}

QStringList getLinkerNames()
{
    QStringList names;
    std::ranges::transform(getRegisteredLinkerIds(), std::back_inserter(names), getLinkerName);
    return names;
}

QString getLinkerName(LinkerId linker)
{
    return toQString(linker.name);
}

std::optional<LinkerId> parseLinkerName(const QString &name)
{
    const auto linker = std::ranges::find(getRegisteredLinkerIds(), name, getLinkerName);
    return linker == getRegisteredLinkerIds().end() ? std::nullopt : std::optional(*linker);
}

LinkerId parseStoredLinkerName(const QString &name)
{
    if (const std::optional<LinkerId> linker = parseLinkerName(name))
        return *linker;
    throw Error(Tr::tr("the linker “%1” is unknown; expected one of %2").arg(name, getLinkerNames().join(", ")));
}

} // namespace catscope
