#include "core/medication/code_hierarchies.h"

#include "core/terminology/readers.h"

#include <set>

namespace catscope::medication {
namespace {

using EdgeSet = std::set<std::pair<QString, QString>>;

/// The first category of each block of ICD-9-CM (National Center for Health Statistics), in lexicographic order.
const QStringList &getIcd9Blocks()
{
    static const QStringList blocks =
        u"001 010 020 030 042 045 050 060 070 080 090 100 110 120 130 137 140 150 160 170 179 190 200 209 210 230 235 "
        "239 240 249 260 270 280 290 295 300 317 320 327 330 338 339 340 350 360 380 390 393 401 410 415 420 430 440 "
        "451 460 470 480 490 500 510 520 530 540 550 555 560 570 580 590 600 610 614 617 630 634 640 650 660 670 678 "
        "680 690 700 710 720 725 730 740 760 764 780 790 797 800 805 810 820 830 840 850 860 870 880 890 900 905 910 "
        "920 925 930 940 950 958 960 980 990 996 E000 E001 E800 E810 E820 E826 E830 E840 E846 E849 E850 E860 E870 E878 "
        "E880 E890 E900 E910 E916 E929 E930 E950 E960 E970 E979 E980 E990 V01 V07 V10 V20 V30 V40 V50 V60 V70 V83 V85 "
        "V86 V87 V88 V89 V90 V91"_s.split(u' ');
    return blocks;
}

EdgeSet deriveEdgesFromCodeFormat(const CodeList &codeList, QStringList (*getAncestors)(const QString &))
{
    EdgeSet edges;
    for (const Code &code : codeList.codes) {
        QString child = code.id;
        for (const QString &parent : getAncestors(code.id))
            edges.emplace(std::exchange(child, parent), parent);
    }
    return edges;
}

EdgeSet collectAncestorEdges(const Hierarchy &hierarchy, const CodeList &codeList)
{
    EdgeSet edges;
    std::vector<Hierarchy::Node> pendingNodes;
    for (const Code &code : codeList.codes) {
        const Hierarchy::Node node = hierarchy.find(code.id.toStdString());
        pendingNodes.push_back(node != noId ? node : hierarchy.find(code.id.toLower().toStdString()));
    }
    std::erase(pendingNodes, noId);
    const auto getNodeId = [&](Hierarchy::Node node) { return toQString(hierarchy.getId(node)).toUpper(); };
    while (!pendingNodes.empty()) {
        const Hierarchy::Node child = pendingNodes.back();
        pendingNodes.pop_back();
        for (const Hierarchy::Node parent : hierarchy.getParents(child)) {
            if (edges.emplace(getNodeId(child), getNodeId(parent)).second)
                pendingNodes.push_back(parent);
        }
    }
    return edges;
}

QStringList findUnconnectedCodes(const EdgeSet &edges, const CodeList &codeList)
{
    QSet<QString> connectedIds;
    for (const auto &[child, parent] : edges)
        connectedIds << child << parent;
    QStringList unconnectedIds;
    for (const Code &code : codeList.codes) {
        if (!connectedIds.contains(code.id))
            unconnectedIds.append(code.id);
    }
    return unconnectedIds;
}

EdgeSet loadHierarchyEdges(const QString &hierarchySource, CodeKind kind, const CodeList &codeList, const Model *model,
                           const ReadOptions &options)
{
    if (hierarchySource == u"auto") {
        // Some codes of other systems look like ICD-9 or ATC codes, so at least 80% must match the format.
        const EdgeSet formatEdges =
            loadHierarchyEdges(kind == Diagnosis ? "icd9" : "atc", kind, codeList, model, options);
        const EdgeSet modelEdges = model ? collectAncestorEdges(model->getHierarchy(), codeList) : EdgeSet();
        const qsizetype unconnectedCount = findUnconnectedCodes(formatEdges, codeList).size();
        return 5 * unconnectedCount <= std::ssize(codeList.codes) &&
                       unconnectedCount <= findUnconnectedCodes(modelEdges, codeList).size()
                   ? formatEdges
                   : modelEdges;
    }
    if (hierarchySource == u"icd9" || hierarchySource == u"atc")
        return deriveEdgesFromCodeFormat(codeList, hierarchySource == u"atc" ? getAtcAncestors : getIcd9Ancestors);
    if (hierarchySource == u"none")
        return {};
    if (hierarchySource == u"model" && !model)
        throw Error(Tr::tr("A model pack is needed in order to use its hierarchy."));
    if (hierarchySource == u"model")
        return collectAncestorEdges(model->getHierarchy(), codeList);
    Hierarchy::Builder builder;
    readParents(
        hierarchySource, builder,
        [](std::string_view id) { return toQString(id).simplified().toUpper().toStdString(); }, {}, options);
    return collectAncestorEdges(builder.build(), codeList);
}

} // namespace

const QStringList &getBuiltInHierarchyNames()
{
    static const QStringList names{"auto", "icd9", "atc", "model", "none"};
    return names;
}

QStringList getIcd9Ancestors(const QString &code)
{
    static const QRegularExpression pattern(R"(^(?|((?!000)\d{3}|V(?!00)\d\d)(?:\.?\d\d?)?|(E\d{3})(?:\.?\d)?)$)");
    const QString category = pattern.match(code).captured(1);
    if (category.isEmpty())
        return {};
    QStringList ancestors{category, "ICD-9 from " + *(std::ranges::upper_bound(getIcd9Blocks(), category) - 1),
                          "ICD-9"};
    ancestors.removeOne(code);
    return ancestors;
}

QStringList getAtcAncestors(const QString &code)
{
    static const QRegularExpression pattern(R"(^[ABCDGHJLMNPRSV](\d\d([A-Z]([A-Z](\d\d)?)?)?)?$)");
    if (!code.contains(pattern))
        return {};
    QStringList ancestors;
    for (const int length : {5, 4, 3, 1}) {
        if (length < code.size())
            ancestors.append(code.left(length));
    }
    return ancestors << "ATC";
}

void addHierarchy(Cohort &cohort, CodeKind kind, const QString &hierarchySource, const Model *model,
                  const ReadOptions &options)
{
    CodeList &codeList = cohort.codeLists[kind];
    const EdgeSet edges = loadHierarchyEdges(hierarchySource, kind, codeList, model, options);
    codeList.edges.assign(edges.begin(), edges.end());
    if (edges.empty() && hierarchySource != u"auto" && hierarchySource != u"none")
        throw Error(hierarchySource, kind == Diagnosis ? Tr::tr("this hierarchy has none of the diagnosis codes")
                                                       : Tr::tr("this hierarchy has none of the drug codes"));
    withErrorContext(hierarchySource, [&] { buildCodeGraph(codeList); });
    if (const QStringList unconnectedIds = findUnconnectedCodes(edges, codeList);
        !unconnectedIds.isEmpty() && hierarchySource != u"none")
        cohort.warnings.append(formatCodeWarning(kind == Diagnosis
                                                     ? Tr::tr("Diagnosis codes kept with no place in a hierarchy")
                                                     : Tr::tr("Drug codes kept with no place in a hierarchy"),
                                                 unconnectedIds));
}

neural::CodeGraph buildCodeGraph(const CodeList &codeList)
{
    constexpr std::size_t maxEdgeCount = 500'000;
    constexpr std::size_t maxAncestorCount = 500;
    if (codeList.edges.size() > maxEdgeCount)
        throw Error(Tr::tr("more than %L1 links lie above the codes, which is the limit").arg(maxEdgeCount));
    StringTable nodes;
    for (const Code &code : codeList.codes)
        nodes.intern(code.id.toStdString());
    std::vector<std::vector<int>> parents(nodes.size());
    neural::CodeGraph graph{parents, parents};
    for (const auto &edge : codeList.edges) {
        const auto child = int(nodes.intern(edge.first.toStdString()));
        const auto parent = int(nodes.intern(edge.second.toStdString()));
        parents.resize(nodes.size());
        graph.children.resize(nodes.size());
        if (child != parent) {
            parents[child].push_back(parent);
            graph.children[parent].push_back(child);
        }
    }
    std::vector<int> visitedBy(nodes.size(), -1);
    for (int code = 0; code < std::ssize(graph.ancestors); ++code) {
        std::vector<int> queue{code};
        visitedBy[code] = code;
        for (std::size_t queueIndex = 0; queueIndex < queue.size(); ++queueIndex) {
            std::ranges::copy_if(parents[queue[queueIndex]], std::back_inserter(queue),
                                 [&](int parent) { return std::exchange(visitedBy[parent], code) != code; });
            if (queue.size() > maxAncestorCount + 1)
                throw Error(Tr::tr("a code has more than %1 ancestors, which is the limit").arg(maxAncestorCount));
        }
        graph.ancestors[code].assign(queue.begin() + 1, queue.end());
    }
    return graph;
}

} // namespace catscope::medication
