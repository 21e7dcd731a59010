#include "core/base/json.h"
#include "core/corpus/bioc.h"
#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/io/output_file.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace catscope {
namespace {

/// An element of BioC's DTD. In BioC JSON, its attributes and text fields are keys, and each kind of child is a list
/// under the plural of its name.
struct BioCElement {
    QStringList attributes;
    QStringList textFields;
    QStringList children;
};

const BioCElement &getBioCElement(const QString &name)
{
    static const std::map<QString, BioCElement> elements{
        {"document", {{}, {"id"}, {"passage", "annotation", "relation"}}},
        {"passage", {{}, {"offset", "text"}, {"sentence", "annotation", "relation"}}},
        {"sentence", {{}, {"offset", "text"}, {"annotation", "relation"}}},
        {"annotation", {{"id"}, {"text"}, {"location"}}},
        {"relation", {{"id"}, {}, {"node"}}},
        {"location", {{"offset", "length"}, {}, {}}},
        {"node", {{"refid", "role"}, {}, {}}}};
    return elements.at(name);
}

bool detectBioCXml(const QString & /*suffix*/, const QString &textPrefix)
{
    static const QRegularExpression rootPattern(R"(\A(?:<[?!][^>]*+>\s*+)*+<collection[\s>/])");
    static const QRegularExpression contentPattern(R"(<(?:source|document)[\s>/])");
    return textPrefix.contains(rootPattern) && textPrefix.contains(contentPattern);
}

class BioCXmlReader {
public:
    explicit BioCXmlReader(CorpusImport &corpusImport)
        : m_import(corpusImport), m_xml(toQString(corpusImport.getInput()->readAll(maxCorpusFileBytes)).trimmed())
    {
    }

    void readCollection()
    {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError(Tr::tr("entity declarations are not allowed"));
        }
        if (!m_xml.hasError() && m_xml.name() != u"collection")
            m_xml.raiseError(Tr::tr("the root element is not “collection”"));
        qint64 documentCount = 0;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"document") {
                m_xml.skipCurrentElement(); // The collection's source, date, key and infons.
                continue;
            }
            const QJsonObject record = readElement("document");
            if (!m_xml.hasError())
                bioc::readDocument(m_import, record, ++documentCount);
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError())
            throw Error(Tr::tr("is not valid BioC XML (%1, at line %2)")
                            .arg(m_xml.errorString(), QString::number(m_xml.lineNumber())));
    }

private:
    /// The recursion is as deep as the DTD, at most five levels.
    QJsonObject readElement(const QString &name)
    {
        const BioCElement &element = getBioCElement(name);
        QJsonObject record;
        for (const QString &attribute : element.attributes)
            record[attribute] = m_xml.attributes().value(attribute).toString();
        constexpr int maxInfonCount = 20000;
        int infonCount = 0;
        QJsonObject infons;
        std::map<QString, QJsonArray> children;
        while (m_xml.readNextStartElement()) {
            const QString childName = m_xml.name().toString();
            if (childName == "infon") {
                if (++infonCount > maxInfonCount)
                    m_xml.raiseError(Tr::tr("an element has more than the limit of %L1 infons").arg(maxInfonCount));
                const QString key = m_xml.attributes().value("key").toString();
                const QString value = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
                // A repeated infon lists several values, such as the IDs of a composite mention.
                infons[key] = infons.contains(key) ? infons.value(key).toString() + '|' + value : value;
            } else if (element.textFields.contains(childName)) {
                record[childName] = m_xml.readElementText();
            } else if (element.children.contains(childName)) {
                children[childName].append(readElement(childName));
            } else {
                m_import.addSkipped(ImportUnit::Record, Tr::tr("not an element of BioC at this position"),
                                    ImportLocation::atLine(m_import.getPath(), m_xml.lineNumber()));
                m_xml.skipCurrentElement();
            }
        }
        record["infons"] = infons;
        for (const QString &childName : element.children)
            record[childName + 's'] = children[childName];
        return record;
    }

    CorpusImport &m_import;
    QXmlStreamReader m_xml;
};

/// Escapes all whitespace other than spaces too, because parsers normalize it. QXmlStreamWriter does not escape CR.
QString escapeBioCXml(const QJsonValue &value, bool isAttribute = false)
{
    QString text = value.isString() ? value.toString() : toCompactJsonString(value);
    std::ranges::replace_if(text, std::not_fn(isXmlCharacter), QChar(' '));
    text = text.toHtmlEscaped().replace('\r', "&#13;");
    return isAttribute ? text.replace('\n', "&#10;").replace('\t', "&#9;") : text;
}

void appendBioCElement(QString &xml, const QString &name, const QJsonObject &record)
{
    const BioCElement &element = getBioCElement(name);
    const auto appendTextField = [&](const QString &field) {
        xml += u"<%1>%2</%1>"_s.arg(field, escapeBioCXml(record[field]));
    };
    xml += '<' + name;
    for (const QString &attribute : element.attributes)
        xml += uR"( %1="%2")"_s.arg(attribute, escapeBioCXml(record[attribute], true));
    if (element.children.isEmpty()) {
        xml += "/>";
        return;
    }
    xml += '>';
    // The DTD puts a document's ID before its infons, and an annotation's text after its locations.
    if (name == "document")
        appendTextField("id");
    const QJsonObject infons = record["infons"].toObject();
    for (auto infon = infons.begin(); infon != infons.end(); ++infon)
        xml += uR"(<infon key="%1">%2</infon>)"_s.arg(escapeBioCXml(infon.key(), true), escapeBioCXml(infon.value()));
    if (name == "passage")
        std::ranges::for_each(element.textFields, appendTextField);
    for (const QString &childName : element.children) {
        for (const QJsonValue &child : record[childName + 's'].toArray())
            appendBioCElement(xml, childName, child.toObject());
    }
    if (name == "annotation")
        appendTextField("text");
    xml += "</" + name + ">\n";
}

void writeBioCXml(const Corpus &corpus, const QString &path, const Model * /*model*/)
{
    OutputFile file(path);
    file.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE collection SYSTEM \"BioC.dtd\">\n"
               "<collection><source>Catscope</source><date/><key/>\n");
    for (const Collection &collection : corpus.collections) {
        for (const Document &document : collection.documents) {
            QString xml;
            appendBioCElement(xml, "document", bioc::buildDocumentRecord(document, collection));
            file.write(xml.toUtf8());
        }
    }
    file.write("</collection>\n");
    file.commit();
}

} // namespace

CorpusFormat createBioCXmlFormat()
{
    return {.id = "bioc-xml",
            .label = Tr::tr("BioC XML"),
            .description = Tr::tr("For text-mining tools. States and meta-annotations become infons."),
            .suffixes = {"xml", "bioc"},
            .detect = detectBioCXml,
            .read = [](CorpusImport &corpusImport) { BioCXmlReader(corpusImport).readCollection(); },
            .write = writeBioCXml,
            .describeLoss =
                [](const Corpus &corpus) {
                    using enum DataLoss;
                    return describeDataLoss(
                        corpus, {UnconfirmedRelations, ControlCharacters, MarkedVerdicts, MarkedIncompleteDocuments});
                }};
}

} // namespace catscope
