#include "core/terminology/terminology.h"

#include "core/terminology/records.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

/// Returns "Fever" for "Fever (finding)", or std::nullopt if `name` does not end in such a parenthetical.
std::optional<std::string> stripTrailingParenthetical(std::string_view name)
{
    if (!name.ends_with(')'))
        return std::nullopt;
    static const QRegularExpression parentheticalPattern(R"(\s\([a-zA-Z][^()]*\)$)",
                                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString text = toQString(name);
    const QRegularExpressionMatch match = parentheticalPattern.match(text);
    return match.hasMatch() ? std::optional(text.left(match.capturedStart()).trimmed().toStdString()) : std::nullopt;
}

} // namespace

Terminology::Terminology(const Model &baseModel)
    : m_baseModel(baseModel), m_tokenStream(baseModel),
      m_minStrippedNameLength(baseModel.getConfig().rawJson["cdb_maker"]["remove_parenthesis"].toInt(5)),
      m_hierarchyBuilder(baseModel.getHierarchy())
{
}

void Terminology::prepareName(std::string_view originalName)
{
    constexpr std::size_t maxNameBytes = 10000;
    if (originalName.size() > maxNameBytes)
        throw Error(Tr::tr("a name is longer than the limit of %L1 bytes").arg(maxNameBytes));
    const std::size_t previousNameCount = m_rowNames.size();
    for (const PreparedName &preparedName : m_tokenStream.prepareNames(originalName)) {
        const std::uint32_t name = m_names.intern(preparedName.joinTokens(m_baseModel.getConfig().separator));
        if (std::ranges::count(m_rowNames, name, &std::pair<std::uint32_t, std::uint32_t>::first) > 0)
            continue;
        m_rowNames.emplace_back(name, m_texts.size());
        m_isUpper.resize(m_names.size());
        m_isUpper[name] = preparedName.isUpper;
        for (const std::string &token : preparedName.tokens) {
            const std::uint32_t word = m_words.intern(token);
            m_wordCounts.resize(m_words.size());
            ++m_wordCounts[word];
        }
    }
    if (m_rowNames.size() > previousNameCount)
        m_texts.append(originalName);
}

std::uint32_t Terminology::addNames(std::string_view cui, std::span<const std::string_view> names, NameStatus status,
                                    const LocationProvider &getLocation)
{
    m_rowNames.clear();
    for (const std::string_view rawName : cui.empty() ? names.first(0) : names) {
        // The tokenizers split a word at a combining accent, and documents nearly always have composed letters.
        const std::string composedName =
            isAscii(rawName) ? std::string()
                             : toQString(rawName).normalized(QString::NormalizationForm_C).toStdString();
        const std::string_view name = composedName.empty() ? rawName : composedName;
        const std::size_t previousNameCount = m_rowNames.size();
        prepareName(name);
        if (m_droppedCharacters.inspectName(m_tokenStream) && m_rowNames.size() > previousNameCount)
            m_rowCounter.addRow(RowCounter::TruncatedName, getLocation);
        const auto strippedName = status == NameStatus::Primary && m_minStrippedNameLength > 0
                                      ? stripTrailingParenthetical(name)
                                      : std::nullopt;
        if (strippedName && unicode::countCodePoints(*strippedName) >= m_minStrippedNameLength)
            prepareName(*strippedName);
    }
    if (m_rowNames.empty()) {
        m_rowCounter.addRow(cui.empty()     ? RowCounter::NoId
                            : names.empty() ? RowCounter::NoName
                                            : RowCounter::UnusableName,
                            getLocation);
        return noId;
    }
    const std::uint32_t conceptIndex = internConcept(cui);
    for (const auto &[name, originalNameId] : m_rowNames)
        m_nameUsages.push_back({conceptIndex, name, originalNameId, status});
    if (status == NameStatus::Primary && m_details[conceptIndex].preferredName == noId)
        m_details[conceptIndex].preferredName = m_rowNames.back().second;
    return conceptIndex;
}

std::uint32_t Terminology::internConcept(std::string_view cui)
{
    if (cui.starts_with(typeEntryPrefix))
        throw Error(Tr::tr("an id starts with “%1”, which MedCAT keeps for types").arg(toQString(typeEntryPrefix)));
    const std::uint32_t conceptIndex = m_cuis.intern(cui);
    m_details.resize(m_cuis.size());
    return conceptIndex;
}

