#include "core/assertion/assertion_tasks.h"

#include "core/base/map_entries.h"

namespace catscope {
namespace {

/// An AssertionStatus in which an aspect is empty if no task describes it.
struct PartialStatus {
    std::optional<bool> isNegated;
    std::optional<bool> isOtherExperiencer;
    std::optional<bool> isHistorical;
    std::optional<bool> isHypothetical;
    std::optional<bool> isUncertain;
};

bool isAnyOf(const QString &name, std::initializer_list<QStringView> candidates)
{
    return std::ranges::any_of(
        candidates, [&](QStringView candidate) { return name.compare(candidate, Qt::CaseInsensitive) == 0; });
}

void updateAspect(std::optional<bool> &aspect, bool isDescribedByTask, bool isSet)
{
    if (isDescribedByTask || isSet)
        aspect = aspect.value_or(false) || isSet;
}

PartialStatus interpretValues(const QMap<QString, QString> &valuesByTask)
{
    PartialStatus status;
    for (const auto &[task, value] : MapEntries(valuesByTask)) {
        const bool isNegationTask = task.startsWith(u"negat", Qt::CaseInsensitive);
        const bool isPresenceTask = isAnyOf(task, {u"presence", u"status"});
        const bool isExperiencerTask = isAnyOf(task, {u"experiencer", u"subject"});
        const bool isTimeTask = isAnyOf(task, {u"temporality", u"time"});
        updateAspect(status.isNegated,
                     isNegationTask || (isPresenceTask && isAnyOf(value, {u"yes", u"true", u"confirmed", u"affirmed"})),
                     isAnyOf(value, {u"negated", u"absent"}) || (isNegationTask && isAnyOf(value, {u"yes", u"true"})) ||
                         (isPresenceTask && isAnyOf(value, {u"no", u"false", u"other"})));
        updateAspect(status.isOtherExperiencer, isExperiencerTask,
                     isExperiencerTask && isAnyOf(value, {u"other", u"family", u"relative"}));
        updateAspect(status.isHistorical, isTimeTask, isTimeTask && isAnyOf(value, {u"historical", u"past"}));
        updateAspect(status.isHypothetical, isTimeTask,
                     isAnyOf(value, {u"hypothetical"}) || (isTimeTask && isAnyOf(value, {u"future"})));
        updateAspect(status.isUncertain, isAnyOf(task, {u"certainty"}), isAnyOf(value, {u"uncertain", u"possible"}));
    }
    return status;
}

AssertionStatus mergeStatuses(const PartialStatus &preferred, const PartialStatus &fallback)
{
    const auto resolveAspect = [&](std::optional<bool> PartialStatus::*aspect) {
        return (preferred.*aspect).value_or((fallback.*aspect).value_or(false));
    };
    return {resolveAspect(&PartialStatus::isNegated), resolveAspect(&PartialStatus::isOtherExperiencer),
            resolveAspect(&PartialStatus::isHistorical), resolveAspect(&PartialStatus::isHypothetical),
            resolveAspect(&PartialStatus::isUncertain)};
}

} // namespace

const QList<MetaTask> &getAssertionTasks()
{
    static const QList<MetaTask> tasks{{"Negation", {"Affirmed", "Negated"}},
                                       {"Experiencer", {"Patient", "Other"}},
                                       {"Temporality", {"Recent", "Historical", "Hypothetical"}},
                                       {"Certainty", {"Certain", "Uncertain"}}};
    return tasks;
}

AssertionStatus getAssertionStatus(const QMap<QString, QString> &valuesByTask)
{
    return mergeStatuses(interpretValues(valuesByTask), {});
}

AssertionStatus getAssertionStatus(const Annotation &annotation)
{
    QMap<QString, QString> suggestedValues = annotation.suggestedMetaAnnotations;
    for (const QString &task : annotation.metaAnnotations.keys())
        suggestedValues.remove(task);
    return mergeStatuses(interpretValues(annotation.metaAnnotations), interpretValues(suggestedValues));
}

} // namespace catscope
