#include "core/model_diff/model_diff.h"

#include "core/base/map_entries.h"
#include "core/math/vector_sums.h"
#include "core/model/link_settings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace catscope {
namespace {

QString formatTypeIds(const Model &model, ConceptId id)
{
    QStringList typeIds;
    for (const TypeId type : model.getConceptTypes(id))
        typeIds.append(toQString(model.getTypes()[type].id));
    typeIds.sort();
    return typeIds.join(", ");
}

bool haveSameTypes(const Model &before, ConceptId idBefore, const Model &after, ConceptId idAfter)
{
    return std::ranges::is_permutation(
        before.getConceptTypes(idBefore), after.getConceptTypes(idAfter), {},
        [&](TypeId type) { return std::string_view(before.getTypes()[type].id); },
        [&](TypeId type) { return std::string_view(after.getTypes()[type].id); });
}

EntryChange createConceptChange(ChangeKind kind, const Model &model, ConceptId id, const QString &valueBefore = {},
                                const QString &valueAfter = {})
{
    return {kind, toQString(model.getCui(id)), toQString(model.getDisplayName(id)), valueBefore, valueAfter};
}

std::map<std::string, std::string> listTypeNames(const Model &model)
{
    std::map<std::string, std::string> namesById;
    for (const SemanticType &type : model.getTypes()) {
        if (!type.isRemoved)
            namesById[type.id] = type.name;
    }
    return namesById;
}

std::vector<EntryChange> compareTypes(const Model &before, const Model &after)
{
    std::vector<EntryChange> changes;
    std::map<std::string, std::string> namesBefore = listTypeNames(before);
    for (const auto &[id, name] : listTypeNames(after)) {
        const auto previous = namesBefore.extract(id);
        if (!previous)
            changes.push_back({ChangeKind::Added, toQString(id), toQString(name)});
        else if (previous.mapped() != name)
            changes.push_back(
                {ChangeKind::Renamed, toQString(id), toQString(name), toQString(previous.mapped()), toQString(name)});
    }
    for (const auto &[id, name] : namesBefore)
        changes.push_back({ChangeKind::Removed, toQString(id), toQString(name)});
    return changes;
}

/// Returns the link settings, and a size or hash of each other component that affects the output.
QJsonObject describeComponents(const Model &model)
{
    const ModelTables &tables = model.getTables();
    QJsonObject values;
    for (const LinkSetting &setting : getLinkSettings())
        values[setting.key] = setting.read(model.getConfig());
    values["general.nlp.provider"] = model.getConfig().tokenizer;
    values["general.separator"] = toQString(model.getConfig().separator);
    values["vocabulary.words"] = qint64(tables.words.size());
    values["vocabulary.vectors_hash"] = hashToHex(hashBytes(
        {reinterpret_cast<const char *>(tables.wordVectors.data()), tables.wordVectors.size() * sizeof(float)}));
    values["hierarchy.is_a_links"] = qint64(model.getHierarchy().countEdges());
    for (const auto &[name, state] : MapEntries(model.getLinkerStates()))
        values["learned." + name + ".hash"] = hashToHex(hashBytes(toStringView(state->getBytes())));
    for (const auto &classifier : tables.metaClassifiers)
        values["meta_cat." + classifier->getTask()] = classifier->getValues().join(", ");
    return values;
}

std::vector<SettingDifference> compareSettings(const Model &before, const Model &after)
{
    const QJsonObject valuesBefore = describeComponents(before);
    const QJsonObject valuesAfter = describeComponents(after);
    QStringList keys = valuesBefore.keys() + valuesAfter.keys();
    keys.sort();
    keys.removeDuplicates();
    const auto getValue = [](const QJsonObject &values, const QString &key) {
        QVariant value = values.value(key).toVariant();
        if (values.value(key).isArray()) { // MedCAT's list settings are sets.
            QStringList items = value.toStringList();
            items.sort();
            value = items;
        }
        return QJsonValue::fromVariant(value);
    };
    std::vector<SettingDifference> differences;
    for (const QString &key : std::as_const(keys)) {
        if (getValue(valuesBefore, key) != getValue(valuesAfter, key))
            differences.push_back({key, getValue(valuesBefore, key), getValue(valuesAfter, key)});
    }
    return differences;
}

class ModelComparer {
public:
    explicit ModelComparer(ModelDiff &diff)
        : m_diff(diff), m_before(*diff.before), m_after(*diff.after), m_idsAfter(m_before.getConceptIdLimit(), noId)
    {
        const auto &windowsBefore = m_before.getConfig().windows;
        const auto &windowsAfter = m_after.getConfig().windows;
        for (std::size_t window = 0; window < windowsAfter.size(); ++window) {
            const auto match = std::ranges::find(windowsBefore, windowsAfter[window].name, &ContextWindow::name);
            if (match != windowsBefore.end() && m_before.getDimensionCount() == m_after.getDimensionCount())
                m_windowPairs.emplace_back(std::size_t(match - windowsBefore.begin()), window);
        }
    }

