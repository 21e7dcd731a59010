#include "core/terminology/subset.h"

#include "core/model/model_editor.h"
#include "core/pack/pack_factory.h"

namespace catscope {

using pickle::Kind;
using pickle::Ref;
using pickle::Value;

namespace {

/// Links each kept concept to its nearest kept ancestors.
Hierarchy contractHierarchy(const Model &model, const std::function<bool(std::string_view)> &isKept)
{
    const Hierarchy &fullHierarchy = model.getHierarchy();
    Hierarchy::Builder hierarchyBuilder;
    std::vector<Hierarchy::Node> lastVisitedFrom(fullHierarchy.size(), noId);
    for (Hierarchy::Node node = 0; node < fullHierarchy.size(); ++node) {
        std::vector<Hierarchy::Node> pendingNodes(isKept(fullHierarchy.getId(node)) ? 1 : 0, node);
        while (!pendingNodes.empty()) {
            const auto parents = fullHierarchy.getParents(pendingNodes.back());
            pendingNodes.pop_back();
            for (const Hierarchy::Node parent : parents) {
                if (std::exchange(lastVisitedFrom[parent], node) == node)
                    continue;
                isKept(fullHierarchy.getId(parent))
                    ? hierarchyBuilder.addEdge(fullHierarchy.getId(node), fullHierarchy.getId(parent))
                    : pendingNodes.push_back(parent);
            }
        }
    }
    return hierarchyBuilder.build();
}

Ref filterDict(pickle::Document &cdb, Value dict, const std::function<bool(Value key, Value value)> &predicate)
{
    std::vector<Ref> pairs;
    dict.forEachPair([&](Value key, Value value) {
        if (predicate(key, value))
            pairs.insert(pairs.end(), {key.getRef(), value.getRef()});
    });
    return cdb.addContainer(Kind::Dict, pairs);
}

} // namespace

void subsetCdb(const Model &model, const std::vector<bool> &keepMask, pickle::Document &cdb, const Progress &progress)
{
    const auto isKept = [&](std::string_view cui) {
        const ConceptId id = model.findConcept(cui);
        return id != noId && (keepMask[id] || model.isTypeEntry(id));
    };
    const auto hasKeptKey = [&](Value key, Value) { return key.getKind() == Kind::String && isKept(key.toString()); };
    const Ref root = cdb.getRoot().getRef();
    cdb.setDictItem(root, "cui2info", filterDict(cdb, cdb.getRoot()["cui2info"], hasKeptKey));

    StringTable prefixes;
    const auto filterName = [&](Value name, Value info) {
        progress.throwIfCanceled();
        const Value originalStatuses = info["per_cui_status"].asDict();
        const Value filteredStatuses = cdb[filterDict(cdb, originalStatuses, hasKeptKey)];
        if (filteredStatuses.getItemCount() == 0)
            return false;
        if (filteredStatuses.getItemCount() == 2 && originalStatuses.getItemCount() > 2)
            cdb.setItem(filteredStatuses.getRef(), 1,
                        cdb.internString(
                            toStatusCode(toAmbiguousStatus(parseStatusCode(filteredStatuses.getItem(1).toString())))));
        cdb.setDictItem(info.getRef(), "per_cui_status", filteredStatuses.getRef());
        forEachPrefix(name.toString(), model.getConfig().separator,
                      [&](std::string_view prefix) { prefixes.intern(prefix); });
        return true;
    };
    cdb.setDictItem(root, "name2info", filterDict(cdb, cdb.getRoot()["name2info"], filterName));
    std::vector<Ref> items;
    items.reserve(prefixes.size());
    for (std::uint32_t prefix = 0; prefix < prefixes.size(); ++prefix)
        items.push_back(cdb.addString(prefixes[prefix]));
    cdb.setDictItem(root, "_subnames", cdb.addContainer(Kind::Set, items));

    // token_counts is not filtered. Otherwise the spell checker would correct words of removed names to words of
    // retained names.
    const Value additionalInfo = cdb.getRoot()["addl_info"].asDict();
    for (std::size_t i = 0; i < additionalInfo.getItemCount(); i += 2) {
        if (additionalInfo.getItem(i).getKind() == Kind::String &&
            additionalInfo.getItem(i).toString().starts_with("cui2") &&
            additionalInfo.getItem(i + 1).getKind() == Kind::Dict)
            cdb.setItem(additionalInfo.getRef(), i + 1, filterDict(cdb, additionalInfo.getItem(i + 1), hasKeptKey));
    }
    putHierarchy(cdb, contractHierarchy(model, isKept));
}

} // namespace catscope
