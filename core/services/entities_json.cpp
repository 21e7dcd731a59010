#include "core/services/entities_json.h"

#include "core/base/json.h"
#include "core/linking/explanation_text.h"
#include "core/linking/quirks.h"
#include "core/services/span_classification.h"
#include "core/text/unicode.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace catscope {

/// RapidJSON does not check the result of its default allocator.
struct ThrowingJsonAllocator : rapidjson::CrtAllocator {
    // RapidJSON's allocator interface.
    // NOLINTNEXTLINE(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
    void *Realloc(void *memory, std::size_t oldSize, std::size_t newSize)
    {
        void *newMemory = CrtAllocator::Realloc(memory, oldSize, newSize);
        if (!newMemory && newSize > 0)
            throw std::bad_alloc();
        return newMemory;
    }
};

using JsonBuffer = rapidjson::GenericStringBuffer<rapidjson::UTF8<>, ThrowingJsonAllocator>;

class EntityWriter::JsonWriter
    : public rapidjson::Writer<JsonBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>, ThrowingJsonAllocator> {
public:
    using Writer::Writer;

    void writeString(std::string_view value)
    {
        const auto needsEscape = [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; };
        if (std::ranges::any_of(value, needsEscape)) {
            String(value.data(), rapidjson::SizeType(value.size()));
            return;
        }
        // RapidJSON would copy one byte at a time.
        Prefix(rapidjson::kStringType);
        char *output = os_->Push(value.size() + 2);
        *output = '"';
        *std::ranges::copy(value, output + 1).out = '"';
    }
    void writeRawJson(std::string_view json) { RawValue(json.data(), json.size(), rapidjson::kObjectType); }

    JsonWriter &writeKey(std::string_view name)
    {
        writeString(name);
        return *this;
    }
};

