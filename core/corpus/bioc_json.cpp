#include "core/base/json.h"
#include "core/corpus/bioc.h"
#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/io/output_file.h"

#include <QRegularExpression>

namespace catscope {
namespace {

bool detectBioCJson(const QString & /*suffix*/, const QString &textPrefix)
{
    static const QRegularExpression keyPattern(R"re((?<!\\)"(?:infons"\s*:\s*\{|passages"\s*:\s*\[\s*\{))re");
    return (textPrefix.startsWith('{') || textPrefix.startsWith('[')) && textPrefix.contains(keyPattern);
}

/// `content` is a collection, a document, PubTator 3's wrapper or an array of those.
void readBioCJsonValue(CorpusImport &corpusImport, const QJsonValue &content, qint64 &documentCount)
{
    for (const QJsonValue &item : content.isArray() ? content.toArray() : QJsonArray{content}) {
        const QJsonValue documents = item["PubTator3"].isArray() ? item["PubTator3"] : item["documents"];
        for (const QJsonValue &document : documents.isArray() ? documents.toArray() : QJsonArray{item})
            bioc::readDocument(corpusImport, document.toObject(), ++documentCount);
    }
}

void readBioCJson(CorpusImport &corpusImport)
{
    const std::string content = corpusImport.getInput()->readAll(maxCorpusFileBytes);
    qint64 documentCount = 0;
    // In JSON Lines, the second line starts a new object right after the first ends.
    const std::size_t firstLineEnd = content.find('\n');
    const bool isJsonLines = firstLineEnd != std::string::npos && content.compare(firstLineEnd, 2, "\n{") == 0 &&
                             QByteArrayView(content).first(qsizetype(firstLineEnd)).trimmed().endsWith('}');
    if (!isJsonLines)
        return readBioCJsonValue(corpusImport, parseJson(content), documentCount);
    qint64 lineNumber = 0;
    for (std::size_t start = 0, end = 0; start < content.size(); start = end + 1) {
        end = std::min(content.find('\n', start), content.size());
        const QByteArrayView line = QByteArrayView(content).sliced(qsizetype(start), qsizetype(end - start)).trimmed();
        ++lineNumber;
        const QJsonDocument record = QJsonDocument::fromJson(line.toByteArray());
        if (record.isObject())
            readBioCJsonValue(corpusImport, record.object(), documentCount);
        else if (!line.isEmpty())
            corpusImport.addInvalidDocument(Tr::tr("is not a JSON object"), Tr::tr("line %1").arg(lineNumber));
    }
}

void writeBioCJson(const Corpus &corpus, const QString &path, const Model * /*model*/)
{
    OutputFile file(path);
    file.write(R"({"source":"Catscope","date":"","key":"","infons":{},"documents":[)");
    QByteArrayView separator = "\n";
    for (const Collection &collection : corpus.collections) {
        for (const Document &document : collection.documents) {
            file.write(std::exchange(separator, QByteArrayView(",\n")));
            file.write(toAsciiJson(bioc::buildDocumentRecord(document, collection), QJsonDocument::Compact));
        }
    }
    file.write("\n]}\n");
    file.commit();
}

} // namespace

CorpusFormat createBioCJsonFormat()
{
    return {.id = "bioc-json",
            .label = Tr::tr("BioC JSON"),
            .description = Tr::tr("For text-mining tools. States and meta-annotations become infons."),
            .suffixes = {"bioc.json", "biocjson"},
            .detect = detectBioCJson,
            .read = readBioCJson,
            .write = writeBioCJson,
            .describeLoss = [](const Corpus &corpus) {
                using enum DataLoss;
                return describeDataLoss(corpus, {UnconfirmedRelations, MarkedVerdicts, MarkedIncompleteDocuments});
            }};
}

} // namespace catscope
