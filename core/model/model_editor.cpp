#include "core/model/model_editor.h"

#include "core/model/link_settings.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace catscope {

std::string PreparedName::joinTokens(std::string_view separator) const
{
    std::string name;
    for (const std::string &token : tokens)
        name.append(name.empty() ? std::string_view() : separator).append(token);
    return name;
}

NameStatus toAmbiguousStatus(NameStatus status)
{
    return isPrimary(status) ? NameStatus::PrimaryAmbiguous : NameStatus::Ambiguous;
}

ModelPtr ModelEditor::commit(const QString &summary)
{
    m_workingCopy.m_delta.log.append(summary);
    m_workingCopy.m_version.clear();
    const QByteArray content = serializeDelta(m_workingCopy, m_base);
    m_workingCopy.m_version = hashToHex(hashBytes(toStringView(content)));
    return std::make_shared<const Model>(std::move(m_workingCopy));
}

void ModelEditor::setLinkerOptions(const LinkerOptions &options)
{
    m_workingCopy.m_config.linkerOptions = options;
    m_workingCopy.m_config.unsupportedLinker.reset();
}

void ModelEditor::setSetting(const QString &key, const QJsonValue &value)
{
    const LinkSetting &setting = findLinkSetting(key);
    ModelConfig config = m_workingCopy.m_config;
    applySettingValue(config, setting, value);
    for (const auto filter : {&ModelConfig::allowedCuis, &ModelConfig::excludedCuis}) {
        const QStringList &previousCuis = m_workingCopy.m_config.*filter;
        const QSet<QString> previousCuiSet(previousCuis.begin(), previousCuis.end());
        for (const QString &cui : std::as_const(config.*filter)) {
            if (!previousCuiSet.contains(cui) && m_workingCopy.findConcept(cui) == noId)
                throw Error(setting.getName(), Tr::tr("the model has no concept with the CUI “%1”").arg(cui));
        }
    }
    if (!setting.isLinkerOption)
        m_workingCopy.m_delta.changedSettings[setting.key] = setting.read(config);
    m_workingCopy.m_config = std::move(config);
}

void ModelEditor::protectWord(std::string_view word)
{
    if (const std::string lowercase = unicode::toLowerCase(word);
        m_workingCopy.getTables().nameWords.find(lowercase) == noId)
        m_workingCopy.m_delta.protectedWords.intern(lowercase);
}

ConceptId ModelEditor::addConcept(std::string_view cui)
{
    if (const ConceptId id = m_workingCopy.findConcept(cui); id != noId)
        return id;
    const ConceptId id = m_workingCopy.getTables().cuis.size() + m_workingCopy.m_delta.addedCuis.intern(cui);
    getMutableConceptRecord(id);
    return id;
}

void ModelEditor::setConceptDetails(ConceptId id, std::string_view preferredName, std::string_view description)
{
    // The arguments may be views into a record that the lookup below invalidates.
    std::string name(preferredName);
    std::string text(description);
    ConceptRecord &record = getMutableConceptRecord(id);
    record.preferredName = std::move(name);
    record.description = std::move(text);
}

NameId ModelEditor::addName(ConceptId id, const PreparedName &name, NameStatus status)
{
    std::string prefix;
    NameId nameId = noId;
    for (const std::string &token : name.tokens) {
        prefix += prefix.empty() ? token : m_workingCopy.getConfig().separator + token;
        nameId = internName(prefix);
        if (!m_workingCopy.getNameFlags(nameId).isPrefix)
            getMutableNameRecord(nameId).flags.isPrefix = true;
    }
    if (nameId == noId)
        throw Error(Tr::tr("A name needs at least one word."));
    if (std::ranges::count(m_workingCopy.getConceptNames(id), nameId) == 0)
        getMutableConceptRecord(id).names.append(nameId);

    NameRecord &record = getMutableNameRecord(nameId);
    record.flags.isUpper = name.isUpper && (record.flags.isUpper || !record.flags.isName);
    record.flags.isName = true;
    const auto existingCandidate = std::ranges::find(record.candidates, id, &Candidate::conceptId);
    if (existingCandidate == record.candidates.end())
        record.candidates.append({id, status});
    else if (status == NameStatus::Primary)
        existingCandidate->status = status;
    return nameId;
}

void ModelEditor::setNameStatus(ConceptId id, NameId name, NameStatus status)
{
    for (Candidate &candidate : getMutableNameRecord(name).candidates) {
        if (candidate.conceptId == id)
            candidate.status = status;
    }
}

void ModelEditor::removeName(ConceptId id, NameId name)
{
    if (std::ranges::count(m_workingCopy.getCandidates(name), id, &Candidate::conceptId) == 0)
        return;
    getMutableConceptRecord(id).names.removeAll(name);
    NameRecord &record = getMutableNameRecord(name);
    record.candidates.removeIf([id](const Candidate &candidate) { return candidate.conceptId == id; });
    record.flags.isName = !record.candidates.isEmpty();
    if (record.candidates.size() == 1)
        record.candidates.first().status = toAmbiguousStatus(record.candidates.first().status);
}

