#include "core/model/model.h"

#include "core/text/unicode.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace catscope {
namespace {

constexpr std::array<std::string_view, 4> statusCodes{"A", "P", "PD", "N"};

template <typename Key, typename Record>
const Record *findChangedRecord(const QHash<Key, Record> &records, Key id)
{
    const auto entry = records.constFind(id);
    return entry == records.cend() ? nullptr : &*entry;
}

template <typename T>
std::span<const T> toSpan(const QList<T> &list)
{
    return {list.constData(), std::size_t(list.size())};
}

std::uint32_t findStringId(const StringTable &base, const StringTable &added, std::string_view text)
{
    if (const std::uint32_t id = base.find(text); id != noId)
        return id;
    const std::uint32_t id = added.find(text);
    return id == noId ? noId : base.size() + id;
}

std::string_view getStringById(const StringTable &base, const StringTable &added, std::uint32_t id)
{
    return id < base.size() ? base[id] : added[id - base.size()];
}

} // namespace

std::string_view toStatusCode(NameStatus status)
{
    return statusCodes[std::size_t(status)];
}

NameStatus parseStatusCode(std::string_view code)
{
    const auto index = std::size_t(std::ranges::find(statusCodes, code) - statusCodes.begin());
    return index < statusCodes.size() ? NameStatus(index) : NameStatus::Automatic;
}

Model::Model(std::shared_ptr<const ModelTables> tables, ModelConfig config, std::vector<SemanticType> types,
             PackSource source, QSet<quint64> trainedDecisionHashes, LinkerStates linkerStates,
             QSet<quint64> legacyDecisionHashes)
    : m_tables(std::move(tables)), m_config(std::move(config)), m_types(std::move(types)), m_source(std::move(source)),
      m_trainedDecisionHashes(std::move(trainedDecisionHashes)), m_linkerStates(std::move(linkerStates)),
      m_legacyDecisionHashes(std::move(legacyDecisionHashes)), m_version(m_source.fingerprint)
{
}

QString Model::getTitle() const
{
    const QFileInfo file(m_source.path);
    return file.suffix().compare("zip", Qt::CaseInsensitive) == 0 ? file.completeBaseName() : file.fileName();
}

ConceptId Model::findConcept(std::string_view cui) const
{
    return findStringId(m_tables->cuis, m_delta.addedCuis, cui);
}

std::string_view Model::getCui(ConceptId id) const
{
    return getStringById(m_tables->cuis, m_delta.addedCuis, id);
}

std::string_view Model::getPreferredName(ConceptId id) const
{
    const auto *record = findChangedRecord(m_delta.concepts, id);
    return record ? record->preferredName : m_tables->preferredNames[id];
}

std::string Model::getDisplayName(ConceptId id) const
{
    if (const std::string_view preferred = getPreferredName(id); !preferred.empty())
        return std::string(preferred);
    return getConceptNames(id).empty() ? std::string(getCui(id))
                                       : unicode::toTitleCase(getReadableName(findLongestName(id)).toStdString());
}

NameId Model::findLongestName(ConceptId id) const
{
    // MedCAT breaks ties by hash order; alphabetical order is deterministic.
    return std::ranges::min(getConceptNames(id), {}, [this](NameId nameId) {
        return std::pair(-unicode::countCodePoints(getName(nameId)), getName(nameId));
    });
}

std::string_view Model::getDescription(ConceptId id) const
{
    const auto *record = findChangedRecord(m_delta.concepts, id);
    return record ? record->description : m_tables->descriptions[id];
}

std::span<const TypeId> Model::getConceptTypes(ConceptId id) const
{
    const auto *types = findChangedRecord(m_delta.conceptTypes, id);
    return types ? toSpan(*types) : m_tables->conceptTypes[id];
}

std::span<const NameId> Model::getConceptNames(ConceptId id) const
{
    const auto *record = findChangedRecord(m_delta.concepts, id);
    return record ? toSpan(record->names) : m_tables->conceptNames[id];
}

TrainingView Model::getTraining(ConceptId id) const
{
    if (const auto *record = findChangedRecord(m_delta.training, id))
        return record->toView();
    if (id >= m_tables->training.size())
        return {};
    const ConceptTraining &stored = m_tables->training[id];
    const std::size_t rowSize = m_config.windows.size() * getDimensionCount();
    return {stored.trainCount, stored.confidence, stored.windowMask,
            stored.vectorRow == noId ? nullptr : m_tables->conceptVectors.data() + stored.vectorRow * rowSize};
}

TypeId Model::findType(std::string_view id) const
{
    const auto match =
        std::ranges::find_if(m_types, [id](const SemanticType &type) { return type.id == id && !type.isRemoved; });
    return match == m_types.end() ? noId : TypeId(match - m_types.begin());
}

NameId Model::findName(std::string_view name) const
{
    return findStringId(m_tables->names, m_delta.addedNames, name);
}

std::string_view Model::getName(NameId id) const
{
    return getStringById(m_tables->names, m_delta.addedNames, id);
}

QString Model::getReadableName(NameId id) const
{
    return toQString(getName(id)).replace(toQString(m_config.separator), " ");
}

NameFlags Model::getNameFlags(NameId id) const
{
    if (const auto *record = findChangedRecord(m_delta.names, id))
        return record->flags;
    return id < m_tables->nameFlags.size() ? m_tables->nameFlags[id] : NameFlags{};
}

std::int64_t Model::getNameTrainCount(NameId id) const
{
    if (const auto *record = findChangedRecord(m_delta.names, id))
        return record->trainCount;
    return id < m_tables->nameTrainCounts.size() ? m_tables->nameTrainCounts[id] : 0;
}

std::span<const Candidate> Model::getCandidates(NameId id) const
{
    const auto *record = findChangedRecord(m_delta.names, id);
    return record ? toSpan(record->candidates) : m_tables->candidates[id];
}

std::vector<bool> computeDescendantMask(const Model &model, std::string_view cui)
{
    std::vector<bool> isDescendant(model.getConceptIdLimit());
    const auto markDescendant = [&](std::string_view descendantCui) {
        if (const ConceptId id = model.findConcept(descendantCui); id != noId)
            isDescendant[id] = true;
    };
    markDescendant(cui);
    for (const Hierarchy::Node node : model.getHierarchy().findDescendants(model.getHierarchy().find(cui)))
        markDescendant(model.getHierarchy().getId(node));
    return isDescendant;
}

bool isTrainedFor(const Model &model, LinkerId linker)
{
    return isMedCatLinker(linker) || !linker.needsTraining || model.findLinkerState(getLinkerName(linker));
}

void requireTrainedFor(const Model &model, LinkerId linker)
{
    if (!isTrainedFor(model, linker))
        throw Error(Tr::tr("The model has not been trained for the %1 linker. Train it with that linker first.")
                        .arg(getLinkerName(linker)));
}

bool hasTypeVectors(const Model &model)
{
    return std::ranges::any_of(
        model.getTypes(), [&](const SemanticType &type) { return model.getTraining(type.entryId).windowMask != 0; });
}

QString getConceptName(const Model *model, const QString &cui)
{
    const ConceptId id = model ? model->findConcept(cui) : noId;
    return id == noId ? cui : toQString(model->getDisplayName(id));
}

} // namespace catscope