    void compareConcepts(const Progress &progress)
    {
        for (ConceptId id = 0; id < m_after.getConceptIdLimit(); ++id) {
            progress.report(id, m_after.getConceptIdLimit());
            const ConceptId idBefore = m_before.findConcept(m_after.getCui(id));
            if (idBefore != noId)
                m_idsAfter[idBefore] = id;
            if (idBefore != noId || m_after.isTypeEntry(id))
                compareTraining(idBefore, id);
            if (!m_after.isTypeEntry(id))
                compareConcept(idBefore, id);
        }
        for (ConceptId id = 0; id < m_before.getConceptIdLimit(); ++id) {
            if (m_idsAfter[id] == noId && !m_before.isTypeEntry(id))
                m_diff.concepts.push_back(createConceptChange(ChangeKind::Removed, m_before, id));
        }
        std::ranges::stable_sort(m_diff.vectors, std::greater(), &VectorChange::drift);
    }

    /// Call after compareConcepts().
    void compareNames(const Progress &progress)
    {
        constexpr std::size_t maxSortedCount = 100'000;
        std::vector<bool> isMatchedBefore(m_before.getNameIdLimit());
        for (NameId name = 0; name < m_after.getNameIdLimit(); ++name) {
            progress.report(name, m_after.getNameIdLimit());
            if (m_after.getCandidates(name).empty())
                continue;
            const NameId nameBefore = findNameBefore(name);
            if (nameBefore != noId)
                isMatchedBefore[nameBefore] = true;
            compareCandidates(nameBefore, name);
        }
        for (NameId name = 0; name < m_before.getNameIdLimit(); ++name) {
            if (!isMatchedBefore[name])
                compareCandidates(name, noId);
        }
        if (m_diff.names.size() <= maxSortedCount)
            std::ranges::stable_sort(m_diff.names, {}, [this](const NameChange &change) {
                return m_diff.getModel(change).getName(change.name);
            });
    }

private:
    void compareConcept(ConceptId idBefore, ConceptId id)
    {
        if (idBefore == noId)
            return m_diff.concepts.push_back(createConceptChange(ChangeKind::Added, m_after, id));
        if (m_before.getPreferredName(idBefore) != m_after.getPreferredName(id))
            m_diff.concepts.push_back(createConceptChange(ChangeKind::Renamed, m_after, id,
                                                          toQString(m_before.getPreferredName(idBefore)),
                                                          toQString(m_after.getPreferredName(id))));
        if (!haveSameTypes(m_before, idBefore, m_after, id))
            m_diff.concepts.push_back(createConceptChange(
                ChangeKind::TypesChanged, m_after, id, formatTypeIds(m_before, idBefore), formatTypeIds(m_after, id)));
    }

