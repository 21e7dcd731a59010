// Usage: catscope-review-benchmark PACK NOTES PROJECT COUNT. If PROJECT does not exist, creates it with COUNT linked
// and indexed documents, which repeat those of NOTES. Otherwise times what the Phrases workspace does on it, and undoes
// its answers.

#include "core/application/builtin_components.h"
#include "core/pack/pack_reader.h"
#include "core/project/document_import.h"
#include "core/project/project_purpose.h"
#include "core/project/suggestions.h"
#include "core/project/versions.h"
#include "core/review/phrase_concordance.h"
#include "core/review/review_queue.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <cmath>
#include <ctime>
#include <iostream>

using namespace catscope;

namespace {

/// Elapsed and processor time in milliseconds. The second is the figure to read on a busy machine.
std::array<double, 2> measureTime(const std::function<void()> &function)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t startTime = std::clock();
    function();
    return {double(timer.elapsed()), std::round(1000.0 * double(std::clock() - startTime) / CLOCKS_PER_SEC)};
}

void printTime(const char *name, std::array<double, 2> time)
{
    std::cout << name << ": " << time[0] << " ms, processor " << time[1] << " ms\n" << std::flush;
}

void createBenchmarkProject(const ModelPtr &pack, const QString &documentsPath, const QString &path,
                            std::size_t documentCount)
{
    Project::create(path);
    const auto project = Project::open(path);
    setPurpose(*project, ProjectPurpose::Improve, pack);
    const ModelPtr model = loadVersion(*project, pack, project->loadSettings().model.version);
    const SuggestionGenerator generator(model, {});
    Annotator annotator(*model, resolveLinkerOptions(model->getConfig()));
    std::vector<std::pair<std::string, std::vector<Suggestion>>> documents;
    readDocuments(documentsPath, {}, [&](Document &&document) {
        std::vector<Suggestion> suggestions = generator.createSuggestions(annotator.annotate(document.text));
        documents.emplace_back(std::move(document.text), std::move(suggestions));
    });
    std::map<DocumentId, std::vector<Suggestion>> suggestions;
    importBatch(*project, [&](qint64 batchId) {
        project->getDatabase().runTransaction([&] {
            for (std::size_t index = 0; index < documentCount; ++index) {
                const auto &[text, links] = documents[index % documents.size()];
                suggestions[insertDocumentText(project->getDatabase(), batchId,
                                               {.name = QString::number(index), .text = text})] = links;
            }
        });
        return u"Added notes"_s;
    });
    generator.storeSuggestions(*project, suggestions);
    printTime("first indexing", measureTime([&] { const PhraseIndex index(*project, model.get()); }));
}

/// Accepts three of four links, and no miss.
void timeAnswers(const Project &project, ReviewQueue &queue)
{
    constexpr int answerCount = 100;
    std::array<std::vector<double>, 2> times;
    std::optional<Question> question = queue.getNextQuestion();
    for (int index = 0; index < answerCount && question; ++index) {
        Answer answer{{}, question->value};
        if (question->kind == QuestionKind::Link && index % 4 != 0)
            answer.annotations.push_back({question->location.span, question->cui});
        const std::array<double, 2> time = measureTime([&] {
            queue.submitAnswer(project, *question, answer);
            question = queue.getNextQuestion();
        });
        times[0].push_back(time[0]);
        times[1].push_back(time[1]);
    }
    std::ranges::for_each(times, std::ranges::sort);
    for (const auto &[name, percentile] :
         {std::pair("next question, median", 50U), {"next question, 95th percentile", 95U}})
        printTime(name,
                  {times[0].at(times[0].size() * percentile / 100), times[1].at(times[1].size() * percentile / 100)});
    for (std::size_t index = 0; index < times[0].size(); ++index)
        undo(project);
}

void timeWorkspace(const QString &path)
{
    const auto project = Project::open(path);
    const ModelPtr model = loadProjectModel(*project);
    if (!model)
        throw Error(path, u"its pack is missing"_s);
    std::optional<PhraseIndex> index;
    std::optional<ReviewQueue> queue;
    printTime("phrase rows", measureTime([&] { index.emplace(*project, model.get()); }));
    printTime(
        "first question", measureTime([&] {
            queue.emplace(*project, model, QueueOptions{.maxTextSize = QueueOptions::quickTextSize}).getNextQuestion();
        }));
    printTime("largest concordance", measureTime([&] { createConcordance(*project, index->getMentions(0), true); }));
    printTime("full queue", measureTime([&] { queue.emplace(*project, model); }));
    timeAnswers(*project, queue.value());
}

} // namespace

int main(int argumentCount, char **argumentValues)
{
    const QCoreApplication application(argumentCount, argumentValues);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        registerBuiltInComponents();
        if (QFileInfo::exists(arguments.value(3)))
            timeWorkspace(arguments.value(3));
        else
            createBenchmarkProject(readPack(arguments.value(1)), arguments.value(2), arguments.value(3),
                                   arguments.value(4).toUInt());
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
