#include "core/relations/export.h"

#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/relations/hypotheses.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace catscope::relations {
namespace {

enum ExportField : std::uint8_t {
    Status,
    Name,
    Probability,
    UserVerdict,
    Score,
    FromAssociation,
    FromContext,
    FromTransitivity,
    FromLabelPrior,
    DocumentCount,
    Support,
    FirstDocument,
    IntermediateConcepts,
    Disclaimer,
    FieldCount
};
const QStringList fieldNames{
    "status",           "relation",     "probability",       "verdict",        "causal_association",
    "from_association", "from_context", "from_transitivity", "from_precedent", "notes",
    "support",          "first_note",   "through",           "caution"};

struct ExportRecord {
    RelationTriple triple;
    bool isInGraph = true;
    QStringList fields = QStringList(FieldCount);
};

QString formatDecimal(double value)
{
    return QString::number(value, 'f', 4);
}

ExportRecord createExportRecord(const Analysis &analysis, const RelationPrediction &prediction)
{
    const CooccurrenceGraph &graph = analysis.getGraph();
    ExportRecord record{graph.getTriple(prediction.arc), !analysis.isTrained() || analysis.isAccepted(prediction.arc)};
    QStringList &fields = record.fields;
    fields[Status] = analysis.isAccepted(prediction.arc) ? "accepted"
                     : analysis.isTrained()              ? "not accepted"
                                                         : "association only";
    fields[Score] = formatDecimal(analysis.getAssociation()[prediction.arc].score);
    fields[DocumentCount] = QString::number(analysis.getAssociation()[prediction.arc].documentCount);
    fields[FirstDocument] = analysis.getCorpus()
                                .getDocuments()[graph.getDocumentIndex(graph.getCooccurrences(prediction.arc).front())]
                                .name;
    if (analysis.isTrained()) {
        fields[Probability] = formatDecimal(prediction.probability);
        fields[FromAssociation] = formatDecimal(prediction.contributions.association);
        fields[FromContext] = formatDecimal(prediction.contributions.context);
        fields[FromTransitivity] = formatDecimal(prediction.contributions.transitivity);
        fields[FromLabelPrior] = formatDecimal(prediction.contributions.labelPrior);
    }
    return record;
}

ExportRecord createExportRecord(const Analysis &analysis, const Hypothesis &hypothesis)
{
    ExportRecord record{hypothesis.triple};
    record.fields[Status] = "hypothesis";
    record.fields[Probability] = formatDecimal(hypothesis.probability);
    record.fields[Support] = formatDecimal(hypothesis.support);
    record.fields[IntermediateConcepts] = formatIntermediateNames(analysis, hypothesis);
    record.fields[Disclaimer] = getHypothesisDisclaimer();
    return record;
}

void forEachRecord(const Analysis &analysis, const Verdicts &verdicts, const Progress &progress,
                   const std::function<void(const ExportRecord &)> &callback)
{
    std::size_t processedCount = 0;
    const auto emitRecord = [&](const auto &item) {
        progress.report(processedCount++, analysis.getPredictions().size() + analysis.getHypotheses().size());
        ExportRecord record = createExportRecord(analysis, item);
        const RelationKey relationKey = createRelationKey(analysis.getCorpus(), record.triple);
        record.fields[Name] = relationKey.name;
        if (const auto verdict = verdicts.find(relationKey); verdict != verdicts.end()) {
            record.fields[UserVerdict] = verdict->second ? "confirmed" : "rejected";
            record.isInGraph = verdict->second;
        }
        callback(record);
    };
    std::ranges::for_each(analysis.getPredictions(), emitRecord);
    std::ranges::for_each(analysis.getHypotheses(), emitRecord);
}

/// Replaces the control characters that XML cannot represent.
QString sanitizeForXml(QString text)
{
    for (QChar &c : text) {
        if ((c < u' ' && c != u'\t' && c != u'\n') || c.unicode() >= 0xFFFE)
            c = QChar::ReplacementCharacter;
    }
    return text;
}

void writeGraphMl(const Analysis &analysis, const Verdicts &verdicts, OutputFile &file, const Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QXmlStreamWriter xml(&buffer);
    const auto startElement = [&](const QString &element, const QList<std::pair<QString, QString>> &attributes) {
        xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    const auto declareKey = [&](const QString &owner, const QString &name, const QString &type) {
        startElement("key", {{"id", name}, {"for", owner}, {"attr.name", name}, {"attr.type", type}});
        xml.writeEndElement();
    };
    const auto writeData = [&](const QStringList &keys, const QStringList &values) {
        for (qsizetype i = 0; i < keys.size(); ++i) {
            if (values[i].isEmpty())
                continue;
            startElement("data", {{"key", keys[i]}});
            xml.writeCharacters(sanitizeForXml(values[i]));
            xml.writeEndElement();
        }
        xml.writeEndElement();
        file.write(std::exchange(buffer.buffer(), {}));
        buffer.seek(0);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    startElement("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    const QStringList nodeKeys{"cui", "label"};
    for (const QString &key : nodeKeys)
        declareKey("node", key, "string");
    for (int field = 0; field < FieldCount; ++field)
        declareKey("edge", fieldNames[field],
                   field == Probability || (field >= Score && field <= Support) ? "double" : "string");
    startElement("graph", {{"edgedefault", "directed"}});

    std::vector<bool> isWritten(analysis.getCorpus().getEntityCount());
    const auto formatNodeId = [](Index entity) { return u"n%1"_s.arg(entity); };
    forEachRecord(analysis, verdicts, progress, [&](const ExportRecord &record) {
        if (!record.isInGraph)
            return;
        for (const Index entity : {record.triple.cause, record.triple.effect}) {
            if (isWritten[entity])
                continue;
            isWritten[entity] = true;
            startElement("node", {{"id", formatNodeId(entity)}});
            writeData(nodeKeys, {analysis.getCorpus().getCui(entity), analysis.getCorpus().getName(entity)});
        }
        startElement("edge",
                     {{"source", formatNodeId(record.triple.cause)}, {"target", formatNodeId(record.triple.effect)}});
        writeData(fieldNames, record.fields);
    });
    xml.writeEndDocument();
    file.write(buffer.buffer());
}

} // namespace

ExportFormat detectExportFormat(const QString &path)
{
    return path.endsWith(".graphml", Qt::CaseInsensitive) ? ExportFormat::GraphMl : ExportFormat::Csv;
}

void exportAnalysis(const Analysis &analysis, const Verdicts &verdicts, const QString &path, ExportFormat format,
                    const Progress &progress)
{
    OutputFile file(path);
    if (format == ExportFormat::GraphMl) {
        writeGraphMl(analysis, verdicts, file, progress);
    } else {
        const LinkedCorpus &corpus = analysis.getCorpus();
        if (path != u"-")
            file.write("\xEF\xBB\xBF");
        file.write(formatCsvRow(QStringList{"cause_cui", "cause", "effect_cui", "effect"} + fieldNames));
        forEachRecord(analysis, verdicts, progress, [&](const ExportRecord &record) {
            const auto [cause, effect, typeIndex] = record.triple;
            file.write(formatCsvRow(QStringList{corpus.getCui(cause), corpus.getName(cause), corpus.getCui(effect),
                                                corpus.getName(effect)} +
                                    record.fields));
        });
    }
    file.commit();
}

} // namespace catscope::relations
