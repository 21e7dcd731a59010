#include "app/cli/model_output.h"
#include "app/cli/progress_bar.h"
#include "app/cli/project_linking.h"
#include "core/base/json.h"
#include "core/io/output_file.h"
#include "core/io/text_input.h"
#include "core/project/versions.h"
#include "core/review/review_queue.h"
#include "core/services/review_training.h"

#include <array>
#include <cmath>

namespace catscope::cli {
namespace {

QJsonObject questionToJson(const Project &project, const ReviewQueue &queue, const Question &question)
{
    constexpr std::array kindNames{"link", "miss", "boundary", "assertion", "contradiction"};
    const auto roundToTenths = [](double value) { return std::round(value * 10) / 10; };
    QJsonObject json{
        {"document", project.findDocumentSummary(question.location.documentId).value_or(DocumentSummary()).name},
        {"start", question.location.span.start},
        {"end", question.location.span.end},
        {"cui", question.cui.isEmpty() ? QJsonValue() : question.cui},
        {"kind", kindNames.at(std::size_t(question.kind))},
        {"mention_count", question.mentionCount},
        {"expected_corrections", roundToTenths(question.expectedCorrections)},
        {"estimated_errors", roundToTenths(queue.getEstimatedErrorCount())}};
    if (question.kind == QuestionKind::Assertion) {
        json["task"] = question.task;
        json["value"] = question.value;
    }
    return json;
}

/// Returns std::nullopt for {"skip": true}.
std::optional<Answer> parseAnswer(std::string_view line, const Question &question)
{
    const QJsonValue json = parseJson(QByteArrayView(line.data(), qsizetype(line.size())));
    if (json["skip"].toBool())
        return std::nullopt;
    if (question.kind == QuestionKind::Assertion)
        return Answer{{}, json["value"].toString()};
    if (!json["annotations"].isArray())
        throw Error(Tr::tr("the answer needs the array “annotations”"));
    Answer answer;
    for (const QJsonValue &annotation : json["annotations"].toArray()) {
        const Span span{annotation["start"].toInt(-1), annotation["end"].toInt(-1)};
        if (span.start < 0 || span.end < 0 || !annotation["cui"].isString())
            throw Error(Tr::tr("an annotation needs the integers “start” and “end”, and the string “cui”"));
        answer.annotations.push_back({span, annotation["cui"].toString()});
    }
    return answer;
}

/// Asks until the queue or standard input ends.
void runQueue(const Project &project, ReviewQueue &queue)
{
    std::optional<TextInput> input; // Opening it reads, so it must follow the first question.
    int answerCount = 0;
    qint64 correctedCount = 0;
    while (const std::optional<Question> question = queue.getNextQuestion()) {
        writeFile(u"-"_s, toCompactJson(questionToJson(project, queue, *question)) + '\n');
        TextInput &answers = input ? *input : input.emplace(u"-"_s);
        const std::optional<std::string_view> line =
            withErrorContext(Tr::tr("standard input"), [&] { return answers.readLine(); });
        if (!line)
            break;
        withErrorContext(Tr::tr("standard input, line %1").arg(answers.getLineNumber()), [&] {
            const std::optional<Answer> answer = parseAnswer(*line, *question);
            if (!answer)
                return queue.skipQuestion(*question);
            correctedCount += queue.submitAnswer(project, *question, *answer).correctedCount;
            ++answerCount;
        });
    }
    printMessage(Tr::tr("%Ln answer(s) corrected %L1 other mentions. About %L2 errors are left.", nullptr, answerCount)
                     .arg(correctedCount)
                     .arg(qRound64(queue.getEstimatedErrorCount())));
}

} // namespace

void runReviewCommand(Arguments &arguments)
{
    arguments.addFlag("assertions", Tr::tr("Also ask for assertion values. Answer these with {\"value\": VALUE}."));
    arguments.addOutputOption("PACK", Tr::tr("At the end, also save the trained model with the phrase decisions."));
    arguments.addInputs("P.catscope", Tr::tr("The project to review."));
    arguments.parse();
    if (arguments.getInputs().size() != 1)
        throw UsageError(Tr::tr("give one project"));
    if (arguments.getValue("output") == u"-")
        throw UsageError(Tr::tr("standard output carries the questions, so -o needs a file"));
    const std::unique_ptr<Project> project = Project::open(arguments.getInputs().first());
    requirePhraseReview(*project);
    ModelPtr model = loadProjectModel(*project);
    if (!model)
        throw Error(project->getPath(), Tr::tr("its model pack is missing or has changed"));
    arguments.checkOutputs({model->getSource().path});
    updateProjectLinks(*project, model);
    {
        ReviewQueue queue(*project, model, {.includesAssertions = arguments.hasOption("assertions")},
                          ProgressBar(Tr::tr("Selecting questions")).getProgress());
        runQueue(*project, queue);
    }
    const Refit refit = computeRefit(*project, model, ProgressBar(Tr::tr("Training")).getProgress());
    if (commitRefit(*project, refit).isSettingsChanged && refit.model)
        model = refit.model;
    updateProjectLinks(*project, model);
    if (arguments.hasOption("output")) {
        model = addPhraseDecisions(*project, model);
        printAddedNames(listAddedNames(*model));
        saveModel(*model, Tr::tr("saved with the project’s decisions"), arguments.getValue("output"));
    }
}

} // namespace catscope::cli
