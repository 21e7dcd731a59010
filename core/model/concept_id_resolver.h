#pragma once

#include "core/model/model.h"

#include <optional>

namespace catscope {

/// The CUI of a span that has no concept, as in PubTator.
inline const QString noConceptCui = u"-1"_s;

/// Whether `id` is empty or a placeholder such as "-", "-1", "NIL" or "CUI-less", with or without a prefix.
bool isNoConceptId(QStringView id);

/// Splits a composite ID at `|`, `+`, `;` and `,`, and trims the parts.
QStringList splitCompositeId(const QString &id);

/// Maps the concept IDs of users' files to the CUIs of a model. An exact match wins. Otherwise it allows for case,
/// whitespace, a prefix or URL that only one side has ("MESH:D006073", "HP_0001945"), and numbers that were formatted
/// as floats ("195967001.0", "3.86661006E8"). Not thread-safe. `model` must outlive the resolver.
class ConceptIdResolver {
public:
    explicit ConceptIdResolver(const Model &model) : m_model(model) {}

    /// Returns noId if `id` is unknown, composite or a placeholder.
    ConceptId findConcept(const QString &id) const;
    /// Returns the model's CUI for a known ID, noConceptCui for a placeholder, the resolved parts joined by `|` for a
    /// composite, and the trimmed `id` for an unknown ID.
    QString resolveId(const QString &id) const;
    /// Resolves a concept list or filter. Composites are split, and placeholders and duplicates are removed. Unknown
    /// IDs stay, so that a filter never becomes empty and thereby allows everything.
    QStringList resolveIds(const QStringList &ids) const;

private:
    struct CuiSyntax {
        QStringList prefixes;
        bool hasDecimalPoint = false;
    };
    const CuiSyntax &getCuiSyntax() const;
    ConceptId findLocalId(const QString &prefix, const QString &localId) const;
    ConceptId findWithModelPrefix(const QString &prefix, const QString &localId) const;
    std::optional<QString> normalizeFloat(const QString &localId) const;

    const Model &m_model;
    mutable std::optional<CuiSyntax> m_cuiSyntax; ///< Computed at the first ID that has no exact match.
};

} // namespace catscope
