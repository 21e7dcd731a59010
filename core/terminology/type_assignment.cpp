#include "core/terminology/type_assignment.h"

#include "core/model/concept_id_resolver.h"
#include "core/model/concept_list.h"

#include <QRegularExpression>

namespace catscope {
namespace {

/// Returns the id of the concept with children whose preferred name is `idOrName`; returns `idOrName` itself if it is
/// an id or there is no such concept.
std::string resolveAncestorId(const Model &model, const QString &idOrName)
{
    const Hierarchy &hierarchy = model.getHierarchy();
    std::string id = idOrName.trimmed().toStdString();
    if (const ConceptId conceptId = ConceptIdResolver(model).findConcept(idOrName);
        conceptId != noId && hierarchy.find(id) == noId)
        return std::string(model.getCui(conceptId));
    for (Hierarchy::Node node = 0; hierarchy.find(id) == noId && node < hierarchy.size(); ++node) {
        if (!hierarchy.getChildren(node).empty() &&
            toQString(model.getPreferredName(model.findConcept(hierarchy.getId(node))))
                    .compare(idOrName.trimmed(), Qt::CaseInsensitive) == 0)
            id = hierarchy.getId(node);
    }
    return id;
}

// Qt's own wildcard conversion treats a slash as special, and names have slashes.
QRegularExpression compileWildcardPattern(const QString &pattern)
{
    const QString expression = QRegularExpression::escape(pattern.trimmed()).replace("\\*", ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

std::vector<ConceptId> findMatchingConcepts(const Model &model, const TypeRule &rule, const Progress &progress)
{
    const QRegularExpression nameRegex = compileWildcardPattern(rule.namePattern);
    const QRegularExpression cuiRegex = compileWildcardPattern(rule.cuiPattern);
    const std::vector<bool> isDescendant = rule.ancestor.isEmpty()
                                               ? std::vector<bool>()
                                               : computeDescendantMask(model, resolveAncestorId(model, rule.ancestor));
    const auto isMatch = [&](ConceptId id) {
        if (!isDescendant.empty() && !isDescendant[id])
            return false;
        if (rule.currentType && !hasType(model, id, *rule.currentType))
            return false;
        if (!rule.cuiPattern.isEmpty() && !toQString(model.getCui(id)).contains(cuiRegex))
            return false;
        return rule.namePattern.isEmpty() || toQString(model.getPreferredName(id)).contains(nameRegex) ||
               std::ranges::any_of(model.getConceptNames(id),
                                   [&](NameId nameId) { return model.getReadableName(nameId).contains(nameRegex); });
    };
    std::vector<ConceptId> concepts;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        progress.report(id, model.getConceptIdLimit());
        if (!model.isTypeEntry(id) && isMatch(id) != rule.isInverted)
            concepts.push_back(id);
    }
    return concepts;
}

void assignType(ModelEditor &editor, std::span<const ConceptId> concepts, TypeId type, AssignmentMode mode)
{
    for (const ConceptId id : concepts) {
        const auto currentTypes =
            mode == AssignmentMode::Replace ? std::span<const TypeId>() : editor.getWorkingCopy().getConceptTypes(id);
        QList<TypeId> types(currentTypes.begin(), currentTypes.end());
        if (mode == AssignmentMode::Remove)
            types.removeAll(type);
        else
            types.append(type);
        editor.setConceptTypes(id, types);
    }
}

} // namespace catscope
