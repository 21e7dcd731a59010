#include "core/base/json.h"
#include "core/corpus/corpus_format.h"
#include "core/corpus/source_annotation.h"

#include <QRegularExpression>

#include <list>

namespace catscope {
namespace {

bool detectSuggestions(const QString & /*suffix*/, const QString &textPrefix)
{
    static const QRegularExpression pattern(R"re(\A\{.*?(?<!\\)"entities"\s*:\s*\{\s*(?:\}|"\d+"\s*:\s*\{))re");
    return textPrefix.contains(pattern);
}

/// Reads the JSON Lines of `annotate`, whose entities have the shape of MedCAT's get_entities().
class SuggestionsReader {
public:
    explicit SuggestionsReader(CorpusImport &corpusImport) : m_import(corpusImport) {}

    void readDocuments()
    {
        if (m_import.getTextSource())
            m_import.getTextSource()(
                [this](Document &&document) { m_documentsByName[document.name].push_back(std::move(document)); },
                m_import.getProgress().createCancelOnly());
        TextInput &input = *m_import.getInput();
        while (const auto line = input.readLine()) {
            if (line->find_first_not_of(" \t") != std::string_view::npos)
                readRecord(QJsonDocument::fromJson(QByteArray(line->data(), qsizetype(line->size()))).object(),
                           ImportLocation::atLine(m_import.getPath(), input.getLineNumber()));
        }
        for (const auto &[name, documents] : m_documentsByName)
            m_import.addSkipped(ImportUnit::Document, Tr::tr("no line of the suggestions has its name"),
                                m_import.getLocation(Tr::tr("document “%1”").arg(name)), qint64(documents.size()));
    }

private:
    void readRecord(const QJsonObject &record, const ImportLocation &location)
    {
        if (!record["entities"].isObject())
            return m_import.addInvalidDocument(Tr::tr("is not a JSON object with “entities”"), location.position);
        std::optional<Document> document = takeDocument(record, location);
        if (!document)
            return;
        const OffsetMap text(document->text);
        for (const QJsonValue &entity : record["entities"].toObject()) {
            SourceAnnotation source = parseEntity(entity, location);
            if (!checkSourceAnnotation(m_import, text, source))
                continue;
            setFragments(source.annotation, source.fragments);
            document->annotations.push_back(std::move(source.annotation));
        }
        std::ranges::stable_sort(document->annotations, {}, &Annotation::span);
        qint64 id = 0;
        for (Annotation &annotation : document->annotations)
            annotation.id = ++id;
        document->isComplete = false;
        m_import.addDocument(std::move(*document));
    }

    /// Documents of the same name are matched in their order.
    std::optional<Document> takeDocument(const QJsonObject &record, const ImportLocation &location)
    {
        const QString name = jsonToString(record[record.contains("name") ? "name" : "id"]);
        if (const auto entry = m_documentsByName.find(name);
            entry != m_documentsByName.end() && !entry->second.empty()) {
            Document document = std::move(entry->second.front());
            entry->second.pop_front();
            return document;
        }
        if (const QString text = record["text"].toString(); record["text"].isString() && text.isValidUtf16())
            return Document{.name = name.isEmpty() ? QString::number(m_import.getInput()->getLineNumber()) : name,
                            .text = text.toStdString(),
                            .patientId = jsonToString(record["patient_id"])};
        if (!m_import.getTextSource() && !record.contains("text"))
            throw Error(location.position,
                        Tr::tr("this output of annotate has no texts; run annotate with --include-text, or "
                               "convert this file with --texts NOTES"));
        m_import.addInvalidDocument(Tr::tr("it has no text, and no note has its name"), location.position);
        return std::nullopt;
    }

    static SourceAnnotation parseEntity(const QJsonValue &entity, const ImportLocation &location)
    {
        SourceAnnotation source{
            {.cui = jsonToString(entity["cui"]), .score = parseScore(jsonToString(entity["acc"]))},
            {{parseOffset(jsonToString(entity["start"])), parseOffset(jsonToString(entity["end"]))}},
            {},
            location};
        if (entity["source_value"].isString())
            source.mentionText = entity["source_value"].toString();
        const QJsonObject tasks = entity["meta_anns"].toObject();
        for (auto task = tasks.begin(); task != tasks.end(); ++task)
            source.annotation.suggestedMetaAnnotations[task.key()] = jsonToString(task->toObject().value("value"));
        return source;
    }

    CorpusImport &m_import;
    std::map<QString, std::list<Document>> m_documentsByName;
};

} // namespace

CorpusFormat createSuggestionsFormat()
{
    return {.id = "suggestions",
            .label = Tr::tr("Output of annotate"),
            .detect = detectSuggestions,
            .read = [](CorpusImport &corpusImport) { SuggestionsReader(corpusImport).readDocuments(); }};
}

} // namespace catscope
