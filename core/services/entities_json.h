#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/linking/annotator.h"

#include <functional>

namespace catscope {

enum class EntityFormat : std::uint8_t { JsonLines, Csv };

struct EntityOutputOptions {
    EntityFormat format = EntityFormat::JsonLines;
    bool includesExplanations = false; ///< JSON Lines only.
    bool includesText = false;         ///< JSON Lines only.
    bool includesPatientId = false;
    bool includesDate = false;
    QStringList keptColumns{};       ///< Keys of Document::columns.
    bool includesAssertions = false; ///< Predict every meta-annotation task, not only the pack's MetaCATs.
    QString assertionRules{};
};

/// Annotates documents. Writes each as one line of JSON, with entities in the format of MedCAT's get_entities(), or as
/// one CSV row per entity.
class EntityWriter {
public:
    /// Receives the output in parts of bounded size.
    using Sink = std::function<void(std::string_view)>;

    EntityWriter(const Model &model, const LinkerOptions &linkerOptions, EntityOutputOptions outputOptions);

    /// Returns the header row of the CSV format.
    QByteArray formatCsvHeader() const;
    void writeDocument(const Document &document, const Sink &sink);

private:
    class JsonWriter;
    void writeJsonLine(const Document &document, const std::vector<LinkedEntity> &entities,
                       const Explanation &explanation, const Sink &sink);
    void writeEntity(JsonWriter &json, const LinkedEntity &entity, std::size_t index);
    void writeMetaAnnotations(JsonWriter &json, std::size_t entityIndex) const;
    void writeContext(JsonWriter &json, std::string_view key, Span tokenSpan) const;
    void writeCsvRows(const Document &document, const std::vector<LinkedEntity> &entities, const Sink &sink) const;
    QStringList getEntityHeadings() const;
    /// Returns the output keys of the values that are passed through from the input. They are all distinct.
    QStringList createDocumentKeys() const;
    QStringList getDocumentValues(const Document &document) const;

    const Model &m_model;
    Annotator m_annotator;
    EntityOutputOptions m_options;
    QStringList m_documentKeys;
    std::optional<MetaAnnotator> m_metaAnnotator;
    MetaAnnotationResult m_metaAnnotations;
    /// For each task, in UTF-8: its name, then its values.
    std::vector<std::vector<std::string>> m_metaStrings;
    std::vector<std::pair<std::string, const FlatStrings *>> m_ontologies;
};

QJsonObject explanationToJson(const Model &model, const MentionExplanation &mention, const OffsetMap &text);

} // namespace catscope
