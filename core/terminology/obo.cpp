// OBO 1.2 and 1.4: https://owlcollab.github.io/oboformat/doc/GO.format.obo-1_4.html

#include "core/io/text_input.h"
#include "core/terminology/readers.h"

namespace catscope {
namespace {

struct OboTerm {
    qint64 lineNumber = 0;
    std::string id;
    std::string name;
    std::string definition;
    std::string namespaceName;
    std::vector<std::pair<std::string, qint64>> synonyms;
    std::vector<std::string> inexactSynonyms;
    std::vector<std::string> parents;
    bool isObsolete = false;

    /// Stanzas with the same id describe one term.
    void merge(OboTerm &&stanza)
    {
        if (!name.empty() && !stanza.name.empty() && name != stanza.name)
            synonyms.emplace_back(stanza.name, stanza.lineNumber);
        for (const auto field : {&OboTerm::name, &OboTerm::definition, &OboTerm::namespaceName}) {
            if ((this->*field).empty())
                this->*field = std::move(stanza.*field);
        }
        std::ranges::move(stanza.synonyms, std::back_inserter(synonyms));
        std::ranges::move(stanza.inexactSynonyms, std::back_inserter(inexactSynonyms));
        std::ranges::move(stanza.parents, std::back_inserter(parents));
        isObsolete |= stanza.isObsolete;
    }
};

/// Consumes and unescapes the start of `value`, up to the first unescaped character in `delimiters`.
std::string consumeUntil(std::string_view &value, std::string_view delimiters)
{
    std::string text;
    for (; !value.empty() && !delimiters.contains(value.front()); value.remove_prefix(1)) {
        const bool isEscaped = value.front() == '\\' && value.size() > 1;
        value.remove_prefix(isEscaped ? 1 : 0);
        text += isEscaped && std::string_view("nWt").contains(value.front()) ? ' ' : value.front();
    }
    return text;
}

/// Returns `value` unescaped, without its qualifier block and comment. Braces that do not start with `key=` are text,
/// as in chemical names.
std::string parseOboValue(std::string_view value)
{
    std::string text = consumeUntil(value, "{!");
    while (!value.empty()) {
        const std::size_t keyEnd = value.find_first_of("={}(\"", 1);
        if (value.front() == '!' ? text.empty() || text.back() == ' ' || text.back() == '\t'
                                 : keyEnd != std::string_view::npos && value[keyEnd] == '=')
            break;
        text += value.front();
        value.remove_prefix(1);
        text += consumeUntil(value, "{!");
    }
    return std::string(trimWhitespace(text));
}

class OboReader {
public:
    OboReader(const QString &path, const ReadOptions &options, Terminology &terminology)
        : m_path(path), m_input(path, options), m_report(*options.report), m_terminology(terminology)
    {
    }

    void run(const Progress &progress)
    {
        readStanzas(progress.createSubrange(0, 0.5));
        m_report.addRead(ImportUnit::Record, std::ssize(m_terms));
        for (const OboTerm &term : m_terms) {
            progress.report(m_terms.size() + std::size_t(&term - m_terms.data()), 2 * m_terms.size());
            importTerm(term);
        }
        if (m_importedTerms.empty())
            throw Error(Tr::tr("holds no [Term] that has an id and a name and is not obsolete"));
        assignTypes();
    }

private:
    LocationProvider getLocationProvider(qint64 lineNumber) const
    {
        return [this, lineNumber] { return ImportLocation::atLine(m_path, lineNumber); };
    }

    void countRow(RowCounter::Reason reason, qint64 lineNumber)
    {
        m_terminology.getRowCounter().addRow(reason, getLocationProvider(lineNumber));
    }

    void reportInvalidLine(const QString &cause)
    {
        m_report.addInvalid(ImportUnit::Line, cause, ImportLocation::atLine(m_path, m_input.getLineNumber()));
    }

    void readStanzas(const Progress &progress)
    {
        constexpr std::string_view defaultNamespaceTag = "default-namespace:";
        while (const auto rawLine = m_input.readLine()) {
            const std::string_view line = trimWhitespace(*rawLine);
            if (line.starts_with('[')) {
                progress.report(m_input.getFractionRead(), 1);
                finishStanza();
                if (line.starts_with("[Term]"))
                    m_stanza = OboTerm{m_input.getLineNumber()};
            } else if (line.starts_with(defaultNamespaceTag)) {
                m_defaultNamespace = parseOboValue(line.substr(defaultNamespaceTag.size()));
            } else if (m_stanza && !line.empty() && !line.starts_with('!')) {
                readTag(line, *m_stanza);
            }
        }
        finishStanza();
    }

    std::optional<std::string> consumeQuoted(std::string_view &value)
    {
        const bool hasOpeningQuote = value.starts_with('"');
        value.remove_prefix(hasOpeningQuote ? 1 : 0);
        const std::string text = consumeUntil(value, "\"");
        if (!hasOpeningQuote || value.empty()) {
            reportInvalidLine(Tr::tr("a quote mark is missing; the file may be cut off"));
            return std::nullopt;
        }
        value = trimWhitespace(value.substr(1));
        return std::string(trimWhitespace(text));
    }