void ModelEditor::incrementNameTrainCount(NameId name)
{
    ++getMutableNameRecord(name).trainCount;
}

TypeId ModelEditor::addType(std::string_view id, std::string_view name)
{
    const TypeId type = m_workingCopy.findType(id);
    if (type == noId)
        return appendType(id, name);
    addTypeEntry(type);
    return type;
}

TypeId ModelEditor::appendType(std::string_view id, std::string_view name)
{
    const auto type = TypeId(m_workingCopy.m_types.size());
    m_workingCopy.m_types.push_back({std::string(id), std::string(name.empty() ? id : name)});
    addTypeEntry(type);
    return type;
}

void ModelEditor::renameType(TypeId type, std::string_view name)
{
    m_workingCopy.m_types[type].name = name;
    getMutableConceptRecord(addTypeEntry(type)).preferredName = m_workingCopy.m_types[type].name;
}

void ModelEditor::removeType(TypeId type, TypeId replacementType)
{
    for (ConceptId id = 0; id < m_workingCopy.getConceptIdLimit(); ++id) {
        const auto currentTypes = m_workingCopy.getConceptTypes(id);
        if (std::ranges::count(currentTypes, type) == 0)
            continue;
        QList<TypeId> types(currentTypes.begin(), currentTypes.end());
        std::ranges::replace(types, type, replacementType);
        types.removeAll(noId);
        setConceptTypes(id, types);
    }
    // A later type with the same ID reuses the entry and must not inherit its vectors.
    TrainingRecord &trainingRecord = getMutableTraining(addTypeEntry(type));
    trainingRecord.trainCount = 0;
    trainingRecord.windowMask = 0;
    m_workingCopy.m_types[type].isRemoved = true;
}

void ModelEditor::setConceptTypes(ConceptId id, QList<TypeId> types)
{
    std::ranges::sort(types);
    types.erase(std::unique(types.begin(), types.end()), types.end());
    m_workingCopy.m_delta.conceptTypes[id] = std::move(types);
}

ConceptId ModelEditor::addTypeEntry(TypeId type)
{
    SemanticType &semanticType = m_workingCopy.m_types[type];
    if (semanticType.entryId == noId) {
        semanticType.entryId = addConcept(std::string(typeEntryPrefix) + semanticType.id);
        getMutableConceptRecord(semanticType.entryId).preferredName = semanticType.name;
    }
    return semanticType.entryId;
}

TrainingRecord &ModelEditor::getMutableTraining(ConceptId id)
{
    auto &records = m_workingCopy.m_delta.training;
    if (const auto entry = records.find(id); entry != records.end())
        return *entry;
    const TrainingView stored = m_workingCopy.getTraining(id);
    TrainingRecord record{
        stored.trainCount, stored.confidence, stored.windowMask,
        QList<float>(qsizetype(m_workingCopy.getConfig().windows.size() * m_workingCopy.getDimensionCount()))};
    if (stored.vectors)
        std::copy_n(stored.vectors, record.vectors.size(), record.vectors.data());
    return *records.insert(id, record);
}

void ModelEditor::recordTraining(const TrainingHistoryEntry &entry)
{
    QList<TrainingHistoryEntry> &history = m_workingCopy.m_delta.trainingHistory;
    for (qsizetype i = m_base.getDelta().trainingHistory.size(); i < history.size(); ++i) {
        if (history[i].isSupervised == entry.isSupervised) {
            history[i].documentCount += entry.documentCount;
            return;
        }
    }
    history.append(entry);
}

NameId ModelEditor::internName(std::string_view name)
{
    const NameId id = m_workingCopy.findName(name);
    return id != noId ? id
                      : NameId(m_workingCopy.getTables().names.size() + m_workingCopy.m_delta.addedNames.intern(name));
}

ConceptRecord &ModelEditor::getMutableConceptRecord(ConceptId id)
{
    auto &records = m_workingCopy.m_delta.concepts;
    if (const auto entry = records.find(id); entry != records.end())
        return *entry;
    const auto names = m_workingCopy.getConceptNames(id);
    return *records.insert(id, {std::string(m_workingCopy.getPreferredName(id)),
                                std::string(m_workingCopy.getDescription(id)),
                                {names.begin(), names.end()}});
}

NameRecord &ModelEditor::getMutableNameRecord(NameId id)
{
    auto &records = m_workingCopy.m_delta.names;
    if (const auto entry = records.find(id); entry != records.end())
        return *entry;
    const auto candidates = m_workingCopy.getCandidates(id);
    return *records.insert(
        id,
        {m_workingCopy.getNameFlags(id), m_workingCopy.getNameTrainCount(id), {candidates.begin(), candidates.end()}});
}

void ModelEditor::setHierarchy(Hierarchy hierarchy)
{
    m_workingCopy.m_delta.hierarchy = std::make_shared<const Hierarchy>(std::move(hierarchy));
}

} // namespace catscope
