#include "core/corpus/pubtator.h"

#include "core/base/json.h"
#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/source_annotation.h"
#include "core/io/output_file.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

// PubTator has no fields for these. The first has the shape of a relation, and the second is a last column of a span.
const QStringList pubTatorIncompleteCells{"Catscope", "Review", "Incomplete"};
const QString pubTatorFragmentsPrefix = u"fragments="_s;

/// Returns the ID and the text of a line "id|t|text", where t is `sectionCode`; std::nullopt for any other line.
std::optional<std::pair<std::string_view, std::string_view>> parsePubTatorTextLine(std::string_view line,
                                                                                   char sectionCode)
{
    const std::size_t separatorIndex = line.find_first_of("|\t");
    if (separatorIndex == 0 || separatorIndex == std::string_view::npos ||
        line.substr(separatorIndex, 3) != std::string{'|', sectionCode, '|'})
        return std::nullopt;
    return std::pair(line.substr(0, separatorIndex), line.substr(separatorIndex + 3));
}

class PubTatorReader {
public:
    explicit PubTatorReader(CorpusImport &corpusImport) : m_import(corpusImport), m_input(*corpusImport.getInput()) {}

    void readDocuments()
    {
        while (const auto line = m_input.readLine()) {
            if (const auto title = parsePubTatorTextLine(*line, 't')) {
                finishDocument();
                m_document = Document{.name = toQString(title->first).trimmed(),
                                      .text = std::string(title->second),
                                      .titleLength = unicode::countCodePoints(title->second)};
            } else if (!m_isDocumentInvalid && line->find_first_not_of(" \t") != std::string_view::npos) {
                parseBodyLine(*line);
            }
        }
        finishDocument();
    }

private:
    ImportLocation getLineLocation() const
    {
        return ImportLocation::atLine(m_import.getPath(), m_input.getLineNumber());
    }

    void rejectDocument(const QString &cause)
    {
        m_import.addInvalidDocument(cause, getLineLocation().position);
        m_isDocumentInvalid = true;
    }

    void parseBodyLine(std::string_view line)
    {
        if (!m_document)
            return rejectDocument(Tr::tr("a PubTator file must start with a line such as 123|t|Title"));
        if (const auto abstractLine = parsePubTatorTextLine(line, 'a')) {
            if (!m_sources.empty() || toQString(abstractLine->first).trimmed() != m_document->name)
                return rejectDocument(Tr::tr("this abstract does not follow its title"));
            if (!abstractLine->second.empty())
                m_document->text.append(" ").append(abstractLine->second);
        } else if (!line.contains('\t')) {
            rejectDocument(
                Tr::tr("this is not a title, an abstract or an annotation; a text may have been split over lines"));
        } else {
            parseAnnotationLine(*m_document, toQString(line).split('\t'));
        }
    }

    void parseAnnotationLine(Document &document, QStringList cells)
    {
        if (cells.size() < 4 || cells[0].trimmed() != document.name)
            return m_import.addInvalid(ImportUnit::Line,
                                       Tr::tr("this is not a span or a relation of the document above it"),
                                       getLineLocation());
        // Editors and spreadsheets leave spaces and empty cells at the end of a line.
        constexpr qsizetype minCellCount = 4;
        while (cells.size() > minCellCount && cells.last().trimmed().isEmpty())
            cells.removeLast();
        cells.last() = cells.last().trimmed();
        bool isSpan = false;
        cells[1].toDouble(&isSpan);
        if (cells.mid(1, pubTatorIncompleteCells.size()) == pubTatorIncompleteCells)
            document.isComplete = false;
        else if (isSpan)
            addSpan(std::move(cells));
        else
            document.conceptRelations.push_back({cells[1], cells[2].trimmed(), cells[3].trimmed(), cells.mid(4)});
    }

    void addSpan(QStringList cells)
    {
        constexpr qsizetype standardCellCount = 6;
        std::vector<Span> fragments{{parseOffset(cells[1]), parseOffset(cells[2])}};
        if (cells.size() > standardCellCount && cells.last().startsWith(pubTatorFragmentsPrefix))
            fragments = parseFragments(cells.takeLast().mid(pubTatorFragmentsPrefix.size()));
        m_sources.push_back({{.id = qint64(m_sources.size()) + 1,
                              .cui = cells.value(5).trimmed(),
                              .verdict = Verdict::Correct,
                              .comment = cells.mid(standardCellCount).join('\t'),
                              .type = cells.value(4).trimmed()},
                             std::move(fragments),
                             cells[3],
                             getLineLocation()});
    }

    void finishDocument()
    {
        std::vector<SourceAnnotation> sources = std::exchange(m_sources, {});
        std::optional<Document> document = std::exchange(m_document, std::nullopt);
        if (std::exchange(m_isDocumentInvalid, false) || !document)
            return;
        document->annotations = locateAnnotations(m_import, document->text, std::move(sources));
        m_import.addDocument(std::move(*document));
    }

    CorpusImport &m_import;
    TextInput &m_input;
    std::optional<Document> m_document;
    std::vector<SourceAnnotation> m_sources;
    bool m_isDocumentInvalid = false;
};

/// Replaces each line break character (and tab, unless `keepsTabs`) with one space, so that offsets are preserved.
QString toSingleLine(QString text, bool keepsTabs = false)
{
    text.replace('\n', ' ').replace('\r', ' ');
    return keepsTabs ? text : text.replace('\t', ' ');
}