std::uint32_t Terminology::findConcept(std::string_view cui)
{
    return m_baseModel.findConcept(cui) == noId ? m_cuis.find(cui) : internConcept(cui);
}

bool Terminology::isKnownId(std::string_view cui) const
{
    return m_cuis.find(cui) != noId || m_baseModel.findConcept(cui) != noId;
}

std::string Terminology::normalizeId(std::string_view id) const
{
    const std::string upperCaseId = isKnownId(id) ? std::string() : toQString(id).toUpper().toStdString();
    return isKnownId(upperCaseId) ? upperCaseId : std::string(id);
}

void Terminology::addTableParent(std::string_view child, std::string_view parent)
{
    if (parent.ends_with(".0"))
        m_floatParentLinks.emplace_back(child, parent);
    else
        m_hierarchyBuilder.addEdge(child, parent);
}

void Terminology::proposePreferredName(std::uint32_t conceptIndex, std::uint32_t textId, int rank)
{
    if (conceptIndex != noId && rank < m_details[conceptIndex].proposedRank) {
        m_details[conceptIndex].proposedName = textId;
        m_details[conceptIndex].proposedRank = rank;
    }
}

void Terminology::applyProposedNames()
{
    for (std::uint32_t conceptIndex = 0; conceptIndex < m_details.size(); ++conceptIndex) {
        if (hasPreferredName(conceptIndex) || m_details[conceptIndex].proposedName == noId)
            continue;
        const std::string cui(m_cuis[conceptIndex]);
        const std::string name(m_texts[m_details[conceptIndex].proposedName]);
        if (const ConceptId id = m_baseModel.findConcept(std::string_view(cui));
            id == noId || m_baseModel.getPreferredName(id).empty())
            addNames(cui, std::array{std::string_view(name)}, NameStatus::Primary, [] { return ImportLocation(); });
    }
}

void Terminology::setDescription(std::uint32_t conceptIndex, std::string_view description)
{
    if (conceptIndex == noId || description.empty())
        return;
    std::uint32_t &descriptionId = m_details[conceptIndex].description;
    if (descriptionId == noId || m_texts[descriptionId] != description) {
        descriptionId = m_texts.size();
        m_texts.append(description);
    }
}

void Terminology::addType(std::uint32_t conceptIndex, std::string_view id)
{
    if (conceptIndex != noId)
        m_types.emplace_back(conceptIndex, m_labels.intern(id));
}

void Terminology::addSource(std::uint32_t conceptIndex, std::string_view ontology)
{
    if (conceptIndex != noId)
        m_sources.emplace_back(conceptIndex, m_labels.intern(ontology));
}

void Terminology::finish()
{
    applyProposedNames();
    for (const auto &[child, parent] : m_floatParentLinks) {
        const std::string integerId = parent.substr(0, parent.size() - 2);
        m_hierarchyBuilder.addEdge(child, !isKnownId(parent) && isKnownId(integerId) ? integerId : parent);
    }
    for (Labels *labels : {&m_types, &m_sources}) {
        std::ranges::sort(*labels);
        labels->erase(std::unique(labels->begin(), labels->end()), labels->end());
    }
    m_hierarchy = m_hierarchyBuilder.build();

    constexpr std::uint32_t batchSize = 32;
    const std::string &separator = m_baseModel.getConfig().separator;
    std::string batchCopy;
    std::vector<std::string_view> prefixes;
    while (m_prefixIds.size() < m_names.size()) {
        const auto first = std::uint32_t(m_prefixIds.size());
        const std::uint32_t last = std::min(first + batchSize, m_names.size());
        batchCopy.assign(m_names[first].data(),
                         // Copied because intern() may reallocate the table's storage.
                         m_names[last - 1].data() + m_names[last - 1].size());
        prefixes.clear();
        for (std::uint32_t name = first; name < last; ++name) {
            const std::size_t end = m_names[name].rfind(separator);
            prefixes.push_back(std::string_view(batchCopy).substr(
                std::size_t(m_names[name].data() - m_names[first].data()), end == std::string_view::npos ? 0 : end));
        }
        m_names.prefetchSlots(prefixes);
        for (const std::string_view prefix : prefixes)
            m_prefixIds.push_back(prefix.empty() ? noId : m_names.intern(prefix));
    }
}

} // namespace catscope
