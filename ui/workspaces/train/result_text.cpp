#include "ui/workspaces/train/result_text.h"

#include "core/evaluation/evaluation_report.h"

namespace catscope {

QString formatResultHeading(const TrainingRun &run)
{
    if (run.request.operation != TrainingRequest::Train)
        return Tr::tr("The present model on %Ln note(s)", nullptr, int(run.validation.after.getDocumentCount()));
    if (!run.version.hasChanges)
        return Tr::tr("There was nothing new to learn");
    if (run.validation.after.documents.empty())
        return Tr::tr("Trained, but too few unseen notes have decisions to check the effect");
    const auto fixedCount = std::ranges::count(run.predictionChanges, true, &PredictionChange::isFixed);
    // Self-supervised training may have read the text of the scored notes.
    const auto selectPattern = [&](const QString &better, const QString &worse, const QString &unclear) {
        return run.pairedTest.isBetter() ? better : run.pairedTest.isWorse() ? worse : unclear;
    };
    return (run.request.isSupervised()
                ? selectPattern(Tr::tr("Better on unseen notes: %L1 fixed, %L2 broken"),
                                Tr::tr("Worse on unseen notes: %L1 fixed, %L2 broken"),
                                Tr::tr("No clear difference on unseen notes: %L1 fixed, %L2 broken"))
                : selectPattern(Tr::tr("Better on unseen decisions: %L1 fixed, %L2 broken"),
                                Tr::tr("Worse on unseen decisions: %L1 fixed, %L2 broken"),
                                Tr::tr("No clear difference on unseen decisions: %L1 fixed, %L2 broken")))
        .arg(fixedCount)
        .arg(std::ssize(run.predictionChanges) - fixedCount);
}

QString formatResultMethod(const TrainingRun &run)
{
    QStringList parts;
    if (run.request.operation == TrainingRequest::Train) {
        parts.append(run.version.summary + '.');
        if (const auto documentCount = int(run.validation.after.getDocumentCount()); documentCount > 0) {
            parts.append(run.request.isSupervised()
                             ? Tr::tr("Scored on %Ln note(s), each left out of the training that scored it; the new "
                                      "version is trained on all.",
                                      nullptr, documentCount)
                             : Tr::tr("Scored on the decisions in %Ln note(s), which this training does not see.",
                                      nullptr, documentCount));
            parts.append(run.pairedTest.formatSummary());
            if (!run.metaValidation.after.empty())
                parts.append(Tr::tr("These scores are for the links; Meta-annotations has those for their values."));
        }
    }
    parts << formatTrainingDocumentCounts(run.validation.after) << run.data.getResolutionMessages();
    parts.removeAll(QString());
    return parts.join(' ');
}

QString formatSideEffects(const TrainingRun &run)
{
    constexpr std::size_t maxListedCount = 5;
    if (!run.version.hasChanges)
        return {};
    QStringList lines;
    if (const auto &addedNames = run.version.report.addedNames; !addedNames.empty()) {
        QStringList names;
        for (std::size_t i = 0; i < std::min<std::size_t>(addedNames.size(), maxListedCount); ++i)
            names.append(u"“%1”"_s.arg(addedNames[i].name));
        if (names.size() < std::ssize(addedNames))
            names.append(u"…"_s);
        lines.append(
            Tr::tr("%Ln name(s) learned from marked spans: %1", nullptr, int(addedNames.size())).arg(names.join(", ")));
    }
    if (run.version.linkCounts.documentCount > 0)
        lines.append(run.version.linkCounts.formatSummary(*run.version.model, maxListedCount));
    return lines.join('\n');
}

} // namespace catscope
