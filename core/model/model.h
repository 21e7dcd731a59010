#pragma once

#include "core/model/linker_state.h"
#include "core/model/model_config.h"
#include "core/model/model_tables.h"

#include <QHash>
#include <QSet>

#include <memory>

namespace catscope {

/// MedCAT stores a type's vectors as a pseudo-concept, the type entry, whose CUI is this prefix followed by the type
/// ID.
constexpr std::string_view typeEntryPrefix = "TYPE_ID:";

struct SemanticType {
    std::string id;
    std::string name;
    ConceptId entryId = noId;
    bool isDerived = false; ///< Its vectors were computed from those of its concepts and not trained since.
    bool isRemoved = false; ///< A TypeId is never reused across the versions of a model.
};

/// A non-owning view of the training state of a concept or type.
struct TrainingView {
    std::int64_t trainCount = 0;
    double confidence = 0;
    WindowMask windowMask = 0;
    const float *vectors = nullptr; ///< Indexed by [window][dimension].

    bool hasWindow(std::size_t window) const { return (windowMask >> window & 1U) != 0; }
};

struct TrainingRecord {
    std::int64_t trainCount = 0;
    double confidence = 0;
    WindowMask windowMask = 0;
    QList<float> vectors;

    TrainingView toView() const { return {trainCount, confidence, windowMask, vectors.constData()}; }
    bool operator==(const TrainingRecord &) const = default;
};

struct ConceptRecord {
    std::string preferredName;
    std::string description;
    QList<NameId> names;
    bool operator==(const ConceptRecord &) const = default;
};

struct NameRecord {
    NameFlags flags;
    std::int64_t trainCount = 0;
    QList<Candidate> candidates;
    bool operator==(const NameRecord &) const = default;
};

/// One training run, for MedCAT's training history. It has no time, so that versions stay deterministic.
struct TrainingHistoryEntry {
    bool isSupervised = false;
    qint64 documentCount = 0;
    int epochCount = 1;
};

/// The differences between a model version and its ModelTables. Copies are copy-on-write.
struct ModelDelta {
    StringTable addedCuis;
    StringTable addedNames;
    QHash<ConceptId, ConceptRecord> concepts;
    QHash<ConceptId, QList<TypeId>> conceptTypes;
    QHash<ConceptId, TrainingRecord> training;
    QHash<NameId, NameRecord> names;
    std::shared_ptr<const Hierarchy> hierarchy; ///< If set, overrides ModelTables::hierarchy.
    QStringList log;                            ///< One line per edit, for the model card.
    QList<TrainingHistoryEntry> trainingHistory;
    QJsonObject changedSettings; ///< The values of edited settings by LinkSetting::key, without the linker options.
    StringTable protectedWords;  ///< Lowercase words added to the spell checker's dictionary.
};

/// User-supplied options for a pack that cannot run unmodified.
struct PackOptions {
    QString spacyModelPath{}; ///< A directory, for a pack that names a spaCy model but does not contain it.
    QString vocabularyPath{}; ///< With `configPath`: for a standalone v1 CDB, overrides the files next to it.
    QString configPath{};
    bool allowsApproximation = false;
    bool operator==(const PackOptions &) const = default;
};

/// The pack that a model was loaded from.
struct PackSource {
    QString path{};        ///< Empty if the model was not loaded from a pack.
    QString fingerprint{}; ///< A hash of the pack's content at load time.
    QJsonObject modelCard{};
    PackOptions options{};
};

/// One immutable version of a model. It is safe to read from any thread; ModelEditor makes the next version.
class Model {
public:
    Model(std::shared_ptr<const ModelTables> tables, ModelConfig config, std::vector<SemanticType> types = {},
          PackSource source = {}, QSet<quint64> trainedDecisionHashes = {}, LinkerStates linkerStates = {},
          QSet<quint64> legacyDecisionHashes = {});

    const ModelConfig &getConfig() const { return m_config; }
    const PackSource &getSource() const { return m_source; }
    const ModelTables &getTables() const { return *m_tables; }
    const ModelDelta &getDelta() const { return m_delta; }
    const QString &getVersion() const { return m_version; }
    QString getTitle() const;
    /// The fingerprints of the decisions that the model has been trained on, and of their documents.
    const QSet<quint64> &getTrainedDecisionHashes() const { return m_trainedDecisionHashes; }
    /// The decisions that Catscope 0.1 or 0.2 trained on. These hashes depend on the whole text, so they are read but
    /// never written.
    const QSet<quint64> &getLegacyDecisionHashes() const { return m_legacyDecisionHashes; }

