// SNOMED CT Release Format 2: https://confluence.ihtsdotools.org/display/DOCRELFMT

#include "core/pack/snomed_types.h"
#include "core/terminology/readers.h"

namespace catscope {
namespace {

/// Each value is the file's column count.
enum Rf2FileType : std::uint8_t { Concepts = 5, LanguageReferenceSets = 7, Descriptions = 9, Relationships = 10 };

Rf2FileType detectRf2FileType(const QString &path, const ReadOptions &options)
{
    const QString header = toQString(readFirstLine(path, options)).toLower();
    for (const auto &[fileType, column] : {std::pair(Concepts, "definitionstatusid"),
                                           {LanguageReferenceSets, "acceptabilityid"},
                                           {Descriptions, "languagecode"},
                                           {Relationships, "destinationid"}}) {
        if (header.contains(column) && header.count('\t') + 1 == fileType)
            return fileType;
    }
    throw Error(header.contains("maptarget")
                    ? Tr::tr("is a map reference set; attach it as a code map (--map NAME=FILE)")
                    : Tr::tr("is not one of SNOMED CT’s concept, description, relationship or language files"));
}

class Rf2Reader {
public:
    Rf2Reader(const ReleaseFilter &filter, const ReadOptions &options, Terminology &terminology)
        : m_filter(filter), m_options(options), m_terminology(terminology)
    {
    }

    /// A component can appear in several files, e.g. when an extension inactivates it. The row with the latest
    /// effectiveTime applies.
    void read(Rf2FileType fileType, const QStringList &paths, const Progress &progress)
    {
        enum Column : std::uint8_t { Id, EffectiveTime, Active };
        StringTable ids;
        std::vector<int> latestTimes;
        const auto getEffectiveTime = [](const Record &record) {
            // Rows that are not yet published have no effectiveTime.
            const std::string_view time = record.fields[EffectiveTime];
            return time.empty() ? std::numeric_limits<int>::max() : toByteArrayView(time).toInt();
        };
        const auto recordLatestTime = [&](const Record &record) {
            const std::uint32_t id = ids.intern(record.fields[Id]);
            latestTimes.resize(ids.size());
            latestTimes[id] = std::max(latestTimes[id], getEffectiveTime(record));
        };
        const auto processRow = [&](const Record &record) {
            const std::uint32_t id = ids.find(record.fields[Id]);
            const std::string_view activeFlag = record.fields[Active];
            if (id == noId || toByteArrayView(activeFlag).compare("active", Qt::CaseInsensitive) == 0)
                return;
            if ((activeFlag != "0" && activeFlag != "1") || getEffectiveTime(record) == 0)
                return m_options.report->addInvalid(ImportUnit::Line,
                                                    Tr::tr("expected effectiveTime as YYYYMMDD and active as 0 or 1"),
                                                    record.getLocationProvider()());
            readRow(fileType, record, activeFlag == "1" && getEffectiveTime(record) == latestTimes[id]);
        };
        for (qsizetype i = 0; i < paths.size(); ++i)
            forEachRecord({paths[i]}, {'\t', fileType}, m_options.withNewReport(), recordLatestTime,
                          progress.createStep(i, 2 * paths.size()));
        for (qsizetype i = 0; i < paths.size(); ++i)
            forEachRecord({paths[i]}, {'\t', fileType}, m_options, processRow,
                          progress.createStep(paths.size() + i, 2 * paths.size()));
    }

    /// Whether a concept has synonyms but no fully specified name in the accepted language.
    bool needsLanguageReferenceSets() const
    {
        return std::ranges::any_of(m_synonyms, [this](const Synonym &synonym) {
            return !m_terminology.hasPreferredName(synonym.conceptIndex);
        });
    }

    void finish()
    {
        std::vector<std::string> typeIds;
        for (std::uint32_t tag = 0; tag < m_tags.size(); ++tag)
            m_terminology.setTypeName(typeIds.emplace_back(computeSnomedTypeId(m_tags[tag])), m_tags[tag]);
        for (std::uint32_t activeIndex = 0; activeIndex < m_tagByConcept.size(); ++activeIndex) {
            if (m_tagByConcept[activeIndex] != noId)
                m_terminology.addType(m_terminology.findConcept(m_activeConcepts[activeIndex]),
                                      typeIds[m_tagByConcept[activeIndex]]);
        }
        for (const auto &[cui, text] : m_definitions)
            m_terminology.setDescription(m_terminology.findConcept(cui), text);
    }

private:
    enum NameRank : std::uint8_t { PreferredSynonym, OtherSynonym };

    struct Synonym {
        std::uint32_t conceptIndex = 0;
        std::uint32_t textId = 0;
    };

    void readRow(Rf2FileType fileType, const Record &record, bool isActive)
    {
        enum Column : std::uint8_t { Id, Source = 4, Destination, Type = 7 };
        constexpr std::string_view isATypeId = "116680003";
        const Fields fields = record.fields;
        if (fileType == Descriptions)
            readDescription(record, isActive);
        else if (isActive && fileType == Concepts)
            m_activeConcepts.intern(fields[Id]);
        else if (isActive && fileType == LanguageReferenceSets)
            readAcceptability(fields);
        else if (isActive && fields[Type] == isATypeId)
            m_terminology.getHierarchyBuilder().addEdge(fields[Source], fields[Destination]);
    }