    void readSynonym(bool isExactTag, std::string_view value, OboTerm &stanza)
    {
        std::optional<std::string> synonym = consumeQuoted(value);
        if (synonym && (isExactTag || value.starts_with("EXACT")))
            stanza.synonyms.emplace_back(std::move(*synonym), m_input.getLineNumber());
        else if (synonym)
            stanza.inexactSynonyms.push_back(std::move(*synonym));
    }

    void readTag(std::string_view line, OboTerm &stanza)
    {
        const std::size_t colonIndex = line.find(':');
        if (colonIndex == std::string_view::npos)
            return reportInvalidLine(Tr::tr("it is not a tag with a value"));
        const std::string_view tag = line.substr(0, colonIndex);
        std::string_view value = trimWhitespace(line.substr(colonIndex + 1));
        if (tag == "id")
            stanza.id = parseOboValue(value);
        else if (tag == "name")
            stanza.name = parseOboValue(value);
        else if (tag == "namespace")
            stanza.namespaceName = parseOboValue(value);
        else if (tag == "is_a" && value.contains("gci_relation="))
            countRow(RowCounter::ConditionalParent, m_input.getLineNumber());
        else if (tag == "is_a")
            stanza.parents.push_back(consumeUntil(value, " \t!{"));
        else if (tag == "is_obsolete")
            stanza.isObsolete = value.starts_with("true");
        else if (tag == "def")
            stanza.definition = consumeQuoted(value).value_or("");
        else if (tag.ends_with("synonym"))
            readSynonym(tag == "exact_synonym", value, stanza);
    }

    void finishStanza()
    {
        std::optional<OboTerm> stanza = std::exchange(m_stanza, std::nullopt);
        if (!stanza)
            return;
        if (stanza->id.empty())
            countRow(RowCounter::NoId, stanza->lineNumber);
        else if (const std::uint32_t index = m_ids.intern(stanza->id); index < m_terms.size())
            m_terms[index].merge(std::move(*stanza));
        else
            m_terms.push_back(std::move(*stanza));
    }

    void importTerm(const OboTerm &term)
    {
        if (term.isObsolete)
            return countRow(RowCounter::Obsolete, term.lineNumber);
        const auto addName = [&](std::string_view name, NameStatus status, qint64 line) {
            m_terminology.addNames(term.id, std::span(&name, name.empty() ? 0 : 1), status, getLocationProvider(line));
        };
        addName(term.name, NameStatus::Primary, term.lineNumber);
        for (const auto &[synonym, line] : term.synonyms)
            addName(synonym, NameStatus::Automatic, line);
        for (const std::string &synonym : term.inexactSynonyms)
            m_terminology.addRelatedName({term.id, synonym});
        for (const std::string &parent : term.parents) {
            m_terminology.getHierarchyBuilder().addEdge(term.id, parent);
            m_hierarchyBuilder.addEdge(term.id, parent);
        }
        if (const std::uint32_t conceptIndex = m_terminology.findConcept(term.id); conceptIndex != noId) {
            m_terminology.setDescription(conceptIndex, term.definition);
            m_terminology.addSource(conceptIndex, term.id.substr(0, term.id.find(':')));
            m_importedTerms.emplace_back(
                conceptIndex,
                m_namespaces.intern(term.namespaceName.empty() ? m_defaultNamespace : term.namespaceName));
        }
    }

    /// OBO has no semantic types. Uses the namespaces if there are several, otherwise the top-level branches of the
    /// hierarchy.
    void assignTypes()
    {
        constexpr std::size_t maxBranchCount = 150;
        if (m_namespaces.size() - (m_namespaces.find("") == noId ? 0 : 1) > 1) {
            for (const auto &[conceptIndex, namespaceId] : m_importedTerms) {
                if (!m_namespaces[namespaceId].empty())
                    m_terminology.addType(conceptIndex, m_namespaces[namespaceId]);
            }
            return;
        }
        const Hierarchy hierarchy = m_hierarchyBuilder.build();
        std::vector<Hierarchy::Node> branches = hierarchy.findRoots();
        if (branches.size() == 1)
            branches.assign(hierarchy.getChildren(branches[0]).begin(), hierarchy.getChildren(branches[0]).end());
        for (const Hierarchy::Node branch :
             std::span(branches).first(branches.size() > maxBranchCount ? 0 : branches.size())) {
            if (const std::uint32_t term = m_ids.find(hierarchy.getId(branch)); term != noId)
                m_terminology.setTypeName(hierarchy.getId(branch), m_terms[term].name);
            for (const Hierarchy::Node node : hierarchy.findDescendants(branch))
                m_terminology.addType(m_terminology.findConcept(hierarchy.getId(node)), hierarchy.getId(branch));
        }
    }

    QString m_path;
    TextInput m_input;
    ImportReport &m_report;
    Terminology &m_terminology;
    std::string m_defaultNamespace;
    std::optional<OboTerm> m_stanza;
    StringTable m_ids;
    std::vector<OboTerm> m_terms; ///< Indexed like m_ids.
    /// Pairs of concept index and namespace id.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_importedTerms;
    StringTable m_namespaces;
    Hierarchy::Builder m_hierarchyBuilder;
};

} // namespace

void readObo(const QString &path, const ReadOptions &options, Terminology &terminology, const Progress &progress)
{
    OboReader(path, options, terminology).run(progress);
}

} // namespace catscope
