#pragma once

#include "core/model/model.h"

namespace catscope {

/// A name normalized to the token sequence that name detection matches.
struct PreparedName {
    std::vector<std::string> tokens;
    bool isUpper = false;

    std::string joinTokens(std::string_view separator) const;
};

/// Creates the next version of a model. The base version is not modified.
class ModelEditor {
public:
    explicit ModelEditor(const Model &base) : m_base(base), m_workingCopy(base) {}

    /// The model with the edits made so far. Views into it are invalidated by the next edit.
    const Model &getWorkingCopy() const { return m_workingCopy; }
    /// Ends editing and returns the new version. `summary` is written to the model card, so it must not contain
    /// document text.
    ModelPtr commit(const QString &summary);

    void setLinkerOptions(const LinkerOptions &options);
    /// Changes the setting that findLinkSetting() returns for `key`. Throws if `value` is invalid, or if it adds a CUI
    /// that the model lacks to a concept filter.
    void setSetting(const QString &key, const QJsonValue &value);
    /// Adds `word` to the spell checker's dictionary, so that it is never corrected.
    void protectWord(std::string_view word);

    void setHierarchy(Hierarchy hierarchy);

    /// The add methods return the existing ID if there is one.
    ConceptId addConcept(std::string_view cui);
    void setConceptDetails(ConceptId id, std::string_view preferredName, std::string_view description);

    /// A name that the concept already has keeps its status, unless the new one is Primary.
    NameId addName(ConceptId id, const PreparedName &name, NameStatus status);
    void setNameStatus(ConceptId id, NameId name, NameStatus status);
    /// If exactly one concept remains for `name`, its status becomes ambiguous, so that linking it requires a context
    /// match.
    void removeName(ConceptId id, NameId name);
    void incrementNameTrainCount(NameId name);

    TypeId addType(std::string_view id, std::string_view name = {});
    /// Like addType(), without its linear search. No type may have `id` yet.
    TypeId appendType(std::string_view id, std::string_view name);
    void renameType(TypeId type, std::string_view name);
    /// Reassigns the concepts of `type` to `replacementType`, unless that is noId.
    void removeType(TypeId type, TypeId replacementType = noId);
    void setConceptTypes(ConceptId id, QList<TypeId> types);
    /// Returns the pseudo-concept that stores the vectors of `type`, creating it if needed.
    ConceptId addTypeEntry(TypeId type);
    void setTypeDerived(TypeId type, bool isDerived) { m_workingCopy.m_types[type].isDerived = isDerived; }

    /// Returns the mutable training state of concept `id`, with vector storage allocated for every window.
    TrainingRecord &getMutableTraining(ConceptId id);
    void setLinkerState(const QString &name, const QByteArray &bytes)
    {
        m_workingCopy.m_linkerStates[name] = std::make_shared<const LinkerState>(bytes);
    }
    void addTrainedDecisionHash(quint64 decisionHash) { m_workingCopy.m_trainedDecisionHashes.insert(decisionHash); }

    /// Appends `entry` to the training history, or adds its documents to the entry of the same kind that this editor
    /// appended.
    void recordTraining(const TrainingHistoryEntry &entry);

    /// Serializes the differences between `model` and its `parent` version.
    static QByteArray serializeDelta(const Model &model, const Model &parent);
    /// Applies `serializedDeltas` to `base` in order, and returns the resulting version.
    static ModelPtr restoreVersion(const Model &base, const QByteArrayList &serializedDeltas);

private:
    NameId internName(std::string_view name);
    ConceptRecord &getMutableConceptRecord(ConceptId id);
    NameRecord &getMutableNameRecord(NameId id);

    static void applyDelta(Model &model, const QByteArray &serializedDelta);

    Model m_base;
    Model m_workingCopy;
};

/// Returns the variant of `status` that requires disambiguation (PD or N), for a name that was linked incorrectly.
NameStatus toAmbiguousStatus(NameStatus status);

} // namespace catscope
