// Times the error analysis of 10,000 documents, and the previews of its fixes:
// catscope-errors-benchmark PACK GOLD... The gold documents are repeated to reach that number.

#include "core/application/builtin_components.h"
#include "core/diagnosis/fix_preview.h"
#include "core/pack/pack_reader.h"
#include "core/services/annotated_data.h"

#include <QElapsedTimer>
#include <QThread>

#include <ctime>
#include <iostream>

using namespace catscope;

namespace {

/// Prints the wall and CPU time of `function`, and returns whether the former is within `limitSeconds`.
bool measureTime(const QString &label, double limitSeconds, const std::function<void()> &function)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t cpuStart = std::clock();
    function();
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    std::cout << u"%1 s, %2 s of CPU (limit %3 s): %4\n"_s.arg(seconds, 0, 'f', 3)
                     .arg(double(std::clock() - cpuStart) / CLOCKS_PER_SEC, 0, 'f', 3)
                     .arg(limitSeconds)
                     .arg(label)
                     .toStdString();
    return seconds <= limitSeconds;
}

} // namespace

int main(int argc, char *argv[])
{
    constexpr std::size_t documentCount = 10000;
    const QCoreApplication application(argc, argv);
    registerBuiltInComponents();
    const ModelPtr model = readPack(QCoreApplication::arguments().value(1));
    AnnotatedData gold;
    for (const QString &path : QCoreApplication::arguments().mid(2))
        gold.addFile(path, *model);
    const std::vector<const Document *> documents = listDocuments(gold.getSets());
    AnnotatedSets sets(1);
    for (std::size_t i = 0; i < documentCount && !documents.empty(); ++i)
        sets.front().documents.push_back(documents[i % documents.size()]);

    const int threadCount = QThread::idealThreadCount();
    ErrorAnalysis analysis;
    int failureCount = !measureTime("analysis", 5, [&] {
        analysis = analyzeErrors({model, model->getConfig().linkerOptions}, sets, {}, threadCount);
    });
    std::vector<ModelFix> fixes{createSettingsFix({{"similarity_threshold", 0.5}}),
                                createSettingsFix({{"spell_check", false}})};
    for (const CauseGroup &cause : analysis.causes) {
        if (const std::vector<ModelFix> proposals = proposeFixes(*model, cause.phrases.front()); !proposals.empty())
            fixes.push_back(proposals.front());
    }
    for (const ModelFix &fix : fixes)
        failureCount += !measureTime(fix.title, 1, [&] { previewFix(analysis, fix, threadCount); });
    return failureCount == 0 ? 0 : 1;
}