/// `document` must have confirmed annotations only.
QByteArray formatPubTatorDocument(const Document &document, bool marksIncomplete)
{
    const OffsetMap text(document.text);
    const QString name =
        document.name.trimmed().isEmpty() ? u"document"_s : toSingleLine(document.name).replace('|', '_').trimmed();
    const int titleEnd = hasTitleAndAbstract(document, text) ? document.titleLength : text.getLength();
    QString output = name + "|t|" + toSingleLine(toQString(text.slice({0, titleEnd})), true) + '\n' + name + "|a|" +
                     toSingleLine(toQString(text.slice({titleEnd + 1, text.getLength()})), true) + '\n';
    const auto addLine = [&](QStringList cells) {
        for (QString &cell : cells)
            cell = toSingleLine(cell);
        output += name + '\t' + cells.join('\t') + '\n';
    };
    QHash<qint64, QString> cuiByAnnotationId;
    for (const Annotation &annotation : document.annotations) {
        cuiByAnnotationId[annotation.id] = annotation.cui;
        QStringList cells{QString::number(annotation.span.start), QString::number(annotation.span.end),
                          toQString(text.slice(annotation.span)),
                          annotation.type.isEmpty() ? "Concept" : annotation.type, annotation.cui};
        if (!annotation.comment.isEmpty())
            cells += annotation.comment.split('\t');
        if (const std::vector<Span> fragments = getFragments(annotation); fragments.size() > 1)
            cells.append(pubTatorFragmentsPrefix + formatFragments(fragments));
        addLine(cells);
    }
    for (const ConceptRelation &relation : document.conceptRelations)
        addLine(QStringList{relation.label, relation.fromCui, relation.toCui} + relation.extraColumns);
    for (const Relation &relation : document.relations)
        addLine(
            {relation.label, cuiByAnnotationId[relation.fromAnnotationId], cuiByAnnotationId[relation.toAnnotationId]});
    if (marksIncomplete)
        addLine(pubTatorIncompleteCells);
    return (output + '\n').toUtf8();
}

void writePubTator(const Corpus &corpus, const QString &path, const Model * /*model*/)
{
    // A file without annotations is read as unreviewed notes, so it needs no marks.
    const bool hasAnnotations = std::ranges::any_of(corpus.getDocumentPointers(), [](const Document *document) {
        return !document->conceptRelations.empty() || std::ranges::any_of(document->annotations, isConfirmedAnnotation);
    });
    OutputFile file(path);
    for (const Collection &collection : corpus.collections) {
        for (const Document &document : collection.documents) {
            const Document selection = selectAnnotations(document, isConfirmedAnnotation);
            file.write(
                formatPubTatorDocument(selection, hasAnnotations && !isCompleteWithoutFilter(selection, collection)));
        }
    }
    file.commit();
}

bool detectPubTator(const QString &suffix, const QString &textPrefix)
{
    constexpr qsizetype maxIdLength = 4096;
    const std::string firstLine = textPrefix.left(maxIdLength).section('\n', 0, 0).section('\r', 0, 0).toStdString();
    return suffix == "pubtator" || parsePubTatorTextLine(firstLine, 't').has_value();
}

} // namespace

QJsonObject getPubTatorMetadata(const Document &document)
{
    QJsonArray relations;
    for (const ConceptRelation &relation : document.conceptRelations)
        relations.append(QJsonArray::fromStringList(QStringList{relation.label, relation.fromCui, relation.toCui} +
                                                    relation.extraColumns));
    if (document.titleLength < 0 && relations.isEmpty())
        return {};
    return {{"title_length", document.titleLength}, {"relations", relations}};
}

void setPubTatorMetadata(Document &document, const QJsonValue &metadata)
{
    bool isValid = false;
    const int titleLength = metadata["title_length"].toVariant().toInt(&isValid);
    document.titleLength = isValid ? std::min(titleLength, int(document.text.size())) : -1;
    for (const QJsonValue &relation : metadata["relations"].toArray()) {
        const QStringList cells = jsonToStringList(relation);
        document.conceptRelations.push_back({cells.value(0), cells.value(1), cells.value(2), cells.mid(3)});
    }
}

bool hasTitleAndAbstract(const Document &document, const OffsetMap &text)
{
    const int titleLength = document.titleLength;
    return titleLength >= 0 && titleLength + 1 < text.getLength() && text.slice({titleLength, titleLength + 1}) == " ";
}

CorpusFormat createPubTatorFormat()
{
    return {.id = "pubtator",
            .label = Tr::tr("PubTator"),
            .description = Tr::tr("Confirmed links only, without meta-annotations or line breaks."),
            .suffixes = {"pubtator", "txt"},
            .detect = detectPubTator,
            .read = [](CorpusImport &corpusImport) { PubTatorReader(corpusImport).readDocuments(); },
            .write = writePubTator,
            .describeLoss =
                [](const Corpus &corpus) {
                    using enum DataLoss;
                    return describeDataLoss(corpus, {UnjudgedAnnotations, RejectedAnnotations, MetaAnnotations,
                                                     UnconfirmedRelations, Authors, DocumentFields, LineBreaks,
                                                     MarkedIncompleteDocuments});
                }};
}

} // namespace catscope