    void compareTraining(ConceptId idBefore, ConceptId id)
    {
        const TrainingView before = m_before.getTraining(idBefore);
        const TrainingView after = m_after.getTraining(id);
        const std::size_t dimensionCount = m_after.getDimensionCount();
        bool hasChanged = before.trainCount != after.trainCount ||
                          std::popcount(before.windowMask) != std::popcount(after.windowMask);
        double driftSum = 0;
        int windowCount = 0;
        for (const auto &[windowBefore, windowAfter] : m_windowPairs) {
            if (!before.hasWindow(windowBefore) || !after.hasWindow(windowAfter))
                continue;
            ++windowCount;
            const std::span vectorBefore(before.vectors + windowBefore * dimensionCount, dimensionCount);
            const std::span vectorAfter(after.vectors + windowAfter * dimensionCount, dimensionCount);
            if (std::ranges::equal(std::as_bytes(vectorBefore), std::as_bytes(vectorAfter)))
                continue;
            hasChanged = true;
            const DotProducts products = computeDotProducts(vectorBefore.data(), vectorAfter);
            const double cosine =
                products.dotProduct / std::sqrt(double(products.squaredNorm) *
                                                computeDotProducts(vectorBefore.data(), vectorBefore).squaredNorm);
            driftSum += std::isfinite(cosine) ? std::max(0.0, 1 - cosine) : 1;
        }
        if (hasChanged || (windowCount == 0 && (after.windowMask & ~unlistedWindowsFlag) != 0))
            m_diff.vectors.push_back({toQString(m_after.getCui(id)), toQString(m_after.getDisplayName(id)),
                                      before.trainCount, after.trainCount,
                                      windowCount == 0 ? std::nullopt : std::optional(driftSum / windowCount)});
    }

    NameId findNameBefore(NameId name) const
    {
        const std::string &separator = m_before.getConfig().separator;
        if (separator != m_after.getConfig().separator)
            return m_before.findName(m_after.getReadableName(name).replace(' ', toQString(separator)).toStdString());
        // Related packs mostly have the same ids, which saves a random access to the hash table.
        return name < m_before.getNameIdLimit() && m_before.getName(name) == m_after.getName(name)
                   ? name
                   : m_before.findName(m_after.getName(name));
    }

    /// Either name may be noId.
    void compareCandidates(NameId nameBefore, NameId nameAfter)
    {
        const auto candidatesBefore =
            nameBefore == noId ? std::span<const Candidate>() : m_before.getCandidates(nameBefore);
        const auto candidatesAfter =
            nameAfter == noId ? std::span<const Candidate>() : m_after.getCandidates(nameAfter);
        m_sortedCandidates.assign(candidatesAfter.begin(), candidatesAfter.end());
        std::ranges::sort(m_sortedCandidates, {}, &Candidate::conceptId);
        m_isMatched.assign(m_sortedCandidates.size(), false);
        for (const Candidate &candidate : candidatesBefore) {
            const ConceptId id = m_idsAfter[candidate.conceptId];
            const auto match = std::ranges::lower_bound(m_sortedCandidates, id, {}, &Candidate::conceptId);
            if (match == m_sortedCandidates.end() || match->conceptId != id) {
                m_diff.names.push_back({nameBefore, candidate.conceptId, candidate.status, std::nullopt});
                continue;
            }
            m_isMatched[std::size_t(match - m_sortedCandidates.begin())] = true;
            if (match->status != candidate.status)
                m_diff.names.push_back({nameAfter, id, candidate.status, match->status});
        }
        for (std::size_t i = 0; i < m_sortedCandidates.size(); ++i) {
            if (!m_isMatched[i])
                m_diff.names.push_back(
                    {nameAfter, m_sortedCandidates[i].conceptId, std::nullopt, m_sortedCandidates[i].status});
        }
    }

    ModelDiff &m_diff;
    const Model &m_before;
    const Model &m_after;
    std::vector<ConceptId> m_idsAfter; ///< Indexed by the ids of `m_before`.
    std::vector<std::pair<std::size_t, std::size_t>> m_windowPairs;
    std::vector<Candidate> m_sortedCandidates;
    std::vector<bool> m_isMatched;
};

} // namespace

ModelDiff compareModels(const ModelPtr &before, const ModelPtr &after, const Progress &progress)
{
    ModelDiff diff{.before = before,
                   .after = after,
                   .types = compareTypes(*before, *after),
                   .settings = compareSettings(*before, *after)};
    ModelComparer comparer(diff);
    comparer.compareConcepts(progress.createStep(0, 2));
    comparer.compareNames(progress.createStep(1, 2));
    return diff;
}

} // namespace catscope
