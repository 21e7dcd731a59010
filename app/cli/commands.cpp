#include "app/cli/commands.h"

namespace catscope::cli {

// Each is defined in NAME_command.cpp.
void runAgreementCommand(Arguments &arguments);
void runAnnotateCommand(Arguments &arguments);
void runBuildCommand(Arguments &arguments);
void runClassifyCommand(Arguments &arguments);
void runCohortCommand(Arguments &arguments);
void runConvertCommand(Arguments &arguments);
void runDiffCommand(Arguments &arguments);
void runEvaluateCommand(Arguments &arguments);
void runInfoCommand(Arguments &arguments);
void runMedicationCommand(Arguments &arguments);
void runOptimizeCommand(Arguments &arguments);
void runProjectCommand(Arguments &arguments);
void runRelationsCommand(Arguments &arguments);
void runReviewCommand(Arguments &arguments);
void runTrainCommand(Arguments &arguments);
void runTypesCommand(Arguments &arguments);

std::vector<Command> getCommands()
{
    return {
        {"info", Tr::tr("Describe a pack as JSON: counts, settings, and what is and is not run."), runInfoCommand},
        {"annotate", Tr::tr("Link notes, and write a line of JSON for each."), runAnnotateCommand},
        {"classify", Tr::tr("Predict negation and the other meta-annotations of given spans."), runClassifyCommand},
        {"types", Tr::tr("Assign types and derive type vectors, into a new pack."), runTypesCommand},
        {"train", Tr::tr("Train on notes or corrections, into a new pack."), runTrainCommand},
        {"evaluate", Tr::tr("Score a pack against annotations."), runEvaluateCommand},
        {"diff", Tr::tr("Compare two packs: concepts, names, settings, link counts and scores."), runDiffCommand},
        {"optimize", Tr::tr("Make the most accurate pack that unmodified MedCAT can run."), runOptimizeCommand},
        {"build", Tr::tr("Build a pack from a terminology and notes; or add to one, or cut it down."), runBuildCommand},
        {"convert", Tr::tr("Convert between annotation formats."), runConvertCommand},
        {"project", Tr::tr("Create a project from a pack and documents."), runProjectCommand},
        {"review", Tr::tr("Answer the active-learning queue of a project, as JSON Lines."), runReviewCommand},
        {"cohort", Tr::tr("Write a table of the patients who have each concept set."), runCohortCommand},
        {"agreement", Tr::tr("Measure inter-annotator agreement on spans, verdicts and meta-annotations."),
         runAgreementCommand},
        {"relations", Tr::tr("Find causal relations among linked concepts, and propose new ones."),
         runRelationsCommand},
        {"medication", Tr::tr("Train G-BERT on coded visits, and rank drugs. For research, not for decisions on care."),
         runMedicationCommand},
    };
}

} // namespace catscope::cli