    void readAcceptability(Fields fields)
    {
        enum Column : std::uint8_t { Description = 5, Acceptability };
        constexpr std::string_view preferredId = "900000000000548007";
        if (const std::uint32_t index = m_synonymIds.find(fields[Description]);
            index != noId && fields[Acceptability] == preferredId)
            m_terminology.proposePreferredName(m_synonyms[index].conceptIndex, m_synonyms[index].textId,
                                               PreferredSynonym);
    }

    void readDescription(const Record &record, bool isActive)
    {
        enum Column : std::uint8_t { Id, Concept = 4, Language, Type, Term };
        constexpr std::string_view fullySpecifiedNameTypeId = "900000000000003001";
        constexpr std::string_view definitionTypeId = "900000000000550004";
        const Fields fields = record.fields;
        const LocationProvider getLocation = record.getLocationProvider();
        if (!isActive || m_activeConcepts.find(fields[Concept]) == noId)
            return m_terminology.getRowCounter().addRow(RowCounter::Inactive, getLocation);
        const std::uint32_t language = m_languages.intern(fields[Language]);
        if (language == m_isLanguageAccepted.size())
            m_isLanguageAccepted.push_back(m_filter.acceptsLanguage(fields[Language]));
        // Translations often lack fully specified names, in which case the English semantic tags determine the types.
        const bool isFullySpecified = fields[Type] == fullySpecifiedNameTypeId;
        if (isFullySpecified && (m_isLanguageAccepted[language] || fields[Language] == "en"))
            recordSemanticTag(fields[Concept], fields[Term], m_isLanguageAccepted[language]);
        if (!m_isLanguageAccepted[language])
            return m_terminology.getRowCounter().addRow(RowCounter::OtherLanguage, getLocation);
        if (fields[Type] == definitionTypeId)
            return void(m_definitions.emplace_back(fields[Concept], fields[Term]));
        const std::uint32_t conceptIndex =
            m_terminology.addNames(fields[Concept], fields.subspan(Term, 1),
                                   isFullySpecified ? NameStatus::Primary : NameStatus::Automatic, getLocation);
        m_terminology.addSource(conceptIndex, "SNOMED-CT");
        if (conceptIndex == noId || m_terminology.hasPreferredName(conceptIndex))
            return;
        m_terminology.proposePreferredName(conceptIndex, m_terminology.getLastTextId(), OtherSynonym);
        if (m_synonymIds.intern(fields[Id]) == m_synonyms.size())
            m_synonyms.push_back({conceptIndex, m_terminology.getLastTextId()});
    }

    void recordSemanticTag(std::string_view cui, std::string_view name, bool isLanguageAccepted)
    {
        const std::size_t parenthesisIndex = name.rfind(" (");
        if (parenthesisIndex == std::string_view::npos || !name.ends_with(')'))
            return;
        m_tagByConcept.resize(m_activeConcepts.size(), noId);
        if (std::uint32_t &tag = m_tagByConcept[m_activeConcepts.find(cui)]; tag == noId || isLanguageAccepted)
            tag = m_tags.intern(name.substr(parenthesisIndex + 2, name.size() - parenthesisIndex - 3));
    }

    const ReleaseFilter &m_filter;
    const ReadOptions &m_options;
    Terminology &m_terminology;
    StringTable m_activeConcepts;
    StringTable m_languages;
    std::vector<bool> m_isLanguageAccepted;
    StringTable m_tags;
    std::vector<std::uint32_t> m_tagByConcept;
    std::vector<std::pair<std::string, std::string>> m_definitions;
    StringTable m_synonymIds;
    std::vector<Synonym> m_synonyms; ///< Indexed like m_synonymIds.
};

} // namespace

void readRf2(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
             Terminology &terminology, const Progress &progress)
{
    std::map<Rf2FileType, QStringList> files;
    for (const QString &path : paths)
        files[withErrorContext(path, [&] { return detectRf2FileType(path, options); })].append(path);
    if (!files.contains(Concepts) || !files.contains(Descriptions))
        throw Error(paths.first(),
                    Tr::tr("needs both sct2_Concept and sct2_Description beside it, to tell which names are active"));
    Rf2Reader reader(filter, options, terminology);
    reader.read(Concepts, files[Concepts], progress.createSubrange(0, 0.05));
    reader.read(Descriptions, files[Descriptions], progress.createSubrange(0.05, 0.6));
    if (reader.needsLanguageReferenceSets())
        reader.read(LanguageReferenceSets, files[LanguageReferenceSets], progress.createSubrange(0.6, 0.7));
    reader.read(Relationships, files[Relationships], progress.createSubrange(0.7, 1));
    reader.finish();
}

} // namespace catscope
