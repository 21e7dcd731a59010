#include "core/study/study_definition.h"

#include "core/base/json.h"

#include <QUuid>

namespace catscope {
namespace {

constexpr int studyFormatVersion = 1;

/// Fills the derived members of `set`. `oldSet` is its stored state, or null if it is new.
void updateConceptSet(ConceptSet &set, const ConceptSet *oldSet, const Model *model, const ConceptFilter &oldFilter)
{
    if (!model && (!oldSet || oldSet->entries != set.entries))
        throw Error(Tr::tr("Open a model pack first, so that the concepts of the sets can be found."));
    if (set.id.isEmpty())
        set.id = QUuid::createUuid().toString(QUuid::Id128);
    set.cuis = model ? resolveConceptSet(*model, set.entries) : oldSet->cuis;
    set.extendedAt = oldSet ? oldSet->extendedAt : QString();
    if (oldFilter.isEmpty())
        return;
    const QStringList shownCuis = oldFilter.getAllowedCuis(model) + (oldSet ? oldSet->cuis : QStringList());
    if (!QSet<QString>(shownCuis.begin(), shownCuis.end()).contains(QSet<QString>(set.cuis.begin(), set.cuis.end())))
        set.extendedAt = getCurrentTimestamp();
}

} // namespace

bool PatientRule::acceptsStatus(const AssertionStatus &status) const
{
    return status.isAsserted() && (includesHistorical || !status.isHistorical);
}

bool PatientRule::acceptsDate(QDate date) const
{
    if (firstDate.isNull() && lastDate.isNull())
        return true;
    return date.isValid() && (firstDate.isNull() || date >= firstDate) && (lastDate.isNull() || date <= lastDate);
}

QString PatientRule::formatDescription() const
{
    QStringList sentences{
        Tr::tr("A patient is positive with at least %Ln affirmed, certain, non-hypothetical mention(s) about the "
               "patient.",
               nullptr, minMentionCount),
        includesHistorical ? Tr::tr("Historical mentions count.") : Tr::tr("Historical mentions do not count.")};
    if (firstDate.isValid())
        sentences.append(Tr::tr("Notes before %1 do not count.").arg(firstDate.toString(Qt::ISODate)));
    if (lastDate.isValid())
        sentences.append(Tr::tr("Notes after %1 do not count.").arg(lastDate.toString(Qt::ISODate)));
    if (!acceptsDate({}))
        sentences.append(Tr::tr("Notes without a date do not count."));
    return sentences.join(u' ');
}

QList<qsizetype> StudyDefinition::findSetIndices(const QString &cui) const
{
    QList<qsizetype> indices;
    for (qsizetype index = 0; index < conceptSets.size(); ++index) {
        if (std::ranges::binary_search(conceptSets[index].cuis, cui))
            indices.append(index);
    }
    return indices;
}

QStringList StudyDefinition::listCuis() const
{
    QStringList cuis;
    for (const ConceptSet &set : conceptSets)
        cuis += set.cuis;
    cuis.sort();
    cuis.removeDuplicates();
    return cuis;
}

QStringList listPatientTableHeadings(const StudyDefinition &definition)
{
    QStringList headings{"patient"};
    for (const ConceptSet &set : definition.conceptSets)
        headings.append(set.name);
    headings += {"documents", "has_patient_id"};
    for (const ConceptSet &set : definition.conceptSets) {
        for (const char *suffix : {"_mentions", "_other_mentions", "_first_date", "_last_date", "_evidence", "_basis"})
            headings.append(set.name + suffix);
    }
    return headings;
}

QJsonObject studyDefinitionToJson(const StudyDefinition &definition)
{
    QJsonArray sets;
    for (const ConceptSet &set : definition.conceptSets)
        sets.append(set.toJson());
    return {{"version", studyFormatVersion},
            {"concept_sets", sets},
            {"min_mentions", definition.rule.minMentionCount},
            {"includes_historical", definition.rule.includesHistorical},
            {"first_date", definition.rule.firstDate.toString(Qt::ISODate)},
            {"last_date", definition.rule.lastDate.toString(Qt::ISODate)},
            {"guidelines", definition.guidelines},
            {"filters_project", definition.filtersProject}};
}

StudyDefinition loadStudyDefinition(const Project &project)
{
    const QJsonObject json = project.loadSettingsValue(studySettingsId);
    if (json["version"].toInt() > studyFormatVersion)
        throw Error(project.getPath(), Tr::tr("was saved by a newer Catscope; please upgrade"));
    StudyDefinition definition{{},
                               {json["min_mentions"].toInt(1), json["includes_historical"].toBool(true),
                                QDate::fromString(json["first_date"].toString(), Qt::ISODate),
                                QDate::fromString(json["last_date"].toString(), Qt::ISODate)},
                               json["guidelines"].toString(),
                               json["filters_project"].toBool(true)};
    for (const QJsonValue &set : json["concept_sets"].toArray())
        definition.conceptSets.append(ConceptSet::fromJson(set));
    withErrorContext(project.getPath(), [&] { checkStudyDefinition(definition); });
    return definition;
}

void checkStudyDefinition(const StudyDefinition &definition)
{
    if (definition.conceptSets.size() > maxConceptSetCount)
        throw Error(Tr::tr("A study can have at most %1 concept sets.").arg(maxConceptSetCount));
    QSet<QString> seenHeadings;
    for (const QString &heading : listPatientTableHeadings(definition)) {
        if (heading.trimmed().isEmpty())
            throw Error(Tr::tr("Every concept set needs a name."));
        if (seenHeadings.contains(heading.toCaseFolded()))
            throw Error(
                Tr::tr("The patient table would have two columns called “%1”; rename the concept set.").arg(heading));
        seenHeadings.insert(heading.toCaseFolded());
    }
    const PatientRule &rule = definition.rule;
    if (rule.minMentionCount < 1)
        throw Error(Tr::tr("The minimum number of mentions must be at least 1."));
    if (rule.firstDate.isValid() && rule.lastDate.isValid() && rule.firstDate > rule.lastDate)
        throw Error(Tr::tr("The first date of the rule is after its last date."));
}

ChangeSet saveStudyDefinition(const Project &project, StudyDefinition definition, const Model *model)
{
    checkStudyDefinition(definition);
    return Edit::run(project, Tr::tr("Changed the study"), {}, [&](Edit &edit) {
        const StudyDefinition oldDefinition = loadStudyDefinition(project);
        const ProjectSettings oldSettings = project.loadSettings();
        for (ConceptSet &set : definition.conceptSets) {
            const auto oldSet = std::ranges::find(oldDefinition.conceptSets, set.id, &ConceptSet::id);
            updateConceptSet(set, oldSet != oldDefinition.conceptSets.end() ? &*oldSet : nullptr, model,
                             oldSettings.filter);
        }
        ProjectSettings settings = oldSettings;
        const QStringList cuis = definition.listCuis();
        if (definition.filtersProject && !cuis.isEmpty())
            settings.filter = {cuis, {}};
        else if (oldDefinition.filtersProject && settings.filter == ConceptFilter{oldDefinition.listCuis(), {}})
            settings.filter = {};
        else if (!settings.filter.isEmpty()) // The filter must show every concept that a review is taken to cover.
            appendUnique(settings.filter.cuis, cuis);
        if (settings != oldSettings)
            edit.putSettings(settings);
        edit.putSettingsValue(studySettingsId, studyDefinitionToJson(definition));
    });
}

} // namespace catscope