namespace {

QJsonValue toJsonOrNull(const std::optional<double> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonArray examplesToJson(std::span<const NearestExample> examples)
{
    constexpr std::size_t maxExampleCount = 3;
    QJsonArray json;
    for (const NearestExample &example : examples.first(std::min(examples.size(), maxExampleCount)))
        json.append(QJsonObject{{"note_hash", hashToHex(example.documentHash)},
                                {"start", example.span.start},
                                {"end", example.span.end},
                                {"similarity", example.similarity}});
    return json;
}

QJsonObject candidateToJson(const Model &model, const MentionExplanation &mention, std::size_t index)
{
    const CandidateScore &candidate = mention.candidates[index];
    QJsonObject json{{"cui", toQString(model.getCui(candidate.conceptId))},
                     {"pretty_name", toQString(model.getDisplayName(candidate.conceptId))},
                     {"name_status", toQString(toStatusCode(candidate.status))},
                     {"passes_filter", candidate.passesFilter},
                     {"train_count", qint64(model.getTraining(candidate.conceptId).trainCount)}};
    if (candidate.isScored || int(index) == mention.bestIndex)
        json["score"] = candidate.score;
    if (!candidate.isScored)
        return json;
    if (candidate.nearestExamples)
        json["nearest_examples"] = examplesToJson(*candidate.nearestExamples);
    if (mention.scoringMethod >= ScoringMethod::TypeSequence) {
        QJsonObject contributions;
        for (const ScoreContribution &contribution : candidate.contributions)
            contributions[contribution.key] = contribution.value;
        if (!contributions.isEmpty())
            json["evidence"] = contributions;
        return json;
    }
    json["trained"] = candidate.isTrained;
    json["concept_similarity"] = candidate.conceptSimilarity;
    if (candidate.type.type != noId) {
        json["type_id"] = toQString(model.getTypes()[candidate.type.type].id);
        json["type_trained"] = candidate.type.isTrained;
        json["type_similarity_before_boost"] = candidate.type.rawSimilarity;
        json["type_similarity"] = candidate.type.similarity;
        json["type_weight"] = candidate.typeWeight;
    }
    json["mixed"] = candidate.interpolatedScore;
    json["primary_name_factor"] = candidate.primaryNameFactor;
    json["frequency_factor"] = candidate.frequencyFactor;
    json["before_cap"] = candidate.uncappedScore;
    QJsonObject windows;
    for (std::size_t window = 0; window < model.getConfig().windows.size(); ++window) {
        const WindowSimilarity &similarity = mention.windowSimilarities[index][window];
        windows[toQString(model.getConfig().windows[window].name)] = QJsonObject{
            {"concept", toJsonOrNull(similarity.conceptSimilarity)}, {"type", toJsonOrNull(similarity.typeSimilarity)}};
    }
    json["windows"] = windows;
    return json;
}

} // namespace

QJsonObject explanationToJson(const Model &model, const MentionExplanation &mention, const OffsetMap &text)
{
    QJsonArray candidates;
    for (std::size_t index = 0; index < mention.candidates.size(); ++index)
        candidates.append(candidateToJson(model, mention, index));
    QJsonArray words;
    for (const ContextWord &word : mention.contextWords) {
        QJsonArray attributions;
        for (const float attribution : word.attributions)
            attributions.append(std::round(double(attribution) * 1e6) / 1e6);
        words.append(QJsonObject{{"start", word.span.start}, {"end", word.span.end}, {"pulls", attributions}});
    }
    QJsonObject json{{"start", mention.span.start},
                     {"end", mention.span.end},
                     {"detected_name", toQString(model.getName(mention.name))},
                     {"outcome", getLinkStatusCode(mention.status)},
                     {"reason", formatLinkReason(model, mention, text)},
                     {"context_consulted", mention.scoringMethod != ScoringMethod::OnlyCandidate},
                     {"candidates", candidates},
                     {"context_words", words}};
    QJsonArray normalizedWords;
    for (const NormalizedWord &word : mention.normalizedWords)
        normalizedWords.append(QJsonObject{
            {"start", word.span.start},
            {"end", word.span.end},
            {"tag", toQString(word.tag)},
            {"lemma", toQString(word.lemma)},
            {"spelling_fix", word.correctedSpelling.empty() ? QJsonValue() : toQString(word.correctedSpelling)}});
    if (!normalizedWords.isEmpty())
        json["normalised_words"] = normalizedWords;
    if (mention.noMentionProbability)
        json["no_mention_probability"] = *mention.noMentionProbability;
    if (const CandidateScore *winner = mention.getBestCandidate()) {
        json["best_cui"] = toQString(model.getCui(winner->conceptId));
        json["threshold"] = mention.threshold;
    }
    return json;
}

EntityWriter::EntityWriter(const Model &model, const LinkerOptions &linkerOptions, EntityOutputOptions outputOptions)
    : m_model(model), m_annotator(model, linkerOptions), m_options(std::move(outputOptions))
{
    QStringList usedKeys{
        "pretty_name",        "cui",          "type_ids", "source_value", "detected_name", "acc",
        "context_similarity", "start",        "end",      "id",           "meta_anns",     "context_left",
        "context_center",     "context_right"};
    const ModelTables &tables = model.getTables();
    for (const QString &ontology : model.getConfig().mappedOntologies.value_or(tables.ontologies)) {
        if (const qsizetype index = tables.ontologies.indexOf(ontology); index >= 0 && !usedKeys.contains(ontology))
            m_ontologies.emplace_back(ontology.toStdString(), &tables.mappedCodes[std::size_t(index)]);
        usedKeys.append(ontology);
    }
    if (m_options.includesAssertions)
        m_metaAnnotator.emplace(&model, m_options.assertionRules);
    m_metaAnnotations.classifiers = m_metaAnnotator ? m_metaAnnotator->getClassifiers() : tables.metaClassifiers;
    for (const auto &classifier : m_metaAnnotations.classifiers) {
        m_metaStrings.emplace_back().push_back(classifier->getTask().toStdString());
        for (const QString &value : classifier->getValues())
            m_metaStrings.back().push_back(value.toStdString());
    }
    m_documentKeys = createDocumentKeys();
}

QStringList EntityWriter::createDocumentKeys() const
{
    QStringList keys{"name"};
    if (m_options.includesPatientId)
        keys.append("patient_id");
    if (m_options.includesDate)
        keys.append("date");
    QStringList reservedKeys = getEntityHeadings() + QStringList{"entities", "explanations", "approximation"};
    if (m_options.includesText)
        reservedKeys.append("text");
    for (QString key : m_options.keptColumns) {
        while (keys.contains(key) || reservedKeys.contains(key))
            key.prepend("column_");
        keys.append(key);
    }
    return keys;
}

QStringList EntityWriter::getDocumentValues(const Document &document) const
{
    QStringList values{document.name};
    if (m_options.includesPatientId)
        values.append(document.patientId);
    if (m_options.includesDate)
        values.append(document.date);
    for (const QString &heading : m_options.keptColumns)
        values.append(document.columns.value(heading));
    return values;
}

void EntityWriter::writeDocument(const Document &document, const Sink &sink)
{
    Explanation explanation;
    const auto &entities = m_annotator.annotate(document.text, m_options.includesExplanations ? &explanation : nullptr);
    if (m_metaAnnotator)
        m_metaAnnotations = m_metaAnnotator->classify(m_annotator, m_options.includesExplanations);
    else
        m_metaAnnotations.predictions = m_annotator.classifyEntities();
    if (m_options.format == EntityFormat::Csv)
        writeCsvRows(document, entities, sink);
    else
        writeJsonLine(document, entities, explanation, sink);
}

void EntityWriter::writeJsonLine(const Document &document, const std::vector<LinkedEntity> &entities,
                                 const Explanation &explanation, const Sink &sink)
{
    constexpr std::size_t maxBufferBytes = std::size_t(1) << 20;
    JsonBuffer buffer(nullptr, std::min(maxBufferBytes, 256 + 400 * entities.size()));
    const auto flushIfLargerThan = [&](std::size_t byteCount) {
        if (buffer.GetSize() <= byteCount)
            return;
        sink({buffer.GetString(), buffer.GetSize()});
        buffer.Clear();
    };
    JsonWriter json(buffer);
    json.StartObject();
    const QStringList documentValues = getDocumentValues(document);
    for (qsizetype index = 0; index < documentValues.size(); ++index)
        json.writeKey(m_documentKeys[index].toStdString()).writeString(documentValues[index].toStdString());
    if (m_model.getConfig().isApproximate())
        json.writeKey("approximation").Bool(true);
    json.writeKey("entities").StartObject();
    for (std::size_t index = 0; index < entities.size(); ++index) {
        writeEntity(json.writeKey(std::to_string(entities[index].id)), entities[index], index);
        flushIfLargerThan(maxBufferBytes);
    }
    json.EndObject();
    if (m_options.includesText) // After "entities", by which readers detect this format.
        json.writeKey("text").writeString(document.text);
    if (m_options.includesExplanations) {
        json.writeKey("explanations").StartArray();
        for (const MentionExplanation &mention : explanation.mentions) {
            json.writeRawJson(
                toStringView(toCompactJson(explanationToJson(m_model, mention, m_annotator.getTokens().getOffsets()))));
            flushIfLargerThan(maxBufferBytes);
        }
        json.EndArray();
    }
    json.EndObject();
    buffer.Put('\n');
    flushIfLargerThan(0);
}

void EntityWriter::writeEntity(JsonWriter &json, const LinkedEntity &entity, std::size_t index)
{
    json.StartObject();
    json.writeKey("pretty_name").writeString(m_model.getDisplayName(entity.conceptId));
    json.writeKey("cui").writeString(m_model.getCui(entity.conceptId));
    json.writeKey("type_ids").StartArray();
    for (const TypeId type : m_model.getConceptTypes(entity.conceptId))
        json.writeString(m_model.getTypes()[type].id);
    json.EndArray();
    json.writeKey("source_value").writeString(m_annotator.getTokens().getOffsets().slice(entity.span));
    json.writeKey("detected_name").writeString(m_model.getName(entity.name));
    json.writeKey("acc").Double(entity.score);
    json.writeKey("context_similarity").Double(entity.score);
    json.writeKey("start").Int(entity.span.start);
    json.writeKey("end").Int(entity.span.end);
    json.writeKey("id").Int(entity.id);
    writeMetaAnnotations(json.writeKey("meta_anns"), index);

    const int boundary = quirks::getOutputContextBoundary(entity.tokenSpan);
    writeContext(json, "context_left",
                 {entity.tokenSpan.start - m_model.getConfig().outputContextLeft, entity.tokenSpan.start});
    writeContext(json, "context_center", {entity.tokenSpan.start, boundary});
    writeContext(json, "context_right", {boundary, boundary + m_model.getConfig().outputContextRight});

    for (const auto &[ontology, codes] : m_ontologies)
        json.writeKey(ontology).writeRawJson((*codes)[entity.conceptId].empty() ? "[]" : (*codes)[entity.conceptId]);
    json.EndObject();
}

void EntityWriter::writeMetaAnnotations(JsonWriter &json, std::size_t entityIndex) const
{
    json.StartObject();
    for (std::size_t task = 0; task < m_metaStrings.size(); ++task) {
        const MetaAnnotationPrediction &prediction = m_metaAnnotations.predictions[task][entityIndex];
        if (prediction.valueIndex < 0)
            continue;
        const std::string &name = m_metaStrings[task].front();
        json.writeKey(name).StartObject();
        json.writeKey("value").writeString(m_metaStrings[task][std::size_t(prediction.valueIndex) + 1]);
        json.writeKey("confidence").Double(prediction.confidence);
        json.writeKey("name").writeString(name);
        if (!prediction.evidence.empty())
            json.writeKey("evidence")
                .writeRawJson(toStringView(
                    QJsonDocument(metaEvidenceToJson(prediction.evidence)).toJson(QJsonDocument::Compact)));
        json.EndObject();
    }
    json.EndObject();
}

void EntityWriter::writeContext(JsonWriter &json, std::string_view key, Span tokenSpan) const
{
    const ModelConfig &config = m_model.getConfig();
    const TokenStream &stream = m_annotator.getTokens();
    json.writeKey(key).StartArray();
    if (config.outputContextLeft > 0 && config.outputContextRight > 0) {
        for (int token = std::max(0, tokenSpan.start); token < std::min(tokenSpan.end, stream.size()); ++token) {
            const std::string_view text = stream.getTextWithTrailingSpace(token);
            json.writeString(config.lowercaseOutputContext ? unicode::toLowerCase(text) : std::string(text));
        }
    }
    json.EndArray();
}

} // namespace catscope