    const LinkerStates &getLinkerStates() const { return m_linkerStates; }
    /// Returns null if the linker `name` has no stored state.
    const LinkerState *findLinkerState(const QString &name) const { return m_linkerStates.value(name).get(); }

    /// One more than the highest ConceptId, including type entries.
    ConceptId getConceptIdLimit() const { return m_tables->cuis.size() + m_delta.addedCuis.size(); }
    ConceptId findConcept(std::string_view cui) const;
    ConceptId findConcept(const QString &cui) const { return findConcept(cui.toStdString()); }
    std::string_view getCui(ConceptId id) const;
    bool isTypeEntry(ConceptId id) const { return getCui(id).starts_with(typeEntryPrefix); }
    std::string_view getPreferredName(ConceptId id) const;
    /// The preferred name, else the longest name in title case, else the CUI.
    std::string getDisplayName(ConceptId id) const;
    /// The concept must have a name.
    NameId findLongestName(ConceptId id) const;
    std::string_view getDescription(ConceptId id) const;
    std::span<const TypeId> getConceptTypes(ConceptId id) const;
    std::span<const NameId> getConceptNames(ConceptId id) const;
    /// Returns an empty view if `id` is noId.
    TrainingView getTraining(ConceptId id) const;

    const Hierarchy &getHierarchy() const { return m_delta.hierarchy ? *m_delta.hierarchy : m_tables->hierarchy; }

    const std::vector<SemanticType> &getTypes() const { return m_types; }
    TypeId findType(std::string_view id) const;

    NameId getNameIdLimit() const { return m_tables->names.size() + m_delta.addedNames.size(); }
    NameId findName(std::string_view name) const;
    std::string_view getName(NameId id) const;
    /// The name with spaces in place of the separator.
    QString getReadableName(NameId id) const;
    NameFlags getNameFlags(NameId id) const;
    std::int64_t getNameTrainCount(NameId id) const;
    std::span<const Candidate> getCandidates(NameId id) const;

    std::size_t getDimensionCount() const { return m_tables->dimensionCount; }
    WordId findWord(std::string_view lowercaseWord) const { return m_tables->words.find(lowercaseWord); }
    const float *getWordVector(WordId id) const { return m_tables->wordVectors.data() + id * getDimensionCount(); }

private:
    friend class ModelEditor;

    std::shared_ptr<const ModelTables> m_tables;
    ModelConfig m_config;
    std::vector<SemanticType> m_types;
    PackSource m_source;
    QSet<quint64> m_trainedDecisionHashes;
    LinkerStates m_linkerStates;
    QSet<quint64> m_legacyDecisionHashes;
    ModelDelta m_delta;
    QString m_version;
};

bool hasTypeVectors(const Model &model);
bool isTrainedFor(const Model &model, LinkerId linker);
void requireTrainedFor(const Model &model, LinkerId linker);
/// Returns the state of `linker` through LinkerState::getDecoded(). Throws if the model is not trained for `linker`.
template <typename T>
std::shared_ptr<const T> getDecodedLinkerState(const Model &model, LinkerId linker, const auto &decode)
{
    requireTrainedFor(model, linker);
    return withErrorContext(model.getSource().path, [&] {
        return withErrorContext(getLinkerName(linker), [&] {
            return model.findLinkerState(getLinkerName(linker))->template getDecoded<T>(decode);
        });
    });
}
/// Returns a mask indexed by ConceptId that is true for `cui` and its descendants.
std::vector<bool> computeDescendantMask(const Model &model, std::string_view cui);

using ModelPtr = std::shared_ptr<const Model>;

/// The concept's name, or its CUI if there is no model or the model lacks it.
QString getConceptName(const Model *model, const QString &cui);

/// Calls `visitor` with each prefix of `name` that ends before a `separator`, then with the full name.
void forEachPrefix(std::string_view name, std::string_view separator, const auto &visitor)
{
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = name.find(separator, end + 1);
        visitor(name.substr(0, end));
    }
}

} // namespace catscope
