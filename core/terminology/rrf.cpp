// UMLS Rich Release Format: https://www.ncbi.nlm.nih.gov/books/NBK9685/

#include "core/terminology/readers.h"
#include "core/terminology/release_files.h"

namespace catscope {
namespace {

/// Listed in reading order. Each value is the file's field count: one more than its column count, because lines end
/// with "|".
enum RrfFileType : std::uint8_t { Names = 19, Relations = 17, Definitions = 9, Types = 7 };

class RrfReader {
public:
    RrfReader(const ReleaseFilter &filter, Terminology &terminology) : m_filter(filter), m_terminology(terminology) {}

    void read(RrfFileType fileType, const Record &record)
    {
        const Fields fields = record.fields;
        switch (fileType) {
        case Names: return readName(record);
        case Relations: return readRelation(fields);
        case Definitions: return readDefinition(fields);
        case Types:
            m_terminology.addType(m_terminology.findConcept(fields[0]), fields[1]);
            return m_terminology.setTypeName(fields[1], fields[3]);
        }
    }

private:
    static bool isSuppressed(std::string_view flag) { return flag == "O" || flag == "E" || flag == "Y"; }

    /// Returns the index of `source` in the filter: 0 if there is no filter, and -1 if it is filtered out.
    int getSourceRank(std::string_view source)
    {
        const std::uint32_t id = m_sources.intern(source);
        if (id == m_sourceRanks.size()) {
            const auto match = std::ranges::find_if(m_filter.sources, [&](const QString &name) {
                return name.compare(toQString(source), Qt::CaseInsensitive) == 0;
            });
            m_sourceRanks.push_back(match != m_filter.sources.end() ? int(match - m_filter.sources.begin())
                                    : m_filter.sources.isEmpty()    ? 0
                                                                    : -1);
        }
        return m_sourceRanks[id];
    }

    /// Ranks a name as the preferred one; lower is better. The source's own preferred term comes first.
    int computeNameRank(std::string_view termType, bool isPreferredInUmls, int sourceRank) const
    {
        constexpr auto preferredTermTypes = std::to_array<std::string_view>({"PT", "MH", "NM", "HT", "IN", "PN"});
        const int tier = std::ranges::count(preferredTermTypes, termType) > 0 ? 0
                         : isPreferredInUmls                                  ? 1
                         : termType == "FN"                                   ? 2
                                                                              : 3;
        return tier * int(m_filter.sources.size() + 1) + sourceRank;
    }

    void readName(const Record &record)
    {
        enum Column : std::uint8_t {
            Cui,
            Language,
            TermStatus,
            StringType = 4,
            Source = 11,
            TermType,
            Text = 14,
            Suppress = 16
        };
        const Fields fields = record.fields;
        const LocationProvider getLocation = record.getLocationProvider();
        const std::uint32_t language = m_languages.intern(fields[Language]);
        if (language == m_isLanguageAccepted.size())
            m_isLanguageAccepted.push_back(m_filter.acceptsLanguage(fields[Language]));
        if (!m_isLanguageAccepted[language])
            return m_terminology.getRowCounter().addRow(RowCounter::OtherLanguage, getLocation);
        const int sourceRank = getSourceRank(fields[Source]);
        if (sourceRank < 0)
            return m_terminology.getRowCounter().addRow(RowCounter::OtherSource, getLocation);
        if (isSuppressed(fields[Suppress]))
            return m_terminology.getRowCounter().addRow(RowCounter::Suppressed, getLocation);
        // ISPREF only chooses among the sources of one string, and the chosen one may be filtered out.
        const bool isPreferred = fields[TermStatus] == "P" && fields[StringType] == "PF";
        const std::uint32_t conceptIndex = m_terminology.addNames(
            fields[Cui], fields.subspan(Text, 1),
            isPreferred && m_filter.sources.isEmpty() ? NameStatus::Primary : NameStatus::Automatic, getLocation);
        m_terminology.proposePreferredName(conceptIndex, m_terminology.getLastTextId(),
                                           computeNameRank(fields[TermType], isPreferred, sourceRank));
        m_terminology.addSource(conceptIndex, fields[Source]);
        m_sourcesWithNames.insert(m_sources.find(fields[Source]));
    }

    void readRelation(Fields fields)
    {
        enum Column : std::uint8_t { Cui1, Relation = 3, Cui2, Attribute = 7, Source = 10, Suppress = 14 };
        // REL is the relation of CUI2 to CUI1.
        if (fields[Relation] == "PAR" && (fields[Attribute].empty() || fields[Attribute] == "inverse_isa") &&
            !isSuppressed(fields[Suppress]) && getSourceRank(fields[Source]) >= 0)
            m_terminology.getHierarchyBuilder().addEdge(fields[Cui1], fields[Cui2]);
    }

    void readDefinition(Fields fields)
    {
        enum Column : std::uint8_t { Cui, Source = 4, Text, Suppress };
        // Definitions have no language, but each source has only one.
        if (!isSuppressed(fields[Suppress]) && m_sourcesWithNames.contains(m_sources.find(fields[Source])))
            m_terminology.setDescription(m_terminology.findConcept(fields[Cui]), fields[Text]);
    }

    const ReleaseFilter &m_filter;
    Terminology &m_terminology;
    StringTable m_languages;
    std::vector<bool> m_isLanguageAccepted;
    StringTable m_sources;
    std::vector<int> m_sourceRanks;
    QSet<std::uint32_t> m_sourcesWithNames;
};

RrfFileType detectRrfFileType(const QString &path, const ReadOptions &options)
{
    const std::string line = readFirstLine(path, options);
    for (const RrfFileType fileType : {Names, Relations, Definitions, Types}) {
        if (line.empty() ? fileType == Definitions // A subset may have an empty file.
                         : splitString(line, '|').size() == fileType)
            return fileType;
    }
    throw Error(Tr::tr("does not have the columns of MRCONSO, MRSTY, MRREL or MRDEF"));
}

} // namespace

void readRrf(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
             Terminology &terminology, const Progress &progress)
{
    std::multimap<RrfFileType, QStringList, std::greater<>> files;
    for (const QStringList &parts : groupRrfParts(paths))
        files.emplace(withErrorContext(parts.first(), [&] { return detectRrfFileType(parts.first(), options); }),
                      parts);
    RrfReader reader(filter, terminology);
    std::size_t fileIndex = 0;
    for (const auto &file : files)
        forEachRecord(
            file.second, {'|', file.first}, options, [&](const Record &record) { reader.read(file.first, record); },
            progress.createStep(fileIndex++, files.size()));
}

} // namespace catscope
